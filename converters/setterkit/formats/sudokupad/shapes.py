"""Shapes to and from SudokuPad's lists. An attribute with no field, or of another type, travels in `more`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from setterkit.drawing import AnyShape, Arrow, Cage, Line, Point, Stamp
from setterkit.formats.common.plain import plain
from setterkit.grid import Cell, Cells

_NUMBER, _TEXT, _FLAG = (int, float), (str,), (bool,)
_STROKE = {"color": ("color", _TEXT), "thickness": ("thickness", _NUMBER)}
_FIELDS: dict[type, dict[str, tuple[str, tuple[type, ...]]]] = {
    Line: {**_STROKE, "fill": ("fill", _TEXT)},
    Arrow: {**_STROKE, "headLength": ("head", _NUMBER)},
    Stamp: {
        **_STROKE,
        "width": ("width", _NUMBER),
        "height": ("height", _NUMBER),
        "rounded": ("rounded", _FLAG),
        "backgroundColor": ("fill", _TEXT),
        "borderColor": ("border", _TEXT),
        "angle": ("angle", _NUMBER),
        "text": ("text", _TEXT),
        "fontSize": ("font_size", _NUMBER),
    },
    Cage: {
        "value": ("label", _TEXT),
        "outlineC": ("color", _TEXT),
        "fontC": ("label_color", _TEXT),
        "unique": ("unique", _FLAG),
        "hidden": ("hidden", _FLAG),
    },
}
_FARTHEST = 9000
_PLACED_LABEL = re.compile(r"r[0-9]+c[0-9]+\s*[:=]\s*(.+)")


def items(value: object) -> list[Any]:
    """Return the entries of a list, without the empty objects that the compact spelling leaves."""
    return [item for item in value if item not in ({}, None)] if isinstance(value, list) else []


def as_number(value: object) -> float | None:
    try:
        number = float(value) if isinstance(value, int | float | str) and not isinstance(value, bool) else None
    except (ValueError, OverflowError):
        return None
    return number if number is not None and abs(number) < _FARTHEST else None


def _point(value: object) -> Point | None:
    if isinstance(value, list) and len(value) >= 2:
        row, col = as_number(value[0]), as_number(value[1])
        if row is not None and col is not None:
            return row, col
    return None


def cells_of(value: object) -> Cells:
    return tuple(Cell(int(row // 1) + 1, int(col // 1) + 1) for row, col in filter(None, map(_point, items(value))))


def _fields(kind: type, item: dict[str, Any], place_key: str) -> dict[str, Any]:
    fields: dict[str, Any] = {"more": {}}
    for key, value in item.items():
        name, types = _FIELDS[kind].get(key, ("", ()))
        if types == _NUMBER:
            value = value if (number := as_number(value)) is None else number
        elif types == _FLAG and value in (0, 1):
            value = bool(value)
        elif key in ("text", "value") and type(value) in _NUMBER:
            value = str(plain(value))
        if type(value) in types and (types != _NUMBER or abs(value) < _FARTHEST):
            fields[name] = value
        elif key != place_key:
            fields["more"][key] = value
    return fields


def placed_label(cage: Mapping[str, object]) -> str:
    """Return the label in `cageValue`, as in "r1c1=8". The app shows it on a cage that has no `value`."""
    placed = _PLACED_LABEL.fullmatch(str(cage.get("cageValue")))
    return placed[1] if placed else ""


def _labelled(cage: dict[str, Any]) -> dict[str, Any]:
    if str(cage.get("value", "")).strip() or not (label := placed_label(cage)):
        return cage
    return {key: value for key, value in cage.items() if key != "cageValue"} | {"value": label}


def read_shapes(document: dict[str, Any]) -> Iterator[AnyShape]:
    """Yield the document's shapes from the bottom up."""

    def entries(key: str) -> list[dict[str, Any]]:
        return [item for item in items(document.get(key)) if isinstance(item, dict)]

    def marks(key: str, layer: Any) -> Iterator[Stamp]:
        for item in entries(key):
            if center := _point(item.get("center")):
                yield Stamp(center=center, layer=layer, **_fields(Stamp, item, "center"))

    yield from marks("underlays", "under")
    for key, kind in (("arrows", Arrow), ("lines", Line)):
        for item in entries(key):
            points = tuple(filter(None, map(_point, items(item.get("wayPoints")))))
            yield kind(points=points, **_fields(kind, item, "wayPoints"))
    for item in entries("cages"):
        if cells := cells_of(item.get("cells")):
            yield Cage(cells=cells, **_fields(Cage, _labelled(item), "cells"))
    yield from marks("overlays", "over")


def write_cells(cells: Iterable[Cell]) -> list[list[int]]:
    return [[cell.row - 1, cell.col - 1] for cell in cells]


def write_shape(shape: AnyShape) -> tuple[str, dict[str, Any]]:
    """Return the name of the list that holds the shape, and its entry there."""
    values = ((key, getattr(shape, name)) for key, (name, _) in _FIELDS[type(shape)].items())
    item = {key: plain(value) for key, value in values if value is not None and (value is not False or key == "unique")}
    item |= shape.more
    if isinstance(shape, Cage):
        return "cages", {"cells": write_cells(shape.cells)} | item
    if isinstance(shape, Stamp):
        return "underlays" if shape.layer == "under" else "overlays", {"center": plain(shape.center)} | item
    points = {"wayPoints": plain(shape.points)} if shape.points else {}
    return "arrows" if isinstance(shape, Arrow) else "lines", points | item
