"""Shapes to and from SudokuPad's lists. An attribute with no field, or of another type, travels in `more`."""

from collections.abc import Iterator, Mapping
from typing import Any

from setterkit.drawing import AnyShape, Arrow, Cage, Line, Stamp
from setterkit.formats.common.json_values import as_number, cells_of, entries_among, items, point_of, write_cells
from setterkit.formats.common.plain import plain
from setterkit.regexes import regex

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
_PLACED_LABEL = regex(r"r[0-9]+c[0-9]+\s*[:=]\s*(.+)")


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
        if type(value) in types and (types != _NUMBER or as_number(value) is not None):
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

    def marks(key: str, layer: Any) -> Iterator[Stamp]:
        for item in entries_among(document.get(key)):
            if center := point_of(item.get("center")):
                yield Stamp(center=center, layer=layer, **_fields(Stamp, item, "center"))

    yield from marks("underlays", "under")
    for key, kind in (("arrows", Arrow), ("lines", Line)):
        for item in entries_among(document.get(key)):
            points = tuple(filter(None, map(point_of, items(item.get("wayPoints")))))
            yield kind(points=points, **_fields(kind, item, "wayPoints"))
    for item in entries_among(document.get("cages")):
        if cells := cells_of(item.get("cells")):
            yield Cage(cells=cells, **_fields(Cage, _labelled(item), "cells"))
    yield from marks("overlays", "over")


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
