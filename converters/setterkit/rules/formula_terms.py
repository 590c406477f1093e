"""A board's variables, as the terms of a formula."""

from collections.abc import Callable, Sequence
from typing import Any

from setterkit.grid import BRIDGES, Cell
from setterkit.grid.colours import COLOURS
from setterkit.language.evaluator import Evaluator
from setterkit.language.plain import Guarded
from setterkit.language.tables import Table, bases_of, joint_cases, table_of, truth_of
from setterkit.language.tree import Statement
from setterkit.rules import cell_sums, house_values
from setterkit.rules.board import Board
from setterkit.rules.colour_terms import colour_groups_on, note_connected
from setterkit.rules.order_terms import OrderTerms
from setterkit.rules.structure_terms import Piece
from setterkit.solver import numbers
from setterkit.solver.model import Literal

MANY_TERMS = 5


class BoardTerms(OrderTerms):
    def __init__(self, board: Board, *, values_are_digits: bool = False) -> None:
        super().__init__(board)
        self._values_are_digits = values_are_digits
        self._cells_by_digit: dict[Table, Cell] = {}
        self._cells_by_value: dict[Table, Cell] = {}
        self._unknowns: dict[str, Any] = {}
        self.swapped: dict[str, Callable[[int], int]] = {}
        """For a layer that is read with two values swapped, what each is read as."""

    def literal_of(self, statements: Sequence[Statement]) -> Literal:
        """Return a literal that is true exactly when the formula is."""
        evaluator = Evaluator(self, self._board.grid, self._board.surroundings)
        with self.model.unconditionally():
            return self.tables.literal(
                self.all([evaluator.holds(*part) for part in evaluator.requirements(statements)])
            )

    def values_by(self, statements: Sequence[Statement]) -> dict[Cell, numbers.Number]:
        evaluator = Evaluator(self, self._board.grid, self._board.surroundings)
        with self.model.unconditionally():
            values = {cell: evaluator.cell_value(statements, cell) for cell in self._board.grid.cells}
            for cell, value in values.items() if self._board.grid.digits and not self.swapped else ():
                self._note_values_of_digits(cell, value)
            return {cell: self.tables.number(value) for cell, value in values.items()}

    def _note_values_of_digits(self, cell: Cell, value: Any) -> None:
        grid, digit = self._board.grid, self.digit(cell)
        if grid.is_uneven or not bases_of(digit) <= bases_of(value):
            return
        colour = self.entry(COLOURS, cell) if grid.colours else None
        if not bases_of(value) <= bases_of(digit) | bases_of(colour):
            colour = None
        cases = joint_cases(digit, colour, value)
        house_values.cases_of_cells(self._board)[cell] = [
            house_values.Case(held, own, int(counted)) for held, own, counted in cases
        ]

    def digit(self, cell: Cell) -> Any:
        if self._board.grid.is_uneven:
            return table_of(self._board.contents[cell])
        if isinstance(found := table_of(self._board.digit(cell)), Table):
            self._cells_by_digit[found] = cell
        return found

    def value(self, cell: Cell) -> Any:
        if self._values_are_digits and self._board.grid.is_uneven:
            return table_of(self._board.digit_sum(cell))
        is_digit = self._values_are_digits or self._board.values_are_digits
        if is_digit:
            return self.digit(cell)
        if isinstance(found := table_of(self._board.value(cell)), Table):
            self._cells_by_value[found] = cell
        return found

    def shaded(self, cell: Cell, layer: str) -> Any:
        return truth_of(self._board.has("unshaded" if layer in self.swapped else "shaded", layer, cell))

    def entry(self, layer: str, place: Cell) -> Any:
        found = table_of(self._board.variables[layer][place])
        return self.apply(self.swapped[layer], found) if layer in self.swapped else found

    def bridges(self, cell: Cell, neighbour: Cell) -> Any:
        return table_of(self._board.bridges(BRIDGES, cell, neighbour))

    def colour_group(self, cell: Cell) -> Any:
        return self._structures.setdefault(("colour group", cell), Piece(self, colour_groups_on(self._board), cell))

    def _is_connected(self, members: dict[Cell, int]) -> int:
        holds = super()._is_connected(members)
        note_connected(self._board, members, holds)
        return holds

    def unknown(self, name: str, values: range) -> Any:
        if name not in self._unknowns:
            self._unknowns[name] = table_of(numbers.new_number(self.model, values))
        return self._unknowns[name]

    def add_up(self, items: Guarded) -> numbers.Number:
        """Digits that cannot repeat have far smaller encodings than other numbers."""
        board = self._board
        if all(is_there is True and item in self._cells_by_value for is_there, item in items) and (
            by_digit := house_values.terms_by_digit(board, [self._cells_by_value[item] for _, item in items])
        ):
            return self.add_terms(by_digit)
        digits = [(self._cells_by_digit[item], is_there) for is_there, item in items if item in self._cells_by_digit]
        others = [(is_there, item) for is_there, item in items if item not in self._cells_by_digit]
        cells = [cell for cell, _ in digits]
        if all(is_there is True for _, is_there in digits):
            terms = cell_sums.subtotals(board, cells)
        elif len(cells) >= MANY_TERMS and board.are_distinct(cells):
            there = [(cell, self.tables.literal(is_there)) for cell, is_there in digits]
            terms = [numbers.from_literal(self._is_counted(digit, there), digit) for digit in board.grid.digit_range]
        else:
            return super().add_up(items)
        return self.add_terms(terms + [self.tables.number(self.choose(*other, 0)) for other in others])

    def add_terms(self, terms: Sequence[numbers.Number]) -> numbers.Number:
        if self.has_structures:
            self.afford(sum(max(term) - min(term) for term in terms) ** 2)
        return super().add_terms(terms)

    def _is_counted(self, digit: int, cells: list[tuple[Cell, Literal]]) -> Literal:
        counted = self.model.new()
        places = [(self._board.holds(cell, digit), is_there) for cell, is_there in cells]
        self.model.implies_any(counted, [holds for holds, _ in places])
        for holds, is_there in places:
            self.model.same(is_there, counted, when=holds)
        return counted
