"""Shadings, changed values, and what the solver builds, as setters word them."""

import pytest

import setterkit
from tests.reading.links import SUDOKU, cage, circle, clues, dot, formulas, line, read, small_link

YIN_YANG = SUDOKU + "Standard Yin-Yang rules apply. "
ROW = "r1c1 r1c2 r1c3"
NO_BOXES = {"cells": [[{}] * 9] * 9}
ELEVEN = {"cells": [[{}] * 11] * 11}
OUTSIDE = ("overlays", {"center": [0.5, -0.5], "width": 0.25, "height": 0.25, "text": "3"})
LOOP = SUDOKU + "Draw a loop of orthogonally connected cells. The loop is one cell wide. "
APART = "The loop may not touch itself, even diagonally. "
DOUBLERS = SUDOKU + "Every row, column and box has one doubler. A doubler is worth twice its digit for cage totals. "


@pytest.mark.parametrize(
    "rules",
    [
        "Paint each cell green or orange. Green cells form one orthogonally connected area, as do the orange cells."
        " No 2x2 block is all green or all orange.",
        "Shade some cells so that the cells of each shade are connected through their edges, with"
        " no 2x2 square all one shade.",
        "Divide the grid into two orthogonally connected areas, so that no 2x2 square lies entirely within one area.",
        "Shade some cells. Shaded cells are connected. Unshaded cells are connected. Each 2x2"
        " contains cells of both shades.",
    ],
)
def test_yin_yang_is_read(rules):
    puzzle = read(SUDOKU + rules)
    assert (puzzle.unread, clues(puzzle)) == ((), ["yin-yang"])


def test_a_part_of_yin_yang_gives_only_that_part():
    puzzle = read(SUDOKU + "Shade some cells so that the shaded cells are orthogonally connected.")
    assert (puzzle.unread, clues(puzzle)) == ((), ["connected shaded"])


@pytest.mark.parametrize(
    ("rules", "shapes", "formula"),
    [
        (
            "A digit in a circle counts the cells of its colour seen orthogonally, including"
            " itself. The other shade blocks the view.",
            [circle("r2c2")],
            "all(len(mark.cell.seen) == mark.cell.value for mark in circles())",
        ),
        (
            "A digit in a circle gives the number of cells of the opposite shade around it.",
            [circle("r2c2")],
            "all(len(c for c in mark.cell.touching if c.shaded != mark.cell.shaded) =="
            " mark.cell.value for mark in circles())",
        ),
        ("The digits 2, 4 and 7 are shaded.", [], "all(c.shaded for c in cells if c.digit in [2, 4, 7])"),
        (
            "Every box has the same number of shaded cells.",
            [],
            "all_equal(len(c for c in part if c.shaded) for part in boxes)",
        ),
        (
            "Clues outside the grid give the number of visible skyscrapers. The clues ignore shaded digits.",
            [OUTSIDE],
            "all(skyscrapers(c for c in mark if not c.shaded) == mark.number for mark in outside_clues())",
        ),
        (
            "Digits in a cage do not repeat and sum to its total. Only shaded cells count towards the cage total.",
            [cage(ROW, "9")],
            "all(sum(c.value for c in mark if c.shaded) == mark.number for mark in cages())",
        ),
        (
            "Changes of colour cut each line into segments with equal sums. Digits do not repeat in a segment.",
            [line(ROW)],
            "all(distinct(part) for mark in lines() for part in segments(mark, 'shade'))",
        ),
        (
            "Each orthogonally connected group of unshaded cells contains at most two circles.",
            [circle("r2c2")],
            "all(len(mark for mark in circles() if mark.cell in part) <= 2 for part in unshaded_groups)",
        ),
        (
            "The value of an unshaded cell is its digit minus 2. Values on a green line sum to 9.",
            [line(ROW)],
            "def value(c): return c.digit - 2 if not c.shaded else c.digit",
        ),
    ],
)
def test_what_is_said_of_shades(rules, shapes, formula):
    assert formula in formulas(read(YIN_YANG + rules, *shapes))


def test_the_solvers_colours_are_no_painted_cells():
    puzzle = read(SUDOKU + "Colour every cell white or blue. Blue cells contain odd digits.")
    assert formulas(puzzle) == ["all(c.value % 2 == 1 for c in cells if c.shaded)"]


def test_a_doubler_counts_in_a_formula_about_its_clue():
    puzzle = read(DOUBLERS + "Digits in a cage multiply to the number in its corner.", cage(ROW, "12"))
    assert not puzzle.unread
    assert [rule.only_in for rule in puzzle.rules if rule.type == "cell-value"] == [("formula", "killer")]


