"""What a solver is taken to know of a clue that the fog partly hides."""

import json
import random
from itertools import pairwise
from math import inf

import pytest

import setterkit
from setterkit.analysis.fog.drawn_rules import DrawnRules
from setterkit.analysis.fog.lower_bound import LowerBound
from setterkit.analysis.fog.text_hints import sentence_on_layout
from setterkit.analysis.fog.upper_bound import UpperBound
from setterkit.grid import DIGITS, Cell
from setterkit.rules.board import Board
from setterkit.solver.model import Model
from setterkit.solver.search import Search


def cells(names):
    return [Cell.parse(name) for name in names.split()]


def clue(kind, names, **fields):
    return {"type": kind, "cells": names.split(), **fields}


def puzzle_of(rules, **fields):
    grid = {"rows": 6, "cols": 6, "digits": [1, 6]}
    return setterkit.read(json.dumps({"version": 1, "grid": grid, "rules": [{"type": "sudoku"}, *rules], **fields}))


def allows(bound, puzzle, lit):
    """Return a function that says whether digits fit what is known."""
    drawn, model = DrawnRules(puzzle), Model(inf)
    board = Board(model, puzzle.grid, puzzle.rules, {}, drawn.surroundings, certain=[])
    for rule in bound(drawn).rules(puzzle.grid.cell_set - set(lit)):
        rule.post(board)
    search = Search(model)
    return lambda digits: search.find(board.literals_of({DIGITS: digits})) is not None


def candidates(bound, rules, lit, cell, given=None, **fields):
    fits = allows(bound, puzzle_of(rules, **fields), cells(lit))
    placed = {Cell.parse(name): digit for name, digit in (given or {}).items()}
    return "".join(str(digit) for digit in range(1, 7) if fits(placed | {Cell.parse(cell): digit}))


def formula(text):
    return {"type": "formula", "formula": text}


def drawn_line(*points):
    return {"drawing": [{"shape": "line", "points": points, "color": "#FF0000", "thickness": 8}]}


