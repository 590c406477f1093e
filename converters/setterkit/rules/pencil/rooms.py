"""Shading by rooms, which are the grid's regions: Heyawake, LITS, Norinori and Star Battle."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise

from msgspec import structs

from setterkit.drawing import AnyShape, standard
from setterkit.errors import counted
from setterkit.grid import Cell, Cells, Grid, cell_names, connected_groups, rectangle
from setterkit.grid.edges import Edge, edge
from setterkit.rules.base import Fault, Rule, span
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import Count, NumberClue, PencilRule
from setterkit.rules.pencil.crowding import limit_waste
from setterkit.rules.pencil.patterns import Connected, NoTouch
from setterkit.solver import sums
from setterkit.solver.connectivity import all_joined
from setterkit.solver.model import Literal, Model

SMALL_ROOM = 16
_TETROMINOES = {
    "I": ((0, 0), (0, 1), (0, 2), (0, 3)),
    "L": ((0, 0), (0, 1), (0, 2), (1, 0)),
    "T": ((0, 0), (0, 1), (0, 2), (1, 1)),
    "S": ((0, 1), (0, 2), (1, 0), (1, 1)),
}


def _miscount(filled: Filled, rule: PencilRule, name: str, cells: Cells, wanted: int) -> Iterator[Fault]:
    if (found := sum(filled.shade(cell, rule.layer) for cell in cells)) != wanted:
        yield Fault(cells, f"{name} has {counted(found, 'cell')} {rule.state()}, not {wanted}")


class RoomCount(NumberClue, frozen=True, tag="room-count"):
    """The room in which `at` lies has `value` shaded cells."""

    value: Count

    needs_boxes = True

    def reach(self, grid: Grid) -> Cells:
        return grid.boxes[grid.box_number[self.at] - 1] if self.at in grid.box_number else (self.at,)

    def parts(self, grid: Grid) -> Iterable[Rule]:
        return [structs.replace(self, at=min(self.reach(grid), key=lambda cell: (cell.col, cell.row)))]

    def check(self, filled: Filled) -> Iterator[Fault]:
        return _miscount(filled, self, f"the room at {self.at}", self.reach(filled.grid), self.value)

    def encode(self, board: Board) -> None:
        sums.exactly(
            board.model, [board.has("shaded", self.layer, cell) for cell in self.reach(board.grid)], self.value
        )
        if board.relies_on(self) and board.once((RoomCount, self.layer), lambda: self._is_scattered(board)):
            self._limit_waste(board)

    def _is_scattered(self, board: Board) -> bool:
        needed = {NoTouch(layer=self.layer), Connected(of="unshaded", layer=self.layer)}
        grid, certain = board.grid, (structs.replace(rule, look=None) for rule in board.certain)
        return not grid.holes and min(grid.rows, grid.cols) > 1 and needed.issubset(certain)

    def _limit_waste(self, board: Board) -> None:
        """Take the room by itself, and with the numbered rooms that it encloses."""
        grid, room = board.grid, self.reach(board.grid)
        if len(room) < SMALL_ROOM:
            return
        cols = [cell.col for cell in room]
        frame = set(rectangle(Cell(room[0].row, min(cols)), Cell(room[-1].row, max(cols))))
        counts = {
            rule.reach(grid): rule.value
            for rule in board.certain
            if isinstance(rule, RoomCount) and rule.layer == self.layer and not rule.when
            if frame.issuperset(rule.reach(grid))
        }
        for rooms in [{room: self.value}, counts][: len(counts)]:
            area = {cell for cells in rooms for cell in cells}
            limit_waste(board.model, grid, board.all_with("shaded", self.layer), area, sum(rooms.values()))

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


class Tetrominoes(WalledRule, frozen=True, tag="tetrominoes"):
    """The shaded cells of each room are one L, I, T or S tetromino, and two that share an edge differ in shape.

    A turned or mirrored shape is the same shape. No tetromino crosses one of the `inner_walls` of its room.
    """

    def check(self, filled: Filled) -> Iterator[Fault]:
        grid, walls = filled.grid, self.walls(filled.grid)
        pieces: dict[Cell, tuple[str, Cells]] = {}
        for room in grid.boxes:
            cells = tuple(cell for cell in room if filled.shade(cell, self.layer))
            parts = connected_groups(cells, lambda cell: (one for one in cell.sides() if edge(cell, one) not in walls))
            if len(cells) == 4 and len(parts) == 1 and (letter := _letter(cells)):
                pieces |= dict.fromkeys(cells, (letter, cells))
            else:
                found = cell_names(cells) or "nothing"
                yield Fault(cells or room, f"the room at {room[0]} shades {found}, which is not an L, I, T or S")
        touching = {(pieces[one], pieces[other]) for one, other in grid.edges if one in pieces and other in pieces}
        for (letter, cells), (other_letter, others) in sorted({(min(pair), max(pair)) for pair in touching}):
            if letter == other_letter and cells != others:
                yield Fault(cells + others, f"the {letter} shapes at {cells[0]} and {others[0]} share an edge")

    def encode(self, board: Board) -> None:
        grid, model, shaded = board.grid, board.model, board.all_with("shaded", self.layer)
        walls = set(self.inner_walls)
        letters = [dict(zip(_TETROMINOES, model.new_many(len(_TETROMINOES)))) for _ in grid.boxes]
        for room, letter in zip(grid.boxes, letters):
            pieces = list(self._pieces(room, walls, model))
            chosen = model.options(len(pieces))
            covers: dict[Cell, list[Literal]] = {cell: [] for cell in room}
            for choice, (name, cells) in zip(chosen, pieces):
                model.implies_all(choice, [letter[name], *(shaded[cell] for cell in cells)])
                for cell in cells:
                    covers[cell].append(choice)
            for cell, choices in covers.items():
                model.implies_any(shaded[cell], choices)
            if len(chosen) > 1:
                model.define_at_most(chosen, 1)
            model.define_at_most(list(letter.values()), 1)
        for one, other in grid.edges:
            first, second = grid.box_number.get(one), grid.box_number.get(other)
            if first and second and first != second:
                for name in _TETROMINOES:
                    model.never_all([shaded[one], shaded[other], letters[first - 1][name], letters[second - 1][name]])
        is_one_wall = any(
            structs.replace(rule, look=None) == Connected(of="shaded", layer=self.layer) for rule in board.certain
        )
        if is_one_wall and len(grid.box_number) == len(grid.cells):
            self._join_rooms(board)

    def _join_rooms(self, board: Board) -> None:
        """Say which rooms must meet. That is implied, but it holds wherever in its room each piece lies."""
        model, room, shaded = board.model, board.grid.box_number, board.all_with("shaded", self.layer)
        contacts: dict[tuple[int, int], list[Literal]] = {}
        for one, other in board.grid.edges:
            if room[one] != room[other]:
                pair = min(room[one], room[other]), max(room[one], room[other])
                contacts.setdefault(pair, []).append(model.all_of([shaded[one], shaded[other]]))
        bridges: dict[int, dict[int, Literal]] = {number: {} for number in room.values()}
        for (first, second), literals in contacts.items():
            bridges[first][second] = bridges[second][first] = model.any_of(literals)
        all_joined(model, bridges)

    def _pieces(self, room: Cells, walls: set[Edge], model: Model) -> Iterator[tuple[str, list[Cell]]]:
        inside = set(room)
        for name, shape in _orientations():
            model.check_time()
            for start in room:
                cells = [start.moved(*step) for step in shape]
                if inside.issuperset(cells) and walls.isdisjoint(combinations(cells, 2)):
                    yield name, cells

    def wording(self, grid: Grid) -> str:
        return (
            f"The cells of each outlined room that are {self.state()} form one L, I, T or S tetromino, and "
            "tetrominoes that share an edge differ in shape, even when turned or mirrored."
        )


def _letter(cells: Sequence[Cell]) -> str:
    """Name four connected cells; a square has no name."""
    sides = sorted(len({cell[axis] for cell in cells}) for axis in (0, 1))
    if sides != [2, 3]:
        return "I" if sides == [1, 4] else ""
    if any(sum(other in cells for other in cell.sides()) == 3 for cell in cells):
        return "T"
    return (
        "L" if any(sum(other[axis] == cell[axis] for other in cells) == 3 for cell in cells for axis in (0, 1)) else "S"
    )


@cache
def _orientations() -> list[tuple[str, tuple[tuple[int, int], ...]]]:
    """Return each way to lay a tetromino, as steps from its first cell."""
    found = set()
    for name, shape in _TETROMINOES.items():
        for down, right in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            for order in (1, -1):
                cells = sorted((row * down, col * right)[::order] for row, col in shape)
                found.add((name, tuple((cell[0] - cells[0][0], cell[1] - cells[0][1]) for cell in cells)))
    return sorted(found)
