"""What every technique has in common."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import NamedTuple, TypeVar

from setterkit.deduction.space import Space, State
from setterkit.grid import Cell

Key = TypeVar("Key")
Value = TypeVar("Value")

MOST_REMEMBERED = 20_000


class Level(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3


class Effort(IntEnum):
    QUICK = 1
    """Tried after every supposition."""
    SLOW = 2
    """Tried after suppositions only when the quick ones find no chain."""
    SEARCH = 3
    """Takes the solver, and so can only end a chain."""


class Move(NamedTuple):
    """Why some candidates of one spot are ruled out, or why a state is broken."""

    removes: int
    because: int
    """The candidates whose absence the reason relies on. With these gone, it holds whatever else is known."""
    cells: Sequence[Cell]
    reason: str
    """A clause that 'so r1c1 is 5' can follow."""
    breach: str = ""
    """What is wrong with a grid that has the ruled-out value all the same."""
    brief: str = ""
    """The reason in a few words, for a link of a chain."""
    technique: str = ""
    """A name that is more exact than the technique's own."""
    also: int = 0
    """Candidates of other spots that the same facts rule out."""
    again: str = ""
    """The reason for one of those, once this move has been told, as words that follow the spot's name."""


class Technique:
    """`sweep` runs in the inner loops, and so is bare arithmetic; words are made only for the steps that are shown."""

    name: str
    level: Level
    effort = Effort.QUICK

    def __init__(self, space: Space) -> None:
        self.space = space

    def sweep(self, state: State) -> int:
        """Return all candidates that the technique rules out at once. Some may be gone already."""
        raise NotImplementedError

    def explain(self, state: State, candidate: int) -> Move:
        """Say why `sweep` rules out this candidate. Candidate 0 is `SOUND`."""
        raise NotImplementedError

    def plainest(self, state: State, found: int) -> int:
        """Return those of a sweep's candidates that a reader sees soonest."""
        return found


class Memoised(dict[Key, Value]):
    """A function's results, as a dictionary: a look-up is several times quicker than a call of `functools.cache`."""

    def __init__(self, function: Callable[[Key], Value], most: int = MOST_REMEMBERED) -> None:
        self._function, self._most = function, most

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._function(key)
        return value


def number_word(number: int) -> str:
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return words[number] if number < len(words) else str(number)
