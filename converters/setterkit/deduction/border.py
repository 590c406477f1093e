"""Round the edge of a Yin-Yang each shade is one stretch, since paths that joined two stretches of each would cross."""

from itertools import pairwise
from typing import NamedTuple

from setterkit.deduction.space import SOUND, Space, State, union
from setterkit.deduction.technique import Level, Memoised, Move
from setterkit.deduction.yinyang import ShadingTechnique
from setterkit.errors import listed
from setterkit.grid import Cells
from setterkit.rules.base import span


class Sighting(NamedTuple):
    """The shade is on the border in a decided cell, or in one of two blanks that lie beside two of the other shade."""

    first: int
    last: int
    """How far round the ring the one or two cells are."""
    shade: int
    because: int

    @property
    def is_pair(self) -> bool:
        return self.first != self.last


class Border(ShadingTechnique):
    name = "border"
    level = Level.MEDIUM

    def __init__(self, space: Space, layer: str) -> None:
        super().__init__(space, layer)
        grid = space.grid
        sides = grid.row(1) + grid.column(grid.cols) + grid.row(grid.rows)[::-1] + grid.column(1)[::-1]
        ring = list(dict.fromkeys(sides)) if min(grid.rows, grid.cols) > 1 else []
        self._ring = [space.place(cell) for cell in ring]
        self._inner: list[int] = []
        """For each cell and the next one clockwise, the other half of their 2x2 block; 0 if there is none."""
        for here, after in pairwise(ring + ring[:1]):
            inside = [cell.moved(after.col - here.col, here.row - after.row) for cell in (here, after)]
            is_block = after in here.sides() and grid.cell_set.issuperset(inside)
            self._inner.append(space.places(inside) if is_block else 0)
        self._mask = (space.places(ring) | union(self._inner)) * self.slab.stack
        self._sweeps = Memoised(self._sweep, 2000)

    def _sightings(self, state: State) -> list[Sighting]:
        held = self.holders(state, 0), self.holders(state, 1)
        decided, ring, found = held[0] | held[1], self._ring, []
        for far, (place, inner) in enumerate(zip(ring, self._inner)):
            if decided >> place & 1:
                shade = held[1] >> place & 1
                found.append(Sighting(far, far, shade, self.holding(1 << place, shade)))
            elif inner and inner & decided == inner and not decided >> ring[(after := (far + 1) % len(ring))] & 1:
                found += [
                    Sighting(far, after, 1 - shade, self.holding(inner, shade))
                    for shade in (0, 1)
                    if inner & held[shade] == inner
                ]
        return found

    def _between(self, start: Sighting, end: Sighting) -> list[int]:
        """Of two blanks the nearer one counts: it has the shade itself, or lies between the other and the far end."""
        ring = self._ring
        stop = start.last + (end.first - start.last) % len(ring) + end.is_pair
        return [ring[far % len(ring)] for far in range(start.last + (not start.is_pair), stop)]

    def sweep(self, state: State) -> int:
        return self._sweeps[state & self._mask]

    def _sweep(self, state: State) -> int:
        return self._barred(self._sightings(state))

    def _barred(self, sightings: list[Sighting]) -> int:
        gaps = list(pairwise(sightings + sightings[:1]))
        changes = sum(start.shade != end.shade for start, end in gaps)
        if changes != 2:
            return SOUND if changes else 0
        return union(
            1 << place + self.slab.offsets[1 - start.shade]
            for start, end in gaps
            if start.shade == end.shade
            for place in self._between(start, end)
        )

    def explain(self, state: State, candidate: int) -> Move:
        sightings = self._sightings(state)
        plain = [one for one in sightings if not one.is_pair]
        if self._barred(plain) >> candidate & 1:
            sightings = plain
        if not candidate:
            turns = [end for start, end in pairwise(sightings[-1:] + sightings) if start.shade != end.shade][:4]
            cells = [cell for one in turns for cell in self._cells(one)]
            breach = self._alternating([*map(self._name, turns)]) + self._aside(turns)
            return Move(SOUND, union(one.because for one in turns), cells, "", breach)
        spot, barred = self.space.locate(candidate)
        gaps = pairwise(sightings + sightings[:1])
        start, end = next(gap for gap in gaps if spot.place in self._between(*gap))
        other = min((one for one in sightings if one.shade == barred), key=lambda one: one.is_pair)
        seen, stretch, word = [start, end, other], self._between(start, end), self.words[1 - barred]
        first, last, third = map(self._name, seen)
        return Move(
            1 << candidate,
            start.because | end.because | other.because,
            [*self._cells(start), *map(self.space.cell, stretch), *self._cells(end), *self._cells(other)],
            "".join(f"{lemma[0].upper()}{lemma[1:]}. " for lemma in self._lemmas(seen))
            + f"Each shade makes one unbroken stretch of the border. The {word} {first} and {last} must join by way of "
            f"{spot.name}, since the {self.words[barred]} {third} blocks the other way round",
            self._alternating([first, spot.name, last, third]) + self._aside(seen),
            "; ".join(
                [
                    f"on the border between {first} and {last}, as {third} blocks the other way round",
                    *self._lemmas(seen),
                ]
            ),
            also=union(1 << place for place in stretch) << self.slab.offsets[barred],
            again=f"lies on the same {word} stretch of the border as {spot.name}, between {first} and {last}",
        )

    def _cells(self, sighting: Sighting) -> Cells:
        return self.space.cells(self._places(sighting))

    def _places(self, sighting: Sighting) -> int:
        return 1 << self._ring[sighting.first] | 1 << self._ring[sighting.last]

    def _name(self, sighting: Sighting) -> str:
        return "/".join(map(str, self._cells(sighting)))

    def _lemmas(self, sightings: list[Sighting]) -> list[str]:
        pairs = [one for one in sightings if one.is_pair]
        blocks = [span(self.space.cells(self._places(one) | self._inner[one.first])) for one in pairs]
        return [
            f"one of {self._name(one)} must be {self.words[one.shade]}, "
            f"or the block {block} would be all {self.words[1 - one.shade]}"
            for one, block in zip(pairs, blocks)
        ]

    def _aside(self, sightings: list[Sighting]) -> str:
        return f" ({'; '.join(lemmas)})" if (lemmas := self._lemmas(sightings)) else ""

    @staticmethod
    def _alternating(names: list[str]) -> str:
        return f"each shade has two stretches of the border, as {listed(names)} alternate"
