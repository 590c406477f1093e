"""Snakes, diagonal steps, the loop as a list, and how a line runs: held against a brute force."""

import json
from functools import cache
from itertools import combinations, pairwise
from math import dist, inf, prod
from random import Random

import pytest

import setterkit
from setterkit.analysis.solving import Solver
from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError
from setterkit.grid import Cell
from setterkit.grid.edges import edge
from setterkit.layers import layer_named, parse_answer
from tests.helpers import all_solutions, document, make, run

CALLS = ["snake()", "snake(r2c2)", "loop()", "path(r2c3, r1c1)"]
CALLS += [f"king_{call}" for call in CALLS]


def plain(text, rows, cols, fields=None, **grid):
    return make([{"type": "formula", "formula": text}], grid={"rows": rows, "cols": cols, **grid}, **fields or {})


def turns_right(a, b, c):
    return (b.col - a.col) * (c.row - b.row) > (b.row - a.row) * (c.col - b.col)


@cache
def every_route(call, rows, cols):
    """Return each route as the formulas list it, a loop with its first cell again at the end."""
    cells = [Cell(row, col) for row in range(1, rows + 1) for col in range(1, cols + 1)]
    reach = 1.5 if call.startswith("king") else 1
    walks = [(cell,) for cell in cells]
    for walk in walks:
        walks += [(*walk, cell) for cell in cells if cell not in walk and dist(cell, walk[-1]) <= reach]
    walks = walks[len(cells) :]
    if "loop" in call:
        rings = (walk for walk in walks if dist(walk[0], walk[-1]) <= reach)
        return [(*ring, ring[0]) for ring in rings if ring[0] == min(ring) and turns_right(ring[-1], *ring[:2])]
    if "path" in call:
        return [walk for walk in walks if (walk[0], walk[-1]) == ((2, 3), (1, 1))]
    return [walk for walk in walks if (walk[0] == (2, 2) if "r2c2" in call else walk[0] < walk[-1])]


def drawn(puzzle, route):
    layer = layer_named(puzzle.grid, puzzle.grid.layer_names[-1])
    return {layer.name: layer.values_from({edge(*step): 1 for step in pairwise(route)})}


@pytest.mark.parametrize("call", CALLS)
def test_each_route_counts_once(call):
    puzzle = plain(f"r1c1 in {call} or True", 2, 3)
    found = [sorted(*(values.items() for values in answer.values())) for answer in all_solutions(puzzle)]
    expected = [sorted(*(values.items() for values in drawn(puzzle, one).values())) for one in every_route(call, 2, 3)]
    assert sorted(found) == sorted(expected)


def triples(route):
    longer = route + route[1:2] if route[0] == route[-1] else route
    return list(zip(longer, longer[1:], longer[2:]))


def touches(route, distances):
    near = {frozenset(step) for step in pairwise(route)}
    near |= {frozenset((a, c)) for a, b, c in triples(route) if dist(a, b) == dist(b, c) == 1}
    return any(round(dist(*two), 1) in distances and frozenset(two) not in near for two in combinations(route, 2))


def middles(route):
    return [(a.row + b.row, a.col + b.col) for a, b in pairwise(route)]


def bends(route):
    return {b for a, b, c in triples(route) if middles([a, c]) != middles([b, b])}


def listed(route):
    return route[:-1] if route[0] == route[-1] else route


