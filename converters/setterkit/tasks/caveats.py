"""What to say of a result in which the user had a hand."""

from setterkit.analysis.grounds import rests_on
from setterkit.puzzle import Puzzle


def grounds_of(puzzle: Puzzle, ignore_unread: bool) -> str:
    return rests_on(puzzle, ignore_unread=ignore_unread and bool(puzzle.unread))


def caveats(puzzle: Puzzle, ignore_unread: bool) -> list[str]:
    grounds = grounds_of(puzzle, ignore_unread)
    return [f"this holds {grounds}"] if grounds else []
