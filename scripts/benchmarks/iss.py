"""A running copy of Interactive Sudoku Solver."""

from pathlib import Path
from typing import NamedTuple

from scripts.benchmarks.peer import Peer

MOST_BACKTRACKS = 3_000_000


class Outcome(NamedTuple):
    """What either solver found: `solutions` is none, unique, multiple or unknown."""

    solutions: str
    digits: list[int] | None
    seconds: float


class Iss(Peer):
    def __init__(self, folder: Path) -> None:
        super().__init__(["node", str(Path(__file__).with_name("iss_driver.mjs")), str(folder.resolve())])

    def prove(self, text: str) -> Outcome:
        reply = self.ask(do="solve", text=text, solutions=2, backtracks=MOST_BACKTRACKS)
        count = ("none", "unique", "multiple")[len(reply["grids"])] if reply["decided"] else "unknown"
        return Outcome(count, reply["grids"][0] if count == "unique" else None, reply["seconds"])
