"""All the groups or regions of a grid: their number, their sums and their shapes."""

from itertools import product
from math import inf
from random import Random

import pytest

import setterkit
from setterkit.analysis.solving import Solver
from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError
from tests.helpers import make
from tests.language.test_structures import LAYERS, count, formula, plain, some_structures

ROUNDS = 1
"""How often each generated rule is tried. Raise it after a change to an encoding."""
TETROMINOES = "all(len(r) == 4 for r in regions)\n"


@pytest.mark.parametrize(
    ("text", "rows", "cols", "known"),
    [
        ('all(has_shape(r, "domino") for r in regions)', 4, 4, 36),
        ('all(has_shape(r, "L tetromino") for r in regions)', 4, 4, 10),
        ('all(has_shape(r, "#./#./##", "turned") for r in regions)', 4, 4, 3),
        ('all(has_shape(r, "##", "shifted") for r in regions)', 4, 4, 1),
        ('all(has_shape(r, "T tetromino") for r in regions)', 4, 4, 2),
        ('all(has_shape(r, "square") for r in regions)', 4, 4, 40),
        ('all(has_shape(r, "rectangle") for r in regions)', 2, 4, 148),
        (TETROMINOES + "all(same_shape(r1c1.region, r) for r in regions)", 4, 4, 10 + 2 + 2 + 1),
        ("len(regions) == 2", 3, 3, 53),
        ("len(groups) == 9", 3, 3, 2),
        ('colours("red", "green", "blue")\nlen(colour_groups) == 2', 1, 4, 3 * 3 * 2),
        ('has_shape([c for c in cells if c.shaded], "rectangle")', 3, 3, 36),
    ],
)
def test_known_counts(text, rows, cols, known):
    assert count(plain(text, rows, cols)) == known


def shaded_groups(shaded):
    """Grow each group by steps of one, as the product does not."""
    groups = {frozenset([cell]) for cell in shaded}
    for _ in shaded:
        groups = {frozenset(one for one in shaded if any(abs(one - cell) <= 1 for cell in group)) for group in groups}
    return groups


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("all(sum(digits(g)) == 5 for g in shaded_groups)", lambda sums: set(sums) <= {5}),
        ("all(sum(digits(g)) in (1, 7, 12) for g in shaded_groups)", lambda sums: set(sums) <= {1, 7, 12}),
        (
            "len(shaded_groups) == 3 and all_different(sum(digits(g)) for g in shaded_groups)",
            lambda sums: len(sums) == len(set(sums)) == 3,
        ),
        (
            "len(shaded_groups) > 1 and all_equal(sum(9 * c.digit for c in g) for g in shaded_groups)",
            lambda sums: len(sums) > 1 == len(set(sums)),
        ),
    ],
)
def test_sums_of_groups_against_a_brute_force(text, holds):
    rows = ["123", "211", "321"]
    digits = {complex(row, col): int(rows[row][col]) for row, col in product(range(3), repeat=2)}
    shadings = ([cell for cell, is_in in zip(digits, bits) if is_in] for bits in product((0, 1), repeat=9))
    known = sum(holds([sum(map(digits.get, group)) for group in shaded_groups(shaded)]) for shaded in shadings)
    assert count(plain(text, 3, 3, {"givens": {"digits": rows}}, digits=[1, 3])) == known > 0


