"""All that a grid could hold, as the bits of one integer.

A candidate is one value in one spot: a cell of a layer, or an edge. A state is the set of candidates still open. Each
value has a plane of bits laid out like the grid with its margin, so that one shift reaches every cell's neighbour.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from setterkit.errors import listed
from setterkit.grid import LOOP, TWO_STATE, WALLS, Answer, Cell, Cells, Grid
from setterkit.grid.edges import SIDES, edge, sides_from
from setterkit.rules.base import state_words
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
class Sheet:
    """The planes of one layer. A layer of edges has two sheets: the edges to the right of cells, and those below."""

    layer: str
    kind: str
    values: range
    offsets: range
    places: int
    towards: tuple[int, int] | None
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
    sheet: Sheet
    place: int
    cells: Cells
    """The cell, or the two on either side of the edge."""

    @property
    def mask(self) -> int:
        return self.sheet.stack << self.place

    @property
    def name(self) -> str:
        return "-".join(map(str, self.cells))

    def candidate(self, value: int) -> int:
        return self.sheet.offsets[value - self.sheet.values.start] + self.place

    def values_in(self, state: State) -> list[int]:
        return [
            value for value, offset in zip(self.sheet.values, self.sheet.offsets) if state >> offset + self.place & 1
        ]

    def other_than(self, value: int) -> int:
        return self.mask ^ 1 << self.candidate(value)

    def token(self, value: int) -> str:
        """Return the value as an answer's rows hold it; an edge has no such sign, and gets words."""
        kind = self.sheet.kind
        if kind in (LOOP, WALLS):
            return "no " * (not value) + ("line" if kind == LOOP else "wall")
        return "US"[value] if kind == TWO_STATE else str(value)

    def holding(self, values: list[int], also: Sequence["Spot"] = ()) -> str:
        """Say that the spot has one of the values: 'r1c2 is 4 or 6', or 'r1c2 is not 5' if that is shorter."""
        sheet, names = self.sheet, listed(spot.name for spot in (self, *also))
        if sheet.towards:
            subject = f"the edges {names} have" if also else f"the edge {names} has"
            return f"{subject} {'a ' * values[0]}{self.token(values[0])}"
        subject = f"{names} {'are' if also else 'is'}"
        if sheet.kind == TWO_STATE:
            return f"{subject} {state_words('shaded' if values[0] else 'unshaded', sheet.layer)}"
        others = [value for value in sheet.values if value not in values]
        if 0 < len(others) < len(values):
            return f"{subject} not {listed(others, 'or')}"
        return f"{subject} {'each ' * bool(also and values[1:])}{listed(values, 'or')}"


