"""What a command does with one puzzle of many."""

from typing import Any, Protocol

from msgspec import Struct, structs

from setterkit.analysis.report import Report
from setterkit.cli.sources import Given
from setterkit.errors import InputError, OnWarning, PuzzleError
from setterkit.puzzle import Puzzle


class Result(Struct, frozen=True):
    record: dict[str, Any]
    """The JSON line, which has at least a `verdict`."""
    cells: dict[str, str]
    """The CSV row and the table's line."""
    text: str = ""
    """The converted puzzle, on one line."""
    checked: tuple[Puzzle, Report] | None = None
    """For a whole report, which is drawn by the process that knows the terminal."""
    file: str | bytes | None = None
    """The content of the puzzle's own output file."""
    warnings: tuple[str, ...] = ()

    @property
    def verdict(self) -> str:
        return str(self.record["verdict"])


class Job(Protocol):
    """A command's options. It is pickled for the workers, and its repr goes into each result's fingerprint."""

    @property
    def timeout(self) -> float: ...

    @property
    def fields(self) -> tuple[str, ...]:
        """The keys that a result's cells may have."""

    def result(self, given: Given, warn: OnWarning) -> Result: ...

    def lost(self, reason: str) -> Result:
        """Stand in for a result that no worker gave."""


def bare(verdict: str, reason: str) -> Result:
    known = {"verdict": verdict, "reason": reason}
    return Result(known, known)


def attempt(job: Job, given: Given | InputError) -> Result:
    if isinstance(given, InputError):
        return bare("error", str(given))
    warnings: list[str] = []
    try:
        result = job.result(given, warnings.append)
    except PuzzleError as error:
        result = bare("error", str(error))
    return structs.replace(result, warnings=tuple(warnings))
