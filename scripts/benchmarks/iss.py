"""A running copy of Interactive Sudoku Solver."""

import json
import subprocess
from pathlib import Path
from typing import Any, NamedTuple, Self

MOST_BACKTRACKS = 3_000_000


class IssError(Exception):
    """ISS refused a request."""


class Outcome(NamedTuple):
    """What either solver found: `solutions` is none, unique, multiple or unknown."""

    solutions: str
    digits: list[int] | None
    seconds: float


class Iss:
    def __init__(self, folder: Path) -> None:
        command = ["node", str(Path(__file__).with_name("iss_driver.mjs")), str(folder.resolve())]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.communicate()

    def ask(self, **request: object) -> dict[str, Any]:
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps(request), file=self._process.stdin, flush=True)
        reply: dict[str, Any] = json.loads(self._process.stdout.readline() or '{"error": "node has stopped"}')
        if "error" in reply:
            raise IssError(reply["error"])
        return reply

    def prove(self, text: str) -> Outcome:
        reply = self.ask(do="solve", text=text, solutions=2, backtracks=MOST_BACKTRACKS)
        count = ("none", "unique", "multiple")[len(reply["grids"])] if reply["decided"] else "unknown"
        return Outcome(count, reply["grids"][0] if count == "unique" else None, reply["seconds"])
