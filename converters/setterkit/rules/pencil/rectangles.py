"""A division into rectangles: Shikaku."""

from collections.abc import Iterator
from itertools import pairwise

from setterkit.errors import counted
from setterkit.grid import Cell, Cells, Grid
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import ANY_NUMBER, shared_region_fault
from setterkit.rules.pencil.divisions import Division, region_at, regions_of, wall_problem
from setterkit.rules.pencil.fences import WallClue
from setterkit.solver.boxes import Box, possible_boxes
from setterkit.solver.model import FALSE, Literal

Placement = tuple[Literal, list[Cell]]


class Rectangle(WallClue, frozen=True, tag="rectangle"):
    """The cell lies in a walled rectangle of `value` cells, or any number, with no wall or other such clue inside."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        region = region_at(filled, self.layer, self.at)
        if fault := _misshapen(filled, self.layer, region, self.at):
            yield fault
        elif self.value not in (None, len(region)):
            yield Fault(region, f"the rectangle at {self.at} has {counted(len(region), 'cell')}, not {self.value}")

    def encode(self, board: Board) -> None:
        placements = _placements(board, self.layer)[self.at]
        board.model.require_any(choice for choice, cells in placements if self.value in (None, len(cells)))

    def wording(self, grid: Grid) -> str:
        return f"Outline a rectangle round each number, with that many cells and no other clue{ANY_NUMBER}."


def _placements(board: Board, layer: str) -> dict[Cell, list[Placement]]:
    """Return the rectangles that each clue can lie in, each with a literal that implies its walls."""

    def placements() -> dict[Cell, list[Placement]]:
        model, lattice, clues = board.model, _Lattice(board, layer), Rectangle.among(board.rules, layer)
        areas = dict.fromkeys((clue.at for clue in clues), None) | {
            clue.at: clue.value for clue in clues if clue.value is not None and board.relies_on(clue)
        }
        found: dict[Cell, list[Placement]] = {at: [] for at in areas}
        for at, box in possible_boxes(board.grid.cell_set, areas, model.check_time):
            found[at].append((choice := model.new(), lattice.cells(box)))
            model.add_clauses([-choice, literal] for literal in lattice.outline(box))
        return found

    return board.once((_placements, layer), placements)


class _Lattice:
    """The grid's cells and walls in rows, so that a rectangle's are slices. Row and column 0 are the margin."""

    def __init__(self, board: Board, layer: str) -> None:
        self._cells = [[Cell(row, col) for col in range(board.grid.cols + 2)] for row in range(board.grid.rows + 2)]
        wall = board.variables[layer].get
        self._right = [[wall(pair, FALSE) for pair in pairwise(row)] for row in self._cells]
        self._below = [[wall(pair, FALSE) for pair in zip(*rows)] for rows in pairwise(self._cells)]

    def cells(self, box: Box) -> list[Cell]:
        top, left, bottom, right = box
        return [cell for row in self._cells[top : bottom + 1] for cell in row[left : right + 1]]

    def outline(self, box: Box) -> list[Literal]:
        """Return the literals that say that a rectangle has walls all round, and none inside."""
        top, left, bottom, right = box
        walls = self._below[top - 1][left : right + 1] + self._below[bottom][left : right + 1]
        gaps = [wall for row in self._below[top:bottom] for wall in row[left : right + 1]]
        for row in self._right[top : bottom + 1]:
            walls += row[left - 1], row[right]
            gaps += row[left:right]
        return walls + [-gap for gap in gaps]


def _misshapen(filled: Filled, layer: str, region: Cells, at: Cell) -> Fault | None:
    """Say why the region at a cell is not a walled rectangle with one clue, if it is not."""
    places = filled.once((Rectangle, layer), lambda: {clue.at for clue in Rectangle.among(filled.rules, layer)})
    clues = filled.once((Rectangle, layer, region[0]), lambda: tuple(cell for cell in region if cell in places))
    if len(clues) > 1:
        return shared_region_fault(at, region, clues, f"the region at {at} holds the clues at {{}}")
    key = _wrong_outline, layer, region[0]
    problem = filled.once(key, lambda: _wrong_outline(filled, layer, region)) if clues else "holds no clue"
    return Fault(region, f"the region at {at} {problem}") if problem else None


def _wrong_outline(filled: Filled, layer: str, region: Cells) -> str:
    rows, cols = map(set, zip(*region))
    return wall_problem(filled, layer, region) if len(region) == len(rows) * len(cols) else "is not a rectangle"


class AllRectanglesGiven(Division, frozen=True, tag="all-rectangles-given"):
    """The walls divide the grid into rectangles, each with one `rectangle` clue."""

    has_blocks = False

    def check(self, filled: Filled) -> Iterator[Fault]:
        for region in regions_of(filled, self.layer):
            if fault := _misshapen(filled, self.layer, region, region[0]):
                yield fault

    def encode(self, board: Board) -> None:
        covers: dict[Cell, list[Literal]] = {cell: [] for cell in board.grid.cells}
        for placements in _placements(board, self.layer).values():
            for choice, cells in placements:
                for cell in cells:
                    covers[cell].append(choice)
        board.model.add_clauses(map(list, dict.fromkeys(map(tuple, covers.values()))))

    def wording(self, grid: Grid) -> str:
        return "Every cell lies in the rectangle of exactly one clue."
