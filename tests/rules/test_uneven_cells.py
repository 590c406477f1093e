"""Empty cells and cells with two digits: what each rule means there, and the two rules that bring them."""

from itertools import combinations, permutations, product
from math import inf
from random import Random

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

import setterkit
from setterkit.analysis.solving import Solver
from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError
from setterkit.grid import Grid
from setterkit.layers import format_answer, layer_named
from setterkit.rules.base import Rule
from setterkit.rules.uneven import has_meaning
from tests.helpers import SUDOKU_TYPES, all_solutions, example, make
from tests.rules.strategies import fields_of

EMPTY, DOUBLE = [0, 1], [1, 2]


def grid_of(rows, cols, digits, per_cell=(1, 1), **more):
    return {"rows": rows, "cols": cols, "digits": list(digits), "digits_per_cell": list(per_cell), **more}


def formula(text):
    return {"type": "formula", "formula": text}


def written(puzzle):
    """Return the digits of each solution, as often as it is found."""
    return sorted(
        tuple("".join(row.split()) for row in format_answer(puzzle.grid, one)["digits"])
        for one in all_solutions(puzzle)
    )


def messages(puzzle, digits, **layers):
    return [one.message for one in setterkit.verify(puzzle, {"digits": digits, **layers})]


def _kinds_with_meaning(per_cell):
    grid = Grid(6, 6, (1, 6), digits_per_cell=tuple(per_cell))
    rules = {name: kind for name, kind in SUDOKU_TYPES.items() if kind.needs_digits}
    plain = {"rows": 6, "cols": 6, "digits": [1, 6], "shading": True}
    for name, kind in rules.items():
        try:
            rule: Rule = make([example(kind)], grid=plain).rules[0]
        except InputError:
            continue
        if has_meaning(rule, grid):
            yield pytest.param(name, per_cell, id=f"{name}-{'empty' if per_cell == EMPTY else 'double'}")


def assert_check_agrees_with_encoding(puzzle, random, rounds):
    """Try solutions, and grids that differ from one in a cell. The solver itself checks what it finds."""
    layers = [layer_named(puzzle.grid, name) for name in puzzle.grid.layer_names]
    with Solver(puzzle, inf) as solver:
        answer = {layer.name: {cell: random.choice(layer.choices) for cell in puzzle.grid.cells} for layer in layers}
        for _ in range(rounds):
            assert (solver.find(answer) is None) == bool(broken_rules(puzzle, answer)), answer
            layer, cell = random.choice([layers[0], *layers]), random.choice(puzzle.grid.cells)
            some = dict(random.sample(sorted(answer["digits"].items()), 3))
            near = solver.find({"digits": some}) or solver.find() or answer
            answer = near | {layer.name: near[layer.name] | {cell: random.choice(layer.choices)}}


@pytest.mark.parametrize(("kind", "per_cell"), [*_kinds_with_meaning(EMPTY), *_kinds_with_meaning(DOUBLE)])
@settings(max_examples=3, suppress_health_check=list(HealthCheck))
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_each_check_agrees_with_its_encoding(kind, per_cell, data, seed):
    random = Random(seed)
    rules = [{"type": kind, **data.draw(fields_of(kind, 4))}]
    rules += [{"type": "cell-value", "times": 2}] if random.random() < 0.3 else []
    digits = (random.choice([0, 1]), 4)
    try:
        puzzle = make(rules, grid=grid_of(4, 4, digits, per_cell, shading=True, layers=[{"name": "doublers"}]))
    except InputError:
        assume(False)
    assert_check_agrees_with_encoding(puzzle, random, 6)


@pytest.mark.parametrize("per_cell", [EMPTY, DOUBLE])
@pytest.mark.parametrize(
    "text",
    [
        "all(distinct(row) and sum(digits(row)) == 5 for row in rows)",
        "len(digits(cols[0])) == 2 or 0 in digits(cols[1])",
        "digits(rows[0])[1] == max(r2c1.digits)",
        "sum(digits(c for c in cells if c.shaded)) == sum(values(rows[1]))",
        "quadruple(cells, [1, 1, 3])",
        "len(cell(1, r2c1.value).digits) == 1 and all_different(digits([r1c1, cell(1, r2c2.value)]))",
        "def value(c): return c.value + len(c.digits)\nthermo(rows[0])",
        "distinct(r1c1.group) and sum(digits(r1c1.group)) == 4",
    ],
)
def test_formulas_agree_with_their_encoding(text, per_cell):
    puzzle = make([formula(text)], grid=grid_of(2, 3, (0, 3), per_cell, shading=True))
    assert_check_agrees_with_encoding(puzzle, Random(text), 15)


