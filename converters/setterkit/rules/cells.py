"""Clues in single cells and on corners."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import ClassVar

from msgspec import structs

from setterkit.drawing import BLACK, WHITE, AnyShape, Stamp, centre, standard
from setterkit.errors import counted, listed
from setterkit.grid import Cell, Grid, cell_names, connected_groups, rectangle
from setterkit.grid.board import Digit
from setterkit.rules.base import Clue, Fault, Rule, span
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.names import Name
from setterkit.solver import numbers, sums
from setterkit.solver.model import FALSE


class CellClue(Clue, frozen=True):
    """A clue that says the same of each of its cells."""

    example = '"cells": ["r2c2"]'

    def parts(self, grid: Grid) -> Iterable[Rule]:
        return [self] if self.when else [structs.replace(self, cells=(cell,)) for cell in self.cells]

    def check_cell(self, filled: Filled, cell: Cell) -> Iterator[Fault]:
        raise NotImplementedError

    def check(self, filled: Filled) -> Iterator[Fault]:
        for cell in self.cells:
            yield from self.check_cell(filled, cell)

    def encode_absence(self, board: Board, cell: Cell) -> None:
        """Require that this clue, drawn on the cell alone, would be false."""
        raise NotImplementedError


class ParityCell(CellClue, frozen=True):
    remainder: ClassVar[int]
    names = (Name("odd-even", "odd [or | and] even | even [or | and] odd"),)

    def check_cell(self, filled: Filled, cell: Cell) -> Iterator[Fault]:
        if (value := filled.value(cell)) % 2 != self.remainder:
            yield Fault([cell], f"{cell} is {value}, but must be {self.type}")

    def _fitting(self, value: numbers.Number) -> range:
        return range(2 * (min(value) // 2) + self.remainder, max(value) + 1, 2)

    def encode(self, board: Board) -> None:
        for value in board.values(self.cells):
            numbers.restrict(board.model, value, self._fitting(value))

    def encode_absence(self, board: Board, cell: Cell) -> None:
        value = board.value(cell)
        numbers.restrict(board.model, value, value.keys() - self._fitting(value))

    def wording(self, grid: Grid) -> str:
        return f"A digit in a grey {'circle' if self.remainder else 'square'} is {self.type}."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.patch(cell, 0.7, rounded=bool(self.remainder)) for cell in self.cells]


class Odd(ParityCell, frozen=True, tag="odd"):
    """Each cell's value is odd."""

    remainder = 1
    convention = "Digits in grey circles are odd."


class Even(ParityCell, frozen=True, tag="even"):
    """Each cell's value is even."""

    remainder = 0
    convention = "Digits in grey squares are even."


class Extreme(CellClue, frozen=True):
    sign: ClassVar[int]

    def parts(self, grid: Grid) -> Iterable[Rule]:
        return [self] if self.when else [structs.replace(self, cells=group) for group in connected_groups(self.cells)]

    def _rivals(self, grid: Grid, cell: Cell) -> list[Cell]:
        def is_own(other: Cell) -> bool:
            return self.cells[bisect_right(self.cells, other) - 1] == other

        return [other for other in grid.neighbours(cell) if not is_own(other)]

    def check_cell(self, filled: Filled, cell: Cell) -> Iterator[Fault]:
        for other in self._rivals(filled.grid, cell):
            value, rival = filled.value(cell), filled.value(other)
            if (value - rival) * self.sign <= 0:
                yield Fault([cell, other], f"the {self.type} {cell} is {value}, but its neighbour {other} is {rival}")

    def encode(self, board: Board) -> None:
        for cell in self.cells:
            for other in self._rivals(board.grid, cell):
                lower, higher = board.values([other, cell][:: self.sign])
                numbers.less(board.model, lower, higher)

    def encode_absence(self, board: Board, cell: Cell) -> None:
        rivals = board.grid.neighbours(cell)
        for beats_it, other in zip(board.model.options(len(rivals)), rivals):
            lower, higher = board.values([cell, other][:: self.sign])
            with board.model.only_if(beats_it):
                numbers.less(board.model, lower, higher, by=0)

    def wording(self, grid: Grid) -> str:
        way, size = ("outward", "greater") if self.sign > 0 else ("inward", "smaller")
        return f"A digit in a cell with {way} arrows is {size} than its orthogonal neighbours without them."

    def draw(self, grid: Grid) -> list[AnyShape]:
        shapes: list[AnyShape] = [standard.patch(cell, 1) for cell in self.cells]
        for cell in self.cells:
            for other in self._rivals(grid, cell) or cell.sides():
                at = standard.towards(centre(cell), centre(other), 0.39)
                down, right = (other.row - cell.row) * self.sign, (other.col - cell.col) * self.sign
                shapes.append(standard.chevron(at, down, right, 0.08))
        return shapes


