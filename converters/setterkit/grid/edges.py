"""The edges between cells: a loop crosses them, from centre to centre, and walls run along them.

An answer holds them cell by cell, as the set of the cell's sides that are in use: one bit a side.
"""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from setterkit.grid.cell import Cell, Cells

Edge = tuple[Cell, Cell]
"""The two cells on either side, the upper or left one first. On the frame, one of them is off the board."""

UP, LEFT, RIGHT, DOWN = SIDES = 1, 2, 4, 8
"""In the order of `Cell.sides`."""
SLANTS = {16: (-1, -1), 32: (-1, 1), 64: (1, -1), 128: (1, 1)}
"""A line that may step diagonally has a further bit for each corner, here with its move."""
ALL_SIDES = sum(SIDES)
DOUBLE = 256
"""A side with two lines also has its bit times this."""


def edge(one: Cell, other: Cell) -> Edge:
    return (one, other) if one < other else (other, one)


def edge_name(one: Cell, other: Cell) -> str:
    return "{}-{}".format(*edge(one, other))


def side_of(cell: Cell, neighbour: Cell) -> int:
    return SIDES[cell.sides().index(neighbour)]


def lines_on(sides: int, side: int) -> int:
    return (sides & side * (1 + DOUBLE)).bit_count()


@lru_cache(maxsize=20_000)
def beyond(cell: Cell, sides: int) -> Cells:
    """Return the neighbours on these sides."""
    across = tuple(other for side, other in zip(SIDES, cell.sides()) if sides & side)
    if sides <= ALL_SIDES:
        return across
    return tuple(sorted([*across, *(cell.moved(*move) for slant, move in SLANTS.items() if sides & slant)]))


def is_diagonal(one: Cell, other: Cell) -> bool:
    return abs(one.row - other.row) == abs(one.col - other.col) == 1


def other_diagonal(one: Cell, other: Cell) -> Edge:
    """Return the diagonal step that crosses this one."""
    return edge(Cell(one.row, other.col), Cell(other.row, one.col))


def sides_from(cells: Iterable[Cell], used: Collection[Cells]) -> dict[Cell, int]:
    """Return a layer's values from the edges in use."""
    return {cell: sum(side for side, other in zip(SIDES, cell.sides()) if edge(cell, other) in used) for cell in cells}


def edges_from(values: Mapping[Cell, int]) -> set[Edge]:
    return {edge(cell, other) for cell, sides in values.items() for other in beyond(cell, sides)}


def corners(one: Cell, other: Cell) -> tuple[Cell, Cell]:
    """Return the two ends of the wall between neighbours. A grid point is named by the cell below and right of it."""
    first, second = edge(one, other)
    return second, second.moved(1, 0) if first.row == second.row else second.moved(0, 1)
