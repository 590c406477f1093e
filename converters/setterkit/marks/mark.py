"""A clue as it is seen, before any sentence gives it a meaning."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from setterkit.drawing import Point, colour_names
from setterkit.drawing.limits import check_pile
from setterkit.grid import Cell, Cells


@dataclass(frozen=True, eq=False)
class Mark:
    kind: str
    cells: Cells
    shapes: tuple[int, ...]
    """Places in the list of shapes."""
    colour: str | None = None
    label: str = ""
    paths: tuple[Cells, ...] = ()
    points: tuple[Point, ...] = ()
    """A single stroke, exactly as drawn."""
    bulb: Cells = ()
    direction: tuple[int, int] = (0, 0)
    size: float = 0
    """A line's thickness, or a circle's width."""
    is_unique: bool = False
    """Whether the link itself forbids repeats in this cage."""
    doubt: str = ""
    """Why the shapes do not make one clear clue."""

    @property
    def colours(self) -> tuple[str, ...]:
        return colour_names(self.colour)

    @property
    def number(self) -> int | None:
        return int(self.label) if re.fullmatch(r"-?[0-9]{1,5}", self.label) else None


def shapes_of(features: Iterable[Mark]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(index for feature in features for index in feature.shapes))


def unpiled(features: Iterable[Mark]) -> list[Mark]:
    """Return the features, or refuse as soon as too many of them have one cell."""
    found: list[Mark] = []
    counts: Counter[Cell] = Counter()
    for feature in features:
        found.append(feature)
        for cell in feature.cells:
            counts[cell] += 1
            check_pile(cell, counts[cell])
    return found
