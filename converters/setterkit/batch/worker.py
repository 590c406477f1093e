"""What runs in a worker process: take a pickled call from standard input, and send back its result."""

import gc
import os
import pickle
import sys
from queue import SimpleQueue
from threading import Thread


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
    while True:
        replies.write(_reply_to(requests.get()))
        replies.flush()


def _reply_to(request: bytes) -> bytes:
    try:
        return pickle.dumps((True, pickle.loads(request)()))
    except Exception as error:
        return pickle.dumps((False, fault(error)))


def fault(error: BaseException) -> str:
    return f"setterkit failed, which is a bug to report ({error!r})"