@pytest.mark.parametrize(
    ("rules", "shapes", "expected"),
    [
        (
            LOOP + APART + "Circles are off the loop.",
            [circle("r2c2")],
            ["not touches_itself(loop())", "all(not mark.cell.on_loop for mark in circles())"],
        ),
        (
            LOOP + "The loop may touch itself diagonally but not orthogonally. The loop is an entropic line.",
            [],
            ["not touches_itself_orthogonally(loop())", "entropic(loop())"],
        ),
        (
            SUDOKU + "Draw a snake joining the circles. The snake moves orthogonally and never touches"
            " itself, not even diagonally.",
            [circle("r2c2"), circle("r5c5")],
            ["not touches_itself(snake())", "all(mark.cell in ends(snake()) for mark in circles())"],
        ),
    ],
)
def test_a_loop_or_snake(rules, shapes, expected):
    assert sorted(formulas(read(rules, *shapes))) == sorted(expected)


@pytest.mark.parametrize(
    ("rules", "board", "types"),
    [
        (
            "Split the grid into nine regions of nine orthogonally connected cells. No digit"
            " repeats in a row, column or region.",
            NO_BOXES,
            {"latin", "chaos"},
        ),
        (
            "Divide the grid into nine regions. Each region is orthogonally connected. No digit"
            " repeats in a row, column or region.",
            NO_BOXES,
            {"latin", "chaos"},
        ),
        ("Chaos Construction: Each row, column and region holds 1 to 9 once.", NO_BOXES, {"latin", "chaos"}),
        (
            "Locate nine non-overlapping 3x3 boxes. Each box holds the digits 1 to 9. Digits do not"
            " repeat in a row or column."
            " Cells outside the boxes stay empty.",
            ELEVEN,
            {"latin", "deconstruction"},
        ),
        (
            "Place 0 to 9 once in each row, column and box. Each row, column and box has one"
            " Schrödinger cell, which holds two digits.",
            None,
            {"sudoku", "schrodinger"},
        ),
    ],
)
def test_regions_and_uneven_cells(rules, board, types):
    puzzle = read(rules, board=board)
    assert (puzzle.unread, {rule.type for rule in puzzle.rules}) == ((), types)


@pytest.mark.parametrize(
    ("rules", "shapes", "board"),
    [
        (SUDOKU + "Shade some cells so that the shaded cells are connected.", [], None),
        (
            YIN_YANG + "A digit in a circle counts the cells of its colour seen orthogonally, including itself.",
            [circle("r2c2")],
            None,
        ),
        (
            YIN_YANG
            + "A digit in a circle counts the cells of its colour seen orthogonally. The other shade blocks the view.",
            [circle("r2c2")],
            None,
        ),
        (
            YIN_YANG
            + "Outside clues give the sum of the first three digits. Each clue sees only digits of one colour.",
            [OUTSIDE],
            None,
        ),
        (YIN_YANG + "Shaded cells count as their digit plus 1. Digits on a green line sum to 9.", [line(ROW)], None),
        (
            YIN_YANG + "Shaded cells count as half their digit. Values joined by a white dot are consecutive.",
            [dot("r1c1 r1c2")],
            None,
        ),
        (YIN_YANG + "Digits do not repeat in a segment.", [line(ROW)], None),
        (SUDOKU + "Shaded cells contain odd digits.", [], None),
        (YIN_YANG + "Circles are minesweeper clues.", [circle("r2c2")], None),
        (SUDOKU + "Draw loops of orthogonally connected cells that do not cross.", [], None),
        (LOOP, [], None),
        (LOOP + "The loop may not touch itself.", [], None),
        (LOOP + APART + "The loop is a German whisper. Adjacent digits on the loop differ by at least 4.", [], None),
        (SUDOKU + "Draw a snake. The snake may not touch itself, even diagonally.", [], None),
        (SUDOKU + "Circles are on the loop.", [circle("r2c2")], None),
        (SUDOKU + "Cells joined by a dot are in different regions.", [dot("r1c1 r1c2")], None),
        (
            "Divide the grid into orthogonally connected regions. Digits do not repeat in a row, column or region.",
            [],
            NO_BOXES,
        ),
        ("Place nine non-overlapping 3x3 boxes. Each row, column and box has no repeated digit.", [], ELEVEN),
    ],
)
def test_what_is_left_open_is_unread(rules, shapes, board):
    assert read(rules, *shapes, board=board).unread


def test_a_loop_that_was_read_is_solved():
    rules = (
        SUDOKU + "Draw a loop of orthogonally connected cells that does not touch itself, even diagonally. "
        "The loop passes through every circle."
    )
    corners = [circle(cell) for cell in ("r1c1", "r1c4", "r4c1", "r4c4")]
    report = setterkit.check(setterkit.read(small_link(rules, ["1234", "3412", "2143", "432."], *corners)))
    assert report.to_dict()["verdict"] == "valid"
