"""Groups, regions, the loop and paths: counted, checked, and held against their encodings."""

import json
import re
from itertools import islice
from math import inf
from random import Random

import pytest

import setterkit
from setterkit.analysis.clue_switches import SwitchedSolver
from setterkit.analysis.solving import Solver
from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError
from setterkit.layers import parse_answer
from tests.helpers import FIXTURES, ROOT, SOLVED_4X4, all_solutions, document, make, run

CHAOS = "all(len(c.region) == 4 and distinct(c.region) for c in cells)"
ROUNDS = 1
"""How often each generated rule is tried. Raise it after a change to an encoding."""
RING = ["┌─┐", "│x│", "└─┘"]


def formula(text, /, **fields):
    return {"type": "formula", "formula": text, **fields}


def plain(text, rows, cols, fields=None, **grid):
    return make([formula(text)], grid={"rows": rows, "cols": cols, **grid}, **fields or {})


def count(puzzle):
    return sum(1 for _ in all_solutions(puzzle))


@pytest.mark.parametrize(
    ("text", "rows", "cols", "known"),
    [
        ("any(c.on_loop for c in cells)", 4, 4, 213),
        ("all(c.on_loop for c in cells)", 4, 4, 6),
        ("r1c1.on_loop or True", 1, 4, 0),
        ("len(path(r1c1, r4c4)) > 0", 4, 4, 184),
        ("len(path(r3c3, r1c1)) == len(path(r1c1, r3c3)) == 5", 3, 3, 6),
        ("path(r1c1, r1c2)[1] == path(r2c2, r2c1)[-2] or True", 2, 2, 4),
        ("all(len(c.region) == 4 for c in cells)", 4, 4, 117),
        ("r1c1 in r1c1.region", 2, 3, 74),
        ("all(len(c.group) == 3 for c in cells if c.shaded)", 3, 4, 84),
        ("not any(len(c.group) != 3 for c in cells if c.shaded)", 3, 4, 84),
    ],
)
def test_each_structure_counts_once(text, rows, cols, known):
    assert count(plain(text, rows, cols)) == known


def test_a_rule_on_the_steps_of_a_path():
    rule = formula("all(a.digit + b.digit != 4 for a, b in pairwise(path(r1c1, r4c4)))")
    assert count(make(["sudoku", rule], 4, givens={"digits": SOLVED_4X4})) == 20


def test_a_structure_goes_round_holes():
    assert count(plain("r1c1.on_loop", 3, 3, holes=["r2c2"])) == 1
    assert count(plain("len(path(r1c1, r3c3)) > 0", 3, 3, holes=["r2c2"])) == 2
    assert count(plain("r1c1 in r1c1.region", 3, 3, holes=["r2c2"])) == 2**8 - 8


PIECE_RULES = [
    *("len(C.@) == N", "N == len(C.@)", "2 <= len(C.@) < N + 2", "N >= len(C.@)", "len(C.@) > N", "distinct(C.@)"),
    *("sum(digits(C.@)) == N + N", "sum(values(C.@)) <= N + 2", "distinct(C.@) and sum(digits(C.@)) == N + 1"),
    *("C in C.@", "C.@[N] == C", "max(digits(C.@)) == N", "len(C.@) == len(C.@)", "len(C.@) == rows[0][N + 1].digit"),
    *("all(len(c.@) <= N + 2 for c in rows[1] if c.digit != N)", "all(distinct(c.@) for c in cols[0])"),
    *("len(cell(N, 2).@) == N", "all(len(c.@) == c.digit for c in rows[1] if c.digit != N)"),
]
RULES = {
    "group": [rule.replace("@", "group") for rule in PIECE_RULES],
    "region": [rule.replace("@", "region") for rule in PIECE_RULES],
    "loop": [
        "C.on_loop",
        "sum(c.on_loop for c in cells) > N + 4",
        "C in C.loop_neighbours",
        "len(C.loop_neighbours) == N",
    ],
    "path": [
        *("len(P) > N + 4", "C in P", "P[N] == C", "P[-N].digit == N", "sum(digits(P)) % 2 == N", "distinct(P[:N])"),
        *("any(a.digit == b.digit + N for a, b in pairwise(P))", "digits(P)[N] < N", "pairwise(P)[N][1] == C"),
        *("any(k == c.digit for k, c in enumerate(P))", "[c for c in P if c.digit > 1][N] == C", "P[N + 4] == P[-1]"),
        *("reversed(P)[N].row == N", "len(takewhile(lambda c: c.digit != N, P)) > N", "max(digits(P[1:-1])) == N"),
        *("any(a < b for a, b in pairwise(digits(P)[N:]))", "[o for c in [C] for o in P][N].col == N"),
        *("product(digits(P)) > 4 * N", "count_distinct(digits(P)) == N", "sorted(digits(P))[N] == N"),
        *("(P if C.digit > 1 else rows[0])[N] == C", "(P + [C])[N + 4] == C"),
    ],
}
FRAMES = ["{}", "{}", "not ({})", "({}) or ({})", "({}) and ({})", "({}) if C.digit > 1 else ({})"]
LAYERS = {
    "group": {"shading": True},
    "region": {"layers": [{"name": "regions", "kind": "regions"}]},
    "loop": {"layers": [{"name": "loop", "kind": "single-loop"}]},
    "path": {"layers": [{"name": "path-r1c1-r3c2", "kind": "path"}]},
}
WORDS = {
    "C": ["r1c1", "r2c2", "r3c2", "r2c3"],
    "N": ["0", "1", "2", "3", "r1c2.digit", "r2c2.digit"],
    "P": ["path(r1c1, r3c2)", "path(r3c2, r1c1)"],
}


