"""Put a genre's own words, such as stars, lamps and sea, in terms of shaded and unshaded cells."""

import re
from collections.abc import Iterable

from setterkit.errors import CodeError
from setterkit.genres import GENRES
from setterkit.grid import Grid

COLOURS = re.compile(r"(?i)black|white|gr[ae]y|schwarz|wei(ß|ss)|colou?r|farbe")


def _any_of(patterns: Iterable[str]) -> str:
    return f"(?:{'|'.join(filter(None, patterns))})"


_WORDS = [genre.code_words for genre in GENRES.values()]
_THING = _any_of(words.thing for words in _WORDS)
_THINGS = (
    (
        rf"\b(?:number of the )?first (column|row)(?: from the (?:left|top))? (?:where|in which|with) a {_THING}"
        r"(?: appears| is)?\b",
        r"\1 of the first shaded cell",
    ),
    (rf"\b{_THING}(?= cells?\b)", "shaded"),
    (rf"\b(?:{_THING}s|{_any_of(words.other_plurals for words in _WORDS)})\b", "shaded cells"),
    (rf"\b(?:{_THING}|{_any_of(words.other_singulars for words in _WORDS)})\b", "shaded cell"),
)
# "The number of islands" does not count cells, so these stand only before such a noun, or beside their letter.
_AS_A_STATE = (
    r"(?:(?<=\bfor )|(?<=\bfor a )|(?<=\bfor an )|(?<== )|(?<==)){0}\b|\b{0}(?= (?:cell|square|segment|run)s?\b)"
)
_HOLES_SKIPPED = r"(?i)\b(?:ignor(?:e|ing)|skip(?:ping)?|without|ohne) (?:the |all |any |die )?(?:{})\b"
_CLUE_CELLS = "clue (?:cells|squares)|hinweisfelder"
_BLACK_CELLS = "(?:black|shaded) (?:cells|squares)|schwarzfelder|schwarzen? felder"


def without_skipped_holes(text: str, grid: Grid) -> tuple[str, bool]:
    """Drop a remark such as "ignoring the black cells", if it is about holes, and say whether there was one."""
    names = _CLUE_CELLS if grid.shading else f"{_CLUE_CELLS}|{_BLACK_CELLS}"
    rest, count = re.subn(_HOLES_SKIPPED.format(names), "", text) if grid.holes else (text, 0)
    return rest, bool(count)


def in_shades(text: str, grid: Grid) -> str:
    """Beside digits or a loop, a star or an empty cell may be something else, and so is left unknown."""
    if grid.digits or not grid.shading or grid.layers:
        return text
    if grid.holes and COLOURS.search(text):
        raise CodeError('the black cells can be read as those that are given or those that are found; say "shaded"')
    has_other_walls = grid.holes or grid.regions
    states = {
        "shaded": ["filled" if has_other_walls else "filled|wall", *(words.shaded for words in _WORDS)],
        "unshaded": ["empty", *(words.unshaded for words in _WORDS)],
    }
    rewritings = [*_THINGS, *((_AS_A_STATE.format(_any_of(words)), state) for state, words in states.items())]
    for pattern, replacement in rewritings:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return text
