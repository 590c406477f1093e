"""A loop through the centres of cells: Masyu, Yajilin and Simple Loop."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Literal

from setterkit.drawing import BLACK, GREY, WHITE, AnyShape, standard
from setterkit.grid import LOOP, SHADING, Cell, Cells, Grid, connected_groups
from setterkit.layers.loop import Loop
from setterkit.layers.shading import Shading
from setterkit.rules.base import Fault, Rule
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import STEPS, PencilRule, cells_are
from setterkit.solver.loops import Faces, Node, Ways, single_loop
from setterkit.solver.model import FALSE, TRUE


class LoopRule(PencilRule, frozen=True, kw_only=True):
    layer: str = LOOP

    layer_kind = Loop


def _ways(board: Board, layer: str) -> Ways:
    def ways() -> Ways:
        found: dict[Node, dict[Node, int]] = {cell: {} for cell in board.grid.cells}
        for one, other in board.grid.edges:
            found[one][other] = found[other][one] = board.edge(layer, one, other)
        return found

    return board.once((_ways, layer), ways)


def on_loop(board: Board, layer: str, cell: Cell) -> int:
    known: dict[Cell, int] = board.once((on_loop, layer), dict)
    if cell not in known:
        known[cell] = board.model.any_of(_ways(board, layer)[cell].values())
    return known[cell]


def is_inside_loop(filled: Filled, layer: str, cell: Cell) -> bool:
    """Say whether the loop goes round a cell that it does not visit."""
    return sum(other.moved(1, 0) in filled.across(layer, other) for other in filled.grid.ray(cell, 0, -1)) % 2 == 1


def inside_loop(board: Board, layer: str, cell: Cell) -> int:
    """Return the literal that says the loop goes round a cell that it does not visit."""

    def along_row() -> list[int]:
        # These are the loop's own faces, so that what is known of one spreads up and down too.
        faces = [FALSE, *(_faces(board, layer)[cell.row, col] for col in range(1, board.grid.cols))]
        for col, (before, after) in enumerate(pairwise(faces), 1):
            board.model.differ_exactly_if(
                board.edge(layer, Cell(cell.row, col), Cell(cell.row + 1, col)), before, after
            )
        return faces

    return board.once((inside_loop, layer, cell.row), along_row)[cell.col - 1]


def _faces(board: Board, layer: str) -> Faces:
    return board.once((_faces, layer), lambda: Faces(board.model.new))


def loop_faults(joined: Mapping[Cell, Sequence[Cell]]) -> Iterator[tuple[Cells, str]]:
    """Yield the nodes at which lines fail to be one loop, with words that the nodes' names can follow."""
    for node, others in joined.items():
        if len(others) not in (0, 2):
            yield (
                (node,),
                {1: "the line ends at", 3: "the line branches at", 4: "the line crosses itself at"}[len(others)],
            )
    pieces = connected_groups((node for node, others in joined.items() if others), lambda node: joined[node])
    for piece in sorted(pieces, key=len, reverse=True)[1:]:
        yield piece, "there is a separate line through"
    if not pieces:
        yield (), "there is no loop"


class SingleLoop(LoopRule, frozen=True, tag="single-loop"):
    """The line is one closed loop that neither branches nor crosses itself. With `full`, it visits every cell."""

    full: bool = False

    has_blocks_unless_shading = True

    def check(self, filled: Filled) -> Iterator[Fault]:
        joined = {cell: filled.across(self.layer, cell) for cell in filled.grid.cells}
        for cells, words in loop_faults(joined):
            yield Fault(cells, f"{words} {cells[0]}" if cells else words)
        if self.full and (missed := tuple(cell for cell, others in joined.items() if not others)):
            yield Fault(missed, f"{cells_are(missed)} not on the loop")

    def encode(self, board: Board) -> None:
        visited: dict[Node, int] = {
            cell: TRUE if self.full else on_loop(board, self.layer, cell) for cell in board.grid.cells
        }
        single_loop(board.model, _ways(board, self.layer), visited, faces=_faces(board, self.layer))

    def wording(self, grid: Grid) -> str:
        return (
            f"Draw one closed loop through the centres of {'all the' if self.full else 'some'} "
            f"{'white cells' if grid.holes else 'cells'}, moving across or down, that never branches or crosses itself."
        )


