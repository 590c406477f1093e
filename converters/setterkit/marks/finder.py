"""Recognise clues in a drawing from geometry alone. What they mean is for the text to say."""

from collections.abc import Sequence

from setterkit.drawing import AnyShape
from setterkit.drawing.limits import check_drawing
from setterkit.grid import Grid
from setterkit.marks import areas, lines, outside, pointed, spots
from setterkit.marks.mark import Mark, unpiled


def find_features(shapes: Sequence[AnyShape], grid: Grid) -> list[Mark]:
    """Return every clue that the shapes could be. A shape may be part of several: a circle, and a bulb."""
    check_drawing(shapes)
    found = [*spots.find(shapes, grid), *outside.find(shapes, grid)]
    found += areas.find(shapes, grid, found)
    pieces = unpiled(lines.pieces(shapes, grid))
    return [*found, *pieces, *lines.find(pieces, found, shapes, grid), *pointed.find(pieces, found, shapes, grid)]
