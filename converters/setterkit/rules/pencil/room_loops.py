"""A loop through rooms, which are the grid's regions: Country Road and Moon or Sun."""

from collections.abc import Iterator
from typing import Literal

from setterkit.drawing import AnyShape
from setterkit.errors import counted
from setterkit.grid import LOOP, Cell, Cells, Grid
from setterkit.grid.edges import edge
from setterkit.grouping import grouped
from setterkit.layers.loop import Loop
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.declaration import Setting
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import written
from setterkit.rules.pencil.loops import LoopRule, on_loop
from setterkit.rules.pencil.rooms import RoomClue, WalledRule
from setterkit.solver import sums

Sign = Literal["sun", "moon"]
GLYPHS: dict[Sign, str] = {"sun": "☀☼🌞", "moon": "☾☽🌙🌛🌜"}
"""The standard one first."""


class WalledLoopRule(WalledRule, frozen=True, kw_only=True):
    layer: str = LOOP

    layer_kind = Loop


class OneVisitPerRoom(WalledLoopRule, frozen=True, tag="one-visit-per-room"):
    """The loop crosses the walls of each room twice, or not at all. To cross one of the `inner_walls` counts twice."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        walls = self.walls(filled.grid)
        for room in filled.grid.boxes:
            doors = [cell for cell in room for other in filled.across(self.layer, cell) if edge(cell, other) in walls]
            if len(doors) not in (0, 2):
                words = f"the loop crosses the walls of the room at {room[0]} {counted(len(doors), 'time')}, not 2"
                yield Fault(list(dict.fromkeys(doors)), words)

    def encode(self, board: Board) -> None:
        model, room_of = board.model, board.grid.box_number
        crossings = {wall: board.edge(self.layer, *wall) for wall in sorted(self.walls(board.grid))}
        by_room = grouped((room_of[cell], door) for wall, door in crossings.items() for cell in wall if cell in room_of)
        for doors in by_room.values():
            # A room that is passed by makes up the two. The engine counts only literals that differ.
            is_passed_by, copy = -model.any_of(doors), model.new()
            model.same(is_passed_by, copy)
            sums.exactly(model, [*doors, is_passed_by, copy], 2)

    def wording(self, grid: Grid) -> str:
        return "The loop visits no outlined room more than once."


class AllRoomsVisited(LoopRule, frozen=True, tag="all-rooms-visited"):
    """The loop passes through each room, and so leaves it if there is another."""

    needs_boxes = True

    def check(self, filled: Filled) -> Iterator[Fault]:
        rooms = filled.grid.boxes
        reached = {room: {other for cell in room for other in filled.across(self.layer, cell)} for room in rooms}
        missed = [room for room in rooms if not reached[room]]
        for room in missed:
            yield Fault(room, f"the loop misses the room at {room[0]}")
        for room in rooms if len(rooms) > 1 and not missed else ():
            if reached[room].issubset(room):
                yield Fault(room, f"the line never leaves the room at {room[0]}")

    def encode(self, board: Board) -> None:
        grid = board.grid
        for room in grid.boxes:
            own = set(room) if len(grid.boxes) > 1 else set()
            pairs = ((cell, other) for cell in room for other in grid.links[cell] if other not in own)
            board.model.require_any(board.edge(self.layer, *pair) for pair in pairs)

    def wording(self, grid: Grid) -> str:
        return "The loop passes through every outlined room."


class LoopBesideWalls(WalledLoopRule, frozen=True, tag="loop-beside-walls"):
    """Of two cells with a wall between them, the loop visits at least one. `inner_walls` are walls inside a room."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        for one, other in sorted(self.walls(filled.grid)):
            if not filled.across(self.layer, one) and not filled.across(self.layer, other):
                yield Fault([one, other], f"{one} and {other} have a wall between them, and the loop misses both")

    def encode(self, board: Board) -> None:
        for wall in sorted(self.walls(board.grid)):
            board.model.require_any(on_loop(board, self.layer, cell) for cell in wall)

    def wording(self, grid: Grid) -> str:
        return "Of any two cells with a thick wall between them, the loop visits at least one."


class RoomLoopCount(RoomClue, frozen=True, tag="room-loop-count"):
    """The loop visits `value` cells of the room in which `at` lies."""

    layer: str = LOOP

    layer_kind = Loop

    def check(self, filled: Filled) -> Iterator[Fault]:
        room = self.reach(filled.grid)
        if (found := sum(bool(filled.across(self.layer, cell)) for cell in room)) != self.value:
            yield Fault(room, f"the loop visits {counted(found, 'cell')} of the room at {self.at}, not {self.value}")

    def encode(self, board: Board) -> None:
        sums.exactly(board.model, [on_loop(board, self.layer, cell) for cell in self.reach(board.grid)], self.value)

    def wording(self, grid: Grid) -> str:
        return "A number tells how many cells of its outlined room the loop visits."


