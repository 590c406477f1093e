"""What a task does with one puzzle of many."""

import json
from functools import partial
from typing import Any, Literal

from msgspec import Struct, structs

from setterkit.analysis.no_result import NoResultError
from setterkit.analysis.report import Report
from setterkit.errors import InputError, PuzzleError
from setterkit.puzzle import Puzzle
from setterkit.tasks.batches.outcomes import undecided
from setterkit.tasks.checking import Checked, CheckOptions, check
from setterkit.tasks.converting import ConvertOptions, convert
from setterkit.tasks.reading import Reader
from setterkit.tasks.sources.source_text import SourceText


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

    @property
    def verdict(self) -> str:
        return str(self.record["verdict"])


class CheckJob(Struct, frozen=True):
    reader: Reader
    options: CheckOptions
    wants_report: bool
    wants_page: bool

    @property
    def fields(self) -> list[str]:
        """The keys that a result's cells may have."""
        rating = ["difficulty"] if self.options.rate else []
        return ["title", "author", "verdict", "solutions", "reason", "problems", "code", *rating]

    def result(self, puzzle: Puzzle, warnings: list[str]) -> Result:
        checked = check(puzzle, self.options, warnings.append)
        page = None
        if self.wants_page:
            from setterkit.render.report import report_page

            page = report_page(*checked, solution=self.options.spoilers, warnings=warnings)
        warnings += checked.report.warnings
        cells = {"title": puzzle.title, "author": puzzle.author} | _cells(checked.report)
        return Result(checked.report.to_dict(), cells, checked=checked if self.wants_report else None, file=page)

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

    def result(self, puzzle: Puzzle, warnings: list[str]) -> Result:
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


def attempt(job: Job, source_text: SourceText | InputError) -> Result:
    if isinstance(source_text, InputError):
        return bare("error", str(source_text))
    warnings: list[str] = []
    try:
        result = job.result(source_text.parsed(partial(job.reader.read, warn=warnings.append)), warnings)
    except PuzzleError as error:
        result = bare(error.verdict if isinstance(error, NoResultError) else "error", str(error))
    return structs.replace(result, warnings=tuple(warnings))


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
