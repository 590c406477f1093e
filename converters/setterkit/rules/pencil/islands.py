"""Clues about the cells round them: Nurikabe and Tapa."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby, product
from typing import Annotated

from msgspec import Meta

from setterkit.drawing import AnyShape, standard
from setterkit.errors import counted, listed
from setterkit.grid import Cell, Cells, Grid, connected_groups
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import (
    ANY_NUMBER,
    NumberClue,
    PencilRule,
    always_holds,
    cells_are,
    shared_region_fault,
    written,
)
from setterkit.rules.pencil.patterns import Connected
from setterkit.solver.connectivity import rooted
from setterkit.solver.model import FALSE, Literal
from setterkit.solver.regions import group_round, groups_round, point_to_one_root

_RING = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))


class Island(NumberClue, frozen=True, tag="island"):
    """The cell is unshaded. Its unshaded group has `value` cells, or any number, and holds no other island clue."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        if not filled.has("unshaded", self.layer, [self.at]):
            yield Fault([self.at], f"the island clue at {self.at} is {self.state()}")
            return
        key, links = (Island, self.layer), filled.grid.links
        island = filled.region(key, self.at, lambda at: (one for one in links[at] if not filled.shade(one, self.layer)))
        places = filled.once(key, lambda: {clue.at for clue in Island.among(filled.rules, self.layer)})
        clues = filled.once((key, island[0]), lambda: tuple(cell for cell in island if cell in places))
        if len(clues) > 1:
            yield shared_region_fault(self.at, island, clues, "the clues at {} are in one island")
        elif self.value not in (None, len(island)):
            yield Fault(island, f"the island at {self.at} has {counted(len(island), 'cell')}, not {self.value}")

    def members(self, board: Board) -> dict[Cell, Literal]:
        kept = board.once((Island, self.layer), lambda: _kept_for_clues(board, self.layer))
        unshaded, own = board.all_with("unshaded", self.layer), {self.at}
        return group_round(
            board.model, self.at, self.value, unshaded, board.grid.links, lambda cell: kept.get(cell, own) != own
        )

    def shared_members(self, board: Board) -> dict[Cell, Literal]:
        return board.once(id(self), lambda: self.members(board))

    def encode(self, board: Board) -> None:
        if self.value is None and _are_all_certain(board, self.layer):
            return  # `AllIslandsGiven` takes these together
        (self.shared_members if board.relies_on(self) else self.members)(board)

    def wording(self, grid: Grid) -> str:
        return (
            f"A numbered cell is {self.state('unshaded')}, and its island of such cells has that many cells "
            f"and holds no other clue{ANY_NUMBER}."
        )


def _are_all_certain(board: Board, layer: str) -> bool:
    def find() -> bool:
        clues = Island.among(board.rules, layer)
        return always_holds(board, AllIslandsGiven(layer=layer)) and all(map(board.relies_on, clues))

    return board.once((AllIslandsGiven, layer), find)


def _kept_for_clues(board: Board, layer: str) -> dict[Cell, set[Cell]]:
    """Return the cells that only certain clues' islands can hold: their own, and if all clues hold, those beside."""
    clues = Island.among(board.rules, layer)
    are_certain = all(map(board.relies_on, clues))
    kept: dict[Cell, set[Cell]] = {}
    for clue in clues:
        for cell in (clue.at, *(board.grid.links[clue.at] if are_certain else ())):
            kept.setdefault(cell, set()).add(clue.at)
    return kept


