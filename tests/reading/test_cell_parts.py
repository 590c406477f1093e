"""Clues in one cell, clues outside the grid and rules of the whole grid, read by their parts."""

import pytest

import setterkit
from setterkit.reading.parsing import read_sentence
from setterkit.reading.unexplained import unexplained_marks
from tests.reading.links import SUDOKU, circle, clues, formulas, read, square, text

SOLUTION = (
    "534678912",
    "672195348",
    "198342567",
    "859761423",
    "426853791",
    "713924856",
    "961537284",
    "287419635",
    "345286179",
)


def is_obeyed(rules, *shapes):
    puzzle = read(SUDOKU + rules, *shapes, solution="".join(SOLUTION))
    assert not puzzle.unread, [one.note for one in puzzle.reading]
    return not setterkit.verify(puzzle)


def beside_row_one(label):
    return "overlays", {"center": [0.5, -0.5], "width": 0.7, "height": 0.7, "text": str(label)}


@pytest.mark.parametrize(
    ("saying", "right", "wrong"),
    [
        ("give the product of the first three digits", 60, 12),
        ("give the sum of the 2nd and 4th cells seen from that side", 9, 8),
        ("give the sum of the last two digits in that row or column", 3, 8),
        ("show the median of the first three digits", 4, 3),
        ("show the largest of the first four digits", 6, 5),
        ("give the sum of the digits before the 7", 18, 25),
        ("give the sum of the digits up to and including the 7", 25, 18),
        ("give the sum of the digits after the 9", 3, 12),
        ("give the sum of the digits between the 3 and the 8 in that row or column", 17, 28),
        ("give the sum of the digits next to the 9 in that row or column", 9, 18),
        ("show the first even digit from that direction", 4, 2),
        ("give the sum of the first run of even digits", 10, 20),
        ("give the position of the 9 in that row or column, counting from the clue", 7, 3),
        ("give the sum of the visible skyscrapers in that row or column", 35, 5),
        ("must appear in the first three cells from that side", 45, 46),
        ("cannot appear in the first three cells from that side", 19, 14),
        ("give a pair of digits that are adjacent in that row or column", 87, 86),
    ],
)
def test_what_an_outside_clue_sees(saying, right, wrong):
    rules = f"Clues outside the grid {saying}."
    assert is_obeyed(rules, beside_row_one(right))
    assert not is_obeyed(rules, beside_row_one(wrong))


@pytest.mark.parametrize(
    ("saying", "right", "wrong"),
    [
        ("counts the odd digits in the eight surrounding cells", "r2c6", "r1c1"),
        ("counts the odd digits touching it, including itself", "r5c5", "r2c6"),
        ("shows how many of its orthogonal neighbours are larger than it", "r3c4", "r1c1"),
        ("is greater than all its diagonal neighbours", "r2c5", "r1c1"),
        ("differs by at least 2 from every cell a knight's move away", "r1c1", "r1c3"),
        ("matches its row, column or box number", "r5c5", "r1c1"),
        ("is orthogonally adjacent to a 7", "r1c2", "r1c1"),
    ],
)
def test_what_a_circle_sees(saying, right, wrong):
    rules = f"A digit in a circle {saying}."
    assert is_obeyed(rules, circle(right))
    assert not is_obeyed(rules, circle(wrong))


@pytest.mark.parametrize(
    "rules",
    [
        "The digits orthogonally adjacent to a circle sum to 9.",
        "Exactly one of the digits orthogonally adjacent to a circle is even.",
    ],
)
def test_the_cells_near_a_mark_can_be_the_subject(rules):
    assert is_obeyed(rules, circle("r1c1"))
    assert not is_obeyed(rules, circle("r9c1"))


@pytest.mark.parametrize(
    ("rules", "right", "wrong"),
    [
        ("A digit in an arrow cell gives the distance to the 8 in that direction.", ("r1c1", "→"), ("r1c1", "↓")),
        ("A digit on an arrow counts the even digits in the direction of the arrow.", ("r1c8", "→"), ("r1c8", "←")),
        ("A digit in an arrow cell is the sum of the next two digits in that direction.", ("r4c3", "↓"), ("r1c1", "↓")),
    ],
)
def test_what_an_arrow_in_a_cell_points_at(rules, right, wrong):
    assert is_obeyed(rules, text(*right))
    assert not is_obeyed(rules, text(*wrong))


def test_the_text_must_say_how_two_arrows_in_a_cell_go_together():
    rules = SUDOKU + "A digit in an arrow cell counts the even digits in that direction."
    arrows = text("r5c5", "→"), text("r5c5", "↑")
    assert "together or one by one" in read(rules, *arrows).reading[-1].note
    assert len(formulas(read(rules + " Each arrow is counted separately.", *arrows))) == 1


