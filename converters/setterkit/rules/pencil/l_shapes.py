"""A division into L shapes: Sashigane."""

from collections.abc import Iterator
from itertools import accumulate, pairwise, zip_longest
from typing import Literal as OneOf

from setterkit.drawing import AnyShape
from setterkit.errors import counted
from setterkit.grid import WALLS, Cell, Cells, Grid
from setterkit.layers.walls import Walls
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import STEPS, FramedNumber, written
from setterkit.rules.pencil.divisions import Division, joined_to, regions_of, require_frame, sides_of, wall_problem
from setterkit.rules.pencil.fences import WallRule
from setterkit.rules.pencil.sights import ARROWS
from setterkit.solver.model import FALSE, TRUE, Literal

_AXES = ((0, -1), (0, 1)), ((-1, 0), (1, 0))


class LShapes(Division, frozen=True, tag="l-shapes"):
    """The walls divide the grid into L shapes: two straight arms, one cell wide, that meet in a bend."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        for region in regions_of(filled, self.layer):
            if problem := wall_problem(filled, self.layer, region) if _is_l(region) else "is not an L, one cell wide":
                yield Fault(region, f"the region at {region[0]} {problem}")

    def encode(self, board: Board) -> None:
        # Each cell is a bend, or else points along its arm, at the bend.
        model, sides = board.model, sides_of(board, self.layer)
        require_frame(board, self.layer)
        points = {(cell, other): model.new() for cell, others in board.grid.links.items() for other in others}
        for pair in board.grid.edges:
            model.exactly_one([sides[pair[0]][pair[1]], points[pair], points[pair[::-1]]])
        for cell, walls in sides.items():
            is_bend, (up, left, right, down) = model.new(), walls
            model.exactly_one([is_bend, *(points[cell, other] for other in board.grid.links[cell])])
            for one, opposite in ((up, down), (left, right)):
                model.implies_any(is_bend, [-walls[one], -walls[opposite]])
                model.implies_any(is_bend, [walls[one], walls[opposite]])
                for behind, ahead in ((one, opposite), (opposite, one)):
                    if behind in sides:
                        model.implies_any(points[behind, cell], [is_bend, points.get((cell, ahead), FALSE)])

    def wording(self, grid: Grid) -> str:
        return "Divide the grid into L-shaped regions that are one cell wide."


def _is_l(region: Cells) -> bool:
    rows, cols = sorted({cell.row for cell in region}), sorted({cell.col for cell in region})
    bends = [(row, col) for row in (rows[0], rows[-1]) for col in (cols[0], cols[-1])]
    is_bent = len(rows) > 1 and len(cols) > 1
    return is_bent and any(all(cell.row == row or cell.col == col for cell in region) for row, col in bends)


class Bend(FramedNumber, frozen=True, tag="bend"):
    """The cell is the bend of an L: one arm leads along its row and one along its column. The L has `value` cells."""

    layer: str = WALLS

    layer_kind = Walls

    def check(self, filled: Filled) -> Iterator[Fault]:
        arms = [self._arm(filled, first) for first in joined_to(filled, self.layer, self.at)]
        cells = sorted([self.at, *(cell for arm in arms for cell in arm)])
        if sorted(arm[0].row == self.at.row for arm in arms) != [False, True]:
            yield Fault([self.at], f"the circle at {self.at} is not at the bend of an L")
        elif self.value not in (None, len(cells)):
            yield Fault(cells, f"the L at {self.at} has {counted(len(cells), 'cell')}, not {self.value}")

    def _arm(self, filled: Filled, first: Cell) -> list[Cell]:
        arm, step = [first], (first.row - self.at.row, first.col - self.at.col)
        while (onward := arm[-1].moved(*step)) in joined_to(filled, self.layer, arm[-1]):
            arm.append(onward)
        return arm

    def encode(self, board: Board) -> None:
        model, arms = board.model, []
        for axis in _AXES:
            ways = [self._reaches(board, step) for step in axis]
            model.exactly_one([way[0] for way in ways if way])
            arms.append(dict(enumerate([TRUE, *map(model.any_of, zip_longest(*ways, fillvalue=FALSE))])))
        if self.value is not None:
            level, upright = arms
            # The arms have one cell fewer than the L, so one has `length` or more exactly if the other lacks the rest.
            for length in range(min(self.value, len(level)) + 1):
                model.same(level.get(length, FALSE), -upright.get(self.value - length, FALSE))

    def _reaches(self, board: Board, step: tuple[int, int]) -> list[Literal]:
        """Return, for each cell that way, the literal that says no wall stands before it."""
        cells = [self.at]
        while cells[-1].moved(*step) in board.grid and len(cells) <= (self.value or 1):
            cells.append(cells[-1].moved(*step))
        gaps = (-board.edge(self.layer, *pair) for pair in pairwise(cells))
        return list(accumulate(gaps, lambda before, gap: board.model.all_of([before, gap])))

    def wording(self, grid: Grid) -> str:
        return "A circle is at the bend of an L, and a number in it tells how many cells that L has."


class ArmEnd(WallRule, frozen=True, tag="arm-end"):
    """The cell is the end of an arm: of its neighbours, only the one in the `direction` lies behind no wall."""

    at: Cell
    direction: OneOf["up", "down", "left", "right"]

    example = '"at": "r2c3", "direction": "down"'

    def reach(self, grid: Grid) -> Cells:
        return (self.at,)

    def check(self, filled: Filled) -> Iterator[Fault]:
        joined = joined_to(filled, self.layer, self.at)
        if len(joined) != 1:
            yield Fault([self.at], f"the arrow at {self.at} is not at the end of an L")
        elif joined != [self.at.moved(*STEPS[self.direction])]:
            yield Fault([self.at], f"the arrow at {self.at} does not point at the bend of its L")

    def encode(self, board: Board) -> None:
        ahead, others = self.at.moved(*STEPS[self.direction]), board.grid.links[self.at]
        board.model.require(-board.edge(self.layer, self.at, ahead) if ahead in others else FALSE)
        board.model.require_all(board.edge(self.layer, self.at, other) for other in others if other != ahead)

    def wording(self, grid: Grid) -> str:
        return "An arrow is at one end of an L, and points at its bend."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [written(self.at, ARROWS[self.direction], grid, 44)]
