"""Text in a picture: digits, pencil marks, the text of a mark and the label of a cage.

Baselines are worked out here, since renderers disagree on `dominant-baseline`.
"""

from unicodedata import east_asian_width

from setterkit.drawing import BLACK, Cage, Point, Stamp
from setterkit.formats.sudokupad.shapes import placed_label
from setterkit.formats.sudokupad.writer import SPACED_MARKS
from setterkit.render.canvas import CELL, Canvas
from setterkit.render.markup import Attributes, allowed, measure, number, paint

FONTS = "Tahoma, Roboto, Arial, Helvetica, Liberation Sans, Noto Sans, DejaVu Sans, Ubuntu, FreeSans, sans-serif"
"""SudokuPad's fonts, then those of Linux by name: resvg does not ask the system what `sans-serif` is."""
DIGIT_SIZE = 48

_BELOW_ANCHOR = {"alphabetic": 0, "auto": 0, "central": 0.35, "hanging": 0.75, "text-before-edge": 0.9}
_BELOW_MIDDLE = 0.26
"""How far the baseline lies below a text's place, as a share of the font's size."""
_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1), (-1, 0), (1, 0), (0, -1), (0, 1), (0, 0))
_HALO = "#FFFFFFB3"
_LABEL_SIZE = 13


def width_of(text: str, size: float) -> float:
    """Estimate a text's width in pixels. The font is the viewer's, so it cannot be measured."""
    return size * sum(1.2 if east_asian_width(sign) in "WF" else 0.3 if sign in " .,:'il" else 0.56 for sign in text)


def _ink(colour: object, halo: object = _HALO, thickness: float = 2) -> Attributes:
    """A pale edge keeps text legible on lines and dark shapes."""
    edge = paint("stroke", halo)
    edge |= {"stroke-width": thickness, "stroke-linejoin": "round", "paint-order": "stroke"}
    return paint("fill", colour) | (edge if thickness > 0 and edge["stroke"] != "none" else {})


def centred(canvas: Canvas, layer: str, at: Point, text: str, size: float, colour: str = BLACK) -> None:
    """Write in the middle of a cell, smaller if the text would not fit."""
    size *= min(1, 0.84 * CELL / max(width_of(text, size), 1)) if len(text) > 1 else 1
    canvas.write(layer, (at[0] + 0.35 * size / CELL, at[1]), text, size, _ink(colour))
    canvas.include([at], 0.4, 0.4)


def cell_writing(canvas: Canvas, stamp: Stamp) -> None:
    text, (row, col) = stamp.text or "", stamp.center
    if stamp.layer == "given":
        centred(canvas, "cell-givens", stamp.center, text, DIGIT_SIZE)
    elif stamp.layer == "centre-marks":
        centred(canvas, "cell-givens", stamp.center, text.replace(" ", ""), 19)
    else:
        spaced = stamp.more.get(SPACED_MARKS)
        for entry, (down, right) in zip(map(str, spaced) if isinstance(spaced, list) else text.split(), _CORNERS):
            if entry.strip():
                centred(canvas, "cell-givens", (row + 0.28 * down, col + 0.28 * right), entry, 17)


def mark_text(canvas: Canvas, layer: str, stamp: Stamp) -> None:
    size = 16 if stamp.font_size is None else stamp.font_size + 4
    if not (stamp.text and stamp.text.strip()) or size <= 0:
        return
    more, lines, height = stamp.more, stamp.text.split("\n"), stamp.height or 0
    row, col = stamp.center[0] + 0.06 * height, stamp.center[1]
    halo = None if more.get("textColor") else more.get("textStroke", more.get("stroke", _HALO))
    colour = more.get("textColor") or stamp.color or more.get("fill") or BLACK
    attributes = _ink(colour, halo, measure(more, "stroke-width"))
    attributes |= allowed({"text-anchor": more.get("textAnchor")} | more, "text-anchor", "opacity", "font-weight")
    attributes |= allowed(more, "font-style", "text-decoration")
    if family := allowed(more, "font-family"):
        attributes["font-family"] = f"{family['font-family']}, {FONTS}"
    if stamp.angle:
        attributes["transform"] = f"rotate({number(stamp.angle)} {number(col * CELL)} {number(row * CELL)})"
    below = _BELOW_ANCHOR.get(str(more.get("dominant-baseline")), _BELOW_MIDDLE)
    for index, line in enumerate(lines):
        middle = row if len(lines) == 1 else row - height / 2 + (1.5 + 0.9 * (index - len(lines) / 2)) * size / CELL
        baseline, half = middle + below * size / CELL, width_of(line, size) / CELL / 2
        if line.strip():
            canvas.write(layer, (baseline, col), line, size, attributes)
            shift = {"start": half, "end": -half}.get(str(attributes.get("text-anchor")), 0)
            down, right = (
                (half, 0.5 * size / CELL) if 45 < (stamp.angle or 0) % 180 < 135 else (0.5 * size / CELL, half)
            )
            canvas.include([(baseline - 0.35 * size / CELL, col + shift)], down, right)


def cage_label(canvas: Canvas, cage: Cage) -> None:
    if not (text := " ".join((cage.label or placed_label(cage.more)).split())):
        return
    first, cells = min(cage.cells), set(cage.cells)
    run = next(count for count in range(1, len(cells) + 1) if first.moved(0, count) not in cells)
    room, width = (run - 0.07) * CELL, width_of(text, _LABEL_SIZE)
    row, col = first.row - 1, first.col - 0.965
    box: Attributes = {"x": col * CELL, "y": row * CELL + 3, "width": min(width, room), "height": _LABEL_SIZE - 1}
    canvas.add("cages", "rect", box | paint("fill", "#FFFFFFE6"))
    attributes = paint("fill", cage.label_color or cage.more.get("textColor") or BLACK) | {"text-anchor": "start"}
    if width > room:
        attributes |= {"textLength": room, "lengthAdjust": "spacingAndGlyphs"}
    canvas.write("cages", (row + 0.215, col), text, _LABEL_SIZE, attributes)
