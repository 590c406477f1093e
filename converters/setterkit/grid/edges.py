"""Layers that live on edges: a loop crosses them, from centre to centre, and walls run along them.

An answer holds such a layer cell by cell, as the set of the cell's sides that are in use: one bit a side.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence

from setterkit.errors import InputError, counted, listed, quoted
from setterkit.grid.cell import Cell, Cells
from setterkit.grid.rows import BLANK

Edge = tuple[Cell, Cell]
"""The two cells on either side, the upper or left one first. On the frame, one of them is off the board."""

UP, LEFT, RIGHT, DOWN = SIDES = 1, 2, 4, 8
"""In the order of `Cell.sides`."""

LOOP_PIECES = "x╵╴┘╶└─┴╷│┐┤┌├┬┼"
_PLAIN_PIECES = dict(zip("-|F7LJ+X", "─│┌┐└┘┼x"))
_SIDE_WORDS = ("top", "left", "right", "bottom")


def edge(one: Cell, other: Cell) -> Edge:
    return (one, other) if one < other else (other, one)


def edge_name(one: Cell, other: Cell) -> str:
    return "{}-{}".format(*edge(one, other))


def side_of(cell: Cell, neighbour: Cell) -> int:
    return SIDES[cell.sides().index(neighbour)]


def beyond(cell: Cell, sides: int) -> Cells:
    """Return the neighbours on these sides."""
    return tuple(other for side, other in zip(SIDES, cell.sides()) if sides & side)


def sides_from(cells: Iterable[Cell], used: Collection[Edge]) -> dict[Cell, int]:
    """Return a layer's values from the edges in use."""
    return {cell: sum(side for side, other in zip(SIDES, cell.sides()) if edge(cell, other) in used) for cell in cells}


def edges_from(values: Mapping[Cell, int]) -> set[Edge]:
    return {edge(cell, other) for cell, sides in values.items() for other in beyond(cell, sides)}


def corners(one: Cell, other: Cell) -> tuple[Cell, Cell]:
    """Return the two ends of the wall between neighbours. A grid point is named by the cell below and right of it."""
    first, second = edge(one, other)
    return second, second.moved(1, 0) if first.row == second.row else second.moved(0, 1)


def sides_in_words(sides: int) -> str:
    return listed([word for side, word in zip(SIDES, _SIDE_WORDS) if sides & side])


def loop_piece(token: str) -> int | None:
    piece = _PLAIN_PIECES.get(token, token)
    return LOOP_PIECES.index(piece) if len(piece) == 1 and piece in LOOP_PIECES else None


def draw_walls(values: Mapping[Cell, int], rows: int, cols: int) -> tuple[str, ...]:
    """Return a picture with '+' at the grid points, '-' and '|' for walls, and '.' in a cell that is left blank."""
    picture = [["+" if row % 2 == col % 2 == 0 else " " for col in range(2 * cols + 1)] for row in range(2 * rows + 1)]
    for row in range(1, rows + 1):
        for col in range(1, cols + 1):
            picture[2 * row - 1][2 * col - 1] = " " if Cell(row, col) in values else BLANK
    for first, second in edges_from(values):
        picture[first.row + second.row - 1][first.col + second.col - 1] = "|" if first.row == second.row else "-"
    return tuple(map("".join, picture))


def read_walls(lines: Sequence[str], rows: int, cols: int, what: str) -> dict[Cell, int]:
    if len(lines) != 2 * rows + 1:
        raise InputError(f"{what} has {counted(len(lines), 'line')}, but the walls of {rows} rows take {2 * rows + 1}")
    picture = [line.rstrip().ljust(2 * cols + 1) for line in lines]
    for row, line in enumerate(picture):
        allowed = (("+", "- "), ("| ", ". "))[row % 2]
        if len(line) > 2 * cols + 1 or any(sign not in allowed[col % 2] for col, sign in enumerate(line)):
            sample = ("+-" * cols + "+", "| " * cols + "|")[row % 2]
            raise InputError(
                f"line {row + 1} of {what} is {quoted(line)}; write it like {quoted(sample)}, with a space for no wall"
            )
    cells = (Cell(row, col) for row in range(1, rows + 1) for col in range(1, cols + 1))
    return {
        cell: sum(
            side
            for side, other in zip(SIDES, cell.sides())
            if picture[cell.row + other.row - 1][cell.col + other.col - 1] != " "
        )
        for cell in cells
        if picture[2 * cell.row - 1][2 * cell.col - 1] != BLANK
    }
