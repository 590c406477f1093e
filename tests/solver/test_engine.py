"""What the SAT engine must never be given."""

from pysat.solvers import Gluecard4

from setterkit.solver.model import TRUE, Model
from setterkit.solver.search import Search


def test_no_assumption_reaches_the_engine_twice(monkeypatch):
    """Repeats corrupt its memory, which shows only later, as a crash."""
    given, solve = [], Gluecard4.solve_limited

    def recording(solver, assumptions, **options):
        given.append(assumptions)
        return solve(solver, assumptions, **options)

    monkeypatch.setattr(Gluecard4, "solve_limited", recording)
    model = Model()
    first, second = model.new_many(2)
    assert {first, -second} <= Search(model).find([TRUE, first, TRUE, -second, first, TRUE])
    assert given == [[TRUE, first, -second]]
