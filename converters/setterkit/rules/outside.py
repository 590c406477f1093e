"""Clues in the margin, which look along a row, a column or a diagonal."""

from collections.abc import Iterator
from itertools import accumulate, takewhile
from typing import Literal

from setterkit import drawing
from setterkit.drawing import BLACK, AnyShape, centre, standard
from setterkit.errors import counted
from setterkit.grid import Cell, Cells, Grid
from setterkit.grid.margin import inward
from setterkit.rules import cell_sums
from setterkit.rules.base import Fault, Marked, Total
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.names import Name
from setterkit.solver import combinations, numbers, sequences, sums
from setterkit.solver.model import FALSE

Slant = Literal["down-right", "down-left", "up-right", "up-left"]
SLANTS: dict[Slant, tuple[int, int]] = {
    "down-right": (1, 1),
    "down-left": (1, -1),
    "up-right": (-1, 1),
    "up-left": (-1, -1),
}


class OutsideClue(Marked, frozen=True, kw_only=True):
    """`at` is the clue's cell in the margin: r0c3 is above column 3."""

    at: Cell
    value: Total

    example = '"at": "r0c3", "value": 6'

    def reach(self, grid: Grid) -> Cells:
        step = inward(self.at, grid)
        return grid.ray(self.at, *step) if step else ()

    def problems(self, grid: Grid) -> Iterator[str]:
        if not self.reach(grid):
            yield f"{self.at} is not a cell of the margin that looks into the grid"

    def found(self, filled: Filled, cells: Cells) -> int:
        """Return the number that this clue would show for the filled grid."""
        raise NotImplementedError

    def check(self, filled: Filled) -> Iterator[Fault]:
        cells = self.reach(filled.grid)
        if (found := self.found(filled, cells)) != self.value:
            yield Fault(cells, f"the {self.type} clue at {self.at} is {self.value}, but the grid gives {found}")

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.label(centre(self.at), self.value)]


class OutsideSum(OutsideClue, frozen=True, kw_only=True):
    def found(self, filled: Filled, cells: Cells) -> int:
        return sum(filled.values(cells))

    def encode(self, board: Board) -> None:
        cell_sums.require(board, self.reach(board.grid), numbers.constant(self.value))


class LittleKiller(OutsideSum, frozen=True, tag="little-killer"):
    """The values on the diagonal in `direction` sum to `value`. They may repeat."""

    direction: Slant

    example = '"at": "r0c3", "direction": "down-right", "value": 10'
    names = (Name("little-killer", "little killer [sum]"),)
    convention = "Little killers apply."

    def reach(self, grid: Grid) -> Cells:
        first = self.at.moved(*SLANTS[self.direction])
        is_outside = not (1 <= self.at.row <= grid.rows and 1 <= self.at.col <= grid.cols)
        return grid.ray(self.at, *SLANTS[self.direction]) if is_outside and first in grid else ()

    def wording(self, grid: Grid) -> str:
        return "A clue outside the grid with an arrow gives the sum of the digits along the indicated diagonal."

    def draw(self, grid: Grid) -> list[AnyShape]:
        start, target = centre(self.at), centre(self.at.moved(*SLANTS[self.direction]))
        points = standard.towards(start, target, 0.35), standard.towards(start, target, 0.65)
        return [
            standard.label(start, self.value, 22),
            drawing.Arrow(points=points, color=BLACK, thickness=2, head=0.15),
        ]


class FrameSum(OutsideSum, frozen=True, tag="frame-sum"):
    """The values nearest the clue sum to `value`: the first `depth` cells, by default those of the first box."""

    depth: int | None = None

    def reach(self, grid: Grid) -> Cells:
        line, box = super().reach(grid), grid.box_number.get
        if self.depth is not None:
            return line[: max(self.depth, 0)]
        return tuple(takewhile(lambda cell: box(cell) == box(line[0], 0), line))

    def problems(self, grid: Grid) -> Iterator[str]:
        if not self.reach(grid):
            yield f'{self.at} must be a cell of the margin, with a box or a "depth" of 1 or more in front of it'

    def wording(self, grid: Grid) -> str:
        digits = f"the first {self.depth} digits" if self.depth else "the digits in the first box"
        return f"A clue outside the grid gives the sum of {digits} in that row or column."


