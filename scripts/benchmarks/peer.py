"""Another program that is timed beside this one: it stays running, and answers one JSON request a line."""

import json
import subprocess
from collections.abc import Mapping, Sequence
from typing import Any, Self


class PeerError(Exception):
    """The program refused a request."""


class Peer:
    def __init__(self, command: Sequence[str], environment: Mapping[str, str] | None = None) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.communicate()

    def ask(self, **request: object) -> dict[str, Any]:
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps(request), file=self._process.stdin, flush=True)
        reply: dict[str, Any] = json.loads(self._process.stdout.readline() or '{"error": "the program has stopped"}')
        if "error" in reply:
            raise PeerError(reply["error"])
        return reply
