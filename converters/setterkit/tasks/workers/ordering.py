"""Spread calls over workers, and take their results in order."""

import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from threading import TIMEOUT_MAX, Thread
from typing import Any, Generic, TypeVar

from setterkit.errors import InputError, warn_through_python
from setterkit.tasks.workers.pool import POLL_SECONDS, DiedError, OverdueError, Pool
from setterkit.tasks.workers.worker import LostError, fault

Label = TypeVar("Label")
Result = TypeVar("Result")

LOOK_AHEAD = 1000
"""How far the workers may run ahead of a slow puzzle. This is what bounds the memory."""

SPARE_SECONDS = 20.0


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
    size_of: Callable[[Label], int] = lambda _: 1,
) -> Generator[tuple[Label, Result | LostError], None, None]:
    """Yield each call's label with its result, or with the reason that it has none. Labels stay in this process.

    `size_of` says how many puzzles a call is for.
    """
    ahead = 0
    queue: _Queue[Label, Result] = _Queue(executor, _LocalExecutor(workers or _core_count(), seconds), seconds)
    try:
        for label, call in calls:
            queue.add(label, call)
            ahead += size_of(label)
            while queue.pending and (ahead >= LOOK_AHEAD or queue.pending[0].future.done()):
                ahead -= size_of(queue.pending[0].label)
                yield queue.take()
        while queue.pending:
            yield queue.take()
    finally:
        # At exit a frozen thread may hold one of the locks, and the workers end with this process anyway.
        if not sys.is_finalizing():
            queue.close()


def _core_count() -> int:
    """The number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _LocalExecutor:
    """Feeds calls to a pool. ThreadPoolExecutor would work off all that are queued before a script could exit."""

    def __init__(self, size: int, seconds: float) -> None:
        self._pool, self._size, self._seconds = Pool(), size, seconds
        self._calls: SimpleQueue[tuple[Future[Any], Callable[[], object]] | None] = SimpleQueue()
        self._threads = 0

    def submit(self, call: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        self._calls.put((future, call))
        if self._threads < self._size:
            self._threads += 1
            Thread(target=self._feed, daemon=True).start()
        return future

    def close(self) -> None:
        self._pool.close()
        for _ in range(self._threads):
            self._calls.put(None)

    def _feed(self) -> None:
        for future, call in iter(self._calls.get, None):
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(self._run(call))
                except Exception as error:
                    future.set_exception(error)

    def _run(self, call: Callable[[], object]) -> object:
        try:
            return self._pool.run(call, self._seconds)
        except DiedError:  # perhaps killed from outside, through no fault of this call
            return self._pool.run(call, self._seconds)


@dataclass(slots=True)
class _Pending(Generic[Label, Result]):
    label: Label
    call: Callable[[], Result]
    future: Future[Result]


class _Queue(Generic[Label, Result]):
    """Calls go to the caller's executor while there is one that works, and otherwise to our own workers."""

    def __init__(self, executor: Executor | None, local: _LocalExecutor, seconds: float) -> None:
        self._executor, self._local, self._seconds = executor, local, seconds
        self.pending: deque[_Pending[Label, Result]] = deque()

    def add(self, label: Label, call: Callable[[], Result]) -> None:
        self.pending.append(_Pending(label, call, self._submit(call)))

    def take(self) -> tuple[Label, Result | LostError]:
        task = self.pending[0]
        error = _awaited(task.future)
        if self._executor and not isinstance(error, LostError | BrokenExecutor | None):
            # Dask blames a worker's death on every task that it held, so this one gets a turn by itself.
            for other in self.pending:
                _awaited(other.future)
            task.future = self._submit(task.call)
            error = _awaited(task.future)
        if self._executor and isinstance(error, BrokenExecutor):
            self._leave_executor()
            error = _awaited(task.future)
        self.pending.popleft()
        if error is None:
            return task.label, task.future.result()
        return task.label, error if isinstance(error, LostError) else LostError(f"the worker failed ({error!r})")

    def close(self) -> None:
        for task in reversed(self.pending):
            task.future.cancel()
        self._local.close()

    def _submit(self, call: Callable[[], Result]) -> Future[Result]:
        if self._executor:
            try:
                return self._executor.submit(partial(_within, self._seconds, call, os.urandom(16)))
            except BrokenExecutor:
                self._leave_executor()
        return self._local.submit(call)

    def _leave_executor(self) -> None:
        self._executor = None
        warn_through_python("the executor broke, so the rest is done in processes on this machine")
        for task in self.pending:
            if not task.future.done() or task.future.cancelled() or task.future.exception():
                task.future = self._local.submit(task.call)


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
            outcome.set_exception(fault(error))

    Thread(target=work, daemon=True).start()
    try:
        return outcome.result(min(seconds, TIMEOUT_MAX))
    except TimeoutError:
        raise OverdueError(seconds) from None
