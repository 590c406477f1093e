"""Cells that hold two digits."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec import structs

from setterkit.drawing import AnyShape, Stamp, centre
from setterkit.errors import counted, listed
from setterkit.grid import DIGITS, Answer, Cell, Cells, Grid
from setterkit.grid.board import Digit
from setterkit.grid.contents import content_of, content_words, digits_in
from setterkit.rules.base import Fault, Rule
from setterkit.rules.board import Board
from setterkit.rules.filled import BlankCellError, Filled
from setterkit.rules.houses import Latin, Sudoku, is_normal_sudoku, repeats


def without_stand_ins(grid: Grid, digits: dict[Cell, int]) -> dict[Cell, int]:
    """Leave out what a link's solution writes in a cell with two digits, such as the lower one, or 0.

    That can only be a cell whose row and column, without it, are full and lack the same two digits.
    """

    def lacking(line: Cells, cell: Cell) -> set[int]:
        return set(grid.digit_range).difference(digits.get(other) for other in line if other != cell)

    return {
        cell: digit
        for cell, digit in digits.items()
        if len(pair := lacking(grid.row(cell.row), cell)) != 2 or pair != lacking(grid.column(cell.col), cell)
    }


class Schrodinger(Rule, frozen=True, tag="schrodinger"):
    """Each row, column and box holds every digit once. It is one cell short, so one of its cells holds two.

    The value of [such a cell](empty-and-double-cells.md) is the sum of its digits, unless a formula defines `value`.
    """

    needs_boxes = True
    keeps_lines_distinct = True

    def with_own_layers(self, grid: Grid) -> Grid:
        return structs.replace(grid, digits_per_cell=(grid.digits_per_cell[0], 2))

    def problems(self, grid: Grid) -> Iterator[str]:
        if not is_normal_sudoku(grid) or len(grid.digit_range) != grid.rows + 1:
            yield "needs a square grid with the boxes of a sudoku, and one more digit than it has rows"
        if self.when:
            yield 'can have no "when"'

    def parts(self, grid: Grid) -> Iterable[Rule]:
        return self, Sudoku(), Latin()

    def _houses(self, grid: Grid) -> dict[str, Cells]:
        return Sudoku().houses(grid)

    def completed(self, grid: Grid, answer: Answer) -> Answer:
        """The only blank cell of a row that lacks two digits holds them both."""
        contents = dict(answer.get(DIGITS, {}))
        for row in map(grid.row, range(1, grid.rows + 1)):
            blank = [cell for cell in row if cell not in contents]
            lacking = set(grid.digit_range).difference(*(digits_in(contents[cell]) for cell in row if cell in contents))
            if len(blank) == 1 and len(lacking) == 2:
                contents[blank[0]] = content_of(lacking)
        return answer | {DIGITS: contents} if contents else answer

    def check(self, filled: Filled) -> Iterator[Fault]:
        for name, cells in self._houses(filled.grid).items():
            yield from repeats(filled, name, cells)
            with suppress(BlankCellError):
                found = filled.all_digits(cells)
                if len(found) != len(cells) + 1:
                    doubles = [cell for cell in cells if len(filled.all_digits([cell])) == 2]
                    places = f" ({listed(doubles)})" if doubles else ""
                    count = counted(len(doubles), "cell")
                    yield Fault(doubles or cells, f"{name} has two digits in {count}{places}, not in one")

    def encode(self, board: Board) -> None:
        for cells in self._houses(board.grid).values():
            for digit in board.grid.digit_range:
                board.model.exactly_one([board.holds(cell, digit) for cell in cells])
            # Implied, but only by counting.
            board.model.exactly_one([board.has_two_digits(cell) for cell in cells])

    def wording(self, grid: Grid) -> str:
        return (
            f"Each row, column and box holds the digits {grid.digit_range[0]} to {grid.digit_range[-1]} once, "
            "with two of them sharing one cell."
        )


class SharedGivens(Rule, frozen=True, tag="shared-givens"):
    """Each of `cells` holds the digit at its place in `digits`, drawn as a given, and may hold a second one too."""

    cells: Cells = ()
    digits: tuple[Digit, ...] = ()

    example = '"cells": ["r1c1", "r2c3"], "digits": [4, 1]'

    def __post_init__(self) -> None:
        if self.cells and len(self.cells) == len(self.digits):
            cells, digits = zip(*sorted(zip(self.cells, self.digits)))
            self._settle(cells=cells, digits=digits)

    def reach(self, grid: Grid) -> Cells:
        return self.cells

    def problems(self, grid: Grid) -> Iterator[str]:
        if not len(set(self.cells)) == len(self.cells) == len(self.digits):
            yield 'needs different "cells", and as many "digits"'

    def check(self, filled: Filled) -> Iterator[Fault]:
        for cell, digit in zip(self.cells, self.digits):
            with suppress(BlankCellError):
                if digit not in filled.all_digits([cell]):
                    yield Fault([cell], f"{cell} is {content_words(filled.digit(cell))}, which lacks its given {digit}")

    def encode(self, board: Board) -> None:
        board.model.require_all(map(board.holds, self.cells, self.digits))

    def wording(self, grid: Grid) -> str:
        return "A given digit may share its cell with another digit."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [
            Stamp(center=centre(cell), text=str(digit), layer="given") for cell, digit in zip(self.cells, self.digits)
        ]
