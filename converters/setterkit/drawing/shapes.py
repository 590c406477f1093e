"""The kinds of shape. Points are (row, column) in cells from the top left corner; thickness is pixels at 64 a cell."""

from collections.abc import Iterable
from typing import Any, Literal, Self

from msgspec import Struct, structs

from setterkit.grid import Cell, Cells

Point = tuple[float, float]


class Shape(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="shape"):
    """What all shapes have: a place in the paint order, and attributes that only the source format knows."""

    order: int | None = None
    more: dict[str, Any] = {}

    def key(self) -> str:
        """Return what is equal for two copies of a shape, wherever they are in the paint order."""
        return repr(structs.replace(self, order=None))


class Stroke(Shape, frozen=True):
    points: tuple[Point, ...] = ()
    color: str | None = None
    thickness: float | None = None

    def moved(self, down: int, right: int) -> Self:
        return structs.replace(self, points=tuple(_moved(point, down, right) for point in self.points))


class Line(Stroke, frozen=True, tag="line"):
    """A line through points."""

    fill: str | None = None


class Arrow(Stroke, frozen=True, tag="arrow"):
    """A line with a head at its last point."""

    head: float | None = None


class Stamp(Shape, frozen=True, tag="mark"):
    """A circle, pill or rectangle, a text, or both. The last three layers are writing in a cell."""

    center: Point
    width: float | None = None
    height: float | None = None
    rounded: bool = False
    fill: str | None = None
    border: str | None = None
    thickness: float | None = None
    angle: float | None = None
    text: str | None = None
    font_size: float | None = None
    color: str | None = None
    layer: Literal["under", "over", "given", "centre-marks", "corner-marks"] = "over"

    def moved(self, down: int, right: int) -> Self:
        return structs.replace(self, center=_moved(self.center, down, right))


class Cage(Shape, frozen=True, tag="cage"):
    """An outline round cells: dashed, or as `box` the thick border of a region."""

    cells: Cells
    label: str | None = None
    color: str | None = None
    label_color: str | None = None
    unique: bool | None = None
    hidden: bool = False
    box: bool = False

    def moved(self, down: int, right: int) -> Self:
        return structs.replace(self, cells=tuple(cell.moved(down, right) for cell in self.cells))


AnyShape = Line | Arrow | Stamp | Cage


def _moved(point: Point, down: int, right: int) -> Point:
    # Rounded, so that moving a shape there and back gives the numbers that it had.
    return (round(point[0] + down, 10), round(point[1] + right, 10)) if down or right else point


def centre(*cells: Cell) -> Point:
    """Return the middle of a cell, of the edge between two, or of the corner that four share."""
    return sum(cell.row for cell in cells) / len(cells) - 0.5, sum(cell.col for cell in cells) / len(cells) - 0.5


def in_paint_order(shapes: Iterable[AnyShape]) -> list[AnyShape]:
    """Sort shapes from the bottom up, those with no `order` last. A shape that two rules share comes once."""
    distinct = {repr(shape): shape for shape in shapes}
    return sorted(distinct.values(), key=lambda shape: (shape.order is None, shape.order or 0))
