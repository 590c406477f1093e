"""Whether a formula follows from some rules. The search is short, and sees no stored solution."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing

from setterkit.errors import InputError
from setterkit.grid import DIGITS, Cell, Grid
from setterkit.language import tree
from setterkit.language.surroundings import Surroundings
from setterkit.reading.expressions.normal_form import for_all, loops_and_body
from setterkit.rules.base import Rule
from setterkit.rules.board import Board
from setterkit.rules.formula import Formula
from setterkit.rules.formula_terms import BoardTerms
from setterkit.solver.engine import Engine
from setterkit.solver.model import Literal, Model, OutOfTimeError

MOST_CONFLICTS = 2000
"""What ends a search, so that a text is read alike on every machine."""
MOST_SECONDS = 20
"""Only for rules too large to encode."""


def follows(
    claim: Formula,
    rules: Sequence[Rule],
    houses: Sequence[Rule],
    grid: Grid,
    surroundings: Surroundings,
    givens: Mapping[Cell, int],
) -> bool:
    """Say whether the rules prove the claim, and it could have been false without them.

    The givens may help, or the houses, but not both: that would be solving the puzzle.
    """
    for rule in (*rules, claim):
        grid = rule.with_own_layers(grid)
    try:
        with closing(Engine()) as engine:
            return _Trial(engine, grid, rules, surroundings).proves(claim, houses, givens)
    except (InputError, OutOfTimeError):
        return False


class _Trial:
    def __init__(self, engine: Engine, grid: Grid, rules: Sequence[Rule], surroundings: Surroundings) -> None:
        self._engine, self._model = engine, Model(time.monotonic() + MOST_SECONDS)
        self._board = Board(self._model, grid, rules, {}, surroundings, certain=())
        self._rules_hold = self._switch_for(rules)

    def _switch_for(self, rules: Sequence[Rule]) -> Literal:
        switch = self._model.new()
        with self._model.only_if(switch):
            for rule in rules:
                rule.post(self._board)
        return switch

    def proves(self, claim: Formula, houses: Sequence[Rule], givens: Mapping[Cell, int]) -> bool:
        self._board.turn_to(claim)
        terms = BoardTerms(self._board)
        holds = terms.literal_of(claim.statements)
        given = self._board.literals_of({DIGITS: dict(givens)})
        # Where the rules forbid the "if", anything would follow.
        ways_round = [terms.literal_of([way]) for one in claim.statements for way in _ways_round_the_if(one)]
        if any(self._is_possible(self._rules_hold, -way) is False for way in ways_round):
            return False
        return self._rules_decide(holds, *given) or self._rules_decide(holds, self._switch_for(houses))

    def _rules_decide(self, claim: Literal, *known: Literal) -> bool:
        return (
            self._is_possible(self._rules_hold, -claim, *known) is False
            and self._is_possible(-claim, *known) is True
            and self._is_possible(self._rules_hold, claim, *known) is not False
        )

    def _is_possible(self, *assumptions: Literal) -> bool | None:
        self._engine.declare(self._model.variable_count)
        for batch in self._model.take_in_batches():
            self._engine.add(batch)
        return self._engine.solve_watched(list(assumptions), MOST_CONFLICTS, self._model.check_time)


def _ways_round_the_if(statement: tree.Statement) -> Iterator[tree.Requirement]:
    """Yield the claim that an "if" never holds. "If a then b" stands as "not a or b", or as a loop's condition."""
    if isinstance(statement, tree.Requirement):
        loops, body = loops_and_body(statement.condition)
        if isinstance(body, tree.Connective) and body.word == "or":
            yield from (tree.Requirement(for_all(part, loops)) for part in body.parts if _is_denial(part))
        if any(loop.conditions for loop in loops):
            yield tree.Requirement(for_all(tree.Constant(False), loops))


def _is_denial(part: tree.Expression) -> bool:
    return isinstance(part, tree.Prefixed) or (isinstance(part, tree.Comparison) and part.signs == ("!=",))
