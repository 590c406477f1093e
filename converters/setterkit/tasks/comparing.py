"""Say how two puzzles differ in meaning."""

from setterkit.analysis.comparing import Difference, compare, one_sided
from setterkit.errors import OnWarning
from setterkit.puzzle import Puzzle


def diff(first: Puzzle, second: Puzzle, warn: OnWarning) -> list[Difference]:
    if first.unread or second.unread:
        warn("some rules were not understood, and were compared only by their words and marks")
    for remark in one_sided(first, second):
        warn(remark)
    return compare(first, second)
