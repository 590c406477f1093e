"""How shaded cells are spread along rows and columns: Aqre, No Three and Yajisan-Kazusan."""

from collections.abc import Iterator
from itertools import pairwise

from setterkit.errors import listed
from setterkit.grid import Cells, Grid, connected_groups
from setterkit.rules.base import Fault, span
from setterkit.rules.board import Board
from setterkit.rules.declaration import SHADES
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import ANY_NUMBER, PencilRule
from setterkit.rules.pencil.sights import ArrowCount


class NoFour(PencilRule, frozen=True, tag="no-four"):
    """No four cells in a line, one after another, are all shaded or all unshaded."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        for shade in SHADES:
            known = filled.known_with(shade, self.layer)
            for line in filled.grid.runs:
                for run in connected_groups(known.intersection(line)):
                    if len(run) > 3:
                        yield Fault(run, f"the {len(run)} cells {span(run)} are all {self.state(shade)}")

    def encode(self, board: Board) -> None:
        shaded = board.all_with("shaded", self.layer)
        for line in board.grid.runs:
            literals = [shaded[cell] for cell in line]
            for start in range(len(line) - 3):
                board.model.require_any(literals[start : start + 4])
                board.model.never_all(literals[start : start + 4])

    def wording(self, grid: Grid) -> str:
        return f"No four consecutive cells of a row or column are all {self.state()} or all {self.state('unshaded')}."


class UnevenGaps(PencilRule, frozen=True, tag="uneven-gaps"):
    """No three successive shaded cells of a row or column are evenly spaced. A hole ends the line."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        for line in filled.grid.runs:
            places = [place for place, cell in enumerate(line) if filled.shade(cell, self.layer)]
            for (first, middle), (_, last) in pairwise(pairwise(places)):
                if middle - first == last - middle:
                    cells = line[first], line[middle], line[last]
                    yield Fault(cells, f"{listed(cells)} are {self.state()}, and evenly spaced")

    def encode(self, board: Board) -> None:
        shaded = board.all_with("shaded", self.layer)
        for line in board.grid.runs:
            literals = [shaded[cell] for cell in line]
            for middle in range(len(line)):
                for step in range(1, min(middle + 1, len(line) - middle)):
                    first, last = middle - step, middle + step
                    between = literals[first + 1 : middle] + literals[middle + 1 : last]
                    board.model.implies_any([literals[first], literals[middle], literals[last]], between)

    def wording(self, grid: Grid) -> str:
        return f"In a row or column, no three successive cells that are {self.state()} are evenly spaced."


class UnshadedArrow(ArrowCount, frozen=True, tag="unshaded-arrow"):
    """If `at` is unshaded, `value` cells are shaded in the `direction` from it. With no direction it sets nothing."""

    may_be_in_hole = False

    def reach(self, grid: Grid) -> Cells:
        return (self.at, *super().reach(grid))

    def check(self, filled: Filled) -> Iterator[Fault]:
        if self.direction and filled.has("unshaded", self.layer, [self.at]):
            yield from super().check(filled)

    def encode(self, board: Board) -> None:
        if self.direction:
            with board.model.only_if(board.has("unshaded", self.layer, self.at)):
                super().encode(board)

    def wording(self, grid: Grid) -> str:
        return (
            f"A number with an arrow is either {self.state()} itself, or counts all the cells in that direction "
            f"that are {self.state()}{ANY_NUMBER}."
        )
