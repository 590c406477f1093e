"""Each rule's encoding accepts exactly the grids that its check accepts."""

from itertools import product
from math import inf
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from msgspec import structs

from setterkit.analysis.solving import Solver
from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError
from setterkit.layers import format_answer
from setterkit.rules import RULE_TYPES
from setterkit.rules.base import Marked
from setterkit.rules.binary import BinaryRule
from setterkit.solver import search
from tests.helpers import SUDOKU_TYPES, all_solutions, make
from tests.rules.strategies import SHADE, area, fields_of

ROW = ["r1c1", "r1c2", "r1c3"]


@st.composite
def puzzles(draw, kind):
    is_binary = issubclass(RULE_TYPES[kind], BinaryRule)
    size = 4 if is_binary or kind == "windoku" else draw(st.sampled_from([3, 4, 4]))
    low = draw(st.sampled_from([1, 1, 0]))
    digits = [0, 1] if is_binary else [low, low + size - 1 + draw(st.sampled_from([0, 0, 0, 2]))]
    grid = {"rows": size, "cols": size, "digits": digits, "shading": True, "layers": [{"name": "doublers"}]}
    rule = {"type": kind, **draw(fields_of(kind, size))}
    if draw(st.integers(0, 3)) == 3:
        rule["when"] = {"shade": draw(SHADE), "cells": draw(area(size, most=1))}
    if issubclass(RULE_TYPES[kind], Marked) and draw(st.integers(0, 4)) == 4:
        rule["shade"] = draw(SHADE)
    rules = [rule]
    if not is_binary and draw(st.booleans()):
        rules.append("sudoku")
    if draw(st.integers(0, 2)) == 2:
        rules.append({"type": "cell-value", "layer": "doublers", "times": draw(st.sampled_from([2, -1, 0]))})
    companions = {"all-dots-given": "white-dot", "all-xv-given": "xv", "cell-value": "killer"}
    companions |= {"all-marks-given": rule.get("clue"), "distinct-shaded-digits": "one-per-house"}
    if (other := companions.get(kind)) and draw(st.integers(0, 3)):
        rules.append({"type": other, **draw(fields_of(other, size))})
    try:
        return make(rules, grid=grid)
    except InputError:
        assume(False)


def random_answer(grid, random):
    return {
        layer: {cell: random.choice(grid.digit_range if layer == "digits" else (0, 1)) for cell in grid.cells}
        for layer in grid.layer_names
    }


def variations(answer, grid, random):
    """Yield the answer, and grids near it: a changed cell, and two digits exchanged, which keeps a sudoku whole."""
    yield answer
    for _ in range(6):
        layer, cell = random.choice(grid.layer_names), random.choice(grid.cells)
        yield answer | {layer: answer[layer] | {cell: random_answer(grid, random)[layer][cell]}}
        first, second = random.sample(grid.digit_range, 2)
        swap = {first: second, second: first}
        yield answer | {"digits": {cell: swap.get(digit, digit) for cell, digit in answer["digits"].items()}}


@pytest.mark.parametrize("kind", SUDOKU_TYPES)
@settings(suppress_health_check=list(HealthCheck))
@given(data=st.data(), seed=st.integers(0, 2**32), easy_conflicts=st.sampled_from([0, 10**6]))
def test_solver_and_check_agree_on_each_grid(kind, data, seed, easy_conflicts):
    # Both with the lemmas, which must reject no sound grid, and without, when the encoding alone must suffice.
    with patch.object(search, "EASY_CONFLICTS", easy_conflicts):
        assert_agreement(data.draw(puzzles(kind)), Random(seed))


