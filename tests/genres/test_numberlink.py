"""Numberlink's search passes over detours, and must still find and count all that there is."""

from math import inf
from random import Random

import pytest

import setterkit
from setterkit.analysis.clue_switches import SwitchedSolver
from setterkit.analysis.solving import Solver
from setterkit.layers import format_answer, parse_answer
from tests.helpers import all_solutions, make

PATHS = [{"name": "paths", "kind": "paths"}]
WITH_EMPTY_CELLS = "numlin/5/4/h2h1g3g1h23l"


def numberlink(rows, cols, *groups, **fields):
    clues = [{"type": "path-ends", "cells": cells.split(), "number": number} for number, cells in enumerate(groups)]
    return make(["paths-between-numbers", *clues], grid={"rows": rows, "cols": cols, "layers": PATHS}, **fields)


def unnarrowed(puzzle):
    """A further rule, even one that always holds, keeps the search from passing over anything."""
    document = setterkit.write(puzzle, "json").replace(
        '"rules": [', '"rules": [{"type": "formula", "formula": "True"},'
    )
    loose = setterkit.read(document)
    assert len(loose.rules) > len(puzzle.rules)
    return loose


def pictures(puzzle):
    return sorted(format_answer(puzzle.grid, answer)["paths"] for answer in all_solutions(puzzle))


@pytest.mark.parametrize(("rows", "cols", "count"), [(3, 3, 12), (3, 4, 38)])
def test_the_paths_from_corner_to_corner_have_their_known_count(rows, cols, count):
    assert len(pictures(numberlink(rows, cols, f"r1c1 r{rows}c{cols}"))) == count


def test_narrowing_loses_no_solution():
    random, counts = Random(1), set()
    for _ in range(16):
        cells = random.sample([f"r{row}c{col}" for row in range(1, 5) for col in range(1, 6)], 6)
        cuts = random.choice([(0, 2, 4), (0, 2, 4), (0, 4)])
        puzzle = numberlink(4, 5, *(" ".join(cells[start:end]) for start, end in zip(cuts, (*cuts[1:], 6))))
        counts.add(count := setterkit.check(puzzle).solutions)
        assert count == setterkit.check(unnarrowed(puzzle)).solutions
    assert counts >= {"none", "multiple"}


def test_a_detour_is_a_second_solution_and_an_empty_cell_is_not():
    assert setterkit.check(numberlink(2, 2, "r1c1 r1c2")).solutions == "multiple"
    assert setterkit.check(setterkit.read(WITH_EMPTY_CELLS)).solutions == "unique"


def test_a_detour_that_is_asked_for_is_found():
    puzzle = numberlink(3, 3, "r1c1 r1c3")
    asked = parse_answer(puzzle.grid, {"paths": ["...", "...", ".-."]}, "the answer")
    with Solver(puzzle, inf) as solver:
        assert solver.find(asked) is not None
        assert solver.find(other_than=[{"paths": dict.fromkeys(asked["paths"], 0)}]) is not None
    given = numberlink(3, 3, "r1c1 r1c3", givens={"paths": ["...", "...", ".-."]})
    assert len(pictures(given)) == len(pictures(unnarrowed(given))) > 0
    with SwitchedSolver(given, inf) as switched:
        assert switched.find([]) is not None


@pytest.mark.parametrize(
    ("link", "rows", "message"),
    [
        ("2/2/.1.1", "╷╷/╵╵", None),
        ("2/2/.11.", "╷╷/╵╵", "the ? at r1c1 is joined to the 1 at r2c1"),
        ("4/1/1111", "╶╴╶╴", None),
        ("3/1/111", "╶─╴", "the 1 at r1c2 has 2 lines, not 1"),
        ("3/2/1h1h", "╷┌┐/╵└┘", "the path through r1c2 is a closed loop"),
        ("3/2/1g1i", "╶┬╴/x╵x", "the path branches at r1c2"),
        ("2/1/h", "xx", "there is no path"),
    ],
)
def test_answers(link, rows, message):
    found = setterkit.verify(setterkit.read(f"numlin/{link}/"), {"paths": rows.split("/")})
    assert [one.message for one in found[:1]] == ([message] if message else [])


def test_codes_read_the_paths():
    puzzle = setterkit.read(WITH_EMPTY_CELLS)  # x┌╴xx ╷│╶┐╷ │└╴╵│ └───┘
    assert setterkit.solution_code(puzzle, "The number of turns in each row") == "1112"
    instruction = "For each cell in row {}, the number of the path that passes through it"
    assert setterkit.solution_code(puzzle, instruction.format(2)) == "12331"
    with pytest.raises(setterkit.CodeError, match="a cell has no path"):
        setterkit.solution_code(puzzle, instruction.format(1))
    assert setterkit.solution_code(puzzle, formula="[c.path_number for c in rows[0]]") == "02200"