def some_structures(kind, grid, random):
    """Return whole structures of all sorts, found under no rule."""
    with Solver(make([], grid=grid), inf) as loose:
        name = next(name for name in loose.find() if name != "digits")
        found = []
        while len(found) < 30:
            cells = random.sample(make([], grid=grid).grid.cells, 9 if kind == "group" else 2)
            if answer := loose.find({name: {cell: random.randrange(2 if kind == "group" else 16) for cell in cells}}):
                found.append({name: answer[name]})
        return found


@pytest.mark.parametrize("kind", RULES)
def test_the_encoding_accepts_what_the_check_accepts(kind):
    random, verdicts = Random(kind), set()
    grid = {"rows": 3, "cols": 3, "digits": [1, 3], **LAYERS[kind]}
    structures = some_structures(kind, grid, random)
    for rule in RULES[kind] * ROUNDS:
        text = random.choice(FRAMES).format(rule, random.choice(RULES[kind]))
        text = "".join(random.choice(WORDS[sign]) if sign in WORDS else sign for sign in text)
        lowest = random.randrange(2)
        puzzle = make([formula(text)], grid=grid | {"digits": [lowest, 3]})
        with Solver(puzzle, inf) as solver, SwitchedSolver(puzzle, inf) as switched:
            assert (solver.find() is None) == (switched.find(off=()) is None), text
            assert switched.find(off=[0]) is not None, text
            for structure in random.sample(structures, 8):
                answer = structure | {"digits": {cell: random.randint(lowest, 3) for cell in puzzle.grid.cells}}
                verdicts.add(holds := not broken_rules(puzzle, answer))
                assert (solver.find(answer) is not None) == holds, (text, answer)
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("text", "known"),
    [("all(len(c.region) == 2 for c in cells)", 74), ("r1c1.on_loop", 3), ("len(path(r1c1, r2c3)) == 4", 4)],
)
def test_a_structure_stays_whole_with_its_formula_switched_off(text, known):
    found = []
    with SwitchedSolver(plain(text, 2, 3), inf) as solver:
        while answer := solver.find(off=[0], other_than=found):
            found.append(answer)
    assert len(found) == known


