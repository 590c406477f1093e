"""Numbers in the margin, with or without a diagonal arrow."""

import re
from collections.abc import Iterator, Sequence
from math import dist, hypot

from setterkit.drawing import AnyShape, Arrow, Line, Point, Stamp, cell_at, centre, has_body, text_of
from setterkit.drawing.limits import check_pile
from setterkit.drawing.visibility import drawn_stamps
from setterkit.grid import Cell, Grid, rectangle
from setterkit.grid.margin import inward
from setterkit.grouping import grouped
from setterkit.marks.mark import Mark

_GLYPHS = {"↘": (1, 1), "↙": (1, -1), "↗": (-1, 1), "↖": (-1, -1)}


def _is_outside(point: Point, grid: Grid) -> bool:
    return not (0 < point[0] < grid.rows and 0 < point[1] < grid.cols)


def _is_number(text: str) -> bool:
    """A capital or two may stand for one."""
    return any(char.isdigit() for char in text) or bool(re.fullmatch("[A-Z]{1,2}", _without_arrow(text)))


def _without_arrow(text: str) -> str:
    return text.strip("".join(_GLYPHS) + " \ufe0e\ufe0f")


def find(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    stamps = {index: stamp for index, stamp in drawn_stamps(shapes) if _is_outside(stamp.center, grid)}
    numbers = {index: stamp for index, stamp in stamps.items() if _is_number(text_of(stamp))}
    written = _places_by_cell(numbers)
    taken = set()
    for index, tail, direction in _diagonal_arrows(shapes, stamps, grid):
        at = _margin_cell(tail, direction, grid)
        around = rectangle(cell_at(tail).moved(-1, -1), cell_at(tail).moved(1, 1))
        places = (place for cell in around for place in written.get(cell, ()))
        near = sorted((gap, place) for place in places if (gap := dist(numbers[place].center, tail)) < 1)
        if at is None or not near:
            continue
        place = min(near, key=lambda found: cell_at(numbers[found[1]].center) != at)[1]
        doubt = "two arrows outside the grid share a number" if place in taken else ""
        taken.add(place)
        label = _without_arrow(text_of(numbers[place]))
        yield Mark("diagonal-clue", (at,), (index, place), None, label, direction=direction, doubt=doubt)
    bodies = {index: stamp for index, stamp in stamps.items() if has_body(stamp) or text_of(stamp) in ("◯", "▯")}
    frames = _places_by_cell({index: stamp for index, stamp in bodies.items() if index not in numbers})
    for index, stamp in stamps.items():
        at = cell_at(stamp.center)
        if index not in taken and index not in frames.get(at, ()) and text_of(stamp) and inward(at, grid):
            yield Mark("outside-clue", (at,), (index, *frames.get(at, ())), stamp.color or "#000", text_of(stamp))


def _places_by_cell(stamps: dict[int, Stamp]) -> dict[Cell, list[int]]:
    places = grouped((cell_at(stamp.center), index) for index, stamp in stamps.items())
    for cell, own in places.items():
        check_pile(cell, len(own))
    return places


def _diagonal_arrows(
    shapes: Sequence[AnyShape], stamps: dict[int, Stamp], grid: Grid
) -> Iterator[tuple[int, Point, tuple[int, int]]]:
    for index, shape in enumerate(shapes):
        if isinstance(shape, Line) and _is_margin_arrow(shape.points, grid):
            shape = Arrow(points=(shape.points[0], shape.points[3]), color=shape.color)
        if isinstance(shape, Arrow) and len(shape.points) > 1 and _is_outside(tail := shape.points[0], grid):
            down, right = shape.points[-1][0] - tail[0], shape.points[-1][1] - tail[1]
            if 0 < hypot(down, right) < 1.6 and min(abs(down), abs(right)) > 0.6 * max(abs(down), abs(right)):
                yield index, tail, (1 if down > 0 else -1, 1 if right > 0 else -1)
    for index, stamp in stamps.items():
        for glyph, direction in _GLYPHS.items():
            if glyph in text_of(stamp) and not stamp.angle:
                yield index, stamp.center, direction


def _is_margin_arrow(points: Sequence[Point], grid: Grid) -> bool:
    """Say whether a stroke outside the grid draws a short shaft and then goes round a head."""
    if len(points) != 6 or points[1] != points[5] or any(cell_at(point) in grid for point in points):
        return False
    tail, neck, left, tip, right, _ = points
    is_straight = abs(dist(tail, neck) + dist(neck, tip) - dist(tail, tip)) < 0.02
    return is_straight and dist(left, right) > 0.02 and abs(dist(left, tip) - dist(right, tip)) < 0.02


def _margin_cell(tail: Point, direction: tuple[int, int], grid: Grid) -> Cell | None:
    """Return the last cell outside the grid on the diagonal that the arrow lies on."""
    down, right = direction
    for cell in (cell_at(tail).moved(rows, cols) for rows in (0, -1, 1) for cols in (0, -1, 1)):
        middle = centre(cell)
        is_on_diagonal = abs((tail[0] - middle[0]) * right - (tail[1] - middle[1]) * down) < 0.4
        if is_on_diagonal and _is_outside(middle, grid) and cell.moved(down, right) in grid:
            return cell
    return None
