"""Black triangles that leave white rectangles: Shakashaka."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from setterkit.errors import counted
from setterkit.grid import TRIANGLES, Cell, Cells, Grid
from setterkit.layers.triangles import BLACK_CORNERS, NO_TRIANGLE, Triangles
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.filled import BlankCellError, Filled
from setterkit.rules.pencil.base import Count, NumberClue, PencilRule
from setterkit.solver.model import FALSE, Literal

_SQUARE = set(BLACK_CORNERS.values())


def _holds(board: Board, layer: str, cell: Cell, value: int) -> Literal:
    literal: Literal = board.variables[layer].get(cell, {}).get(value, FALSE)
    return literal


class TriangleRule(PencilRule, frozen=True, kw_only=True):
    layer: str = TRIANGLES

    layer_kind = Triangles


class WhiteRectangles(TriangleRule, frozen=True, tag="white-rectangles"):
    """Each area that the triangles and holes leave white is a rectangle, upright or at 45 degrees."""

    has_blocks = True

    def check(self, filled: Filled) -> Iterator[Fault]:
        def white_corners(cell: Cell) -> set[Cell]:
            black = BLACK_CORNERS.get(filled.shade(cell, self.layer))
            return {cell.moved(*corner) for corner in _SQUARE - {black}}

        def onward(cell: Cell) -> Iterator[Cell]:
            own = white_corners(cell)
            for other in filled.grid.links[cell]:
                side = own.intersection(other.moved(*corner) for corner in _SQUARE)
                if len(side) == 2 and side <= white_corners(other):
                    yield other

        for cell in filled.grid.cells:
            with suppress(BlankCellError):
                area = filled.region((WhiteRectangles, self.layer), cell, onward)
                if area[0] == cell and not _is_rectangle(list(map(white_corners, area))):
                    yield Fault(area, f"the white area at {cell} is not a rectangle")

    def encode(self, board: Board) -> None:
        """Allow only 90, 180 and 360 degrees of white round each grid point."""
        model, corners = board.model, list(BLACK_CORNERS.items())
        for row, col in product(range(board.grid.rows + 1), range(board.grid.cols + 1)):
            # Each cell round the point, with its triangles: from the one with its right angle there, going round.
            cells = [Cell(row + 1 - down, col + 1 - right) for _, (down, right) in corners]
            white = [_holds(board, self.layer, cell, NO_TRIANGLE) for cell in cells]
            facing_next, far, facing_last = (
                [_holds(board, self.layer, cell, corners[place - turn][0]) for place, cell in enumerate(cells)]
                for turn in (3, 2, 1)
            )
            for place in range(4):
                opposite = place - 2
                for edge, closing, beside in (
                    (facing_next, facing_last, place - 3),
                    (facing_last, facing_next, place - 1),
                ):
                    if edge[place] != FALSE:
                        model.implies_any(edge[place], [closing[beside], white[beside]])
                        model.implies_any(edge[place], [closing[beside], closing[opposite]])
                for premise in ([far[place]], [white[place - 1], white[place], white[place - 3]]):
                    if FALSE not in premise:
                        model.implies_any(premise, [white[opposite], far[opposite]])

    def wording(self, grid: Grid) -> str:
        return (
            "Shade a corner half of some white cells, "
            "so that every area that stays white is a rectangle, upright or at 45 degrees."
        )


def _is_rectangle(pieces: list[set[Cell]]) -> bool:
    """Say whether squares and half squares, given by their corners, fill the upright or the tilted box round them."""
    points = set().union(*pieces)
    height, width, rising, falling = (
        max(along) - min(along) for along in zip(*((row, col, row + col, row - col) for row, col in points))
    )
    return sum(len(piece) - 2 for piece in pieces) in (2 * height * width, rising * falling)


class SomeTriangle(TriangleRule, frozen=True, tag="some-triangle"):
    """There is at least one triangle."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        if all(filled.shade(cell, self.layer) == NO_TRIANGLE for cell in filled.grid.cells):
            yield Fault([], "there is no triangle")

    def encode(self, board: Board) -> None:
        board.model.never_all(_holds(board, self.layer, cell, NO_TRIANGLE) for cell in board.grid.cells)

    def wording(self, grid: Grid) -> str:
        return "At least one cell has a triangle."


class TriangleCount(NumberClue, frozen=True, kw_only=True, tag="triangle-count"):
    """`value` of the cells that share an edge with `at`, which may be a hole, have a triangle."""

    value: Count
    layer: str = TRIANGLES

    layer_kind = Triangles
    may_be_in_hole = True

    def reach(self, grid: Grid) -> Cells:
        return grid.neighbours(self.at)

    def check(self, filled: Filled) -> Iterator[Fault]:
        around = self.reach(filled.grid)
        if (found := sum(filled.shade(cell, self.layer) != NO_TRIANGLE for cell in around)) != self.value:
            yield Fault(around, f"{self.at} has {counted(found, 'triangle')} beside it, not {self.value}")

    def encode(self, board: Board) -> None:
        has_triangle = [-_holds(board, self.layer, cell, NO_TRIANGLE) for cell in self.reach(board.grid)]
        board.model.at_least_of_few(has_triangle, self.value)
        board.model.at_most_of_few(has_triangle, self.value)

    def wording(self, grid: Grid) -> str:
        return "A number tells how many of the cells that share an edge with it have a triangle."
