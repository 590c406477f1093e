"""Negative constraints. Ours exempt every dot, or none; SudokuMaker decides edge by edge."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from setterkit.formats.common.json_values import BadEntryError, Entry, as_entries, as_list, whole
from setterkit.formats.sudokumaker.ids import Ids
from setterkit.formats.sudokumaker.kinds import EDGES, Kind, kind_of
from setterkit.grid import Cells
from setterkit.rules.base import Rule
from setterkit.rules.neighbours import AllDotsGiven, AllSumsGiven, NonConsecutive
from setterkit.rules.relations import DifferBy, Ratio, Relation, Sum

OVERRIDES = {Kind.DIFFERENCE: "overrideNegativeRatios", Kind.RATIO: "overrideNegativeDifferences"}
"""The setting by which dots lift the other colour's negative constraint. It is on unless a link says otherwise."""

_RELATIONS: dict[Kind, Callable[[int], Relation]] = {Kind.DIFFERENCE: DifferBy, Kind.RATIO: Ratio, Kind.XV: Sum}


class _Mark(NamedTuple):
    kind: Kind
    value: int
    overrides: bool

    def lifts(self, kind: Kind) -> bool:
        """Say whether the mark lifts another constraint's negative of this kind."""
        if kind == self.kind:
            return kind == Kind.DIFFERENCE and self.value == 1
        return self.overrides


class EdgeMarks:
    """The dots, Xs and Vs of all the constraints that are in force."""

    def __init__(self, constraints: Sequence[Entry], ids: Ids) -> None:
        self._constraints, self._ids = constraints, ids
        self._affected: dict[tuple[Kind, int], tuple[set[Cells], set[Cells]]] = {}

    @cached_property
    def _edges(self) -> dict[_Mark, set[Cells]]:
        found: dict[_Mark, set[Cells]] = {}
        for constraint in self._constraints:
            if (kind := kind_of(constraint)) and kind in EDGES:
                overrides = kind in OVERRIDES and bool(constraint.get(OVERRIDES[kind], True))
                for clue in as_entries(constraint.get("clues")):
                    mark = _Mark(kind, whole(clue.get("value")), overrides)
                    found.setdefault(mark, set()).add(self._ids.edge(clue.get("edge")))
        return found

    def _lifted_and_held(self, kind: Kind, value: int) -> tuple[set[Cells], set[Cells]]:
        """Return the marked edges where a ban makes a difference: those that lift it, and those that do not."""
        if (kind, value) not in self._affected:
            banned = _RELATIONS[kind](value)
            pairs = [pair for pair in product(self._ids.grid.digit_range, repeat=2) if banned.holds(*pair)]
            at_stake: set[Cells] = set()
            lifted: set[Cells] = set()
            for mark, edges in self._edges.items():
                if (mark.kind == Kind.XV) == (kind == Kind.XV):
                    is_at_stake = any(_RELATIONS[mark.kind](mark.value).holds(*pair) for pair in pairs)
                    at_stake.update(edges if is_at_stake else ())
                    lifted.update(edges if mark.lifts(kind) else ())
            self._affected[kind, value] = at_stake & lifted, at_stake - lifted
        return self._affected[kind, value]

    def non_consecutive(self) -> Rule:
        lifted, held = self._lifted_and_held(Kind.DIFFERENCE, 1)
        if lifted and held:
            raise BadEntryError("some dots are exempt from it, and others are not")
        return AllDotsGiven(dot="white") if lifted else NonConsecutive()

    def negatives(self, kind: Kind, constraint: Entry) -> Iterator[Rule]:
        values = [whole(value, 0, 1000) for value in as_list(constraint.get("negative"))]
        own = {self._ids.edge(clue.get("edge")) for clue in as_entries(constraint.get("clues"))}
        for value in dict.fromkeys(values):
            lifted, held = self._lifted_and_held(kind, value)
            if held <= own:
                if kind != Kind.XV:
                    yield AllDotsGiven(dot="white" if kind == Kind.DIFFERENCE else "black", value=value)
            elif (kind, value) == (Kind.DIFFERENCE, 1) and not lifted and held.isdisjoint(own):
                yield NonConsecutive()
            else:
                raise BadEntryError("its negative constraint holds across the marks of another constraint")
        if kind == Kind.XV and values:
            yield AllSumsGiven(totals=tuple(values))
