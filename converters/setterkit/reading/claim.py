"""What a saying is given to make its rules from."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from setterkit.grid import Grid
from setterkit.marks.mark import Mark
from setterkit.reading.statements import SomeSaying, Statement, sayings_of
from setterkit.rules.base import Rule

_LARGEST_CLUE = 99_999


class UnfitError(Exception):
    """The words were understood, but they do not fit the drawing, or leave something open."""


class Context(NamedTuple):
    """One statement about the whole grid, with all that the text says."""

    statement: Statement
    everything: Sequence[Statement]
    distinct: Sequence[Statement]
    """The same without repeats."""
    grid: Grid

    def said(self, kind: type[SomeSaying]) -> list[SomeSaying]:
        return sayings_of(kind, self.distinct)

    @property
    def layer(self) -> str:
        return self.statement.limits.layer


class Claim(NamedTuple):
    """One statement about one mark."""

    statement: Statement
    mark: Mark
    others: Sequence[Statement]
    """All that stands of what is said of the mark, this statement included."""
    names: Collection[str]
    """What the text calls the mark, even where it sets the name's usual rule aside."""
    grid: Grid
    peers: Sequence[Mark]
    """All the marks that the statement is about."""
    keyed: Collection[Rule] = ()
    """The rules that the link holds as data."""

    def said(self, kind: type[SomeSaying]) -> list[SomeSaying]:
        return sayings_of(kind, self.others)

    @property
    def label(self) -> int:
        if self.mark.number is None or abs(self.mark.number) > _LARGEST_CLUE:
            shown = f'"{self.mark.label}"' if self.mark.label else "nothing"
            raise UnfitError(f"the clue at {self.mark.cells[0]} shows {shown}, not a number")
        return self.mark.number

    @property
    def path(self) -> dict[str, Any]:
        if self.mark.is_branched:
            raise UnfitError(f"the line through {self.mark.cells[0]} branches")
        return {"cells": self.mark.paths[0]}

    def refuse_crossing(self) -> None:
        """Two strokes that cross, with no other line like them, may be meant as "the line"."""
        lines = [peer for peer in self.peers if peer.kind == "line"]
        are_crossing = len(lines) == 2 and not set(lines[0].cells).isdisjoint(lines[1].cells)
        if are_crossing and self.statement.clue.kind != "diagonal":
            raise UnfitError(f"the two strokes through {self.mark.cells[0]} may be one line or two")

    @property
    def whole(self) -> dict[str, Any]:
        """The paths, for a rule that depends on where one line ends and the next begins."""
        self.refuse_crossing()
        return self.paths

    @property
    def paths(self) -> dict[str, Any]:
        first, *branches = self.mark.paths or [self.mark.cells]
        return {"cells": first, "branches": tuple(branches)}
