"""Worker processes, each of which can be lost without harm to the others.

ProcessPoolExecutor fails every task when one worker dies, and cannot end one that hangs. These workers are also
fresh interpreters that never import the caller's main module, so a script needs no `__main__` guard.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from threading import TIMEOUT_MAX, Event, Lock, Thread, Timer
from typing import Any, TypeVar

Result = TypeVar("Result")

# Ctrl-C reaches every process of the terminal, and is the parent's to act on.
_START = (
    "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[1:]; "
    "from setterkit.batch.worker import serve; serve()"
)


class LostError(Exception):
    """A task gave no result. The message says why."""


class _DiedError(LostError):
    pass


def overdue(seconds: float) -> LostError:
    return LostError(f"the worker gave no result in {seconds:g} seconds")


def core_count() -> int:
    """The number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Worker:
    def __init__(self) -> None:
        # -P keeps the current folder, which may be full of strangers' files, out of the import path.
        command = [sys.executable, "-P", "-c", _START, *map(str, sys.path)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def call(self, request: bytes, seconds: float) -> tuple[bool, Any]:
        """Return whether the call succeeded, and its result or else the fault."""
        process, is_overdue = self.process, Event()
        assert process.stdin
        assert process.stdout

        def end() -> None:
            is_overdue.set()
            process.kill()

        watchdog = Timer(min(seconds, TIMEOUT_MAX), end)
        watchdog.daemon = True
        watchdog.start()
        try:
            pickle.dump(request, process.stdin)
            process.stdin.flush()
            succeeded, result = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            status = self.close()
            raise (
                overdue(seconds) if is_overdue.is_set() else _DiedError(f"the worker died (status {status})")
            ) from None
        finally:
            watchdog.cancel()
        return succeeded, result

    def close(self) -> int:
        self.process.kill()
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            with suppress(OSError):
                pipe.close()
        return self.process.wait()


class Pool:
    """Runs picklable calls, each within so many seconds. One thread attends to each worker."""

    def __init__(self, size: int, seconds: float) -> None:
        self._size, self._seconds = size, seconds
        self._tasks: SimpleQueue[tuple[Future[Any], Callable[[], object]] | None] = SimpleQueue()
        self._threads: list[Thread] = []
        self._workers: dict[int, _Worker] = {}
        self._lock = Lock()
        self._is_closed = False

    def submit(self, call: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        self._tasks.put((future, call))
        if len(self._threads) < self._size:
            thread = Thread(target=self._attend, args=[len(self._threads)], name="setterkit worker", daemon=True)
            thread.start()
            self._threads.append(thread)
        return future

    def close(self) -> None:
        """End the workers at once. Tasks that are not done never will be."""
        with self._lock:
            self._is_closed = True
            for worker in self._workers.values():
                worker.process.kill()
        for _ in self._threads:
            self._tasks.put(None)
        if not sys.is_finalizing():
            for thread in self._threads:
                thread.join()

    def _attend(self, place: int) -> None:
        while (task := self._tasks.get()) and not self._is_closed:
            future, call = task
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(self._run(place, pickle.dumps(call)))
                except Exception as error:
                    future.set_exception(error)
        if worker := self._workers.get(place):
            worker.close()

    def _run(self, place: int, request: bytes) -> object:
        try:
            succeeded, result = self._worker(place).call(request, self._seconds)
        except _DiedError:  # perhaps killed from outside, through no fault of this task
            succeeded, result = self._worker(place).call(request, self._seconds)
        if not succeeded:
            raise LostError(result)
        return result

    def _worker(self, place: int) -> _Worker:
        with self._lock:
            if self._is_closed:
                raise LostError("the run was stopped")
            if place not in self._workers or self._workers[place].process.returncode is not None:
                self._workers[place] = _Worker()
            return self._workers[place]
