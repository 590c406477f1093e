"""Run a model on the SAT engine, within its deadline."""

from collections.abc import Sequence

import pysolvers

from setterkit.solver.model import Assignment, Literal, Model

CONFLICTS_A_SLICE = 2000


class Search:
    """An incremental search: clauses added to the model between calls count from the next call on."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._engine = pysolvers.gluecard41_new()
        self._loaded_clauses = self._loaded_exclusions = 0

    def close(self) -> None:
        pysolvers.gluecard41_del(self._engine)

    def find(self, assumptions: Sequence[Literal] = ()) -> Assignment | None:
        """Return a solution, or None once it is proved that there is none. Raises OutOfTimeError."""
        model = self._model
        while True:
            self._load()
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
        for group in model.exclusions[self._loaded_exclusions :]:
            pysolvers.gluecard41_add_am(engine, group, 1)
        for clause in model.clauses[self._loaded_clauses :]:
            add(engine, clause)
        self._loaded_clauses, self._loaded_exclusions = len(model.clauses), len(model.exclusions)

    def _solve(self, assumptions: list[Literal]) -> Assignment | None:
        while True:
            self._model.check_time()
            pysolvers.gluecard41_cbudget(self._engine, CONFLICTS_A_SLICE)
            outcome = pysolvers.gluecard41_solve_lim(self._engine, assumptions, 0, 1)
            if outcome is not None:
                return set(pysolvers.gluecard41_model(self._engine)) if outcome else None
