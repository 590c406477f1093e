"""Clues that look along rows and columns: Cave, Kurodoko, Akari, Yajilin and Hitori."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Literal

from setterkit.drawing import AnyShape
from setterkit.errors import counted, listed
from setterkit.grid import Cells, Grid, rectangle
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import ANY_NUMBER, STEPS, Count, NumberClue, PencilRule, cells_are, written
from setterkit.solver import sums
from setterkit.solver.model import FALSE, TRUE

ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}


class Sight(NumberClue, frozen=True, tag="sight"):
    """The cell is unshaded, and sees `value` unshaded cells in its row and column, itself included.

    Shaded cells and holes block the view.
    """

    def check(self, filled: Filled) -> Iterator[Fault]:
        if not filled.has("unshaded", self.layer, [self.at]):
            yield Fault([self.at], f"the clue at {self.at} is {self.state()}")
        elif self.value is not None:
            seen = [self.at]
            for step in STEPS.values():
                seen += takewhile(lambda cell: not filled.shade(cell, self.layer), filled.grid.sight(self.at, *step))
            if len(seen) != self.value:
                yield Fault(sorted(seen), f"{self.at} sees {counted(len(seen), 'cell')}, not {self.value}")

    def encode(self, board: Board) -> None:
        model = board.model
        model.require(board.has("unshaded", self.layer, self.at))
        if self.value is None:
            return
        arms = []
        for step in STEPS.values():
            rungs = [TRUE]
            for cell in board.grid.sight(self.at, *step)[: self.value]:
                rungs.append(model.all_of([rungs[-1], board.has("unshaded", self.layer, cell)]))
            arms.append(sums.Ladder(list(range(len(rungs))), [*rungs, FALSE]))
        sums.ladders_add_up(model, arms, self.value - 1)

    def wording(self, grid: Grid) -> str:
        return (
            f"A numbered cell is {self.state('unshaded')}, and sees that many such cells in its row and column, "
            f"itself included, up to the nearest shaded cells{ANY_NUMBER}."
        )


class Lamps(PencilRule, frozen=True, tag="lamps"):
    """A shaded cell is a lamp, which lights its row and column up to the holes. All is lit, but no lamp by another."""

    has_blocks = True

    def check(self, filled: Filled) -> Iterator[Fault]:
        lamps, lit = filled.known_with("shaded", self.layer), set()
        for lamp in sorted(lamps):
            beams = [cell for step in STEPS.values() for cell in filled.grid.sight(lamp, *step)]
            lit.update([lamp, *beams])
            for other in sorted(lamps.intersection(beams)):
                if other > lamp:
                    yield Fault([lamp, other], f"the lamps at {lamp} and {other} light each other")
        if dark := tuple(sorted(filled.all_with("unshaded", self.layer) - lit)):
            yield Fault(dark, f"{cells_are(dark)} not lit")

    def encode(self, board: Board) -> None:
        model, lamps = board.model, board.all_with("shaded", self.layer)
        lights: dict[tuple[int, int], list[int]] = {}
        for run in board.grid.runs:
            model.at_most_one([lamps[cell] for cell in run])
            is_lit = model.any_of(lamps[cell] for cell in run)
            for cell in run:
                lights.setdefault(cell, []).append(is_lit)
        for sources in lights.values():
            model.require_any(sources)

    def wording(self, grid: Grid) -> str:
        return (
            f"A cell that is {self.state()} is a lamp, which lights its row and column up to the black cells, "
            "so that every cell is lit and no lamp lights another."
        )


class ShadedNeighbours(NumberClue, frozen=True, tag="shaded-neighbours"):
    """`value` of the cells that share an edge with `at`, which may be a hole, are shaded."""

    value: Count

    may_be_in_hole = True

    def reach(self, grid: Grid) -> Cells:
        return grid.neighbours(self.at)

    def check(self, filled: Filled) -> Iterator[Fault]:
        around = self.reach(filled.grid)
        if (found := sum(filled.shade(cell, self.layer) for cell in around)) != self.value:
            yield Fault(around, f"{self.at} has {counted(found, 'neighbour')} {self.state()}, not {self.value}")

    def encode(self, board: Board) -> None:
        sums.exactly(
            board.model, [board.has("shaded", self.layer, cell) for cell in self.reach(board.grid)], self.value
        )

    def wording(self, grid: Grid) -> str:
        return f"A number tells how many of the cells that share an edge with it are {self.state()}."


class ShadedAround(ShadedNeighbours, frozen=True, tag="shaded-around"):
    """`value` of the eight cells round `at`, which may be a hole, are shaded."""

    def reach(self, grid: Grid) -> Cells:
        around = rectangle(self.at.moved(-1, -1), self.at.moved(1, 1))
        return tuple(cell for cell in around if cell in grid and cell != self.at)

    def wording(self, grid: Grid) -> str:
        return f"A number tells how many of the eight cells round it are {self.state()}."


class ArrowCount(NumberClue, frozen=True, tag="arrow-count"):
    """`value` cells are shaded in the `direction` from `at`, which may be a hole. The arrow sees past holes.

    As on puzz.link, a number with no direction can never be met.
    """

    direction: Literal["up", "down", "left", "right"] | None = None

    may_be_in_hole = True
    example = '"at": "r2c3", "value": 2, "direction": "right"'

    def reach(self, grid: Grid) -> Cells:
        return grid.ray(self.at, *STEPS[self.direction]) if self.direction else ()

    def check(self, filled: Filled) -> Iterator[Fault]:
        if self.value is None:
            return
        cells = self.reach(filled.grid)
        if not self.direction:
            yield Fault([self.at], f"the {self.value} at {self.at} has no arrow")
        elif (found := sum(filled.shade(cell, self.layer) for cell in cells)) != self.value:
            yield Fault(cells, f"the arrow at {self.at} points at {counted(found, 'shaded cell')}, not {self.value}")

    def encode(self, board: Board) -> None:
        if self.value is not None:
            shaded = [board.has("shaded", self.layer, cell) for cell in self.reach(board.grid)]
            sums.exactly(board.model, shaded, self.value if self.direction else -1)

    @property
    def shown(self) -> str:
        return super().shown + ARROWS.get(self.direction or "", "")

    def wording(self, grid: Grid) -> str:
        return (
            f"A number with an arrow counts all the cells in that direction that are {self.state()}"
            f"{', even past black cells' if grid.holes else ''}{ANY_NUMBER}."
        )

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [written(self.at, self.shown, grid, 28)]


class UnshadedOnce(PencilRule, frozen=True, tag="unshaded-once"):
    """The `cells` all show the `number`, and no two of them in one row or column are unshaded."""

    cells: Cells
    number: Count

    example = '"cells": ["r1c1", "r1c4", "r3c4"], "number": 2'

    def __post_init__(self) -> None:
        self._settle(cells=tuple(sorted(set(self.cells))))

    def reach(self, grid: Grid) -> Cells:
        return self.cells

    def check(self, filled: Filled) -> Iterator[Fault]:
        unshaded = filled.known_with("unshaded", self.layer).intersection(self.cells)
        for name, line in filled.grid.named_lines.items():
            if len(holders := [cell for cell in line if cell in unshaded]) > 1:
                yield Fault(holders, f"{name} has an unshaded {self.number} more than once, at {listed(holders)}")

    def encode(self, board: Board) -> None:
        for axis in (0, 1):
            lines: dict[int, list[int]] = {}
            for cell in self.cells:
                lines.setdefault(cell[axis], []).append(board.has("shaded", self.layer, cell))
            for line in lines.values():
                board.model.at_least_of_few(line, len(line) - 1)

    def wording(self, grid: Grid) -> str:
        return f"No number appears twice in a row or column among the cells that are {self.state('unshaded')}."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [written(cell, self.number, grid) for cell in self.cells]
