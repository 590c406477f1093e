"""Lines through cell centres: traced, joined from their pieces, and cut at circles."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from math import dist

from msgspec import structs

from setterkit.drawing import AnyShape, Line, Point, cell_at, is_blank, is_invisible, off_centre
from setterkit.drawing.colours import rgba
from setterkit.drawing.standard import towards
from setterkit.grid import MAX_SIDE, Cell, Cells, Grid
from setterkit.grid.paths import is_closed, stretches_between_junctions
from setterkit.grouping import grouped
from setterkit.marks.mark import Mark, by_cell, shapes_of

_IN_CELL = 0.4
_NEAR_COLOUR = 0.2


def trace(points: Sequence[Point], grid: Grid) -> Cells | None:
    """Return every cell that a stroke passes, or None if it does not run from centre to centre on the grid."""
    points = [point for point, before in zip(points, [None, *points]) if point != before]
    if len(points) < 2:
        return None
    # A stroke often stops at the rim of a circle, which may be the very edge of the circle's cell.
    for tip, inner in ((0, 1), (-1, -2)):
        if off_centre(points[tip]) > _IN_CELL:
            points[tip] = towards(points[tip], points[inner], -0.15)
    ends = (points[0], points[-1])
    if any(off_centre(end) > _IN_CELL + 0.05 for end in ends):
        return None
    stops = _with_middles_passed(points)
    corners = [cell_at(point) for point in stops if off_centre(point) <= _IN_CELL or point in ends]
    if not grid.cell_set.issuperset(corners):
        return None
    cells = corners[:1]
    for start, end in pairwise(corners):
        down, right = end.row - start.row, end.col - start.col
        steps = max(abs(down), abs(right))
        if down and right and abs(down) != abs(right):
            return None
        cells += [start.moved(down * step // steps, right * step // steps) for step in range(1, steps + 1)]
    return tuple(cells) if grid.cell_set.issuperset(cells) else None


def _with_middles_passed(points: Sequence[Point]) -> Iterator[Point]:
    """A slanting stroke may turn on the grid's corners. Add the middles of the cells that it crosses on the way."""
    yield points[0]
    for start, end in pairwise(points):
        down, right = end[0] - start[0], end[1] - start[1]
        is_at_corner = any(row % 1 == col % 1 == 0 for row, col in (start, end))
        if is_at_corner and abs(down) == abs(right) <= MAX_SIDE and down % 0.5 == 0:
            halves = round(2 * abs(down))
            passed = ((start[0] + down * step / halves, start[1] + right * step / halves) for step in range(1, halves))
            yield from (point for point in passed if off_centre(point) < 0.01)
        yield end


