"""Clues that are drawn in unusual ways, put as they are usually drawn so that the finder sees them."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil, dist, sqrt

from msgspec import structs

from setterkit.drawing import AnyShape, Arrow, Cage, Line, Point, Stamp, cell_at, centre, has_body, off_centre, text_of
from setterkit.drawing.colours import is_blank
from setterkit.grid import Grid
from setterkit.grouping import grouped
from setterkit.marks.finder import Finder
from setterkit.marks.mark import Mark, shapes_of
from setterkit.marks.odd_spots import off_centre_circles
from setterkit.marks.svg_paths import unfolded

_THROUGH_CELL = 0.3
"""A stroke that comes this near to a cell's middle goes through the cell."""
_CLIPS_CELL = 0.4
"""One that stays this far off only cuts a corner."""
_SAMPLES_IN_A_CELL = 20
_LEAST_COVER = 0.8
_HOLLOW_GLYPHS = {"▢": False, "□": False, "◯": True, "○": True}
"""Whether each is round."""
_LARGE_FONT = 40
_NO_HUE = (("black",), ("white",))


def find_tidied(shapes: Sequence[AnyShape], grid: Grid, margin: tuple[int, int], kinds: Collection[str]) -> list[Mark]:
    """Return the marks of these kinds. A shape that the finder makes out by itself stays as it is."""
    marks = _without_backings(_found(shapes, grid, margin, kinds), shapes)
    return [_in_colour_of_frame(mark, shapes) if mark.kind == "outside-clue" else mark for mark in marks]


def _in_colour_of_frame(clue: Mark, shapes: Sequence[AnyShape]) -> Mark:
    """A black or white number in a blue disc is a blue clue."""
    stamps = (stamp for place in clue.shapes if isinstance(stamp := shapes[place], Stamp) and has_body(stamp))
    fills = {stamp.fill for stamp in stamps if not is_blank(stamp.fill)}
    if len(fills) != 1 or clue.colours[:1] not in _NO_HUE:
        return clue
    framed = structs.replace(clue, colour=fills.pop())
    return clue if framed.colours[:1] in (*_NO_HUE, ("grey",)) else framed


def _found(shapes: Sequence[AnyShape], grid: Grid, margin: tuple[int, int], kinds: Collection[str]) -> list[Mark]:
    marks = Finder(shapes, grid).find(*kinds)
    used = {place for place in shapes_of(marks) if not _is_ring_off_the_middles(shapes[place])}
    if len(used) == len(shapes):
        return marks
    known_looks = {look_of(shapes[place]) for place in shapes_of(marks)}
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


def _without_backings(marks: Sequence[Mark], shapes: Sequence[AnyShape]) -> list[Mark]:
    """A white dot or corner circle that is tinted by another over it is one mark, of that colour."""
    changed: dict[Mark, Mark | None] = {}
    for pile in grouped((mark.cells, mark) for mark in marks if mark.kind in ("dot", "corner-circle")).values():
        if len(pile) == 2:
            under, over = sorted(
                pile, key=lambda mark: (getattr(shapes[mark.place], "layer", "") == "over", mark.place)
            )
            if is_blank(under.colour) and not is_blank(over.colour) and over.size > _LEAST_COVER * under.size:
                changed |= {under: None, over: structs.replace(over, shapes=shapes_of([over, under]))}
    return [kept for mark in marks if (kept := changed.get(mark, mark))]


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
    if isinstance(shape, Line) and (diamond := _diamond(shape)):
        return diamond
    if isinstance(shape, Stamp) and (outline := _outline_written_as_glyph(shape)):
        return outline
    if is_familiar and isinstance(shape, Line):
        stops = _stops_of_ring(shape.points, grid)
        return structs.replace(shape, points=stops) if stops or _is_ring_off_the_middles(shape) else shape
    if is_familiar and isinstance(shape, Stamp) and any(off_centre_circles([shape], grid)):
        return structs.replace(shape, center=centre(cell_at(shape.center)))
    return shape


def _outline_written_as_glyph(stamp: Stamp) -> Stamp | None:
    """Return the square or circle that a large glyph draws round the middle of a cell."""
    is_round = _HOLLOW_GLYPHS.get(text_of(stamp))
    if is_round is None or has_body(stamp) or stamp.angle or (stamp.font_size or 0) < _LARGE_FONT:
        return None
    return Stamp(center=stamp.center, width=0.8, height=0.8, rounded=is_round, border=stamp.color or "#000")


def _diamond(line: Line) -> Stamp | None:
    """Return the diamond that a stroke draws round the middle of a cell."""
    if len(line.points) != 5 or not _is_closed(line.points) or is_blank(line.color):
        return None
    row, col = middle = centre(cell_at(line.points[0]))
    reach = dist(line.points[0], middle)
    tips = [(row - reach, col), (row, col + reach), (row + reach, col), (row, col - reach)]
    if not all(any(dist(tip, point) < 0.02 for point in line.points) for tip in tips):
        return None
    side = reach * sqrt(2)
    return Stamp(center=middle, width=side, height=side, angle=45, fill=line.fill, border=line.color)


def _is_ring_off_the_middles(shape: AnyShape) -> bool:
    """The finder goes by a stroke's corners, which here say nothing of the cells that it passes."""
    if not isinstance(shape, Line) or not _is_closed(shape.points):
        return False
    return all(off_centre(point) > _CLIPS_CELL for point in shape.points)


def _is_closed(points: Sequence[Point]) -> bool:
    return len(points) > 3 and points[0] == points[-1]


def _stops_of_ring(points: Sequence[Point], grid: Grid) -> tuple[Point, ...]:
    """Return where a closed stroke is nearest the middle of each of its cells, or nothing if a cell is in doubt."""
    if not _is_closed(points) or any(cell_at(point) not in grid for point in points):
        return ()
    samples = list(_along(points))
    nearest = {cell_at(point): point for point in sorted(samples, key=_gap, reverse=True)}
    passed = [cell_at(point) for point in samples if _gap(point) <= _THROUGH_CELL]
    cells = [cell for cell, _ in groupby([*passed, *passed[:1]])]
    is_clear = not any(_THROUGH_CELL < _gap(point) < _CLIPS_CELL for point in nearest.values())
    is_unbroken = all(max(abs(one.row - other.row), abs(one.col - other.col)) == 1 for one, other in pairwise(cells))
    is_ring = is_unbroken and len(set(cells)) == len(cells) - 1 > 2
    # The very middles would join it to the lines that it only passes close by.
    return tuple(nearest[cell] for cell in cells) if is_clear and is_ring else ()


def _gap(point: Point) -> float:
    return round(off_centre(point), 3)


def _along(points: Sequence[Point]) -> Iterator[Point]:
    for start, end in pairwise(points):
        count = ceil(dist(start, end) * _SAMPLES_IN_A_CELL)
        for step in range(count):
            yield start[0] + (end[0] - start[0]) * step / count, start[1] + (end[1] - start[1]) * step / count
