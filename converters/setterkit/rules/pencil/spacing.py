"""Digits in rooms: Ripple Effect."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from setterkit.errors import counted
from setterkit.grid import Cell, Cells, Grid
from setterkit.rules.base import Fault, Rule
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.houses import repeats
from setterkit.solver import numbers


class RoomDigits(Rule, frozen=True, tag="room-digits"):
    """A room of n cells holds the digits 1 to n. The rooms are the grid's regions."""

    needs_boxes = True

    def distinct_groups(self, grid: Grid) -> Iterable[Cells]:
        return grid.boxes

    def possible_digits(self, grid: Grid, givens: Mapping[Cell, int]) -> Mapping[Cell, Sequence[int]]:
        digits = grid.digit_range
        return {cell: range(digits.start, min(digits.stop, len(room) + 1)) for room in grid.boxes for cell in room}

    def check(self, filled: Filled) -> Iterator[Fault]:
        for room in filled.grid.boxes:
            yield from repeats(filled, f"the room at {room[0]}", room)
            for cell in room:
                if not 1 <= (digit := filled.known_digits.get(cell, 1)) <= len(room):
                    yield Fault([cell], f"{cell} is {digit}, in a room of {counted(len(room), 'cell')}")

    def encode(self, board: Board) -> None:
        for room in board.grid.boxes:
            numbers.all_different(board.model, board.digits(room))
            for cell in room:
                numbers.restrict(board.model, board.digit(cell), range(1, len(room) + 1))

    def wording(self, grid: Grid) -> str:
        return "Each outlined room of N cells holds each of the numbers from 1 to N."


class Ripple(Rule, frozen=True, tag="ripple"):
    """Two digits n in one row or column have at least n cells between them."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        for cell, digit in sorted(filled.known_digits.items()):
            for gap in range(min(digit, max(filled.grid.rows, filled.grid.cols))):
                for other in (cell.moved(0, gap + 1), cell.moved(gap + 1, 0)):
                    if filled.known_digits.get(other) == digit:
                        yield Fault(
                            [cell, other], f"the {digit}s at {cell} and {other} have {counted(gap, 'cell')} between"
                        )

    def encode(self, board: Board) -> None:
        grid = board.grid
        for cell in grid.cells:
            board.model.check_time()
            for other in grid.ray(cell, 0, 1) + grid.ray(cell, 1, 0):
                distance = other.row - cell.row + other.col - cell.col
                for digit, literal in board.digit(cell).items():
                    if digit >= distance and digit in board.digit(other):
                        board.model.implies(literal, -board.holds(other, digit))

    def wording(self, grid: Grid) -> str:
        return "Two equal numbers N in a row or column have at least N cells between them."
