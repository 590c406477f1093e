"""Cages and other areas."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from setterkit.drawing import AnyShape, Cage, standard
from setterkit.grid import Cells, Grid, cell_names
from setterkit.rules import cell_sums
from setterkit.rules.base import Clue, Fault, Rule, Total, span
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.houses import repeats
from setterkit.rules.names import Name
from setterkit.solver import numbers


class Killer(Clue, frozen=True, tag="killer"):
    """The cage's values sum to `total`, if it has one. Its digits do not repeat, unless `repeats` is true."""

    total: Total | None = None
    repeats: bool = False

    example = '"cells": ["r1c1", "r1c2", "r2c1"], "total": 10'
    names = (Name("killer", "killer | cage"),)
    nicknames = ("killer cage", "cage")
    convention = "Killer cages apply."

    def problems(self, grid: Grid) -> Iterator[str]:
        yield from super().problems(grid)
        if self.repeats and self.total is None:
            yield "allows repeats and has no total, so it says nothing"

    def distinct_groups(self, grid: Grid) -> Iterable[Cells]:
        return [] if self.repeats else [self.cells]

    def check(self, filled: Filled) -> Iterator[Fault]:
        name = f"cage {span(self.cells)}"
        if not self.repeats:
            yield from repeats(filled, name, self.cells)
        if self.total is not None and (found := sum(filled.values(self.cells))) != self.total:
            yield Fault(self.cells, f"{name} sums to {found}, not {self.total}")

    def encode(self, board: Board) -> None:
        if self.total is not None:
            cell_sums.require(board, self.cells, numbers.constant(self.total), distinct=not self.repeats)
        elif not self.repeats:
            board.keep_apart(self.cells)

    def wording(self, grid: Grid) -> str:
        return f"Digits in a cage sum to the total, if given, and {'may' if self.repeats else 'do not'} repeat."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [Cage(cells=self.cells, label=None if self.total is None else str(self.total), unique=not self.repeats)]


class Clone(Clue, frozen=True, tag="clone"):
    """Each of `cells` holds the same digit as the cell at its place in `copy`."""

    copy: Cells

    is_ordered = True
    example = '"cells": ["r1c1", "r1c2"], "copy": ["r4c4", "r4c5"]'
    nicknames = ("clone",)

    def __post_init__(self) -> None:
        if self.cells and len(self.cells) == len(self.copy):
            cells, copy = min(tuple(zip(*sorted(zip(*sides)))) for sides in self._both_ways())
            self._settle(cells=cells, copy=copy)

    def _both_ways(self) -> list[tuple[Cells, Cells]]:
        return [(self.cells, self.copy), (self.copy, self.cells)]

    def reach(self, grid: Grid) -> Cells:
        return tuple(dict.fromkeys(self.cells + self.copy))

    def problems(self, grid: Grid) -> Iterator[str]:
        if not self.cells or len(self.cells) != len(self.copy):
            yield '"cells" and "copy" must list the same number of cells'

    def parts(self, grid: Grid) -> Iterable[Rule]:
        if self.when:
            return [self]
        return [structs.replace(self, cells=(min(pair),), copy=(max(pair),)) for pair in zip(self.cells, self.copy)]

    def check(self, filled: Filled) -> Iterator[Fault]:
        for cell, clone in zip(self.cells, self.copy):
            if (digit := filled.digit(cell)) != filled.digit(clone):
                yield Fault([cell, clone], f"{cell} is {digit}, but its clone {clone} is {filled.digit(clone)}")

    def encode(self, board: Board) -> None:
        for cell, clone in zip(self.cells, self.copy):
            numbers.equal(board.model, board.digit(cell), board.digit(clone))

    def wording(self, grid: Grid) -> str:
        cells, copy = cell_names(self.cells, len(self.cells)), cell_names(self.copy, len(self.copy))
        return f"The cells {cells} are cloned, in that order, in the cells {copy}."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.patch(cell, 1) for cell in self.reach(grid)]
