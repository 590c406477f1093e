"""What the clues that are drawn as dots have in common."""

from collections.abc import Iterator
from typing import ClassVar

from setterkit.drawing import BLACK, WHITE, AnyShape, standard
from setterkit.grid import Cells, Grid, rectangle
from setterkit.rules.base import span
from setterkit.rules.pencil.base import PencilRule


class DotClue(PencilRule, frozen=True, kw_only=True):
    """A dot in the middle of the `cells`: in one, on the edge between two, or on the corner of four."""

    cells: Cells

    example = '"cells": ["r2c3", "r2c4"]'
    colours: ClassVar[tuple[str, ...]] = ("white",)
    """Those in which setters draw it, the standard one first."""

    def __post_init__(self) -> None:
        self._settle(cells=tuple(sorted(set(self.cells))))

    @property
    def name(self) -> str:
        return f"the dot at {span(self.cells)}"

    def reach(self, grid: Grid) -> Cells:
        return self.cells

    def problems(self, grid: Grid) -> Iterator[str]:
        cells = self.cells
        is_compact = len(cells) == 1 or (cells and cells[0].touches(cells[-1]))
        if not (is_compact and cells == rectangle(cells[0], cells[-1])):
            yield "needs one cell, two that share an edge, or four round a corner"

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.disc(self.cells, 0.4, BLACK if self.colours[0] == "black" else WHITE, BLACK)]
