"""Run a model on the SAT engine, within its deadline."""

from collections.abc import Iterator, Sequence

import pysolvers

from setterkit.solver.model import Assignment, Literal, Model

EASY_CONFLICTS = 150
"""Most puzzles are settled within this many conflicts, sooner than their lemmas could be built."""

BATCH = 2000
PROPAGATIONS_A_SLICE = 50_000


class Search:
    """An incremental search: clauses added to the model between calls count from the next call on.

    The engine runs in slices of work, not of time, so that the same model always gives the same solutions.
    Between slices Python sees the deadline and Ctrl-C.
    """

    def __init__(self, model: Model) -> None:
        self._model = model
        self._engine = pysolvers.gluecard41_new()

    def close(self) -> None:
        if self._engine is not None:
            engine, self._engine = self._engine, None
            pysolvers.gluecard41_del(engine)

    def find(self, assumptions: Sequence[Literal] = ()) -> Assignment | None:
        """Return a solution, or None once it is proved that there is none. Raises OutOfTimeError."""
        if self._engine is None:
            raise ValueError("the search is closed")
        model = self._model
        while True:
            assignment = self._solve(list(assumptions))
            if assignment is None:
                return None
            cuts = [
                clause + excuses
                for excuses, refiner in model.refiners
                if not any(excuse in assignment for excuse in excuses)
                for clause in refiner(assignment)
            ]
            if not cuts:
                return assignment
            model.define(cuts)

    def _load(self) -> None:
        model, engine, add = self._model, self._engine, pysolvers.gluecard41_add_cl
        add(engine, [model.variable_count, -model.variable_count])
        for batch in self._drained(model.exclusions):
            for group in batch:
                pysolvers.gluecard41_add_am(engine, group, 1)
        for batch in self._drained(model.clauses):
            for clause in batch:
                add(engine, clause)

    def _drained(self, pending: list[list[Literal]]) -> Iterator[list[list[Literal]]]:
        """Empty the list in batches. A batch that Ctrl-C cuts short stays in it, to be loaded again."""
        size = max(BATCH, len(pending) // 100)
        while pending:
            self._model.check_time()
            yield pending[:size]
            del pending[:size]

    def _solve(self, assumptions: list[Literal]) -> Assignment | None:
        model, engine = self._model, self._engine
        while True:
            model.check_time()
            easy_conflicts_left = EASY_CONFLICTS - pysolvers.gluecard41_acc_stats(engine)["conflicts"]
            while model.lemmas and easy_conflicts_left <= 0:
                model.lemmas.pop()()
            self._load()
            pysolvers.gluecard41_cbudget(engine, easy_conflicts_left if model.lemmas else -1)
            pysolvers.gluecard41_pbudget(engine, PROPAGATIONS_A_SLICE)
            # The 0 keeps python-sat from putting in its own Ctrl-C handler, which leaves the engine broken.
            outcome = pysolvers.gluecard41_solve_lim(engine, assumptions, 0, 1)
            if outcome is not None:
                return set(pysolvers.gluecard41_model(engine)) if outcome else None
