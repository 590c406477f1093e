"""The drawn marks that a formula can speak of."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from setterkit.grid import Cell, Cells

SELECTORS = (
    "lines",
    "thermos",
    "arrows",
    "cages",
    "dots",
    "circles",
    "corner_circles",
    "squares",
    "diamonds",
    "coloured_cells",
    "cell_arrows",
    "outside_clues",
    "labels",
)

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


@dataclass(frozen=True, slots=True)
class DrawnMark:
    selector: str
    cells: Cells
    colours: tuple[str, ...] = ()
    """The names that fit its colour, the best first."""
    text: str = ""
    number: int | None = None
    direction: str | None = None
    bulb: Cells = ()
    steps: tuple[tuple[Cell, Cell], ...] = ()
    """For a line, each two cells that it joins."""
    is_closed: bool = False
    is_branched: bool = False
    doubt: str = ""
    """Why its shapes do not make one clear mark."""
    shapes: tuple[int, ...] = ()
    """Places in the puzzle's picture."""


def select(marks: Sequence[DrawnMark], selector: str, colour: str | None) -> list[DrawnMark]:
    """Return the marks of one kind and colour. A looser name of the colour counts only if it fits one group alone."""
    of_kind = [mark for mark in marks if mark.selector == selector]
    if colour is None:
        return of_kind
    colour = colour.lower().replace("gray", "grey")
    near = [mark for mark in of_kind if colour in mark.colours]
    exact = [mark for mark in near if mark.colours[0] == colour]
    return exact or (near if len({mark.colours[0] for mark in near}) == 1 else [])


def inventory(marks: Sequence[DrawnMark]) -> list[str]:
    """Return each selector that matches something, with its count: 'lines("grey"): 7'."""
    calls = (f'{mark.selector}("{mark.colours[0]}")' if mark.colours else f"{mark.selector}()" for mark in marks)
    return [f"{call}: {count}" for call, count in sorted(Counter(calls).items())]
