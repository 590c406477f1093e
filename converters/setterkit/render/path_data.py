"""Where a link's own SVG path lies."""

from cmath import isfinite

from setterkit.drawing import Point
from setterkit.render.canvas import CELL

_STOPS = [step / 16 for step in range(17)]
"""Each segment is sampled, since the library's bounding box fails on a valid arc with no radius."""


def points_along(data: str) -> list[Point]:
    """Return points of the path, from its start on. A damaged path has none."""
    from svg.path import parse_path

    try:
        pixels = dict.fromkeys(segment.point(stop) for segment in parse_path(data) for stop in _STOPS)
    except (ValueError, ArithmeticError, IndexError, AssertionError):  # the library has no one error for bad data
        return []
    return [(pixel.imag / CELL, pixel.real / CELL) for pixel in pixels if isfinite(pixel)]
