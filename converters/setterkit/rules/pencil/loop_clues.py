"""Clues on the straight stretches of a loop, and on its two sides: Mid-Loop and Castle Wall."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from msgspec import structs

from setterkit.drawing import BLACK, GREY, WHITE, AnyShape, standard
from setterkit.errors import counted
from setterkit.grid import LOOP, Cell, Grid
from setterkit.layers.loop import Loop
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import ANY_NUMBER, STEPS, NumberClue, always_holds, written
from setterkit.rules.pencil.dots import DotClue
from setterkit.rules.pencil.loops import SingleLoop, inside_loop, is_inside_loop, on_loop
from setterkit.rules.pencil.sights import ARROWS
from setterkit.solver import sums
from setterkit.solver.model import FALSE, TRUE

MOST_MISSES = 40


class MidpointDot(DotClue, frozen=True, tag="midpoint-dot"):
    """The loop goes straight through the dot, which is in a cell or on an edge, and is the middle of that stretch."""

    layer: str = LOOP

    layer_kind = Loop
    colours = ("black",)

    def problems(self, grid: Grid) -> Iterator[str]:
        if len(self.cells) > 2 or any(super().problems(grid)):
            yield "needs one cell, or two that share an edge"

    def _axes(self) -> list[tuple[int, int]]:
        first, last = self.cells[0], self.cells[-1]
        return [(0, 1), (1, 0)] if first == last else [(last.row - first.row, last.col - first.col)]

    def check(self, filled: Filled) -> Iterator[Fault]:
        first, last = self.cells[0], self.cells[-1]
        ways = filled.across(self.layer, first)
        if not ways or (first != last and last not in ways):
            yield Fault(self.cells, f"{self.name} is not on the loop")
            return
        arms = [
            (self._arm(filled, first, -down, -right), self._arm(filled, last, down, right))
            for down, right in self._axes()
        ]
        for before, after in arms:
            if len(before) != len(after):
                stretch = sorted([*before, *self.cells, *after])
                yield Fault(stretch, f"{self.name} is not the middle of the stretch {stretch[0]}-{stretch[-1]}")

    def _arm(self, filled: Filled, cell: Cell, down: int, right: int) -> list[Cell]:
        arm = []
        while (ahead := cell.moved(down, right)) in filled.across(self.layer, cell) and ahead in filled.grid:
            arm.append(cell := ahead)
        return arm

    def encode(self, board: Board) -> None:
        model, first, last = board.model, self.cells[0], self.cells[-1]
        model.require(on_loop(board, self.layer, first) if first == last else board.edge(self.layer, first, last))
        for down, right in self._axes():
            back, ahead, is_straight = first, last, TRUE
            while is_straight != FALSE:
                one = board.edge(self.layer, back, back := back.moved(-down, -right))
                other = board.edge(self.layer, ahead, ahead := ahead.moved(down, right))
                model.same(one, other, when=is_straight)
                is_straight = FALSE if other == FALSE else model.all_of([is_straight, one])

    def wording(self, grid: Grid) -> str:
        return "The loop goes straight through each black dot, which is the middle of that straight stretch."


class CastleWall(NumberClue, frozen=True, tag="castle-wall"):
    """The loop avoids the cell, which lies on that `side` of it, or on either.

    In the `direction` from the cell, the loop takes `value` steps along that row or column, even past other clues.
    As on puzz.link, a number with no direction can never be met.
    """

    layer: str = LOOP
    side: Literal["inside", "outside"] | None = None
    direction: Literal["up", "down", "left", "right"] | None = None

    layer_kind = Loop
    example = '"at": "r2c3", "side": "inside", "value": 2, "direction": "right"'

    def check(self, filled: Filled) -> Iterator[Fault]:
        if filled.across(self.layer, self.at):
            yield Fault([self.at], f"the loop runs through the clue at {self.at}")
        elif self.side and is_inside_loop(filled, self.layer, self.at) != (self.side == "inside"):
            yield Fault([self.at], f"the clue at {self.at} must be {self.side} the loop")
        if self.value is None:
            return
        if not self.direction:
            yield Fault([self.at], f"the {self.value} at {self.at} has no arrow")
            return
        ray = filled.grid.ray(self.at, *(step := STEPS[self.direction]))
        if (found := sum(cell.moved(*step) in filled.across(self.layer, cell) for cell in ray)) != self.value:
            words = f"the arrow at {self.at} points along {counted(found, 'step')} of the loop, not {self.value}"
            yield Fault([self.at, *ray], words)

    def encode(self, board: Board) -> None:
        model = board.model
        model.require_all(-board.edge(self.layer, self.at, other) for other in self.at.sides())
        if self.side:
            inside = inside_loop(board, self.layer, self.at)
            model.require(inside if self.side == "inside" else -inside)
        if self.value is not None and self.direction:
            step = STEPS[self.direction]
            steps = [board.edge(self.layer, cell, cell.moved(*step)) for cell in board.grid.ray(self.at, *step)]
            sums.exactly(model, steps, self.value)
            if always_holds(board, SingleLoop(layer=self.layer)):
                board.once(
                    (CastleWall, self.layer),
                    lambda: board.later_lemmas.append(partial(_limit_misses, board, self.layer)),
                )
        elif self.value is not None:
            model.require(FALSE)

    def wording(self, grid: Grid) -> str:
        return (
            "The loop avoids the squares, with the white ones inside it and the black ones outside, and an arrow "
            f"counts all the steps that the loop takes along its row or column in that direction{ANY_NUMBER}."
        )

    def draw(self, grid: Grid) -> list[AnyShape]:
        fill = {"inside": WHITE, "outside": BLACK, None: GREY}[self.side]
        square = standard.patch(self.at, 0.8, fill, border=BLACK)
        if self.value is None and not self.direction:
            return [square]
        text = written(self.at, self.shown + ARROWS.get(self.direction or "", ""), grid, 26)
        return [square, structs.replace(text, color=WHITE if fill == BLACK else None)]


def _limit_misses(board: Board, layer: str) -> None:
    """A loop has as many cells as steps, so arrows that count many steps leave few cells for it to miss."""
    clues = [rule for rule in CastleWall.among(board.certain, layer) if not rule.when]
    steps: dict[tuple[bool, int], int] = {}
    for clue in clues:
        is_level = clue.direction in ("left", "right")
        line = is_level, clue.at.row if is_level else clue.at.col
        steps[line] = max(steps.get(line, 0), clue.value or 0)
    free = sums.in_compact_order(board.grid.cell_set.difference(clue.at for clue in clues))
    if (misses := len(free) - sum(steps.values())) <= MOST_MISSES:
        sums.at_most(board.model, [-on_loop(board, layer, cell) for cell in free], misses)
