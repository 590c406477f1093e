"""Spread calls over workers, and take their results in order."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from dataclasses import dataclass
from functools import partial
from threading import TIMEOUT_MAX, Thread
from typing import Generic, TypeVar

from setterkit.batch.pool import LostError, Pool, core_count, overdue
from setterkit.batch.worker import fault
from setterkit.errors import InputError, warn_through_python

Label = TypeVar("Label")
Result = TypeVar("Result")

LOOK_AHEAD = 1000
"""How far the workers may run ahead of a slow puzzle. This is what bounds the memory."""

SPARE_SECONDS = 20.0
POLL_SECONDS = 0.2


def patience(timeout: float) -> float:
    """The seconds after which a worker counts as hung. Starting and reading a link are outside a puzzle's limit."""
    if not timeout >= 0:
        raise InputError(f"the time limit is a number of seconds from 0 up, not {timeout}")
    return 2 * timeout + SPARE_SECONDS


def in_order(
    calls: Iterable[tuple[Label, Callable[[], Result]]],
    seconds: float,
    *,
    executor: Executor | None = None,
    workers: int | None = None,
) -> Generator[tuple[Label, Result | LostError], None, None]:
    """Yield each call's label with its result, or with the reason that it has none. Labels stay in this process."""
    queue: _Queue[Label, Result] = _Queue(executor, Pool(workers or core_count(), seconds), seconds)
    try:
        for label, call in calls:
            queue.add(label, call)
            while queue.tasks and (len(queue.tasks) >= LOOK_AHEAD or queue.tasks[0].future.done()):
                yield queue.take()
        while queue.tasks:
            yield queue.take()
    finally:
        queue.close()


@dataclass(slots=True)
class _Task(Generic[Label, Result]):
    label: Label
    call: Callable[[], Result]
    future: Future[Result]


class _Queue(Generic[Label, Result]):
    """Tasks go to the caller's executor while there is one that works, and otherwise to the pool."""

    def __init__(self, executor: Executor | None, pool: Pool, seconds: float) -> None:
        self._executor, self._pool, self._seconds = executor, pool, seconds
        self.tasks: deque[_Task[Label, Result]] = deque()

    def add(self, label: Label, call: Callable[[], Result]) -> None:
        self.tasks.append(_Task(label, call, self._submit(call)))

    def take(self) -> tuple[Label, Result | LostError]:
        task = self.tasks[0]
        error = _awaited(task.future)
        if self._executor and not isinstance(error, LostError | BrokenExecutor | None):
            # Dask blames a worker's death on every task that it held, so this one gets a turn by itself.
            for other in self.tasks:
                _awaited(other.future)
            task.future = self._submit(task.call)
            error = _awaited(task.future)
        if self._executor and isinstance(error, BrokenExecutor):
            self._leave_executor()
            error = _awaited(task.future)
        self.tasks.popleft()
        if error is None:
            return task.label, task.future.result()
        return task.label, error if isinstance(error, LostError) else LostError(f"the worker failed ({error!r})")

    def close(self) -> None:
        for task in reversed(self.tasks):
            task.future.cancel()
        self._pool.close()

    def _submit(self, call: Callable[[], Result]) -> Future[Result]:
        if self._executor:
            try:
                return self._executor.submit(partial(_within, self._seconds, call, os.urandom(16)))
            except BrokenExecutor:
                self._leave_executor()
        return self._pool.submit(call)

    def _leave_executor(self) -> None:
        self._executor = None
        warn_through_python("the executor broke, so the rest is done in processes on this machine")
        for task in self.tasks:
            if not task.future.done() or task.future.cancelled() or task.future.exception():
                task.future = self._pool.submit(task.call)


def _awaited(future: Future[Result]) -> BaseException | None:
    """Wait for the future, and return what went wrong."""
    while not future.done():
        wait([future], POLL_SECONDS)  # on Windows, an endless wait is deaf to Ctrl-C
    return LostError("the task was cancelled") if future.cancelled() else future.exception()


def _within(seconds: float, call: Callable[[], Result], _nonce: bytes) -> Result:
    """Leave a call that hangs behind in a thread, since another's worker is not ours to end.

    The nonce keeps Dask, which takes equal calls for one task, from answering a retry with the old failure.
    """
    outcome: Future[Result] = Future()

    def work() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:
            outcome.set_exception(LostError(fault(error)))

    Thread(target=work, daemon=True).start()
    try:
        return outcome.result(min(seconds, TIMEOUT_MAX))
    except TimeoutError:
        raise overdue(seconds) from None
