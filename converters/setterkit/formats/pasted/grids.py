"""Typed grids that stand among links and words."""

import re
from math import isqrt

from setterkit.formats.pasted.links import START
from setterkit.regexes import regex

CELLS = r"[0-9._*-]{16,}+|[0-9A-G._*-]{100,}+|[SUBW#●○■□._-]{16,}+"
"""A run of cells with nothing between them, as a grid on one line has."""

_ONE_LINE = regex(rf"^[ \t]*+({CELLS})[ \t]*+$", re.MULTILINE)
_ROWS = regex(r"(?:^[0-9._*-]{4,30}+[ \t]*+(?:\n|\Z)){4,}+", re.MULTILINE)
_ABOVE_WORDS = regex(rf"\s*+({CELLS})[ \t]*+\n[ \t]*+\n(?!\s*+(?:{CELLS}))(.+)", re.DOTALL)
_WORDS_BELOW = regex(r"\n[ \t]*+\n(?=[^\n\[]*?[a-z]{3})")


def is_one_line_grid(text: str) -> bool:
    return bool(re.fullmatch(CELLS, text)) and isqrt(len(text)) ** 2 == len(text) and bool(text.strip("._*#-"))


def grids_among(text: str) -> tuple[list[str], str]:
    """Return the puzzles that are typed beside a link, and the rest of the text. A full grid is no puzzle."""
    grids: list[str] = []

    def take(found: re.Match[str]) -> str:
        cells = "".join(found[0].split())
        if not is_one_line_grid(cells) or not re.search(r"[0._*-]", cells):
            return found[0]
        grids.append(found[0].strip())
        return "\n"

    rest = _ONE_LINE.sub(take, _ROWS.sub(take, text)) if "\n" in text and START.search(text) else text
    return grids, rest


def grid_above_words(text: str) -> tuple[str, str]:
    """Part a grid from the words below it, which start after a blank line."""
    if found := _ABOVE_WORDS.fullmatch(text):
        return found[1], found[2]
    rows = _ROWS.search(text) or _ONE_LINE.search(text)
    if rows and (below := _WORDS_BELOW.match(text, rows.start() + len(rows[0].rstrip("\n")))):
        return text[: below.start()], text[below.end() :]
    return text, ""
