"""What the first row of a table is, and what its headings say of their columns."""

import re
from collections.abc import Mapping, Sequence

from setterkit.formats.pasted.pages import without_addresses

_OF_PUZZLES = re.compile(r"link|url|puzzle|sudoku|grid|rätsel", re.IGNORECASE)
_HEADING = re.compile(
    r"\b(?:(?:link|url|puzzle|sudoku|grid|rätsel|name|author|setter|title|note|comment|rule|submission|answer)s?|"
    r"timestamp|time|date|e-?mail|entry|who|id)\b",
    re.IGNORECASE,
)
_OF_REMARKS = re.compile(
    r"rule|regel|règle|regla|constraint|variant|genre|\btype|instruction|description|beschreibung|note|comment|"
    r"kommentar|remark|message|anything|\bother\b|\bextra|additional|detail",
    re.IGNORECASE,
)
_UNNAMED = re.compile(r"column [0-9]+")
_EXCUSE = re.compile(
    r"\b(?:tb[acd]|todo|later|soon|tomorrow|attached|n/a|none|no|not|sorry|oops|forgot|coming|follows?|missing|"
    r"pending|will|sent|see|ask|withdrawn|broken|lost)\b",
    re.IGNORECASE,
)
_VALUE = re.compile(r"[#+-]?[0-9][0-9 .,:/T+-]*+(?:[AP]M)?(?: ?[A-Z]{1,4}[0-9:+-]*+)?|[^\s@]++@[\w-]++\.[\w.-]++")
"""A number, a time or a mail address."""


def is_heading_row(row: Sequence[str], below: Sequence[Sequence[str]], puzzles: int | None) -> bool:
    """Tell a header from an entry that lacks its puzzle. `puzzles` is the place of their column, if it is known."""
    cells = [cell.strip() for cell in row]
    if puzzles is None:
        return True
    if any(_is_one_of_a_series(cell, _filled(below, place)) for place, cell in enumerate(cells)):
        return False
    if cells[0].startswith("# "):
        return True
    # Where the rows below hold numbers, times or addresses, an entry has one too and a header has words.
    over_values = [cell for place, cell in enumerate(cells) if cell and place != puzzles and _has_values(below, place)]
    if over_values:
        return not any(map(_VALUE.fullmatch, over_values))
    own = cells[puzzles] if puzzles < len(cells) else ""
    if not own:  # a title such as "My first puzzle" has a heading's word in it too
        found = [cell for at, cell in enumerate(cells) if _HEADING.search(cell) and cell not in _filled(below, at)]
        return len(found) > 1 or any(len(cell.split()) < 3 for cell in found)
    if _EXCUSE.search(own) and not _HEADING.match(own):
        return sum(bool(_HEADING.search(cell)) for cell in cells) > 1
    if any(map(_HEADING.search, cells)):
        return True
    # Headings in another language: these start as names do, and a would-be link hardly does.
    return own[:1].isalpha() and not own[0].islower() and not re.search(r"[0-9./]", own)


def _filled(rows: Sequence[Sequence[str]], place: int) -> list[str]:
    return [row[place].strip() for row in rows if place < len(row) and row[place].strip()]


def _is_one_of_a_series(cell: str, below: list[str]) -> bool:
    """As "Entry 1" is above "Entry 2", and "1 Mar 2026" above "2 Mar 2026"."""
    own, *others = (re.sub("[0-9]+", "0", text) for text in (cell, *below))
    return "0" in own and own in others


def _has_values(rows: Sequence[Sequence[str]], place: int) -> bool:
    cells = _filled(rows, place)
    return bool(cells) and all(map(_VALUE.fullmatch, cells))


def names_puzzles(heading: str) -> bool:
    return bool(_OF_PUZZLES.search(heading)) and not _OF_REMARKS.search(heading)


def remarks(cells: Mapping[str, str]) -> str:
    """Return the cells of a row that may state a rule. Without headings, those are the ones that hold a sentence."""
    return "\n\n".join(
        without_addresses(cell).strip()
        for heading, cell in cells.items()
        if cell.strip() and (_OF_REMARKS.search(heading) or (_UNNAMED.fullmatch(heading) and _is_prose(cell)))
    )


def _is_prose(cell: str) -> bool:
    """A person's name has capitals throughout, and a user name is one word."""
    return bool(re.search(r"[^\W\d][ -][a-z]{2}", cell))