def assert_agreement(puzzle, random):
    grid = puzzle.grid
    without_rule = structs.replace(puzzle, rules=puzzle.rules[1:])
    with Solver(puzzle, inf) as solver, Solver(without_rule, inf) as loose:
        found = solver.find()
        for start in filter(None, [found, loose.find(), random_answer(grid, random)]):
            for answer in variations(start, grid, random):
                assert (solver.find(answer) is not None) == (not broken_rules(puzzle, answer))
    # Givens take other paths through the encodings, as constants.
    for answer in variations(found or random_answer(grid, random), grid, random) if random.random() < 0.3 else ():
        givens = {layer: dict(random.sample(sorted(values.items()), 5)) for layer, values in answer.items()}
        with Solver(structs.replace(puzzle, givens=format_answer(grid, givens)), inf) as solver:
            assert (solver.find(answer) is not None) == (not broken_rules(puzzle, answer))


@pytest.mark.parametrize(
    ("grid", "rules"),
    [
        ({"rows": 3, "cols": 4, "shading": True}, ["yin-yang"]),
        ({"rows": 1, "cols": 5, "shading": True}, ["yin-yang"]),
        ({"rows": 3, "cols": 4, "shading": True, "holes": ["r2c2"]}, ["yin-yang"]),
        ({"rows": 3, "cols": 4, "shading": True, "holes": ["r1c1", "r1c3"]}, ["yin-yang"]),
        ({"rows": 3, "cols": 3, "shading": True}, ["one-per-house"]),
        ({"rows": 3, "cols": 4, "digits": [0, 1]}, ["no-three"]),
        ({"rows": 2, "cols": 6, "digits": [0, 1]}, ["balance"]),
        ({"rows": 3, "cols": 3, "digits": [0, 1]}, ["distinct-lines"]),
        ({"rows": 2, "cols": 3, "digits": [1, 3]}, ["latin"]),
        ({"rows": 1, "cols": 3, "digits": [1, 5]}, [{"type": "killer", "cells": ROW, "total": 7}]),
        ({"rows": 1, "cols": 3, "digits": [1, 5]}, [{"type": "killer", "cells": ROW, "total": 8}]),
        ({"rows": 1, "cols": 3, "digits": [1, 5]}, [{"type": "renban", "cells": ROW}]),
        ({"rows": 2, "cols": 2, "digits": [1, 2], "shading": True}, ["sudoku", "distinct-shaded-sums"]),
        ({"rows": 2, "cols": 2, "digits": [0, 2], "shading": True}, ["distinct-shaded-sums"]),
        ({"rows": 2, "cols": 2, "digits": [1, 2], "shading": True}, [{"type": "same-shade", "digit": 2}]),
    ],
)
def test_solver_finds_exactly_the_grids_that_pass_the_check(grid, rules):
    puzzle = make(rules, grid=grid)
    grid = puzzle.grid
    fillings = [
        product(grid.digit_range if layer == "digits" else (0, 1), repeat=len(grid.cells)) for layer in grid.layer_names
    ]
    answers = (
        {layer: dict(zip(grid.cells, values)) for layer, values in zip(grid.layer_names, filling)}
        for filling in product(*fillings)
    )
    passing = sorted(str(format_answer(grid, answer)) for answer in answers if not broken_rules(puzzle, answer))
    assert passing
    assert sorted(str(format_answer(grid, answer)) for answer in all_solutions(puzzle)) == passing


@pytest.mark.parametrize(
    ("grid", "rules", "count"),
    [
        ({"rows": 4, "cols": 4, "digits": [1, 4]}, ["sudoku"], 288),
        ({"rows": 4, "cols": 4, "digits": [1, 4]}, ["latin"], 576),
        ({"rows": 4, "cols": 4, "shading": True}, ["yin-yang"], 96),
        ({"rows": 5, "cols": 5, "shading": True}, ["yin-yang"], 660),
        ({"rows": 4, "cols": 4, "digits": [0, 1]}, ["no-three", "balance", "distinct-lines"], 72),
    ],
)
def test_empty_grids_have_their_known_counts(grid, rules, count):
    assert sum(1 for _ in all_solutions(make(rules, grid=grid))) == count
