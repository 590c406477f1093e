"""Marks at one spot that only formulas select, since no wording is read with them."""

from collections.abc import Iterator, Sequence
from math import dist

from msgspec import structs

from setterkit.drawing import AnyShape, cell_at, has_body, text_of
from setterkit.drawing.geometry import cells_round, off_centre
from setterkit.drawing.shapes import Stamp, centre
from setterkit.drawing.visibility import drawn_stamps
from setterkit.grid import Cells, Grid
from setterkit.marks.mark import Mark
from setterkit.marks.spots import LARGEST_SPOT, SMALLEST_CIRCLE, filling_of, is_disc, outline_of

_FURTHEST_OFF_CENTRE = 0.35
"""Any further, and a circle belongs to an edge or a corner."""


def off_centre_circles(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    """Yield the circles that are moved aside in their cell, as two bulbs in one cell are."""
    for index, stamp in _discs(shapes):
        is_aside = not cells_round(stamp.center) and off_centre(stamp.center) <= _FURTHEST_OFF_CENTRE
        if is_aside and SMALLEST_CIRCLE < _width(stamp) < 1 and (cell := cell_at(stamp.center)) in grid:
            yield _circle("any-circle", (cell,), index, stamp)


def large_circles(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    """Yield the circles that are wider than a cell, each with the cells whose middles it covers."""
    for index, stamp in _discs(shapes):
        if _width(stamp) > LARGEST_SPOT:
            cells = tuple(cell for cell in grid.cells if dist(centre(cell), stamp.center) <= _width(stamp) / 2 + 0.1)
            if cells:
                yield _circle("large-circle", cells, index, stamp)


def cell_dots(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    """Yield the dots in the middle of a cell, which are too small to be circles."""
    for index, stamp in _discs(shapes):
        if _width(stamp) <= SMALLEST_CIRCLE and len(cells := cells_round(stamp.center)) == 1 and cells[0] in grid:
            yield _circle("cell-dot", cells, index, stamp)


def inequalities(signs: Sequence[Mark], grid: Grid) -> Iterator[Mark]:
    """Yield each sign with the cell that it points to first. One inside a cell speaks of the edge that it is near."""
    for sign in signs:
        cell, (down, right) = sign.cells[0], sign.direction
        if sign.kind == "inequality":
            cells = sign.cells
        elif sign.kind == "maximum":
            cells = cell.moved(down, right), cell
        else:
            cells = cell, cell.moved(-down, -right)
        if grid.cell_set.issuperset(cells):
            step = cells[0].row - cells[1].row, cells[0].col - cells[1].col
            yield structs.replace(sign, kind="any-inequality", cells=cells, direction=step)


def _width(stamp: Stamp) -> float:
    return max(stamp.width or 0, stamp.height or 0)


def _discs(shapes: Sequence[AnyShape]) -> Iterator[tuple[int, Stamp]]:
    for index, stamp in drawn_stamps(shapes):
        if is_disc(stamp) and has_body(stamp) and not stamp.layer.endswith("marks"):
            yield index, stamp


def _circle(kind: str, cells: Cells, index: int, stamp: Stamp) -> Mark:
    return Mark(kind, cells, (index,), filling_of(stamp), text_of(stamp), size=_width(stamp), outline=outline_of(stamp))
