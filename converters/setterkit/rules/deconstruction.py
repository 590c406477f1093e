"""Boxes that the solver places."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import combinations
from typing import Annotated

from msgspec import Meta, structs

from setterkit.errors import counted
from setterkit.grid import DIGITS, Answer, Cell, Cells, Grid, rectangle
from setterkit.grid.contents import EMPTY
from setterkit.grid.edges import edge, sides_from
from setterkit.grid.structures import REGIONS
from setterkit.grouping import grouped
from setterkit.rules.base import Fault, Rule, span
from setterkit.rules.board import Board
from setterkit.rules.filled import BlankCellError, Filled
from setterkit.rules.houses import Latin, repeats
from setterkit.solver import sums
from setterkit.solver.model import Literal

LONGEST_BOX, MOST_BOXES = 6, 1000

BoxSide = Annotated[int, Meta(ge=1, le=LONGEST_BOX)]


class Deconstruction(Rule, frozen=True, tag="deconstruction"):
    """So many `boxes` of `height` rows and `width` columns are placed without overlap, and each holds every digit once.

    No digit repeats in a row or column, and all other cells are [empty](empty-and-double-cells.md).
    It adds the layer `regions`, in which each box is a region, and so is each connected area of empty cells.
    """

    boxes: Annotated[int, Meta(ge=1, le=MOST_BOXES)]
    height: BoxSide = 3
    width: BoxSide = 3

    example = '"boxes": 4, "height": 2, "width": 3'
    keeps_lines_distinct = True

    def with_own_layers(self, grid: Grid) -> Grid:
        grid = grid.with_structure(REGIONS, "regions")
        return structs.replace(grid, digits_per_cell=(0, grid.digits_per_cell[1]))

    def problems(self, grid: Grid) -> Iterator[str]:
        if self.with_own_layers(grid).layer_kinds[REGIONS] != REGIONS:
            yield f'needs the name "{REGIONS}" for a layer of its own; give the grid\'s layer another name'
        if (size := self.height * self.width) != len(grid.digit_range):
            yield f"has boxes of {counted(size, 'cell')}, but the grid has {counted(len(grid.digit_range), 'digit')}"
        if self.when:
            yield 'can have no "when"'

    def parts(self, grid: Grid) -> Iterable[Rule]:
        return self, Latin()

    def _box_at(self, corner: Cell) -> Cells:
        return rectangle(corner, corner.moved(self.height - 1, self.width - 1))

    def _cut_up(self, cells: Collection[Cell]) -> tuple[list[Cells], Cell | None]:
        """Return the boxes that cover the cells, as far as the first cell that none can. There is only one way."""
        boxes, left = list[Cells](), set(cells)
        for corner in sorted(cells):
            if corner in left:
                if not left.issuperset(box := self._box_at(corner)):
                    return boxes, corner
                boxes.append(box)
                left.difference_update(box)
        return boxes, None

    def completed(self, grid: Grid, answer: Answer) -> Answer:
        """Once all the digits are there, the other cells are empty, and the boxes are where the digits are."""
        contents = answer.get(DIGITS, {})
        occupied = [cell for cell, content in contents.items() if content != EMPTY]
        if len(occupied) < self.boxes * self.height * self.width:
            return answer
        answer = answer | {DIGITS: dict.fromkeys(grid.cells, EMPTY) | contents}
        boxes, stray = self._cut_up(occupied)
        if stray or REGIONS in answer:
            return answer
        corner_of = {cell: box[0] for box in boxes for cell in box}
        walls = {
            edge(cell, other)
            for cell in grid.cells
            for other in cell.sides()
            if other not in grid or corner_of.get(cell) != corner_of.get(other)
        }
        return answer | {REGIONS: sides_from(grid.cells, walls)}

    def check(self, filled: Filled) -> Iterator[Fault]:
        for name, cells in filled.grid.named_lines.items():
            yield from repeats(filled, name, cells)
        boxes, stray = self._cut_up([cell for cell in filled.grid.cells if filled.digit(cell) != EMPTY])
        if stray:
            yield Fault(
                [stray], f"{stray} holds a digit, but no {self.height}x{self.width} box of digits is left for it"
            )
            return
        if len(boxes) != self.boxes:
            yield Fault([box[0] for box in boxes], f"the number of boxes is {len(boxes)}, not {self.boxes}")
        for box in boxes:
            yield from repeats(filled, f"the box {span(box)}", box)
        box_of = {cell: box for box in boxes for cell in box}
        for cell, other in filled.grid.edges:
            with suppress(BlankCellError):
                is_border = box_of.get(cell) != box_of.get(other)
                if is_border != (other in filled.across(REGIONS, cell)):
                    fault = "a box ends, but there is no wall" if is_border else "there is a wall, but no box ends"
                    yield Fault([cell, other], f"between {cell} and {other} {fault}")

    def encode(self, board: Board) -> None:
        model, grid = board.model, board.grid
        for cells in grid.named_lines.values():
            board.keep_apart(cells)
        placed = {box: model.new() for box in map(self._box_at, grid.cells) if grid.cell_set.issuperset(box)}
        covering = grouped((cell, is_placed) for box, is_placed in placed.items() for cell in box)
        for cell in grid.cells:
            model.exactly_one([board.is_empty(cell), *covering.get(cell, ())])
        # Wherever a box lies, it covers exactly one of these cells.
        anchors = [cell for cell in grid.cells if cell.row % self.height == cell.col % self.width == 0]
        sums.exactly(model, [-board.is_empty(cell) for cell in anchors], self.boxes)
        for box, is_placed in placed.items():
            for digit in grid.digit_range:
                model.implies_any(is_placed, [board.holds(cell, digit) for cell in box])
        sharing = grouped((pair, is_placed) for box, is_placed in placed.items() for pair in combinations(box, 2))
        self._encode_pairs(board, {pair: model.any_of(literals) for pair, literals in sharing.items()})

    def _encode_pairs(self, board: Board, share_a_box: dict[tuple[Cell, Cell], Literal]) -> None:
        model = board.model
        for (first, second), is_shared in share_a_box.items():
            # Implied, but it spares the solver counting.
            if first.row != second.row and first.col != second.col:
                for digit in board.grid.digit_range:
                    model.never_all([is_shared, board.holds(first, digit), board.holds(second, digit)])
        for pair in board.grid.edges:
            joins = [model.all_of(map(board.is_empty, pair)), *([share_a_box[pair]] if pair in share_a_box else [])]
            model.same_as_any(-board.edge(REGIONS, *pair), joins)

    def wording(self, grid: Grid) -> str:
        is_square = self.height == self.width
        boxes = (
            f"{self.height}x{self.width} boxes"
            if is_square
            else f"boxes of height {self.height} and width {self.width}"
        )
        return (
            f"Place {self.boxes} non-overlapping {boxes} that each contain the digits {grid.digit_range[0]} to "
            f"{grid.digit_range[-1]} once, with no repeats in a row or column and no digits outside the boxes."
        )
