"""What runs in a worker process: take a pickled call from standard input, and send back its result."""

import gc
import os
import pickle
import sys
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from setterkit.errors import PuzzleError


class LostError(Exception):
    """A call gave no result, through no fault of its input. The message says why."""


class Progress(NamedTuple):
    """What a call has to say before it ends."""

    content: object


_listeners: list[Callable[[Progress], None]] = []


def tell(progress: object) -> None:
    """Hand this to the `on_progress` of the call that is running. Outside a worker nobody listens."""
    for listener in _listeners:
        listener(Progress(progress))


def serve() -> None:
    requests: SimpleQueue[bytes] = SimpleQueue()
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a stray print must not end up among the replies
    gc.set_threshold(100_000)

    def listen() -> None:
        try:
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)  # the parent is gone, so nobody waits for the search that may be running

    Thread(target=listen, daemon=True).start()

    def send(reply: object) -> None:
        replies.write(pickle.dumps(reply))
        replies.flush()

    _listeners.append(send)
    while True:
        call = pickle.loads(requests.get())  # which imports what the call needs
        send("begun")
        try:
            send((call(), None))
        except Exception as error:
            send((None, error if isinstance(error, PuzzleError) else fault(error)))


def fault(error: Exception) -> LostError:
    return LostError(f"setterkit failed, which is a bug to report ({error!r})")
