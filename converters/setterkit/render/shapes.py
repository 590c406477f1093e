"""Lines, arrows, stamps and cages, in the sizes and colours that SudokuPad gives them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from math import atan2, cos, dist, radians, sin
from typing import NamedTuple

from setterkit.drawing import BLACK, GREY, WHITE, AnyShape, Arrow, Cage, Line, Point, Stamp, is_invisible
from setterkit.formats.common.margins import Frame
from setterkit.render.canvas import CELL, LAYERS, Canvas, outline, path
from setterkit.render.markup import Attributes, allowed, measure, number, paint
from setterkit.render.path_data import points_along
from setterkit.render.writing import cage_label, cell_writing, mark_text

_STROKE = ("opacity", "stroke-dasharray", "stroke-dashoffset", "stroke-linecap", "stroke-linejoin", "stroke-miterlimit")
_KINDS_BOTTOM_UP = (Arrow, Line, Stamp, Cage)
_SCALE = re.compile(r"scale\(([1-9][0-9]{0,3}(?:\.[0-9]+)?)")
_HAS_ALPHA = re.compile(r"#....(....)?")


class CageStyle(NamedTuple):
    inset: float
    fill: str | None
    color: str | None
    thickness: float
    dashes: str | None = None


_CAGE_STYLES = {
    "killer": CageStyle(0.08, None, BLACK, 1.5, "5 3"),
    "box": CageStyle(0, None, BLACK, 3),
    "windoku": CageStyle(0.08, "#CFCFCF33", None, 0),
    "extraregion": CageStyle(0.094, "#B2B2B266", None, 0),
    "fpRowIndexer": CageStyle(0.04, "#7CC77C33", "#7CC77CB3", 4),
    "fpColumnIndexer": CageStyle(0.04, "#C77C7C33", "#C77C7CB3", 4),
    "fpBoxIndexer": CageStyle(0.04, "#7C7CC733", "#7C7CC7B3", 4),
}


@dataclass
class ShapePainter:
    canvas: Canvas
    frame: Frame
    pales_all_fills: bool = False
    """The app's way with links from the first SudokuMaker."""

    def paint(self, shapes: Iterable[AnyShape]) -> None:
        for shape in sorted(shapes, key=lambda shape: _KINDS_BOTTOM_UP.index(type(shape))):
            match shape:
                case Line():
                    self._line(shape)
                case Arrow():
                    self._arrow(shape)
                case Cage():
                    self._cage(shape)
                case Stamp(layer="under" | "over"):
                    self._stamp(shape)
                case Stamp():
                    cell_writing(self.canvas, shape)

    def _line(self, line: Line) -> None:
        # A link's own path and transform are in pixels of the whole board, with its margin.
        own = allowed(line.more, "d", "transform")
        points = line.moved(self.frame.top, self.frame.left).points if own else line.points
        if not (points or "d" in own):
            return
        thickness = measure(line.more, "stroke-width", 1) if line.thickness is None else line.thickness
        thickness = 2 if line.thickness == 1 else max(thickness, 0)
        attributes: Attributes = {"d": path(points) if points else own["d"]}
        attributes |= paint("fill", line.fill) | paint("stroke", line.more.get("stroke", line.color))
        attributes |= {"stroke-width": thickness, "stroke-linecap": "round", "stroke-linejoin": "round"}
        attributes |= allowed(line.more, *_STROKE, "fill-rule", "fill-opacity", "stroke-opacity")
        if own:
            shift = f"translate({-self.frame.left * CELL} {-self.frame.top * CELL})"
            attributes["transform"] = f"{shift} {own.get('transform', '')}".strip()
            scale = _SCALE.search(str(own.get("transform")))
            if scale and line.more.get("vector-effect") == "non-scaling-stroke":  # which few renderers know
                attributes |= {"stroke-width": thickness / float(scale[1]), "stroke-dasharray": None}
        self.canvas.add(_layer(line, "arrows"), "path", attributes)
        if "transform" not in own:
            reach = min(thickness / CELL, 1) / 2
            on_board = [] if line.points else points_along(str(own["d"]))
            on_grid = [(row - self.frame.top, col - self.frame.left) for row, col in on_board]
            self.canvas.include(line.points or on_grid, reach, reach)

    def _arrow(self, arrow: Arrow) -> None:
        points = [point for index, point in enumerate(arrow.points) if point not in arrow.points[index + 1 : index + 2]]
        if len(points) < 2:
            return
        thickness = max(1 if arrow.thickness is None else arrow.thickness, 0)
        before, end = points[-2:]
        heading = atan2(end[0] - before[0], end[1] - before[1])
        is_filled = arrow.more.get("headStyle") == "fill"
        wing, spread = arrow.head or 5 * thickness / CELL, radians(measure(arrow.more, "headAngle", 90) / 2)

        def back(start: Point, distance: float, turn: float = 0) -> Point:
            return start[0] - distance * sin(heading + turn), start[1] - distance * cos(heading + turn)

        tip = end if is_filled else back(end, thickness / CELL)
        head = [back(tip, wing, spread), tip, back(tip, wing, -spread)]
        neck = back(tip, wing * cos(spread) * (1 - measure(arrow.more, "headIndent"))) if is_filled else tip
        shaft = [*points[:-1], neck] if dist(before, end) > dist(neck, end) else points[:-1]
        look = paint("stroke", arrow.color) | allowed(arrow.more, "opacity")
        look |= {"fill": "none", "stroke-width": thickness, "stroke-miterlimit": 1.5}
        layer = _layer(arrow, "arrows")
        strokes = path(shaft) + ("" if is_filled else path(head))
        self.canvas.add(layer, "path", {"d": strokes} | look)
        if is_filled:
            self.canvas.add(layer, "path", {"d": path([*head, neck], closed=True)} | paint("fill", arrow.color))
        self.canvas.include([*points, *head])

    def _stamp(self, stamp: Stamp) -> None:
        layer = _layer(stamp, "underlay" if stamp.layer == "under" else "overlay")
        width, height = max(stamp.width or 0, 0), max(stamp.height or 0, 0)
        border = None if stamp.border == stamp.fill else stamp.border
        if width and height and not (is_invisible(stamp.fill) and is_invisible(border)):
            self._body(layer, stamp, border, width * CELL, height * CELL)
            angle = radians(stamp.angle or 0)
            along, across = abs(cos(angle)) / 2, abs(sin(angle)) / 2
            self.canvas.include([stamp.center], height * along + width * across, width * along + height * across)
        elif stamp.more.get("class") == "board-position":
            self.canvas.include([stamp.center], height / 2, width / 2)
        mark_text(self.canvas, layer, stamp)

    def _body(self, layer: str, stamp: Stamp, border: str | None, width: float, height: float) -> None:
        thickness = max(measure(stamp.more, "borderSize") or stamp.thickness or 2 * (border not in (None, "none")), 0)
        width, height = max(width - thickness, 0.01), max(height - thickness, 0.01)
        y, x = (CELL * along for along in stamp.center)
        is_solid = stamp.fill in (None, "none", BLACK, GREY, WHITE) or (
            not self.pales_all_fills and _HAS_ALPHA.fullmatch(stamp.fill or "")
        )
        opacity = 1 if is_solid else 0.5
        attributes: Attributes = {"x": x - width / 2, "y": y - height / 2, "width": width, "height": height}
        if stamp.rounded:
            attributes["rx"] = max(measure(stamp.more, "roundedRadius", min(width, height) / 2), 0)
        attributes |= paint("fill", stamp.fill, opacity)
        if not is_invisible(border):
            attributes |= paint("stroke", border, opacity) | {"stroke-width": thickness}
        attributes |= allowed(stamp.more, *_STROKE, *(() if stamp.rounded else ("rx", "ry")))
        if "pathLength" in stamp.more:  # its dashes are in a unit that few renderers know
            attributes.pop("stroke-dasharray", None)
        if stamp.angle:
            attributes["transform"] = f"rotate({number(stamp.angle)} {number(x)} {number(y)})"
        self.canvas.add(layer, "rect", attributes)

    def _cage(self, cage: Cage) -> None:
        if cage.hidden or cage.box or not cage.cells:  # boxes are drawn with the grid
            return
        usual = "" if cage.more.get("type") in ("rowcol", "disjoint") else "killer"
        name = str(cage.more.get("style", usual))
        if style := _CAGE_STYLES.get(name):
            attributes: Attributes = {"d": outline(cage.cells, style.inset)} | paint("fill", style.fill)
            attributes |= paint("stroke", cage.color or cage.more.get("borderColor") or style.color)
            attributes |= {"stroke-width": style.thickness, "stroke-dasharray": style.dashes}
            self.canvas.add("cell-grids" if name == "box" else "cages", "path", attributes)
            self.canvas.include([(row - 0.5, col - 0.5) for row, col in cage.cells], 0.5, 0.5)
        cage_label(self.canvas, cage)


def _layer(shape: AnyShape, usual: str) -> str:
    target = shape.more.get("target")
    return target if isinstance(target, str) and target in LAYERS and target != "fog" else usual
