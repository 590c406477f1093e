"""What a rules text tells of clues, whatever the fog hides."""

import re

from setterkit.grid import Cell, Grid

_CELL_NAME = re.compile(r"r([0-9]{1,3}) ?c([0-9]{1,3})", re.IGNORECASE)
_HOUSES = re.compile(r"\b(row|col(?:umn)?|box|region)(?:e?s)? ?#?([0-9]+(?:(?:, ?|,? and |,? or | ?& ?|/)[0-9]+)*)")
_CLUE = (
    r"(?:cage|line|dot|arrow|thermo(?:meter)?|circle|square|diamond|clue|given|renban|whisper|quad(?:ruple)?|mark"
    r"|bulb|pill|oval|palindrome|zipper|x|v)"
)
_NUMBER = r"(?:[0-9]+|both|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|twenty)"
_ADJECTIVES = r"(?:(?!(?:digit|cell|number|value|on|in|of|by|along|with|and|or|the|to)s?\b)[a-z-]+ ){0,2}"
_EACH_PLACE = r"(?:each|every|all)(?: of| the| 3x3)* (?:row|column|box|region|cell)(?:e?s)?(?: \w+ the grid)?"
_LAYOUT = re.compile(
    rf"\b{_NUMBER} {_ADJECTIVES}{_CLUE}s\b"
    rf"|\b(?:exactly|only|just) (?:one|1) {_ADJECTIVES}{_CLUE}\b"
    rf"|\b{_EACH_PLACE} (?:contains?|ha(?:s|ve)|holds?|belongs?|lies?|is|are|must)\b[^,;]*\b{_CLUE}s?\b"
    rf"|\b{_CLUE}s?\b[^,;]* (?:per (?:row|column|box|region)|(?:in|covers?|visits?) {_EACH_PLACE}|covers? the)\b"
    rf"|\b{_CLUE}s?\b.*symmetr|symmetr.*\b{_CLUE}s?\b"
    rf"|(?<!its )\b(?:first|last|top|bottom|middle|central|centre|center|leftmost|rightmost)"
    r" (?:row|column|box)s?\b(?! of| that)"
)
_NO_OVERLAP = re.compile(r"\bcages\b[^.!\n]*(?:\bnot|n't|\bnever|\bcannot) overlap|non-?overlapping (?:killer )?cages")
_SOME_REGIONS = re.compile(
    r"\b(?:each|every|an?) (?!row|column)(?:[a-z]+ ){1,2}(?:region|area|group)\b|\b(?:regions|areas|groups)\b"
)
_PILL = re.compile(r"\b(?:pill|oval|capsule|lozenge)|\b(?:two|2|multi)[ -]digit")


def named_cells(text: str) -> set[Cell]:
    return {Cell(int(row), int(col)) for row, col in _CELL_NAME.findall(text)}


def cells_of_named_houses(text: str, grid: Grid) -> set[Cell]:
    """Return the cells of the rows, columns and boxes that the text names by number."""
    cells: set[Cell] = set()
    for word, numbers in _HOUSES.findall(text.lower()):
        for cell in grid.cells:
            own = cell.row if word == "row" else cell.col if word.startswith("col") else grid.box_number.get(cell)
            if str(own) in re.findall("[0-9]+", numbers):
                cells.add(cell)
    return cells


def sentence_on_layout(text: str) -> str | None:
    """Return a sentence that may count or place clues, and so give away one of which nothing shows.

    A false alarm only turns "sticks" into "undecided".
    """
    sentences = map(str.strip, re.split(r"(?<=[.!?])\s|\n", text))
    return next((sentence for sentence in sentences if _LAYOUT.search(sentence.lower())), None)


def promises_cages_apart(text: str) -> bool:
    return bool(_NO_OVERLAP.search(text.lower()))


def speaks_of_several_regions(text: str) -> bool:
    """Then two patches of colour may be of two regions, even if the puzzle has only one."""
    return bool(_SOME_REGIONS.search(text.lower()))


def allows_pills(text: str) -> bool:
    return bool(_PILL.search(text.lower()))
