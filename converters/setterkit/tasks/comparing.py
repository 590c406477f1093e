"""Say how two puzzles differ in meaning."""

from setterkit.analysis.comparing import Difference, compare
from setterkit.errors import OnWarning
from setterkit.puzzle import Puzzle
from setterkit.reading.app_settings import success_message


def diff(first: Puzzle, second: Puzzle, warn: OnWarning) -> list[Difference]:
    if first.unread or second.unread:
        warn("some rules were not understood, and were compared only by their words and marks")
    # These are no differences: formats and copies for solvers leave them out.
    for what, in_first, in_second in (
        ("stores a solution", first.solution, second.solution),
        ("has a solution code", first.solution_code, second.solution_code),
        ("has a success message", success_message(first), success_message(second)),
    ):
        if bool(in_first) != bool(in_second):
            warn(f"only {'A' if in_first else 'B'} {what}")
    return compare(first, second)