@pytest.mark.parametrize(
    ("text", "layer", "rows", "message"),
    [
        ("r1c1.on_loop or True", "loop", ["xxxx"] * 3, "there is no loop"),
        ("r1c1.on_loop", "loop", ["┌┐┌┐", "└┘└┘", "xxxx"], "beside the loop there is a separate line through r1c3"),
        ("r1c1.on_loop", "loop", ["┌┬┐x", "└┴┘x", "xxxx"], "the loop branches at r1c2"),
        ("len(path(r1c1, r1c2)) > 0", "path-r1c1-r1c2", ["╶╴┌┐", "xx└┘", "xxxx"], "a separate line through r1c3"),
        ("len(path(r1c1, r1c3)) > 0", "path-r1c1-r1c3", ["╶╴xx", "xxxx", "xxxx"], "r1c1 to r1c3 stops at r1c2"),
        ("len(path(r1c1, r1c2)) > 0", "path-r1c1-r1c2", ["┌┐xx", "└┘xx", "xxxx"], "does not end at r1c1"),
        (
            "r1c1 in r1c1.region",
            "regions",
            ["+-+-+-+-+", "| |     |", "+ + + + +", "|       |", "+ + + + +", "|       |", "+-+-+-+-+"],
            "the wall between r1c1 and r1c2 is inside a region",
        ),
        (
            "r1c1 in r1c1.region",
            "regions",
            ["+ +-+-+-+", "|       |", "+ + + + +", "|       |", "+ + + + +", "|       |", "+-+-+-+-+"],
            "the region of r1c1 has no wall at the edge of the board",
        ),
    ],
)
def test_a_broken_structure_is_found_by_the_check_and_by_the_solver(text, layer, rows, message):
    puzzle = plain(text, 3, 4)
    answer = parse_answer(puzzle.grid, {layer: rows}, "the answer")
    assert any(message in found.message for found in broken_rules(puzzle, answer))
    with Solver(puzzle, inf) as solver:
        assert solver.find(answer) is None


@pytest.mark.parametrize(
    ("text", "layers"),
    [
        ("r1c1.shaded", ("digits", "shading")),
        ("len(r1c1.group) == 2", ("digits", "shading")),
        ("r1c1.on_loop and r1c2 in r1c1.region", ("digits", "regions", "loop")),
        ("a = r2c2\nlen(path(a, r1c1)) > len(path(r1c1, cell(1, 2)))", ("digits", "path-r1c1-r2c2", "path-r1c1-r1c2")),
        ("def path(a, b): return [a, b]\ndistinct(path(r1c1, r2c2))", ("digits",)),
        ("all(distinct(path) for path in rows)", ("digits",)),
        ("path = rows[0]\nr1c1.digit == 1", ("digits",)),
    ],
)
def test_a_formula_brings_the_layers_that_it_speaks_of(text, layers):
    puzzle = make([formula(text)], 4)
    assert puzzle.grid.layer_names == layers
    assert setterkit.read(setterkit.write(puzzle, "json")) == puzzle
    assert list(islice(all_solutions(puzzle), 1))


def test_the_ends_of_paths_may_be_worked_out():
    dots = [{"type": "white-dot", "cells": pair} for pair in (["r1c1", "r1c2"], ["r3c3", "r3c4"])]
    rule = formula("all(len(path(a, b)) == 2 for a, b in dots())", text="Blorp each dot the short way.")
    puzzle = setterkit.read(json.dumps(document(["sudoku", *dots, rule], 4, givens={"digits": SOLVED_4X4})))
    assert puzzle.grid.layer_names == ("digits", "path-r1c1-r1c2", "path-r3c3-r3c4")
    assert setterkit.write(puzzle, "sudokupad", on_warning=lambda _: None)
    assert count(puzzle) == 1


def test_on_loop_speaks_of_the_loop_that_a_genre_has():
    grid = {"rows": 3, "cols": 3, "layers": [{"name": "loop", "kind": "loop"}]}
    puzzle = make(["single-loop", formula("sum(c.on_loop for c in cells) == 4")], grid=grid)
    assert (puzzle.grid.layer_names, count(puzzle)) == (("loop",), 4)


@pytest.mark.parametrize(
    ("text", "grid", "message"),
    [
        ("r1c1.on_loop", {"layers": [{"name": "loop"}]}, "give the grid's layer another name"),
        ("True", {"layers": [{"name": "snake", "kind": "path"}]}, "needs the name of two cells"),
        ("len(path(r1c1, r9c9)) > 0", {}, "r9c9 is not on the grid"),
        ("len(path(r1c1, r1c1)) > 0", {"digits": [1, 4]}, "two different ends"),
        ("len(path(r1c1, cell(r1c1.digit, 2))) > 0", {"digits": [1, 4]}, "depend on the solution"),
        ("len(path(r1c1, rows[1][1])) > 0", {"digits": [1, 4]}, "no path from r1c1 to r2c2"),
        (
            "any(sum(digits(c.group)) == 7 for c in cells)",
            {"rows": 12, "cols": 12, "digits": [1, 12]},
            r"too large.*\n.*\n +\^",
        ),
    ],
)
def test_what_cannot_be_solved_is_refused(text, grid, message):
    with pytest.raises(InputError, match=message):
        setterkit.check(make([formula(text)], grid={"rows": 4, "cols": 4} | grid))


