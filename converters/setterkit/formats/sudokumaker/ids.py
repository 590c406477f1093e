"""The numbers by which SudokuMaker names cells, edges, corners and places outside the grid."""

from collections.abc import Iterable
from typing import NamedTuple

from setterkit.formats.common.json_values import as_list, whole
from setterkit.grid import Cell, Cells, Grid, rectangle


class Ids(NamedTuple):
    grid: Grid

    def cell(self, number: object) -> Cell:
        return Cell(*divmod(whole(number, 0), self.grid.cols)).moved(1, 1)

    def cells(self, numbers: object) -> Cells:
        return tuple(map(self.cell, as_list(numbers)))

    def edge(self, number: object) -> Cells:
        width = self.grid.cols
        row, place = divmod(whole(number, 0), 2 * width)
        first = Cell(row + 1, place) if place < width else Cell(row + 1, place - width + 1)
        return first, first.moved(0, 1) if place < width else first.moved(1, 0)

    def corner(self, number: object) -> Cells:
        first = Cell(*divmod(whole(number, 0), self.grid.cols + 1))
        return rectangle(first, first.moved(1, 1))

    def outer(self, number: object) -> Cell:
        return Cell(*divmod(whole(number, 0), self.grid.cols + 2))

    def of_cells(self, cells: Iterable[Cell]) -> list[int]:
        return [(cell.row - 1) * self.grid.cols + cell.col - 1 for cell in cells]

    def of_edge(self, cells: Cells) -> int:
        first, width = min(cells), self.grid.cols
        return (first.row - 1) * 2 * width + (first.col if max(cells).row == first.row else width + first.col - 1)

    def of_corner(self, cells: Cells) -> int:
        return min(cells).row * (self.grid.cols + 1) + min(cells).col

    def of_outer(self, cell: Cell) -> int:
        return cell.row * (self.grid.cols + 2) + cell.col
