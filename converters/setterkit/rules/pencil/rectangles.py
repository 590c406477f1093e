"""A division into rectangles: Shikaku."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, product, takewhile

from setterkit.errors import counted
from setterkit.grid import Cell, Cells, Grid, connected_groups, rectangle
from setterkit.rules.base import Fault, Rule
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import ANY_NUMBER, shared_region_fault
from setterkit.rules.pencil.fences import WallClue, WallRule
from setterkit.solver.model import Literal

Placement = tuple[Literal, Cells]


class Rectangle(WallClue, frozen=True, tag="rectangle"):
    """The cell lies in a walled rectangle of `value` cells, or any number, with no wall or other such clue inside."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        def onward(cell: Cell) -> set[Cell]:
            return set(filled.grid.links[cell]).difference(filled.across(self.layer, cell))

        region = filled.region((Rectangle, self.layer), self.at, onward)
        if fault := _misshapen(filled, self.layer, region, self.at):
            yield fault
        elif self.value not in (None, len(region)):
            yield Fault(region, f"the rectangle at {self.at} has {counted(len(region), 'cell')}, not {self.value}")

    def placements(self, board: Board) -> list[Placement]:
        """Return the rectangles that the cell can lie in, each with a literal that implies its walls."""
        return board.once(id(self), lambda: self._placements(board))

    def _placements(self, board: Board) -> list[Placement]:
        grid, model = board.grid, board.model
        clues = board.once((Rectangle, self.layer), lambda: {clue.at for clue in _clues(board.rules, self.layer)})
        area = self.value if board.relies_on(self) else None
        found = []
        for first, last in _corners(self.at, area, lambda cell: cell in grid and cell not in clues):
            model.check_time()
            found.append((choice := model.new(), cells := rectangle(first, last)))
            model.define([-choice, literal] for literal in _outline(board, self.layer, cells))
        return found

    def encode(self, board: Board) -> None:
        board.model.add(*(choice for choice, cells in self.placements(board) if self.value in (None, len(cells))))

    def wording(self, grid: Grid) -> str:
        return f"Outline a rectangle round each number, with that many cells and no other clue{ANY_NUMBER}."


def _clues(rules: Sequence[Rule], layer: str) -> list[Rectangle]:
    return [rule for rule in rules if isinstance(rule, Rectangle) and rule.layer == layer]


def _corners(at: Cell, area: int | None, is_free: Callable[[Cell], bool]) -> Iterator[tuple[Cell, Cell]]:
    """Yield the first and last cell of each rectangle round a cell, of this area or any, whose other cells are free."""

    def room(start: Cell, down: int, right: int) -> int:
        steps = count(1) if area is None else range(1, area)
        return len(list(takewhile(is_free, (start.moved(down * step, right * step) for step in steps))))

    up, down = room(at, -1, 0), room(at, 1, 0)
    beside = {row: [room(at.moved(row, 0), 0, way) for way in (-1, 1)] for row in range(-up, down + 1)}
    for top, bottom in product(range(-up, 1), range(down + 1)):
        height = bottom - top + 1
        if area is not None and area % height:
            continue
        most_left, most_right = map(min, zip(*(beside[row] for row in range(top, bottom + 1))))
        for left in range(most_left + 1):
            for right in range(most_right + 1) if area is None else [area // height - 1 - left]:
                if 0 <= right <= most_right:
                    yield at.moved(top, -left), at.moved(bottom, right)


def _outline(board: Board, layer: str, cells: Cells) -> Iterator[Literal]:
    inside = set(cells)
    for cell in cells:
        for other in cell.sides():
            if other not in inside:
                yield board.edge(layer, cell, other)
            elif other > cell:
                yield -board.edge(layer, cell, other)


def _misshapen(filled: Filled, layer: str, region: Cells, at: Cell) -> Fault | None:
    """Say why the region at a cell is not a walled rectangle with one clue, if it is not."""
    places = filled.once((Rectangle, layer), lambda: {clue.at for clue in _clues(filled.rules, layer)})
    clues = filled.once((Rectangle, layer, region[0]), lambda: tuple(cell for cell in region if cell in places))
    if len(clues) > 1:
        return shared_region_fault(at, region, clues, f"the region at {at} holds the clues at {{}}")
    problem = _wrong_outline(filled, layer, region) if clues else "holds no clue"
    return Fault(region, f"the region at {at} {problem}") if problem else None


def _wrong_outline(filled: Filled, layer: str, region: Cells) -> str:
    inside = set(region)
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
            if fault := _misshapen(filled, self.layer, region, region[0]):
                yield fault

    def encode(self, board: Board) -> None:
        covers: dict[Cell, list[Literal]] = {cell: [] for cell in board.grid.cells}
        for clue in _clues(board.rules, self.layer):
            for choice, cells in clue.placements(board):
                for cell in cells:
                    covers[cell].append(choice)
        board.model.add_all(covers.values())

    def wording(self, grid: Grid) -> str:
        return "Every cell lies in the rectangle of exactly one clue."
