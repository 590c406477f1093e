"""A search that is cut short says so, and proves nothing."""

import signal
import threading
from itertools import combinations, count
from math import inf
from types import SimpleNamespace

import pytest
from pysat.solvers import Gluecard4

import setterkit
from setterkit.analysis.solving import Solver
from setterkit.solver import model as model_module
from setterkit.solver import numbers, sums, watchdog
from setterkit.solver.model import Model, OutOfTimeError
from setterkit.solver.search import Search
from tests.helpers import make

CELLS = [f"r{row}c{col}" for row in range(1, 5) for col in range(1, 5)]


def pigeonhole():
    """Sixteen different digits out of fifteen: no solution, and no short proof of that for a SAT solver."""
    rules = [
        {"type": "extra-region", "cells": CELLS},
        {"type": "candidates", "cells": CELLS, "digits": [*range(1, 16)]},
    ]
    return make(rules, grid={"rows": 4, "cols": 4, "digits": [1, 17]})


@pytest.fixture
def ticking_clock(monkeypatch):
    """A clock that moves on by one each time that it is read."""
    monkeypatch.setattr(model_module, "time", SimpleNamespace(monotonic=count().__next__))


@pytest.fixture
def ctrl_c(monkeypatch):
    """Send the signal of Ctrl-C as the engine sets out on its first long search."""
    solve, calls = Gluecard4.solve_limited, count(1)

    def be_interrupted_and_solve(*arguments, **options):
        if next(calls) == 2:
            signal.raise_signal(signal.SIGINT)
        return solve(*arguments, **options)

    monkeypatch.setattr(Gluecard4, "solve_limited", be_interrupted_and_solve)
    former = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, former)


def test_the_deadline_ends_a_search(ticking_clock):
    with Solver(pigeonhole(), deadline=28) as solver, pytest.raises(OutOfTimeError):
        solver.find()
    for thread in threading.enumerate():
        if thread.name == "setterkit search":
            thread.join()  # Would never return, had the engine not been told to stop.


def test_the_deadline_ends_the_making_of_a_board(ticking_clock):
    with pytest.raises(OutOfTimeError):
        Solver(make([], 25), deadline=30)


def test_the_deadline_ends_the_building_of_one_sum(ticking_clock):
    model = Model()
    terms = [numbers.new_number(model, range(100)) for _ in range(4)]
    model.deadline = 30
    with pytest.raises(OutOfTimeError):
        sums.sum_equals(model, terms, numbers.constant(200))


def test_the_deadline_ends_the_loading_of_a_model(ticking_clock):
    model = Model()
    model.add_clauses(map(list, combinations(model.new_many(200), 2)))
    model.deadline = model_module.time.monotonic() + 4
    search = Search(model)
    with pytest.raises(OutOfTimeError):
        search.find()
    search.close()
    assert 0 < len(model.take().clauses) < 199 * 100


def test_no_time_means_no_verdict():
    report = setterkit.check(pigeonhole(), timeout=0)
    assert (report.verdict, report.solutions, report.reason) == ("undecided", "unknown", "the time limit was reached")


def test_a_model_that_would_fill_the_memory_gets_no_verdict(monkeypatch):
    monkeypatch.setattr(model_module, "MOST_CLAUSES", 50)
    report = setterkit.check(make(["sudoku"]))
    assert (report.verdict, report.reason) == ("undecided", "the puzzle is too large to search")


def test_ctrl_c_arrives_as_keyboard_interrupt_and_leaves_the_solver_sound(ctrl_c):
    puzzle = pigeonhole()
    with Solver(puzzle, inf) as solver:
        with pytest.raises(KeyboardInterrupt):
            solver.find()
        assert solver.find({"digits": dict.fromkeys(puzzle.grid.cells[:2], 1)}) is None


def test_ctrl_c_means_no_verdict(ctrl_c):
    report = setterkit.check(pigeonhole(), timeout=inf)
    assert (report.verdict, report.reason) == ("undecided", "the search was interrupted")


def test_a_closed_solver_refuses_to_search():
    with Solver(make(["sudoku"]), inf) as solver:
        pass
    with pytest.raises(ValueError, match="closed"):
        solver.find()


def test_the_deadline_holds_if_the_engine_heeds_no_conflict_budget(ticking_clock, monkeypatch):
    monkeypatch.setattr(Gluecard4, "conf_budget", lambda *_: None)
    monkeypatch.setattr(watchdog, "PATIENCE_SECONDS", 0)
    with Solver(pigeonhole(), deadline=28) as solver, pytest.raises(OutOfTimeError):
        solver.find()  # Would never return, had the budget been the only limit.
