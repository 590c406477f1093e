"""From coloured cells and symbols to shapes."""

import re
from math import hypot
from typing import Any, Literal

from msgspec import structs

from setterkit.drawing import BLACK, GREY, WHITE, AnyShape, Arrow, Line, Point, Stamp, cell_at, off_centre, standard
from setterkit.formats.penpa import styles
from setterkit.formats.penpa.lattice import COMPASS, Lattice
from setterkit.formats.penpa.picture import Picture, chosen
from setterkit.formats.penpa.styles import NATIVE, opaque

_HOLLOW = (1, 4, 6, 7, 8, 10, 13)
_OUTLINES = {"triup": "△▲", "tridown": "▽▼", "triright": "▷▶", "trileft": "◁◀", "hexpoint": "⬡⬢", "hexflat": "⎔⬣"}
_GLYPHS = {
    "star": " ☆★★✧✦✦",
    "math": "≧∞+−×*÷=≠≦",
    "ox": " ○△□×╲╱╳·",
    "line": " ─│╲╱+×",
    "sun": " ☀☾💡💣",
}
"""By the first word of a symbol's name, and then by its variant."""
_BARS = {1: (0.14, 0.7), 2: (0.7, 0.14), 3: (0.28, 0.7), 4: (0.7, 0.28)}
_SINGLE_ARROW = re.compile(r"arrow_(?:[NB]_[BGW]|S|Short)")
_PLACEHOLDER = "�"


def read_surface(picture: Picture, key: str, style: Any, colour: str | None) -> None:
    at = picture.point(key)
    if off_centre(at):
        return  # Penpa+ paints cells only
    if isinstance(style, list):
        if len(style) > 1:
            picture.doubt("a cell of several colours", at)
        style = style[0]
    picture.shapes.append(standard.patch(cell_at(at), 1, opaque(colour or chosen(styles.SURFACES, style)) or BLACK))


def read_symbol(picture: Picture, key: str, value: Any, colour: str | None) -> None:
    match value:
        case [variant, str(name), int(depth), *_] if isinstance(variant, int | list):
            at, lattice = picture.point(key), picture.document.lattice
        case _:
            raise ValueError(value)
    if isinstance(variant, list) and not any(variant):
        return
    layer: Literal["under", "over"] = "under" if depth == 1 or name == "kakuro" else "over"
    shapes = _figure(at, name, variant, colour, lattice) or _pointers(at, name, variant, colour or BLACK, lattice)
    if not shapes:
        glyph = _glyph(name, variant)
        if not glyph:
            picture.doubt(f'the Penpa+ symbol "{name[:30]}"', at)
        native = {NATIVE: [variant, name]} if glyph or not lattice.is_turned else {}
        size = 16 if name.endswith("_SS") else 24 if name.endswith("_S") else 40
        shapes = [structs.replace(standard.label(at, glyph or _PLACEHOLDER, size), color=colour, more=native)]
    picture.shapes += [structs.replace(one, layer=layer) if isinstance(one, Stamp) else one for one in shapes]