def _suits_digit_sets(board: Board, cells: Cells) -> bool:
    """Say whether the cells hold each digit once, at face value, and the sets of digits are few enough to list."""
    return board.values_are_digits and len(cells) == len(board.grid.digit_range) <= 12 and board.are_distinct(cells)


class Sandwich(OutsideClue, frozen=True, tag="sandwich"):
    """The values between the lowest and the highest digit of the row or column sum to `value`."""

    names = (Name("sandwich", "sandwich [sum]"),)

    def check(self, filled: Filled) -> Iterator[Fault]:
        cells, digits = self.reach(filled.grid), filled.grid.digit_range
        for crust in (digits[0], digits[-1]):
            if (count := filled.digits(cells).count(crust)) != 1:
                yield Fault(
                    cells, f"the sandwich at {self.at} needs one {crust}, but has it in {counted(count, 'cell')}"
                )
                return
        yield from super().check(filled)

    def found(self, filled: Filled, cells: Cells) -> int:
        digits, line = filled.grid.digit_range, filled.digits(cells)
        start, end = sorted([line.index(digits[0]), line.index(digits[-1])])
        return sum(filled.values(cells[start + 1 : end]))

    def problems(self, grid: Grid) -> Iterator[str]:
        yield from super().problems(grid)
        if len(grid.digit_range) < 2:
            yield "needs two digits or more"

    def encode(self, board: Board) -> None:
        model, cells, digits = board.model, self.reach(board.grid), board.grid.digit_range
        lows, highs = ([board.holds(cell, crust) for cell in cells] for crust in (digits[0], digits[-1]))
        crusts = [model.any_of(pair) for pair in zip(lows, highs)]
        if _suits_digit_sets(board, cells):
            self._encode_fillings(board, cells, crusts)
            return
        model.exactly_one(lows)
        model.exactly_one(highs)
        before = [FALSE, *accumulate(crusts, lambda seen, crust: model.any_of([seen, crust]))]
        after = [FALSE, *accumulate(crusts[::-1], lambda seen, crust: model.any_of([seen, crust]))][::-1]
        inside = [model.all_of([before[place], after[place + 1]]) for place in range(len(cells))]
        zero = numbers.constant(0)
        terms = [numbers.either(model, within, board.value(cell), zero) for cell, within in zip(cells, inside)]
        sums.sum_equals(model, terms, numbers.constant(self.value))

    def _encode_fillings(self, board: Board, cells: Cells, crusts: list[int]) -> None:
        """Choose the set of digits in the sandwich; its size fixes how far apart the crusts are."""
        model, fillers = board.model, tuple(board.grid.digit_range[1:-1])
        sizes = range(len(fillers) + 1)
        fillings = [chosen for size in sizes for chosen in combinations.sets_by_sum(fillers, size).get(self.value, ())]
        size = numbers.new_number(model, sorted(set(map(len, fillings))))
        inside = sequences.between_marks(model, crusts, size)
        sequences.hold_one_set(model, board.digits(cells), inside, size, fillings)

    def wording(self, grid: Grid) -> str:
        return (
            "A clue outside the grid gives the sum of the digits between the lowest and highest digit "
            "in that row or column."
        )


