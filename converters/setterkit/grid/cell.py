"""A cell and its name."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Self

from setterkit.errors import InputError, quoted

CELL_PATTERN = r"^[rR](-?[0-9]{1,4})[cC](-?[0-9]{1,4})$"


# Not a NamedTuple, which msgspec would read as a JSON array: a cell is written "r4c1".
class Cell(tuple[int, int]):
    """A place on the board, counted from 1. Row and column 0 and n+1 are the margin."""

    __slots__ = ()

    def __new__(cls, row: int, col: int) -> Self:
        return tuple.__new__(cls, (row, col))

    def __getnewargs__(self) -> tuple[int, int]:
        return self[0], self[1]

    @classmethod
    def parse(cls, name: object) -> Self:
        match = re.fullmatch(CELL_PATTERN, name) if isinstance(name, str) else None
        if not match:
            raise InputError(f'{quoted(name)} is not a cell name; write row and column as in "r4c1"')
        return cls(int(match[1]), int(match[2]))

    @property
    def row(self) -> int:
        return self[0]

    @property
    def col(self) -> int:
        return self[1]

    def moved(self, down: int, right: int) -> "Cell":
        return Cell(self[0] + down, self[1] + right)

    def sides(self) -> "Cells":
        """Return the four cells that share an edge with this one, on the board or not."""
        return _sides(self)

    def touches(self, other: "Cell") -> bool:
        return max(abs(self[0] - other[0]), abs(self[1] - other[1])) == 1

    def __repr__(self) -> str:
        return f"r{self[0]}c{self[1]}"


Cells = tuple[Cell, ...]


@lru_cache(maxsize=20_000)  # every check and encoding asks, many times for each cell
def _sides(cell: Cell) -> Cells:
    row, col = cell
    return Cell(row - 1, col), Cell(row, col - 1), Cell(row, col + 1), Cell(row + 1, col)


def cell_names(cells: Iterable[Cell], most: int = 12) -> str:
    names = [str(cell) for cell in cells]
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def rectangle(first: Cell, last: Cell) -> Cells:
    """Return the cells from a top left corner to a bottom right one, in reading order."""
    return tuple(Cell(row, col) for row in range(first.row, last.row + 1) for col in range(first.col, last.col + 1))


@lru_cache(maxsize=8)
def rows_of_cells(rows: int, cols: int) -> tuple[Cells, ...]:
    return tuple(rectangle(Cell(row, 1), Cell(row, cols)) for row in range(1, rows + 1))


def connected_groups(cells: Iterable[Cell], joined_to: Callable[[Cell], Iterable[Cell]] = Cell.sides) -> list[Cells]:
    """Split cells into groups that hang together, by default across shared edges."""
    left = set(cells)
    groups = []
    for start in sorted(left):
        if start in left:
            left.remove(start)
            group = [start]
            for cell in group:
                reached = left.intersection(joined_to(cell))
                left -= reached
                group += reached
            groups.append(tuple(sorted(group)))
    return groups
