"""Which marks a sentence is about, where the drawing is not the plainest."""

import json

import pytest

import setterkit
from setterkit.formats import lzstring
from tests.reading.links import BOXES, SUDOKU, circle, clues, dot, formulas, line, read, text

ROW = "r1c1 r1c2 r1c3"
BENT = "r3c3 r3c4 r4c4"
GREEN = "#67F067"
DIAGONAL = "lines", {"wayPoints": [[9, 0], [0, 9]], "color": "#34BBE6", "thickness": 2}
RENBAN = "Green lines are renbans."


def stroke(*points, color=GREEN):
    return "lines", {"wayPoints": list(points), "color": color, "thickness": 8}


def path(data):
    return "lines", {"d": data, "color": GREEN, "thickness": 8}


def fill(row, col, colour="#CFCFCF"):
    return "underlays", {"center": [row - 0.5, col - 0.5], "width": 1, "height": 1, "backgroundColor": colour}


def read_in_full(rules, *shapes, **more):
    puzzle = read(SUDOKU + rules, *shapes, **more)
    assert not puzzle.unread
    return clues(puzzle)


@pytest.mark.parametrize(
    ("first", "first_drawn", "second", "second_drawn"),
    [
        ("pink", "#F067F0", "purple", "#9933FF"),
        ("gold", "#D4AF37", "yellow", "#FFFF00"),
        ("turquoise", "#40E0FF", "blue", "#0044FF"),
        ("mint", "#B0FFC0", "green", "#108020"),
        ("silver", "#D0D0D0", "grey", "#808080"),
        ("beige", "#DACDA0", "blue", "#0044FF"),
    ],
)
def test_two_colour_words_share_out_the_lines(first, first_drawn, second, second_drawn):
    rules = f"Each {first} line is a renban. Each {second} line is a palindrome."
    found = read_in_full(rules, line(ROW, first_drawn), line(BENT, second_drawn))
    assert found == [f"palindrome {BENT}", f"renban {ROW}"]


def test_shades_that_look_alike_are_not_shared_out():
    rules = SUDOKU + "Pink lines are renbans. Purple lines are palindromes."
    assert read(rules, line(ROW, "#D23BE7"), line(BENT, "#D040E0")).unread


def test_a_named_rule_takes_the_line_of_its_usual_colour():
    found = read_in_full("Orange lines are renbans. Entropic lines apply.", line(ROW, "#FFA600"), line(BENT, "#FFCCAA"))
    assert found == [f"entropic {BENT}", f"renban {ROW}"]


def test_a_hollow_circle_has_the_colour_of_its_rim():
    rules = "Digits in blue circles are odd. Digits in white circles are even."
    assert read_in_full(rules, circle("r1c1", borderColor="#0000FF"), circle("r2c2")) == ["even r2c2", "odd r1c1"]


def test_a_white_dot_is_not_black_for_its_rim():
    assert read(SUDOKU + "Digits joined by a black dot are in a 1:2 ratio.", dot("r1c1 r1c2")).unread


def test_an_outlined_line_is_one_line():
    assert read_in_full("Each line is a renban.", line(ROW, "#000000", 12), line(ROW)) == [f"renban {ROW}"]


@pytest.mark.parametrize("margin", [0, 1])
def test_a_line_may_be_a_path_with_rounded_bends(margin):
    board = {
        "cells": [[{}] * (9 + margin)] * (9 + margin),
        "regions": [[[row + margin, col + margin] for row, col in box] for box in BOXES],
    }
    start, before, corner, after, end = (pixels + 64 * margin for pixels in (32, 64, 96, 64, 96))
    data = f"M{start} {start}L{before} {start}Q{corner} {start} {corner} {after}L{corner} {end}"
    assert read_in_full(RENBAN, path(data), board=board) == ["renban r1c1 r1c2 r2c2"]


def test_a_freely_curved_path_leaves_the_sentence_unread():
    assert read(SUDOKU + RENBAN, line(BENT), path("M32 32C90 0 100 200 160 32")).unread


def test_a_small_ring_is_a_line_beside_others_like_it():
    ring = stroke([8.1, 0.7], [8.3, 0.7], [8.3, 1.3], [7.7, 1.3], [7.7, 0.7], [8.1, 0.7])
    puzzle = read(SUDOKU + RENBAN, line(ROW), ring)
    assert not puzzle.unread
    assert {str(cell) for cell in puzzle.rules[-1].cells} == {"r8c1", "r8c2", "r9c1", "r9c2"}
    assert read(SUDOKU + RENBAN, ring).unread


def test_an_outline_round_cells_is_no_line():
    outline = stroke([5, 0.08], [5.92, 0.08], [5.92, 1.92], [4.08, 1.92], [4.08, 0.08], [5, 0.08])
    assert read(SUDOKU + RENBAN, line(ROW), outline).unread


def test_a_circle_may_be_moved_aside():
    aside = circle("r2c2", 0.5, center=[1.3, 1.3])
    assert read_in_full("Digits in circles are odd.", circle("r1c1", 0.5), aside) == ["odd r1c1", "odd r2c2"]


