"""A loop along the edges of cells: Slitherlink."""

from collections.abc import Iterator

from setterkit.errors import counted
from setterkit.grid import WALLS, Cell, Cells, Grid, rectangle
from setterkit.grid.edges import corners
from setterkit.layers.walls import Walls
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import Count, NumberClue, PencilRule
from setterkit.rules.pencil.loops import loop_faults
from setterkit.solver import sums
from setterkit.solver.loops import Node, single_loop
from setterkit.solver.model import TRUE, Literal


class WallRule(PencilRule, frozen=True, kw_only=True):
    layer: str = WALLS

    layer_kind = Walls


class WallClue(NumberClue, frozen=True, kw_only=True):
    layer: str = WALLS

    layer_kind = Walls


class WallLoop(WallRule, frozen=True, tag="wall-loop"):
    """The walls are one closed loop that neither branches nor touches itself. With `full`, it visits every corner."""

    full: bool = False

    def check(self, filled: Filled) -> Iterator[Fault]:
        grid = filled.grid
        ends: dict[Cell, set[Cell]] = {
            point: set() for cell in grid.cells for point in rectangle(cell, cell.moved(1, 1))
        }
        for cell in grid.cells:
            for other in filled.across(self.layer, cell):
                start, end = corners(cell, other)
                ends[start].add(end)
                ends[end].add(start)
        faults = list(loop_faults({point: sorted(others) for point, others in ends.items()}))
        faults += [((point,), "the loop misses") for point, others in ends.items() if self.full and not others]
        for points, words in faults:
            cells = [cell for point in points for cell in _cells_at(point, grid)]
            yield Fault(cells, f"{words} {_corner_name(points[0], grid)}" if points else words)

    def encode(self, board: Board) -> None:
        links: dict[Node, dict[Node, Literal]] = {}
        for cell in board.grid.cells:
            for other in cell.sides():
                start, end = corners(cell, other)
                links.setdefault(start, {})[end] = links.setdefault(end, {})[start] = board.edge(
                    self.layer, cell, other
                )
        visited = {point: TRUE if self.full else board.model.any_of(ways.values()) for point, ways in links.items()}
        single_loop(board.model, links, visited)

    def wording(self, grid: Grid) -> str:
        return (
            f"Draw one closed loop along the edges of the cells{', through every corner,' if self.full else ''} "
            "that never branches or touches itself."
        )


def _cells_at(point: Cell, grid: Grid) -> Cells:
    return tuple(cell for cell in rectangle(point.moved(-1, -1), point) if cell in grid)


def _corner_name(point: Cell, grid: Grid) -> str:
    cell = _cells_at(point, grid)[-1]
    return (
        f"the {'top' if cell.row == point.row else 'bottom'} {'left' if cell.col == point.col else 'right'} of {cell}"
    )


class WallCount(WallClue, frozen=True, tag="wall-count"):
    """`value` of the cell's four edges are walls."""

    value: Count

    def check(self, filled: Filled) -> Iterator[Fault]:
        if (found := len(filled.across(self.layer, self.at))) != self.value:
            yield Fault([self.at], f"{self.at} has {counted(found, 'edge')} drawn, not {self.value}")

    def encode(self, board: Board) -> None:
        sums.exactly(board.model, [board.edge(self.layer, self.at, other) for other in self.at.sides()], self.value)

    def wording(self, grid: Grid) -> str:
        return "A number tells how many of the four edges of its cell are drawn."
