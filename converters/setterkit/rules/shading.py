"""Rules about a two-state layer, alone or together with the digits."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from setterkit.errors import listed
from setterkit.grid import SHADED, Cell, Cells, Grid, cell_names
from setterkit.layers.shading import in_layer
from setterkit.rules.base import Fault, Rule
from setterkit.rules.board import Board
from setterkit.rules.declaration import SHADES
from setterkit.rules.filled import Filled
from setterkit.rules.names import Name
from setterkit.rules.pencil.patterns import Connected, NoBlock
from setterkit.solver import numbers, sums
from setterkit.solver.connectivity import connected


class ShadingRule(Rule, frozen=True):
    uses_layer = True


class YinYang(ShadingRule, frozen=True, tag="yin-yang"):
    """Each shade is orthogonally connected, and no 2x2 area is of one shade."""

    needs_digits = False
    names = (Name("yin-yang"),)

    def check(self, filled: Filled) -> Iterator[Fault]:
        for part, shade in product((NoBlock, Connected), SHADES):
            yield from part(of=shade, layer=self.layer).check(filled)

    def encode(self, board: Board) -> None:
        grid, model = board.grid, board.model
        for shade in SHADES:
            members = {cell: board.has(shade, self.layer, cell) for cell in grid.cells}
            connected(model, members, grid.links)
            for block in grid.blocks:
                top_left, top_right, bottom_left, bottom_right = (members[cell] for cell in block)
                model.never_all([top_left, top_right, bottom_left, bottom_right])
                # A checkerboard would make the two shades cross.
                model.implies_any([top_left, bottom_right], [top_right, bottom_left])
        # For the same reason the shade changes at most twice round the edge. Without this, large grids time out.
        ring = [board.has("shaded", self.layer, cell) for cell in border_of(grid)]
        model.at_most_one([model.all_of([here, -after]) for here, after in pairwise(ring + ring[:1])])

    def wording(self, grid: Grid) -> str:
        return (
            f"Shade some cells{in_layer(self.layer)} so that all shaded cells are orthogonally connected, all unshaded "
            "cells are orthogonally connected, and no 2x2 area is fully shaded or fully unshaded."
        )


def border_of(grid: Grid) -> Cells:
    """Return the cells on the edge of the grid, clockwise."""
    if min(grid.rows, grid.cols) < 2:
        return ()
    sides = grid.row(1) + grid.column(grid.cols) + grid.row(grid.rows)[::-1] + grid.column(1)[::-1]
    return tuple(dict.fromkeys(sides))


class DistinctShadedSums(ShadingRule, frozen=True, tag="distinct-shaded-sums"):
    """The shaded values of each box add up to a different total. A box with no shaded cell has the total 0."""

    needs_boxes = True
    prunes_little = True

    def check(self, filled: Filled) -> Iterator[Fault]:
        boxes_with: dict[int, dict[int, list[Cell]]] = {}
        for number, box in enumerate(filled.grid.boxes, 1):
            shaded = [cell for cell in box if filled.shade(cell, self.layer) == SHADED]
            boxes_with.setdefault(sum(filled.values(shaded)), {})[number] = shaded
        for total, boxes in boxes_with.items():
            if len(boxes) > 1:
                cells = [cell for shaded in boxes.values() for cell in shaded]
                yield Fault(
                    cells, f"boxes {listed(boxes)} {'both' if len(boxes) == 2 else 'all'} have shaded sum {total}"
                )

    def encode(self, board: Board) -> None:
        totals = []
        for box in board.grid.boxes:
            terms = self._terms(board, box)
            totals.append(numbers.new_number(board.model, sums.possible_sums(terms)))
            sums.sum_equals(board.model, terms, totals[-1])
        numbers.all_different(board.model, totals)

    def _terms(self, board: Board, box: Cells) -> list[numbers.Number]:
        model = board.model
        shaded = {cell: board.has("shaded", self.layer, cell) for cell in box}
        if not (board.values_are_digits and len(box) == len(board.grid.digit_range) and board.are_distinct(box)):
            return [numbers.either(model, shaded[cell], board.value(cell), numbers.constant(0)) for cell in box]
        # Each digit is in the box once, so the sum is over digits: a far smaller tree than one over cells.
        counted = {digit: model.new() for digit in board.grid.digit_range}
        for cell in box:
            for digit, literal in board.digit(cell).items():
                model.same(shaded[cell], counted[digit], when=literal)
        return [numbers.from_literal(literal, digit) for digit, literal in counted.items()]

    def tells_shades_apart(self, layer: str, grid: Grid, rules: Sequence[Rule]) -> bool:
        # Where all boxes have one total, the unshaded sums differ exactly when the shaded ones do.
        houses = {group for rule in rules if not rule.when for group in rule.distinct_groups(grid)}
        boxes_are_alike = all(len(box) == len(grid.digit_range) and box in houses for box in grid.boxes)
        is_symmetric = boxes_are_alike and not any(rule.changes_values for rule in rules)
        return (layer == self.layer and not is_symmetric) or super().tells_shades_apart(layer, grid, rules)

    def wording(self, grid: Grid) -> str:
        return f"The shaded digits{in_layer(self.layer)} sum to a different total in each box."


class SameShade(ShadingRule, frozen=True, tag="same-shade"):
    """All cells that hold `digit` have the same shade."""

    digit: int

    example = '"digit": 5'

    def problems(self, grid: Grid) -> Iterator[str]:
        if self.digit not in grid.digit_range:
            yield f"the digit {self.digit} is not one of the grid's"

    def check(self, filled: Filled) -> Iterator[Fault]:
        holders = [cell for cell, digit in filled.known_digits.items() if digit == self.digit]
        shaded, unshaded = ([cell for cell in holders if filled.has(shade, self.layer, [cell])] for shade in SHADES)
        if shaded and unshaded:
            yield Fault(
                sorted(holders),
                f"the {self.digit}s are shaded at {cell_names(shaded)} but unshaded at {cell_names(unshaded)}",
            )

    def encode(self, board: Board) -> None:
        common = board.model.new()
        for cell in board.grid.cells:
            board.model.same(board.has("shaded", self.layer, cell), common, when=board.holds(cell, self.digit))

    def wording(self, grid: Grid) -> str:
        return f"All cells containing the digit {self.digit} have the same shade{in_layer(self.layer)}."
