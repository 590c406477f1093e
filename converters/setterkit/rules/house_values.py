"""The values of a house, digit by digit. Each digit has few values, so their sum is far tighter than one over cells."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from setterkit.grid import Cell
from setterkit.grid.colours import COLOURS
from setterkit.rules.board import Board
from setterkit.solver import numbers, sums
from setterkit.solver.model import FALSE
from setterkit.solver.numbers import Number


class Case(NamedTuple):
    """What a cell may hold, and then count as."""

    digit: int
    colour: int | None
    """None unless the value follows from the digit and the colour."""
    value: int


def cases_of_cells(board: Board) -> dict[Cell, list[Case]]:
    """Return the board's table of them, which the formula that defines values fills where it can."""
    return board.once(cases_of_cells, dict)


def terms_by_digit(board: Board, cells: Sequence[Cell]) -> list[Number] | None:
    """Return each digit's value among the cells, if they hold every digit once and a formula defines their values."""
    known, digits = cases_of_cells(board), board.grid.digit_range

    def make() -> list[Number]:
        cases = {case for cell in cells for case in known[cell]}
        terms = {digit: _value_of(board, digit, cells, cases) for digit in digits}
        if all(case.colour is not None for case in cases):
            board.later_lemmas.append(partial(_count_colours, board, cells, terms, cases))
        return list(terms.values())

    is_house = len(cells) == len(digits) and board.are_distinct(cells)
    if board.has_factors or not (is_house and all(cell in known for cell in cells)):
        return None
    return board.once((terms_by_digit, frozenset(cells)), make)


def _value_of(board: Board, digit: int, cells: Sequence[Cell], cases: set[Case]) -> Number:
    model = board.model
    term = numbers.new_number(model, sorted({case.value for case in cases if case.digit == digit}))
    for value, has_value in term.items():
        places = []
        for cell in cells:
            holds, counts_as = board.holds(cell, digit), board.value(cell).get(value, FALSE)
            model.same(has_value, counts_as, when=holds)
            places.append(model.all_of([holds, counts_as]))
        model.implies_any(has_value, places)
    return term


def _count_colours(board: Board, cells: Sequence[Cell], terms: dict[int, Number], cases: set[Case]) -> None:
    """State that a colour has as many of the house's digits as of its cells."""
    model, colours = board.model, range(len(board.grid.colours))
    of_digits = {digit: numbers.new_number(model, colours) for digit in terms}
    for digit, term in terms.items():
        for value, has_value in term.items():
            fitting = (colour for colour in colours if Case(digit, colour, value) in cases)
            model.implies_any(has_value, [of_digits[digit][colour] for colour in fitting])
    for colour in colours:
        of_cells = [board.variables[COLOURS][cell].get(colour, FALSE) for cell in cells]
        for digit, term in terms.items():
            has_colour = of_digits[digit][colour]
            model.implies_any(has_colour, [term[value] for value in term if Case(digit, colour, value) in cases])
            for cell, is_coloured in zip(cells, of_cells):
                model.same(is_coloured, has_colour, when=board.holds(cell, digit))
        count = numbers.new_number(model, range(len(cells) + 1))
        sums.count_equals(model, of_cells, count)
        sums.count_equals(model, [own[colour] for own in of_digits.values()], count)
