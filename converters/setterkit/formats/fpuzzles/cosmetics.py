"""Cosmetics to and from shapes, in the sizes that SudokuPad draws them."""

from collections.abc import Iterator
from itertools import groupby
from math import floor

from msgspec import structs

from setterkit.drawing import standard
from setterkit.drawing.colours import BLACK, is_invisible
from setterkit.drawing.geometry import cell_at, off_centre
from setterkit.drawing.shapes import AnyShape, Cage, Line, Point, Stamp, centre
from setterkit.drawing.visibility import has_body, is_drawn_cage
from setterkit.formats.common.json_values import BadEntryError, Entry, as_entry, measure, text_or_none
from setterkit.formats.common.plain import plain
from setterkit.formats.fpuzzles.places import Places
from setterkit.grid import Cell, Cells

KEYS = ("line", "cage", "rectangle", "circle", "text")
"""From the bottom up."""

_PIXELS = 32
"""The thickness of a line of width 1, and the height of a text of size 1."""
_CLEAR = "#FFFFFF00"
_MOST_CELLS = 20


def picture_tags(entry: Entry) -> Entry:
    """Return the attributes by which a userscript marks a cosmetic as the picture of a constraint."""
    return {key: value for key, value in entry.items() if key.endswith("Constraint") and value}


def read_cosmetic(key: str, item: object, places: Places) -> Iterator[AnyShape]:
    entry = as_entry(item)
    outline, font, text = (text_or_none(entry.get(name)) for name in ("outlineC", "fontC", "value"))
    more = picture_tags(entry)
    if key == "line":
        thickness = round(_PIXELS * measure(entry.get("width"), 0.25), 4)
        for path in filter(None, places.paths(entry.get("lines"))):
            yield structs.replace(standard.path(path, outline or BLACK, thickness), more=more)
        return
    if not (cells := places.cells(entry.get("cells"))):
        raise BadEntryError("it has no cells")
    if key == "cage":
        # SudokuPad takes over a cage's further attributes, and acts on these.
        unique, hidden = bool(entry["unique"]) if "unique" in entry else None, entry.get("hidden") is True
        yield Cage(cells=cells, label=text, color=outline, label_color=font, unique=unique, hidden=hidden, more=more)
        return
    angle = measure(entry.get("angle"), 0) or None
    stamp = Stamp(center=centre(*cells), text=text, color=font if text else None, angle=angle, more=more)
    if key != "text":
        width, height = (measure(entry.get(name), 0.5) for name in ("width", "height"))
        fill = text_or_none(entry.get("baseC"))
        yield structs.replace(stamp, width=width, height=height, rounded=key == "circle", fill=fill, border=outline)
    elif text:
        size = round(_PIXELS * measure(entry.get("size"), 1), 4)
        yield structs.replace(stamp, width=0.25, height=0.25, font_size=size)


def paints_cell(stamp: Stamp) -> bool:
    """Say whether a stamp fills a cell with colour, and does nothing else."""
    is_one_colour = bool(stamp.fill) and (stamp.border == stamp.fill or is_invisible(stamp.border))
    is_plain = not (stamp.rounded or stamp.text or stamp.angle) and stamp.layer == "under"
    is_whole_cell = (stamp.center, stamp.width, stamp.height) == (centre(cell_at(stamp.center)), 1, 1)
    return is_one_colour and is_plain and is_whole_cell


def write_cosmetic(shape: AnyShape, places: Places) -> tuple[str, Entry] | None:
    """Return the key and entry that draw a shape, or nothing where f-puzzles has no way to."""
    if isinstance(shape, Cage) and not shape.box:
        key, cells = "cage", shape.cells
        entry: Entry = {"outlineC": shape.color or BLACK, "fontC": shape.label_color or BLACK, "value": shape.label}
        entry |= {"unique": shape.unique}
        entry |= {} if is_drawn_cage(shape) else {"outlineC": _CLEAR, "fontC": _CLEAR, "hidden": True}
    elif isinstance(shape, Stamp):
        cells = _cells_around(shape.center)
        key, entry = _mark(shape)
    elif isinstance(shape, Line) and is_invisible(shape.fill) and all(off_centre(at) < 0.45 for at in shape.points):
        key, cells = "line", tuple(cell for cell, _ in groupby(map(cell_at, shape.points)))
        if len(cells) < min(2, len(shape.points)):
            return None
        entry = {"outlineC": shape.color or BLACK, "width": (shape.thickness or 2) / _PIXELS}
    else:
        return None
    if not cells or not all(map(places.can_name, cells)):
        return None
    place = {"lines": [places.names(cells)]} if key == "line" else {"cells": places.names(cells)}
    look = {name: plain(value) for name, value in entry.items() if value is not None}
    return key, place | look | picture_tags(shape.more)


def _mark(stamp: Stamp) -> tuple[str, Entry]:
    entry: Entry = {"value": stamp.text or None, "fontC": stamp.color or BLACK, "angle": stamp.angle}
    if stamp.text and not has_body(stamp):
        return "text", entry | {"size": (stamp.font_size or _PIXELS / 2) / _PIXELS}
    entry |= {"baseC": stamp.fill or _CLEAR, "outlineC": stamp.border or _CLEAR}
    return "circle" if stamp.rounded else "rectangle", entry | {"width": stamp.width or 0, "height": stamp.height or 0}


def _cells_around(point: Point) -> Cells:
    """Return cells whose mean is the point, or as near to it as twenty cells come. A cell may be listed twice."""
    row, col = (along + 0.5 for along in point)
    if row % 1 == col % 1 == 0.5:
        return tuple(Cell(floor(row) + down, floor(col) + right) for down in (0, 1) for right in (0, 1))
    fitting = (n for n in range(1, _MOST_CELLS) if all(abs(n * x - round(n * x)) < 1e-6 for x in (row, col)))
    count = next(fitting, _MOST_CELLS)
    return tuple(Cell((round(row * count) + k) // count, (round(col * count) + k) // count) for k in range(count))
