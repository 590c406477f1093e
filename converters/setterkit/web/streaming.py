"""Answer a job line by line: what it has found so far, and at last its reply."""

import json
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from threading import Thread

import msgspec

OnProgress = Callable[[object], None]


def lines_of(work: Callable[[OnProgress], object]) -> Iterator[str]:
    """Each line is JSON. `work` runs in a thread, since it cannot yield."""
    lines: SimpleQueue[object] = SimpleQueue()

    def run() -> None:
        try:
            lines.put(work(lambda progress: lines.put({"progress": progress})))
        finally:
            lines.put(None)

    Thread(target=run, daemon=True).start()
    while (line := lines.get()) is not None:
        yield f"{json.dumps(msgspec.to_builtins(line))}\n"
