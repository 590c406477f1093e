"""A puzzle's solution code, given only when it is certain."""

from __future__ import annotations

import time
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

from setterkit.analysis.doubts import doubt_about
from setterkit.analysis.no_result import NoSingleSolutionError, UndecidedError
from setterkit.analysis.partial_solutions import can_be_completed
from setterkit.analysis.solving import DisagreementError, Solver, why_stopped
from setterkit.analysis.verification import blanks, broken_rules
from setterkit.errors import CodeError, InputError, quoted
from setterkit.grid import DIGITS, Answer
from setterkit.grid.answer import overlaid
from setterkit.puzzle import Puzzle, given_values, stored_solution
from setterkit.reading.unexplained import unexplained_marks
from setterkit.solver.model import OutOfTimeError

if TYPE_CHECKING:  # most puzzles have no instruction, and its reader takes time to import
    from setterkit.codes.instruction import Instruction


class Recipe(Protocol):
    """How a code is read off a grid: a worded instruction, or a formula."""

    def code(self, answer: Answer) -> str: ...

    def needed(self, answer: Answer) -> Answer | None:
        """Return the entries of the answer that settle the code, or None if it lacks one."""


class UndecidedCodeError(CodeError, UndecidedError):
    """The instruction is fine, but the puzzle could not be solved with certainty."""


class NoSingleCodeError(CodeError, NoSingleSolutionError):
    """The puzzle has no solution, or solutions with different codes."""


def deadline_after(timeout: float) -> float:
    if not timeout >= 0:  # written so as to catch NaN, a deadline that never passes
        raise InputError(f"the time limit is a number of seconds from 0 up, not {timeout}")
    return time.monotonic() + timeout


def instruction_for(puzzle: Puzzle, text: str | None) -> Instruction:
    from setterkit.codes.continuation import possible_continuation
    from setterkit.codes.instruction import read_instruction

    own = puzzle.solution_code.instruction if puzzle.solution_code else ""
    if own and not text and (rest := possible_continuation(puzzle.rules_text, own, puzzle.unread)):
        raise CodeError(f"the puzzle's instruction may go on with {quoted(rest, 120)}; type the whole instruction")
    text = text or own
    if not text:
        raise CodeError('the puzzle has no "Solution code:" line; give an instruction, such as "Row 4"')
    instruction = read_instruction(text, puzzle.grid, puzzle.rules)
    if puzzle.grid.is_uneven and DIGITS in instruction.layers:
        cell = "an empty cell" if puzzle.grid.has_empty_cells else "a cell with two digits"
        raise CodeError(f"the instruction does not say what to write for {cell}; give the code as a formula")
    return instruction


def code_of_stored_solution(puzzle: Puzzle, recipe: Recipe, deadline: float) -> str:
    """Beside an unread rule, only the stored solution can give the code."""
    stored = stored_solution(puzzle)
    whole = overlaid(given_values(puzzle), stored)
    is_usable = stored and not broken_rules(puzzle, stored) and recipe.needed(whole) is not None
    with suppress(OutOfTimeError, DisagreementError):
        # A part of an answer can pass every check and still belong to no solution.
        if is_usable and (not blanks(puzzle, stored) or can_be_completed(puzzle, deadline)):
            return recipe.code(whole)
    raise UndecidedCodeError(
        f"the puzzle cannot be solved, since this was not understood: {quoted(puzzle.unread[0], 120)}"
    )


def code_of_every_solution(puzzle: Puzzle, recipe: Recipe, deadline: float, *, heeds_doubts: bool = False) -> str:
    try:
        with Solver(puzzle, deadline) as solver:
            # A stored solution spares the first search, but proves nothing about the others.
            stored = stored_solution(puzzle)
            first = solver.find(stored) if stored and not broken_rules(puzzle, stored) else None
            is_setters_own = first is not None and not blanks(puzzle, stored, [DIGITS])
            if (first := first or solver.find()) is None:
                raise NoSingleCodeError("the puzzle has no solution, and so no code")
            if heeds_doubts and not is_setters_own and (doubt := doubt_about(puzzle, [first])):
                raise UndecidedCodeError(doubt)
            code = recipe.code(first)
            # Solutions can differ in the cells used and still give the same count or run lengths.
            other: Answer | None = first
            while other is not None and recipe.code(other) == code:
                solver.exclude(recipe.needed(other) or {})
                other = solver.find()
    except OutOfTimeError:
        raise UndecidedCodeError("the time limit was reached before the code was certain") from None
    except DisagreementError as error:
        raise UndecidedCodeError(why_stopped(error)) from None
    if other is not None:
        is_doubtful = unexplained_marks(puzzle) or doubt_about(puzzle, [first, other])
        kind = UndecidedCodeError if is_doubtful else NoSingleCodeError
        codes = f"{code} and {recipe.code(other)}"
        raise kind(f"the puzzle has solutions with different codes, such as {codes}")
    return code
