"""Empty cells, and cells with two digits, for the formats that have one digit for a cell or nothing."""

from msgspec import structs

from setterkit.formats.losses import Losses
from setterkit.grid import DIGITS, Answer, cell_names
from setterkit.grid.contents import is_one_digit
from setterkit.layers import format_answer
from setterkit.puzzle import Puzzle, completed, given_values, stored_solution


def with_single_digits(puzzle: Puzzle, losses: Losses) -> Puzzle:
    """Leave such cells blank in the givens and the solution, and record what that loses."""
    grid = puzzle.grid
    if not grid.is_uneven:
        return puzzle
    what = "empty cells" if grid.has_empty_cells else "cells with two digits"
    stated = structs.replace(grid, digits_per_cell=(1, 1))
    for rule in puzzle.rules:
        stated = rule.with_own_layers(stated)
    if not stated.is_uneven:
        losses.essential(f"the {what}, which no rule states")
    givens, solution = given_values(puzzle), stored_solution(puzzle)
    if lost := sorted(givens.get(DIGITS, {}).keys() - _single(givens).get(DIGITS, {}).keys()):
        losses.essential(f"the given {what} at {cell_names(lost)}")
    if not completed(puzzle, _single(solution)).get(DIGITS, {}).items() >= solution.get(DIGITS, {}).items():
        losses.note(f"dropped: the solution's {what}, which are left blank")
    return structs.replace(
        puzzle, givens=format_answer(grid, _single(givens)), solution=format_answer(grid, _single(solution))
    )


def _single(answer: Answer) -> Answer:
    return answer | {DIGITS: {cell: one for cell, one in answer.get(DIGITS, {}).items() if is_one_digit(one)}}
