"""Whether a stored solution with gaps can be completed, and if not, why."""

from contextlib import suppress

from msgspec import structs

from setterkit.analysis.report import CANNOT_BE_COMPLETED
from setterkit.analysis.solving import DisagreementError, Solver
from setterkit.analysis.verification import Finding, blanks, finding, unfilled
from setterkit.errors import quoted
from setterkit.grid import DIGITS, Answer
from setterkit.grid.answer import overlaid
from setterkit.grid.contents import is_one_digit
from setterkit.puzzle import Puzzle, given_values, stored_solution
from setterkit.rules.formula import Formula
from setterkit.solver.model import OutOfTimeError


def can_be_completed(puzzle: Puzzle, deadline: float) -> bool:
    with Solver(puzzle, deadline) as solver:
        return solver.find(stored_solution(puzzle)) is not None


def gaps_in_stored(puzzle: Puzzle, solution: Answer | None) -> list[Finding]:
    """A blank is no gap where the solution has no digit, or two: that is how links store those."""
    stored = stored_solution(puzzle)
    if DIGITS not in stored or not (solution and puzzle.grid.is_uneven):
        return blanks(puzzle, stored, list(stored))
    unwritten = {cell: content for cell, content in solution[DIGITS].items() if not is_one_digit(content)}
    return unfilled(puzzle, overlaid(given_values(puzzle), overlaid({DIGITS: unwritten}, stored)), list(stored))


def misfit_with_stored(puzzle: Puzzle, deadline: float) -> list[Finding]:
    """Say that it cannot be, and name a formula if one is found to blame in time."""
    with suppress(OutOfTimeError, DisagreementError):
        for index, rule in enumerate(puzzle.rules):
            rest = structs.replace(puzzle, rules=puzzle.rules[:index] + puzzle.rules[index + 1 :])
            if isinstance(rule, Formula) and can_be_completed(rest, deadline):
                message = f"the stored solution can be completed without {quoted(rule.formula, 100)}, but not with it"
                return [finding("formula", message, index=index)]
    return [finding("solution", CANNOT_BE_COMPLETED)]
