"""Numbers that measure groups of one shade: Choco Banana, Aquapelago, Kurotto and Tasquare."""

from collections.abc import Iterator
from itertools import product
from math import isqrt
from typing import NamedTuple

from setterkit.errors import counted
from setterkit.grid import Cell, Cells, Grid, rectangle
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import ANY_NUMBER, STEPS, FramedNumber, NumberClue, ShadedNumber, always_holds
from setterkit.rules.pencil.group_shapes import RectangularGroups, SquareGroups
from setterkit.solver import sums
from setterkit.solver.model import FALSE, TRUE, Literal
from setterkit.solver.regions import group_round

_DIAGONALS = ((-1, -1), (-1, 1), (1, -1), (1, 1))


def _group_at(filled: Filled, layer: str, at: Cell) -> Cells:
    shade, links = filled.shade(at, layer), filled.grid.links
    return filled.region(
        (_group_at, layer), at, lambda cell: (one for one in links[cell] if filled.shade(one, layer) == shade)
    )


def _within(at: Cell, steps: int, grid: Grid) -> list[Cell]:
    first = Cell(max(at.row - steps, 1), max(at.col - steps, 1))
    last = Cell(min(at.row + steps, grid.rows), min(at.col + steps, grid.cols))
    return [
        cell
        for cell in rectangle(first, last)
        if cell in grid and abs(cell.row - at.row) + abs(cell.col - at.col) <= steps
    ]


def _rectangles_round(at: Cell, area: int, grid: Grid) -> Iterator[Cells]:
    for height in range(1, grid.rows + 1):
        width, rest = divmod(area, height)
        if not rest and width <= grid.cols:
            for up, left in product(range(height), range(width)):
                yield rectangle(at.moved(-up, -left), at.moved(height - 1 - up, width - 1 - left))


class GroupSize(NumberClue, frozen=True, tag="group-size"):
    """The cell, which may be of either shade, lies in an orthogonally connected group of `value` cells of its shade."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        if self.value is not None and len(group := _group_at(filled, self.layer, self.at)) != self.value:
            yield Fault(group, f"the group at {self.at} has {counted(len(group), 'cell')}, not {self.value}")

    def encode(self, board: Board) -> None:
        if self.value is None:
            return
        model, shaded = board.model, board.all_with("shaded", self.layer)
        near = _within(self.at, self.value, board.grid)
        alike = dict(zip(near, model.new_many(len(near))))
        for cell in near:
            model.differ_exactly_if(-alike[cell], shaded[cell], shaded[self.at])
        others = _of_other_sizes(board, self)
        group_round(model, self.at, self.value, alike, board.grid.links, others.__contains__)
        if always_holds(board, RectangularGroups(of="shaded", layer=self.layer)):
            self._choose_rectangle(board, self.value, board.grid.cell_set - others)

    def _choose_rectangle(self, board: Board, area: int, free: frozenset[Cell]) -> None:
        """That is implied, but it shows the solver at once how few places there are."""
        model, shaded = board.model, board.all_with("shaded", self.layer)
        choices = []
        for inside in filter(free.issuperset, _rectangles_round(self.at, area, board.grid)):
            model.check_time()
            beside = sorted({other for cell in inside for other in board.grid.links[cell]}.difference(inside))
            choices.append(model.all_of([*(shaded[cell] for cell in inside), *(-shaded[cell] for cell in beside)]))
        model.implies_any(shaded[self.at], choices)

    def wording(self, grid: Grid) -> str:
        return (
            f"A number tells the size of its connected group, whether of cells that are {self.state()} "
            f"or of cells that are {self.state('unshaded')}{ANY_NUMBER}."
        )


class DiagonalGroup(ShadedNumber, frozen=True, tag="diagonal-group"):
    """The cell is shaded, and lies in a group of `value` shaded cells, or any number, that are joined at corners."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        def onward(cell: Cell) -> Iterator[Cell]:
            corners = (cell.moved(*step) for step in _DIAGONALS)
            return (other for other in corners if other in filled.grid and filled.shade(other, self.layer))

        if not filled.shade(self.at, self.layer):
            yield Fault([self.at], f"the clue at {self.at} is {self.state('unshaded')}")
        elif self.value not in (None, len(group := filled.region((DiagonalGroup, self.layer), self.at, onward))):
            yield Fault(group, f"the diagonal group at {self.at} has {counted(len(group), 'cell')}, not {self.value}")

    def encode(self, board: Board) -> None:
        shaded = board.all_with("shaded", self.layer)
        board.model.require(shaded[self.at])
        if self.value is not None:
            links = board.once(DiagonalGroup, lambda: _diagonal_links(board.grid))
            others = _of_other_sizes(board, self)
            group_round(board.model, self.at, self.value, shaded, links, others.__contains__)

    def wording(self, grid: Grid) -> str:
        return (
            f"A numbered cell is {self.state()}, and lies in a group of that many such cells "
            f"that are joined at their corners{ANY_NUMBER}."
        )


