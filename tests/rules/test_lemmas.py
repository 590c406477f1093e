"""Lemmas speed up a search and never change its answers."""

from functools import cache
from itertools import combinations, cycle, permutations
from math import inf
from random import Random

import pytest

from setterkit.language.surroundings import Surroundings
from setterkit.layers import format_answer
from setterkit.rules import lemmas
from setterkit.rules.board import Board
from setterkit.rules.leftovers import leftovers
from setterkit.rules.pencil import rooms
from setterkit.solver import search
from setterkit.solver.model import Model
from tests.helpers import SOLVED_4X4, SOLVED_6X6, all_solutions, make


def random_cages(solved, random):
    """Return cages that are true of the solved grid. Some overlap, some repeat a digit, and a few cells have none."""
    size = len(solved)
    left, cages = {(row, col) for row in range(size) for col in range(size)}, []
    while left:
        cage = [min(left)]
        for _ in range(random.randint(1, 4)):
            row, col = random.choice(cage)
            near = random.choice([(row + 1, col), (row, col + 1), (row, col - 1)])
            if near not in cage and (near in left or (max(near) < size and min(near) >= 0 and random.random() < 0.1)):
                cage.append(near)
        left -= set(cage)
        digits = [int(solved[row][col]) for row, col in cage]
        cells = [f"r{row + 1}c{col + 1}" for row, col in cage]
        if random.random() < 0.9:
            cages.append(
                {"type": "killer", "cells": cells, "total": sum(digits), "repeats": len(set(digits)) < len(cage)}
            )
    return cages


def solutions(puzzle, monkeypatch, *, has_lemmas=True):
    """Return the solutions, found with every lemma from the start or with none."""
    with monkeypatch.context() as patch:
        patch.setattr(search, "EASY_CONFLICTS", 0 if has_lemmas else 10**9)
        if not has_lemmas:
            patch.setattr(lemmas, "post_first_lemmas", id)
        return sorted(format_answer(puzzle.grid, answer)["digits"] for answer in all_solutions(puzzle))


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(("solved", "houses"), [(SOLVED_4X4, "latin"), (SOLVED_4X4, "sudoku"), (SOLVED_6X6, "sudoku")])
def test_a_killer_has_the_same_solutions_with_lemmas(solved, houses, seed, monkeypatch):
    puzzle = make([houses, *random_cages(solved, Random(seed))], len(solved))
    found = solutions(puzzle, monkeypatch)
    assert tuple(solved) in found
    assert found == solutions(puzzle, monkeypatch, has_lemmas=False)


def test_a_cage_that_may_not_apply_gives_no_innie(monkeypatch):
    when = {"shade": "shaded", "cells": ["r1c1"]}
    cage = {"type": "killer", "cells": ["r1c1", "r1c2", "r1c3"], "total": 9, "when": when}
    grid = {"rows": 4, "cols": 4, "digits": [1, 4], "shading": True}
    puzzle = make(["sudoku", cage], grid=grid, givens={"digits": SOLVED_4X4, "shading": ["UUUU"] * 4})
    assert solutions(puzzle, monkeypatch) == [tuple(SOLVED_4X4)]


def test_a_cage_that_may_not_apply_may_repeat_a_digit(monkeypatch):
    when = {"shade": "shaded", "cells": ["r1c1"]}
    cage = {"type": "killer", "cells": ["r1c2", "r1c3", "r2c4"], "total": 7, "when": when}
    grid = {"rows": 4, "cols": 4, "digits": [1, 4], "shading": True}
    puzzle = make(["sudoku", cage], grid=grid, givens={"shading": ["UUUU"] * 4})
    assert len(solutions(puzzle, monkeypatch)) == 288


@cache
def every_grid(lowest, regions):
    """Return every 4x4 sudoku with these boxes, by plain code."""
    boxes = "".join(regions)
    grids = [()]
    for _ in regions:
        longer = (grid + row for grid in grids for row in permutations(range(lowest, lowest + 4)))
        grids = [grid for grid in longer if len({*zip(grid, boxes)}) == len({*zip(grid, cycle(range(4)))}) == len(grid)]
    return grids


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize("regions", [("1122", "1122", "3344", "3344"), ("1112", "1322", "3324", "3444")])
@pytest.mark.parametrize("lowest", [0, 3])
def test_sums_with_lemmas_leave_the_grids_that_plain_code_leaves(lowest, regions, seed, monkeypatch):
    random, grids, rules = Random(seed), every_grid(lowest, regions), ["sudoku"]
    solved = random.choice(grids)
    for cage in random.sample(random_cages(SOLVED_4X4, random), 3):
        places = [4 * (int(name[1]) - 1) + int(name[3]) - 1 for name in cage["cells"]]
        total = sum(solved[place] for place in places) + (1 if random.random() < 0.1 else 0)
        repeats = random.random() < 0.5
        rules.append(cage | {"total": total, "repeats": repeats})
        grids = [grid for grid in grids if sum(grid[place] for place in places) == total]
        grids = [grid for grid in grids if repeats or len({grid[place] for place in places}) == len(places)]
    puzzle = make(rules, grid={"rows": 4, "cols": 4, "digits": [lowest, lowest + 3], "regions": list(regions)})
    assert [tuple(map(int, "".join(rows))) for rows in solutions(puzzle, monkeypatch)] == grids


