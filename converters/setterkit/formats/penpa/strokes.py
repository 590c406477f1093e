"""From lines, edges, thermometers and arrows to shapes."""

from collections.abc import Iterable, Iterator
from math import gcd
from typing import Any, NamedTuple

from msgspec import structs

from setterkit.drawing import BLACK, WHITE, Arrow, Line, Point, standard
from setterkit.errors import InputError
from setterkit.formats.penpa import styles
from setterkit.formats.penpa.picture import MAX_ENTRIES, Picture, chosen
from setterkit.formats.penpa.symbols import body, pill
from setterkit.grid import Cell
from setterkit.grid.edges import Edge
from setterkit.grid.paths import links_of, stretches_between_junctions
from setterkit.grouping import grouped

_SCALE = 100
_OVERPASS = 10**6


class Segment(NamedTuple):
    start: Point
    end: Point
    style: int
    colour: str

    @property
    def edge(self) -> Edge | None:
        return edge_along(self.start, self.end)


def edge_along(start: Point, end: Point) -> Edge | None:
    """Return the cells on either side, if this is one step along a grid line."""
    (top, left), (bottom, right) = sorted((start, end))
    if top % 1 or left % 1 or (bottom - top, right - left) not in ((0, 1), (1, 0)):
        return None
    return Cell(int(bottom), int(right)), Cell(int(top) + 1, int(left) + 1)


def steps(start: Point, end: Point) -> list[tuple[Point, Point]]:
    """Cut a free line at each point of its own kind that it passes."""
    down, right = end[0] - start[0], end[1] - start[1]
    count = 1 if down % 1 or right % 1 else gcd(int(down), int(right))
    stops = [(start[0] + down * step / count, start[1] + right * step / count) for step in range(count)]
    return list(zip(stops, [*stops[1:], end]))


def read_segments(picture: Picture) -> list[Segment]:
    found: list[Segment] = []

    def read_segment(picture: Picture, key: str, style: Any, colour: str | None) -> None:
        if style == styles.CROSS:
            picture.shapes.append(standard.label(picture.point(key), "×", 20))
            return
        start, end = map(picture.point, key.split(","))
        pen = chosen(styles.PENS, style)
        if len(found) <= MAX_ENTRIES:
            found.extend(Segment(min(step), max(step), style, colour or pen.colour) for step in steps(start, end))

    for name in ("wall", "line", "freeline", "lineE", "freelineE"):
        picture.read(name, read_segment)
    if len(found) > MAX_ENTRIES:
        raise InputError(f"the link's lines have more than {MAX_ENTRIES:,} steps, which is the limit")
    return found


def joined(segments: Iterable[Segment]) -> Iterator[Line]:
    """Yield the lines that the segments make: Penpa+ does not keep which were drawn together."""
    groups = grouped(((segment.style, segment.colour, bool(segment.edge)), segment) for segment in segments)
    for (style, colour, _), group in groups.items():
        pen = styles.PENS[style]
        more: dict[str, Any] = {styles.DASHES: pen.dashes} if pen.dashes else {}
        more |= {styles.NATIVE: style} if style in (styles.DOUBLE, styles.SHORT) else {}
        # White lines are the diagonals of black cells.
        paths = [(one.start, one.end) for one in group] if style == styles.SHORT or colour == WHITE else _paths(group)
        yield from (Line(points=path, color=colour, thickness=pen.thickness, more=more) for path in paths)


def _paths(segments: list[Segment]) -> list[tuple[Point, ...]]:
    """Lines that run straight through each other stay two lines; any other meeting is a junction."""
    pairs = [[Cell(round(row * _SCALE), round(col * _SCALE)) for row, col in (one.start, one.end)] for one in segments]
    overpasses = {}
    for node, others in links_of(pairs).items():
        if len(others) == 4 and all(_are_opposite(others[side], node, others[3 - side]) for side in (0, 1)):
            overpasses[node] = (others[0], others[3])

    def lift(node: Cell, other: Cell) -> Cell:
        return node.moved(_OVERPASS, 0) if other in overpasses.get(node, ()) else node

    lifted = [(lift(first, second), lift(second, first)) for first, second in pairs]
    return [
        tuple((((row + _OVERPASS // 2) % _OVERPASS - _OVERPASS // 2) / _SCALE, col / _SCALE) for row, col in path)
        for path in stretches_between_junctions(lifted)
    ]


def _are_opposite(one: Cell, middle: Cell, other: Cell) -> bool:
    return (one.row + other.row, one.col + other.col) == (2 * middle.row, 2 * middle.col)


def read_band(picture: Picture, _: str, path: Any, colour: str | None) -> None:
    points = picture.points(path)
    picture.shapes.append(Line(points=points, color=colour or styles.LIGHT_GREY, thickness=styles.BAND_WIDTH))


def read_wide_line(picture: Picture, _: str, path: Any, colour: str | None) -> None:
    if len(points := picture.points(path)) > 1:
        picture.shapes.append(Line(points=points, color=colour or styles.LIGHT_GREY, thickness=styles.THERMO_WIDTH))


def read_thermometer(picture: Picture, key: str, path: Any, colour: str | None) -> None:
    bulb = body(picture.points(path)[0], styles.BULB, styles.Paint(colour or styles.LIGHT_GREY, None))
    picture.shapes.append(structs.replace(bulb, layer="under"))
    read_wide_line(picture, key, path, colour)


def read_arrow(picture: Picture, _: str, path: Any, colour: str | None) -> None:
    if len(points := picture.points(path)) > 1:
        picture.shapes.append(Arrow(points=points, color=colour or styles.ARROW_GREY, thickness=4, head=0.3))


def read_sum_arrow(picture: Picture, _: str, path: Any, colour: str | None) -> None:
    points = picture.points(path)
    if len(points) > 1 and points[0] != points[1]:
        colour = colour or styles.ARROW_GREY
        rim = standard.towards(points[0], points[1], styles.BULB / 2)
        arrow = Arrow(points=(rim, *points[1:]), color=colour, thickness=4, head=0.3)
        picture.shapes += [arrow, structs.replace(pill(points[0], 1, 1, colour), layer="under")]
    else:
        read_arrow(picture, "", path, colour)


def read_polygon(picture: Picture, _: str, path: Any, colour: str | None) -> None:
    points = picture.points(path)
    picture.shapes.append(Line(points=(*points, points[0]), color=colour or BLACK, thickness=1, fill=colour or BLACK))