@pytest.mark.parametrize(
    ("text", "solutions"),
    [
        ("r1c1.empty and not r1c2.empty", ["x1", "x2"]),
        ("r1c1.empty and r1c1.digit != r1c2.digit", []),
        ("r1c1.empty and sum(values(cells)) == 2 == sum(digits(cells))", ["x2"]),
        ("all(c.empty for c in cells) and distinct(cells)", ["xx"]),
        ("r1c1.two_digits and r1c1.value == 3 and r1c2.digits[-1] == 2", ["1&21&2", "1&22"]),
        ("r1c1.two_digits and distinct(cells)", []),
        ("each_digit_once([r1c1]) and not r1c2.two_digits", ["1&21", "1&22"]),
    ],
)
def test_a_formula_that_asks_lets_cells_be_so(text, solutions):
    assert written(make([formula(text)], grid=grid_of(1, 2, (1, 2)))) == [(row,) for row in solutions]


def test_the_digit_of_a_cell_that_may_have_two_is_refused():
    with pytest.raises(InputError, match=r"use its \.digits or its \.value"):
        setterkit.check(make([formula("r1c1.digit == 1")], grid=grid_of(1, 2, (1, 2), DOUBLE)))


@pytest.mark.parametrize(
    ("rule", "per_cell", "right", "wrong", "message"),
    [
        ({"type": "killer", "cells": ["r1c1", "r1c2", "r1c3"], "total": 3}, EMPTY, "x3x", "x2x", "sums to 2, not 3"),
        ({"type": "killer", "cells": ["r1c1", "r1c2"], "total": 5}, DOUBLE, "0&1 4 1", "1&3 1 1", "1 more than once"),
        ({"type": "arrow", "bulb": ["r1c1"], "cells": ["r1c2", "r1c3"]}, EMPTY, "2x2", "xxx", "is empty"),
        ({"type": "arrow", "bulb": ["r1c1"], "cells": ["r1c2", "r1c3"]}, DOUBLE, "2&4 3 3", "2&4 1 1", "not 6"),
        ("latin", EMPTY, "x1x", "1x1", "has 1 more than once"),
        ("anti-king", DOUBLE, "1&2 3 1", "1&2 2&3 1", "both hold 2"),
    ],
)
def test_what_a_clue_means_there(rule, per_cell, right, wrong, message):
    puzzle = make([rule], grid=grid_of(1, 3, (0, 4), per_cell))
    assert (puzzle.unread, messages(puzzle, [right])) == ((), [])
    assert message in messages(puzzle, [wrong])[0]


THERMO = {"type": "thermometer", "cells": ["r1c1", "r1c2"]}


@pytest.mark.parametrize(
    ("rules", "per_cell", "verdict"),
    [
        ([THERMO], EMPTY, "undecided"),
        ([THERMO], DOUBLE, "undecided"),
        ([THERMO, formula("def value(c): return 2 * c.digit")], EMPTY, "undecided"),
        ([THERMO, formula("def value(c): return 3 if c.empty else c.digit")], EMPTY, "valid"),
        ([THERMO, formula("def value(c): return sum(c.digits)")], DOUBLE, "valid"),
        ([{"type": "extra-region", "cells": ["r1c1"]}, formula("def value(c): return 1")], DOUBLE, "undecided"),
        ([{"type": "arrow", "bulb": ["r1c1", "r1c2"], "cells": ["r1c1"]}], EMPTY, "undecided"),
    ],
)
def test_a_clue_that_custom_does_not_settle_needs_a_formula(rules, per_cell, verdict):
    puzzle = make(rules, grid=grid_of(1, 2, (1, 2), per_cell), givens={"digits": ["2."]})
    assert setterkit.check(puzzle).verdict == verdict
    assert bool(puzzle.unread) == (verdict == "undecided")


def placed_boxes(rows, cols, count, height, width):
    """Yield each way to fill the grid, found with none of the product's code."""
    corners = product(range(rows - height + 1), range(cols - width + 1))
    boxes = [list(product(range(row, row + height), range(col, col + width))) for row, col in corners]
    for chosen in combinations(boxes, count):
        cells = [cell for box in chosen for cell in box]
        for orders in product(permutations(range(1, height * width + 1)), repeat=count):
            digits = dict(zip(cells, (digit for order in orders for digit in order)))
            seen = {(axis, cell[axis], digit) for cell, digit in digits.items() for axis in (0, 1)}
            if len(seen) == 2 * len(cells) == 2 * len(digits):
                yield tuple("".join(str(digits.get((row, col), "x")) for col in range(cols)) for row in range(rows))


