"""A picture in the making: elements sorted into SudokuPad's layers, and the room that they take."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from math import cos, pi, sin

from setterkit.drawing import Point
from setterkit.grid import Cell
from setterkit.grid.edges import Edge, corners
from setterkit.render.markup import Attributes, as_text, element, number

CELL = 64
"""Pixels a cell."""

_LOWER = ("background", "underlay", "cell-colors", "arrows", "cages", "cell-grids", "overlay", "cell-givens")
LAYERS = (*_LOWER, "fog", "cell-pen", "cell-pencilmarks", "cell-candidates", "cell-values")
"""From the bottom up."""

_PADDING = 0.125
_LEAST_REACH = 12
_CLOCKWISE = ((0, 1), (1, 0), (0, -1), (-1, 0))


class Canvas:
    def __init__(self, first: Point, last: Point) -> None:
        """Start with the board, from its top left corner to its bottom right one."""
        self._layers: dict[str, list[str]] = {name: [] for name in LAYERS}
        self._first, self._last = first, last
        self._points = [first, last]

    def add(self, layer: str, name: str, attributes: Attributes, markup: str = "") -> None:
        self._layers[layer].append(element(name, attributes, markup))

    def write(self, layer: str, at: Point, text: str, size: float, attributes: Attributes) -> None:
        """Add one line of text with `at` on its baseline."""
        self.add(layer, "text", {"x": at[1] * CELL, "y": at[0] * CELL, "font-size": size} | attributes, as_text(text))

    def include(self, points: Iterable[Point], down: float = 0, right: float = 0) -> None:
        """Make room for these points, and for so much on each side of them."""
        self._points += [(row + sign * down, col + sign * right) for row, col in points for sign in (-1, 1)]

    def view(self) -> tuple[int, int, int, int]:
        """Return left, top, width and height in pixels. A stray shape far away is cut off."""
        reach = max(_LEAST_REACH, *(last - first for first, last in zip(self._first, self._last)))
        (top, bottom), (left, right) = (
            (
                round(CELL * (max(min(along), first - reach) - _PADDING)),
                round(CELL * (min(max(along), last + reach) + _PADDING)),
            )
            for along, first, last in zip(zip(*self._points), self._first, self._last)
        )
        return left, top, right - left, bottom - top

    def elements(self) -> Iterator[str]:
        for layer in self._layers.values():
            yield from layer


def path(points: Iterable[Point], *, closed: bool = False) -> str:
    return "M" + "L".join(f"{number(col * CELL)} {number(row * CELL)}" for row, col in points) + ("Z" if closed else "")


def star(at: Point, radius: float) -> str:
    spokes = ((radius * (0.4 if step % 2 else 1), step * pi / 5) for step in range(10))
    middle = at[0] + radius / 12  # a star reaches further up than down
    return path(((middle - size * cos(turn), at[1] + size * sin(turn)) for size, turn in spokes), closed=True)


def walls(edges: Iterable[Edge]) -> str:
    """Return the path along these edges between cells."""
    return "".join(path((row - 1, col - 1) for row, col in corners(*wall)) for wall in sorted(edges))


def outline(cells: Collection[Cell], inset: float = 0) -> str:
    """Return the path round some cells, `inset` cells inside their border."""
    return "".join(path(_turns(ring, inset), closed=True) for ring in _rings(set(cells)))


def _rings(cells: set[Cell]) -> Iterator[list[tuple[Cell, int]]]:
    """Yield each border as its steps: a cell, and the heading in which the border passes it on the left."""
    steps = {(cell, way) for cell in cells for way in range(4) if cell.moved(*_CLOCKWISE[way - 1]) not in cells}
    for step in sorted(steps):
        ring = []
        while step in steps:
            steps.remove(step)
            ring.append(step)
            cell, way = step
            ahead = cell.moved(*_CLOCKWISE[way])
            if ahead not in cells:
                step = cell, (way + 1) % 4
            elif (beside := ahead.moved(*_CLOCKWISE[way - 1])) in cells:
                step = beside, (way - 1) % 4
            else:
                step = ahead, way
        if ring:
            yield ring


def _turns(ring: list[tuple[Cell, int]], inset: float) -> Iterator[Point]:
    for (cell, way), (_, next_way) in pairwise([ring[-1], *ring]):
        if way != next_way:
            ahead, inward, next_inward = (_CLOCKWISE[turn % 4] for turn in (way, way + 1, next_way + 1))
            row, col = (
                cell[axis] - 0.5 + (ahead[axis] - inward[axis]) / 2 + inset * (inward[axis] + next_inward[axis])
                for axis in (0, 1)
            )
            yield row, col
