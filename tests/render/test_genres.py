import pytest

from setterkit.layers import parse_answer
from setterkit.render.svg import picture
from setterkit.render.terminal import drawn_lines
from tests.helpers import make
from tests.render.pictures import colour_at, elements, texts

WHITE, BLACK, DARK, GREEN = "#ffffff", "#000000", "#303030", "#00a000"


def both(rules, grid, **layers):
    """Return the picture, and the rows of the drawing in characters."""
    puzzle = make(rules, grid={"rows": 2, "cols": 2} | grid)
    answer = parse_answer(puzzle.grid, layers, "the answer")
    return picture(puzzle, answer), [line.strip() for line in drawn_lines(puzzle, answer)]


def test_star_battle_has_stars_and_their_count():
    svg, rows = both([{"type": "shaded-per-line", "count": 1}], {"shading": True}, shading=["SU", "US"])
    assert [colour_at(svg, at, at) for at in (0.5, 0.15)] == [GREEN, WHITE]
    assert texts(svg) == ["1"]
    assert rows[1] == "│ ★  · │"


def test_a_lamp_lights_its_row_as_far_as_a_block():
    svg, rows = both(["lamps"], {"rows": 1, "cols": 4, "shading": True, "holes": ["r1c3"]}, shading=["SU.U"])
    assert [colour_at(svg, 0.5, col + 0.5) for col in range(4)] == [GREEN, "#fff6b8", DARK, WHITE]
    assert rows[1] == "│ ☼  ·  ▒  · │"


def test_slitherlink_has_dots_for_a_grid():
    rules = ["wall-loop", {"type": "wall-count", "at": "r2c2", "value": 0}]
    svg, rows = both(rules, {"layers": [{"name": "walls", "kind": "walls"}]})
    assert [colour_at(svg, *at) for at in ((1, 1), (1, 0.5), (0, 0.5))] == [BLACK, WHITE, WHITE]
    assert rows[2:4] == ["·   ·   ·", "┊     0 ┊"]


def test_kakuro_has_its_margin_of_blocks():
    across, down = ({"type": "run-sum", "total": 4, "direction": way} for way in ("right", "down"))
    svg, rows = both(["distinct-runs", across | {"at": "r1c0"}, down | {"at": "r0c2"}], {"digits": [1, 9]})
    assert colour_at(svg, -0.5, -0.5) == DARK
    assert [row.split()[1:-1] for row in rows[1:3]] == [["▒", "▒", "4\\"], ["\\4", "·", "·"]]


def test_fillomino_has_walls_between_different_digits():
    svg, rows = both(["fillomino"], {"digits": [1, 4]}, digits=["13", "33"])
    assert [colour_at(svg, *at) for at in ((0.5, 1), (1.5, 1.03))] == [GREEN, WHITE]
    assert rows[1:4] == ["│ 1 │ 3 │", "├───┘   │", "│ 3   3 │"]


def test_a_number_turns_white_on_a_shaded_cell():
    rule = {"type": "unshaded-once", "cells": ["r1c1", "r1c2"], "number": 7}
    svg, rows = both([rule], {"shading": True}, shading=["SU", "UU"])
    assert [node.get("fill") for node in elements(svg, "text")] == [WHITE, BLACK]
    assert rows[1].split() == ["│", "7■", "7", "│"]


def test_a_yajilin_clue_does_not_pass_for_a_shaded_cell():
    grid = {"shading": True, "layers": [{"name": "loop", "kind": "loop"}], "holes": ["r1c1"]}
    svg, _ = both(["loop-or-shaded", {"type": "arrow-count", "at": "r1c1", "value": 1, "direction": "right"}], grid)
    assert colour_at(svg, 0.1, 0.1) == "#e4e4e4"
    assert elements(svg, "text")[0].get("fill") == BLACK


def test_pearls_lie_on_the_loop():
    rules = [{"type": "pearl", "at": "r1c1", "colour": "black"}]
    assert both(rules, {"layers": [{"name": "loop", "kind": "loop"}]}, loop=["F7", "LJ"])[1][1] == "│ ●═══╗ │"


def test_a_hole_in_a_sudoku_is_a_gap_in_the_board():
    svg, _ = both(["latin"], {"digits": [1, 2], "holes": ["r1c1"]})
    assert [colour_at(svg, *at) for at in ((0.5, 0.5), (0, 0.5), (0.5, 1.015))] == [WHITE, WHITE, BLACK]


@pytest.mark.parametrize(("rule", "sign"), [("equal", "="), ("unequal", "×"), ("wall", "│")])
def test_signs_between_cells(rule, sign):
    _, rows = both([{"type": rule, "cells": ["r1c1", "r1c2"]}], {"digits": [0, 1]})
    assert rows[1] == f"│ · {sign} · │"
