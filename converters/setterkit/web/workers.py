"""Child processes that do the work, so that it can be stopped and never holds the server up."""

import multiprocessing
import os
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import BoundedSemaphore, Lock, Thread
from typing import Any, TypeVar

from setterkit.errors import PuzzleError

Result = TypeVar("Result")

POLL_SECONDS = 0.1
START_SECONDS = 60.0
"""For a new worker to load, which is not charged to its job."""
QUEUE_SECONDS = 1.0
"""Long enough for a job that was just stopped to give up its place."""


class UnfinishedError(Exception):
    """The work gave no result, through no fault of its input."""


class BusyError(UnfinishedError):
    """Every worker is taken."""


class Workers:
    """A worker that has answered is used again, which spares the next job its start. Any other is killed."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._places = BoundedSemaphore(most)
        self._lock = Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()

    def run(self, work: partial[Result], seconds: float, is_abandoned: Callable[[], bool] = lambda: False) -> Result:
        """Return the result of the work, or raise its PuzzleError."""
        if not self._places.acquire(timeout=QUEUE_SECONDS):
            raise BusyError(f"setterkit is busy with as many jobs as it runs at once ({self._most}); stop one, or wait")
        try:
            outcome = self._outcome(work, seconds, is_abandoned)
        finally:
            self._places.release()
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _outcome(self, work: partial[Result], seconds: float, is_abandoned: Callable[[], bool]) -> Result | Exception:
        worker = self._take()
        try:
            outcome: Result | Exception = worker.ask(work, seconds, is_abandoned)
        except BaseException:
            worker.kill()
            raise
        finally:
            with self._lock:
                self._busy.discard(worker)
        with self._lock:
            self._idle.append(worker)
        return outcome

    def _take(self) -> "_Worker":
        with self._lock:
            self._idle = [worker for worker in self._idle if worker.process.is_alive()]
            worker = self._idle.pop() if self._idle else _Worker()
            self._busy.add(worker)
        return worker

    def close(self) -> None:
        with self._lock:
            for worker in self._busy:
                worker.process.kill()  # the thread that waits for it tidies up
            while self._idle:
                self._idle.pop().kill()


class _Worker:
    def __init__(self) -> None:
        # Never fork: the server has threads, and Windows cannot.
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=[far_end], name="setterkit worker", daemon=True)
        self.process.start()
        far_end.close()

    def ask(self, work: Callable[[], object], seconds: float, is_abandoned: Callable[[], bool]) -> Any:
        try:
            self.pipe.send(work)
            self._receive(START_SECONDS, is_abandoned)
            return self._receive(seconds, is_abandoned)
        except (EOFError, OSError):
            raise UnfinishedError("the process that did the work died, perhaps for lack of memory") from None

    def _receive(self, seconds: float, is_abandoned: Callable[[], bool]) -> Any:
        deadline = time.monotonic() + seconds
        while not self.pipe.poll(POLL_SECONDS):
            if time.monotonic() > deadline:
                raise UnfinishedError("the time limit was reached; `setterkit serve --timeout SECONDS` raises it")
            if is_abandoned():
                raise UnfinishedError("stopped")
        return self.pipe.recv()

    def kill(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and the server ends this one
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            work = pipe.recv()
            pipe.send("begun")
            pipe.send(_attempt(work))


def _attempt(work: Callable[[], object]) -> object:
    try:
        return work()
    except PuzzleError as error:
        return error
    except Exception as error:
        return UnfinishedError(f"setterkit failed, which is a bug to report ({error!r})")


def _end_with_parent() -> None:
    """A server that is killed cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
