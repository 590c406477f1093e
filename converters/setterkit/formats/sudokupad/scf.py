"""SudokuPad's `scf` links: the givens of a 9x9 sudoku and a few flags, not compressed."""

import re
from string import ascii_lowercase, ascii_uppercase, digits

from setterkit.errors import InputError, OnWarning, quoted
from setterkit.formats.losses import CUT_SHORT
from setterkit.grid import DIGITS, Grid
from setterkit.layers import format_answer
from setterkit.puzzle import Puzzle
from setterkit.rules.base import Rule
from setterkit.rules.houses import Diagonal, Sudoku, Windoku

_GRID = Grid(9, 9, (1, 9))
_ALPHABET = (digits + ascii_uppercase + ascii_lowercase)[:60]
"""The character at place n stands for the digit n % 10, where 0 is a blank, and then n // 10 blanks."""
_RULES: dict[str, tuple[Rule, ...]] = {"x": (Diagonal(direction="down"), Diagonal(direction="up")), "w": (Windoku(),)}
_FLAG = re.compile(r"([ta])((?:[^*]|\*\*)*)\*?|([^*])", re.DOTALL)


def read(payload: str, warn: OnWarning) -> Puzzle:
    values, flags = _givens(payload)
    texts, unread = {}, []
    if len(values) < len(_GRID.cells) and not flags:  # the app writes every cell, but opens a link with fewer
        warn("the link's data ends before the grid does, so it may be cut short; the rest was left blank")
        unread.append(CUT_SHORT)
    rules: dict[Rule, None] = {Sudoku(): None}
    for field, text, flag in _FLAG.findall(flags):
        if field:
            texts[field] = text.replace("**", "*")
        elif flag in _RULES:
            rules |= dict.fromkeys(_RULES[flag])
        else:
            unread.append(f"the link's flag {quoted(flag)} is not known")
    return Puzzle(
        title=texts.get("t", ""),
        author=texts.get("a", ""),
        grid=_GRID,
        givens=format_answer(_GRID, {DIGITS: {cell: digit for cell, digit in zip(_GRID.cells, values) if digit}}),
        rules=tuple(rules),
        unread=tuple(dict.fromkeys(unread)),
    )


def _givens(payload: str) -> tuple[list[int], str]:
    """Return a digit or 0 for each cell that is listed, and the rest of the text."""
    values: list[int] = []
    for place, char in enumerate(payload):
        if char == "*" or len(values) >= len(_GRID.cells):
            return values, payload[place:]
        if char not in _ALPHABET:
            raise InputError(f"the link is damaged: {quoted(char)} cannot stand among its givens")
        blanks, digit = divmod(_ALPHABET.index(char), 10)
        values += [digit, *[0] * blanks]
    return values, ""
