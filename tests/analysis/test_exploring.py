import json
from itertools import count

import pytest
from msgspec import structs

import setterkit
from setterkit.analysis import solving, symmetry
from setterkit.analysis.verification import finding
from setterkit.layers import layer_named
from setterkit.solver.model import OutOfTimeError
from setterkit.solver.search import Search
from tests.helpers import SOLVED_4X4, all_solutions, document, make, run
from tests.reading.links import SUDOKU, line, link

TOP_ROW = {"digits": ["1234", "....", "....", "...."]}
SHADES = {"rows": 2, "cols": 2, "shading": True}


def formula(text):
    return {"type": "formula", "formula": text}


def candidates_of(puzzle, solutions):
    return {
        name: {
            str(cell): list(map(layer_named(puzzle.grid, name).token, sorted({one[name][cell] for one in solutions})))
            for cell in puzzle.grid.cells
        }
        for name in puzzle.grid.layer_names
    }


def test_the_sudokus_of_four_by_four():
    puzzle = make(["sudoku"], 4)
    every = {str(cell): ["1", "2", "3", "4"] for cell in puzzle.grid.cells}
    assert setterkit.explore(puzzle).to_dict() == {"count": 288, "complete": True, "candidates": {"digits": every}}


@pytest.mark.parametrize(("limit", "counted", "is_exact"), [(1, 1, False), (11, 11, False), (12, 12, True)])
def test_a_count_at_the_limit_is_exact_only_if_there_are_no_more(limit, counted, is_exact):
    found = setterkit.explore(make(["sudoku"], 4, givens=TOP_ROW), limit)
    assert (found.count, found.complete, found.candidates_complete) == (counted, is_exact, True)
    assert found.candidates["digits"]["r1c1"] == ["1"]
    assert found.candidates["digits"]["r2c1"] == ["3", "4"]


@pytest.mark.parametrize("limit", [1, 1000])
@pytest.mark.parametrize(
    "text",
    [
        json.dumps(document(["sudoku", formula("r1c1.digit < r1c2.digit < r1c3.digit < r2c1.digit")], 4)),
        json.dumps(document([formula("all(len(c.region) == 3 for c in cells)")], grid={"rows": 3, "cols": 3})),
        json.dumps(document([formula("r2c2 in path(r1c1, r3c3)")], grid={"rows": 3, "cols": 3})),
        "https://puzz.link/p?mashu/3/3/000",
        "https://puzz.link/p?slither/3/3/dl",
        "https://puzz.link/p?nurikabe/3/3/3n",
    ],
)
def test_candidates_are_those_of_all_solutions_wherever_the_count_stops(text, limit):
    puzzle = setterkit.read(text)
    solutions = list(all_solutions(puzzle))
    found = setterkit.explore(puzzle, limit)
    assert len(solutions) > 1
    assert (found.count, found.candidates) == (min(limit, len(solutions)), candidates_of(puzzle, solutions))


def test_unknowns_are_no_part_of_a_solution():
    puzzle = make(["sudoku", formula("n = unknown(1, 9)\nr1c1.digit <= n")], 4, givens=TOP_ROW)
    assert setterkit.explore(puzzle).count == 12


@pytest.mark.parametrize(
    ("rule", "fields", "solutions"),
    [
        ("r1c1.shaded != r1c2.shaded", {}, 4),
        ("r1c1.shaded != r1c2.shaded", {"givens": {"shading": ["S.", ".."]}}, 4),
        ("r1c1.shaded != r1c2.shaded", {"solution_code": {"instruction": "Row 1, S for shaded, U for unshaded"}}, 8),
        ("r1c1.shaded or r1c2.shaded", {}, 12),
        ("sum(c.shaded for c in cells) == 1", {}, 4),
        ("sum(c.shaded for c in cells) in (1, 2)", {}, 10),
        ("all(a.shaded != b.shaded for a, b in neighbours)", {}, 1),
    ],
)
def test_twins_count_as_check_counts_them(rule, fields, solutions):
    puzzle = make([formula(rule)], grid=SHADES, **fields)
    found = setterkit.explore(puzzle)
    assert (found.count, found.complete) == (solutions, True)
    assert setterkit.check(puzzle).solutions == ("unique" if solutions == 1 else "multiple")


