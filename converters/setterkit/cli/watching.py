"""Run a command again whenever its files are saved."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from setterkit.cli.printing import note, tell
from setterkit.cli.status import BAD_INPUT, UNDECIDED
from setterkit.errors import PuzzleError

POLL_SECONDS = 0.2


class _SavedError(Exception):
    """A file has changed, so the run in hand is out of date."""


def _stamp(path: Path) -> tuple[int, int, int] | None:
    """None while the file is missing, as it is for a moment when some editors save it."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def watch(paths: Sequence[Path], run: Callable[[Callable[[], None]], int]) -> int:
    """Return the last run's status, at Ctrl-C. A long run calls its argument now and then, which ends it on a save."""
    status, stamps = UNDECIDED, list(map(_stamp, paths))

    def stop_if_saved() -> None:
        if list(map(_stamp, paths)) != stamps:
            raise _SavedError

    with suppress(KeyboardInterrupt):
        while True:
            with suppress(_SavedError):
                status = UNDECIDED
                try:
                    status = run(stop_if_saved)
                except PuzzleError as error:
                    tell("error", error)
                    status = BAD_INPUT
                note("waiting for the next save; Ctrl-C ends")
                while True:
                    time.sleep(POLL_SECONDS)
                    stop_if_saved()
            time.sleep(POLL_SECONDS)  # for the editor to finish writing
            stamps = list(map(_stamp, paths))
            note(f"saved at {time.strftime('%H:%M:%S')}")
    return status