class SunOrMoon(LoopRule, frozen=True, tag="sun-or-moon"):
    """A sun or a moon. The loop visits it if it visits any like it in the room, and then visits no unlike one there."""

    at: Cell
    sign: Sign

    needs_boxes = True
    example = '"at": "r2c3", "sign": "moon"'

    def reach(self, grid: Grid) -> Cells:
        return (self.at,)

    def check(self, filled: Filled) -> Iterator[Fault]:
        seen = _signs_seen(filled, self.layer, filled.grid.box_number.get(self.at))
        rival: Sign = "moon" if self.sign == "sun" else "sun"
        if not filled.across(self.layer, self.at):
            if alike := seen[self.sign]:
                yield Fault(
                    [self.at, alike[0]],
                    f"the loop visits the {self.sign} at {alike[0]}, but misses the one at {self.at} in the same room",
                )
        elif others := seen[rival]:
            yield Fault(
                [self.at, others[0]],
                f"the loop visits the {self.sign} at {self.at} and the {rival} at {others[0]}, in one room",
            )

    def encode(self, board: Board) -> None:
        is_visited = on_loop(board, self.layer, self.at)
        for sign, is_taken in _signs_taken(board, self.layer, board.grid.box_number.get(self.at)).items():
            if sign == self.sign:
                board.model.implies(is_taken, is_visited)
            else:
                board.model.never_all([is_taken, is_visited])

    def wording(self, grid: Grid) -> str:
        return "In each outlined room the loop visits either all the suns and no moon, or all the moons and no sun."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [written(self.at, GLYPHS[self.sign][0], grid, 44)]


class SunsAndMoonsAlternate(LoopRule, frozen=True, tag="suns-and-moons-alternate"):
    """The loop visits a `sun-or-moon` in each room, and never the same sign in two rooms between which it steps."""

    needs_boxes = True

    def check(self, filled: Filled) -> Iterator[Fault]:
        grid, room_of = filled.grid, filled.grid.box_number.get
        for number, room in enumerate(grid.boxes, 1):
            if not any(_signs_seen(filled, self.layer, number).values()):
                yield Fault(room, f"the loop visits no sun or moon in the room at {room[0]}")
        for one, other in grid.edges:
            if room_of(one) != room_of(other) and other in filled.across(self.layer, one):
                here, there = (_signs_seen(filled, self.layer, room_of(cell)) for cell in (one, other))
                for sign in GLYPHS:
                    if here[sign] and there[sign]:
                        words = f"the loop steps from {one} to {other}, and visits a {sign} in both rooms"
                        yield Fault(list(dict.fromkeys([one, other, here[sign][0], there[sign][0]])), words)

    def encode(self, board: Board) -> None:
        model, grid, room_of = board.model, board.grid, board.grid.box_number
        taken = {number: _signs_taken(board, self.layer, number) for number in range(1, len(grid.boxes) + 1)}
        for signs in taken.values():
            model.require_any(signs.values())
        for one, other in grid.edges:
            if one in room_of and other in room_of and room_of[one] != room_of[other]:
                door, here, there = board.edge(self.layer, one, other), taken[room_of[one]], taken[room_of[other]]
                for sign in GLYPHS:
                    model.never_all([door, here[sign], there[sign]])

    def wording(self, grid: Grid) -> str:
        return "The loop visits a sun or a moon in every outlined room, and goes from suns to moons and back by turns."


def _signs_in(setting: Setting, layer: str, room: int | None) -> dict[Sign, list[Cell]]:
    def by_room() -> dict[tuple[int | None, Sign], list[Cell]]:
        clues = SunOrMoon.among(setting.rules, layer)
        room_of = setting.grid.box_number
        return grouped(((room_of[clue.at], clue.sign), clue.at) for clue in clues if clue.at in room_of)

    return {sign: setting.once((SunOrMoon, layer), by_room).get((room, sign), []) for sign in GLYPHS}


def _signs_seen(filled: Filled, layer: str, room: int | None) -> dict[Sign, list[Cell]]:
    """Return the suns and the moons of a room that the loop visits."""

    def seen() -> dict[Sign, list[Cell]]:
        signs = _signs_in(filled, layer, room)
        return {sign: [cell for cell in cells if filled.across(layer, cell)] for sign, cells in signs.items()}

    return filled.once((SunOrMoon, layer, room), seen)


def _signs_taken(board: Board, layer: str, room: int | None) -> dict[Sign, int]:
    """Return the literals that say the loop visits a sun, and a moon, in a room."""

    def literals() -> dict[Sign, int]:
        signs = _signs_in(board, layer, room)
        return {sign: board.model.any_of(on_loop(board, layer, at) for at in cells) for sign, cells in signs.items()}

    return board.once((SunOrMoon, layer, room), literals)