def posted(puzzle):
    board = Board(Model(inf), puzzle.grid, puzzle.rules, {}, Surroundings())
    for rule in puzzle.rules:
        rule.post(board)
    return board


def test_an_innie_is_stated_outright():
    puzzle = make(["sudoku", {"type": "killer", "cells": ["r1c1", "r1c2", "r1c3"], "total": 7}], 4)
    board = posted(puzzle)
    board.model.take()
    lemmas.post_first_lemmas(board)
    stated = board.model.take().clauses
    corner = puzzle.grid.cells[3]
    assert [digit for digit in range(1, 5) if [-board.holds(corner, digit)] in stated] == [1, 2, 4]


@pytest.mark.parametrize("digit", "16")
@pytest.mark.parametrize("error", [-1, 0, 1])
def test_the_cells_that_no_cage_covers_have_the_rest_of_the_grids_sum(digit, error, monkeypatch):
    rules = ["sudoku"]
    for row in range(6):
        # Each cage steps down a row halfway, so that it lies in no house.
        spots = [((row + col // 3) % 6, col) for col in range(6)]
        spots = [(row, col) for row, col in spots if SOLVED_6X6[row][col] != digit]
        total = sum(int(SOLVED_6X6[row][col]) for row, col in spots) + (0 if row else error)
        cells = [f"r{row + 1}c{col + 1}" for row, col in spots]
        rules.append({"type": "killer", "cells": cells, "total": total, "repeats": True})
    puzzle = make(rules, givens={"digits": [*SOLVED_6X6[:3], *["......"] * 3]})
    board = posted(puzzle)
    found = {(len(cells), total) for cells, total in leftovers(board, list(dict.fromkeys(board.groups)))}
    assert (6, 6 * int(digit) - error) in found
    assert solutions(puzzle, monkeypatch) == solutions(puzzle, monkeypatch, has_lemmas=False)


def little_killer(solved, row, col):
    """Return the true clue for the diagonal that runs down and right from a cell of the margin."""
    steps = range(1, len(solved) + 1 - max(row, col))
    total = sum(int(solved[row + step - 1][col + step - 1]) for step in steps)
    return {"type": "little-killer", "at": f"r{row}c{col}", "direction": "down-right", "value": total}


@pytest.mark.parametrize("starts", list(combinations([(2, 0), (1, 0), (0, 0), (0, 1), (0, 2)], 3)))
def test_little_killers_have_the_same_solutions_with_lemmas(starts, monkeypatch):
    puzzle = make(["sudoku", *(little_killer(SOLVED_4X4, *start) for start in starts)], 4)
    found = solutions(puzzle, monkeypatch)
    assert tuple(SOLVED_4X4) in found
    assert found == solutions(puzzle, monkeypatch, has_lemmas=False)


@pytest.mark.parametrize(
    "regions", [["1111"] * 4, ["1112", "1112", "1112", "2222"], ["22222", "21112", "21312", "22222"]]
)
@pytest.mark.parametrize("count", range(1, 7))
def test_the_bound_on_a_crowded_room_rejects_no_solution(regions, count, monkeypatch):
    rules = ["no-touch", {"type": "connected", "of": "unshaded"}, {"type": "room-count", "at": "r2c2", "value": count}]
    rules += [{"type": "room-count", "at": "r3c3", "value": 1}] * ("3" in regions[2])
    puzzle = make(rules, grid={"rows": 4, "cols": len(regions[0]), "shading": True, "regions": regions})
    monkeypatch.setattr(search, "EASY_CONFLICTS", 0)
    counts = []
    for small_room in (1, 100):
        monkeypatch.setattr(rooms, "SMALL_ROOM", small_room)
        counts.append(len(list(all_solutions(puzzle))))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("clues", [["r2c2"], ["r1c1", "r3c4"], ["r1c2", "r3c1", "r3c3"]])
def test_pointing_to_roots_rejects_no_nurikabe(clues):
    rules = [{"type": kind, "of": "shaded"} for kind in ("connected", "no-2x2")]
    rules += [{"type": "island", "at": at} for at in clues]
    grid = {"rows": 3, "cols": 4, "shading": True}
    # A rule under a condition, though one that always holds, is not built on.
    unsure = {"type": "all-islands-given", "when": {"shade": "unshaded", "cells": clues[:1]}}
    counts = [len(list(all_solutions(make([*rules, own], grid=grid)))) for own in ("all-islands-given", unsure)]
    assert counts[0] == counts[1] > 0