RULES = [
    *("len(@) == N + 1", "all(len(p) in (1, N + 1, 5) for p in @)", "all_different(len(p) for p in @)"),
    *("all(sum(digits(p)) <= 4 * N for p in @)", "any(sum(digits(p)) == N + 2 for p in @)", "C in @[N]"),
    *("all(sum(c.digit == N for c in p) <= 1 for p in @)", "any(sum(20 * c.digit for c in p) == 60 for p in @)"),
    *("all(len(p) <= N + 4 for p in @) and all_different(sum(digits(p)) for p in @)", "len(@[-1]) == N"),
    *(
        "all(sum(c.digit - N for c in p) <= 2 for p in @)",
        "any(sum(a.row == b.col for a in p for b in p) == N for p in @)",
    ),
    *('all(has_shape(p, "rectangle") for p in @)', 'sum(has_shape(p, "square") for p in @) == N'),
    *('any(has_shape(p, "L tromino") for p in @)', 'has_shape(C.%, "#/#", "shifted")', 'has_shape(@[N], "square")'),
    *("any(same_shape(a, b) for a, b in pairs(@))", 'same_shape(C.%, C.%, "shifted")', "sum(digits(C.%)) % 3 == N"),
    *('same_shape(C.%, [c for c in rows[0] if c.digit > N], "turned")', "max(len(p) for p in @) > N + 2"),
    "same_shape([c for c in cols[0] if c.digit == N], [c for c in C.% if c.digit == N])",
    "all(distinct(p) and sum(digits(p)) >= N for p in @ if C in p)",
]
FRAMES = ["{}", "{}", "not ({})", "({}) or ({})", "({}) if C.digit > 1 else ({})"]
WORDS = {"C": ["r1c1", "r2c2", "r3c2", "r2c3"], "N": ["0", "1", "2", "3", "r1c2.digit"]}
LISTS = {"group": ["groups", "shaded_groups", "unshaded_groups"], "region": ["regions"]}


@pytest.mark.parametrize("kind", LISTS)
def test_the_encoding_accepts_what_the_check_accepts(kind):
    random, verdicts = Random(kind), set()
    grid = {"rows": 3, "cols": 3, "digits": [1, 3], **LAYERS[kind]}
    structures, words = some_structures(kind, grid, random), WORDS | {"@": LISTS[kind]}
    for rule in RULES[kind == "group" :: 2] * ROUNDS:
        text = random.choice(FRAMES).format(rule, random.choice(RULES)).replace(".%", f".{kind}")
        text = "".join(random.choice(words[sign]) if sign in words else sign for sign in text)
        lowest = random.randrange(2)
        puzzle = make([formula(text)], grid=grid | {"digits": [lowest, 3]})
        with Solver(puzzle, inf) as solver:
            for structure in random.sample(structures, 5):
                answer = structure | {"digits": {cell: random.randint(lowest, 3) for cell in puzzle.grid.cells}}
                verdicts.add(holds := not broken_rules(puzzle, answer))
                assert (solver.find(answer) is not None) == holds, (text, answer)
    assert verdicts == {True, False}


def test_a_group_that_goes_round_a_hole_is_counted_and_summed_once():
    text = "len(shaded_groups) == 1 and all(sum(c.row for c in g) == 16 for g in shaded_groups)"
    assert count(plain(text, 3, 3, holes=["r2c2"])) == 1
    assert count(plain('r1c1.shaded and has_shape(r1c1.group, "square")', 3, 3, holes=["r2c2"])) == 2**5


@pytest.mark.parametrize(
    ("text", "layers"),
    [
        ("len(regions) == 2", ("digits", "regions")),
        ("len(groups) == 2", ("digits", "shading")),
        ("regions = rows\nall(distinct(r) for r in regions)", ("digits",)),
        ("def fine(groups): return len(groups) == 4\nall(fine(regions) for regions in [rows])", ("digits",)),
        ('has_shape(rows[0], "I tetromino")', ("digits",)),
    ],
)
def test_a_list_brings_its_layer_unless_the_name_is_the_formulas_own(text, layers):
    assert make([formula(text)], 4).grid.layer_names == layers


def test_only_a_list_of_one_shade_tells_the_shades_apart():
    assert setterkit.check(plain("len(groups) == 4", 2, 2)).solutions == "unique"
    assert setterkit.check(plain("len(groups) == 3 and len(shaded_groups) < 3", 1, 3)).solutions == "unique"
    assert setterkit.check(plain("len(shaded_groups) == 2", 1, 3)).solution["shading"] == ("SUS",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('has_shape(r1c1.group, "L")', '"L tromino", "L tetromino".*"L pentomino"'),
        ('has_shape(r1c1.group, "L tetromino", "turned")', "which way round"),
        ('same_shape(r1c1.group, r2c2.group, "rotated")', '"shifted", "turned"'),
        ('has_shape(r1c1.group, "domino" if r1c1.shaded else "square")', "depend on the solution"),
    ],
)
def test_a_shape_that_is_in_doubt_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        setterkit.check(plain(text, 3, 3))
