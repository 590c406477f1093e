"""A rule that the search puts off still counts in full."""

from itertools import product

import pytest

import setterkit
from setterkit.rules.shading import DistinctShadedSums
from setterkit.solver import search
from tests.helpers import SOLVED_4X4, all_solutions, make

GRID = {"rows": 4, "cols": 4, "digits": [1, 4], "shading": True}
BUILT_IN = {"type": "distinct-shaded-sums"}
FORMULA = {"type": "formula", "formula": "all_different(sum(c.digit for c in box if c.shaded) for box in boxes)"}


def puzzle_with(rule, shading):
    givens = {"digits": list(SOLVED_4X4), "shading": shading}
    puzzle = make([{"type": "sudoku"}, rule], grid=GRID, givens=givens)
    assert puzzle.rules[-1].prunes_little
    return puzzle


def shaded_sums(shading):
    cells = [(row, col) for row, col in product(range(4), repeat=2) if shading[row][col] == "S"]
    boxes = product(range(2), repeat=2)
    return [sum(int(SOLVED_4X4[row][col]) for row, col in cells if (row // 2, col // 2) == box) for box in boxes]


@pytest.mark.parametrize("rule", [BUILT_IN, FORMULA])
@pytest.mark.parametrize("easy_conflicts", [0, 150])
def test_every_solution_is_found_and_no_other(rule, easy_conflicts, monkeypatch):
    monkeypatch.setattr(search, "EASY_CONFLICTS", easy_conflicts)
    fillings = (
        ["{}{}{}U".format(*signs), "UUUU", "S{3}U{4}".format(*signs), "UUUU"] for signs in product("SU", repeat=5)
    )
    count = sum(len(set(shaded_sums(shading))) == 4 for shading in fillings)
    assert 1 < count < 32
    assert len(list(all_solutions(puzzle_with(rule, ["...U", "UUUU", "S.U.", "UUUU"])))) == count


@pytest.mark.parametrize("rule", [BUILT_IN, FORMULA])
def test_the_rule_alone_can_leave_no_solution(rule):
    assert setterkit.check(puzzle_with(rule, ["UUUU", "UUUU", "....", "...."])).solutions == "none"


def test_an_encoding_that_lets_a_wrong_grid_through_gives_no_verdict(monkeypatch):
    monkeypatch.setattr(DistinctShadedSums, "encode", lambda *_: None)
    report = setterkit.check(puzzle_with(BUILT_IN, ["UUUU"] * 4))
    assert report.verdict == "undecided"
    assert "bug" in report.reason
