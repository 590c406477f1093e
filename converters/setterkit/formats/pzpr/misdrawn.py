"""A puzzle whose file has an answer that its layers cannot hold."""

from setterkit.puzzle import Puzzle
from setterkit.rules.base import Fault


class MisdrawnPuzzle(Puzzle, frozen=True, kw_only=True):
    """A puzzle fresh from a file, whose answer was left out for marks that no solution can have."""

    stray_marks: tuple[Fault, ...] = ()
