"""Worker processes, each of which can be lost without harm to the others.

ProcessPoolExecutor fails every task when one worker dies, and cannot end one that hangs. These workers are also
fresh interpreters that never import the caller's main module, as those of multiprocessing and pebble do, so a script
needs no `__main__` guard.
"""

import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any, TypeVar

from setterkit.tasks.workers.worker import LostError, Progress

Result = TypeVar("Result")

# Ctrl-C reaches every process of the terminal, and is the parent's to act on.
_START = (
    "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[1:]; "
    "from setterkit.tasks.workers.worker import serve; serve()"
)


POLL_SECONDS = 0.1
START_SECONDS = 60.0
"""For a new worker to load, which is not charged to its call."""


class DiedError(LostError):
    pass


class OverdueError(LostError):
    def __str__(self) -> str:
        return f"the worker gave no result in {self.args[0]:g} seconds"


class _Worker:
    def __init__(self) -> None:
        # -P keeps the current folder, which may be full of strangers' files, out of the import path.
        command = [sys.executable, "-P", "-c", _START, *map(str, sys.path)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._replies: SimpleQueue[Any] = SimpleQueue()
        self.on_progress: Callable[[object], None] = lambda _: None
        Thread(target=self._relay, daemon=True).start()

    def _relay(self) -> None:
        """Pipes cannot be waited for with a time limit on every system, so a thread passes them on to queues."""
        assert self.process.stdin
        assert self.process.stdout
        with suppress(OSError, EOFError, pickle.UnpicklingError), self.process.stdin, self.process.stdout:
            while request := self._requests.get():
                pickle.dump(request, self.process.stdin)
                self.process.stdin.flush()
                for _ in ("begun", "ended"):
                    while isinstance(reply := pickle.load(self.process.stdout), Progress):
                        self.on_progress(reply.content)
                    self._replies.put(reply)
        self._replies.put(None)

    def ask(self, request: bytes, seconds: float, is_abandoned: Callable[[], bool]) -> Any:
        self._requests.put(request)
        self._reply(START_SECONDS, is_abandoned)
        return self._reply(seconds, is_abandoned)

    def _reply(self, seconds: float, is_abandoned: Callable[[], bool]) -> Any:
        deadline = time.monotonic() + seconds
        while not is_abandoned():
            with suppress(Empty):
                if (reply := self._replies.get(timeout=POLL_SECONDS)) is None:
                    raise DiedError(f"the worker died (status {self.end()})")
                return reply
            if time.monotonic() > deadline:
                raise OverdueError(seconds)
        raise LostError("stopped")

    def end(self) -> int:
        self.process.kill()
        self._requests.put(None)
        return self.process.wait()


class Pool:
    """A worker that has answered is used again, which spares the next call its start. Any other is ended."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._is_closed = False

    def run(
        self,
        call: Callable[[], Result],
        seconds: float,
        is_abandoned: Callable[[], bool] = lambda: False,
        on_progress: Callable[[object], None] = lambda _: None,
    ) -> Result:
        """Return a picklable call's result, or raise its PuzzleError or a LostError. Threads may call it at once."""
        request, worker = pickle.dumps(call), self._take()
        worker.on_progress = on_progress
        try:
            reply: tuple[Result, Exception | None] = worker.ask(request, seconds, is_abandoned)
        except BaseException:
            worker.end()
            raise
        finally:
            with self._lock:
                self._busy.remove(worker)
                self._idle.append(worker)
        result, error = reply
        if error:
            raise error
        return result

    def _take(self) -> _Worker:
        with self._lock:
            if self._is_closed:
                raise LostError("stopped")
            while self._idle and self._idle[-1].process.poll() is not None:
                self._idle.pop().end()
            worker = self._idle.pop() if self._idle else _Worker()
            self._busy.add(worker)
        return worker

    def close(self) -> None:
        """End the workers at once."""
        with self._lock:
            self._is_closed = True
            for worker in [*self._idle, *self._busy]:
                worker.end()
