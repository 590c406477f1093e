"""Put lines and arrows on a problem layer, with Penpa+'s own thermometers and arrows where they fit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, dist, pi

from setterkit.drawing.colours import colour_names, is_blank, is_invisible
from setterkit.drawing.geometry import cell_at, off_centre
from setterkit.drawing.shapes import AnyShape, Arrow, Line, Point, Stamp, centre
from setterkit.drawing.visibility import has_body
from setterkit.formats.penpa import styles
from setterkit.formats.penpa.lattice import COMPASS
from setterkit.formats.penpa.painter import NEAR, Painter
from setterkit.formats.penpa.strokes import steps
from setterkit.formats.penpa.styles import NATIVE, hex_colour
from setterkit.grid import Grid
from setterkit.marks.lines import trace

Path = list[int]
_WIDEST_PEN = 13


class Tracer:
    def __init__(self, painter: Painter, shapes: Sequence[AnyShape]) -> None:
        self.painter, self.lattice = painter, painter.lattice
        self.canvas = Grid(self.lattice.rows, self.lattice.cols)
        self.strokes = [(shape, self._path(shape)) for shape in shapes if isinstance(shape, Line | Arrow)]
        discs = (shape for shape in shapes if isinstance(shape, Stamp) and _is_bulb(shape))
        self.bulbs = {
            (self.lattice.index(disc.center, NEAR), _name(_outer_colour(disc)), is_blank(disc.fill)): disc
            for disc in discs
        }
        self.drawn_bulbs: list[Stamp] = []
        """The marks that a thermometer or an arrow has drawn by itself."""
        self.crowded = self._crowded_colours()

    def unshown(self) -> Iterator[Line | Arrow]:
        """Draw all the strokes, and yield those that could not be drawn."""
        for stroke, path in self.strokes:
            if not (self._arrow(stroke, path) if isinstance(stroke, Arrow) else self._line(stroke, path)):
                yield stroke

    def _path(self, stroke: Line | Arrow) -> Path:
        """Return the places that the stroke passes, or none if it leaves them."""
        points = list(stroke.points)
        is_exact = all(self.lattice.index(point) is not None for point in points)
        if not is_exact and sum(map(dist, points, points[1:])) > 0.5 and (cells := trace(points, self.canvas)):
            points = list(map(centre, cells))
        if any(self.lattice.index(point, NEAR) is None for point in points):
            return []
        snapped = [(round(2 * row) / 2, round(2 * col) / 2) for row, col in points]
        stops = [*snapped[:1], *(end for pair in pairwise(snapped) for _, end in steps(*pair))]
        path = [index for stop in stops if (index := self.lattice.index(stop)) is not None]
        return path if len(path) > 1 else []

    def _crowded_colours(self) -> set[str | None]:
        """Thin lines are kept step by step, so two that meet would merge. Lines of such colours are drawn wide."""
        lines = [(hex_colour(line.color), path) for line, path in self.strokes if isinstance(line, Line)]
        places = Counter(
            (colour, index) for colour, path in lines for index in (path[1:] if path[:1] == path[-1:] else path)
        )
        links = Counter(frozenset(pair) for _, path in lines for pair in pairwise(path))
        overlaps = {colour for colour, path in lines if any(links[frozenset(pair)] > 1 for pair in pairwise(path))}
        return overlaps | {colour for (colour, _), count in places.items() if count > 1}

    def _append(self, name: str, path: Path, colour: str | None, usual: str) -> bool:
        self.painter.layer[name].append(path)
        self.painter.colours[name].append(None if colour == usual else colour)
        return True

    def _takes_bulb(self, stroke: Line | Arrow, path: Path) -> bool:
        bulb = self.bulbs.get((path[0], _name(stroke.color), isinstance(stroke, Arrow)))
        self.drawn_bulbs += [bulb] if bulb else []
        return bool(bulb)

    def _line(self, line: Line, path: Path) -> bool:
        colour, width = hex_colour(line.color), line.thickness or 1
        if not is_invisible(line.fill):
            return bool(path) and self._append("polygon", path, hex_colour(line.fill), "")
        if _is_chevron(line.points):
            return self._chevron(line)
        if not path or not colour:
            return False
        if line.more.get(NATIVE) == styles.GAP:
            return self.painter.put("deletelineE", ",".join(map(str, sorted(path))), 1)
        is_in_cells = not any(map(self.lattice.is_vertex, path))
        if is_in_cells and not line.more.get(styles.DASHES) and NATIVE not in line.more:
            if width > 40:
                return self._append("squareframe", path, colour, styles.LIGHT_GREY)
            if width > _WIDEST_PEN or (colour in self.crowded and width > 5):
                name = "thermo" if self._takes_bulb(line, path) else "nobulbthermo"
                return self._append(name, path, colour, styles.LIGHT_GREY)
        style = _pen(line)
        own = None if styles.PENS[style].colour == colour else colour
        keys = (f"{min(pair)},{max(pair)}" for pair in pairwise(path))
        shown = [self.painter.put("line" if is_in_cells else "lineE", key, style, own) for key in keys]
        return all(shown)

    def _chevron(self, line: Line) -> bool:
        left, tip, right = line.points
        back = (left[0] + right[0]) / 2, (left[1] + right[1]) / 2
        middle, way = ((back[0] + tip[0]) / 2, (back[1] + tip[1]) / 2), _heading(back, tip)
        # Within a cell, the nearest place is the small slot by its side.
        if 0.25 < off_centre(middle) < 0.45:
            own = centre(cell_at(middle))
            middle = own[0] + round(2 * (middle[0] - own[0])) * 0.3, own[1] + round(2 * (middle[1] - own[1])) * 0.3
        return way % 2 == 0 and self.painter.symbol(middle, 5 + way // 2, "inequality", _custom(line))

    def _arrow(self, arrow: Arrow, path: Path) -> bool:
        if len(arrow.points) == 2 and 0 < dist(*arrow.points) < 0.75 and not self._leaves_bulb(arrow, path):
            return self._pointer(arrow)
        if not path:
            return False
        name = "arrows" if self._takes_bulb(arrow, path) else "direction"
        return self._append(name, path, hex_colour(arrow.color), styles.ARROW_GREY)

    def _leaves_bulb(self, arrow: Arrow, path: Path) -> bool:
        return (
            bool(path) and off_centre(arrow.points[-1]) < 0.3 and cell_at(arrow.points[0]) != cell_at(arrow.points[-1])
        )

    def _pointer(self, arrow: Arrow) -> bool:
        """Draw a short arrow: through a cell's middle, or from the number there towards its rim."""
        tail, tip = arrow.points
        way, middle = _heading(tail, tip), ((tail[0] + tip[0]) / 2, (tail[1] + tip[1]) / 2)
        if off_centre(middle) < NEAR:
            name = "arrow_B_B" if (arrow.thickness or 0) > 6 else "arrow_S"
            return self.painter.symbol(middle, way + 1, name, _custom(arrow))
        down, right = COMPASS[way]
        home = centre(cell_at((tail[0] - 0.2 * down, tail[1] - 0.2 * right)))
        match self.painter.layer["symbol"].get(str(self.lattice.index(home))):
            case [list(flags), "arrow_eight", _]:
                flags[way] = 1
                return True
        return self.painter.symbol(home, [int(one == way) for one in range(8)], "arrow_eight", _custom(arrow))