# The wall parts r1c2 from r2c2, the dot r2c1 from r3c1, and the spot is below and right of r2c2.
MAZE = [
    {"shape": "line", "points": [[1, 1], [1, 2]], "thickness": 12, "color": "#E07B00"},
    {"shape": "mark", "rounded": True, "center": [2, 0.5], "width": 0.25, "height": 0.25, "fill": "#000000"},
    {"shape": "mark", "rounded": True, "center": [2, 2], "width": 0.3, "height": 0.3, "fill": "#E07B00"},
]
MEANINGS = {
    "touches_itself(R)": lambda route: touches(route, (1, 1.4)),
    "touches_itself_orthogonally(R)": lambda route: touches(route, (1,)),
    "crosses_itself(R)": lambda route: len(set(middles(route))) < len(route) - 1,
    "crosses(R, [r1c1, r2c2])": lambda route: {(1, 2), (2, 1)} in map(set, pairwise(route)),
    "disjoint([R, [r3c3], [r1c2]])": lambda route: not {(3, 3), (1, 2)} & set(route),
    "passes_through(R, walls())": lambda route: bool({(3, 3), (3, 4), (3, 5)} & set(middles(route))),
    "passes_through(R, dots())": lambda route: (5, 2) in middles(route),
    "passes_through(R, corner_circles())": lambda route: (5, 5) in middles(route),
    "len(turns(R)) % 2 == 1": lambda route: len(bends(route)) % 2 == 1,
    "turns(R)[-1].row == 2": lambda route: [c.row for c in listed(route) if c in bends(route)][-1:] == [2],
    "len(straights(R)) == 1": lambda route: len(triples(route)) - len(bends(route)) == 1,
    "r3c3 in ends(R)": lambda route: route[0] != route[-1] and (3, 3) in (route[0], route[-1]),
    "r1c2 in neighbours_along(R, r2c2)": lambda route: (3, 4) in middles(route),
    "R[0].col == 1": lambda route: route[0].col == 1,
    "R[2].row == R[-1].row": lambda route: len(listed(route)) > 2 and route[2].row == listed(route)[-1].row,
    "any(a == r2c1 and b.row == 1 for a, b in pairwise(R))": lambda route: any(
        a == (2, 1) and b.row == 1 for a, b in pairwise(route)
    ),
    "any(a.row == 1 and b == r2c1 for a, b in pairwise(reversed(R)))": lambda route: any(
        a == (2, 1) and b.row == 1 for a, b in pairwise(route)
    ),
    "pairwise(R)[-1][1].col == 1": lambda route: route[-1].col == 1,
    "R[4].row > 0": lambda route: len(listed(route)) > 4,
    "product(c.row for c in R) == 12": lambda route: prod(c.row for c in listed(route)) == 12,
    "-2 != product(c.col - 3 for c in R)": lambda route: prod(c.col - 3 for c in listed(route)) != -2,
    "len(pairwise(R)) == 4": lambda route: len(route) == 5,
    "len(turns(R[:3])) == 1": lambda route: len(bends(listed(route)[:3])) == 1,
}
CALLS_TRIED = 2
"""For each meaning. Raise it to 8 after a change to an encoding."""


