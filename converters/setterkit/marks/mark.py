"""A possible clue as it is seen, before anything gives it a meaning."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from msgspec import Struct

from setterkit.drawing import AnyShape, Point, colour_names
from setterkit.drawing.describing import colour_of
from setterkit.drawing.geometry import cells_of_shape
from setterkit.drawing.limits import check_pile
from setterkit.grid import Cell, Cells
from setterkit.grid.edges import Edge
from setterkit.grid.paths import is_closed
from setterkit.grouping import grouped

COLOURLESS = "colourless"
DIRECTIONS = {
    "up": (-1, 0),
    "down": (1, 0),
    "left": (0, -1),
    "right": (0, 1),
    "up-left": (-1, -1),
    "up-right": (-1, 1),
    "down-left": (1, -1),
    "down-right": (1, 1),
}
_DIRECTION_NAMES = {step: name for name, step in DIRECTIONS.items()}


class Mark(Struct, frozen=True, eq=False):
    kind: str
    """One of those in the finder's table, or "other"."""
    cells: Cells
    shapes: tuple[int, ...]
    """Places in the list of shapes."""
    colour: str | None = None
    label: str = ""
    paths: tuple[Cells, ...] = ()
    points: tuple[Point, ...] = ()
    """A single stroke exactly as drawn, or the middle of a text."""
    bulb: Cells = ()
    direction: tuple[int, int] = (0, 0)
    size: float = 0
    """A line's thickness, or a circle's width."""
    outline: str | None = None
    """The colour of a circle's or a square's rim, if it shows."""
    drawings: "tuple[Mark, ...]" = ()
    """For a mark that is drawn twice over, each drawing by itself."""
    is_unique: bool = False
    """Whether the link itself forbids repeats in this cage."""
    is_pencilled: bool = False
    """Whether it is written as a solver's pencil marks are."""
    is_off_grid: bool = False
    """Whether it lies on a hole or in the margin, though its kind belongs on the grid."""
    doubt: str = ""
    """Why the shapes do not make one clear clue."""

    @property
    def place(self) -> int:
        """The place of its main shape."""
        return self.shapes[0]

    @property
    def colours(self) -> tuple[str, ...]:
        """The names that fit its colour, the best first."""
        return () if self.colour == COLOURLESS else colour_names(self.colour)

    @property
    def number(self) -> int | None:
        # A remainder is often written as its class, "[2]".
        figures = re.fullmatch(r"(-?[0-9]{1,9})|\[([0-9]{1,9})\]", self.label)
        return int(figures[1] or figures[2]) if figures else None

    @property
    def direction_name(self) -> str | None:
        return _DIRECTION_NAMES.get(self.direction)

    @property
    def steps(self) -> tuple[tuple[Cell, Cell], ...]:
        """For a line, each two cells that it joins."""
        return tuple(step for path in self.paths for step in pairwise(path))

    @property
    def is_closed(self) -> bool:
        return len(self.paths) == 1 and is_closed(self.paths[0])

    @property
    def is_branched(self) -> bool:
        return len(self.paths) > 1


def other_mark(place: int, shape: AnyShape) -> Mark:
    """Return a shape that is of no kind asked for, as a mark by itself."""
    return Mark("other", cells_of_shape(shape), (place,), colour_of(shape))


def shapes_of(marks: Iterable[Mark]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(index for mark in marks for index in mark.shapes))


def by_cell(marks: Iterable[Mark]) -> dict[Cell, list[Mark]]:
    """Return the marks that lie in each cell."""
    return grouped((cell, mark) for mark in marks for cell in mark.cells)


def by_edge(marks: Iterable[Mark]) -> dict[Edge, list[Mark]]:
    """Return the marks that lie between each two cells."""
    return grouped(((mark.cells[0], mark.cells[1]), mark) for mark in marks)


def unpiled(marks: Iterable[Mark]) -> list[Mark]:
    """Return the marks, or refuse as soon as too many of them have one cell."""
    found: list[Mark] = []
    counts: Counter[Cell] = Counter()
    for mark in marks:
        found.append(mark)
        for cell in mark.cells:
            counts[cell] += 1
            check_pile(cell, counts[cell])
    return found
