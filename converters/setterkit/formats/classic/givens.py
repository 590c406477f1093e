"""From a run of cells to its sudoku."""

import re
from math import isqrt

from setterkit.errors import InputError, OnWarning, counted, quoted
from setterkit.grid import DIGITS, Grid
from setterkit.layers import format_answer
from setterkit.puzzle import Puzzle
from setterkit.rules.houses import Sudoku

BLANKS = "0._*-xX"


def sudoku_of(cells: str, what: str, sides: tuple[int, ...] = (9,)) -> Puzzle:
    side = isqrt(len(cells))
    if side * side != len(cells) or side not in sides:
        raise InputError(f"{what} has {counted(len(cells), 'cell')}, and a sudoku needs 81")
    grid, givens = Grid(side, side, digits=(1, side)), {}
    for cell, sign in zip(grid.cells, cells):
        if sign in "123456789"[:side]:
            givens[cell] = int(sign)
        elif sign not in BLANKS:
            raise InputError(f"{what} has {quoted(sign)} at {cell}, which is no digit of a {side}x{side} sudoku")
    return Puzzle(grid=grid, givens=format_answer(grid, {DIGITS: givens}), rules=(Sudoku(),))


def rows_of(lines: list[str]) -> list[str]:
    """Return each row's cells, without the frame and the rulings."""
    rows = (re.sub(r"[\s|!]", "", line) for line in lines if "---" not in line or re.search("[0-9]", line))
    return list(filter(None, rows))


def joined(rows: list[str], what: str) -> str:
    """A row that is too short beside one that is too long would shift the cells between them."""
    for number, row in enumerate(rows if len(rows) > 1 else [], 1):
        if len(row) != len(rows):
            raise InputError(f"{what} has {len(rows)} rows, but row {number} has {counted(len(row), 'cell')}")
    return "".join(rows)


def note_progress(warn: OnWarning) -> None:
    warn("a solver's entries and pencil marks were left out; the puzzle is its givens")
