"""A tetromino in each room: LITS and Inverse LITSO."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

from setterkit.grid import Cell, Cells, Grid, cell_names, connected_groups
from setterkit.grid.edges import Edge, edge
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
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
}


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
        if always_holds(board, Connected(of="shaded", layer=self.layer)) and len(grid.box_number) == len(grid.cells):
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
