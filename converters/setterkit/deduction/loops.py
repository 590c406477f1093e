"""The techniques of one closed loop, whether it joins the centres of cells or their corners."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from setterkit.deduction.space import SOUND, Space, State, bits, first_bit, union
from setterkit.deduction.technique import Level, Memoised, Move, Technique
from setterkit.errors import listed
from setterkit.grid import Cell
from setterkit.layers import EdgeLayer, layers_of


class LoopTechnique(Technique):
    """An edge goes by its candidate for 'no line'. That for 'line' is one plane further on."""

    def __init__(self, space: Space, layer: str, *, full: bool) -> None:
        super().__init__(space)
        self.is_full, self.plane = full, space.plane_size
        (drawn,) = (one for one in layers_of(space.grid, EdgeLayer) if one.name == layer)
        self.word, self.point_name = drawn.noun, drawn.point_name
        self.ends = {spot.candidate(0): drawn.ends(spot.cells) for spot in space.spots if spot.slab.layer.name == layer}
        self.edges = union(1 << edge for edge in self.ends)
        self.edges_at = dict.fromkeys(drawn.points, 0)
        for edge, points in self.ends.items():
            for point in points:
                self.edges_at[point] = self.edges_at.get(point, 0) | 1 << edge

    def edge_names(self, edges: int) -> str:
        return listed(spot.name for spot in self.space.spots_of(edges))

    def cells(self, edges: int) -> list[Cell]:
        return [cell for spot in self.space.spots_of(edges) for cell in spot.cells if cell in self.space.grid]


class Junction(LoopTechnique):
    """A technique that looks at the edges round one point."""

    level = Level.EASY

    def __init__(self, space: Space, layer: str, *, full: bool) -> None:
        super().__init__(space, layer, full=full)
        self._memos = [
            (point, edges | edges << self.plane, Memoised(partial(self._barred, edges)))
            for point, edges in self.edges_at.items()
        ]

    def _barred(self, edges: int, state: State) -> int:
        return self.barred(edges & ~state, edges & state & state >> self.plane)

    def barred(self, drawn: int, blank: int) -> int:
        raise NotImplementedError

    def sweep(self, state: State) -> int:
        found = 0
        for _, mask, memo in self._memos:
            if more := memo[state & mask]:
                found |= more
        return found

    def source(self, state: State, candidate: int) -> Cell:
        return next(point for point, mask, memo in self._memos if memo[state & mask] >> candidate & 1)


class NoBranch(Junction):
    name = "no branch"

    def barred(self, drawn: int, blank: int) -> int:
        return SOUND if drawn.bit_count() > 2 else blank << self.plane if drawn.bit_count() == 2 else 0

    def explain(self, state: State, candidate: int) -> Move:
        point = self.source(state, candidate)
        where, drawn = self.point_name(point), self.edges_at[point] & ~state
        return Move(
            1 << candidate,
            drawn,
            self.cells(drawn),
            f"the loop already comes and goes at {where}, by {self.edge_names(drawn)}, and it does not branch",
            f"the loop branches at {where}",
            f"the loop does not branch at {where}",
        )


class NoDeadEnd(Junction):
    name = "no dead end"

    def barred(self, drawn: int, blank: int) -> int:
        ways = (drawn | blank).bit_count()
        if drawn or self.is_full:
            return SOUND if ways < 2 else blank if ways == 2 else 0
        return blank << self.plane if ways == 1 else 0

    def explain(self, state: State, candidate: int) -> Move:
        point = self.source(state, candidate)
        where, edges = self.point_name(point), self.edges_at[point]
        drawn, shut = 0 if self.is_full else edges & ~state, edges << self.plane & ~state
        breach = f"the loop has a dead end at {where}"
        if self.is_full:
            reason = f"the loop must visit {where}, which has only two edges left"
            breach = f"the loop must visit {where}, which has fewer than two edges left"
        elif drawn:
            reason = f"the loop reaches {where} by {self.edge_names(drawn)}, and has only one way on"
        else:
            reason = f"{where} has no other edge left, so a {self.word} to it would be a dead end"
        return Move(1 << candidate, drawn | shut, self.cells(edges), reason, breach)


class Stretch(NamedTuple):
    edges: int
    tips: tuple[Cell, ...]
    """The points with one of its edges: none, if it is closed."""


class SmallLoop(LoopTechnique):
    """A stretch that closes is the whole loop."""

    name = "small loop"
    level = Level.MEDIUM

    def _stretches(self, drawn: int) -> Iterator[Stretch]:
        left = drawn
        while left:
            own, waiting, tips = left & -left, list(self.ends[first_bit(left)]), []
            while waiting:
                here = self.edges_at[point := waiting.pop()] & drawn
                if not here & here - 1:
                    tips.append(point)
                waiting += [end for edge in bits(here & ~own) for end in self.ends[edge] if end != point]
                own |= here
            left ^= own
            yield Stretch(own, tuple(tips))

    def _barred(self, stretch: Stretch, drawn: int) -> int:
        if not stretch.tips:
            return SOUND if stretch.edges != drawn else (self.edges ^ drawn) << self.plane
        is_short = self.is_full and stretch.edges.bit_count() + 1 < len(self.edges_at)
        if len(stretch.tips) != 2 or not (is_short or stretch.edges != drawn):
            return 0
        return (self.edges_at[stretch.tips[0]] & self.edges_at[stretch.tips[1]] & ~drawn) << self.plane

    def sweep(self, state: State) -> int:
        drawn = self.edges & ~state
        return union(self._barred(stretch, drawn) for stretch in self._stretches(drawn))

    def explain(self, state: State, candidate: int) -> Move:
        drawn = self.edges & ~state
        own, tips = next(one for one in self._stretches(drawn) if self._barred(one, drawn) >> candidate & 1)
        other = (rest := drawn ^ own) & -rest
        breach = f"the loop through {self.edge_names(own & -own)} is closed"
        if other:
            left_out = f"the {self.word} at {self.edge_names(other)}"
        elif tips:
            left_out = self.point_name(next(point for point, edges in self.edges_at.items() if not edges & own))
        else:
            return Move(1 << candidate, own, self.cells(own), f"{breach}, and there is only one loop")
        reason = ""
        if tips:
            joined = listed(map(self.point_name, sorted(tips)))
            reason = f"{joined} are the ends of one stretch; joining them would close the loop without {left_out}"
        return Move(1 << candidate, own | other, self.cells(own | other), reason, f"{breach}, and lacks {left_out}")