class AllIslandsGiven(PencilRule, frozen=True, tag="all-islands-given"):
    """Each orthogonally connected group of unshaded cells holds an `island` clue."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        clues = {clue.at for clue in Island.among(filled.rules, self.layer)}
        for island in filter(clues.isdisjoint, connected_groups(filled.all_with("unshaded", self.layer))):
            yield Fault(island, f"{cells_are(island)} an island with no clue")

    def encode(self, board: Board) -> None:
        model, clues = board.model, Island.among(board.rules, self.layer)
        unshaded = board.all_with("unshaded", self.layer)
        if not _are_all_certain(board, self.layer):
            rooted(model, unshaded, board.grid.links, {clue.at for clue in clues})
            return
        owners: dict[Cell, list[Literal]] = {cell: [] for cell in unshaded}
        sized = {clue.at: clue for clue in clues if clue.value is not None}
        for clue in sized.values():
            for cell, member in clue.shared_members(board).items():
                owners[cell].append(member)
        if unsized := sorted({clue.at for clue in clues} - sized.keys()):
            for cell, member in groups_round(model, unsized, unshaded, board.grid.links).items():
                owners[cell].append(member)
            # Islands of any size would cut the sea up in ever new ways.
            if always_holds(board, Connected(of="shaded", layer=self.layer)):
                point_to_one_root(model, board.all_with("shaded", self.layer), board.grid.links)
        for cell, members in owners.items():
            model.implies_any(unshaded[cell], members)
            model.at_most_one(members)

    def wording(self, grid: Grid) -> str:
        return f"Every island of cells that are {self.state('unshaded')} holds a clue."


class Tapa(PencilRule, frozen=True, tag="tapa"):
    """The cell is unshaded. The shaded cells among the eight round it form `runs` of these lengths, in any order.

    `null` is a run of any length; alone, it also stands for no run, as 0 does.
    """

    at: Cell
    runs: Annotated[tuple[Annotated[int, Meta(ge=0, le=8)] | None, ...], Meta(min_length=1, max_length=4)]

    example = '"at": "r2c3", "runs": [1, 3]'

    def __post_init__(self) -> None:
        self._settle(runs=tuple(sorted(self.runs, key=lambda run: 9 if run is None else run)))

    def reach(self, grid: Grid) -> Cells:
        return (self.at,)

    @property
    def _shown(self) -> list[str]:
        return ["?" if run is None else str(run) for run in self.runs]

    def check(self, filled: Filled) -> Iterator[Fault]:
        if not filled.has("unshaded", self.layer, [self.at]):
            yield Fault([self.at], f"the tapa clue at {self.at} is {self.state()}")
        ring = [cell for step in _RING if (cell := self.at.moved(*step)) in filled.grid]
        found = sorted(map(len, connected_groups(cell for cell in ring if filled.shade(cell, self.layer)))) or [0]
        if len(found) != len(self.runs) or any(
            found.count(run) < self.runs.count(run) for run in self.runs if run is not None
        ):
            yield Fault([self.at, *ring], f"the runs round {self.at} are {listed(found)}, not {listed(self._shown)}")

    def encode(self, board: Board) -> None:
        model, shaded = board.model, board.all_with("shaded", self.layer)
        model.require(-shaded[self.at])
        ring = [shaded.get(self.at.moved(*step), FALSE) for step in _RING]
        patterns = [
            pattern
            for pattern in _patterns(self.runs)
            if not any(is_shaded and literal == FALSE for is_shaded, literal in zip(pattern, ring))
        ]
        chosen = model.options(len(patterns))
        for place, literal in enumerate(ring):
            for wanted, side in ((True, literal), (False, -literal)):
                agreeing = [choice for choice, pattern in zip(chosen, patterns) if pattern[place] == wanted]
                model.same_as_any(side, agreeing)

    def wording(self, grid: Grid) -> str:
        return (
            f"A clue cell is {self.state('unshaded')}, and gives in any order the lengths of the runs of shaded cells "
            f"among the eight round it{ANY_NUMBER}."
        )

    def draw(self, grid: Grid) -> list[AnyShape]:
        if grid.digits or len(self.runs) < 3:
            return [written(self.at, " ".join(self._shown), grid, 36 if len(self.runs) == 1 else 24)]
        # SudokuPad does not centre a text of two lines.
        rows = {0.69: self._shown[:2], 0.31: self._shown[2:]}
        return [
            standard.label((round(self.at.row - up, 2), self.at.col - 0.5), " ".join(row), 22)
            for up, row in rows.items()
        ]


@cache
def _patterns(runs: tuple[int | None, ...]) -> list[tuple[bool, ...]]:
    """Return each way to shade the ring that fits the runs."""
    fitting = []
    for pattern in product((False, True), repeat=len(_RING)):
        start = pattern.index(False) if False in pattern else 0
        left = [len(list(run)) for is_shaded, run in groupby(pattern[start:] + pattern[:start]) if is_shaded] or [0]
        for run in runs:
            if not left or (run is not None and run not in left):
                break
            left.remove(left[0] if run is None else run)
        else:
            fitting += [] if left else [pattern]
    return fitting