def test_a_later_sentence_says_whether_the_cell_counts_itself():
    rules = "A digit in a circle counts the odd digits touching it."
    assert not is_obeyed(rules, circle("r5c5"))
    assert is_obeyed(rules + " The circled cell itself is counted.", circle("r5c5"))


def test_cells_with_no_mark_fail_the_condition_when_all_are_marked():
    rules = "A digit in a circle is equal to its box number. All such cells are marked."
    marks = [circle(name) for name in ("r3c1", "r3c6", "r2c7", "r5c1", "r5c5", "r6c9", "r8c3", "r9c5", "r9c9")]
    assert is_obeyed(rules, *marks)
    assert not is_obeyed(rules, *marks[1:])


@pytest.mark.parametrize(
    ("rules", "formula"),
    [
        (
            "Cells a knight's move apart may not sum to 9.",
            "all(not c.value + d.value == 9 for c in cells for d in knight_moves(c))",
        ),
        (
            "No two even digits may share an edge.",
            "all(not (c.value % 2 == 0 and d.value % 2 == 0) for c, d in neighbours)",
        ),
        (
            "8s cannot be on the same diagonal.",
            "all(not (c.digit == 8 and d.digit == 8) for c in cells for d in bishop_moves(c))",
        ),
        (
            "A 2 is never directly above a 3.",
            "all(not d.digit == 3 for c in cells if c.digit == 2 for d in c.ray('down')[:1])",
        ),
        (
            "No three adjacent cells in a row may have the same parity.",
            "all(not all_equal(c.value % 2 for c in piece) for part in rows for piece in runs(part, 3))",
        ),
        (
            "A digit in a square shows how many squares contain that digit.",
            "all(len(other for other in squares() if other.cell.value == mark.cell.value) == mark.cell.value"
            " for mark in squares())",
        ),
    ],
)
def test_a_rule_of_the_whole_grid_gives_a_formula(rules, formula):
    shapes = [square("r1c1")] if "square" in rules else []
    assert formulas(read(SUDOKU + rules, *shapes)) == [formula]


@pytest.mark.parametrize(
    ("rules", "rule", "count"),
    [
        ("No cell may contain the same digit as a cell a knight's move away.", "anti-knight", 1),
        ("A digit cannot appear a king's move away from itself.", "anti-king", 1),
        ("Consecutive digits are never in cells that share an edge.", "non-consecutive", 1),
        ("No two cells with the same position in their boxes may hold the same digit.", "disjoint-groups", 1),
        ("Digits in columns 2 and 8 give the position of the 2 and the 8 in their row.", "column-indexer", 18),
        ("Every cell is a row indexer.", "row-indexer", 81),
    ],
)
def test_a_wording_of_a_catalogue_rule_gives_that_rule(rules, rule, count):
    assert [one.split()[0] for one in clues(read(SUDOKU + rules))] == [rule] * count


def test_each_listed_set_is_in_every_2x2_area():
    puzzle = read(SUDOKU + "Each 2x2 area contains at least one digit from each of the sets 147, 258 and 369.")
    sets = [1, 4, 7], [2, 5, 8], [3, 6, 9]
    assert formulas(puzzle) == [f"all(any(c.value in {one} for c in part) for part in blocks(2, 2))" for one in sets]


@pytest.mark.parametrize("subject", ["The marked diagonal", "The negative diagonal"])
def test_a_condition_on_a_diagonal_explains_the_line_on_it(subject):
    diagonal = "lines", {"wayPoints": [[0, 0], [9, 9]], "color": "#34BBE6", "thickness": 2}
    assert is_obeyed(f"{subject} contains exactly seven different digits.", diagonal)
    assert not is_obeyed(f"{subject} contains exactly three different digits.", diagonal)
    assert not unexplained_marks(read(f"{SUDOKU}{subject} contains exactly seven different digits.", diagonal))


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ("A digit in a circle counts the odd digits adjacent to it.", "whether diagonal neighbours count"),
        ("A digit in a circle counts the odd digits seen in its row and column.", "whether the cell itself counts"),
    ],
)
def test_what_setters_differ_on_must_be_said(rules, reason):
    assert reason in read(SUDOKU + rules, circle("r5c5")).reading[-1].note


@pytest.mark.parametrize(
    "sentence",
    [
        "A digit in a circle is larger than the cells surrounding it.",
        "A digit in a circle counts the odd digits in the 3x3 area around it.",
        "Each 2x2 area contains a low digit and a high digit.",
        "A digit in a circle is not larger than all its orthogonal neighbours.",
        "Clues outside the grid give the sum of the first X digits.",
        "Clues outside the grid give the sum of the digits up to the 9.",
    ],
)
def test_near_misses_stay_unread(sentence):
    assert read_sentence(sentence) is None
