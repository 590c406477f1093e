"""Run a model on the SAT engine, within its deadline."""

from collections.abc import Callable, Iterable, Sequence

from setterkit.solver.engine import NO_LIMIT, Engine
from setterkit.solver.model import Assignment, Literal, Model

EASY_CONFLICTS = 150
"""Most puzzles are settled within this many conflicts, sooner than their lemmas could be built."""

PATIENCE_GROWTH = 20
"""Each further set of lemmas waits this many times as long as the one before."""

BRIEF_CONFLICTS = 150
SMALL_MODEL_VARIABLES = 20_000
"""A brief search of a small model is over so soon that it need not be watched."""

LONG_COUNT = 400
"""Over more literals than this, a native count makes each conflict slow, and a brief search is watched too."""

FREE_ROUNDS = 10
"""After so many rejected candidates, each further one builds on the last, or the search would only wander."""

Lemmas = Callable[[], None]
"""Adds constraints that follow from the others. A search calls each in turn, as it grows long."""


class Search:
    """An incremental search: clauses added to the model between calls count from the next call on.

    The clock can end a search but never steers it, so the same model always gives the same solutions.
    """

    def __init__(self, model: Model, lemmas: Iterable[Lemmas] = ()) -> None:
        self._model, self._lemmas = model, list(lemmas)
        self._engine = Engine()
        self._is_closed = False
        self._has_long_count = False
        self._lemmas_due = EASY_CONFLICTS

    def close(self) -> None:
        self._is_closed = True
        self._engine.close()

    def find(self, assumptions: Sequence[Literal] = ()) -> Assignment | None:
        """Return a solution, or None once it is proved that there is none. Raises OutOfTimeError."""
        if self._is_closed:
            raise ValueError("the search is closed")
        model = self._model
        self._engine.wait(model.check_time)
        rounds = 0
        while (rounds > FREE_ROUNDS and self._mend(list(assumptions))) or self._solve(list(assumptions)):
            assignment = self._engine.assignment()
            if model.accepts(assignment):
                return assignment
            rounds += 1
        return None

    def _mend(self, assumptions: list[Literal]) -> bool:
        """Look briefly for a solution that keeps what was good in the last one, giving up what stands in the way."""
        kept = self._model.worth_keeping
        while kept:
            if (outcome := self._run([*assumptions, *kept], BRIEF_CONFLICTS)) is not False:
                return bool(outcome)
            core = self._engine.core()
            kept = [] if core.isdisjoint(kept) else [literal for literal in kept if literal not in core]
        return False

    def _solve(self, assumptions: list[Literal]) -> bool:
        conflicts = BRIEF_CONFLICTS
        while (outcome := self._run(assumptions, conflicts)) is None:
            conflicts = max(self._lemmas_due - self._engine.conflicts, 1) if self._lemmas else NO_LIMIT
        return outcome

    def _run(self, assumptions: list[Literal], conflicts: int) -> bool | None:
        model, engine = self._model, self._engine
        model.check_time()
        while self._lemmas and engine.conflicts >= self._lemmas_due:
            self._lemmas_due *= PATIENCE_GROWTH
            self._lemmas.pop(0)()
        self._load()
        is_small = model.variable_count <= SMALL_MODEL_VARIABLES and not self._has_long_count
        if 0 < conflicts <= BRIEF_CONFLICTS and is_small:
            return engine.solve(assumptions, conflicts)
        return engine.solve_watched(assumptions, conflicts, model.check_time)

    def _load(self) -> None:
        self._engine.declare(self._model.variable_count)
        for batch in self._model.take_in_batches():
            self._has_long_count |= any(len(literals) > LONG_COUNT for literals, most in batch.bounds if most > 1)
            self._engine.add(batch)
