"""The work of the `check` command on one puzzle."""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct, structs

from setterkit.analysis.report import Report
from setterkit.batch.outcome import undecided
from setterkit.cli.common import STATUS, Reader
from setterkit.cli.files import Originals, real_name, write_file
from setterkit.cli.formulas import with_trial_rules, write_skeleton
from setterkit.cli.many.inputs import Input
from setterkit.cli.many.jobs import Result
from setterkit.cli.printing import report_lines, say, tell, warn
from setterkit.cli.sources import Given
from setterkit.errors import InputError, OnWarning
from setterkit.grid import format_answer
from setterkit.puzzle import Puzzle, SolutionCode, without_answers


class _Heard:
    """Passes warnings on, and keeps them for the HTML report."""

    def __init__(self, warn: OnWarning) -> None:
        self._warn = warn
        self.warnings: list[str] = []

    def __call__(self, warning: str) -> None:
        self.warnings.append(warning)
        self._warn(warning)


class CheckJob(Struct, frozen=True, kw_only=True):
    read: Reader
    formulas: tuple[str, ...]
    answer: Given | None
    instruction: str | None
    expect: str | None
    timeout: float
    ignore_unread: bool
    unique: tuple[str, ...]
    explain: bool
    rate: bool
    shows_solution: bool | None
    """None leaves it to the verdict: a terminal shows no solution of an undecided puzzle."""
    wants_text: bool
    wants_page: bool

    @property
    def fields(self) -> tuple[str, ...]:
        return "title", "author", "verdict", "solutions", "reason", "problems", "code", *["difficulty"] * self.rate

    def check(self, puzzle: Puzzle, warn: OnWarning) -> tuple[Puzzle, Report]:
        """Return the puzzle as the options make it, and its report."""
        puzzle = self._with_code(self._with_answer(with_trial_rules(puzzle, self.formulas), warn))
        from setterkit.analysis.checking import check
        from setterkit.analysis.coding import deadline_after

        deadline = deadline_after(self.timeout)
        report = check(
            puzzle,
            self.timeout,
            ignore_unread=self.ignore_unread,
            unique=list(dict.fromkeys(self.unique)),
            explain=self.explain,
            answer=self.answer.text if self.answer else None,
        )
        if self.rate:
            from setterkit.deduction.rating import rated

            report = rated(report, puzzle, deadline)
        if self.shows_solution is False:
            return without_answers(puzzle), report.without_spoilers()
        return puzzle, report

    def for_terminal(self, puzzle: Puzzle, report: Report) -> tuple[Puzzle, Report]:
        """Whoever gets "undecided" has learnt nothing yet, and may still want to solve the puzzle."""
        if report.verdict == "undecided" and not self.shows_solution:
            return without_answers(puzzle), report.without_grids()
        return puzzle, report

    def page(self, puzzle: Puzzle, report: Report, warnings: Sequence[str]) -> str:
        from setterkit.pages import report_page

        return report_page(puzzle, report, solution=self.shows_solution is not False, warnings=warnings)

    def result(self, given: Given, warn: OnWarning) -> Result:
        heard = _Heard(warn)
        puzzle, report = self.check(given.parsed(partial(self.read, on_warning=heard)), heard)
        for warning in report.warnings:
            warn(warning)
        return Result(
            record=report.to_dict(),
            cells={"title": puzzle.title, "author": puzzle.author} | _cells(report),
            checked=self.for_terminal(puzzle, report) if self.wants_text else None,
            file=self.page(puzzle, report, heard.warnings) if self.wants_page else None,
        )

    def lost(self, reason: str) -> Result:
        report = undecided(reason)
        return Result(report.to_dict(), _cells(report))

    def _with_answer(self, puzzle: Puzzle, warn: OnWarning) -> Puzzle:
        if self.answer is None:
            return puzzle
        from setterkit.analysis.answers import answer_from, stray_marks

        values = self.answer.parsed(partial(answer_from, grid=puzzle.grid, warn=warn))
        if not (any(values.values()) or stray_marks(self.answer.text, puzzle)):
            raise InputError("the answer fills no cell")
        return structs.replace(puzzle, solution=format_answer(puzzle.grid, values))

    def _with_code(self, puzzle: Puzzle) -> Puzzle:
        from setterkit.codes import read_instruction

        if self.instruction is not None:
            read_instruction(self.instruction, puzzle.grid)
            own = puzzle.solution_code or SolutionCode()
            # A stored code belongs to the stored instruction.
            expected = own.code if own.instruction in ("", self.instruction) else None
            puzzle = structs.replace(puzzle, solution_code=SolutionCode(self.instruction, expected))
        if self.expect is None:
            return puzzle
        if not (puzzle.solution_code and puzzle.solution_code.instruction):
            raise InputError('--expect needs an instruction, and the puzzle has none; add one, as in --code "Row 4"')
        return structs.replace(puzzle, solution_code=SolutionCode(puzzle.solution_code.instruction, self.expect))


def check_one(
    job: CheckJob,
    source: Input,
    *,
    skeleton: Path | None,
    html: Path | None,
    also_read: Sequence[str | None],
    offline: bool,
) -> int:
    """Check a single puzzle in this process."""
    if html:
        Originals([source.name, *also_read]).protect(html)
        if skeleton and real_name(skeleton) == real_name(html):
            raise InputError("--skeleton and --html name the same file; give each its own")
    heard = _Heard(warn)
    puzzle = source.given().read(partial(job.read, on_warning=heard), offline=offline)
    if skeleton:
        write_skeleton(puzzle, skeleton)
    puzzle, report = job.check(puzzle, heard)
    if job.wants_text:
        say(report_text(*job.for_terminal(puzzle, report)))
    else:
        print(json.dumps(report.to_dict()), flush=True)
    for warning in report.warnings:
        warn(warning)
    if html:
        write_file(html, job.page(puzzle, report, heard.warnings))
        tell("note", f"wrote {html}")
    return STATUS[report.verdict]


def report_text(puzzle: Puzzle, report: Report) -> str:
    return "\n".join(report_lines(puzzle, report))


def _cells(report: Report) -> dict[str, str]:
    problems = [
        *(f"{finding.rule}: {finding.message}" for finding in report.findings),
        *(f"unread: {sentence}" for sentence in report.unread),
    ]
    return {
        "verdict": report.verdict,
        "solutions": report.solutions,
        "reason": report.reason,
        "problems": "\n".join(" ".join(problem.split()) for problem in problems),
        "code": report.code or "",
        "difficulty": report.difficulty or "",
    }
