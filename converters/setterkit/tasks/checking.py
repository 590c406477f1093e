"""Give a puzzle its verdict, with all that `check` can add to it; or find its solution."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Struct, structs

from setterkit.analysis.report import Report
from setterkit.errors import InputError, OnWarning
from setterkit.formats.common.fog import fog
from setterkit.layers import format_answer, parse_answer
from setterkit.puzzle import Puzzle, SolutionCode, without_answers
from setterkit.rules.formula import Formula
from setterkit.tasks.sources.source_text import SourceText

FOG_SECONDS = 2
"""The verdict does not rest on the fog, so a check spends no longer on it."""


class CheckOptions(Struct, frozen=True):
    timeout: float
    ignore_unread: bool = False
    unique: Sequence[str] = ()
    explain: bool = False
    rate: bool = False
    formulas: Sequence[str] = ()
    """Further rules, for a quick try."""
    answer: SourceText | None = None
    """A filled grid, in place of the stored solution."""
    instruction: str | None = None
    expect: str | None = None
    spoilers: bool = True
    """Whether the result may give the answer away."""


class Checked(NamedTuple):
    puzzle: Puzzle
    """As the options made it."""
    report: Report


def check(puzzle: Puzzle, options: CheckOptions, warn: OnWarning) -> Checked:
    from setterkit.analysis import checking, coding

    if options.formulas:
        from setterkit.formats.rules_file import with_formulas

        puzzle = with_formulas(puzzle, [Formula(formula) for formula in options.formulas])
    if options.answer:
        puzzle = _with_answer(puzzle, options.answer, warn)
    puzzle = _with_code(puzzle, options.instruction, options.expect)
    deadline = coding.deadline_after(options.timeout)
    report = checking.check(
        puzzle,
        options.timeout,
        ignore_unread=options.ignore_unread,
        unique=[options.unique] if isinstance(options.unique, str) else list(dict.fromkeys(options.unique)),
        explain=options.explain,
        answer=options.answer.text if options.answer else None,
    )
    if options.rate:
        from setterkit.deduction.rating import rated

        report = rated(report, puzzle, deadline)
    report = _with_fog_outcome(report, puzzle, min(deadline, coding.deadline_after(FOG_SECONDS)))
    return Checked(puzzle, report) if options.spoilers else Checked(without_answers(puzzle), report.without_spoilers())


def _with_fog_outcome(report: Report, puzzle: Puzzle, deadline: float) -> Report:
    is_settled = report.verdict == "valid" and set(report.layers.values()) == {"unique"} and not puzzle.unread
    if not (is_settled and report.solution and puzzle.grid.digits and (found := fog(puzzle))):
        return report
    from setterkit.analysis.fog.walking import walk

    solution = parse_answer(puzzle.grid, report.solution, "the solution")
    return structs.replace(report, fog=walk(puzzle, found, solution, deadline).outcome)


def solve(puzzle: Puzzle, timeout: float, ignore_unread: bool) -> tuple[Puzzle | None, Report]:
    """Return the puzzle with its proved solution in it, if there is one. The stored one is not looked at."""
    from setterkit.analysis import checking

    report = checking.check(without_answers(puzzle), timeout, ignore_unread=ignore_unread)
    proved = report.solution if report.verdict == "valid" else None
    return structs.replace(puzzle, solution=proved) if proved else None, report


def _with_answer(puzzle: Puzzle, answer: SourceText, warn: OnWarning) -> Puzzle:
    from setterkit.analysis.answers import answer_from, stray_marks

    values = answer.parsed(partial(answer_from, grid=puzzle.grid, warn=warn))
    if not (any(values.values()) or stray_marks(answer.text, puzzle)):
        raise InputError("the answer fills no cell")
    return structs.replace(puzzle, solution=format_answer(puzzle.grid, values))


def _with_code(puzzle: Puzzle, instruction: str | None, expect: str | None) -> Puzzle:
    if instruction is not None:
        from setterkit.codes.instruction import read_instruction

        read_instruction(instruction, puzzle.grid, puzzle.rules)
        own = puzzle.solution_code or SolutionCode()
        # A stored code belongs to the stored instruction.
        expected = own.code if own.instruction in ("", instruction) else None
        puzzle = structs.replace(puzzle, solution_code=SolutionCode(instruction, expected))
    if expect is None:
        return puzzle
    if not (puzzle.solution_code and puzzle.solution_code.instruction):
        raise InputError('--expect needs an instruction, and the puzzle has none; add one, as in --code "Row 4"')
    return structs.replace(puzzle, solution_code=SolutionCode(puzzle.solution_code.instruction, expect))
