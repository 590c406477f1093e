"""A division into rectangles: Shikaku."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, product, takewhile

from setterkit.errors import counted
from setterkit.grid import Cell, Cells, Grid, rectangle
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.declaration import Declaration
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import ANY_NUMBER, shared_region_fault
from setterkit.rules.pencil.fences import WallClue, WallRule
from setterkit.solver.model import Literal

Placement = tuple[Literal, Cells]


class Rectangle(WallClue, frozen=True, tag="rectangle"):
    """The cell lies in a walled rectangle of `value` cells, or any number, with no wall or other such clue inside."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        region = _region_at(filled, self.layer, self.at)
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
        lattice, free = board.once((_Lattice, self.layer), lambda: (_Lattice(board, self.layer), grid.cell_set - clues))
        found = []
        for first, last in _corners(self.at, area, free.__contains__):
            model.check_time()
            found.append((choice := model.new(), lattice.cells(first, last)))
            model.implies_all(choice, lattice.outline(first, last))
        return found

    def encode(self, board: Board) -> None:
        board.model.require_any(choice for choice, cells in self.placements(board) if self.value in (None, len(cells)))

    def wording(self, grid: Grid) -> str:
        return f"Outline a rectangle round each number, with that many cells and no other clue{ANY_NUMBER}."


def _clues(rules: Sequence[Declaration], layer: str) -> list[Rectangle]:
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


class _Lattice:
    """The grid's cells and walls in rows, so that a rectangle's are slices. Row and column 0 are the margin."""

    def __init__(self, board: Board, layer: str) -> None:
        self._cells = [[Cell(row, col) for col in range(board.grid.cols + 1)] for row in range(board.grid.rows + 1)]
        self._right, self._below = (
            [[board.edge(layer, cell, cell.moved(*step)) for cell in row] for row in self._cells]
            for step in ((0, 1), (1, 0))
        )

    def cells(self, first: Cell, last: Cell) -> Cells:
        return tuple(cell for row in self._cells[first.row : last.row + 1] for cell in row[first.col : last.col + 1])

    def outline(self, first: Cell, last: Cell) -> list[Literal]:
        """Return the literals that say that a rectangle has walls all round, and none inside."""
        (top, left), (bottom, right) = first, last
        walls = self._below[top - 1][left : right + 1] + self._below[bottom][left : right + 1]
        gaps = [wall for row in self._below[top:bottom] for wall in row[left : right + 1]]
        for row in self._right[top : bottom + 1]:
            walls += row[left - 1], row[right]
            gaps += row[left:right]
        return walls + [-gap for gap in gaps]


def _region_at(filled: Filled, layer: str, at: Cell) -> Cells:
    links = filled.grid.links
    return filled.region((Rectangle, layer), at, lambda cell: set(links[cell]).difference(filled.across(layer, cell)))


def _misshapen(filled: Filled, layer: str, region: Cells, at: Cell) -> Fault | None:
    """Say why the region at a cell is not a walled rectangle with one clue, if it is not."""
    places = filled.once((Rectangle, layer), lambda: {clue.at for clue in _clues(filled.rules, layer)})
    clues = filled.once((Rectangle, layer, region[0]), lambda: tuple(cell for cell in region if cell in places))
    if len(clues) > 1:
        return shared_region_fault(at, region, clues, f"the region at {at} holds the clues at {{}}")
    key = _wrong_outline, layer, region[0]
    problem = filled.once(key, lambda: _wrong_outline(filled, layer, region)) if clues else "holds no clue"
    return Fault(region, f"the region at {at} {problem}") if problem else None


def _wrong_outline(filled: Filled, layer: str, region: Cells) -> str:
    inside = set(region)
    if region != rectangle(region[0], region[-1]):
        return "is not a rectangle"
    for cell in region:
        walled = filled.across(layer, cell)
        for other in cell.sides():
            if (other in inside) == (other in walled):
                return f"has {'a loose wall' if other in inside else 'no wall'} between {cell} and {other}"
    return ""


class AllRectanglesGiven(WallRule, frozen=True, tag="all-rectangles-given"):
    """The walls divide the grid into rectangles, each with one `rectangle` clue."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        for cell in filled.grid.cells:
            region = _region_at(filled, self.layer, cell)
            if cell == region[0] and (fault := _misshapen(filled, self.layer, region, cell)):
                yield fault

    def encode(self, board: Board) -> None:
        covers: dict[Cell, list[Literal]] = {cell: [] for cell in board.grid.cells}
        for clue in _clues(board.rules, self.layer):
            for choice, cells in clue.placements(board):
                for cell in cells:
                    covers[cell].append(choice)
        for choices in covers.values():
            board.model.require_any(choices)

    def wording(self, grid: Grid) -> str:
        return "Every cell lies in the rectangle of exactly one clue."