def _is_bulb(stamp: Stamp) -> bool:
    is_round = stamp.rounded and stamp.width == stamp.height and 0.7 < (stamp.width or 0) < 0.95
    return is_round and has_body(stamp) and not stamp.text and off_centre(stamp.center) < NEAR


def _outer_colour(stamp: Stamp) -> str | None:
    return stamp.border if is_blank(stamp.fill) else stamp.fill


def _name(colour: str | None) -> tuple[str, ...]:
    return colour_names(colour)[:1]


def _custom(stroke: Line | Arrow) -> str | None:
    return None if _name(stroke.color) == ("black",) else hex_colour(stroke.color)


def _is_chevron(points: Sequence[Point]) -> bool:
    return len(points) == 3 and 0.03 < dist(*points[:2]) < 0.45 and abs(dist(*points[:2]) - dist(*points[1:])) < 0.03


def _heading(start: Point, end: Point) -> int:
    """Return the place in COMPASS of the nearest direction."""
    return round(atan2(start[0] - end[0], start[1] - end[1]) / (pi / 4)) % 8


def _pen(line: Line) -> int:
    if (native := line.more.get(NATIVE)) in (styles.DOUBLE, styles.SHORT):
        return int(native)
    width, is_dashed = line.thickness or 1, bool(line.more.get(styles.DASHES))
    own = styles.PenStyle(hex_colour(line.color) or "", width, line.more.get(styles.DASHES, ""))
    fitting = (13, 14, 12) if is_dashed else (2, 21, 4, 80)
    nearest = min(fitting, key=lambda style: abs(styles.PENS[style].thickness - width))
    return next((style for style, pen in styles.PENS.items() if pen == own), nearest)
