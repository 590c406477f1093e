"""What a link or file has wrong with it, and a puzzle's own fields cannot show."""

from msgspec import structs

from setterkit.formats.losses import Losses
from setterkit.puzzle import Puzzle
from setterkit.rules.base import Fault

CUT_SHORT = "the link or file that this puzzle came from ends early, so part of the puzzle may be missing"
"""An unread entry, which keeps the verdict undecided."""


class MisdrawnPuzzle(Puzzle, frozen=True, kw_only=True):
    """A puzzle fresh from a file, whose answer was left out for marks that no solution can have."""

    stray_marks: tuple[Fault, ...] = ()


def taken_as_whole(puzzle: Puzzle, losses: Losses) -> Puzzle:
    """For a format that has no way to say that a part is missing: warn, and write what there is."""
    if CUT_SHORT in puzzle.unread:
        losses.note(f"{CUT_SHORT}; what is written here no longer shows that")
    return structs.replace(puzzle, unread=tuple(entry for entry in puzzle.unread if entry != CUT_SHORT))
