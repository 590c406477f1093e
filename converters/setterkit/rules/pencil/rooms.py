"""Shading by rooms, which are the grid's regions: Heyawake, Norinori and Star Battle."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from msgspec import structs

from setterkit.drawing import AnyShape, standard
from setterkit.errors import counted
from setterkit.grid import LOOP, Cell, Cells, Grid, connected_groups, rectangle
from setterkit.grid.edges import Edge, edge
from setterkit.rules.base import Fault, Rule, span
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import Count, NumberClue, PencilRule, always_holds
from setterkit.rules.pencil.crowding import limit_waste
from setterkit.rules.pencil.patterns import Connected, NoTouch
from setterkit.solver import sums

SMALL_ROOM = 16


def _miscount(filled: Filled, rule: PencilRule, name: str, cells: Cells, wanted: int) -> Iterator[Fault]:
    if (found := sum(filled.shade(cell, rule.layer) for cell in cells)) != wanted:
        yield Fault(cells, f"{name} has {counted(found, 'cell')} {rule.state()}, not {wanted}")


class RoomClue(NumberClue, frozen=True, kw_only=True):
    """A number about the room in which `at` lies."""

    value: Count

    needs_boxes = True

    def reach(self, grid: Grid) -> Cells:
        return grid.boxes[grid.box_number[self.at] - 1] if self.at in grid.box_number else (self.at,)

    def parts(self, grid: Grid) -> Iterable[Rule]:
        return [structs.replace(self, at=min(self.reach(grid), key=lambda cell: (cell.col, cell.row)))]

    def draw(self, grid: Grid) -> list[AnyShape]:
        if LOOP in grid.layer_names and not grid.digits:  # the loop may run through the middle of the cell
            return [standard.label((self.at.row - 0.75, self.at.col - 0.75), self.shown, 22)]
        return super().draw(grid)


class RoomCount(RoomClue, frozen=True, tag="room-count"):
    """The room in which `at` lies has `value` shaded cells."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        return _miscount(filled, self, f"the room at {self.at}", self.reach(filled.grid), self.value)

    def encode(self, board: Board) -> None:
        room = sums.in_compact_order(self.reach(board.grid))
        sums.exactly(board.model, [board.has("shaded", self.layer, cell) for cell in room], self.value)
        if board.relies_on(self) and board.once((RoomCount, self.layer), lambda: self._is_scattered(board)):
            self._limit_waste(board)

    def _is_scattered(self, board: Board) -> bool:
        grid, needed = board.grid, (NoTouch(layer=self.layer), Connected(of="unshaded", layer=self.layer))
        return not grid.holes and min(grid.rows, grid.cols) > 1 and all(always_holds(board, rule) for rule in needed)

    def _limit_waste(self, board: Board) -> None:
        """Take the room by itself, and with the numbered rooms that it encloses."""
        grid, room = board.grid, self.reach(board.grid)
        if len(room) < SMALL_ROOM:
            return
        cols = [cell.col for cell in room]
        frame = set(rectangle(Cell(room[0].row, min(cols)), Cell(room[-1].row, max(cols))))
        counts = {
            rule.reach(grid): rule.value
            for rule in RoomCount.among(board.certain, self.layer)
            if not rule.when
            if frame.issuperset(rule.reach(grid))
        }
        for rooms in [{room: self.value}, counts][: len(counts)]:
            area = {cell for cells in rooms for cell in cells}
            limit_waste(board, self.layer, area, sum(rooms.values()))

    def wording(self, grid: Grid) -> str:
        return f"A number tells how many cells of its outlined room are {self.state()}."


class ShadedPer(PencilRule, frozen=True, kw_only=True):
    count: Count

    example = '"count": 2'

    def groups(self, grid: Grid) -> dict[str, Cells]:
        raise NotImplementedError

    def check(self, filled: Filled) -> Iterator[Fault]:
        for name, cells in self.groups(filled.grid).items():
            yield from _miscount(filled, self, name, cells, self.count)

    def encode(self, board: Board) -> None:
        for cells in self.groups(board.grid).values():
            sums.exactly(board.model, [board.has("shaded", self.layer, cell) for cell in cells], self.count)


class ShadedPerRoom(ShadedPer, frozen=True, tag="shaded-per-room"):
    """Each room has `count` shaded cells."""

    needs_boxes = True

    def groups(self, grid: Grid) -> dict[str, Cells]:
        return {f"the room at {room[0]}": room for room in grid.boxes}

    def wording(self, grid: Grid) -> str:
        return f"In every outlined room, the number of cells that are {self.state()} is {self.count}."


class ShadedPerLine(ShadedPer, frozen=True, tag="shaded-per-line"):
    """Each row and column has `count` shaded cells. In Star Battle they are the stars."""

    def groups(self, grid: Grid) -> dict[str, Cells]:
        return grid.named_lines

    def wording(self, grid: Grid) -> str:
        return f"In every row and every column, the number of cells that are {self.state()} is {self.count}."


class WalledRule(PencilRule, frozen=True, kw_only=True):
    inner_walls: tuple[Edge, ...] = ()

    needs_boxes = True

    def __post_init__(self) -> None:
        self._settle(inner_walls=tuple(sorted({edge(*wall) for wall in self.inner_walls})))

    def problems(self, grid: Grid) -> Iterator[str]:
        for one, other in self.inner_walls:
            if one not in grid or other not in grid.links[one]:
                yield f"the wall between {one} and {other} needs two cells of the grid that share an edge"

    def walls(self, grid: Grid) -> set[Edge]:
        room = grid.box_number.get
        return {pair for pair in grid.edges if room(pair[0]) != room(pair[1])}.union(self.inner_walls)

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.wall(*wall) for wall in self.inner_walls]


class OneWallPerRun(WalledRule, frozen=True, tag="one-wall-per-run"):
    """No straight run of unshaded cells crosses two walls. `inner_walls` are further walls, inside a room."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        walls, unshaded = self.walls(filled.grid), filled.known_with("unshaded", self.layer)
        for line in filled.grid.runs:
            for run in connected_groups(unshaded.intersection(line)):
                if (crossed := len(walls.intersection(pairwise(run)))) > 1:
                    yield Fault(run, f"the unshaded run {span(run)} crosses {crossed} walls")

    def encode(self, board: Board) -> None:
        walls, shaded = self.walls(board.grid), board.all_with("shaded", self.layer)
        for line in board.grid.runs:
            places = [place for place, pair in enumerate(pairwise(line)) if pair in walls]
            for first, last in pairwise(places):
                board.model.require_any(shaded[cell] for cell in line[first : last + 2])

    def wording(self, grid: Grid) -> str:
        return f"No straight run of cells that are {self.state('unshaded')} crosses more than one thick wall."