@pytest.mark.parametrize("shape", [(3, 3, 2, 1, 2), (3, 4, 3, 2, 1), (3, 3, 1, 2, 2), (2, 4, 2, 2, 2), (3, 3, 2, 2, 2)])
def test_deconstruction_has_each_solution_once(shape):
    rows, cols, count, height, width = shape
    rule = {"type": "deconstruction", "boxes": count, "height": height, "width": width}
    assert written(make([rule], grid=grid_of(rows, cols, (1, height * width)))) == sorted(placed_boxes(*shape))


DOMINOES = {"type": "deconstruction", "boxes": 2, "height": 1, "width": 2}


@pytest.mark.parametrize(
    ("digits", "message"),
    [
        (["12.", "...", ".12"], None),
        (["12x", "xxx", "x12"], None),
        (["12.", "...", "12."], "column 1 has 1 more than once"),
        (["12.", "..1", "2.."], "r2c3 holds a digit, but no 1x2 box"),
        (["12x", "xxx", "xxx"], "the number of boxes is 1, not 2"),
        (["12.", "...", ".1."], "the answer has no digits in 6 cells"),
        (["12.", "...", "1&2 . ."], "r3c1 is 1&2, but no cell may hold two digits"),
    ],
)
def test_deconstruction_is_verified_from_its_digits(digits, message):
    found = messages(make([DOMINOES], grid=grid_of(3, 3, (1, 2))), digits)
    assert found[0].startswith(message) if message else found == []


def test_the_boxes_must_be_where_the_digits_are():
    puzzle = make([DOMINOES | {"boxes": 1}], grid=grid_of(1, 3, (1, 2)))
    assert messages(puzzle, ["12x"], regions=["+-+-+-+", "|   | |", "+-+-+-+"]) == []
    assert messages(puzzle, ["12x"], regions=["+-+-+-+", "| |   |", "+-+-+-+"]) == [
        "between r1c1 and r1c2 there is a wall, but no box ends",
        "between r1c2 and r1c3 a box ends, but there is no wall",
    ]


def test_a_rule_about_the_grids_boxes_is_not_taken_for_the_placed_ones():
    puzzle = make([DOMINOES, "sudoku"], grid=grid_of(4, 4, (1, 2)))
    assert "which boxes the rule sudoku means" in puzzle.unread[0]


def test_schrodinger_has_each_solution_once():
    orders = (order for order in permutations("01234") if order[0] < order[1])
    rows = [(*order[2 : 2 + at], "&".join(order[:2]), *order[2 + at :]) for order in orders for at in range(4)]

    def is_distinct(cells):
        digits = "".join(cells).replace("&", "")
        return len(set(digits)) == len(digits)

    def houses(grid):
        yield from zip(*grid)
        for top, left in product((0, 2), repeat=2):
            yield [cell for row in grid[top : top + 2] for cell in row[left : left + 2]]

    grids = [[("0&1", "2", "3", "4")]]
    for _ in range(3):
        grids = [[*grid, row] for grid in grids for row in rows if all(map(is_distinct, houses([*grid, row])))]
    whole = [grid for grid in grids if all(len("".join(house)) == 6 for house in houses(grid))]
    puzzle = make(["schrodinger"], grid=grid_of(4, 4, (0, 4)), givens={"digits": ["0&1 2 3 4", *["...."] * 3]})
    assert written(puzzle) == sorted(tuple(map("".join, grid)) for grid in whole) != []
    assert_check_agrees_with_encoding(make(["schrodinger"], grid=grid_of(4, 4, (0, 4))), Random(1), 20)


@pytest.mark.parametrize(
    ("rules", "grid", "message"),
    [
        (["schrodinger"], grid_of(4, 4, (1, 4)), "one more digit than it has rows"),
        ([DOMINOES], grid_of(4, 4, (1, 4)), "has boxes of 2 cells, but the grid has 4 digits"),
        (["schrodinger", formula("r1c1.empty")], grid_of(4, 4, (0, 4)), "but not both"),
    ],
)
def test_a_grid_that_does_not_fit_is_refused(rules, grid, message):
    with pytest.raises(InputError, match=message):
        make(rules, grid=grid)
