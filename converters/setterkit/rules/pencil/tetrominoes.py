"""A tetromino in each room: LITS and Inverse LITSO."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import ClassVar

from setterkit.errors import listed
from setterkit.grid import Cell, Cells, Grid, cell_names, connected_groups
from setterkit.grid.edges import Edge, edge
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.declaration import Shade
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import always_holds
from setterkit.rules.pencil.patterns import Connected
from setterkit.rules.pencil.rooms import WalledRule
from setterkit.solver.connectivity import all_joined
from setterkit.solver.model import Literal, Model

_TETROMINOES = {
    "I": ((0, 0), (0, 1), (0, 2), (0, 3)),
    "L": ((0, 0), (0, 1), (0, 2), (1, 0)),
    "T": ((0, 0), (0, 1), (0, 2), (1, 1)),
    "S": ((0, 1), (0, 2), (1, 0), (1, 1)),
    "O": ((0, 0), (0, 1), (1, 0), (1, 1)),
}


class TetrominoPerRoom(WalledRule, frozen=True, kw_only=True):
    piece_shade: ClassVar[Shade]
    letters: ClassVar[str]

    def check(self, filled: Filled) -> Iterator[Fault]:
        grid, walls = filled.grid, self.walls(filled.grid)
        pieces: dict[Cell, tuple[str, Cells]] = {}
        for room in grid.boxes:
            cells = tuple(cell for cell in room if filled.has(self.piece_shade, self.layer, [cell]))
            parts = connected_groups(cells, lambda cell: (one for one in cell.sides() if edge(cell, one) not in walls))
            if len(cells) == 4 and len(parts) == 1 and (letter := _letter(cells)) in self.letters:
                pieces |= dict.fromkeys(cells, (letter, cells))
            else:
                found = cell_names(cells) or "nothing"
                does = f"shades {found}" if self.piece_shade == "shaded" else f"leaves {found} unshaded"
                yield Fault(
                    cells or room, f"the room at {room[0]} {does}, which is not an {listed(self.letters, 'or')}"
                )
        touching = {(pieces[one], pieces[other]) for one, other in grid.edges if one in pieces and other in pieces}
        for (letter, cells), (other_letter, others) in sorted({(min(pair), max(pair)) for pair in touching}):
            if letter == other_letter and cells != others:
                yield Fault(cells + others, f"the {letter} shapes at {cells[0]} and {others[0]} share an edge")

    def encode(self, board: Board) -> None:
        grid, model, members = board.grid, board.model, board.all_with(self.piece_shade, self.layer)
        walls = set(self.inner_walls)
        letters = [dict(zip(self.letters, model.new_many(len(self.letters)))) for _ in grid.boxes]
        for room, letter in zip(grid.boxes, letters):
            pieces = list(self._pieces(room, walls, model))
            chosen = model.options(len(pieces))
            covers: dict[Cell, list[Literal]] = {cell: [] for cell in room}
            for choice, (name, cells) in zip(chosen, pieces):
                model.implies_all(choice, [letter[name], *(members[cell] for cell in cells)])
                for cell in cells:
                    covers[cell].append(choice)
            for cell, choices in covers.items():
                model.implies_any(members[cell], choices)
            if len(chosen) > 1:
                model.define_at_most(chosen, 1)
            model.define_at_most(list(letter.values()), 1)
        for one, other in grid.edges:
            first, second = grid.box_number.get(one), grid.box_number.get(other)
            if first and second and first != second:
                for name in self.letters:
                    model.never_all([members[one], members[other], letters[first - 1][name], letters[second - 1][name]])

    def _pieces(self, room: Cells, walls: set[Edge], model: Model) -> Iterator[tuple[str, list[Cell]]]:
        inside = set(room)
        for name, shape in _orientations(self.letters):
            model.check_time()
            spare = 1 if name == "O" else 0  # a square still hangs together round one wall
            for start in room:
                cells = [start.moved(*step) for step in shape]
                if inside.issuperset(cells) and len(walls.intersection(combinations(cells, 2))) <= spare:
                    yield name, cells


class Tetrominoes(TetrominoPerRoom, frozen=True, tag="tetrominoes"):
    """The shaded cells of each room are one L, I, T or S tetromino, and two that share an edge differ in shape.

    A turned or mirrored shape is the same shape. No tetromino crosses one of the `inner_walls` of its room.
    """

    piece_shade = "shaded"
    letters = "LITS"

    def encode(self, board: Board) -> None:
        super().encode(board)
        if always_holds(board, Connected(of="shaded", layer=self.layer)) and len(board.grid.box_number) == len(
            board.grid.cells
        ):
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

    def wording(self, grid: Grid) -> str:
        return (
            f"The cells of each outlined room that are {self.state()} form one L, I, T or S tetromino, and "
            "tetrominoes that share an edge differ in shape, even when turned or mirrored."
        )


class UnshadedTetrominoes(TetrominoPerRoom, frozen=True, tag="unshaded-tetrominoes"):
    """As `tetrominoes`, but it is the unshaded cells of each room that are one, and it may also be a square."""

    piece_shade = "unshaded"
    letters = "LITSO"

    def wording(self, grid: Grid) -> str:
        return (
            f"The cells of each outlined room that are {self.state('unshaded')} form one L, I, T, S or O tetromino, "
            "and tetrominoes that share an edge differ in shape, even when turned or mirrored."
        )


def _letter(cells: Sequence[Cell]) -> str:
    """Name four connected cells."""
    sides = sorted(len({cell[axis] for cell in cells}) for axis in (0, 1))
    if sides != [2, 3]:
        return "I" if sides == [1, 4] else "O"
    if any(sum(other in cells for other in cell.sides()) == 3 for cell in cells):
        return "T"
    return (
        "L" if any(sum(other[axis] == cell[axis] for other in cells) == 3 for cell in cells for axis in (0, 1)) else "S"
    )


@cache
def _orientations(letters: str) -> list[tuple[str, tuple[tuple[int, int], ...]]]:
    """Return each way to lay a tetromino, as steps from its first cell."""
    found = set()
    for name in letters:
        for down, right in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            for order in (1, -1):
                cells = sorted((row * down, col * right)[::order] for row, col in _TETROMINOES[name])
                found.add((name, tuple((cell[0] - cells[0][0], cell[1] - cells[0][1]) for cell in cells)))
    return sorted(found)