@pytest.mark.parametrize("limit", [1, 10])
@pytest.mark.parametrize("row", ["SU", "US"])
def test_candidates_are_those_of_the_stored_twin(row, limit):
    puzzle = make([formula("r1c1.shaded != r1c2.shaded")], grid=SHADES, solution={"shading": [row, ".."]})
    shading = setterkit.explore(puzzle, limit).candidates["shading"]
    assert shading == {"r1c1": [row[0]], "r1c2": [row[1]], "r2c1": ["U", "S"], "r2c2": ["U", "S"]}


def test_twins_that_may_or_may_not_be_one_leave_the_count_open(monkeypatch):
    monkeypatch.setattr(symmetry, "formulas_tell_apart", lambda *_: None)
    found = setterkit.explore(make([formula("r1c1.shaded != r1c2.shaded")], grid=SHADES))
    assert (found.count, found.complete, found.candidates_complete) == (4, False, False)


@pytest.mark.parametrize(("stop", "words"), [(OutOfTimeError, "time limit"), (KeyboardInterrupt, "interrupted")])
@pytest.mark.parametrize(("limit", "counted"), [(2, 2), (100, 4)])
def test_a_search_that_stops_says_so(monkeypatch, stop, words, limit, counted):
    calls, find = count(), Search.find

    def four_times(*arguments):
        if next(calls) == 4:
            raise stop
        return find(*arguments)

    monkeypatch.setattr(Search, "find", four_times)
    found = setterkit.explore(make(["sudoku"], 4), limit).to_dict()
    assert (found["count"], found["complete"], found["candidates_complete"]) == (counted, False, False)
    assert words in found["reason"]


def test_a_grid_that_the_checks_reject_is_never_counted(monkeypatch):
    monkeypatch.setattr(solving, "broken_rules", lambda *_: [finding("sudoku", "wrong")])
    found = setterkit.explore(make(["sudoku"], 4))
    assert (found.count, found.complete) == (0, False)
    assert "a bug to report" in found.reason


def test_an_unread_rule_leaves_the_count_open():
    puzzle = make(["sudoku"], 4, givens={"digits": SOLVED_4X4}, unread=["Frogs hop."])
    found = setterkit.explore(puzzle)
    assert (found.complete, found.candidates_complete) == (False, False)
    assert "Frogs hop." in found.reason
    assert setterkit.explore(puzzle, ignore_unread=True).complete


def test_a_rule_that_only_the_title_names_leaves_the_count_open():
    found = setterkit.explore(structs.replace(make(["sudoku"], 4), title="Anti-Knight"))
    assert (found.count, found.complete) == (288, False)
    assert "the title names" in found.reason


def test_unexplained_marks_leave_even_the_candidates_open():
    found = setterkit.explore(setterkit.read(link(SUDOKU, line("r1c1 r1c2"))), 1)
    assert not found.candidates_complete
    assert "marks that no rule explains" in found.reason


@pytest.mark.parametrize("limit", [0, -1, 2.5, "9", None])
def test_a_limit_is_a_positive_whole_number(limit):
    with pytest.raises(setterkit.InputError, match="the limit is a whole number"):
        setterkit.explore(make(["sudoku"], 4), limit)


@pytest.mark.parametrize(
    ("rules", "options", "status", "headline"),
    [
        ([], [], 0, "The puzzle has exactly 12 solutions."),
        ([], ["--limit", 5], 3, "INCOMPLETE: the puzzle has more than 5 solutions, which is the limit of the count."),
        ([], ["--timeout", 0], 3, "INCOMPLETE: the time limit was reached."),
        ([formula("r2c1.digit == 1")], [], 1, "Under your formulas, the puzzle has no solution."),
    ],
)
def test_the_command(rules, options, status, headline):
    source = json.dumps(document(["sudoku", *rules], 4, givens=TOP_ROW))
    done, as_json = run("explore", source, *options), run("explore", source, "--json", *options)
    assert (done.exit_code, done.stdout.splitlines()[0]) == (status, headline)
    assert (as_json.exit_code, json.loads(as_json.stdout)["complete"]) == (status, status != 3)