def pieces(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    """Yield each drawn line by itself."""
    for index, shape in enumerate(shapes):
        if isinstance(shape, Line) and not is_blank(shape.color) and is_invisible(shape.fill):
            path = None if _diagonal(shape, grid) else trace(shape.points, grid)
            if path and len(path) > 1 and _length(shape.points) > 0.19 and not _is_angle(shape.points):
                cells, size = tuple(dict.fromkeys(path)), shape.thickness or 1
                yield Mark("piece", cells, (index,), shape.color, paths=(path,), points=shape.points, size=size)


def _length(points: Sequence[Point]) -> float:
    return sum(dist(start, end) for start, end in pairwise(points))


def _is_angle(points: Sequence[Point]) -> bool:
    return len(points) > 2 and _length(points) < 0.9


def joined(pieces: Sequence[Mark]) -> Iterator[Mark]:
    return map(_whole_line, _touching(pieces))


def diagonals(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    for index, shape in enumerate(shapes):
        if isinstance(shape, Line) and (direction := _diagonal(shape, grid)):
            yield Mark("diagonal", (), (index,), shape.color, direction=direction)
    yield from _cross_of_bent_strokes(shapes, grid)


def _cross_of_bent_strokes(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    """Both diagonals may be drawn as two strokes that each turn in the middle of the grid."""
    size = grid.rows
    corners = {(0, 0), (0, size), (size, 0), (size, size)}
    bent = {
        index: shape
        for index, shape in enumerate(shapes)
        if isinstance(shape, Line) and not is_blank(shape.color) and is_invisible(shape.fill)
        if shape.points[1:-1] == ((size / 2, size / 2),) and not _diagonal(shape, grid)
    }
    for own in grouped((rgba(shape.color), index) for index, shape in bent.items()).values():
        if size == grid.cols and {tip for index in own for tip in bent[index].points[::2]} == corners:
            for direction in ((1, 1), (-1, 1)):
                yield Mark("diagonal", (), tuple(own), bent[own[0]].color, direction=direction)


def is_whole_diagonal(line: Mark, grid: Grid) -> bool:
    """Say whether a line runs straight along a diagonal of any length, from one edge of the grid to another."""
    path = line.paths[0]
    steps = {(end.row - start.row, end.col - start.col) for start, end in pairwise(path)}
    if len(line.paths) > 1 or len(steps) != 1:
        return False
    down, right = steps.pop()
    return bool(down and right) and path[0].moved(-down, -right) not in grid and path[-1].moved(down, right) not in grid


def _diagonal(line: Line, grid: Grid) -> tuple[int, int] | None:
    """Return the direction of a straight line from one corner of the grid to the opposite one."""
    if len(line.points) < 2 or is_blank(line.color) or grid.rows != grid.cols:
        return None
    left, right = sorted((line.points[0], line.points[-1]), key=lambda point: point[1])
    if _length(line.points) < dist(left, right) + 0.01:
        for down, top in ((1, 0), (-1, grid.rows)):
            if dist(left, (top, 0)) < 0.3 and dist(right, (grid.rows - top, grid.cols)) < 0.3:
                return down, 1
    return None


def _ends(piece: Mark) -> tuple[Cell, Cell]:
    return piece.paths[0][0], piece.paths[0][-1]


def _distance(point: Point, start: Point, end: Point) -> float:
    """Return how far a point is from a straight stretch."""
    down, right = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * down + (point[1] - start[1]) * right) / (down**2 + right**2 or 1)
    share = min(max(along, 0), 1)
    return dist(point, (start[0] + share * down, start[1] + share * right))


def _shades_into(piece: Mark, other: Mark, tip: Point) -> bool:
    """Say whether the other goes on from this tip, in nearly the same colour."""
    own, next_one = rgba(piece.colour), rgba(other.colour)
    is_near = own is not None and next_one is not None and dist(own, next_one) < _NEAR_COLOUR
    return is_near and piece.size == other.size and tip in (other.points[0], other.points[-1])


def _touching(pieces: Sequence[Mark], apart_at: Collection[Cell] = ()) -> Iterator[list[Mark]]:
    """Group pieces of one style where one ends on another. Lines that merely cross stay apart."""
    through, styles = by_cell(pieces), {piece: (rgba(piece.colour), round(piece.size, 1)) for piece in pieces}
    links: dict[Mark, list[Mark]] = {piece: [] for piece in pieces}
    excluded = set(apart_at)
    for piece in pieces:
        for end, tip in zip(_ends(piece), (piece.points[0], piece.points[-1])):
            # A line between circles cannot end short of one, so it may change its colour on the way.
            alike = (
                other
                for other in through[end]
                if styles[other] == styles[piece] or (apart_at and _shades_into(piece, other, tip))
            )
            for other in alike if end not in excluded else ():
                # Setters keep two lines in one cell apart by drawing them off centre.
                if min(_distance(tip, *segment) for segment in pairwise(other.points)) <= max(piece.size / 64, 0.05):
                    links[piece].append(other)
                    links[other].append(piece)
    seen: set[Mark] = set()
    for start in pieces:
        if start not in seen:
            seen.add(start)
            group = [start]
            for piece in group:
                fresh = [other for other in dict.fromkeys(links[piece]) if other not in seen]
                seen.update(fresh)
                group += fresh
            yield group


def _whole_line(group: Sequence[Mark]) -> Mark:
    paths = tuple(piece.paths[0] for piece in group)
    steps = [frozenset(step) for step in pairwise(paths[0])]
    # One stroke may draw a branch too: by doubling back, or by ending on itself.
    ends_on_itself = not {paths[0][0], paths[0][-1]}.isdisjoint(paths[0][1:-1])
    if len(group) > 1 or len(set(steps)) < len(steps) or ends_on_itself:
        paths = tuple(stretches_between_junctions(paths))
    cells = tuple(dict.fromkeys(cell for path in paths for cell in path))
    return structs.replace(group[0], kind="line", cells=cells, shapes=shapes_of(group), paths=paths)


def between_caps(kind: str, pieces: Sequence[Mark], spots: Sequence[Mark]) -> Iterator[Mark]:
    """Yield each stretch of line from one circle or diamond to the next."""
    caps = by_cell(spots)
    for group in _touching(pieces, apart_at=caps) if caps else ():
        line = _whole_line(group)
        ends = [cell for path in line.paths for cell in (path[0], path[-1])]
        if not any(cell in caps for cell in line.cells):
            continue
        paths = line.paths
        if len(paths) == 1 and is_closed(path := paths[0]):
            start = next(place for place, cell in enumerate(path) if cell in caps)
            paths, ends = (path[start:-1] + path[: start + 1],), []
        # A line may meet itself in a circle, as two lines may.
        if not all(cell in caps for cell in ends):
            if sum(cell in caps for cell in ends) > 1:
                yield structs.replace(line, kind=kind, doubt="a line branches between its circles")
            continue
        for path in paths:
            stops = [place for place, cell in enumerate(path) if cell in caps]
            for start, end in pairwise(stops):
                stretch = path[start : end + 1]
                own = shapes_of([line, *caps[stretch[0]], *caps[stretch[-1]]])
                cells = tuple(dict.fromkeys(stretch))
                yield structs.replace(line, kind=kind, cells=cells, shapes=own, paths=(stretch,))
