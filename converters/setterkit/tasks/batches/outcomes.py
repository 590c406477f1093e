"""The work of `check_many`, and what became of each puzzle."""

from collections.abc import Generator, Iterable
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from setterkit.analysis.report import Report
from setterkit.errors import PuzzleError
from setterkit.puzzle import Puzzle
from setterkit.tasks.checking import CheckOptions, check
from setterkit.tasks.reading import Reader

if TYPE_CHECKING:
    from concurrent.futures import Executor


class Outcome(Struct, frozen=True, kw_only=True):
    """Bad input has the verdict `error`, and no report."""

    source: str
    """The text that was given, or the title of a `Puzzle`."""
    verdict: Literal["valid", "invalid", "undecided", "error"]
    reason: str
    report: Report | None
    warnings: list[str]
    """Those of reading the text. The report has its own."""

    def to_dict(self) -> dict[str, Any]:
        """The report with `source` added, as in a line of `check --json`."""
        known = self.report.to_dict() if self.report else {"verdict": self.verdict, "reason": self.reason}
        return known | {"source": self.source}


def check_many(
    sources: Iterable[str | Puzzle], reader: Reader, options: CheckOptions, executor: "Executor | None"
) -> Generator[Outcome, None, None]:
    from setterkit.tasks.workers.ordering import in_order, patience

    seconds = patience(options.timeout)  # refuses a bad limit now, and not at the first outcome

    def outcomes() -> Generator[Outcome, None, None]:
        calls = ((source, partial(_checked, source, reader, options)) for source in sources)
        with closing(in_order(calls, seconds, executor=executor)) as results:
            for source, result in results:
                name = source.title if isinstance(source, Puzzle) else str(source)
                found, warnings = (undecided(str(result)), []) if isinstance(result, Exception) else result
                if isinstance(found, str):
                    yield Outcome(source=name, verdict="error", reason=found, report=None, warnings=warnings)
                else:
                    yield Outcome(
                        source=name, verdict=found.verdict, reason=found.reason, report=found, warnings=warnings
                    )

    return outcomes()


def _checked(source: str | Puzzle, reader: Reader, options: CheckOptions) -> tuple[Report | str, list[str]]:
    """Return the report, or what is wrong with the input, and the warnings of reading it."""
    warnings: list[str] = []
    try:
        puzzle = source if isinstance(source, Puzzle) else reader.read(source, warnings.append)
        return check(puzzle, options, warnings.append).report, warnings
    except PuzzleError as error:
        return str(error), warnings


def undecided(reason: str) -> Report:
    """The report of a check that never ended."""
    return Report(
        verdict="undecided",
        solutions="unknown",
        reason=reason,
        solution=None,
        other_solution=None,
        differences={},
        layers={},
        code=None,
        success_message=None,
        findings=[],
        unread=[],
        unexplained=[],
        warnings=[],
        reading=[],
        provisional=None,
    )
