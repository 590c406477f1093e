"""Lines whose parts add up."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import dist
from typing import Annotated

from msgspec import Meta, structs

from setterkit import drawing
from setterkit.drawing import WHITE, AnyShape, centre, standard
from setterkit.errors import listed
from setterkit.grid import Cell, Cells, Grid, connected_groups
from setterkit.grid.paths import is_closed, links_of
from setterkit.rules import cell_sums
from setterkit.rules.base import Fault, span
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.lines.base import BranchingLine, LineClue
from setterkit.rules.lines.sets import CappedLine
from setterkit.rules.names import Name
from setterkit.solver import numbers, sequences, sums


def _unequal_sums(filled: Filled, title: str, groups: Sequence[Cells], joint: str = "-") -> Iterator[Fault]:
    totals = [sum(filled.values(group)) for group in groups]
    if len(set(totals)) > 1:
        found = listed(f"{total} at {span(group).replace('-', joint)}" for group, total in zip(groups, totals))
        yield Fault([cell for group in groups for cell in group], f"{title} has sums {found}, which must be equal")


class Arrow(LineClue, frozen=True, tag="arrow"):
    """The values of `cells` sum to the number in `bulb`: one cell, or a pill read in the order listed."""

    bulb: Cells

    is_directed = True
    may_close = True
    fewest_cells = 1
    example = '"bulb": ["r1c1"], "cells": ["r2c2", "r2c3", "r3c4"]'
    drawn_as = ("arrow",)
    names = (Name("arrow", "[sum] arrow"),)
    convention = "Arrows apply."

    @property
    def start(self) -> Cell:
        """The cell of the bulb that the shaft leaves from."""
        return min(self.bulb, key=lambda cell: dist(cell, self.cells[0]))

    def reach(self, grid: Grid) -> Cells:
        return tuple(dict.fromkeys(self.bulb + self.cells))

    def problems(self, grid: Grid) -> Iterator[str]:
        yield from super().problems(grid)
        if not 1 <= len(self.bulb) <= 4:
            yield "needs a bulb of one to four cells"

    def check(self, filled: Filled) -> Iterator[Fault]:
        if not filled.all_digits(self.bulb):
            yield Fault(self.bulb, f"the circle of the arrow from {span(self.bulb)} to {self.cells[-1]} is empty")
            return
        wanted = 0
        for value in filled.values(self.bulb):
            wanted = 10 * wanted + value
        if (found := sum(filled.values(self.cells))) != wanted:
            name = f"the arrow from {span(self.bulb)} to {self.cells[-1]}"
            yield Fault(self.bulb + self.cells, f"{name} sums to {found}, not {wanted}")

    def encode(self, board: Board) -> None:
        if board.grid.has_empty_cells:
            board.model.never_all(map(board.is_empty, self.bulb))
        if len(self.bulb) == 1:
            cell_sums.require(board, self.cells, board.value(self.bulb[0]))
        else:
            total = numbers.new_number(board.model, sums.possible_sums(board.values(self.cells)))
            cell_sums.require(board, self.cells, total)
            places = [numbers.scaled(value, 10**power) for power, value in enumerate(board.values(self.bulb[::-1]))]
            sums.sum_equals(board.model, places, total)

    def wording(self, grid: Grid) -> str:
        if len(self.bulb) == 1:
            return "Digits along an arrow sum to the digit in its circle."
        return "Digits along an arrow sum to the number in its circle or pill, read left to right or top to bottom."

    def draw(self, grid: Grid) -> list[AnyShape]:
        colour, start, first = "#A1A1A1", self.start, self.cells[0]
        points = tuple(map(centre, self.cells))
        if start != first:
            points = (standard.towards(centre(start), centre(first), 0.4), *points)
        rows, cols = ({cell[axis] for cell in self.bulb} for axis in (0, 1))
        bulb = standard.disc(self.bulb, 0.83, WHITE, colour)
        bulb = structs.replace(bulb, width=round(len(cols) - 0.17, 2), height=round(len(rows) - 0.17, 2), thickness=4)
        return [drawing.Arrow(points=points, color=colour, thickness=4, head=0.3), bulb]


class DoubleArrow(CappedLine, frozen=True, tag="double-arrow"):
    """The inner values have the same sum as the two ends."""

    standard_colour = "#C54B8B"
    names = (
        Name(
            "double-arrow", means="Digits on a line sum to the sum of the digits in the circles.", noun="double arrow"
        ),
    )

    def check(self, filled: Filled) -> Iterator[Fault]:
        first, *inner, last = filled.values(self.cells)
        if sum(inner) != first + last:
            yield Fault(self.cells, f"{self.title} sums to {sum(inner)}, but its ends to {first + last}")

    def encode(self, board: Board) -> None:
        cell_sums.require_equal(board, [self.cells[1:-1], (self.cells[0], self.cells[-1])])

    def wording(self, grid: Grid) -> str:
        return f"Digits along {self.a_line} between two circles sum to the sum of the digits in the circles."


class RegionSum(BranchingLine, frozen=True, tag="region-sum"):
    """Box borders cut the line into stretches of equal sum. With `merge_visits`, those in one box add up as one."""

    merge_visits: bool = False

    standard_colour = "#2ECBFF"
    needs_boxes = True
    names = (Name("region-sum", "(region | equal | box | regional) sum"),)
    allows_any_order = True

    def stretches(self, grid: Grid) -> list[Cells]:
        box = grid.box_number.get
        if self.merge_visits:
            cells = sorted(self.reach(grid), key=lambda cell: box(cell, 0))
            return [tuple(group) for _, group in groupby(cells, box)]
        if self.branches:
            links = links_of(self.paths)
            return connected_groups(links, lambda cell: [other for other in links[cell] if box(other) == box(cell)])
        found = [tuple(group) for _, group in groupby(self.cells, box)]
        if is_closed(self.cells) and len(found) > 1:
            return [found[-1][:-1] + found[0], *found[1:-1]]
        return found

    def check(self, filled: Filled) -> Iterator[Fault]:
        yield from _unequal_sums(filled, self.title, self.stretches(filled.grid))

    def encode(self, board: Board) -> None:
        cell_sums.require_equal(board, self.stretches(board.grid))

    def wording(self, grid: Grid) -> str:
        if self.merge_visits:
            return f"Digits along {self.a_line} have the same sum in each box, all visits to a box together."
        return f"Box borders divide {self.a_line} into segments with the same sum."


class Zipper(LineClue, frozen=True, tag="zipper"):
    """Values equally far from the middle all have one sum, which is the middle value if there is one."""

    standard_colour = "#CDB1EC"
    names = (
        Name(
            "zipper",
            means="Digits an equal distance from the centre of a lavender line sum to the central digit.",
            noun="zipper",
        ),
    )

    def check(self, filled: Filled) -> Iterator[Fault]:
        cells, groups = list(self.cells), list[Cells]()
        while cells:
            groups.append((cells.pop(0), cells.pop()) if len(cells) > 1 else (cells.pop(),))
        yield from _unequal_sums(filled, self.title, groups, "+")

    def encode(self, board: Board) -> None:
        half, middle = divmod(len(self.cells), 2)
        pairs: list[Cells] = list(zip(self.cells[:half], self.cells[::-1]))
        cell_sums.require_equal(board, [*pairs, (self.cells[half],)] if middle else pairs)

    def wording(self, grid: Grid) -> str:
        total = "the central digit" if len(self.cells) % 2 else "the same total"
        return f"Digits an equal distance from the centre of {self.a_line} sum to {total}."


class TenLine(LineClue, frozen=True, tag="ten-line"):
    """The line can be cut into stretches that each sum to `total`."""

    total: Annotated[int, Meta(ge=1, le=1000)] = 10

    standard_colour = "#8B5A2B"
    may_close = True
    names = (Name("ten-line", "10 [sum]", "A grey line can be divided into segments that each sum to 10."),)

    def _readings(self) -> list[Cells]:
        """Return the line from each place where a stretch may begin."""
        if not is_closed(self.cells):
            return [self.cells]
        return [self.cells[start:-1] + self.cells[:start] for start in range(len(self.cells) - 1)]

    def check(self, filled: Filled) -> Iterator[Fault]:
        for cells in self._readings():
            values, cuts = filled.values(cells), [0]
            for end in range(1, len(values) + 1):
                if any(sum(values[start:end]) == self.total for start in cuts):
                    cuts.append(end)
            if cuts[-1] == len(values):
                return
        found = " ".join(map(str, filled.values(self._readings()[0])))
        yield Fault(
            self.cells, f"the line {span(self.cells)} reads {found}, which has no cut into sums of {self.total}"
        )

    def encode(self, board: Board) -> None:
        can_fall = any(min(value) < 0 for value in board.values(self.cells))

        def step(running: int | None, value: int) -> list[int | None]:
            """The state is the sum so far of the open stretch, or None just after a cut."""
            total = (running or 0) + value
            if total == self.total:
                return [None, total]
            return [total] if total < self.total or can_fall else []

        readings = self._readings()
        for chosen, cells in zip(board.model.options(len(readings)), readings):
            with board.model.only_if(chosen):
                sequences.accepted(board.model, board.values(cells), None, step, lambda running: running is None)

    def wording(self, grid: Grid) -> str:
        return f"{self.a_line.capitalize()} can be divided into one or more segments that each sum to {self.total}."
