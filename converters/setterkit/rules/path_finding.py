"""Find the ends of the paths that a formula works out, as from the marks that are drawn."""

from collections.abc import Sequence
from contextlib import suppress

from setterkit.errors import InputError
from setterkit.grid import Grid
from setterkit.grid.structures import RoutePlan
from setterkit.language.needed_layers import for_finding_routes
from setterkit.language.surroundings import Surroundings
from setterkit.layers import Structure, layer_named
from setterkit.rules.base import Rule
from setterkit.rules.board import Board
from setterkit.rules.formula import Formula
from setterkit.rules.formula_demands import Demands
from setterkit.rules.formula_terms import BoardTerms
from setterkit.solver.model import Model, TooLargeError
from setterkit.solver.routes import Ways


class _NotingTerms(BoardTerms):
    """Takes every path to exist, and notes its plan."""

    def __init__(self, board: Board, most: int) -> None:
        super().__init__(board)
        self._most = most
        self.plans: dict[RoutePlan, None] = {}

    def route_ways(self, plan: RoutePlan) -> Ways:
        self.plans[plan] = None
        if len(self.plans) > self._most:
            raise TooLargeError
        layer = layer_named(self._board.grid.with_structure(plan.layer_name, plan.kind), plan.layer_name)
        if not isinstance(layer, Structure):
            return super().route_ways(plan)
        return layer.ways({spot: self.model.new() for spot in layer.spots})


def paths_in(
    formula: Formula, grid: Grid, rules: Sequence[Rule], surroundings: Surroundings, most: int
) -> list[RoutePlan]:
    """Encode the formula for an empty grid, which takes each branch that any solution could. Stop at one too many."""
    board = Board(Model(), grid, rules, {}, surroundings)
    terms = _NotingTerms(board, most)
    with suppress(InputError, TooLargeError):  # It shows again when the formula is used.
        Demands(board, terms).post(for_finding_routes(formula.statements))
    return list(terms.plans)
