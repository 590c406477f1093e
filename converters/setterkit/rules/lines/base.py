"""What lines have in common: their path, their colour, their name."""

from collections.abc import Iterator
from itertools import pairwise
from typing import ClassVar

from setterkit.drawing import AnyShape, Line, colour_names, standard
from setterkit.grid import Cell, Cells, Grid, connected_groups
from setterkit.grid.paths import is_closed, links_of, stretches_between_junctions, undirected
from setterkit.rules.base import Clue, span


class LineClue(Clue, frozen=True):
    """`cells` is every cell that the line passes, in order. A closed line ends with its first cell."""

    is_ordered = True
    fewest_cells = 2
    example = '"cells": ["r1c2", "r2c3", "r2c4", "r3c5"]'

    standard_colour: ClassVar[str] = "#CFCFCF"
    thickness: ClassVar[float] = 8
    is_directed: ClassVar[bool] = False
    may_close: ClassVar[bool] = False
    drawn_as: ClassVar[tuple[str, ...]] = ("line",)
    """The kinds of mark that it is read from, its own first."""
    forbids_repeats: ClassVar[bool] = False
    allows_any_order: ClassVar[bool] = False
    """Whether a text may add "in any order" without contradicting the rule."""

    def __post_init__(self) -> None:
        if not self.is_directed:
            self._settle(cells=undirected(self.cells))

    @property
    def paths(self) -> tuple[Cells, ...]:
        return (self.cells,)

    @property
    def steps(self) -> list[tuple[Cell, Cell]]:
        return [step for path in self.paths for step in pairwise(path)]

    @property
    def colour(self) -> str:
        drawn = (shape.color for shape in self.look or () if isinstance(shape, Line) and shape.color)
        return next(drawn, self.standard_colour)

    @property
    def a_line(self) -> str:
        """The line as rules text names it: 'a green line'."""
        return self._a("line")

    def _a(self, noun: str) -> str:
        words = " ".join([*colour_names(self.colour)[:1], noun])
        return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"

    @property
    def title(self) -> str:
        return f"the {self.type} line {span(self.cells)}"

    def reach(self, grid: Grid) -> Cells:
        return tuple(dict.fromkeys(cell for path in self.paths for cell in path))

    def problems(self, grid: Grid) -> Iterator[str]:
        yield from super().problems(grid)
        if any(first == second for first, second in self.steps):
            yield "lists a cell twice running"
        if is_closed(self.cells) and not self.may_close:
            yield "cannot be a closed loop"

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.path(path, self.colour, self.thickness) for path in self.paths]


class BranchingLine(LineClue, frozen=True, kw_only=True):
    """`branches` are further paths, each of which shares a cell with the rest of the line."""

    branches: tuple[Cells, ...] = ()

    may_close = True

    def __post_init__(self) -> None:
        if self.branches and all(first != second for first, second in self.steps) and min(map(len, self.paths)) > 1:
            first, *others = stretches_between_junctions(self.paths)
            self._settle(cells=first, branches=tuple(others))
        super().__post_init__()

    @property
    def paths(self) -> tuple[Cells, ...]:
        return (self.cells, *self.branches)

    def problems(self, grid: Grid) -> Iterator[str]:
        yield from super().problems(grid)
        links = links_of(self.paths)
        if any(len(branch) < 2 for branch in self.branches) or len(connected_groups(links, links.__getitem__)) > 1:
            yield "each branch needs two cells or more, one of them on the rest of the line"
