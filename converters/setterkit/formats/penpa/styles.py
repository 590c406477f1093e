"""What Penpa+'s style numbers look like. Widths are in our unit, 64 to a cell."""

from typing import NamedTuple

from setterkit.drawing import BLACK, WHITE
from setterkit.drawing.colours import rgba

LIGHT_GREY, ARROW_GREY, GREY, RED, GREEN = "#CCCCCC", "#B3B3B3", "#999999", "#FF0000", "#208020"
NATIVE = "penpa"
"""The key in a shape's `more` for the symbol or style that it was, where its fields cannot tell."""
DASHES = "stroke-dasharray"

SURFACES = {
    1: "#444444",
    2: "#B3FFB3",
    3: "#CCCCCC",
    4: "#000000",
    5: "#C0E0FF",
    6: "#FFA3A3",
    7: "#FFFFA3",
    8: "#999999",
    9: "#FFB3FF",
    10: "#FFCC80",
    11: "#CC99FF",
    12: "#EECAB1",
}
SHADES = (1, 3, 4, 8)
"""The surfaces that the answer check takes for shading."""


class PenStyle(NamedTuple):
    colour: str
    thickness: float
    dashes: str = ""


PENS = {
    2: PenStyle(BLACK, 5),
    3: PenStyle(GREEN, 5),
    5: PenStyle(GREY, 5),
    8: PenStyle(RED, 5),
    9: PenStyle("#187BCD", 5),
    21: PenStyle(BLACK, 8),
    4: PenStyle(BLACK, 3),
    80: PenStyle(BLACK, 1.5),
    1: PenStyle(BLACK, 1),
    6: PenStyle(GREY, 20),
    12: PenStyle("#444444", 1.5, "4 9"),
    13: PenStyle(BLACK, 5, "3 13"),
    14: PenStyle("#777777", 3, "7 9"),
    11: PenStyle(BLACK, 1.5, "4 9"),
    17: PenStyle(BLACK, 5, "8 8"),
    20: PenStyle(WHITE, 1.5),
    30: PenStyle(GREEN, 19),
    40: PenStyle(GREY, 3),
}
DOUBLE, SHORT, CROSS, GAP = 30, 40, 98, "gap"
THIN_PENS = (1, 80)
CAGE_PENS = {10: BLACK, 15: "#777777", 16: BLACK, 7: "#777777"}
DASHED_CAGE, SOLID_CAGES = 10, (16, 7)
THERMO_WIDTH, BAND_WIDTH, BULB = 25, 51, 0.8


class Paint(NamedTuple):
    fill: str | None
    border: str | None
    takes_colour: tuple[str, ...] = ("fill",)
    """The parts that a custom colour replaces."""

    def coloured(self, colour: str | None) -> "Paint":
        parts = self.takes_colour if colour else ()
        return Paint(colour if "fill" in parts else self.fill, colour if "border" in parts else self.border)


PAINTS = {
    1: Paint(WHITE, BLACK),
    2: Paint(BLACK, BLACK, ("fill", "border")),
    3: Paint(LIGHT_GREY, None),
    5: Paint(LIGHT_GREY, BLACK),
    10: Paint(WHITE, BLACK, ("border",)),
    13: Paint(None, BLACK, ("border",)),
    4: Paint(None, BLACK, ("border",)),
    6: Paint(WHITE, GREY),
    7: Paint(WHITE, None),
    8: Paint(WHITE, BLACK),
    9: Paint(LIGHT_GREY, BLACK),
    11: Paint(RED, RED, ()),
    12: Paint(GREEN, GREEN, ()),
}
DASHED_PAINT = 4
SIZES = {
    "circle": {"L": 0.86, "M": 0.7, "S": 0.44, "SS": 0.26},
    "square": {"LL": 1, "L": 0.8, "M": 0.7, "S": 0.44, "SS": 0.26},
    "diamond": {"L": 0.61, "M": 0.49, "S": 0.31, "SS": 0.18},
}
PILLS = {1: (1, 2), 2: (2, 1), 3: (1, 3), 4: (3, 1), 5: (1, 1)}
"""The rows and columns that each `sudokumore` symbol covers."""

INKS = {1: BLACK, 2: "#4C9900", 3: GREY, 4: WHITE, 8: "#187BCD", 9: "#0000FF", 10: RED}
DISCS = {5: (BLACK, PAINTS[7]), 6: (BLACK, PAINTS[1]), 7: (WHITE, PAINTS[2]), 11: (WHITE, PAINTS[11])}
"""Number styles that stand on a disc: the ink, and the disc's paint."""
FONTS = {"1": (40, 0.84), "10": (32, 0.72), "6": (22, 0.5), "5": (14, 0.34), "2": (40, 0.84), "4": (24, 0.88)}
"""By kind of number: the font size, and the width of its disc."""
SLOT_FONT, SLOT_DISC, QUAD_FONT, QUAD_DISC = 18, 0.36, 14, 0.62
CLUE_ARROWS = "↑←→↓↖↗↙↘"
TEXT_ANGLES = {"R": 0, "DR": 45, "D": 90, "DL": 135, "L": 180, "UL": 225, "U": 270, "UR": 315}


def long_text_offset(line: str) -> float:
    """A long text starts at its place, where ours are centred. Return about how far to the right its middle is."""
    return 0.11 * min(len(line), 400) - 0.2


def hex_colour(colour: object) -> str | None:
    parts = rgba(colour) if isinstance(colour, str) and colour else None
    if parts is None:
        return None
    return "#" + bytes(round(255 * part) for part in parts[: 3 if parts[3] == 1 else 4]).hex().upper()


def as_seen(fill: str | None) -> str | None:
    """Return a shape's fill as SudokuPad shows it: half transparent, unless it states its opacity."""
    colour = hex_colour(fill)
    is_faint = (
        colour and fill and fill.startswith("#") and len(fill) in (4, 7) and colour not in (BLACK, WHITE, "#CFCFCF")
    )
    return f"{colour}80" if is_faint else colour


def opaque(colour: str | None) -> str | None:
    """Spell out a fill's opacity: without it, SudokuPad draws most colours half transparent."""
    return f"{colour}FF" if colour and len(colour) == 7 and colour not in (BLACK, WHITE) else colour
