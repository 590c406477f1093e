"""What a link or file has wrong with it, and a puzzle's own fields cannot show."""

from setterkit.puzzle import Puzzle
from setterkit.rules.base import Fault


class MisdrawnPuzzle(Puzzle, frozen=True, kw_only=True):
    """A puzzle fresh from a file, whose answer was left out for marks that no solution can have."""

    stray_marks: tuple[Fault, ...] = ()