class Pearl(LoopRule, frozen=True, tag="pearl"):
    """The loop visits the cell. It goes straight through a `white` pearl, and turns in a cell next to it.

    It turns on a `black` pearl, and goes straight through both cells next to it. A `grey` one asks no more.
    """

    at: Cell
    colour: Literal["white", "black", "grey"]

    example = '"at": "r2c3", "colour": "white"'

    def reach(self, grid: Grid) -> Cells:
        return (self.at,)

    def check(self, filled: Filled) -> Iterator[Fault]:
        name, ways = f"the {self.colour} pearl at {self.at}", filled.across(self.layer, self.at)
        if not ways:
            yield Fault([self.at], f"{name} is not on the loop")
        if not ways or self.colour == "grey":
            return
        is_straight = len(ways) == 2 and not ways[0].touches(ways[1])
        if len(ways) != 2 or is_straight != (self.colour == "white"):
            yield Fault(
                [self.at], f"the loop must {'go straight through' if self.colour == 'white' else 'turn on'} {name}"
            )
            return
        going_on = [
            way in filled.grid
            and way.moved(way.row - self.at.row, way.col - self.at.col) in filled.across(self.layer, way)
            for way in ways
        ]
        if self.colour == "white" and all(going_on):
            yield Fault([self.at, *ways], f"the loop must turn just before or after {name}")
        if self.colour == "black" and not all(going_on):
            yield Fault([self.at, *ways], f"the loop must go straight on both sides of {name}")

    def encode(self, board: Board) -> None:
        model, near, far = board.model, {}, {}
        for name, step in STEPS.items():
            near[name] = board.edge(self.layer, self.at, beside := self.at.moved(*step))
            far[name] = board.edge(self.layer, beside, beside.moved(*step))
        model.require_any(near.values())
        for one, other in (("up", "down"), ("left", "right")):
            if self.colour == "white":
                model.same(near[one], near[other])
                model.never_all([near[one], far[one], far[other]])
            if self.colour == "black":
                model.same(near[one], -near[other])
                model.implies(near[one], far[one])
                model.implies(near[other], far[other])
        if self.colour == "white":
            model.same(near["up"], -near["left"])

    def wording(self, grid: Grid) -> str:
        return {
            "white": "The loop goes straight through each white circle, and turns just before or after it, or both.",
            "black": "The loop turns on each black circle, and goes straight through the cells before and after it.",
            "grey": "The loop passes through each grey circle.",
        }[self.colour]

    def draw(self, grid: Grid) -> list[AnyShape]:
        fill = {"white": WHITE, "black": BLACK, "grey": GREY}[self.colour]
        return [standard.patch(self.at, 0.7, fill, rounded=True, border=BLACK)]


class LoopAndShading(LoopRule, frozen=True, kw_only=True):
    needs_shading = True

    def problems(self, grid: Grid) -> Iterator[str]:
        if lack := Shading.lack(grid, SHADING):
            yield lack

    def tells_shades_apart(self, layer: str, grid: Grid, rules: Sequence[Rule]) -> bool:
        return layer == SHADING or super().tells_shades_apart(layer, grid, rules)


class LoopOrShaded(LoopAndShading, frozen=True, tag="loop-or-shaded"):
    """Each cell is either shaded or on the loop."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        for cell in filled.grid.cells:
            if (is_shaded := bool(filled.shade(cell, SHADING))) == bool(filled.across(self.layer, cell)):
                yield Fault([cell], f"{cell} is {'both shaded and' if is_shaded else 'neither shaded nor'} on the loop")

    def encode(self, board: Board) -> None:
        for cell, unshaded in board.all_with("unshaded", SHADING).items():
            board.model.same(unshaded, on_loop(board, self.layer, cell))

    def wording(self, grid: Grid) -> str:
        return "Shade exactly those white cells that the loop does not visit."


class ShadedOutsideLoop(LoopAndShading, frozen=True, tag="shaded-outside-loop"):
    """No shaded cell lies inside the loop."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        for cell in sorted(filled.all_with("shaded", SHADING)):
            if is_inside_loop(filled, self.layer, cell):
                yield Fault([cell], f"{cell} is shaded, and inside the loop")

    def encode(self, board: Board) -> None:
        for cell, shaded in board.all_with("shaded", SHADING).items():
            board.model.never_all([shaded, inside_loop(board, self.layer, cell)])

    def wording(self, grid: Grid) -> str:
        return "All shaded cells lie outside the loop."
