"""Rules of order along a route that the solver builds, held against their plain checks."""

from itertools import groupby, pairwise
from math import inf
from random import Random

import pytest

from setterkit.analysis.solving import Solver
from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError
from tests.helpers import SOLVED_4X4, all_solutions, make

ROUNDS = 1
"""How often each generated rule is tried. Raise it after a change to an encoding."""

ROUTES = ["path(r1c1, r3c2)", "reversed(path(r1c2, r1c1))", "snake()", "loop()", "reversed(loop())", "king_snake(r2c2)"]
CUTS = [
    '"box"',
    "lambda a, b: a.digit < b.digit",
    "lambda a, b: a.row != b.row",
    "lambda a, b: a.digit == b.digit == 1",
]
LISTS = [
    *("@", "@", "@", "@", "@[N:]", "@[:N]", "@[1:-1]", "@[-N:]", "reversed(@)", "[c for c in @ if c.digit != N]"),
    *("takewhile(lambda c: c.digit != N, @)", "segments(@, X)[N]", "segments(@, X)[-1]"),
]
RULES = [
    *("len(L) > N", "sum(digits(L)) > 2 * N", "N < sum(c.digit - 2 for c in L)", "sum(digits(L)) % 2 == 1"),
    *("product(digits(L)) > 3 * N", "product(digits(L)) % 2 == 0", "max(digits(L)) == N", "min(digits(L)) < N"),
    *("max(3 // (c.digit - 1) for c in L) > 0", "distinct(L)", "all_equal(digits(L))", "count_distinct(digits(L)) > N"),
    *("C in L", "L[N].digit > 1", "L[-N].row == 2", "position(L, C) > N", "comes_before(L, C, C)", "whisper(L, 1)"),
    *("renban(L)", "nabner(L)", "modular(L)", "region_sum(L)", "slow_thermo(L)", "ten_line(L, 3)", "palindrome(L)"),
    *("zipper(L)", "between(L)", "x_sum(L) > 3", "accumulate(digits(L), lambda a, b: abs(a - b))[-1] == 1"),
    *("accumulate(digits(L), lambda a, b: (a + b + N) % 2)[N] == 1", "any(k == c.digit for k, c in enumerate(L))"),
    *("any(c.digit == d for c, d in zip(L, [1, N, 2]))", "any(a.digit == b.digit for a, b in zip(L, L[2:]))"),
    *(
        "(lambda l: sum(a.digit < b.digit for a, b in zip(l[1:], l[2:])))(L) > 1",
        "len(runs(L, 4)) > N",
        "runs(L, 3)[N][2].digit > 1",
    ),
    *("sum(sum(digits(run)) > 4 for run in runs(L, 3)) > N", "len(runs(L, 5)[-1]) > 3", "pairwise(L)[N][1].col > 1"),
    *(
        "sum(len(part) > 1 for part in segments(L, X)) % 2 == 1",
        "sum(c.digit for s in segments(L, X) for c in s[1:]) > 3",
    ),
    *("any(sum(digits(a)) < sum(digits(b)) for a, b in pairwise(segments(L, X)))", "len(turns(L)) > N"),
    *("any(a[-1].digit < b[0].digit for a, b in pairwise(segments(L, X)))", "any(C in c.neighbours for c in L[:2])"),
    *("any(len(run[0]) == len(run[2]) for run in runs(segments(L, X), 3))", "all(distinct(s) for s in segments(L, X))"),
]
WORDS = {"C": ["r1c1", "r2c2", "r3c2", "r2c3"], "N": ["0", "1", "1", "2", "2", "3", "r2c2.digit"], "X": CUTS}
GRID = {"rows": 3, "cols": 3, "digits": [1, 3], "regions": ["AAB", "ABB", "CCC"]}


def formula(text):
    return {"type": "formula", "formula": text}


def some_answers(route, random):
    """Return routes of all lengths, each with digits of its own."""
    puzzle, found = make([formula(f"len({route}) > 0")], grid=GRID), []
    (name,) = set(puzzle.grid.layer_names) - {"digits"}
    with Solver(puzzle, inf) as solver:
        while len(found) < 40 and (answer := solver.find(other_than=found)):
            found.append({name: answer[name]})
    cells = puzzle.grid.cells
    return [random.choice(found) | {"digits": {cell: random.randint(1, 3) for cell in cells}} for _ in range(60)]


def some_list(route, random):
    return random.choice(LISTS).replace("@", random.choice(LISTS).replace("@", route))


