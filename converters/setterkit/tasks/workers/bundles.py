"""Send quick calls to a worker several at a time, since the way there and back takes as long as one of them."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import groupby, islice
from typing import Any, TypeVar

from setterkit.tasks.workers.worker import LostError

Label = TypeVar("Label")
Result = TypeVar("Result")
Call = tuple[Label, Callable[[], Result]]

MOST_IN_A_BUNDLE = 25


def in_bundles(
    calls: Iterable[Call[Label, Result]],
    is_quick: Callable[[Label], bool],
    in_order: Callable[..., Generator[Any, None, None]],
) -> Generator[tuple[Label, Result | LostError], None, None]:
    """Yield what `in_order` would for the calls themselves."""
    tasks = ((bundle, partial(_call_each, [call for _, call in bundle])) for bundle in _bundles(calls, is_quick))
    with closing(in_order(tasks, size_of=len)) as outcomes:
        for bundle, results in outcomes:
            if not isinstance(results, LostError):
                yield from zip((label for label, _ in bundle), results)
            elif len(bundle) == 1:
                yield bundle[0][0], results
            else:  # One call may be to blame, or all together took too long.
                yield from in_order(bundle)


def _bundles(
    calls: Iterable[Call[Label, Result]], is_quick: Callable[[Label], bool]
) -> Iterator[list[Call[Label, Result]]]:
    for are_quick, run in groupby(calls, lambda call: is_quick(call[0])):
        while bundle := list(islice(run, MOST_IN_A_BUNDLE if are_quick else 1)):
            yield bundle


def _call_each(calls: list[Callable[[], Result]]) -> list[Result]:
    return [call() for call in calls]