class Maximum(Extreme, frozen=True, tag="maximum"):
    """Each cell's value is greater than that of every neighbour not listed with it. Several cells make a fortress."""

    sign = 1
    nicknames = ("maximum", "fortress")


class Minimum(Extreme, frozen=True, tag="minimum"):
    """Each cell's value is smaller than that of every neighbour not listed with it."""

    sign = -1
    nicknames = ("minimum",)


class Candidates(CellClue, frozen=True, tag="candidates"):
    """Each cell holds one of `digits`."""

    digits: tuple[Digit, ...]

    example = '"cells": ["r2c2"], "digits": [1, 4, 6]'

    def __post_init__(self) -> None:
        self._settle(cells=tuple(sorted(self.cells)), digits=tuple(sorted(set(self.digits))))

    def problems(self, grid: Grid) -> Iterator[str]:
        yield from super().problems(grid)
        if not self.digits:
            yield "needs at least one digit"

    def check_cell(self, filled: Filled, cell: Cell) -> Iterator[Fault]:
        if (digit := filled.digit(cell)) not in self.digits:
            yield Fault([cell], f"{cell} is {digit}, but must be {listed(self.digits, 'or')}")

    def encode(self, board: Board) -> None:
        for digit in board.digits(self.cells):
            numbers.restrict(board.model, digit, self.digits)

    def wording(self, grid: Grid) -> str:
        return "A cell with pencil marks contains one of those digits."

    def draw(self, grid: Grid) -> list[AnyShape]:
        text = " ".join(map(str, self.digits))
        return [Stamp(center=centre(cell), text=text, layer="centre-marks") for cell in self.cells]


class Quadruple(Clue, frozen=True, tag="quadruple"):
    """All of `digits` are in the four cells round a corner. A digit listed twice is there at least twice."""

    digits: tuple[Digit, ...]

    example = '"cells": ["r2c3", "r2c4", "r3c3", "r3c4"], "digits": [1, 1, 6]'
    names = (Name("quadruple", "(quadruple | quad) [circle]"),)
    nicknames = ("quad",)
    convention = "Quadruples apply."

    def __post_init__(self) -> None:
        self._settle(cells=tuple(sorted(self.cells)), digits=tuple(sorted(self.digits)))

    def problems(self, grid: Grid) -> Iterator[str]:
        if not self.cells or self.cells != rectangle(self.cells[0], self.cells[0].moved(1, 1)):
            yield "needs the four cells round one corner"
        if not 1 <= len(self.digits) <= 4:
            yield "needs one to four digits"

    def check(self, filled: Filled) -> Iterator[Fault]:
        found = filled.all_digits(self.cells)
        if missing := Counter(self.digits) - Counter(found):
            lacking = listed(missing.elements())
            yield Fault(
                self.cells,
                f"the quadruple {span(self.cells)} holds {listed(found) or 'no digit'}, and so lacks {lacking}",
            )

    def encode(self, board: Board) -> None:
        for digit in set(self.digits):
            places = [board.holds(cell, digit) for cell in self.cells]
            board.model.at_least_of_few(places, self.digits.count(digit))
        if len(self.digits) == 4 and not board.grid.is_uneven:
            for number in board.digits(self.cells):
                numbers.restrict(board.model, number, self.digits)

    def wording(self, grid: Grid) -> str:
        return "Digits in a corner circle must appear in the four surrounding cells."

    def draw(self, grid: Grid) -> list[AnyShape]:
        text = "\n".join(" ".join(map(str, row)) for row in (self.digits[:2], self.digits[2:]) if row)
        return [standard.disc(self.cells, 0.7, WHITE, BLACK, text)]


class CountingCircles(Clue, frozen=True, tag="counting-circles"):
    """A digit in one of these cells is the number of them that hold that digit."""

    example = '"cells": ["r1c1", "r3c4", "r5c2"]'
    names = (Name("counting-circles", means="A digit in a circle indicates how many circles contain that digit."),)

    def check(self, filled: Filled) -> Iterator[Fault]:
        for digit, count in Counter(filled.digits(self.cells)).items():
            if digit != count:
                holders = [cell for cell in self.cells if filled.digit(cell) == digit]
                yield Fault(holders, f"{digit} is in {counted(count, 'circle')} ({cell_names(holders)}), not {digit}")

    def encode(self, board: Board) -> None:
        model, used = board.model, []
        for digit, places in numbers.holders(board.digits(self.cells)).items():
            is_used = model.any_of(places) if digit else FALSE
            used.append(numbers.from_literal(is_used, digit))
            sums.count_equals(model, places, used[-1])
        # Implied: the digits in use add up to the number of circles.
        sums.sum_equals(model, used, numbers.constant(len(self.cells)))

    def wording(self, grid: Grid) -> str:
        return "A digit in a white circle indicates how many white circles contain that digit."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.patch(cell, 0.8, WHITE, rounded=True, border=BLACK) for cell in self.cells]
