"""What of the drawing shows through the fog."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from setterkit.analysis.fog.lifting import Fogged
from setterkit.drawing import AnyShape, Cage, Point, Stamp, cell_at
from setterkit.drawing.geometry import cells_of_shape, cells_round
from setterkit.drawing.visibility import is_above_fog
from setterkit.grid import Cell

_PIXELS_IN_A_CELL = 64
_SLIVER = 0.01
"""A shape that fills a cell to its borders does not show in the next."""


def is_tampered_with(shape: AnyShape) -> bool:
    """Say whether the link has its own idea of where or when the shape shows, which is not worked out here."""
    return not {"mask", "transform", "d", "clip-path"}.isdisjoint(shape.more)


def is_in_full_view(shapes: Iterable[AnyShape], fogged: Fogged) -> bool:
    """Say whether each shape's middle or corners are lit. The caller sees to the cells that a long stroke passes."""
    return all(is_above_fog(shape) or fogged.isdisjoint(_anchors(shape)) for shape in shapes)


def _anchors(shape: AnyShape) -> Iterable[Cell]:
    return (isinstance(shape, Stamp) and cells_round(shape.center)) or cells_of_shape(shape)


def may_be_glimpsed(shape: AnyShape, fogged: Fogged) -> bool:
    is_pencilled = isinstance(shape, Stamp) and shape.layer.endswith("marks")  # the app fogs no pencil marks
    if is_pencilled or is_above_fog(shape) or is_tampered_with(shape):
        return True
    if isinstance(shape, Cage):
        return shape.box or not fogged.issuperset(shape.cells)
    return any(_leaves_fog(*corners, fogged) for corners in _frames(shape))


def _frames(shape: AnyShape) -> Iterator[tuple[Point, Point]]:
    """Yield the corners of rectangles that together hold all of a stamp or stroke."""
    if isinstance(shape, Stamp):
        lines = (shape.text or "").splitlines()
        letter = (shape.font_size or _PIXELS_IN_A_CELL / 2) / _PIXELS_IN_A_CELL
        down = max(shape.height or 0, letter * len(lines)) / 2
        right = max(shape.width or 0, 0.6 * letter * max(map(len, lines), default=0)) / 2
        if shape.angle:
            down = right = (down**2 + right**2) ** 0.5
        row, col = shape.center
        down, right = max(down - _SLIVER, 0), max(right - _SLIVER, 0)
        yield (row - down, col - right), (row + down, col + right)
    elif not isinstance(shape, Cage):
        reach = (shape.thickness or 1) / _PIXELS_IN_A_CELL / 2
        is_filled = bool(getattr(shape, "fill", None))
        for points in [shape.points] if is_filled or len(shape.points) == 1 else pairwise(shape.points):
            rows, cols = zip(*points)
            yield (min(rows) - reach, min(cols) - reach), (max(rows) + reach, max(cols) + reach)


def _leaves_fog(first: Point, last: Point, fogged: Fogged) -> bool:
    (top, left), (bottom, right) = cell_at(first), cell_at(last)
    return any(Cell(row, col) not in fogged for row in range(top, bottom + 1) for col in range(left, right + 1))
