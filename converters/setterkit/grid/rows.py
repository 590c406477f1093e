"""A grid written as one string a row."""

from collections.abc import Mapping, Sequence

from setterkit.errors import InputError, counted, quoted
from setterkit.grid.cell import Cell

BLANK = "."
BLANKS = (BLANK, "_", "-", "*", "·")
"""What people type for a blank."""


def split_rows(lines: Sequence[str], rows: int, cols: int, what: str) -> dict[Cell, str]:
    if len(lines) != rows:
        raise InputError(f"{what} has {counted(len(lines), 'row')}, but the grid has {rows}")
    tokens = {}
    for row, line in enumerate(lines, 1):
        found = line.split()
        if len(found) != cols:
            # Spaces between boxes are fine, as long as every character is a cell.
            characters = list("".join(found))
            if len(characters) != cols:
                count = counted(len(found) if len(found) > 1 else len(characters), "cell")
                raise InputError(f"row {row} of {what}, {quoted(line)}, has {count}, but the grid has {cols} columns")
            found = characters
        tokens.update({Cell(row, col): token for col, token in enumerate(found, 1)})
    return tokens


def join_rows(tokens: Mapping[Cell, str], rows: int, cols: int) -> tuple[str, ...]:
    gap = " " if any(len(token) > 1 for token in tokens.values()) else ""
    return tuple(
        gap.join(tokens.get(Cell(row, col), BLANK) for col in range(1, cols + 1)) for row in range(1, rows + 1)
    )