def _figure(at: Point, name: str, variant: object, colour: str | None, lattice: Lattice) -> list[AnyShape]:
    """Return a circle, square, diamond, pill or bar."""
    family, _, size_name = name.partition("_")
    if not isinstance(variant, int):
        return []
    if (size := styles.SIZES.get(family, {}).get(size_name)) and variant in styles.PAINTS:
        mark = body(at, size, styles.PAINTS[variant].coloured(colour), rounded=family == "circle")
        dashes = {styles.DASHES: "7 7"} if variant == styles.DASHED_PAINT else {}
        return [structs.replace(mark, angle=45 if family == "diamond" else None, more=dashes)]
    if name == "sudokumore" and variant in styles.PILLS:
        return [pill(at, *styles.PILLS[variant], colour or styles.ARROW_GREY)]
    if name == "sudokuetc" and 4 <= variant <= 7:
        return [structs.replace(pill(at, *styles.PILLS[variant - 3], colour or BLACK), fill=None)]
    if family == "bars" and variant in _BARS:
        fill = WHITE if size_name == "W" else colour or (BLACK if size_name == "B" else styles.LIGHT_GREY)
        width, height = _BARS[variant]
        bar = Stamp(center=at, width=width, height=height, fill=opaque(fill), border=BLACK)
        return [structs.replace(bar, more={NATIVE: [variant, name]})]
    if name == "kakuro" and 1 <= variant <= 6:
        fill = (colour or BLACK, GREY, WHITE)[(variant - 1) // 2]
        square = Stamp(center=at, width=1, height=1, fill=fill, border=BLACK, more={NATIVE: [variant, name]})
        down, right = lattice.seen((0.5, 0.5))
        ends = (at[0] - down, at[1] - right), (at[0] + down, at[1] + right)
        slash = Line(points=ends, color=WHITE if variant == 1 else BLACK, thickness=1.5)
        return [square, slash] if variant % 2 else [square]
    return []


def body(at: Point, size: float, paint: styles.Paint, *, rounded: bool = True) -> Stamp:
    return Stamp(center=at, width=size, height=size, rounded=rounded, fill=opaque(paint.fill), border=paint.border)


def pill(first: Point, rows: int, cols: int, colour: str) -> Stamp:
    return Stamp(
        center=(first[0] + (rows - 1) / 2, first[1] + (cols - 1) / 2),
        width=cols - 1 + styles.BULB,
        height=rows - 1 + styles.BULB,
        rounded=True,
        fill=WHITE,
        border=colour,
        thickness=4,
    )


def _pointers(at: Point, name: str, variant: object, colour: str, lattice: Lattice) -> list[AnyShape]:
    """Return arrows and inequality signs, which turn with the view."""

    def along(direction: Point, distance: float) -> Point:
        down, right = lattice.seen(direction)
        share = distance / hypot(down, right)
        return round(at[0] + down * share, 3), round(at[1] + right * share, 3)

    def arrow(direction: Point, start: float, end: float) -> Arrow:
        return Arrow(points=(along(direction, start), along(direction, end)), color=colour, thickness=2, head=0.15)

    def chevron(direction: Point, distance: float, size: float) -> Line:
        down, right = map(round, lattice.seen(direction))
        return structs.replace(standard.chevron(along(direction, distance), down, right, size), color=colour)

    if isinstance(variant, list):
        ways = [way for way, is_on in zip(COMPASS, variant) if is_on == 1]
        straight = [way for way, is_on in zip(COMPASS[::2], variant) if is_on == 1]
        if name == "arrow_eight":
            return [arrow(way, 0.26, 0.54) if all(way) else arrow(way, 0.2, 0.45) for way in ways]
        if name == "arrow_cross" and not any(variant[4:]):
            return [arrow(way, 0, 0.45) for way in straight]
        if name == "arrow_fourtip":
            return [chevron(way, 0.39, 0.08) for way in straight]
    elif isinstance(variant, int) and 1 <= variant <= 8:
        if name == "inequality":
            return [chevron(COMPASS[(variant - 1) % 4 * 2], 0, 0.14)]
        if _SINGLE_ARROW.fullmatch(name):
            shown = {"G": styles.GREY, "W": styles.LIGHT_GREY}.get(name[-1], colour)
            width = 2 if name.startswith(("arrow_N", "arrow_S")) and name != "arrow_Short" else 8
            return [structs.replace(arrow(COMPASS[variant - 1], -0.3, 0.3), color=shown, thickness=width, head=0.2)]
    return []


def _glyph(name: str, variant: object) -> str:
    family = name.partition("_")[0]
    if not isinstance(variant, int) or variant < 0:
        return ""
    if family in _OUTLINES:
        return _OUTLINES[family][variant not in _HOLLOW]
    if (name, variant) == ("sudokuetc", 1):
        return "▚"
    return _GLYPHS.get(family, "")[variant : variant + 1].strip()