@pytest.mark.parametrize("meaning", MEANINGS)
def test_the_check_and_the_encoding_agree_with_the_geometry(meaning):
    random, verdicts = Random(meaning), set()
    for call in random.sample(CALLS[:4], CALLS_TRIED // 2) + random.sample(CALLS[4:], CALLS_TRIED // 2):
        puzzle = plain(meaning.replace("R", call), 3, 3, {"drawing": MAZE})
        routes = every_route(call, 3, 3)
        routes = random.sample(routes, min(200, len(routes)))
        with Solver(puzzle, inf) as solver:
            for holds in (True, False):
                for route in [one for one in routes if MEANINGS[meaning](one) == holds][: 3 * CALLS_TRIED]:
                    verdicts.add(holds)
                    assert (not broken_rules(puzzle, drawn(puzzle, route))) == holds, (call, route)
                    assert (solver.find(drawn(puzzle, route)) is not None) == holds, (call, route)
    assert verdicts == {True, False}


def test_a_long_product_is_compared_with_a_number():
    assert next(all_solutions(plain("product(digits(snake())) == 600000", 4, 4, digits=[1, 9])))


def test_two_paths_that_neither_meet_nor_cross():
    ways = "a = king_path(r1c1, r2c2)\nb = king_path(r1c2, r2c1)\ndisjoint([a, b])"
    assert len(list(all_solutions(plain(ways, 2, 2)))) == 1
    assert not list(all_solutions(plain(ways + "\nnot crosses(a, b)", 2, 2)))


@pytest.mark.parametrize(
    ("call", "rows", "message"),
    [
        ("snake()", ["xxx", "xxx"], "there is no snake"),
        ("snake()", ["┌┐x", "└┘x"], "the snake has no ends"),
        ("snake()", ["╶╴x", "╶╴x"], "the snake stops at r2c1"),
        ("snake()", ["┌┐╷", "└┘╵"], "a separate line through r1c1"),
        ("snake()", ["╶┬╴", "x╵x"], "the snake branches at r1c2"),
        ("snake(r1c1)", ["x╶╴", "xxx"], "the snake from r1c1 does not end at r1c1"),
        ("king_snake()", ["↘ x x", "x x x"], "the line leaves r1c1 for r2c2, but does not arrive"),
        ("king_snake()", ["↗→ ← x", "x x x"], "which is not on the board"),
        ("king_loop()", ["↘ x ↙", "x ↖↗ x"], "the loop stops at r1c1"),
        ("king_path(r1c1, r1c3)", ["↘ x x", "x ↖ x"], "the path from r1c1 to r1c3 stops at r2c2"),
    ],
)
def test_a_broken_route_is_found_by_the_check_and_by_the_solver(call, rows, message):
    puzzle = plain(f"len({call}) > 0", 2, 3)
    answer = parse_answer(puzzle.grid, {puzzle.grid.layer_names[0]: rows}, "the answer")
    assert any(message in found.message for found in broken_rules(puzzle, answer))
    with Solver(puzzle, inf) as solver:
        assert solver.find(answer) is None


BOW = "way = king_loop()\nlen(way) == 4 and crosses_itself(way) and r2c1 in neighbours_along(way, r1c1)"


def test_diagonal_steps_are_written_drawn_and_read_back():
    puzzle = plain(BOW, 2, 2)
    rows = setterkit.check(puzzle).solution["king-loop"]
    assert list(rows) == ["↓↘ ↓↙", "↑↗ ↑↖"]
    solved = plain(BOW, 2, 2, {"solution": {"king-loop": rows}})
    text = setterkit.write(solved, "json")
    assert setterkit.read(text) == solved
    assert not setterkit.verify(puzzle, "\n".join(rows))
    assert "║ ╳ ║" in run("check", "-", stdin=text).output
    assert "M32 32L64 64" in setterkit.draw(solved, solution=True).decode()


def test_a_snake_may_start_at_a_mark_and_end_at_one_of_several():
    circles = {"type": "counting-circles", "cells": ["r1c1", "r1c3", "r2c2"]}
    rule = "way = king_snake(circles()[0].cell)\nlen(way) == 2 and any(o.cell == way[-1] for o in circles())"
    puzzle = setterkit.read(json.dumps(document([circles, {"type": "formula", "formula": rule}], 4)))
    assert setterkit.explore(puzzle, limit=1).to_dict()["candidates"]["king-snake-r1c1"]["r1c1"] == ["↘"]


@pytest.mark.parametrize(
    ("text", "grid", "message"),
    [
        ("r1c1 in king_loop() and r1c2.on_loop", {}, r"write c in king_loop\(\)"),
        ("r1c1 in snake()", {"layers": [{"name": "snake"}]}, "give the grid's layer another name"),
        ("True", {"layers": [{"name": "worm", "kind": "snake"}]}, 'needs the name "snake"'),
        ("r1c1 in snake(r5c5)", {}, "r5c5 is not on the grid"),
        ("r1c1 in loop()", {"layers": [{"name": "walls", "kind": "walls"}]}, "formulas cannot read"),
        ("touches_itself(loop() if r1c1.shaded else rows[0])", {}, "a loop cannot stand in for a list"),
    ],
)
def test_what_cannot_be_meant_is_refused(text, grid, message):
    with pytest.raises(InputError, match=message):
        setterkit.check(plain(text, 3, 3, **grid))
