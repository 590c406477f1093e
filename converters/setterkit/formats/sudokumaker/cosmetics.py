"""Cosmetic lines, cages and symbols to and from shapes. SudokuMaker measures in cells, and puts x before y."""

import re
from collections.abc import Iterator
from math import atan2, cos, degrees, dist, radians, sin

from msgspec import structs

from setterkit.drawing import BLACK, AnyShape, Arrow, Cage, Line, Point, Stamp, has_body, is_invisible
from setterkit.drawing.visibility import is_drawn_cage
from setterkit.formats.common.json_values import (
    BadEntryError,
    Entry,
    as_entries,
    as_entry,
    as_list,
    entry_or_empty,
    measure,
    text_or_none,
    whole,
)
from setterkit.formats.common.plain import plain
from setterkit.formats.sudokumaker.ids import Ids
from setterkit.formats.sudokumaker.kinds import Kind, kind_of

_PIXELS = 64
_CLEAR = "#ffffff00"


def read_cosmetic(constraint: Entry, ids: Ids) -> Iterator[AnyShape]:
    kind, style = kind_of(constraint), entry_or_empty(constraint.get("style"))
    if kind == Kind.COSMETIC_LINES:
        colour, thickness = text_or_none(style.get("color")) or BLACK, _pixels(style.get("thickness"), 0.15)
        for line in filter(None, map(as_list, as_list(constraint.get("lines")))):
            points = tuple(_point(point.get("x"), point.get("y")) for point in as_entries(line))
            yield Line(points=points, color=colour, thickness=thickness)
    elif kind == Kind.COSMETIC_CAGES:
        outline, ink = (text_or_none(entry_or_empty(style.get(part)).get("color")) for part in ("cage", "text"))
        for cage in as_entries(constraint.get("cages")):
            if cells := ids.cells(cage.get("cells")):
                yield Cage(cells=cells, label=text_or_none(cage.get("value")), color=outline, label_color=ink)
    else:
        looks = as_list(constraint.get("params"))
        for symbol in map(as_list, as_list(constraint.get("symbols"))):
            x, y, index, layer = (*symbol, None, None, None, None)[:4]
            yield _symbol(_point(x, y), as_entry(looks[whole(index or 0, 0, len(looks) - 1)]), layer)


def _point(x: object, y: object) -> Point:
    if measure(x, 0) != x or measure(y, 0) != y:
        raise BadEntryError("a point is not two numbers")
    return measure(y, 0), measure(x, 0)


def _pixels(cells: object, default: float) -> float:
    return round(_PIXELS * measure(cells, default), 4)


def _symbol(at: Point, look: Entry, layer: object) -> AnyShape:
    fill, stroke = text_or_none(look.get("fill")), text_or_none(look.get("stroke"))
    angle, thickness = measure(look.get("angle"), 0), _pixels(look.get("strokeWidth"), 0.02)
    stamp = Stamp(center=at, angle=angle or None, layer="under" if layer == "background" else "over")
    body = structs.replace(stamp, fill=fill, border=stroke if thickness else None, thickness=thickness)
    match look.get("type"):
        case "rectangle":
            return structs.replace(body, width=measure(look.get("width"), 1), height=measure(look.get("height"), 1))
        case "ellipse":
            width, height = (2 * measure(look.get(radius), 0.5) for radius in ("rx", "ry"))
            return structs.replace(body, width=width, height=height, rounded=True)
        case "text":
            text, size = text_or_none(look.get("text")), _pixels(look.get("size"), 0.5)
            return structs.replace(stamp, width=0.25, height=0.25, text=text, font_size=size, color=fill)
        case "arrow":
            half = measure(look.get("length"), 0.5) / 2
            down, right = half * sin(radians(angle)), half * cos(radians(angle))
            points = tuple((round(at[0] + way * down, 4), round(at[1] + way * right, 4)) for way in (-1, 1))
            return Arrow(
                points=points, color=stroke or BLACK, thickness=thickness, head=measure(look.get("headSize"), 0.3)
            )
    raise BadEntryError("a symbol is of a kind that is not known")


def write_cosmetic(shape: AnyShape, ids: Ids) -> list[Entry]:
    """Return the constraints that draw a shape: none where SudokuMaker has no way to."""
    if isinstance(shape, Stamp):
        return [_placed(shape.center, look, shape.layer == "under") for look in _looks(shape)]
    if isinstance(shape, Cage):
        if not is_drawn_cage(shape) or not ids.grid.cell_set.issuperset(shape.cells):
            return []
        style = {"text": {"color": shape.label_color or BLACK}, "cage": {"color": shape.color or BLACK}}
        cage: Entry = {"value": shape.label or "", "cells": ids.of_cells(shape.cells)}
        if shape.unique and not shape.color and re.fullmatch(r"([1-9][0-9]{0,3})?", cage["value"]):
            # Only a killer cage is exported with the ban on repeats. Ignored by the solver, it is no rule.
            cage["value"] = int(cage["value"] or 0)
            return [Kind.KILLER_CAGES.constraint(solverIgnored=True, cages=[cage], style=style)]
        return [Kind.COSMETIC_CAGES.constraint(cages=[cage], style=style)]
    if len(shape.points) < 2 or (isinstance(shape, Line) and not is_invisible(shape.fill)):
        return []
    colour, thickness = shape.color or BLACK, (shape.thickness or 2) / _PIXELS
    points, found = shape.points, []
    if isinstance(shape, Arrow):  # a symbol is straight, so it is the last stretch only
        start, end = points[-2:]
        angle = degrees(atan2(end[0] - start[0], end[1] - start[1]))
        look = {"type": "arrow", "length": dist(start, end), "headSize": shape.head or 0.3, "angle": angle}
        look |= {"fill": _CLEAR, "stroke": colour, "strokeWidth": thickness}
        found.append(_placed(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), look, False))
        points = points[:-1]
    if len(points) > 1:
        line = [{"x": plain(col), "y": plain(row)} for row, col in points]
        style_of_line = {"thickness": thickness, "color": colour}
        found.insert(0, Kind.COSMETIC_LINES.constraint(lines=[line], style=style_of_line))
    return found


def _looks(stamp: Stamp) -> Iterator[Entry]:
    turned = {"angle": stamp.angle or 0}
    width, height = stamp.width or 0, stamp.height or 0
    if has_body(stamp) or not stamp.text:
        size: Entry = {"rx": width / 2, "ry": height / 2} if stamp.rounded else {"width": width, "height": height}
        thickness = (2 if stamp.thickness is None else stamp.thickness) / _PIXELS
        paint = {"fill": stamp.fill or _CLEAR, "stroke": stamp.border or _CLEAR, "strokeWidth": thickness}
        yield {"type": "ellipse" if stamp.rounded else "rectangle"} | size | turned | paint
    if stamp.text:
        font_size = stamp.font_size or (48 if stamp.layer == "given" else 16)
        ink = {"fill": stamp.color or BLACK, "stroke": _CLEAR, "strokeWidth": 0}
        yield {"type": "text", "text": stamp.text, "size": font_size / _PIXELS} | turned | ink


def _placed(at: Point, look: Entry, is_under: bool) -> Entry:
    symbol = [*plain(at[::-1]), 0, "background" if is_under else "foreground"]
    return Kind.COSMETIC_SYMBOLS.constraint(params=[plain(look)], symbols=[symbol])
