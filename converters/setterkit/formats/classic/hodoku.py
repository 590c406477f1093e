"""A line of a HoDoKu library: `:technique:digits:cells:deleted candidates:...`. A `+` marks a solver's entry."""

import re

from setterkit.errors import OnWarning
from setterkit.formats.classic.givens import note_progress, sudoku_of
from setterkit.puzzle import Puzzle


def read(line: str, warn: OnWarning) -> Puzzle:
    cells, *steps = line.split(":")[3:]
    puzzle = sudoku_of(re.sub(r"\+[1-9]", ".", cells), "the HoDoKu line")
    if "+" in cells or any(map(str.strip, steps[:1])):
        note_progress(warn)
    return puzzle