class Space:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.stride = grid.cols + 2
        self.plane_size = (grid.rows + 2) * self.stride
        self.sheets: list[Sheet] = []
        self._sheet_of_plane: list[Sheet] = []
        for layer in grid.layer_names:
            if layer in grid.edge_layers:
                for towards in ((0, 1), (1, 0)):
                    self._add_sheet(layer, range(2), self._edge_starts(layer, towards), towards)
            else:
                self._add_sheet(layer, grid.values_of(layer), grid.cells, None)
        self.everything: State = SOUND | union(
            sheet.places << offset for sheet in self.sheets for offset in sheet.offsets
        )
        self._spots = {
            (sheet, place): Spot(sheet, place, (cell, cell.moved(*sheet.towards)) if sheet.towards else (cell,))
            for sheet in self.sheets
            for place, cell in zip(bits(sheet.places), self.cells(sheet.places))
        }
        self.spots = list(self._spots.values())

    def _edge_starts(self, layer: str, towards: tuple[int, int]) -> list[Cell]:
        if self.grid.kind_of(layer) == LOOP:
            return [first for first, _ in self.grid.pairs(towards)]
        return [start for cell in self.grid.cells for start in (cell, cell.moved(-towards[0], -towards[1]))]

    def _add_sheet(self, layer: str, values: range, cells: Iterable[Cell], towards: tuple[int, int] | None) -> None:
        start, size = len(self._sheet_of_plane) * self.plane_size, self.plane_size
        offsets = range(start, start + len(values) * size, size)
        if offsets.stop > MOST_CANDIDATES:
            raise TooLargeError
        stack = union(1 << offset for offset in offsets)
        self.sheets.append(Sheet(layer, self.grid.kind_of(layer), values, offsets, self.places(cells), towards, stack))
        self._sheet_of_plane += self.sheets[-1:] * len(values)

    def sheet(self, layer: str, towards: tuple[int, int] | None = None) -> Sheet:
        return next(sheet for sheet in self.sheets if (sheet.layer, sheet.towards) == (layer, towards))

    def place(self, cell: Cell) -> int:
        return cell[0] * self.stride + cell[1]

    def places(self, cells: Iterable[Cell]) -> int:
        return union(1 << self.place(cell) for cell in cells)

    def cell(self, place: int) -> Cell:
        return Cell(*divmod(place, self.stride))

    def cells(self, places: int) -> Cells:
        return tuple(map(self.cell, bits(places)))

    def spot(self, sheet: Sheet, place: int) -> Spot:
        return self._spots[sheet, place]

    def locate(self, candidate: int) -> tuple[Spot, int]:
        """Return a candidate's spot and value."""
        plane, place = divmod(candidate, self.plane_size)
        sheet = self._sheet_of_plane[plane]
        return self._spots[sheet, place], sheet.values[plane - sheet.offsets.start // self.plane_size]

    def spots_of(self, candidates: int) -> list[Spot]:
        return [self._spots[sheet, place] for sheet in self.sheets for place in bits(union(sheet.planes(candidates)))]

    def undecided(self, state: State) -> int:
        """Return the candidates of the spots that have more than one."""
        return state & union((sheet.places ^ sheet.settled(state)) * sheet.stack for sheet in self.sheets)

    def is_broken(self, state: State) -> bool:
        for sheet in self.sheets:
            filled = 0
            for offset in sheet.offsets:
                filled |= state >> offset
            if filled & sheet.places != sheet.places:
                return True
        return not state & SOUND

    def emptied(self, state: State) -> list[Spot]:
        return [
            self._spots[sheet, place]
            for sheet in self.sheets
            for place in bits(sheet.places ^ union(sheet.planes(state)))
        ]

    def entries(self, answer: Answer) -> Iterator[tuple[Spot, int]]:
        """Yield each spot that an answer fills, with its value."""
        for layer, values in answer.items():
            if layer not in self.grid.edge_layers:
                sheet = self.sheet(layer)
                yield from ((self._spots[sheet, self.place(cell)], value) for cell, value in values.items())
                continue
            for cell, sides in values.items():
                for side, other in zip(SIDES, cell.sides()):
                    sheet = self.sheet(layer, (0, 1) if other.row == cell.row else (1, 0))
                    if spot := self._spots.get((sheet, self.place(edge(cell, other)[0]))):
                        yield spot, int(bool(sides & side))

    def state_of(self, answer: Answer) -> State:
        return self.everything & ~union(
            spot.other_than(value) if value in spot.sheet.values else spot.mask for spot, value in self.entries(answer)
        )

    def answer(self, state: State) -> Answer:
        """Return the answer that a state with one candidate in every spot stands for."""
        found: Answer = {layer: {} for layer in self.grid.layer_names}
        used: dict[str, set[tuple[Cell, Cell]]] = {layer: set() for layer in self.grid.edge_layers}
        for spot, value in map(self.locate, bits(state & ~SOUND)):
            if not spot.sheet.towards:
                found[spot.sheet.layer][spot.cells[0]] = value
            elif value:
                used[spot.sheet.layer].add(edge(*spot.cells))
        return found | {layer: sides_from(self.grid.cells, edges) for layer, edges in used.items()}
