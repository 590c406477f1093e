"""Signs on the corner where four cells meet, other than circles."""

from collections.abc import Iterator, Sequence

from setterkit.drawing import AnyShape, Stamp, has_body, text_of
from setterkit.drawing.geometry import cells_round
from setterkit.drawing.visibility import drawn_stamps
from setterkit.grid import Grid
from setterkit.grouping import grouped
from setterkit.marks.mark import Mark

_REACH = 0.2
"""A chequered sign is drawn as small squares, each a little off the corner."""
_LARGEST_SQUARE = 0.6


def find(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    signs = (
        ((kind, cells), (index, stamp))
        for index, stamp in drawn_stamps(shapes)
        if (kind := _kind(stamp)) and len(cells := cells_round(stamp.center, _REACH)) == 4
    )
    for (kind, cells), own in grouped(signs).items():
        if grid.cell_set.issuperset(cells):
            first = own[0][1]
            colour = (first.color or "#000") if kind == "corner-x" else first.fill
            yield Mark(kind, cells, tuple(index for index, _ in own), colour)


def _kind(stamp: Stamp) -> str:
    if text := text_of(stamp):
        return "corner-x" if text.lower() == "x" else ""
    is_small = max(stamp.width or 0, stamp.height or 0) <= _LARGEST_SQUARE
    return "corner-square" if is_small and has_body(stamp) and not stamp.rounded else ""