def test_a_structure_counts_towards_uniqueness_unless_left_out():
    puzzle = make(["latin", formula(CHAOS)], 4, givens={"digits": SOLVED_4X4})
    report = setterkit.check(puzzle)
    assert (report.solutions, report.layers) == ("multiple", {"digits": "unique", "regions": "multiple"})
    assert list(report.differences) == ["regions"]
    assert setterkit.check(puzzle, unique=["digits"]).verdict == "valid"


def test_groups_alone_do_not_tell_the_shades_apart():
    assert setterkit.check(plain("len(r1c1.group) == 4", 2, 2)).solutions == "unique"
    assert setterkit.check(plain("len(r1c1.group) == 4 or r1c1.shaded > 1", 2, 2)).solutions == "unique"
    assert setterkit.check(plain("len(r1c1.group) + 9 * r1c1.shaded in [4, 13, 9]", 2, 2)).solutions == "unique"
    assert setterkit.check(plain("len(r1c1.group) >= 4 - r1c1.shaded", 2, 2)).solutions == "multiple"


RING_PUZZLE = document(
    ["latin", formula("all(c.on_loop == (c != r2c2) for c in cells)", text="Draw a ring round the middle cell.")],
    3,
    givens={"digits": ["12.", "2..", "..."]},
    solution={"digits": ["123", "231", "312"]},
)


def test_stored_digits_are_completed_by_check_but_not_by_verify():
    puzzle = setterkit.read(json.dumps(RING_PUZZLE))
    report = setterkit.check(puzzle)
    assert (report.verdict, list(report.solution["loop"])) == ("valid", RING)
    assert [found.rule for found in setterkit.verify(puzzle)] == ["incomplete"]


def test_steps_are_refused_and_a_link_states_the_formula():
    text = json.dumps(RING_PUZZLE)
    assert 'cannot explain steps in the layer "loop"' in run("hint", "-", stdin=text).output
    link = setterkit.write(setterkit.read(text), "sudokupad", on_warning=lambda _: None)
    assert setterkit.read(link).unread == ("Draw a ring round the middle cell.",)


def test_a_link_is_refused_for_a_structure_that_no_rule_states():
    puzzle = make(["sudoku"], grid={"rows": 4, "cols": 4, "digits": [1, 4], **LAYERS["loop"]})
    with pytest.raises(setterkit.PuzzleError, match="which no rule states"):
        setterkit.write(puzzle, "sudokupad")


def test_the_cookbook_shows_the_formulas_of_its_puzzles():
    page = (ROOT / "docs" / "structures.md").read_text(encoding="utf-8")
    puzzles = [
        setterkit.read(path.read_text(encoding="utf-8"))
        for path in (FIXTURES / "structures").glob("*.json")
        if path.stem != "chaos"
    ]
    assert sorted(re.findall(r"```python\n(.*?)\n```", page, re.DOTALL)) == sorted(
        one.rules[-1].formula for one in puzzles
    )


def test_each_recipe_of_the_cookbook_has_a_solution():
    page = (ROOT / "docs" / "structures.md").read_text(encoding="utf-8")
    recipes = re.findall(r"^\| [A-Z][^|`]+ \| `([^`]+)` \|$", page, re.MULTILINE)
    marks = [{"type": "white-dot", "cells": ["r1c1", "r1c2"]}, {"type": "counting-circles", "cells": ["r2c3"]}]
    assert len(recipes) == 27
    for recipe in recipes:
        assert next(all_solutions(make([*marks, formula(recipe)], 4)), None), recipe


@pytest.mark.parametrize(("genre", "text"), [("slitherlink", "r1c1.on_loop"), ("shikaku", "len(r1c1.region) == 4")])
def test_a_genres_walls_are_not_mistaken_for_a_structure(genre, text):
    result = run("check", str(FIXTURES / "version-1" / f"{genre}.json"), "--rule", text)
    assert result.exit_code == 2
    assert 'beside "walls", which formulas cannot read' in " ".join(result.output.split())


def test_a_line_is_drawn_under_the_given_digits():
    puzzle = plain("r1c1.on_loop", 2, 2, {"givens": {"digits": ["77", "77"]}}, digits=[6, 7])
    picture = setterkit.draw(puzzle, solution=True).decode()
    assert picture.index('stroke="#00A000"') < picture.index(">7<")