def _diagonal_links(grid: Grid) -> dict[Cell, list[Cell]]:
    return {cell: [other for step in _DIAGONALS if (other := cell.moved(*step)) in grid] for cell in grid.cells}


def _certain(board: Board, kind: type[NumberClue], layer: str) -> list[NumberClue]:
    def find() -> list[NumberClue]:
        return [rule for rule in kind.among(board.certain, layer) if not rule.when]

    return board.once((_certain, kind, layer), find)


def _of_other_sizes(board: Board, clue: NumberClue) -> set[Cell]:
    return {other.at for other in _certain(board, type(clue), clue.layer) if other.value not in (None, clue.value)}


class _Area(NamedTuple):
    size: int
    sides: Cells
    members: dict[Cell, Literal]


class AreaBeside(FramedNumber, frozen=True, tag="area-beside"):
    """The cell is unshaded. The shaded groups that share an edge with it have `value` cells in all, or any number."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        if filled.shade(self.at, self.layer):
            yield Fault([self.at], f"the clue at {self.at} is {self.state()}")
        elif self.value is not None:
            sides = (cell for cell in filled.grid.links[self.at] if filled.shade(cell, self.layer))
            area = sorted({cell for side in sides for cell in _group_at(filled, self.layer, side)})
            if len(area) != self.value:
                found = counted(len(area), "cell")
                yield Fault([self.at, *area], f"the groups beside {self.at} have {found}, not {self.value}")

    def encode(self, board: Board) -> None:
        shaded = board.all_with("shaded", self.layer)
        board.model.require(-shaded[self.at])
        if self.value is None:
            return
        if always_holds(board, SquareGroups(of="shaded", layer=self.layer)):
            sums.ladders_add_up(
                board.model, [self._square(board, step, self.value) for step in STEPS.values()], self.value
            )
        else:
            clues = {clue.at: FALSE for clue in _certain(board, AreaBeside, self.layer)}
            alike = shaded | clues | {self.at: TRUE}
            members = group_round(board.model, self.at, self.value + 1, alike, board.grid.links)
            if board.relies_on(self):
                self._set_against_others(board, _Area(self.value, board.grid.links[self.at], members))

    def _set_against_others(self, board: Board, own: _Area) -> None:
        """The larger of two clues has a group that the smaller lacks. A solver would have to count to see that."""
        model = board.model
        earlier: list[_Area] = board.once((AreaBeside, self.layer), list)
        for other in earlier:
            small, large = sorted([own, other], key=lambda area: area.size)
            if small.size < large.size and any(cell in small.members for cell in large.sides):
                apart = ([large.members.get(cell, FALSE), -small.members.get(cell, FALSE)] for cell in large.sides)
                model.require_any(map(model.all_of, apart))
        earlier.append(own)

    def _square(self, board: Board, step: tuple[int, int], most: int) -> sums.Ladder:
        """Return the area of the square on one side, from its depth."""
        rungs = [TRUE]
        for cell in board.grid.sight(self.at, *step)[: isqrt(most) + 1]:
            rungs.append(board.model.all_of([rungs[-1], board.has("shaded", self.layer, cell)]))
        return sums.Ladder([side * side for side in range(len(rungs))], [*rungs, FALSE])

    def wording(self, grid: Grid) -> str:
        return (
            f"A circled cell is {self.state('unshaded')}, and its number, if it has one, is the total size of the "
            f"connected groups of cells that are {self.state()} and share an edge with it."
        )


class SomeAreaBeside(AreaBeside, frozen=True, tag="some-area-beside"):
    """As `area-beside`, and at least one shaded cell shares an edge with the cell."""

    frame = "square"

    def check(self, filled: Filled) -> Iterator[Fault]:
        yield from super().check(filled)
        around = filled.grid.links[self.at]
        if not self.value and filled.has("unshaded", self.layer, around):
            yield Fault([self.at, *around], f"no cell beside {self.at} is {self.state()}")

    def encode(self, board: Board) -> None:
        super().encode(board)
        board.model.require_any(board.has("shaded", self.layer, cell) for cell in board.grid.links[self.at])

    def wording(self, grid: Grid) -> str:
        return (
            f"A cell with a small square is {self.state('unshaded')} and shares an edge with one or more connected "
            f"groups of cells that are {self.state()}, and its number, if it has one, is their total size."
        )