def test_a_margin_arrow_may_be_one_stroke():
    points = [-0.28, 0.72], [-0.15, 0.85], [-0.12, 0.81], [-0.11, 0.89], [-0.19, 0.88], [-0.15, 0.85]
    rules = "Clues outside the grid give the sum of the digits along the indicated diagonal."
    assert read_in_full(rules, stroke(*points, color="#000000"), text("r0c1", "40")) == [
        "little-killer r0c1 down-right 40"
    ]


def test_a_condition_sees_the_cells_of_a_diagonal():
    (formula,) = formulas(read(SUDOKU + "Digits on the marked diagonal sum to a prime.", DIAGONAL))
    assert "[[r9c1, r8c2, r7c3, r6c4, r5c5, r4c6, r3c7, r2c8, r1c9]]" in formula


def test_shaded_cells_are_the_coloured_ones_where_the_solver_shades_nothing():
    rules = SUDOKU + "Digits in shaded cells are prime."
    (formula,) = formulas(read(rules, fill(1, 1), fill(5, 5)))
    assert "coloured_cells()" in formula
    assert read(rules, fill(1, 1), fill(5, 5, "#FF0000")).unread
    assert read(rules).unread


def test_a_formula_leaves_out_the_lines_of_another_shade():
    rules = SUDOKU + "Digits on a light blue line sum to a prime. Dark blue lines are palindromes."
    (formula,) = formulas(read(rules, line(ROW, "#AACCFF"), line(BENT, "#0000AA")))
    assert "not in [r3c3]" in formula


def keyed_renbans(*lines, rules="Purple lines are renbans."):
    document = {
        "size": 9,
        "grid": [[{}] * 9] * 9,
        "ruleset": SUDOKU + rules,
        "renban": [{"lines": [cells.upper().split()]} for cells in lines],
    }
    return setterkit.read("https://www.f-puzzles.com/?load=" + lzstring.compress(json.dumps(document)))


def test_a_ring_that_is_keyed_in_pieces_is_one_line():
    puzzle = keyed_renbans("r1c1 r1c2 r2c2", "r2c2 r2c1 r1c1")
    assert not puzzle.unread
    assert [len(set(rule.cells)) for rule in puzzle.rules if rule.type == "renban"] == [4]
    assert keyed_renbans("r1c1 r1c2 r2c2", "r2c2 r2c3 r2c4").unread


def test_the_text_says_what_a_keyed_line_means():
    puzzle = keyed_renbans(ROW, rules="Digits on a purple line sum to a prime.")
    assert (puzzle.unread, sorted(rule.type for rule in puzzle.rules)) == ((), ["formula", "sudoku"])


@pytest.mark.parametrize(("more", "is_read"), [("", True), (" Digits may repeat in a cage.", False)])
def test_a_keyed_cage_still_forbids_repeats_beside_a_condition(more, is_read):
    document = {
        "size": 9,
        "grid": [[{}] * 9] * 9,
        "ruleset": SUDOKU + "Digits in a cage sum to a prime." + more,
        "killercage": [{"cells": BENT.upper().split()}],
    }
    puzzle = setterkit.read("https://www.f-puzzles.com/?load=" + lzstring.compress(json.dumps(document)))
    assert (not puzzle.unread) == is_read
    assert f"killer {BENT}" in clues(puzzle)


def test_a_white_circle_under_a_tint_is_not_white():
    rules = "Digits in a white circle must appear in the four surrounding cells. "
    rules += "Digits in a red circle cannot appear in the four surrounding cells."
    shapes = (
        circle("r1c1 r2c2", 0.7, text="1"),
        circle("r1c1 r2c2", 0.65, "#FF000080"),
        circle("r5c5 r6c6", 0.7, text="2"),
    )
    assert read_in_full(rules, *shapes)[1:] == ["quadruple r5c5 r5c6 r6c5 r6c6 2"]


def test_a_diamond_may_be_a_stroke():
    diamond = stroke([0.2, 4.5], [0.5, 4.2], [0.8, 4.5], [0.5, 4.8], [0.2, 4.5], color="#000000")
    (formula,) = formulas(read(SUDOKU + "Digits in diamonds are prime.", diamond))
    assert "[[r1c5]]" in formula


def test_a_name_means_the_lines_that_were_given_its_rule():
    rules = "Digits on a grey line read the same in both directions. Digits on a palindrome sum to a prime."
    (formula,) = formulas(read(SUDOKU + rules, line(BENT, "#CFCFCF")))
    assert "lines()" in formula


def test_a_circle_on_a_line_of_its_colour_is_no_bulb_where_the_text_explains_both():
    rules = "Digits increase along thermometers from the bulb. Blue lines are palindromes. Blue circles are odd."
    blue = line("r1c1 r1c2 r2c3 r2c4", "#2ECBFF"), circle("r1c1", fill="#2ECBFF")
    grey = line("r5c1 r5c2", "#CCCCCC"), circle("r5c1", fill="#CCCCCC")
    puzzle = read(SUDOKU + rules, *blue, *grey)
    assert clues(puzzle) == ["odd r1c1", "palindrome r1c1 r1c2 r2c3 r2c4", "thermometer r5c1 r5c2"]
