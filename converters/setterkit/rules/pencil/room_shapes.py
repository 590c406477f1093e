"""The shape that the shading takes in each room: Aqre, Ayeheya, Nuri-Maze, Shimaguni and Stostone."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from setterkit.errors import counted
from setterkit.grid import Cell, Cells, Grid, connected_groups
from setterkit.grid.edges import edge
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.declaration import Declaration
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import PencilRule
from setterkit.rules.pencil.rooms import RoomCount, WalledRule
from setterkit.solver import numbers, sums
from setterkit.solver.connectivity import connected
from setterkit.solver.model import FALSE


class RoomRule(PencilRule, frozen=True, kw_only=True):
    needs_boxes = True


def _counts(rules: Sequence[Declaration], layer: str, grid: Grid) -> dict[Cells, int]:
    clues = (rule for rule in RoomCount.among(rules, layer) if not rule.when)
    return {clue.reach(grid): clue.value for clue in clues}


class SolidRooms(RoomRule, frozen=True, tag="solid-rooms"):
    """Each room is all shaded or all unshaded."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        for room in filled.grid.boxes:
            if len({filled.shade(cell, self.layer) for cell in room}) > 1:
                yield Fault(room, f"the room at {room[0]} is only partly {self.state()}")

    def encode(self, board: Board) -> None:
        shaded = board.all_with("shaded", self.layer)
        for room in board.grid.boxes:
            for one, other in pairwise(room):
                board.model.same(shaded[one], shaded[other])

    def wording(self, grid: Grid) -> str:
        return f"The cells of each outlined room are all {self.state()} or all {self.state('unshaded')}."


class SymmetricRooms(RoomRule, frozen=True, tag="symmetric-rooms"):
    """Each room looks the same after a half turn, both in its outline and in its shading."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        for room in filled.grid.boxes:
            rows, cols = (min(along) + max(along) for along in zip(*room))
            turned = {cell: Cell(rows - cell.row, cols - cell.col) for cell in room}
            if set(turned.values()) != set(room):
                yield Fault(room, f"the room at {room[0]} has another outline after a half turn")
            elif odd := [at for at in room if filled.shade(at, self.layer) > filled.shade(turned[at], self.layer)]:
                pair = odd[0], turned[odd[0]]
                yield Fault(pair, f"{pair[0]} is {self.state()}, but {pair[1]}, opposite it in its room, is not")

    def encode(self, board: Board) -> None:
        shaded = board.all_with("shaded", self.layer)
        for room in board.grid.boxes:
            # A half turn reverses the reading order.
            pairs = list(zip(room, reversed(room)))
            if len({one.moved(*other) for one, other in pairs}) > 1:
                board.model.require(FALSE)
            for one, other in pairs:
                board.model.implies(shaded[one], shaded[other])

    def wording(self, grid: Grid) -> str:
        return f"Each outlined room, with its cells that are {self.state()}, looks the same after a half turn."


class WallsPartShades(WalledRule, frozen=True, tag="walls-part-shades"):
    """Each wall has exactly one shaded side. `inner_walls` are further walls, inside a room."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        for one, other in sorted(self.walls(filled.grid)):
            if (shade := filled.shade(one, self.layer)) == filled.shade(other, self.layer):
                state = self.state("shaded" if shade else "unshaded")
                yield Fault([one, other], f"{one} and {other} have a wall between them, and are both {state}")

    def encode(self, board: Board) -> None:
        shaded = board.all_with("shaded", self.layer)
        for one, other in sorted(self.walls(board.grid)):
            board.model.same(shaded[one], -shaded[other])

    def wording(self, grid: Grid) -> str:
        return f"Of two cells with a thick wall between them, exactly one is {self.state()}."


class GroupPerRoom(WalledRule, frozen=True, tag="group-per-room"):
    """Each room has one connected group of shaded cells, and no two shaded cells touch across a wall.

    A room whose `room-count` is 0 needs no group. `inner_walls` are further walls, inside a room.
    """

    def check(self, filled: Filled) -> Iterator[Fault]:
        grid, known = filled.grid, filled.known_with("shaded", self.layer)
        for one, other in sorted(filter(known.issuperset, self.walls(grid))):
            yield Fault([one, other], f"{one} and {other} touch across a wall, and are both {self.state()}")
        counts = _counts(filled.rules, self.layer, grid)
        for room in grid.boxes:
            groups = connected_groups(cell for cell in room if filled.shade(cell, self.layer))
            if len(groups) > 1 or not (groups or counts.get(room) == 0):
                cells = [cell for group in groups for cell in group] or room
                yield Fault(cells, f"the room at {room[0]} has {counted(len(groups), 'group')} {self.state()}, not 1")

    def encode(self, board: Board) -> None:
        grid, model, shaded = board.grid, board.model, board.all_with("shaded", self.layer)
        walls, counts = self.walls(grid), _counts(board.rules, self.layer, grid)
        for one, other in sorted(walls):
            model.never_all([shaded[one], shaded[other]])
        for room in grid.boxes:
            if counts.get(room) != 0:
                model.require_any(shaded[cell] for cell in room)
            links = {cell: [one for one in grid.links[cell] if edge(cell, one) not in walls] for cell in room}
            connected(model, {cell: shaded[cell] for cell in room}, links)

    def wording(self, grid: Grid) -> str:
        return (
            f"Each outlined room, unless it is marked 0, holds one connected group of cells that are {self.state()}, "
            "and no two such cells touch across a thick wall."
        )


class UnequalRooms(RoomRule, frozen=True, tag="unequal-rooms"):
    """Rooms that share an edge differ in their numbers of shaded cells, unless both have none."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        for rooms in _neighbouring_rooms(filled.grid):
            first, second = ([cell for cell in room if filled.shade(cell, self.layer)] for room in rooms)
            if first and len(first) == len(second):
                both = f"the rooms at {rooms[0][0]} and {rooms[1][0]}"
                yield Fault(
                    first + second, f"{both} share an edge, and each has {counted(len(first), 'cell')} {self.state()}"
                )

    def encode(self, board: Board) -> None:
        model, shaded = board.model, board.all_with("shaded", self.layer)
        sizes = {room: numbers.constant(size) for room, size in _counts(board.certain, self.layer, board.grid).items()}
        for room in board.grid.boxes:
            if room not in sizes:
                sizes[room] = numbers.new_number(model, range(len(room) + 1))
                sums.count_equals(model, [shaded[cell] for cell in room], sizes[room])
        for one, other in _neighbouring_rooms(board.grid):
            numbers.forbid(model, sizes[one], sizes[other], lambda size: [size] if size else [])

    def wording(self, grid: Grid) -> str:
        return f"Outlined rooms that share an edge differ in how many cells are {self.state()}, unless both have none."


def _neighbouring_rooms(grid: Grid) -> list[tuple[Cells, Cells]]:
    room = grid.box_number
    pairs = {(room[one], room[other]) for one in room for other in grid.links[one] if room[one] < room.get(other, 0)}
    return [(grid.boxes[first - 1], grid.boxes[second - 1]) for first, second in sorted(pairs)]
