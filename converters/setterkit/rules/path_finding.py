"""Find the ends of the paths that a formula works out, as from the marks that are drawn."""

from collections.abc import Sequence
from contextlib import suppress

from setterkit.errors import InputError
from setterkit.grid import Cell, Grid
from setterkit.grid.structures import path_name
from setterkit.language.surroundings import Surroundings
from setterkit.rules.base import Rule
from setterkit.rules.board import Board
from setterkit.rules.formula import Formula
from setterkit.rules.formula_demands import Demands
from setterkit.rules.formula_terms import BoardTerms
from setterkit.solver.model import Model, TooLargeError
from setterkit.solver.routes import Ways


class _NotingTerms(BoardTerms):
    """Takes every path to exist, and notes its name."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.names: dict[str, None] = {}

    def path_ways(self, start: Cell, end: Cell) -> Ways:
        self.names[path_name(start, end)] = None
        return {cell: {other: self.model.new() for other in around} for cell, around in self._board.grid.links.items()}


def paths_in(formula: Formula, grid: Grid, rules: Sequence[Rule], surroundings: Surroundings) -> list[str]:
    """Encode the formula for an empty grid, which takes each branch that any solution could."""
    board = Board(Model(), grid, rules, {}, surroundings)
    terms = _NotingTerms(board)
    with suppress(InputError, TooLargeError):  # It shows again when the formula is used.
        Demands(board, terms).post(formula.statements)
    return list(terms.names)
