"""Lines that relate each cell to the next, or to the next few."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Annotated

from msgspec import Meta, structs

from setterkit.drawing import GREY, AnyShape, standard
from setterkit.errors import listed
from setterkit.grid import Cells, Grid, cell_names
from setterkit.grid.paths import windows
from setterkit.rules.base import Fault, Rule, Step, span
from setterkit.rules.board import Board
from setterkit.rules.declaration import Shade
from setterkit.rules.filled import Filled
from setterkit.rules.lines.base import BranchingLine, LineClue
from setterkit.rules.names import Name
from setterkit.rules.pairs import check_pair, encode_pair
from setterkit.rules.relations import Gap, Rise
from setterkit.solver import numbers


class Thermometer(LineClue, frozen=True, tag="thermometer"):
    """Values increase from the first cell, or with `slow` never decrease. Each branch is a rule of its own."""

    slow: bool = False

    is_directed = True
    drawn_as = ("thermometer",)
    names = (
        Name("thermometer", means="Digits on a thermometer increase from the bulb."),
        Name("slow-thermometer", means="Digits on a thermometer increase or stay the same from the bulb."),
    )
    nicknames = ("thermo",)
    convention = "Thermometers apply."

    @property
    def colour(self) -> str:
        return "#6495ED" if self.slow and self.look is None else super().colour

    def parts(self, grid: Grid) -> Iterable[Rule]:
        return [self] if self.when else [structs.replace(self, cells=step) for step in self.steps]

    def check(self, filled: Filled) -> Iterator[Fault]:
        for first, second in self.steps:
            yield from check_pair(filled, first, second, Rise(not self.slow), f"on the thermometer {span(self.cells)}")

    def encode(self, board: Board) -> None:
        for first, second in self.steps:
            encode_pair(board, first, second, Rise(0 if self.slow else 1))

    def wording(self, grid: Grid) -> str:
        change = "increase or stay the same" if self.slow else "increase"
        return f"Digits along {self._a('thermometer')} {change} from the bulb."

    def draw(self, grid: Grid) -> list[AnyShape]:
        # A fill with no alpha is drawn at half strength, except for a few such as GREY.
        fill = self.colour if self.colour == GREY or len(self.colour) != 7 else f"{self.colour}FF"
        return [standard.patch(self.cells[0], 0.85, fill, rounded=True), standard.path(self.cells, self.colour, 21)]


class Whisper(BranchingLine, frozen=True, tag="whisper"):
    """Neighbours on the line differ by at least `gap`: 5 is German, 4 Dutch. With `within`, only if both have it."""

    gap: Step = 5
    within: Shade | None = None

    standard_colour = "#67F067"
    example = '"cells": ["r1c2", "r2c3", "r2c4", "r3c5"], "gap": 3'
    names = (
        Name("whisper", "[german] whisper | german", noun="[german] whisper"),
        Name("dutch", "dutch [whisper]", "Adjacent digits on an orange line differ by at least 4.", "dutch whisper"),
    )
    nicknames = ("german whisper",)
    convention = "Green lines are German whispers."

    @property
    def colour(self) -> str:
        return "#FF9A00" if self.gap == 4 and self.look is None else super().colour

    @property
    def named_shade(self) -> Shade | None:
        return self.shade or self.within

    def parts(self, grid: Grid) -> Iterable[Rule]:
        if self.when:
            return [self]
        return [structs.replace(self, cells=tuple(sorted(step)), branches=()) for step in self.steps]

    def check(self, filled: Filled) -> Iterator[Fault]:
        for first, second in self.steps:
            if filled.has(self.within, self.layer, (first, second)):
                yield from check_pair(filled, first, second, Gap(self.gap), "on a whisper line")

    def encode(self, board: Board) -> None:
        for first, second in self.steps:
            with board.model.only_if(*(board.has(self.within, self.layer, cell) for cell in (first, second))):
                encode_pair(board, first, second, Gap(self.gap))

    def wording(self, grid: Grid) -> str:
        where = f", where both cells are {self.state(self.within)}" if self.within else ""
        return f"Adjacent digits along {self.a_line} must differ by at least {self.gap}{where}."


class WindowLine(BranchingLine, frozen=True):
    """Values fall into kinds, and any run of as many cells as there are kinds has one of each."""

    @property
    def kind_count(self) -> int:
        raise NotImplementedError

    def kind_name(self, value: int, grid: Grid) -> str:
        """Return the value's kind, for the check."""
        raise NotImplementedError

    def kind_number(self, value: int, grid: Grid) -> int:
        """Return the value's kind, for the encoding."""
        return value % self.kind_count

    def _windows(self) -> Iterator[Cells]:
        return windows(self.paths, self.kind_count)

    def check(self, filled: Filled) -> Iterator[Fault]:
        for window in self._windows():
            values = filled.values(window)
            kinds = [self.kind_name(value, filled.grid) for value in values]
            if twice := next((one for one, other in combinations(kinds, 2) if one == other), None):
                yield Fault(window, f"{cell_names(window)} on {self.title} are {listed(values)}: two are {twice}")

    def encode(self, board: Board) -> None:
        grid = board.grid
        kinds = {
            cell: numbers.mapped(board.model, board.value(cell), lambda value: self.kind_number(value, grid))
            for cell in self.reach(grid)
        }
        for window in self._windows():
            numbers.all_different(board.model, [kinds[cell] for cell in window])


class Entropic(WindowLine, frozen=True, tag="entropic"):
    """Any three cells in a row hold a low, a middle and a high value. The middle band is the one of odd size out."""

    standard_colour = "#FFCCAA"
    kind_count = 3
    names = (Name("entropic", "entropic | entropy"),)
    nicknames = ("entropy",)
    allows_any_order = True

    def kind_name(self, value: int, grid: Grid) -> str:
        digits = grid.digit_range
        band = round(len(digits) / 3)
        return "low" if value < digits[0] + band else "high" if value > digits[-1] - band else "middle"

    def kind_number(self, value: int, grid: Grid) -> int:
        digits = grid.digit_range
        outer = (len(digits) + 1) // 3
        return (value >= digits.start + outer) + (value >= digits.stop - outer)

    def wording(self, grid: Grid) -> str:
        return f"Any three adjacent cells along {self.a_line} contain a low, a middle and a high digit."


class Modular(WindowLine, frozen=True, tag="modular"):
    """Any `modulus` cells in a row leave different remainders when divided by it."""

    modulus: Annotated[int, Meta(ge=2, le=9)] = 3

    standard_colour = "#33BBBB"
    names = (Name("modular", "modular | modulo [3]"),)
    allows_any_order = True

    @property
    def kind_count(self) -> int:
        return self.modulus

    def kind_name(self, value: int, grid: Grid) -> str:
        return f"{divmod(value, self.modulus)[1]} modulo {self.modulus}"

    def wording(self, grid: Grid) -> str:
        return (
            f"Any {self.modulus} adjacent digits along {self.a_line} have different remainders modulo {self.modulus}."
        )


class Parity(WindowLine, frozen=True, tag="parity"):
    """Values along the line are odd and even in turn."""

    standard_colour = "#FF6666"
    kind_count = 2
    names = (Name("parity", "[alternate] parity"),)

    def kind_name(self, value: int, grid: Grid) -> str:
        return "odd" if value & 1 else "even"

    def parts(self, grid: Grid) -> Iterable[Rule]:
        if self.when:
            return [self]
        return [structs.replace(self, cells=tuple(sorted(step)), branches=()) for step in self.steps]

    def wording(self, grid: Grid) -> str:
        return f"Digits along {self.a_line} alternate between odd and even."
