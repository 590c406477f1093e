"""The values of a house, digit by digit. Each digit has few values, so their sum is far tighter than one over cells."""

from collections.abc import Sequence

from setterkit.grid import Cell
from setterkit.rules.board import Board
from setterkit.solver import numbers
from setterkit.solver.model import FALSE
from setterkit.solver.numbers import Number

ValuesOfDigits = dict[int, set[int]]
"""What a cell may count as, for each digit that it may hold."""


def values_of_digits(board: Board) -> dict[Cell, ValuesOfDigits]:
    """Return the board's table of them, which the formula that defines values fills where it can."""
    return board.once(values_of_digits, dict)


def terms_by_digit(board: Board, cells: Sequence[Cell]) -> list[Number] | None:
    """Return each digit's value among the cells, if they hold every digit once and a formula defines their values."""
    known, digits = values_of_digits(board), board.grid.digit_range
    if (
        board.has_factors
        or len(cells) != len(digits)
        or not (all(cell in known for cell in cells) and board.are_distinct(cells))
    ):
        return None
    return board.once((terms_by_digit, frozenset(cells)), lambda: [_value_of(board, digit, cells) for digit in digits])


def _value_of(board: Board, digit: int, cells: Sequence[Cell]) -> Number:
    model = board.model
    options = {cell: values_of_digits(board)[cell].get(digit, set()) for cell in cells}
    term = numbers.new_number(model, sorted(set().union(*options.values())))
    for value, has_value in term.items():
        places = []
        for cell in cells:
            holds, counts_as = board.holds(cell, digit), board.value(cell).get(value, FALSE)
            model.same(has_value, counts_as, when=holds)
            places.append(model.all_of([holds, counts_as]))
        model.implies_any(has_value, places)
    return term
