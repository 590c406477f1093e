"""Round loops: circles about a corner that are large enough to run through its four cells."""

from collections.abc import Iterator, Sequence

from setterkit.drawing import AnyShape
from setterkit.drawing.geometry import cells_round
from setterkit.drawing.visibility import drawn_stamps, has_body, text_of
from setterkit.grid import Grid
from setterkit.marks.mark import Mark
from setterkit.marks.spots import is_disc, outline_of

_SMALLEST, _LARGEST = 1.1, 1.7
"""Widths, in cells. A circle of width 1.41 passes through the very middles."""


def find(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    for index, stamp in drawn_stamps(shapes):
        is_ring = has_body(stamp) and is_disc(stamp) and outline_of(stamp) and not text_of(stamp)
        if is_ring and _SMALLEST <= (stamp.width or 0) <= _LARGEST:
            cells = cells_round(stamp.center)
            if len(cells) == 4 and grid.cell_set.issuperset(cells):
                first, second, fourth, third = sorted(cells)
                path = (first, second, third, fourth, first)
                yield Mark("ring", path[:-1], (index,), stamp.border, paths=(path,), size=stamp.thickness or 1)
