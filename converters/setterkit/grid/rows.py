"""A grid written as one string a row."""

from collections.abc import Mapping, Sequence
from itertools import repeat

from setterkit.errors import InputError, counted, quoted
from setterkit.grid.cell import Cell, rows_of_cells

BLANK = "."
BLANKS = (BLANK, "_", "-", "*", "·")
"""What people type for a blank."""


def split_rows(lines: Sequence[str], rows: int, cols: int, what: str) -> dict[Cell, str]:
    if len(lines) != rows:
        raise InputError(f"{what} has {counted(len(lines), 'row')}, but the grid has {rows}")
    tokens: dict[Cell, str] = {}
    for row, line in enumerate(lines, 1):
        found = line.split()
        if len(found) != cols:
            # Spaces between boxes are fine, as long as every character is a cell.
            characters = list("".join(found))
            if len(characters) != cols:
                count = counted(len(found) if len(found) > 1 else len(characters), "cell")
                raise InputError(f"row {row} of {what}, {quoted(line)}, has {count}, but the grid has {cols} columns")
            found = characters
        tokens.update(zip(rows_of_cells(rows, cols)[row - 1], found))
    return tokens


def join_rows(tokens: Mapping[Cell, str], rows: int, cols: int) -> tuple[str, ...]:
    gap = " " if max(map(len, tokens.values()), default=0) > 1 else ""
    return tuple(gap.join(map(tokens.get, cells, repeat(BLANK))) for cells in rows_of_cells(rows, cols))
