"""All that a grid could hold, as the bits of one integer.

A candidate is one value in one spot: a cell of a layer, or an edge. A state is the set of candidates still open. Each
value has a plane of bits laid out like the grid with its margin, so that one shift reaches every cell's neighbour.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from setterkit.grid import Answer, Cell, Cells, Grid
from setterkit.layers import Layer, layer_named, layers_of
from setterkit.solver.model import TooLargeError

State = int

SOUND = 1
"""The bit of a corner of the margin. A technique rules it out to say that a rule is already broken."""

MOST_CANDIDATES = 60_000


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def first_bit(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def union(masks: Iterable[int]) -> int:
    whole = 0
    for mask in masks:
        whole |= mask
    return whole


@dataclass(frozen=True, slots=True, eq=False)
class Slab:
    """The planes of one layer. A layer of edges has two slabs: the edges to the right of cells, and those below."""

    layer: Layer
    values: range
    offsets: range
    places: int
    stack: int
    """One bit in each plane, at place 0."""

    def planes(self, state: State) -> list[int]:
        places = self.places
        return [state >> offset & places for offset in self.offsets]

    def settled(self, state: State) -> int:
        """Return the places that have exactly one candidate."""
        once = twice = 0
        for plane in self.planes(state):
            twice |= once & plane
            once |= plane
        return once & ~twice

    def with_two(self, state: State) -> int:
        """Return the places that have exactly two candidates."""
        once = twice = thrice = 0
        for plane in self.planes(state):
            thrice |= twice & plane
            twice |= once & plane
            once |= plane
        return twice & ~thrice


class Spot(NamedTuple):
    slab: Slab
    place: int
    cells: Cells
    """The cell, or the two on either side of the edge."""

    @property
    def mask(self) -> int:
        return self.slab.stack << self.place

    @property
    def name(self) -> str:
        return "-".join(map(str, self.cells))

    def candidate(self, value: int) -> int:
        return self.slab.offsets[value - self.slab.values.start] + self.place

    def values_in(self, state: State) -> list[int]:
        return [value for value, offset in zip(self.slab.values, self.slab.offsets) if state >> offset + self.place & 1]

    def other_than(self, value: int) -> int:
        return self.mask ^ 1 << self.candidate(value)

    def holding(self, values: list[int], also: Sequence["Spot"] = ()) -> str:
        """Say that the spot has one of the values: 'r1c2 is 4 or 6', or 'r1c2 is not 5' if that is shorter."""
        return self.slab.layer.statement([spot.name for spot in (self, *also)], values)


class Space:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.stride = grid.cols + 2
        self.plane_size = (grid.rows + 2) * self.stride
        self.slabs: list[Slab] = []
        self._slab_of_plane: list[Slab] = []
        self._spots: dict[tuple[Slab, int], Spot] = {}
        self._layers = layers_of(grid)
        for layer in self._layers:
            for _, alike in groupby(sorted(sorted(layer.spots), key=_direction), _direction):
                self._add_slab(layer, list(alike))
        self.everything: State = SOUND | union(slab.places << offset for slab in self.slabs for offset in slab.offsets)
        self.spots = list(self._spots.values())
        self._spot_at = {(spot.slab.layer.name, spot.cells): spot for spot in self.spots}

    def _add_slab(self, layer: Layer, spots: list[Cells]) -> None:
        values, size = layer.choices, self.plane_size
        assert isinstance(values, range), "empty and double cells have no steps"
        start = len(self._slab_of_plane) * size
        offsets = range(start, start + len(values) * size, size)
        if offsets.stop > MOST_CANDIDATES:
            raise TooLargeError
        cells_at = {self.place(cells[0]): cells for cells in spots}
        slab = Slab(layer, values, offsets, union(1 << at for at in cells_at), union(1 << at for at in offsets))
        self.slabs.append(slab)
        self._slab_of_plane += [slab] * len(values)
        self._spots |= {(slab, place): Spot(slab, place, cells) for place, cells in cells_at.items()}

    def slab(self, layer: str) -> Slab:
        return next(slab for slab in self.slabs if slab.layer.name == layer)

    def place(self, cell: Cell) -> int:
        return cell[0] * self.stride + cell[1]

    def places(self, cells: Iterable[Cell]) -> int:
        return union(1 << self.place(cell) for cell in cells)

    def cell(self, place: int) -> Cell:
        return Cell(*divmod(place, self.stride))

    def cells(self, places: int) -> Cells:
        return tuple(map(self.cell, bits(places)))

    def spot(self, slab: Slab, place: int) -> Spot:
        return self._spots[slab, place]

    def locate(self, candidate: int) -> tuple[Spot, int]:
        """Return a candidate's spot and value."""
        plane, place = divmod(candidate, self.plane_size)
        slab = self._slab_of_plane[plane]
        return self._spots[slab, place], slab.values[plane - slab.offsets.start // self.plane_size]

    def spots_of(self, candidates: int) -> list[Spot]:
        return [self._spots[slab, place] for slab in self.slabs for place in bits(union(slab.planes(candidates)))]

    def undecided(self, state: State) -> int:
        """Return the candidates of the spots that have more than one."""
        return state & union((slab.places ^ slab.settled(state)) * slab.stack for slab in self.slabs)

    def is_broken(self, state: State) -> bool:
        for slab in self.slabs:
            filled = 0
            for offset in slab.offsets:
                filled |= state >> offset
            if filled & slab.places != slab.places:
                return True
        return not state & SOUND

    def emptied(self, state: State) -> list[Spot]:
        return [
            self._spots[slab, place] for slab in self.slabs for place in bits(slab.places ^ union(slab.planes(state)))
        ]

    def entries(self, answer: Answer) -> Iterator[tuple[Spot, int]]:
        """Yield each spot that an answer fills, with its value."""
        for name, values in answer.items():
            for cells, choice in layer_named(self.grid, name).choices_in(values):
                if spot := self._spot_at.get((name, cells)):
                    yield spot, choice

    def state_of(self, answer: Answer) -> State:
        return self.everything & ~union(
            spot.other_than(value) if value in spot.slab.values else spot.mask for spot, value in self.entries(answer)
        )

    def answer(self, state: State) -> Answer:
        """Return the answer that a state with one candidate in every spot stands for."""
        chosen: dict[str, dict[Cells, int]] = {layer.name: {} for layer in self._layers}
        for spot, value in map(self.locate, bits(state & ~SOUND)):
            chosen[spot.slab.layer.name][spot.cells] = value
        return {layer.name: layer.values_from(chosen[layer.name]) for layer in self._layers}


def _direction(cells: Cells) -> tuple[int, int]:
    return cells[-1].row - cells[0].row, cells[-1].col - cells[0].col
