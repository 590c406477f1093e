"""Lines that say something of all their values at once."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from setterkit.drawing import GREY, WHITE, AnyShape, Stamp, centre, standard
from setterkit.errors import listed
from setterkit.grid import Grid
from setterkit.rules.base import Fault, Step
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.lines.base import BranchingLine, LineClue
from setterkit.rules.names import Name
from setterkit.rules.pairs import check_pair, encode_pair
from setterkit.rules.relations import Gap
from setterkit.solver import numbers
from setterkit.solver.combinations import choose_set, presence


class Renban(BranchingLine, frozen=True, tag="renban"):
    """The values are consecutive, in any order, and none repeats."""

    standard_colour = "#F067F0"
    names = (Name("renban", noun="renban"),)
    convention = "Purple lines are renban lines."
    drawn_as = ("line", "thermometer")
    forbids_repeats = True
    allows_any_order = True

    def check(self, filled: Filled) -> Iterator[Fault]:
        cells = self.reach(filled.grid)
        values = sorted(filled.values(cells))
        if values != list(range(values[0], values[0] + len(values))):
            yield Fault(cells, f"{self.title} holds {listed(values)}, which are not a consecutive run")

    def encode(self, board: Board) -> None:
        values = board.values(self.reach(board.grid))
        numbers.all_different(board.model, values)
        present = presence(board.model, values)
        runs = (frozenset(range(start, start + len(values))) for start in present)
        choose_set(board.model, present, [run for run in runs if run <= present.keys()])

    def wording(self, grid: Grid) -> str:
        return f"Digits along {self.a_line} form a non-repeating set of consecutive digits, in any order."


class Nabner(BranchingLine, frozen=True, tag="nabner"):
    """No two values anywhere on the line are equal or consecutive."""

    standard_colour = "#C9C883"
    names = (Name("nabner", noun="nabner"),)
    forbids_repeats = True
    allows_any_order = True

    def check(self, filled: Filled) -> Iterator[Fault]:
        for first, second in combinations(self.reach(filled.grid), 2):
            yield from check_pair(filled, first, second, Gap(2), f"on {self.title}")

    def encode(self, board: Board) -> None:
        holders = numbers.holders(board.values(self.reach(board.grid)))
        for value, literals in holders.items():
            board.model.at_most_one(literals + holders.get(value + 1, []))

    def wording(self, grid: Grid) -> str:
        return f"No two digits anywhere on {self.a_line} are equal or consecutive."


class Palindrome(LineClue, frozen=True, tag="palindrome"):
    """The values read the same from either end."""

    thickness = 16
    names = (Name("palindrome", noun="palindrome"),)
    nicknames = ("palindromic",)

    def check(self, filled: Filled) -> Iterator[Fault]:
        values = filled.values(self.cells)
        if values != values[::-1]:
            yield Fault(self.cells, f"{self.title} reads {' '.join(map(str, values))}, which differs backwards")

    def encode(self, board: Board) -> None:
        for place in range(len(self.cells) // 2):
            numbers.equal(board.model, board.value(self.cells[place]), board.value(self.cells[-1 - place]))

    def wording(self, grid: Grid) -> str:
        return f"Digits along {self.a_line} form a palindrome."


class CappedLine(LineClue, frozen=True):
    """A line with a circle or diamond on each end."""

    thickness = 4
    drawn_as = ("circled-line",)
    allows_any_order = True

    def caps(self) -> Iterable[AnyShape]:
        return [standard.disc([cell], 0.8, WHITE, self.colour) for cell in (self.cells[0], self.cells[-1])]

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [*super().draw(grid), *self.caps()]


class Between(CappedLine, frozen=True, tag="between"):
    """The inner values lie strictly between those of the two ends."""

    standard_colour = GREY
    names = (Name("between-line", "between", "Digits on a line lie between the digits in the circles."),)

    def check(self, filled: Filled) -> Iterator[Fault]:
        low, high = sorted(filled.values([self.cells[0], self.cells[-1]]))
        for cell in self.cells[1:-1]:
            if not low < (value := filled.value(cell)) < high:
                yield Fault([cell], f"{cell} on {self.title} is {value}, which is not between {low} and {high}")

    def encode(self, board: Board) -> None:
        first, *inner, last = board.values(self.cells)
        rises = board.model.new()
        for direction, low, high in ((rises, first, last), (-rises, last, first)):
            with board.model.only_if(direction):
                for value in inner:
                    numbers.less(board.model, low, value)
                    numbers.less(board.model, value, high)

    def wording(self, grid: Grid) -> str:
        return f"Digits along {self.a_line} between two circles lie strictly between the digits in the circles."


class Lockout(CappedLine, frozen=True, tag="lockout"):
    """The ends differ by at least `gap`, and the inner values lie strictly outside the range between them."""

    gap: Step = 4

    standard_colour = "#4A5FE0"
    example = '"cells": ["r1c2", "r2c3", "r2c4", "r3c5"], "gap": 3'
    drawn_as = ("diamond-line",)
    names = (
        Name(
            "lockout",
            "lockout | lock out",
            "Digits on a line lie outside the range of the digits in the diamonds, "
            "and the diamonds differ by at least 4.",
        ),
    )

    def check(self, filled: Filled) -> Iterator[Fault]:
        ends = self.cells[0], self.cells[-1]
        yield from check_pair(filled, *ends, Gap(self.gap), "at the ends of a lockout line")
        low, high = sorted(filled.values(ends))
        for cell in self.cells[1:-1]:
            if low <= (value := filled.value(cell)) <= high:
                yield Fault([cell], f"{cell} on {self.title} is {value}, which is not outside {low} to {high}")

    def encode(self, board: Board) -> None:
        encode_pair(board, self.cells[0], self.cells[-1], Gap(self.gap))
        first, *inner, last = board.values(self.cells)
        for value in inner:
            is_below = board.model.new()
            for end in (first, last):
                with board.model.only_if(is_below):
                    numbers.less(board.model, value, end)
                with board.model.only_if(-is_below):
                    numbers.less(board.model, end, value)

    def wording(self, grid: Grid) -> str:
        return (
            f"Digits along {self.a_line} between two diamonds lie strictly outside the range of the digits in the "
            f"diamonds, and the diamonds differ by at least {self.gap}."
        )

    def caps(self) -> Iterable[AnyShape]:
        return [
            Stamp(center=centre(cell), width=0.6, height=0.6, angle=45, fill=WHITE, border=self.colour)
            for cell in (self.cells[0], self.cells[-1])
        ]
