"""Clues that are drawn in unusual ways, put as they are usually drawn so that the finder sees them."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil, dist

from msgspec import structs

from setterkit.drawing import AnyShape, Arrow, Cage, Line, Point, Stamp, cell_at, centre, has_body, off_centre
from setterkit.grid import Cell, Grid
from setterkit.marks.finder import Finder
from setterkit.marks.mark import Mark, shapes_of
from setterkit.marks.odd_spots import off_centre_circles
from setterkit.marks.svg_paths import unfolded

_THROUGH_CELL = 0.3
"""A stroke that comes this near to a cell's middle goes through the cell."""
_CLIPS_CELL = 0.4
"""One that stays this far off only cuts a corner."""
_SAMPLES_IN_A_CELL = 20


def find_tidied(shapes: Sequence[AnyShape], grid: Grid, margin: tuple[int, int], kinds: Collection[str]) -> list[Mark]:
    """Return the marks of these kinds. Only a shape that is otherwise part of none is tidied."""
    marks = Finder(shapes, grid).find(*kinds)
    used = set(shapes_of(marks))
    if len(used) == len(shapes):
        return marks
    known_looks = {look_of(shapes[place]) for place in used}
    parts = [
        (place, shape if place in used else _tidied(shape, grid, is_familiar=look_of(shape) in known_looks))
        for place, shape in unfolded(shapes, grid, margin)
    ]
    if all(shape is shapes[place] for place, shape in parts):
        return marks
    return [
        structs.replace(mark, shapes=tuple(dict.fromkeys(parts[index][0] for index in mark.shapes)))
        for mark in Finder([shape for _, shape in parts], grid).find(*kinds)
    ]


def look_of(shape: AnyShape) -> object:
    """Return what makes two shapes look like the same kind of clue."""
    match shape:
        case Cage():
            return "cage", shape.color
        case Arrow():
            return "arrow", shape.color
        case Line():
            return "line", shape.color, shape.thickness
        case Stamp() if has_body(shape):
            return "mark", shape.fill, shape.border, shape.width, shape.height, shape.rounded
    return "text", shape.font_size, shape.color


def _tidied(shape: AnyShape, grid: Grid, *, is_familiar: bool) -> AnyShape:
    """A shape is familiar if it looks like one that is a mark. Any other may be mere ornament."""
    if isinstance(shape, Line) and _is_margin_arrow(shape.points, grid):
        return Arrow(points=(shape.points[0], shape.points[3]), color=shape.color)
    if is_familiar and isinstance(shape, Line) and (cells := _loop_cells(shape.points, grid)):
        return structs.replace(shape, points=tuple(map(centre, cells)))
    if is_familiar and isinstance(shape, Stamp) and any(off_centre_circles([shape], grid)):
        return structs.replace(shape, center=centre(cell_at(shape.center)))
    return shape


def _is_margin_arrow(points: Sequence[Point], grid: Grid) -> bool:
    """Say whether a stroke outside the grid draws a short shaft and then goes round a head."""
    if len(points) != 6 or points[1] != points[5] or any(cell_at(point) in grid for point in points):
        return False
    tail, neck, left, tip, right, _ = points
    is_straight = abs(dist(tail, neck) + dist(neck, tip) - dist(tail, tip)) < 0.02
    return is_straight and dist(left, right) > 0.02 and abs(dist(left, tip) - dist(right, tip)) < 0.02


def _loop_cells(points: Sequence[Point], grid: Grid) -> list[Cell]:
    """Return the cells of a closed stroke that keeps off their middles, or none if any is in doubt."""
    if len(points) < 4 or points[0] != points[-1] or any(cell_at(point) not in grid for point in points):
        return []
    nearest: dict[Cell, float] = {}
    passed = []
    for point in _along(points):
        cell, gap = cell_at(point), round(off_centre(point), 3)
        nearest[cell] = min(gap, nearest.get(cell, 1))
        if gap <= _THROUGH_CELL:
            passed.append(cell)
    cells = [cell for cell, _ in groupby([*passed, *passed[:1]])]
    is_clear = not any(_THROUGH_CELL < gap < _CLIPS_CELL for gap in nearest.values())
    is_unbroken = all(max(abs(one.row - other.row), abs(one.col - other.col)) == 1 for one, other in pairwise(cells))
    return cells if is_clear and is_unbroken and len(set(cells)) == len(cells) - 1 > 2 else []


def _along(points: Sequence[Point]) -> Iterator[Point]:
    for start, end in pairwise(points):
        count = ceil(dist(start, end) * _SAMPLES_IN_A_CELL)
        for step in range(count):
            yield start[0] + (end[0] - start[0]) * step / count, start[1] + (end[1] - start[1]) * step / count
