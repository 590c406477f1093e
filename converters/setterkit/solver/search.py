"""Run a model on the SAT engine, within its deadline."""

from collections.abc import Iterator, Sequence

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

BATCH = 2000


class Search:
    """An incremental search: clauses added to the model between calls count from the next call on.

    The clock can end a search but never steers it, so the same model always gives the same solutions.
    """

    def __init__(self, model: Model) -> None:
        self._model = model
        self._engine = Engine()
        self._is_closed = False
        self._has_long_count = False
        self._lemmas_due = EASY_CONFLICTS

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self._engine.close()

    def find(self, assumptions: Sequence[Literal] = ()) -> Assignment | None:
        """Return a solution, or None once it is proved that there is none. Raises OutOfTimeError."""
        if self._is_closed:
            raise ValueError("the search is closed")
        model = self._model
        self._engine.wait(model.check_time)
        while self._solve(list(assumptions)):
            assignment = self._engine.assignment()
            for excuses, refiner in model.refiners:
                if not any(excuse in assignment for excuse in excuses):
                    model.check_time()
                    model.define(clause + excuses for clause in refiner(assignment))
            if not model.clauses:
                return assignment
        return None

    def _solve(self, assumptions: list[Literal]) -> bool:
        model, engine, conflicts = self._model, self._engine, BRIEF_CONFLICTS
        while True:
            model.check_time()
            while model.lemmas and engine.conflicts >= self._lemmas_due:
                self._lemmas_due *= PATIENCE_GROWTH
                model.lemmas.pop(0)()
            self._load()
            is_small = model.variable_count <= SMALL_MODEL_VARIABLES and not self._has_long_count
            if 0 < conflicts <= BRIEF_CONFLICTS and is_small:
                outcome = engine.solve(assumptions, conflicts)
            else:
                outcome = engine.solve_watched(assumptions, conflicts, model.check_time)
            if outcome is not None:
                return outcome
            conflicts = max(self._lemmas_due - engine.conflicts, 1) if model.lemmas else NO_LIMIT

    def _load(self) -> None:
        model, engine = self._model, self._engine
        # The engine knows only variables that it has met, and an assignment must cover them all.
        engine.add_clauses([[model.variable_count, -model.variable_count]])
        for batch in self._drained(model.exclusions):
            engine.add_exclusions(batch)
        while model.bounds:
            self._has_long_count |= len(model.bounds[-1][0]) > LONG_COUNT
            engine.add_bound(*model.bounds[-1])
            model.bounds.pop()
        for batch in self._drained(model.clauses):
            engine.add_clauses(batch)

    def _drained(self, pending: list[list[Literal]]) -> Iterator[list[list[Literal]]]:
        """Empty the list in batches. A batch that Ctrl-C cuts short stays in it, to be loaded again."""
        size = max(BATCH, len(pending) // 100)
        while pending:
            self._model.check_time()
            yield pending[:size]
            del pending[:size]
