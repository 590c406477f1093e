"""Shakashaka's solver looks only round each grid point, and its check measures whole areas."""

from itertools import product

import pytest

import setterkit
from setterkit.analysis.verification import broken_rules
from setterkit.layers import parse_answer
from tests.helpers import all_solutions, make

TRIANGLES = [{"name": "triangles", "kind": "triangles"}]
LINK = "shakashaka/5/4/jbi.mc"  # □◤◥□. □◣◢◤◥ .◤◥◣◢ □◣◢.□


def test_the_solver_finds_every_answer_that_passes_the_check():
    puzzle = make(["white-rectangles"], grid={"rows": 2, "cols": 2, "layers": TRIANGLES})
    answers = ({"triangles": dict(zip(puzzle.grid.cells, values))} for values in product(range(5), repeat=4))
    assert len(list(all_solutions(puzzle))) == sum(not broken_rules(puzzle, answer) for answer in answers) == 2


@pytest.mark.parametrize(
    ("rows", "is_right"),
    [("F7x/Lx7/xLJ", True), ("xF7/FxJ/LJx", True), ("F7x/LJx/xxx", False), ("F77/Lx7/LLJ", False)],
)
def test_tilted_rectangles(rows, is_right):
    puzzle = make(["white-rectangles"], grid={"rows": 3, "cols": 3, "layers": TRIANGLES})
    answer = parse_answer(puzzle.grid, {"triangles": rows.split("/")}, "the answer")
    assert (not broken_rules(puzzle, answer)) == (answer in all_solutions(puzzle)) == is_right


def test_a_triangle_on_a_block_is_refused():
    puzzle = setterkit.read("pzprv3/shakashaka/2/3/. . 5/. . ./5 4 2/2 3 .", on_warning=id)
    assert setterkit.verify(puzzle)[0].cells == ("r1c3",)


def test_codes_and_formulas_read_the_triangles():
    puzzle = setterkit.read(LINK)
    assert setterkit.solution_code(puzzle, "The number of triangles in each row") == "2442"
    assert setterkit.solution_code(puzzle, formula="r2c2.triangle") == "bottom left"
    rules = ["white-rectangles", {"type": "formula", "formula": 'r1c2.triangle == "top right"'}]
    report = setterkit.check(make(rules, grid={"rows": 2, "cols": 2, "layers": TRIANGLES}))
    assert (report.solutions, report.solution) == ("unique", {"triangles": ("◤◥", "◣◢")})
