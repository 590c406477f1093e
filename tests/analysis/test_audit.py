from math import inf
from random import Random

import pytest
from msgspec import structs

import setterkit
from setterkit.analysis.clue_switches import Given, without
from setterkit.analysis.solving import Solver
from setterkit.grid import Cell
from setterkit.layers import format_answer
from tests.helpers import SOLVED_4X4, fixture, make

SHADED_GRID = {"rows": 4, "cols": 4, "digits": [1, 4], "shading": True}
CLUES = [
    {"type": "killer", "cells": ["r1c1", "r2c2"], "total": 5},
    {"type": "killer", "cells": ["r3c1", "r3c2"], "total": 3},
    {"type": "thermometer", "cells": ["r1c2", "r1c3", "r1c4"]},
    {"type": "white-dot", "cells": ["r4c1", "r4c2"]},
    {"type": "extra-region", "cells": ["r1c1", "r2c4", "r3c3"]},
    {"type": "arrow", "bulb": ["r2c2"], "cells": ["r1c1", "r2c1"]},
    {"type": "formula", "formula": "r4c4.digit < r3c4.digit"},
]
EXTRAS = [[], ["yin-yang"], ["yin-yang", "distinct-shaded-sums"], ["one-per-house", "distinct-shaded-digits"]]


def unique_puzzle(seed):
    """Return some of the clues, with random givens added until the solution is unique."""
    random = Random(seed)
    extras = EXTRAS[seed % len(EXTRAS)]
    puzzle = make(["sudoku", *random.sample(CLUES, 4), *extras], 4, SHADED_GRID if extras else None)
    with Solver(puzzle, inf) as solver:
        solution = solver.find()
    places = [(layer, cell) for layer in solution for cell in solution[layer]]
    givens = {layer: {} for layer in solution}
    for layer, cell in random.sample(places, len(places)):
        givens[layer][cell] = solution[layer][cell]
        puzzle = structs.replace(puzzle, givens=format_answer(puzzle.grid, givens))
        if setterkit.check(puzzle).verdict == "valid":
            break
    return puzzle


@pytest.mark.parametrize("seed", range(12))
def test_each_answer_is_confirmed_by_removing_the_clue_and_solving_afresh(seed):
    puzzle = unique_puzzle(seed)
    audit = setterkit.audit(puzzle)
    givens = iter([Given(layer, cell) for layer, rows in puzzle.givens.items() for cell in filled(rows)])
    questions = [(need, {i for i, rule in enumerate(puzzle.rules) if rule.type == need.rule}) for need in audit.rules]
    questions += [(need, {next(givens) if need.index is None else need.index}) for need in audit.clues]
    assert audit.rules
    assert audit.clues
    assert next(givens, None) is None
    for need, off in questions:
        reduced = without(puzzle, off)
        assert need.needed == (setterkit.check(reduced).solutions == "multiple"), need
        if need.needed:
            assert setterkit.verify(reduced, need.other_solution) == []
            assert need.other_solution != audit.solution


def filled(rows):
    return [Cell(row, col) for row, line in enumerate(rows, 1) for col, sign in enumerate(line, 1) if sign != "."]


def test_a_removed_dot_leaves_its_edge_free():
    dots = [{"type": "white-dot", "cells": ["r1c1", "r1c2"]}, {"type": "all-dots-given", "dot": "white"}]
    grid = {"rows": 1, "cols": 2, "digits": [1, 3]}
    result = setterkit.audit(make(["latin", *dots], grid=grid, givens={"digits": ["2."]}, unread=None))
    assert result.verdict == "invalid"
    result = setterkit.audit(make(["latin", *dots], grid=grid, givens={"digits": ["1."]}))
    assert result.to_dict()["clues"][0] == {"rule": "white-dot", "index": 1, "cells": ["r1c1", "r1c2"], "needed": True}
    assert result.clues[0].other_solution == {"digits": ("13",)}
    assert any("leaving its place free" in note for note in result.notes)


