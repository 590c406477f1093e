"""The cells that a chess piece reaches in one move, on an empty board."""

from collections.abc import Callable
from functools import partial
from operator import contains
from typing import Any, NamedTuple

from setterkit.grid import Cell, Grid
from setterkit.language.plain import Plain

_STRAIGHT = ((-1, 0), (1, 0), (0, -1), (0, 1))
_DIAGONAL = ((-1, -1), (-1, 1), (1, -1), (1, 1))
_LEAPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


class Piece(NamedTuple):
    steps: tuple[tuple[int, int], ...]
    slides: bool

    def reach(self, grid: Grid, start: Cell) -> list[Cell]:
        if self.slides:
            return [cell for step in self.steps for cell in grid.ray(start, *step)]
        return [cell for step in self.steps if (cell := start.moved(*step)) in grid]


PIECES = {
    "knight": Piece(_LEAPS, slides=False),
    "king": Piece(_STRAIGHT + _DIAGONAL, slides=False),
    "bishop": Piece(_DIAGONAL, slides=True),
    "rook": Piece(_STRAIGHT, slides=True),
    "queen": Piece(_STRAIGHT + _DIAGONAL, slides=True),
}


def moves(do: Plain, grid: Grid, piece: Piece, start: Any, charge: Callable[[int], None]) -> Any:
    """Return the cells in reading order. Where the piece starts may depend on the solution."""
    starts_of: dict[Cell, set[Cell]] = {}
    for one in filter(None, dict.fromkeys(do.possibilities(start))):
        reached = piece.reach(grid, one)
        charge(len(reached) // 4)
        for cell in reached:
            starts_of.setdefault(cell, set()).add(one)
    return do.collect([(do.apply(partial(contains, starts_of[cell]), start), cell) for cell in sorted(starts_of)])
