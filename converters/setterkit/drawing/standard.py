"""The conventional look of clues, in the sizes that SudokuPad gives to f-puzzles constraints."""

from collections.abc import Sequence
from math import hypot

from msgspec import structs

from setterkit.drawing.colours import BLACK, GREY, WHITE
from setterkit.drawing.shapes import Line, Point, Stamp, centre
from setterkit.grid import Cell
from setterkit.grid.edges import corners


def path(cells: Sequence[Cell], color: str, thickness: float) -> Line:
    return Line(points=tuple(map(centre, cells)), color=color, thickness=thickness)


def disc(cells: Sequence[Cell], size: float, fill: str, border: str | None = None, text: str | None = None) -> Stamp:
    """Return a circle over the lines: in a cell, on an edge or on a corner."""
    return Stamp(
        center=centre(*cells),
        width=size,
        height=size,
        rounded=True,
        fill=fill,
        border=border,
        text=text,
        font_size=12 if text else None,
        color=WHITE if text and fill == BLACK else None,
    )


def patch(cell: Cell, size: float, fill: str = GREY, *, rounded: bool = False, border: str | None = None) -> Stamp:
    """Return a square or circle under the digits and lines of a cell."""
    return Stamp(center=centre(cell), width=size, height=size, rounded=rounded, fill=fill, border=border, layer="under")


def block(cell: Cell) -> Stamp:
    """Return a black cell, which is how a hole is shown."""
    return patch(cell, 1, "#303030FF")


def label(at: Point, text: object, font_size: float = 28, fill: str | None = None) -> Stamp:
    return Stamp(center=at, width=0.25, height=0.25, text=str(text), font_size=font_size, fill=fill)


def number(cell: Cell, text: object, *, on_black: bool = False, font_size: float = 36) -> Stamp:
    """Return a clue that fills its cell."""
    size = font_size if len(str(text)) < 3 else min(font_size, 26)
    return structs.replace(label(centre(cell), text, size), color=WHITE if on_black else None)


def corner_number(cell: Cell, text: object) -> Stamp:
    """Return a clue that leaves room in its cell for a digit."""
    return label((round(cell.row - 0.8, 2), round(cell.col - max(0.5, 0.86 - 0.05 * len(str(text))), 2)), text, 14)


def wall(one: Cell, other: Cell) -> Line:
    """Return a thick line along the edge between two cells."""
    return Line(points=tuple((end.row - 1, end.col - 1) for end in corners(one, other)), color=BLACK, thickness=5)


def towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / hypot(end[0] - start[0], end[1] - start[1])
    return round(start[0] + (end[0] - start[0]) * share, 3), round(start[1] + (end[1] - start[1]) * share, 3)


def chevron(at: Point, down: int, right: int, size: float) -> Line:
    """Return a small angle that points down or right (or, for -1, up or left)."""
    tip = at[0] + down * size / 2, at[1] + right * size / 2
    wings = [(tip[0] - size * (down + side * right), tip[1] - size * (right + side * down)) for side in (-1, 1)]
    points = tuple((round(row, 3), round(col, 3)) for row, col in (wings[0], tip, wings[1]))
    return Line(points=points, color=BLACK, thickness=2, more={"target": "overlay"})
