"""Stop work that was meant to be brief, without the cost of a new thread each time."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock, Thread

PATIENCE_SECONDS = 0.5
_ROUND_SECONDS = 0.1

Stop = Callable[[], None]


class _Watchdog:
    """One thread for all the work of a process. It ends as soon as a round finds nothing to watch."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._lock = Lock()
        self._due: dict[Stop, float] = {}
        self._is_running = False

    @contextmanager
    def watching(self, stop: Stop) -> Iterator[None]:
        """Call `stop` from another thread if the block takes too long, and never once it has ended."""
        try:
            with self._lock:
                self._due[stop] = time.monotonic() + PATIENCE_SECONDS
                if not self._is_running:
                    Thread(target=self._do_rounds, name="setterkit watchdog", daemon=True).start()
                    self._is_running = True
            yield
        finally:
            with self._lock:
                self._due.pop(stop, None)

    def _do_rounds(self) -> None:
        while True:
            time.sleep(_ROUND_SECONDS)
            with self._lock:
                if not self._due:
                    self._is_running = False
                    return
                for stop, due in self._due.items():
                    if time.monotonic() > due:
                        stop()


WATCHDOG = _Watchdog()
if hasattr(os, "register_at_fork"):  # a forked process has the state, but not the thread
    os.register_at_fork(after_in_child=WATCHDOG.reset)