@pytest.mark.parametrize("route", ROUTES)
def test_the_encoding_agrees_with_the_check(route):
    random, verdicts = Random(route), set()
    answers = some_answers(route, random)
    for rule in RULES[ROUTES.index(route) % 3 :: 3] if ROUNDS == 1 else RULES * ROUNDS:
        text = rule.replace("L", some_list(route, random))
        text = "".join(random.choice(WORDS[sign]) if sign in WORDS else sign for sign in text)
        # Tying the rule to a cell tests the encoding of its denial too.
        puzzle = make([formula(f"({text}) == (r3c3.digit > 1)")], grid=GRID)
        with Solver(puzzle, inf) as solver:
            for answer in random.sample(answers, 8):
                verdicts.add(holds := not broken_rules(puzzle, answer))
                assert (solver.find(answer) is not None) == holds, (text, answer)
    assert verdicts == {True, False}


def paths_across(walked=((0, 0),)):
    """Yield each path from the first cell of a 4x4 to the last, with rows and columns counted from 0."""
    row, col = walked[-1]
    if (row, col) == (3, 3):
        yield walked
        return
    for cell in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if cell not in walked and set(cell) <= {0, 1, 2, 3}:
            yield from paths_across((*walked, cell))


def digits_on(cells):
    return [int(SOLVED_4X4[row][col]) for row, col in cells]


def box_sums(cells):
    return [sum(digits_on(part)) for _, part in groupby(cells, lambda cell: (cell[0] // 2, cell[1] // 2))]


def passes_in_turn(cells):
    return {(1, 2), (2, 1)} <= set(cells) and cells.index((1, 2)) < cells.index((2, 1))


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        (
            'all(sum(digits(a)) <= sum(digits(b)) for a, b in pairwise(segments(P, "box")))',
            lambda cells: all(first <= second for first, second in pairwise(box_sums(cells))),
        ),
        ('all(sum(digits(part)) < 8 for part in segments(P, "box"))', lambda cells: max(box_sums(cells)) < 8),
        ("comes_before(P, r2c3, r3c2)", passes_in_turn),
        ("position(P, r3c2) == 5", lambda cells: cells[5] == (2, 1)),
        ("product(digits(P[2:-2])) % 9 == 0", lambda cells: digits_on(cells[2:-2]).count(3) > 1),
    ],
)
def test_the_paths_that_obey_a_rule_are_those_of_a_brute_force(text, holds):
    puzzle = make(["sudoku", formula(f"P = path(r1c1, r4c4)\n{text}")], 4, givens={"digits": SOLVED_4X4})
    assert 0 < sum(1 for _ in all_solutions(puzzle)) == sum(map(holds, paths_across())) < 184


@pytest.mark.parametrize(
    ("text", "known"),
    [("sum(digits(P)) == 6", True), ("sum(digits(P)) < 6", False), ("sum(digits(P[1:])) > 13", True)],
)
def test_a_small_sum_on_a_long_path(text, known):
    puzzle = make(["sudoku", formula(f"P = path(r1c1, r1c3)\n{text}")], 9)
    with Solver(puzzle, inf) as solver:
        assert (solver.find() is not None) == known


def test_stretches_of_digits_fit_a_full_grid():
    """Spelled out cell by cell, they would be refused as too large."""
    text = 'all(sum(digits(part)) == 10 and distinct(part) for part in segments(path(r1c1, r1c3), "shade"))'
    givens = {"digits": ["136......", *["." * 9] * 8]}
    with Solver(make(["sudoku", formula(f"{text} and len(path(r1c1, r1c3)) == 3")], 9, givens=givens), inf) as solver:
        shades = solver.find()["shading"]
    assert shades[1, 1] == shades[1, 2] == shades[1, 3]


def test_what_is_too_large_is_refused_at_its_place():
    text = 'r1c1.digit > 1 and all(palindrome(part) for part in segments(path(r1c1, r9c9), "shade"))'
    with pytest.raises(InputError, match="too large to solve") as refusal, Solver(make([formula(text)], 9), inf):
        pass
    *_, line, caret = str(refusal.value).splitlines()
    assert line[caret.index("^") :].startswith("palindrome(part)")


def test_a_missing_stretch_is_an_empty_list():
    text = 'len(runs(segments(path(r1c1, r4c4), "box")[3], 3)) > 0'
    assert sum(1 for _ in all_solutions(make([formula(text)], 4, givens={"digits": SOLVED_4X4}))) == 184
