"""A board's groups of one colour, and what follows if two colours are each connected."""

from collections.abc import Mapping
from functools import partial
from itertools import permutations

from setterkit.grid import Cell
from setterkit.grid.colours import COLOURS
from setterkit.rules.board import Board
from setterkit.rules.shading import border_of
from setterkit.solver import sums
from setterkit.solver.model import FALSE, Literal
from setterkit.solver.partitions import Pieces

SMALL_ISLAND = 5


def _cells_of(board: Board, colour: int) -> dict[Cell, Literal]:
    return {cell: number.get(colour, FALSE) for cell, number in board.variables[COLOURS].items()}


def colour_groups_on(board: Board) -> Pieces:
    def make() -> Pieces:
        model, colours = board.model, board.variables[COLOURS]
        ways: dict[Cell, dict[Cell, Literal]] = {cell: {} for cell in colours}
        for cell, other in board.grid.edges:
            are_alike = ways[cell][other] = ways[other][cell] = model.new()
            for one, partner in permutations((cell, other)):
                for colour, has_it in colours[one].items():
                    model.same(are_alike, colours[partner].get(colour, FALSE), when=has_it)
        return Pieces(model, ways)

    return board.once((Pieces, COLOURS), make)


def note_connected(board: Board, members: Mapping[Cell, Literal], holds: Literal) -> None:
    """Two connected colours cannot cross. That is implied, but slow to learn, so say it if the members are a colour."""
    known: dict[int, Literal] = board.once((note_connected, COLOURS), dict)
    for colour in range(len(board.grid.colours)):
        if colour not in known and all(
            members.get(cell, FALSE) == one for cell, one in _cells_of(board, colour).items()
        ):
            for other, other_holds in known.items():
                with board.model.only_if(holds, other_holds):
                    _forbid_crossing(board, _cells_of(board, colour), _cells_of(board, other))
            known[colour] = holds
            board.later_lemmas.append(partial(_forbid_small_islands, board, _cells_of(board, colour), holds))


def _forbid_small_islands(board: Board, members: Mapping[Cell, Literal], holds: Literal) -> None:
    """Islands are otherwise cut off only in a full grid, which a search among hard sums seldom reaches."""
    model, links, is_large = board.model, board.grid.links, board.model.new()
    with model.only_if(-is_large):
        sums.at_most(model, list(members.values()), SMALL_ISLAND)
    islands = [frozenset([cell]) for cell in members]
    for _ in range(SMALL_ISLAND):
        shores = {island: sorted({other for cell in island for other in links[cell]} - island) for island in islands}
        for island, shore in shores.items():
            model.implies_any([holds, is_large, *map(members.__getitem__, island)], map(members.__getitem__, shore))
        islands = [island | {cell} for island, shore in shores.items() for cell in shore]


def _forbid_crossing(board: Board, *colours: Mapping[Cell, Literal]) -> None:
    model = board.model
    for one, other in permutations(colours):
        for top_left, top_right, bottom_left, bottom_right in board.grid.blocks:
            model.never_all([one[top_left], other[top_right], other[bottom_left], one[bottom_right]])
        # Round the edge they do not come in the order one, other, one, other.
        reached = [FALSE] * 3
        for cell in border_of(board.grid):
            model.never_all([reached[2], other[cell]])
            steps = one[cell], model.all_of([reached[0], other[cell]]), model.all_of([reached[1], one[cell]])
            reached = [model.any_of(either) for either in zip(reached, steps)]
