"""Give a puzzle's solution code."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import structs

from setterkit.analysis import coding
from setterkit.analysis.caveats import caveats, rests_on
from setterkit.analysis.suggesting import suggested_instruction
from setterkit.codes.portals import portal_warnings
from setterkit.puzzle import Puzzle


class Code(NamedTuple):
    code: str
    instruction: str | None
    """As it was given or suggested."""
    read_as: str
    warnings: list[str]


def solution_code(
    puzzle: Puzzle,
    text: str | None,
    timeout: float,
    *,
    suggest: bool = False,
    ignore_unread: bool = False,
    on_read: Callable[[str], object] = lambda _: None,
) -> Code:
    """Raise a CodeError unless the code is certain. `on_read` hears how the instruction was read, before the search."""
    text = suggested_instruction(puzzle) if suggest else text
    instruction = coding.instruction_for(puzzle, text)
    on_read(instruction.words)
    code, warnings = _certain_code(puzzle, instruction, timeout, ignore_unread)
    own = puzzle.solution_code
    if own and own.code not in (None, code) and text in (None, "", own.instruction):
        warnings.append(f"the puzzle stores another code, {own.code}")
    return Code(code, text, instruction.words, warnings)


def formula_code(puzzle: Puzzle, formula: str, timeout: float) -> Code:
    """Like `solution_code`, for the value of a formula."""
    from setterkit.analysis.formula_codes import FormulaCode  # The language is loaded only where it is used.

    code, warnings = _certain_code(puzzle, FormulaCode(puzzle, formula), timeout, ignore_unread=False)
    return Code(code, None, formula, warnings)


def _certain_code(puzzle: Puzzle, recipe: coding.Recipe, timeout: float, ignore_unread: bool) -> tuple[str, list[str]]:
    """Return the code, with its warnings."""
    judged = structs.replace(puzzle, unread=()) if ignore_unread else puzzle
    deadline = coding.deadline_after(timeout)
    try:
        if judged.unread:
            code = coding.code_of_stored_solution(judged, recipe, deadline)
        else:
            code = coding.code_of_every_solution(judged, recipe, deadline, heeds_doubts=not ignore_unread)
    except coding.NoSingleCodeError as error:
        grounds = rests_on(puzzle, ignore_unread)
        raise coding.NoSingleCodeError(f"{grounds}, {error}" if grounds else str(error)) from None
    warnings = portal_warnings(code) + caveats(puzzle, ignore_unread)
    if judged.unread:
        warnings.append("the code was read off the stored solution, which was held only against the rules understood")
    return code, warnings
