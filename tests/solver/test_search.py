import gc
import weakref
from itertools import product
from math import inf

from hypothesis import given
from hypothesis import strategies as st

import setterkit
from setterkit.analysis.solving import Solver
from setterkit.solver import search
from setterkit.solver.model import Model
from setterkit.solver.sums import possible_sums
from tests.helpers import all_solutions, fixture, make


@given(st.lists(st.sets(st.integers(-20, 20), min_size=1, max_size=4), max_size=4))
def test_possible_sums_are_those_of_every_choice(terms):
    assert possible_sums(terms) == sorted({sum(choice) for choice in product(*terms)})


def test_a_25x25_classic_is_proved():
    solved = [[(5 * (row % 5) + row // 5 + col) % 25 + 1 for col in range(25)] for row in range(25)]
    # With the 1s and the first row blank, each column lacks one digit more, which the first row must take.
    rows = [" ".join(str(digit) if row and digit > 1 else "." for digit in line) for row, line in enumerate(solved)]
    report = setterkit.check(make(["sudoku"], 25, givens={"digits": rows}))
    assert report.verdict == "valid"
    assert [[*map(int, row.split())] for row in report.solution["digits"]] == solved


def test_the_same_puzzle_always_gives_the_same_two_solutions():
    puzzle = make(["sudoku", "anti-knight", "non-consecutive", "anti-king"], 9)
    first, second = (setterkit.check(puzzle) for _ in range(2))
    assert first.solutions == "multiple"
    assert (first.solution, first.other_solution) == (second.solution, second.other_solution)


def test_a_finished_solver_frees_its_board_without_the_collector():
    gc.disable()
    try:
        with Solver(fixture("variant-sudoku"), inf) as solver:
            assert solver.find()
            board = weakref.ref(solver._board)
        del solver
        assert board() is None
    finally:
        gc.enable()


def test_a_search_keeps_what_it_can_of_a_rejected_candidate_and_is_not_bound_by_it(monkeypatch):
    monkeypatch.setattr(search, "FREE_ROUNDS", 0)
    model = Model()
    needed, possible, impossible = model.new_many(3)

    def refine(assignment):
        if needed not in assignment:
            model.require_all([needed, -impossible])
            model.worth_keeping += [impossible, possible]

    model.add_lazily(refine)
    assert {needed, possible, -impossible} <= search.Search(model).find()


def test_building_on_rejected_candidates_loses_no_solution(monkeypatch):
    monkeypatch.setattr(search, "FREE_ROUNDS", 0)
    puzzle = make([{"type": "connected", "of": "shaded"}], grid={"rows": 3, "cols": 3, "shading": True})
    assert len(list(all_solutions(puzzle))) == 219
