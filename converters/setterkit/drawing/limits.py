"""How much drawing can be searched for clues. A few bytes make a shape that covers the whole grid."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from setterkit.drawing.shapes import AnyShape, Cage, Stamp
from setterkit.errors import InputError, check_limit
from setterkit.grid import MAX_SIDE, Cell

MAX_SHAPES = 20_000
MAX_INK = 200_000
"""Cells that the shapes cover or pass, each counted once a shape."""
MAX_PILE = 100
"""Lines, or marks, in one cell. Each is held against all the others there."""


def check_drawing(shapes: Sequence[AnyShape]) -> None:
    check_limit("the drawing", len(shapes), "shapes", MAX_SHAPES)
    check_ink(sum(map(_ink, shapes)))


def check_ink(cells: float) -> None:
    if cells > MAX_INK:
        raise InputError(f"the drawing's shapes together cover more than {MAX_INK:,} cells, which is the limit")


def _ink(shape: AnyShape) -> float:
    if isinstance(shape, Cage):
        return len(shape.cells)
    if isinstance(shape, Stamp):
        width, height = abs(shape.width or 0), abs(shape.height or 0)
        return max(width, 1) * max(height, 1) if max(width, height) <= MAX_SIDE else 1  # a backdrop is no clue
    return sum(min(max(dist(*step), 1), MAX_SIDE) for step in pairwise(shape.points))


def check_pile(cell: Cell, count: int) -> None:
    if count > MAX_PILE:
        raise InputError(f"the drawing has more than {MAX_PILE} shapes on top of each other at {cell}, the limit")
