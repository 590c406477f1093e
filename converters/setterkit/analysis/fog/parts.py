"""Rules that say only so much of another rule as is in view."""

from collections.abc import Iterator

from setterkit.grid import Cell, Cells, Grid
from setterkit.rules.absence import AllMarksGiven
from setterkit.rules.base import Fault, Rule
from setterkit.rules.board import Board
from setterkit.rules.cells import Extreme
from setterkit.rules.filled import Filled
from setterkit.rules.neighbours import Unrelated
from setterkit.solver import numbers, sums
from setterkit.solver.model import FALSE


class Part(Rule, frozen=True, kw_only=True):
    """It goes by the type of the `whole`, so that cells count in it as they do there."""

    whole: Rule

    @property
    def type(self) -> str:
        return self.whole.type

    def reach(self, grid: Grid) -> Cells:
        return self.whole.reach(grid)


class OneOf(Part, frozen=True, kw_only=True):
    """A bit of a line may run either way."""

    options: tuple[Rule, ...]

    def encode(self, board: Board) -> None:
        for chosen, option in zip(board.model.options(len(self.options)), self.options):
            with board.model.only_if(chosen):
                option.encode(board)


class UnmarkedEdge(Part, frozen=True, kw_only=True):
    whole: Unrelated
    cells: tuple[Cell, Cell]

    def check(self, filled: Filled) -> Iterator[Fault]:
        if filled.has(self.whole.within, self.whole.layer, self.cells):
            yield from self.whole.check_one(filled, *self.cells)

    def encode(self, board: Board) -> None:
        with board.model.only_if(*(board.has(self.whole.within, self.whole.layer, cell) for cell in self.cells)):
            self.whole.encode_one(board, *self.cells)


class UnmarkedCell(Part, frozen=True, kw_only=True):
    whole: AllMarksGiven
    cell: Cell

    def check(self, filled: Filled) -> Iterator[Fault]:
        return (fault for fault in self.whole.check(filled) if self.cell in fault.cells)

    def encode(self, board: Board) -> None:
        self.whole.absent_clue(self.cell).encode_absence(board, self.cell)


class ExtremeEdge(Part, frozen=True, kw_only=True):
    """A cell of a fortress, and a neighbour that is seen to lie outside it."""

    whole: Extreme
    cells: tuple[Cell, Cell]

    def encode(self, board: Board) -> None:
        higher, lower = board.values(self.cells[:: self.whole.sign])
        numbers.less(board.model, lower, higher)


class SomeCircles(Part, frozen=True, kw_only=True):
    """Counting circles, of which any cell in the fog may be another."""

    seen: Cells
    fogged: Cells

    def encode(self, board: Board) -> None:
        model, is_circled = board.model, dict(zip(self.fogged, board.model.new_many(len(self.fogged))))
        for digit in board.grid.digit_range:
            places = [board.holds(cell, digit) for cell in self.seen]
            places += [model.all_of([board.holds(cell, digit), circle]) for cell, circle in is_circled.items()]
            is_used = model.any_of(places) if digit else FALSE
            sums.count_equals(model, places, numbers.from_literal(is_used, digit))


def can_be_negative(board: Board) -> bool:
    """Say whether hidden cells could lower a sum, so that a part of it is no bound on the whole."""
    return any(min(value) < 0 for value in board.values(board.grid.cells))


def require_at_most(board: Board, cells: Cells, most: numbers.Number) -> None:
    rest = numbers.new_number(board.model, range(max(most) + 1))
    sums.sum_equals(board.model, [*board.values(cells), rest], most)
