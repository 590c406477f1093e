"""A division into rectangles: Shikaku."""

from collections.abc import Iterator, Sequence
from itertools import product

from setterkit.errors import counted, listed
from setterkit.grid import Cell, Cells, Grid, connected_groups, rectangle
from setterkit.rules.base import Fault, Rule
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import ANY_NUMBER
from setterkit.rules.pencil.fences import WallClue, WallRule
from setterkit.solver.model import Literal

Placement = tuple[Literal, Cells]


class Rectangle(WallClue, frozen=True, tag="rectangle"):
    """The cell lies in a walled rectangle of `value` cells, or any number, with no wall or other such clue inside."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        region = [self.at]
        seen = set(region)
        for cell in region:
            walled = filled.across(self.layer, cell)
            found = [other for other in filled.grid.links[cell] if other not in walled and other not in seen]
            region += found
            seen.update(found)
        if problem := _misshapen(filled, self.layer, tuple(sorted(region))):
            yield Fault(sorted(region), f"the region at {self.at} {problem}")
        elif self.value not in (None, len(region)):
            yield Fault(
                sorted(region), f"the rectangle at {self.at} has {counted(len(region), 'cell')}, not {self.value}"
            )

    def placements(self, board: Board) -> list[Placement]:
        """Return the rectangles that the cell can lie in, each with a literal that implies its walls."""
        return board.once(id(self), lambda: self._placements(board))

    def _placements(self, board: Board) -> list[Placement]:
        grid, model = board.grid, board.model
        clues = board.once((Rectangle, self.layer), lambda: {clue.at for clue in _clues(board.rules, self.layer)})
        free = grid.cell_set - clues | {self.at}
        area = self.value if board.relies_on(self) else None
        found = []
        for height, width in product(range(1, grid.rows + 1), range(1, grid.cols + 1)):
            for up, left in product(range(height), range(width)) if area in (None, height * width) else ():
                first, last = self.at.moved(-up, -left), self.at.moved(height - 1 - up, width - 1 - left)
                if first in free and last in free and free.issuperset(cells := rectangle(first, last)):
                    model.check_time()
                    found.append((choice := model.new(), cells))
                    model.define([-choice, literal] for literal in _outline(board, self.layer, cells))
        return found

    def encode(self, board: Board) -> None:
        board.model.add(*(choice for choice, cells in self.placements(board) if self.value in (None, len(cells))))

    def wording(self, grid: Grid) -> str:
        return f"Outline a rectangle round each number, with that many cells and no other clue{ANY_NUMBER}."


def _clues(rules: Sequence[Rule], layer: str) -> list[Rectangle]:
    return [rule for rule in rules if isinstance(rule, Rectangle) and rule.layer == layer]


def _outline(board: Board, layer: str, cells: Cells) -> Iterator[Literal]:
    inside = set(cells)
    for cell in cells:
        for other in cell.sides():
            if other not in inside:
                yield board.edge(layer, cell, other)
            elif other > cell:
                yield -board.edge(layer, cell, other)


def _misshapen(filled: Filled, layer: str, region: Cells) -> str:
    """Say why a region is not a walled rectangle with one clue, if it is not."""
    inside = set(region)
    clues = sorted({clue.at for clue in _clues(filled.rules, layer)} & inside)
    if len(clues) != 1:
        return f"holds the clues at {listed(clues)}" if clues else "holds no clue"
    if region != rectangle(region[0], region[-1]):
        return "is not a rectangle"
    for cell in region:
        for other in cell.sides():
            if (other in inside) == (other in filled.across(layer, cell)):
                return f"has {'a loose wall' if other in inside else 'no wall'} between {cell} and {other}"
    return ""


class AllRectanglesGiven(WallRule, frozen=True, tag="all-rectangles-given"):
    """The walls divide the grid into rectangles, each with one `rectangle` clue."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        open_to = {cell: set(cell.sides()) - set(filled.across(self.layer, cell)) for cell in filled.grid.cells}
        for region in connected_groups(open_to, lambda cell: open_to[cell]):
            if problem := _misshapen(filled, self.layer, region):
                yield Fault(region, f"the region at {region[0]} {problem}")

    def encode(self, board: Board) -> None:
        covers: dict[Cell, list[Literal]] = {cell: [] for cell in board.grid.cells}
        for clue in _clues(board.rules, self.layer):
            for choice, cells in clue.placements(board):
                for cell in cells:
                    covers[cell].append(choice)
        board.model.add_all(covers.values())

    def wording(self, grid: Grid) -> str:
        return "Every cell lies in the rectangle of exactly one clue."
