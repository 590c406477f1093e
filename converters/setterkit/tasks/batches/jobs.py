"""What a task does with one puzzle of many."""

import json
from functools import partial
from typing import Any, Literal, NamedTuple

from msgspec import Struct, structs

from setterkit.analysis.no_result import NoResultError
from setterkit.analysis.report import Report
from setterkit.errors import InputError, PuzzleError
from setterkit.formats.bare_classics import is_bare_classic
from setterkit.puzzle import Puzzle
from setterkit.tasks.batches.missing import missing_from
from setterkit.tasks.batches.outcomes import undecided
from setterkit.tasks.batches.rules_files import OwnRules
from setterkit.tasks.checking import Checked, CheckOptions, check
from setterkit.tasks.converting import ConvertOptions, convert
from setterkit.tasks.reading import Reader
from setterkit.tasks.sources.source_text import SourceText


class Material(NamedTuple):
    """What one result is made from, beside the job."""

    source_text: SourceText | InputError
    """With the long link in place of a short one."""
    rules: OwnRules | None = None


class Result(Struct, frozen=True):
    record: dict[str, Any]
    """The JSON line, which has at least a `verdict`."""
    cells: dict[str, str]
    """The CSV row and the table's line."""
    text: str = ""
    """The converted puzzle, on one line."""
    checked: Checked | None = None
    """For a whole report, which is drawn by the process that knows the terminal."""
    file: str | bytes | None = None
    """The content of the puzzle's own output file."""
    warnings: tuple[str, ...] = ()
    proposals: str | None = None
    """A rules file of proposals for what is unread."""

    @property
    def verdict(self) -> str:
        return str(self.record["verdict"])


class CheckJob(Struct, frozen=True):
    reader: Reader
    options: CheckOptions
    wants_report: bool
    wants_page: bool
    wants_proposals: bool = False

    @property
    def fields(self) -> list[str]:
        """The keys that a result's cells may have."""
        rating = ["difficulty"] if self.options.rate else []
        return ["title", "author", "verdict", "solutions", "reason", "problems", "code", *rating, "missing"]

    def result(self, puzzle: Puzzle, rules: OwnRules | None, warnings: list[str]) -> Result:
        checked = check(puzzle, self.options, warnings.append)
        checked = rules.credited(checked) if rules else checked
        page = None
        if self.wants_page:
            from setterkit.render.report import report_page

            page = report_page(*checked, solution=self.options.spoilers, warnings=warnings)
        warnings += checked.report.warnings
        missing = missing_from(checked)
        cells = {"title": puzzle.title, "author": puzzle.author, "missing": "\n".join(missing)} | _cells(checked.report)
        record = checked.report.to_dict() | ({"missing": missing} if missing else {})
        return Result(record, cells, checked=checked if self.wants_report else None, file=page)

    def lost(self, reason: str) -> Result:
        """Stand in for a result that no worker gave."""
        report = undecided(reason)
        return Result(report.to_dict(), _cells(report))


class ConvertJob(Struct, frozen=True):
    reader: Reader
    options: ConvertOptions
    into: Literal["file", "line", "field"]
    """Where the converted puzzle goes."""

    @property
    def fields(self) -> list[str]:
        return ["title", "author", "verdict", "reason", *(["output"] if self.into == "field" else [])]

    def result(self, puzzle: Puzzle, rules: OwnRules | None, warnings: list[str]) -> Result:
        content = convert(puzzle, self.options, warnings.append)
        known = {"verdict": "converted", "title": puzzle.title, "author": puzzle.author}
        if self.into == "file" or isinstance(content, bytes):
            return Result(known, known, file=content)
        text = content.rstrip("\n")
        if self.into == "line":
            return Result(known, known, json.dumps(json.loads(text)) if self.options.format == "json" else text)
        known["output"] = text
        return Result(known, known)

    def lost(self, reason: str) -> Result:
        return bare("undecided", reason)


Job = CheckJob | ConvertJob
"""A task and its options. It is pickled for the workers, and its repr goes into each result's fingerprint."""


def bare(verdict: str, reason: str) -> Result:
    known = {"verdict": verdict, "reason": reason}
    return Result(known, known)


def is_quick(job: Job, material: Material) -> bool:
    """Say whether the result is likely to take a millisecond: the verdict on a classic, with no more to it."""
    source_text, rules = material
    if not isinstance(job, CheckJob) or isinstance(source_text, InputError) or rules:
        return False
    return not (job.wants_page or job.options.rate or job.options.formulas) and is_bare_classic(source_text.whole)


def attempt(job: Job, material: Material) -> Result:
    source_text, rules = material
    if isinstance(source_text, InputError):
        return bare("error", str(source_text))
    reader = rules.reader(job.reader) if rules else job.reader
    warnings: list[str] = []
    try:
        puzzle = source_text.parsed(partial(reader.read, warn=warnings.append))
        result = job.result(puzzle, rules, warnings)
    except PuzzleError as error:
        reason = f"{error} (read with {rules.path})" if rules else str(error)
        result = bare(error.verdict if isinstance(error, NoResultError) else "error", reason)
    else:
        if isinstance(job, CheckJob) and job.wants_proposals and puzzle.unread:
            proposals = _proposals(source_text, reader, job.options.timeout, warnings)
            result = structs.replace(result, proposals=proposals)
    return structs.replace(result, warnings=tuple(warnings))


def _proposals(source_text: SourceText, reader: Reader, timeout: float, warnings: list[str]) -> str | None:
    from setterkit.tasks.proposing import propose

    try:
        found = propose(source_text.whole, reader, timeout, lambda _: None)  # the warnings of reading have been heard
    except PuzzleError as error:
        warnings.append(f"no proposals: {error}")
        return None
    warnings += found.warnings
    return found.rules_file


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
