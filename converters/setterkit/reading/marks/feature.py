"""A clue as it is seen, before any sentence gives it a meaning."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import floor

from setterkit.drawing import AnyShape, Mark, Point, colour_names, is_invisible
from setterkit.grid import Cell, Cells


@dataclass(frozen=True, eq=False)
class Feature:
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


def cell_at(point: Point) -> Cell:
    return Cell(floor(point[0]) + 1, floor(point[1]) + 1)


def off_centre(point: Point) -> float:
    """Return how far a point is from the middle of its cell, along the worse axis."""
    return max(abs(point[0] % 1 - 0.5), abs(point[1] % 1 - 0.5))


def text_of(mark: Mark) -> str:
    return unicodedata.normalize("NFKC", mark.text or "").replace("−", "-").strip()


def is_blank(colour: str | None) -> bool:
    return is_invisible(colour) or colour_names(colour) == ("white",)


def has_body(mark: Mark) -> bool:
    """Say whether the mark shows a shape, apart from any text."""
    return bool(mark.width and mark.height) and not (is_blank(mark.fill) and is_blank(mark.border))


def drawn_marks(shapes: Sequence[AnyShape]) -> Iterator[tuple[int, Mark]]:
    for index, shape in enumerate(shapes):
        if isinstance(shape, Mark) and (has_body(shape) or text_of(shape)):
            yield index, shape


def shapes_of(features: Iterable[Feature]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(index for feature in features for index in feature.shapes))
