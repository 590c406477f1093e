"""Regions that the solver finds."""

from collections.abc import Iterator
from contextlib import suppress

from setterkit.errors import counted
from setterkit.grid import Grid
from setterkit.grid.structures import REGIONS
from setterkit.rules import pieces
from setterkit.rules.base import Fault, Rule
from setterkit.rules.board import Board
from setterkit.rules.filled import BlankCellError, Filled
from setterkit.rules.filled_structures import FilledStructures
from setterkit.rules.houses import repeats
from setterkit.solver.model import FALSE
from setterkit.solver.numbers import constant


class Chaos(Rule, frozen=True, tag="chaos"):
    """Chaos construction: the grid is divided into connected regions that each hold every digit once.

    It adds the layer `regions`, of which [formulas](structures.md) can say more. Use it with `latin`.
    """

    def with_own_layers(self, grid: Grid) -> Grid:
        return grid.with_structure(REGIONS, "regions")

    def problems(self, grid: Grid) -> Iterator[str]:
        if self.with_own_layers(grid).layer_kinds[REGIONS] != REGIONS:
            yield f'needs the name "{REGIONS}" for a layer of its own; give the grid\'s layer another name'

    def check(self, filled: Filled) -> Iterator[Fault]:
        built, size = FilledStructures(filled), len(filled.grid.digit_range)
        for cell in filled.grid.cells:
            with suppress(BlankCellError):
                if (region := built.region(cell))[0] == cell:
                    if len(region) != size:
                        yield Fault(region, f"the region of {cell} has {counted(len(region), 'cell')}, not {size}")
                    yield from repeats(filled, f"the region of {cell}", region)

    def encode(self, board: Board) -> None:
        size = len(board.grid.digit_range)
        if len(board.grid.cells) % size:
            board.model.require(FALSE)
            return
        for cell in board.grid.cells:
            pieces.require_size(board, pieces.regions_on(board), cell, constant(size))
            pieces.require_distinct(board, pieces.regions_on(board), cell, size)

    def wording(self, grid: Grid) -> str:
        return "Divide the grid into orthogonally connected regions that each contain every digit once."
