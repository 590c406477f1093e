"""Runs of cells in a row or column: Nonogram and Kakuro."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Literal

from msgspec import structs

from setterkit.drawing import WHITE, AnyShape, Line, standard
from setterkit.errors import listed
from setterkit.grid import Cell, Cells, Grid
from setterkit.rules import cell_sums
from setterkit.rules.base import Fault, Rule, span
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.houses import Houses
from setterkit.rules.pencil.base import STEPS, Count, PencilRule
from setterkit.solver import numbers
from setterkit.solver.model import FALSE, TRUE


class ShadedRuns(PencilRule, frozen=True, tag="shaded-runs"):
    """The shaded cells of a line form `runs` of these lengths, in order. `at` is above or left of it: r0c3, r2c0."""

    at: Cell
    runs: tuple[Count, ...] = ()

    example = '"at": "r0c3", "runs": [2, 1]'

    def __post_init__(self) -> None:
        self._settle(runs=tuple(filter(None, self.runs)))

    @property
    def _step(self) -> tuple[int, int]:
        return STEPS["down" if self.at.row == 0 else "right"]

    def reach(self, grid: Grid) -> Cells:
        return grid.ray(self.at, *self._step)

    def problems(self, grid: Grid) -> Iterator[str]:
        if 0 not in self.at or not self.reach(grid):
            yield f"{self.at} is not a cell of the margin above or left of the grid"
        if grid.holes:
            yield "needs a grid without holes"

    def check(self, filled: Filled) -> Iterator[Fault]:
        cells = self.reach(filled.grid)
        shades = [filled.shade(cell, self.layer) for cell in cells]
        if (found := tuple(len(list(run)) for shade, run in groupby(shades) if shade)) != self.runs:
            line = f"row {self.at.row}" if self.at.row else f"column {self.at.col}"
            yield Fault(cells, f"the runs of {line} are {listed(found) or 'none'}, not {listed(self.runs) or 'none'}")

    def encode(self, board: Board) -> None:
        model = board.model
        shaded = [board.has("shaded", self.layer, cell) for cell in self.reach(board.grid)]
        slack = len(shaded) - sum(self.runs) - len(self.runs) + 1
        if slack < 0:
            model.require(FALSE)
            return
        covers: list[list[int]] = [[] for _ in shaded]
        earliest, shifts = 0, []
        for length in self.runs:
            model.check_time()
            # shift[n] says that the run starts at least n cells later than it could.
            shifts.append(shift := [TRUE, *model.new_many(slack), FALSE])
            for sooner, later in pairwise(shift):
                model.implies(later, sooner)
            for offset in range(length + slack):
                cover = model.all_of([shift[max(offset - length + 1, 0)], -shift[min(offset + 1, slack + 1)]])
                covers[earliest + offset].append(cover)
            earliest += length + 1
        for shift, following in pairwise(shifts):
            for one, other in zip(shift, following):
                model.implies(one, other)
        for literal, options in zip(shaded, covers):
            model.same_as_any(literal, options)

    def wording(self, grid: Grid) -> str:
        return (
            "The numbers outside the grid give, in order, the lengths of the runs of cells in that row or column "
            f"that are {self.state()}, where a 0 means that there are none."
        )

    def draw(self, grid: Grid) -> list[AnyShape]:
        down, right = self._step
        outwards = enumerate(reversed(self.runs or (0,)))
        return [standard.number(self.at.moved(-down * far, -right * far), run, font_size=28) for far, run in outwards]


class DistinctRuns(Houses, frozen=True, tag="distinct-runs"):
    """No digit twice in a stretch of a row or column between holes."""

    has_blocks = True

    def houses(self, grid: Grid) -> dict[str, Cells]:
        return {f"the run {span(run)}": run for run in grid.runs if len(run) > 1}

    def wording(self, grid: Grid) -> str:
        return "No digit appears twice in an unbroken run of white cells, across or down."


class RunSum(Rule, frozen=True, kw_only=True, tag="run-sum"):
    """The values from `at`, a hole or a cell of the margin, to the next hole in the `direction` sum to `total`."""

    at: Cell
    direction: Literal["right", "down"]
    total: Count

    example = '"at": "r2c0", "direction": "right", "total": 21'
    has_blocks = True

    def reach(self, grid: Grid) -> Cells:
        return grid.sight(self.at, *STEPS[self.direction])

    def problems(self, grid: Grid) -> Iterator[str]:
        if self.at in grid or not self.reach(grid):
            yield f"{self.at} is not a hole or a cell of the margin with a run of cells after it"

    def check(self, filled: Filled) -> Iterator[Fault]:
        cells = self.reach(filled.grid)
        if (found := sum(filled.values(cells))) != self.total:
            yield Fault(cells, f"the run {span(cells)} sums to {found}, not {self.total}")

    def encode(self, board: Board) -> None:
        cell_sums.require(board, self.reach(board.grid), numbers.constant(self.total))

    def wording(self, grid: Grid) -> str:
        return (
            "A number in a black cell is the sum of the run of white cells to its right if it is above the diagonal, "
            "and of the run below it if it is under the diagonal."
        )

    def draw(self, grid: Grid) -> list[AnyShape]:
        row, col = self.at
        place = (row - 0.7, col - 0.3) if self.direction == "right" else (row - 0.28, col - 0.7)
        total = standard.label((round(place[0], 2), round(place[1], 2)), self.total, 22)
        block = [] if self.at in grid.holes else [standard.block(self.at)]
        diagonal = Line(points=((row - 1, col - 1), (row, col)), color=WHITE, thickness=2)
        return [*block, diagonal, structs.replace(total, color=WHITE)]
