"""What is proposed for a puzzle's unread sentences."""

import json
from collections.abc import Callable, Sequence
from typing import Any, Literal

from msgspec import Struct, to_builtins

from setterkit.errors import listed
from setterkit.formats.rules_file import SentenceEntry
from setterkit.puzzle import Puzzle

MOST_PROPOSALS = 3
_MOST_SHOWN = 6
NO_SOLUTION = "the puzzle has no stored solution, so the proposals go by its words and marks alone"
OUT_OF_TIME = "the time ran out, so some sentences may lack proposals"

Fit = Literal["obeyed", "broken", "untested"]
"""How a proposal fares on the stored solution. Talk is untested, as is all where there is no solution."""
ReadWith = Callable[[Sequence[SentenceEntry]], Puzzle]
"""Reads the puzzle again, with further entries in its rules file."""


class UsedMarks(Struct, frozen=True):
    selector: str
    """As a formula would pick them, such as `lines("grey")`."""
    cells: tuple[tuple[str, ...], ...]
    """Those of each mark."""

    @property
    def places(self) -> list[str]:
        return [cells[0] for cells in self.cells if cells]


class Proposal(Struct, frozen=True, kw_only=True):
    """One reading of a sentence. Just one of `read_as`, `formula` and `talk` is set."""

    english: str
    read_as: str = ""
    formula: str = ""
    talk: bool = False
    marks: tuple[UsedMarks, ...] = ()
    fit: Fit = "untested"
    remark: str = ""
    """What else its judge should know, such as where the stored solution breaks it."""
    faults: tuple[str, ...] = ()
    """The cells at which the stored solution breaks it."""
    omits: tuple[str, ...] = ()
    """The sentence's words that may narrow or change the rule, and of which it takes no account."""

    @property
    def is_acceptable(self) -> bool:
        """Whether it may be accepted unasked. If it is broken, the setter may have made a mistake."""
        return self.fit != "broken" and not self.omits

    @property
    def details(self) -> list[str]:
        """Its marks, its fit and its remark, as sentences."""
        marks = "; ".join(f"{used.selector} at {_first_few(used.places)}" for used in self.marks)
        fit = {
            "obeyed": "The stored solution obeys it.",
            "broken": f"THE STORED SOLUTION BREAKS IT{f', at {_first_few(self.faults)}' if self.faults else ''}.",
            "untested": "" if self.talk else "It was not tested on a stored solution.",
        }[self.fit]
        return list(filter(None, [f"Marks: {marks}." if marks else "", fit, self.remark]))

    def entry(self, sentence: str) -> SentenceEntry:
        """Return the entry of a rules file that accepts it."""
        return SentenceEntry(sentence, self.formula, self.talk, self.read_as, proposed=True)


class SentenceProposals(Struct, frozen=True):
    sentence: str
    note: str = ""
    """Why the reader left it unread, if it understood the words."""
    proposals: tuple[Proposal, ...] = ()
    """The best first."""

    @property
    def first(self) -> Proposal | None:
        """The one to accept by default, which is the best or none."""
        return self.proposals[0] if self.proposals and self.proposals[0].is_acceptable else None


class Proposals(Struct, frozen=True):
    sentences: tuple[SentenceProposals, ...]
    has_solution: bool
    rules_file: str
    """A rules file that accepts each sentence's `first`, beside what the user's own file settles."""
    warnings: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return dict(json.loads(json.dumps(to_builtins(self))))


def _first_few(places: Sequence[str]) -> str:
    more = [f"{len(places) - _MOST_SHOWN} more"] if len(places) > _MOST_SHOWN else []
    return listed([*places[:_MOST_SHOWN], *more])
