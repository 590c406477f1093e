"""Simple Sudoku's .ss files and clipboard text.

The givens come first. A saved game goes on with a line for each move, and the clipboard with the grid as far as it is
solved and a grid of pencil marks.
"""

import re

from setterkit.errors import InputError, OnWarning
from setterkit.formats.classic.givens import joined, note_progress, rows_of, sudoku_of
from setterkit.puzzle import Puzzle

_WHAT = "the Simple Sudoku grid"
_MOVE = re.compile(r"\s*[IE][0-9]{3,5}\s*")


def read(text: str, warn: OnWarning) -> Puzzle:
    lines = text.splitlines()
    drawn = [line for line in lines if not _MOVE.fullmatch(line)]
    rows = rows_of(drawn)
    if len(rows) not in (9, 18, 27):
        raise InputError(f"{_WHAT} has {len(rows)} rows, and a sudoku needs 9")
    givens = joined(rows[:9], _WHAT)
    puzzle = sudoku_of(givens, _WHAT)
    later = [line for line in drawn if rows_of([line])][9:]
    for start in range(0, len(later), 9):
        if not _goes_on_from(givens, later[start : start + 9]):
            raise InputError("the text holds more than one Simple Sudoku puzzle; give each a file of its own")
    if later or len(drawn) < len(lines):
        note_progress(warn)
    return puzzle


def _goes_on_from(givens: str, lines: list[str]) -> bool:
    unspaced = "".join(rows_of(lines))
    cells = list(unspaced) if len(unspaced) == len(givens) else re.findall(r"[0-9]+", " ".join(lines))
    return len(cells) == len(givens) and all(
        cell == given for cell, given in zip(cells, givens) if given in "123456789"
    )