@pytest.mark.parametrize("fields", [{"timeout": 0}, {"unread": ["Hm."]}])
def test_nothing_is_settled_without_a_proof(fields):
    puzzle = fixture("sudoku", unread=fields.get("unread"))
    result = setterkit.audit(puzzle, fields.get("timeout", 60)).to_dict()
    assert (result["verdict"], {need["needed"] for need in result["rules"] + result["clues"]}) == ("undecided", {None})


def test_a_conflict_is_minimal():
    clash = [{"type": "killer", "cells": ["r1c1", "r1c2"], "total": 7}, {"type": "odd", "cells": ["r1c2"]}]
    puzzle = make(["sudoku", CLUES[1], *clash, CLUES[3]], 4, givens={"digits": ["....", "....", "...3", "4..."]})
    conflict = setterkit.check(puzzle, explain=True).conflict
    assert conflict.minimal
    kept = {Given("digits", Cell.parse(clue.cells[0])) if clue.index is None else clue.index for clue in conflict.clues}
    off = {1, 2, 3, 4, Given("digits", Cell(3, 4)), Given("digits", Cell(4, 1))} - kept
    assert setterkit.check(without(puzzle, off)).solutions == "none"
    assert all(setterkit.check(without(puzzle, off | {one})).solutions != "none" for one in kept)


def test_open_cells_have_their_true_candidates_and_a_given_that_keeps_the_stored_solution():
    puzzle = make(["sudoku"], 4, givens={"digits": ["..34", "3412", "..43", "4321"]}, solution={"digits": SOLVED_4X4})
    openings = setterkit.check(puzzle, explain=True).to_dict()["openings"]
    assert openings["candidates"] == {"digits": {cell: ["1", "2"] for cell in ("r1c1", "r1c2", "r3c1", "r3c2")}}
    assert openings["settling_given"] == {"layer": "digits", "cell": "r1c1", "value": "1"}


@pytest.mark.parametrize("seed", range(8))
def test_a_settling_given_settles(seed):
    whole = unique_puzzle(seed)
    needed = [need for need in setterkit.audit(whole).clues if need.rule == "givens" and need.needed]
    cell = Cell.parse(needed[0].cells[0])
    puzzle = without(whole, {Given(layer, cell) for layer in whole.givens if seed % 2 == 0 or layer == "digits"})
    report = setterkit.check(puzzle, explain=True)
    assert (report.openings is not None) == (report.solutions == "multiple")
    if given := report.openings and report.openings.settling_given:
        rows = [list(row) for row in puzzle.givens.get(given.layer, ["...."] * 4)]
        rows[Cell.parse(given.cell).row - 1][Cell.parse(given.cell).col - 1] = given.value
        settled = structs.replace(puzzle, givens=puzzle.givens | {given.layer: tuple(map("".join, rows))})
        assert setterkit.check(settled).solutions == "unique"


def test_no_single_given_settles_an_empty_grid():
    openings = setterkit.check(make(["sudoku"], 4), explain=True).openings
    assert (len(openings.candidates["digits"]), openings.settling_given, openings.complete) == (16, None, True)


@pytest.mark.parametrize(
    ("instruction", "needed"), [("Is r1c1 shaded or unshaded", True), ("Row 1", False), ("", False)]
)
def test_a_given_that_only_names_the_shades_is_needed_if_the_code_shows_them(instruction, needed):
    puzzle = make(
        ["sudoku", {"type": "formula", "formula": "all(c.shaded == r1c1.shaded for c in cells)"}],
        grid={"rows": 4, "cols": 4, "digits": [1, 4], "shading": True},
        givens={"digits": SOLVED_4X4, "shading": ["S...", "....", "....", "...."]},
        solution_code={"instruction": instruction},
    )
    assert setterkit.audit(puzzle).to_dict()["clues"][-1] == {
        "rule": "givens",
        "index": None,
        "cells": ["r1c1"],
        "needed": needed,
    }
