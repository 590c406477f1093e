"""Cells whose digit says where another digit is."""

from collections.abc import Iterator
from typing import ClassVar

from setterkit.drawing import AnyShape, standard
from setterkit.grid import Cell, Cells, Grid
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.cells import CellClue
from setterkit.rules.filled import Filled


class Indexer(CellClue, frozen=True):
    """In its house, a digit V at position P puts the digit P at position V."""

    colour: ClassVar[str]
    nicknames = ("indexer", "indexing")

    def house(self, grid: Grid, cell: Cell) -> Cells:
        raise NotImplementedError

    def problems(self, grid: Grid) -> Iterator[str]:
        yield from super().problems(grid)
        if grid.holes:
            yield "needs a grid without holes"

    def check_cell(self, filled: Filled, cell: Cell) -> Iterator[Fault]:
        house, digit = self.house(filled.grid, cell), filled.digit(cell)
        if not 1 <= digit <= len(house):
            yield Fault([cell], f"the indexer {cell} is {digit}, which points at no cell")
        elif filled.digit(target := house[digit - 1]) != (position := house.index(cell) + 1):
            found = filled.digit(target)
            yield Fault([cell, target], f"the indexer {cell} is {digit}, so {target} must be {position}, not {found}")

    def _links(self, board: Board, cell: Cell) -> Iterator[tuple[int, int]]:
        """Yield, for each place in the house, 'the cell points there' and 'the cell's position is there'."""
        places = dict(enumerate(self.house(board.grid, cell), 1))
        own = next((place for place, other in places.items() if other == cell), 0)
        for place, target in places.items():
            yield board.holds(cell, place), board.holds(target, own)

    def encode(self, board: Board) -> None:
        for cell in self.cells:
            links = list(self._links(board, cell))
            board.model.require_any(points for points, _ in links)
            for points, found in links:
                board.model.implies(points, found)
            if board.are_distinct(self.house(board.grid, cell)):
                for points, found in links:
                    board.model.implies(found, points)

    def encode_absence(self, board: Board, cell: Cell) -> None:
        for points, found in self._links(board, cell):
            board.model.implies(points, -found)

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.patch(cell, 1, self.colour) for cell in self.cells]


class ColumnIndexer(Indexer, frozen=True, tag="column-indexer"):
    """A digit V in row R, column C puts the digit C in row R, column V."""

    colour = "#C77C7C"

    def house(self, grid: Grid, cell: Cell) -> Cells:
        return grid.row(cell.row)

    def wording(self, grid: Grid) -> str:
        return "A digit in a red cell gives the column in which its own column number appears in that row."


class RowIndexer(Indexer, frozen=True, tag="row-indexer"):
    """A digit V in row R, column C puts the digit R in row V, column C."""

    colour = "#7CC77C"

    def house(self, grid: Grid, cell: Cell) -> Cells:
        return grid.column(cell.col)

    def wording(self, grid: Grid) -> str:
        return "A digit in a green cell gives the row in which its own row number appears in that column."


class BoxIndexer(Indexer, frozen=True, tag="box-indexer"):
    """A digit V at position P of a box, in reading order, puts the digit P at position V."""

    colour = "#7C8CC7"
    needs_boxes = True

    def house(self, grid: Grid, cell: Cell) -> Cells:
        return grid.boxes[grid.box_number[cell] - 1] if cell in grid.box_number else ()

    def wording(self, grid: Grid) -> str:
        return "A digit in a blue cell gives the position in which its own position number appears in that box."
