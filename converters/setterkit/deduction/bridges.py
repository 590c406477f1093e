"""The techniques of straight bridges, which treat all the edges between two islands as one."""

from collections.abc import Set
from itertools import pairwise
from typing import NamedTuple

from setterkit.deduction.space import SOUND, Space, Spot, State, union
from setterkit.deduction.technique import Level, Move, Technique
from setterkit.errors import listed
from setterkit.grid import Cell, cell_names
from setterkit.solver.connectivity import islands_of


class Span(NamedTuple):
    """The edges of a row or column, from an island or the end of the board to the next."""

    spots: list[Spot]
    first: Cell
    last: Cell

    def candidates(self, *values: int) -> int:
        return union(1 << spot.candidate(value) for spot in self.spots for value in values)


class BridgeTechnique(Technique):
    def __init__(self, space: Space, layer: str, islands: Set[Cell]) -> None:
        super().__init__(space)
        self.islands = islands
        spot_at = {spot.cells: spot for spot in space.spots if spot.slab.layer.name == layer}
        self.spans: list[Span] = []
        for run in space.grid.runs:
            stops = [place for place, cell in enumerate(run) if cell in islands or cell in (run[0], run[-1])]
            for start, end in pairwise(stops):
                self.spans.append(Span([spot_at[run[at : at + 2]] for at in range(start, end)], run[start], run[end]))
        self.between_islands = [span for span in self.spans if span.first in islands and span.last in islands]


class StraightBridge(BridgeTechnique):
    name = "straight bridge"
    level = Level.EASY

    def __init__(self, space: Space, layer: str, islands: Set[Cell]) -> None:
        super().__init__(space, layer, islands)
        self._span_of = {spot: span for span in self.spans for spot in span.spots}
        self._nowhere = union(span.candidates(1, 2) for span in self.spans if span not in self.between_islands)
        self._alike = [span.candidates(value) for span in self.between_islands for value in range(3) if span.spots[1:]]
        water = [{spot.cells[0] for spot in span.spots[1:]} for span in self.between_islands]
        self._crossings = [
            (span, span.candidates(0), union(other.candidates(1, 2) for other in crossed))
            for span, own in zip(self.between_islands, water)
            if (crossed := [one for one, its in zip(self.between_islands, water) if one is not span and its & own])
        ]

    def sweep(self, state: State) -> int:
        found = union([mask for mask in self._alike if mask & state != mask])
        return self._nowhere | found | union([barred for _, empty, barred in self._crossings if not empty & state])

    def explain(self, state: State, candidate: int) -> Move:
        spot, value = self.space.locate(candidate)
        span = self._span_of[spot]
        ends, any_bridge = [span.first, span.last], spot.other_than(0)
        if self._nowhere >> candidate & 1:
            bare = next(cell for cell in ends if cell not in self.islands)
            return Move(any_bridge, 0, ends, f"a bridge at {spot.name} would have to end at {bare}, which is no island")
        if knowing := [other for other in span.spots if value not in other.values_in(state)]:
            other = min(knowing, key=lambda one: len(one.values_in(state)))
            left = other.values_in(state)
            gone = union(1 << spot.candidate(one) for one in range(3) if one not in left)
            known = other.holding(left) if left else f"nothing is left for {other.name}"
            reason = f"a bridge between {listed(ends)} runs all the way, and {known}"
            return Move(gone, other.mask & ~state, ends, reason)
        built, empty = next(one[:2] for one in self._crossings if one[2] >> candidate & 1 and not one[1] & state)
        reason = f"a bridge between {listed(ends)} would cross the one between {built.first} and {built.last}"
        return Move(any_bridge, empty, [*ends, built.first, built.last], reason)


class Isolation(BridgeTechnique):
    """It only finds that a rule is broken, and so ends the chain of a supposition."""

    name = "isolation"
    level = Level.MEDIUM

    def __init__(self, space: Space, layer: str, islands: Set[Cell]) -> None:
        super().__init__(space, layer, islands)
        self._ways = [(span, span.spots[0].other_than(0)) for span in self.between_islands]

    def _groups(self, state: State) -> list[list[Cell]]:
        links: dict[Cell, list[Cell]] = {island: [] for island in self.islands}
        for span, any_bridge in self._ways:
            if any_bridge & state:
                links[span.first].append(span.last)
                links[span.last].append(span.first)
        return islands_of(list(links), links)

    def sweep(self, state: State) -> int:
        return SOUND if len(self._groups(state)) > 1 else 0

    def explain(self, state: State, candidate: int) -> Move:
        group = min(map(sorted, self._groups(state)), key=lambda cells: (len(cells), cells))
        shut = union(way for span, way in self._ways if (span.first in group) != (span.last in group))
        return Move(SOUND, shut, group, "", f"no bridge can join {cell_names(group)} to the other islands")