ALL_WHITE = {"type": "all-dots-given", "dot": "white"}
FAR_DOT = clue("white-dot", "r6c5 r6c6")
ROW = "r1c1 r1c2 r1c3"
# The clues, the lit cells, a cell, digits that are placed, and the cell's candidates by the lower and the upper bound.
CASES = {
    "cage whose extent is hidden": ([clue("killer", ROW, total=6)], "r1c1", "r1c1", {}, "12345", "123"),
    "cage whose total is hidden": ([clue("killer", ROW, total=6)], "r1c3", "r1c3", {}, "123456", "123"),
    "cage that may be longer": ([clue("killer", "r1c1 r1c2", total=11)], "r1c1", "r1c1", {}, "123456", "56"),
    "cage with no room to go on": (
        [clue("killer", "r1c1 r1c2", total=11)], "r1c1 r1c3 r2c2", "r1c1", {}, "56", "56",
    ),
    "cage wholly in the fog": ([clue("killer", ROW, total=6)], "r2c1", "r1c1", {}, "123456", "123456"),
    "thermo from its bulb": ([clue("thermometer", ROW)], "r1c1", "r1c1", {}, "12345", "1234"),
    "middle of a thermo": ([clue("thermometer", ROW)], "r1c2", "r1c1", {}, "123456", "1234"),
    "middle of a thermo, its own cell": ([clue("thermometer", ROW)], "r1c2", "r1c2", {}, "2345", "2345"),
    "grey line that may be a palindrome": (
        [clue("thermometer", ROW), clue("palindrome", "r4c1 r5c2 r6c4")], "r1c2", "r1c2", {}, "123456", "2345",
    ),
    "whisper into the fog": ([clue("whisper", ROW, gap=4)], "r1c1", "r1c3", {"r1c2": 1}, "23456", "56"),
    "whisper's first step": ([clue("whisper", ROW, gap=4)], "r1c1", "r1c1", {}, "1256", "1256"),
    "renban into the fog": ([clue("renban", "r1c1 r1c2")], "r1c1", "r1c2", {"r1c1": 1}, "23456", "2"),
    "arrow from its bulb": ([clue("arrow", "r1c2 r1c3", bulb=["r1c1"])], "r1c1", "r1c1", {}, "3456", "3456"),
    "arrow to its tip": ([clue("arrow", "r1c2 r1c3", bulb=["r1c1"])], "r1c3", "r1c3", {}, "12345", "12345"),
    "dot on the edge": ([clue("black-dot", "r1c1 r1c2")], "r1c1", "r1c2", {}, "12346", "12346"),
    "half a number": ([clue("white-dot", "r1c1 r1c2", difference=5)], "r1c1", "r1c1", {}, "123456", "16"),
    "part of a quadruple": (
        [clue("quadruple", "r1c1 r1c2 r2c1 r2c2", digits=[1, 2, 3, 4])], "r1c1", "r1c1", {}, "123456", "1234",
    ),
    "no dot at a lit edge": ([ALL_WHITE, FAR_DOT], "r1c1", "r1c2", {"r1c1": 3}, "156", "156"),
    "no dot at a hidden edge": ([ALL_WHITE, FAR_DOT], "r3c3", "r1c2", {"r1c1": 3}, "12456", "12456"),
    "one of some grey circles": ([clue("odd", "r1c1 r4c4")], "r1c1", "r4c4", {}, "123456", "123456"),
    "counting circles": ([clue("counting-circles", "r1c1 r2c4 r3c2")], "r1c1", "r1c1", {}, "123456", "123"),
    "hidden diagonal": ([{"type": "diagonal", "direction": "down"}], "r1c6", "r6c6", {"r1c1": 1}, "123456", "23456"),
    "cell named by a formula": ([formula("r4c4.digit < 3")], "r1c1", "r4c4", {}, "12", "12"),
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_the_bounds_of_a_partly_hidden_clue(name):
    rules, lit, cell, given, *wanted = CASES[name]
    assert [candidates(bound, rules, lit, cell, given) for bound in (LowerBound, UpperBound)] == wanted


@pytest.mark.parametrize(
    ("text", "lit", "wanted"),
    [
        ("all(a.digit + b.digit < 5 for line in lines() for a, b in pairwise(line))", "r1c1", ["123", "1"]),
        ("all(sum(digits(line)) == 6 for line in lines())", "r1c1", ["123456", "123"]),
        ("all(sum(digits(line)) == 6 for line in lines())", "r5c5", ["123456", "123456"]),
        ("all(sum(digits(line)) == 6 for line in lines())", ROW, ["123", "123"]),
        ("sum(sum(digits(line)) for line in lines()) == 6", ROW, ["123456", "123"]),
    ],
)
def test_a_formula_over_marks(text, lit, wanted):
    line = drawn_line([0.5, 0.5], [0.5, 2.5])
    assert [
        candidates(bound, [formula(text)], lit, "r1c2" if "<" in text else "r1c1", **line)
        for bound in (LowerBound, UpperBound)
    ] == wanted


def test_cells_that_a_formula_took_from_the_drawing_are_not_known():
    rules = [formula("r4c4.digit < 3")]
    assert candidates(LowerBound, rules, "r1c1", "r4c4", rules_text="The circled digit is low.") == "123456"


def test_a_clue_drawn_above_the_fog_is_known():
    circle = {"shape": "mark", "center": [3.5, 3.5], "width": 0.7, "height": 0.7, "fill": "#888888"}
    rules = [clue("odd", "r4c4", look=[circle | {"more": {"target": "cell-colors"}}])]
    assert [candidates(bound, rules, "r1c1", "r4c4") for bound in (LowerBound, UpperBound)] == ["135", "135"]


def test_cages_keep_apart_only_if_the_text_says_so():
    rules, lit = (
        [clue("killer", "r1c1 r1c2", total=11), clue("killer", "r1c3 r2c3 r2c2 r2c1", total=10)],
        "r1c1 r1c3 r2c1",
    )
    assert candidates(LowerBound, rules, lit, "r1c1") == "123456"
    assert candidates(LowerBound, rules, lit, "r1c1", rules_text="Cages do not overlap.") == "56"


SOLUTION = dict(zip(puzzle_of([]).grid.cells, map(int, "123456456123214365365214531642642531")))


def random_clue(chance):
    path = [chance.choice(list(SOLUTION))]
    is_cage = chance.random() < 0.3
    for _ in range(chance.randint(1, 4)):
        onward = path[-1].sides() if is_cage else [cell for cell in SOLUTION if cell.touches(path[-1])]
        path.append(chance.choice([cell for cell in onward if cell in SOLUTION]))
    names = [str(cell) for cell in path]
    if len(set(path)) < len(path):
        return random_clue(chance)
    if is_cage:
        return {"type": "killer", "cells": names, "total": sum(SOLUTION[cell] for cell in path)}
    kind = chance.choice(["arrow", "renban", "thermometer", "region-sum", "entropic", "nabner"])
    return {"type": kind, "cells": names[1:], "bulb": names[:1]} if kind == "arrow" else {"type": kind, "cells": names}


@pytest.mark.parametrize("seed", range(4))
def test_no_fog_makes_true_clues_rule_out_their_solution(seed):
    chance = random.Random(seed)
    drafts = [random_clue(chance) for _ in range(150)]
    answer = {"digits": ["".join(str(SOLUTION[Cell(row, col)]) for col in range(1, 7)) for row in range(1, 7)]}
    broken = {found.index for found in setterkit.verify(puzzle_of(drafts, solution=answer))}
    puzzle = puzzle_of([draft for index, draft in enumerate(drafts, 1) if index not in broken][:20])
    for size in (6, 15, 28):
        assert allows(LowerBound, puzzle, chance.sample(list(SOLUTION), size))(SOLUTION)


@pytest.mark.parametrize("kind", ["killer", "renban", "thermometer", "region-sum", "entropic"])
def test_the_lower_bound_does_not_depend_on_what_is_hidden(kind):
    def known(names):
        rule = clue(kind, names, **({"total": 10} if kind == "killer" else {}))
        fits = allows(LowerBound, puzzle_of([rule]), cells("r1c2 r1c3"))
        shown = cells("r1c2 r1c3 r1c4")
        return [
            fits(dict(zip(shown, (first, second, third))))
            for first, second in pairwise([1, 2, 4, 3, 6, 5, 1])
            for third in range(1, 7)
        ]

    assert known("r1c2 r1c3 r1c4") == known("r1c2 r1c3 r1c4 r2c4")


@pytest.mark.parametrize(
    ("text", "is_on_layout"),
    [
        ("There are four killer cages.", True),
        ("Every box contains one thermo.", True),
        ("Each cell belongs to a cage.", True),
        ("The dots are placed symmetrically.", True),
        ("Two digits on a line differ by 5. Each row contains the digits 1 to 9.", False),
        ("Digits in a cage sum to the clue in the leftmost cell of its top row.", False),
    ],
)
def test_sentences_that_may_give_hidden_clues_away(text, is_on_layout):
    assert bool(sentence_on_layout(text)) == is_on_layout


def test_walls_in_the_fog_are_not_known():
    wall = {"shape": "line", "points": [[3, 4], [4, 4]], "color": "#000000", "thickness": 6}
    rules = [formula("all(sum(digits(wall)) == 3 for wall in walls())")]
    assert candidates(LowerBound, rules, "r1c1", "r4c4", drawing=[wall]) == "123456"
    assert candidates(LowerBound, rules, "r4c4 r4c5", "r4c4", drawing=[wall]) == "12"


GREY_CELL = {"shape": "mark", "center": [0.5, 0.5], "width": 1, "height": 1, "fill": "#CFCFCF"}


@pytest.mark.parametrize(
    ("fields", "lit", "wanted"),
    [
        ({"look": [GREY_CELL]}, "r1c1", "123456"),
        ({"look": [GREY_CELL]}, "r1c1 r1c2", "23456"),
        ({"look": [GREY_CELL]}, "r1c1 r1c2 r2c1", "3456"),
        ({}, "r1c1", "3456"),
    ],
)
def test_a_fortress_with_no_arrows_may_go_on_in_the_fog(fields, lit, wanted):
    assert candidates(LowerBound, [clue("maximum", "r1c1", **fields)], lit, "r1c1") == wanted


def test_a_minimum_that_is_partly_lit_is_below_its_neighbours():
    assert candidates(LowerBound, [clue("minimum", "r1c1 r1c2")], "r1c1", "r1c1") == "12345"


@pytest.mark.parametrize(
    ("text", "wanted"), [("Grey cells hold no digit twice.", "23456"), ("Each grey region has 1-6.", "123456")]
)
def test_two_patches_are_of_one_region_only_if_the_text_allows_no_other(text, wanted):
    rules = [clue("extra-region", "r1c1 r2c1 r3c1 r3c2 r3c3 r3c4")]
    assert candidates(LowerBound, rules, "r1c1 r3c4", "r3c4", {"r1c1": 1}, rules_text=text) == wanted
