"""Where points and shapes lie among the cells."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import floor

from setterkit.drawing.shapes import AnyShape, Cage, Line, Point, Stamp
from setterkit.grid import MAX_SIDE, Cell, Cells, rectangle
from setterkit.grid.edges import Edge

NEAR = 0.13
"""How far, in cells, a shape may be off the spot for which it is meant."""
_MARGIN = 2


def cell_at(point: Point) -> Cell:
    return Cell(floor(point[0]) + 1, floor(point[1]) + 1)


def off_centre(point: Point) -> float:
    """Return how far a point is from the middle of its cell, along the worse axis."""
    return max(abs(point[0] % 1 - 0.5), abs(point[1] % 1 - 0.5))


@lru_cache(maxsize=4096)
def cells_round(point: Point, tolerance: float = NEAR) -> Cells:
    """Return the one, two or four cells whose middle the point is; none if it is no such place."""
    halves = [round(2 * along) for along in point]
    if any(abs(along - half / 2) > tolerance for along, half in zip(point, halves)):
        return ()
    return rectangle(Cell(*((half + 1) // 2 for half in halves)), Cell(*(half // 2 + 1 for half in halves)))


def cells_of_shape(shape: AnyShape) -> Cells:
    """Return the cells in which a shape has its middle, or a stroke its corners."""
    if isinstance(shape, Cage):
        return tuple(sorted(shape.cells))
    return tuple(dict.fromkeys(map(cell_at, [shape.center] if isinstance(shape, Stamp) else shape.points)))


def place_of(shape: AnyShape) -> Cell | None:
    return next(iter(cells_of_shape(shape)), None)


def follows_grid_lines(line: Line) -> bool:
    return len(line.points) > 1 and all(
        any(abs(start[axis] - round(start[axis])) < 0.02 and abs(start[axis] - end[axis]) < 0.02 for axis in (0, 1))
        for start, end in pairwise(line.points)
    )


def edges_along(line: Line) -> Iterator[Edge]:
    for start, end in pairwise(line.points):
        (top, bottom), (left, right) = (
            sorted(max(-_MARGIN, min(round(one), MAX_SIDE + _MARGIN)) for one in along) for along in zip(start, end)
        )
        yield from ((Cell(top, col + 1), Cell(top + 1, col + 1)) for col in range(left, right))
        yield from ((Cell(row + 1, left), Cell(row + 1, left + 1)) for row in range(top, bottom))
