"""SudoCue's .sdx files. A lone digit is a given, `u5` is a solver's entry, and several digits are pencil marks."""

import re

from setterkit.errors import InputError, OnWarning, counted, quoted
from setterkit.formats.classic.givens import note_progress, sudoku_of
from setterkit.puzzle import Puzzle

_WHAT = "the .sdx file"


def read(text: str, warn: OnWarning) -> Puzzle:
    rows = [line.split() for line in text.splitlines() if line.strip()]
    if len(rows) != 9:
        raise InputError(f"{_WHAT} has {counted(len(rows), 'row')}, and a sudoku needs 9")
    for number, row in enumerate(rows, 1):
        if len(row) != 9:
            raise InputError(f"row {number} of {_WHAT} has {counted(len(row), 'cell')}; it needs 9, parted by spaces")
        for col, cell in enumerate(row, 1):
            if not re.fullmatch(r"[uU][1-9]|[1-9]{1,9}|[0.]", cell):
                raise InputError(f"r{number}c{col} of {_WHAT} is {quoted(cell)}: no given, entry or pencil marks")
    cells = [cell for row in rows for cell in row]
    if any(len(cell) > 1 for cell in cells):
        note_progress(warn)
    return sudoku_of("".join(cell if len(cell) == 1 else "." for cell in cells), _WHAT)
