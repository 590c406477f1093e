"""Paths that join equal numbers: Numberlink."""

from collections.abc import Iterator, Set
from functools import partial

from setterkit.drawing import AnyShape
from setterkit.errors import counted
from setterkit.grid import PATHS, Cell, Cells, Grid, connected_groups
from setterkit.layers.loop import Paths
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.declaration import Setting
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import Count, PencilRule, written
from setterkit.solver.connectivity import islands_of
from setterkit.solver.model import Assignment, Literal
from setterkit.solver.taut_paths import pull_taut


class PathRule(PencilRule, frozen=True, kw_only=True):
    layer: str = PATHS

    layer_kind = Paths

    def numbered(self, setting: Setting) -> dict[Cell, "PathEnds"]:
        """Return each cell that shows a number, with its clue."""

        def by_cell() -> dict[Cell, PathEnds]:
            return {cell: clue for clue in PathEnds.among(setting.rules, self.layer) for cell in clue.cells}

        return setting.once((PathRule, self.layer), by_cell)

    def lines_at(self, board: Board, cell: Cell) -> list[Literal]:
        return [board.edge(self.layer, cell, other) for other in board.grid.links[cell]]


class PathsBetweenNumbers(PathRule, frozen=True, tag="paths-between-numbers"):
    """There is a line. No line branches, crosses or closes, and each has both ends on cells of `path-ends` clues."""

    has_blocks = True

    def check(self, filled: Filled) -> Iterator[Fault]:
        numbered, known = self.numbered(filled), filled.answer.get(self.layer, {})
        joined = {cell: filled.across(self.layer, cell) for cell in filled.grid.cells if cell in known}
        for cell, others in joined.items():
            if len(others) > 2:
                yield Fault([cell], f"the path {'branches' if len(others) == 3 else 'is crossed'} at {cell}")
            elif len(others) == 1 and cell not in numbered:
                yield Fault([cell], f"the path ends at {cell}, which has no number")
        for piece in connected_groups((cell for cell in joined if joined[cell]), joined.__getitem__):
            if all(len(joined[cell]) == 2 and joined.keys() >= {*joined[cell]} for cell in piece):
                yield Fault(piece, f"the path through {piece[0]} is a closed loop")
        if not any(filled.across(self.layer, cell) for cell in filled.grid.cells):
            yield Fault([], "there is no path")

    def encode(self, board: Board) -> None:
        model, numbered = board.model, self.numbered(board)
        for cell in board.grid.cells:
            lines = self.lines_at(board, cell)
            model.at_most_of_few(lines, 2)
            for line in lines if cell not in numbered else ():
                model.implies_any(line, [other for other in lines if other != line])
        model.require_any(line for cell in numbered for line in self.lines_at(board, cell))
        model.add_lazily(partial(self._open_loops, board))
        if all(isinstance(rule, PathRule) for rule in board.rules):  # Another rule might need a detour.
            holds = model.new()
            model.require(holds)
            board.narrowings[self.layer] = partial(self._pull_taut, board, holds)

    def _open_loops(self, board: Board, assignment: Assignment) -> None:
        lines = partial(board.edge, self.layer)
        joined = {
            cell: [other for other in others if lines(cell, other) in assignment]
            for cell, others in board.grid.links.items()
        }
        for piece in islands_of(list(joined), joined):
            if all(len(joined[cell]) == 2 for cell in piece):
                board.model.never_all({lines(cell, other) for cell in piece for other in joined[cell]})

    def _pull_taut(self, board: Board, holds: Literal, spared: Set[Cell]) -> None:
        with board.model.only_if(holds):
            blocks = filter(spared.isdisjoint, board.grid.blocks)
            pull_taut(board.model, blocks, partial(board.edge, self.layer), self.numbered(board))

    def wording(self, grid: Grid) -> str:
        return (
            f"Draw paths through the centres of some {'white ' if grid.holes else ''}cells, moving across or down, "
            "that each run from one number to another and never branch or cross."
        )


class PathEnds(PathRule, frozen=True, tag="path-ends"):
    """The `cells` all show the `number`, or else '?'. One line leaves each, and it meets no other such clue."""

    cells: Cells
    number: Count | None = None

    example = '"cells": ["r1c1", "r3c4"], "number": 2'
    ends_lines = True

    def __post_init__(self) -> None:
        self._settle(cells=tuple(sorted(set(self.cells))))

    @property
    def shown(self) -> str:
        return "?" if self.number is None else str(self.number)

    def reach(self, grid: Grid) -> Cells:
        return self.cells

    def problems(self, grid: Grid) -> Iterator[str]:
        if not self.cells:
            yield "needs at least 1 cell"

    def check(self, filled: Filled) -> Iterator[Fault]:
        numbered, known = self.numbered(filled), filled.answer.get(self.layer, {})

        def onward(cell: Cell) -> Cells:
            return filled.across(self.layer, cell) if cell in known else ()

        for cell in filter(known.__contains__, self.cells):
            if (count := len(onward(cell))) != 1:
                yield Fault([cell], f"the {self.shown} at {cell} has {counted(count, 'line')}, not 1")
            path = filled.region((PathEnds, self.layer), cell, onward)
            if other := next((one for one in path if numbered.get(one, self).number != self.number), None):
                yield Fault(path, f"the {self.shown} at {cell} is joined to the {numbered[other].shown} at {other}")

    def encode(self, board: Board) -> None:
        model, numbered = board.model, self.numbered(board)
        numbers, labels = board.once((PathEnds, self.layer), partial(self._labels, board))
        own = numbers.index(self.number)

        def is_own(cell: Cell) -> list[Literal]:
            return [bit if own >> place & 1 else -bit for place, bit in enumerate(labels[cell])]

        for cell in self.cells:
            model.exactly_one(self.lines_at(board, cell))
            model.require_all(is_own(cell))
        for cell, clue in numbered.items():
            if clue.number != self.number and not board.relies_on(clue):
                model.never_all(is_own(cell))

    def _labels(self, board: Board) -> tuple[list[int | None], dict[Cell, list[Literal]]]:
        """Return the numbers, and each cell's place among them in binary, which is the same all along a line."""
        numbers = list(dict.fromkeys(clue.number for clue in PathEnds.among(board.rules, self.layer)))
        labels = {cell: board.model.new_many((len(numbers) - 1).bit_length()) for cell in board.grid.cells}
        for cell, other in board.grid.edges:
            line = board.edge(self.layer, cell, other)
            for bit, other_bit in zip(labels[cell], labels[other]):
                board.model.same(bit, other_bit, when=line)
        return numbers, labels

    def wording(self, grid: Grid) -> str:
        return "Each number is an end of exactly one path, and no path joins different numbers."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [written(cell, self.shown, grid) for cell in self.cells]
