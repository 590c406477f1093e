"""Walls that divide the grid into regions."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from setterkit.drawing import AnyShape, standard
from setterkit.grid import Cell, Cells, Grid
from setterkit.layers.walls import Walls
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.fences import WallRule
from setterkit.solver.model import Literal

Sides = dict[Cell, dict[Cell, Literal]]
"""For each cell, its four neighbours in the order of `Cell.sides`, each with the wall between them."""


class Division(WallRule, frozen=True, kw_only=True):
    """A rule under which every cell lies in a walled region, so that the frame is all walls."""

    has_blocks = True
    clue_type: ClassVar[str] = ""
    """The clues that tell which regions there can be, and without which the rule says too little for a hint."""


def region_at(filled: Filled, layer: str, at: Cell) -> Cells:
    return filled.region((Walls, layer), at, partial(joined_to, filled, layer))


def joined_to(filled: Filled, layer: str, cell: Cell) -> list[Cell]:
    """Return the cells of the grid from which no wall parts this one."""
    walled, cells = filled.across(layer, cell), filled.grid.cell_set
    return [other for other in cell.sides() if other not in walled and other in cells]


def regions_of(filled: Filled, layer: str) -> Iterator[Cells]:
    seen: set[Cell] = set()
    for cell in filled.grid.cells:
        if cell not in seen:
            seen.update(region := region_at(filled, layer, cell))
            yield region


def wall_problem(filled: Filled, layer: str, region: Cells) -> str:
    """Say where a region has a wall inside it, or lacks one at the edge of the grid, if it does."""

    def problem() -> str:
        inside = set(region)
        for cell in region:
            walled = filled.across(layer, cell)
            for other in cell.sides():
                if (other in inside) == (other in walled):
                    return f"has {'a loose wall' if other in inside else 'no wall'} between {cell} and {other}"
        return ""

    return filled.once((wall_problem, layer, region[0]), problem)


def sides_of(board: Board, layer: str) -> Sides:
    def sides() -> Sides:
        return {cell: {other: board.edge(layer, cell, other) for other in cell.sides()} for cell in board.grid.cells}

    return board.once((sides_of, layer), sides)


def require_frame(board: Board, layer: str) -> None:
    sides = sides_of(board, layer)
    board.model.require_all(wall for own in sides.values() for other, wall in own.items() if other not in sides)


class GivenWall(WallRule, frozen=True, tag="given-wall"):
    """A wall stands between the two `cells`."""

    cells: tuple[Cell, Cell]

    example = '"cells": ["r2c3", "r2c4"]'

    def __post_init__(self) -> None:
        self._settle(cells=tuple(sorted(self.cells)))

    def reach(self, grid: Grid) -> Cells:
        return self.cells

    def problems(self, grid: Grid) -> Iterator[str]:
        if self.cells[1] not in self.cells[0].sides():
            yield "needs two cells that share an edge"

    def check(self, filled: Filled) -> Iterator[Fault]:
        first, second = self.cells
        if second not in filled.across(self.layer, first):
            yield Fault(self.cells, f"the given wall between {first} and {second} is missing")

    def encode(self, board: Board) -> None:
        board.model.require(board.edge(self.layer, *self.cells))

    def wording(self, grid: Grid) -> str:
        return "A thick line is a given border between two regions."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.wall(*self.cells)]
