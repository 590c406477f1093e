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
    claim: Formula, rules: Sequence[Rule], grid: Grid, surroundings: Surroundings, givens: Mapping[Cell, int]
) -> bool:
    """Say whether the rules and givens prove the claim, and it could have been false without the rules."""
    for rule in (*rules, claim):
        grid = rule.with_own_layers(grid)
    try:
        with closing(Engine()) as engine:
            return _Trial(engine, grid, rules, surroundings).proves(claim, givens)
    except (InputError, OutOfTimeError):
        return False


class _Trial:
    def __init__(self, engine: Engine, grid: Grid, rules: Sequence[Rule], surroundings: Surroundings) -> None:
        self._engine, self._model = engine, Model(time.monotonic() + MOST_SECONDS)
        self._board = Board(self._model, grid, rules, {}, surroundings, certain=())
        self._rules_hold = self._model.new()
        with self._model.only_if(self._rules_hold):
            for rule in rules:
                rule.post(self._board)

    def proves(self, claim: Formula, givens: Mapping[Cell, int]) -> bool:
        self._board.turn_to(claim)
        terms = BoardTerms(self._board)
        holds = terms.literal_of(claim.statements)
        given = self._board.literals_of({DIGITS: dict(givens)})
        # Where the rules forbid the "if", anything would follow.
        sides = [terms.literal_of([side]) for one in claim.statements for side in _alternatives(one)]
        return (
            self._is_possible(self._rules_hold, -holds, *given) is False
            and self._is_possible(-holds, *given) is True
            and self._is_possible(self._rules_hold, *given) is not False
            and all(self._is_possible(self._rules_hold, -side) is not False for side in sides)
        )

    def _is_possible(self, *assumptions: Literal) -> bool | None:
        self._engine.declare(self._model.variable_count)
        for batch in self._model.take_in_batches():
            self._engine.add(batch)
        return self._engine.solve_watched(list(assumptions), MOST_CONFLICTS, self._model.check_time)


def _alternatives(statement: tree.Statement) -> Iterator[tree.Requirement]:
    """Yield each side of a claim's "or" as a claim by itself. "If a then b" is "not a or b", or a loop's "if"."""
    if isinstance(statement, tree.Requirement):
        loops, body = loops_and_body(statement.condition)
        if isinstance(body, tree.Connective) and body.word == "or":
            yield from (tree.Requirement(for_all(part, loops)) for part in body.parts)
        if any(loop.conditions for loop in loops):
            yield tree.Requirement(for_all(tree.Constant(False), loops))