class CountedClue(OutsideClue, frozen=True):
    """The first digit says how far the clue looks."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        cells = self.reach(filled.grid)
        if 1 <= (first := filled.digit(cells[0])) <= len(cells) or (first == 0 and isinstance(self, XSum)):
            yield from super().check(filled)
        else:
            yield Fault(cells[:1], f"the {self.type} clue at {self.at} sees {first} first, which points at no cell")


class XSum(CountedClue, frozen=True, tag="x-sum"):
    """The first X values sum to `value`, where X is the first digit."""

    names = (Name("x-sum"),)

    def found(self, filled: Filled, cells: Cells) -> int:
        return sum(filled.values(cells[: filled.digit(cells[0])]))

    def encode(self, board: Board) -> None:
        cells = self.reach(board.grid)
        if _suits_digit_sets(board, cells):
            self._encode_sets(board, cells)
            return
        for length, literal in board.digit(cells[0]).items():
            with board.model.only_if(literal):
                if length > len(cells):
                    board.model.require(FALSE)
                elif board.values_are_digits:
                    cell_sums.require(board, cells[1 : max(length, 1)], numbers.constant(self.value - length))
                else:
                    cell_sums.require(board, cells[:length], numbers.constant(self.value))

    def _encode_sets(self, board: Board, cells: Cells) -> None:
        """Choose the set of digits in the sum. Unless it is empty, it holds its own size."""
        model, first, digits = board.model, board.digit(cells[0]), tuple(board.grid.digit_range)
        sets = [
            chosen
            for size in first
            for chosen in combinations.sets_by_sum(digits, size).get(self.value, ())
            if size in chosen or not chosen
        ]
        sizes = sorted(set(map(len, sets)))
        inside = [model.any_of(first[size] for size in sizes if size > place) for place in range(len(cells))]
        sequences.hold_one_set(model, board.digits(cells), inside, first, sets)

    def wording(self, grid: Grid) -> str:
        return (
            "A clue outside the grid gives the sum of the first X digits in that direction, where X is the first digit."
        )


class NumberedRoom(CountedClue, frozen=True, tag="numbered-room"):
    """The Nth value is `value`, where N is the first digit."""

    names = (Name("numbered-room"),)

    def found(self, filled: Filled, cells: Cells) -> int:
        return filled.value(cells[filled.digit(cells[0]) - 1])

    def encode(self, board: Board) -> None:
        cells = self.reach(board.grid)
        rooms = {number: board.value(cell).get(self.value, FALSE) for number, cell in enumerate(cells, 1)}
        for number, literal in board.digit(cells[0]).items():
            board.model.implies(literal, rooms.get(number, FALSE))
        if board.values_are_digits and board.are_distinct(cells):
            for number, room in rooms.items():
                board.model.implies(room, board.holds(cells[0], number))

    def wording(self, grid: Grid) -> str:
        return "A clue outside the grid gives the digit in the Nth cell in that direction, where N is the first digit."


class Skyscraper(OutsideClue, frozen=True, tag="skyscraper"):
    """`value` cells are seen: those whose value is greater than all before them."""

    example = '"at": "r0c3", "value": 3'
    names = (Name("skyscraper"),)

    def found(self, filled: Filled, cells: Cells) -> int:
        heights = filled.values(cells)
        return sum(all(height > earlier for earlier in heights[:place]) for place, height in enumerate(heights))

    def encode(self, board: Board) -> None:
        model = board.model
        first, *others = (sums.ladder_of(model, value) for value in board.values(self.reach(board.grid)))
        heights = sorted({height for ladder in (first, *others) for height in ladder.values})
        skyline = {height: first.reaches(height) for height in heights}
        seen = []
        for ladder in others:
            seen.append(visible := model.new())
            for height, reached, passed in zip(ladder.values, ladder.at_least, ladder.at_least[1:]):
                model.implies([reached, -skyline[height]], visible)
                model.implies([visible, skyline[height]], passed)
            skyline = {height: model.any_of([skyline[height], ladder.reaches(height)]) for height in heights}
        sums.count_equals(model, seen, numbers.constant(self.value - 1))

    def wording(self, grid: Grid) -> str:
        return (
            "A clue outside the grid gives the number of digits seen from that direction, "
            "where larger digits hide smaller digits behind them."
        )
