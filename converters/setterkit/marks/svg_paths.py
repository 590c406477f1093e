"""Shapes given as SVG path data, as the strokes through points that they stand for."""

from cmath import isfinite
from collections.abc import Iterator, Sequence

from msgspec import structs

from setterkit.drawing import AnyShape, Line, Point, cell_at, is_invisible, off_centre
from setterkit.drawing.geometry import NEAR, follows_grid_lines
from setterkit.grid import MAX_SIDE, Grid
from setterkit.marks.lines import pieces

_PIXELS_IN_A_CELL = 64


def unfolded(shapes: Sequence[AnyShape], grid: Grid, margin: tuple[int, int]) -> Iterator[tuple[int, AnyShape]]:
    """Yield each shape after its place, a plain path as its strokes. Path data counts from the margin's corner."""
    for place, shape in enumerate(shapes):
        if isinstance(shape, Line) and not shape.points and "d" in shape.more and "transform" not in shape.more:
            strokes = [
                structs.replace(shape, points=_from_a_centre(points)).moved(-margin[0], -margin[1])
                for points in _strokes(str(shape.more["d"]))
            ]
            if len(strokes) == 1 or _are_of_one_kind(strokes, grid):
                yield from ((place, stroke) for stroke in strokes)
        else:
            yield place, shape


def _are_of_one_kind(strokes: Sequence[Line], grid: Grid) -> bool:
    """Selecting one stroke explains the whole shape, so none of the others may go unseen."""
    are_lines = len(list(pieces(strokes, grid))) == len(strokes)
    return are_lines or all(is_invisible(stroke.fill) and follows_grid_lines(stroke) for stroke in strokes)


def _strokes(data: str) -> list[list[Point]]:
    """Return no strokes for a damaged path, or for one with a curve that is more than a rounded bend."""
    from svg import path

    try:
        segments = path.parse_path(data)
    except (ValueError, ArithmeticError, IndexError, AssertionError):  # the library has no one error for bad data
        return []
    strokes: list[list[Point]] = []
    for segment in segments:
        pixels = [segment.control, segment.end] if isinstance(segment, path.QuadraticBezier) else [segment.end]
        if not all(
            isfinite(one) and max(abs(one.real), abs(one.imag)) < 2 * MAX_SIDE * _PIXELS_IN_A_CELL for one in pixels
        ):
            return []
        points = list(map(_point, pixels))
        if isinstance(segment, path.Move):
            strokes.append(points)
            continue
        is_bend = len(points) == 2 and _is_rounded_bend(points[0], _point(segment.point(0.5)))
        if not strokes or not (is_bend or isinstance(segment, path.Linear)):
            return []
        strokes[-1] += points
    return [stroke for stroke in strokes if len(stroke) > 1]


def _point(pixel: complex) -> Point:
    return pixel.imag / _PIXELS_IN_A_CELL, pixel.real / _PIXELS_IN_A_CELL


def _is_rounded_bend(corner: Point, middle_of_curve: Point) -> bool:
    return off_centre(corner) < 2 * NEAR and cell_at(corner) == cell_at(middle_of_curve)


def _from_a_centre(points: list[Point]) -> tuple[Point, ...]:
    """A loop with rounded bends starts between two cells, where no line can be traced from."""
    start = next((place for place, point in enumerate(points) if off_centre(point) < NEAR), 0)
    return tuple(points[start:-1] + points[: start + 1] if points[0] == points[-1] else points)
