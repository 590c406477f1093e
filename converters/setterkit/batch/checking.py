"""The work of `check_many`."""

from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor
from contextlib import closing
from functools import partial

from setterkit.analysis.report import Report
from setterkit.batch.ordering import in_order
from setterkit.batch.outcome import Outcome, undecided
from setterkit.batch.pool import LostError
from setterkit.errors import PuzzleError
from setterkit.puzzle import Puzzle

Read = Callable[..., Puzzle]
Check = Callable[[Puzzle], Report]


def outcomes(
    sources: Iterable[str | Puzzle], read: Read, check: Check, seconds: float, executor: Executor | None
) -> Generator[Outcome, None, None]:
    calls = ((_name(source), partial(_checked, source, read, check)) for source in sources)
    with closing(in_order(calls, seconds, executor=executor)) as results:
        for name, result in results:
            found, warnings = (undecided(str(result)), []) if isinstance(result, LostError) else result
            if isinstance(found, Report):
                yield Outcome(source=name, verdict=found.verdict, reason=found.reason, report=found, warnings=warnings)
            else:
                yield Outcome(source=name, verdict="error", reason=found, report=None, warnings=warnings)


def _name(source: str | Puzzle) -> str:
    return source.title if isinstance(source, Puzzle) else str(source)


def _checked(source: str | Puzzle, read: Read, check: Check) -> tuple[Report | str, list[str]]:
    """Return the report, or what is wrong with the input, and the warnings of reading it."""
    warnings: list[str] = []
    try:
        return check(source if isinstance(source, Puzzle) else read(source, on_warning=warnings.append)), warnings
    except PuzzleError as error:
        return str(error), warnings
