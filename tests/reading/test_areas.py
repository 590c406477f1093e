"""Cages, dots, corner clues and their labels, read by their parts."""

import pytest

import setterkit
from tests.reading.links import SUDOKU, cage, circle, clues, dot, formulas, read, small_link

ROW = "r1c1 r1c2 r1c3"
BENT = "r3c3 r3c4 r4c4"
PAIR = "r1c1 r1c2"
CORNER = "r1c1 r1c2 r2c1 r2c2"
TOTAL = "sum(values(mark))"
RED = "#FF0000"


@pytest.mark.parametrize(
    ("words", "label", "condition"),
    [
        ("Digits in a cage sum to a square number", "", f"square_number({TOTAL})"),
        ("Each cage's total is a perfect cube", "", f"cube_number({TOTAL})"),
        ("Cages each add up to a number that ends in 7", "", f"{TOTAL} % 10 == 7"),
        ("The sum of each cage modulo 4 is given in its top left corner", "3", f"{TOTAL} % 4 == mark.number"),
        ("A cage sums to 2 more than the given total", "9", f"{TOTAL} == mark.number + 2"),
        ("The average of the digits in a cage is 4", "", f"{TOTAL} == 4 * len(mark)"),
        (
            "The clue in a cage is either the sum or the product of its digits",
            "8",
            f"mark.number in [{TOTAL}, product(values(mark))]",
        ),
        ("Cages show their products", "24", "product(values(mark)) == mark.number"),
        ("The small clue in a cage is the largest digit in that cage", "6", "max(values(mark)) == mark.number"),
        ("The digits in the corner of a cage must appear in it", "12", "quadruple(mark, label_digits(mark))"),
        ("Cages contain only odd digits or only even digits", "", "all_equal(c.value % 2 for c in mark)"),
        (
            "In a cage, one digit is the sum of the others",
            "",
            f"any(2 * c.value == {TOTAL} for c in mark)",
        ),
    ],
)
def test_a_rule_about_each_cage(words, label, condition):
    puzzle = read(f"{SUDOKU}{words}.", cage(ROW, label))
    assert formulas(puzzle) == [f"all({condition} for mark in cages())"]


@pytest.mark.parametrize(
    ("words", "holds", "fails"),
    [
        ("Red dots join digits in a 2:3 ratio", (6, 4), (2, 4)),
        ("For two digits joined by a red dot, one is a multiple of the other", (2, 8), (4, 6)),
        ("Digits joined by a red dot are either consecutive or in a 1:2 ratio", (3, 6), (3, 5)),
        ("Digits joined by a red dot are neither consecutive nor in a 1:2 ratio", (3, 5), (3, 6)),
        ("A red dot between two cells means that their product is even", (3, 4), (3, 5)),
        ("If a red dot joins two cells, one is prime and the other is a perfect square", (9, 2), (2, 3)),
        ("Cells joined by a red dot contain one low (1-3) and one high (7-9) digit", (8, 2), (4, 8)),
    ],
)
def test_a_rule_about_each_dot(words, holds, fails):
    for digits, is_met in ((holds, True), (fails, False)):
        puzzle = read(f"{SUDOKU}{words}.", dot(PAIR, RED), solution=_grid_starting_with(digits))
        assert formulas(puzzle)
        assert (not setterkit.verify(puzzle)) is is_met


def _grid_starting_with(digits):
    order = [*digits, *(digit for digit in range(1, 10) if digit not in digits)]
    return "".join(str(order[(row * 3 + row // 3 + col) % 9]) for row in range(9) for col in range(9))


@pytest.mark.parametrize(
    ("words", "shapes", "formula"),
    [
        ("All cages have different totals", [cage(ROW), cage(BENT)], f"all_different({TOTAL} for mark in cages())"),
        ("The central box is a magic square", [], "magic_square(boxes[4])"),
        (
            "A number in a circle is the sum of the four surrounding cells",
            [circle(CORNER, 0.6, text="17")],
            f"all({TOTAL} == mark.number for mark in corner_circles())",
        ),
        (
            "Cages show their sums",
            [cage(ROW, "<9"), cage(BENT, 12)],
            f'all(fits_label({TOTAL}, mark) for mark in cages(label="<9") if mark.cell == r1c1)',
        ),
        (
            "Cages show their sums. Each question mark stands for a single digit",
            [cage(ROW, "?")],
            f'all(0 <= {TOTAL} <= 9 for mark in cages(label="?") if mark.cell == r1c1)',
        ),
    ],
)
def test_other_clues_and_labels(words, shapes, formula):
    assert formulas(read(f"{SUDOKU}{words}.", *shapes)) == [formula]


@pytest.mark.parametrize(
    ("words", "shapes", "reason"),
    [
        ("Digits in a cage are low", [cage(ROW)], ""),
        ("The digits in the corner of a cage must appear in it", [cage(ROW, "<5")], "not digits"),
        ("Cages show their sums", [cage(ROW, "?"), cage(BENT, "1?")], "one digit"),
        (
            "Digits in a white circle appear in the four surrounding cells. "
            "Digits in a red circle do not appear in the four surrounding cells",
            [circle(CORNER, 0.7, text="12"), circle(CORNER, 0.4, RED)],
            "two kinds",
        ),
        ("Digits in a circle appear in the four surrounding cells", [circle(CORNER, 0.7, text="1?")], "not digits"),
        ("Each cage is a magic square", [cage(ROW)], "3x3 box"),
        ("Digits in a cage sum to 12. All possible cages are given", [cage(ROW)], "where else"),
        (
            "White dots join consecutive digits. Red dots join digits that sum to a prime. All red dots are given",
            [dot(PAIR, RED), dot("r5c1 r5c2")],
            "another kind",
        ),
        (
            "White dots join consecutive digits. Black dots join digits in a 1:2 ratio. All are given",
            [dot(PAIR, "#000"), dot("r5c1 r5c2")],
            "which clues",
        ),
    ],
)
def test_what_is_left_open_is_unread(words, shapes, reason):
    puzzle = read(f"{SUDOKU}{words}.", *shapes)
    assert puzzle.unread
    assert any(reason in one.note for one in puzzle.reading if not one.is_read)


def test_all_are_given_reaches_back_to_the_one_clue():
    puzzle = read(SUDOKU + "White dots join consecutive digits. All are given.", dot(PAIR))
    assert clues(puzzle) == ["all-dots-given white", "white-dot r1c1 r1c2"]


@pytest.mark.parametrize(
    ("words", "mark"),
    [
        ("Red dots join digits whose product is 12. All dots are given.", lambda cells: dot(cells, RED)),
        ("Digits in a cage sum to 7. All possible cages are given.", cage),
    ],
)
def test_all_given_rules_out_the_places_with_no_mark(words, mark):
    rows = ["1234", "3412", "2143", "4321"]
    pairs = ["r1c3 r1c4", "r2c1 r2c2", "r3c3 r3c4", "r4c1 r4c2"]
    for drawn, verdict in ((pairs, "valid"), (pairs[1:], "invalid")):
        puzzle = setterkit.read(small_link(SUDOKU + words, rows, *map(mark, drawn)))
        assert setterkit.check(puzzle).verdict == verdict


@pytest.mark.parametrize(
    ("words", "label", "rows", "verdict"),
    [
        ("Digits in a cage sum to an odd number.", "", ["1234", "3412", "2143", "432."], "undecided"),
        ("Digits in a cage sum to an odd number and may repeat.", "", ["1234", "3412", "2143", "432."], "valid"),
        ("Digits in a cage sum to an even number.", "", ["1243", "3421", "2134", "431."], "invalid"),
        ("Digits in a cage sum to an odd number.", "", ["1324", "4231", "2143", "341."], "valid"),
        ("The digit in the corner of a cage appears in it.", "4", ["1234", "3412", "2143", "432."], "valid"),
        ("The digit in the corner of a cage appears in it.", "1", ["....", "....", "2143", "4321"], "undecided"),
    ],
)
def test_no_verdict_rests_on_repeats_that_the_text_leaves_open(words, label, rows, verdict):
    puzzle = setterkit.read(small_link(SUDOKU + words, rows, cage("r2c2 r2c3 r3c3", label)))
    assert not puzzle.unread
    assert setterkit.check(puzzle).verdict == verdict


@pytest.mark.parametrize(
    ("labels", "verdict"),
    [(("A", "B", "A"), "valid"), (("A", "B", "C"), "invalid"), (("A", "A", "A"), "invalid")],
)
def test_letters_stand_for_different_totals(labels, verdict):
    words = "Cages show their sums. Each letter represents a different number."
    cages = map(cage, ["r1c1 r1c2", "r1c3 r1c4", "r2c3 r2c4"], labels)
    puzzle = setterkit.read(small_link(SUDOKU + words, ["1234", "3412", "2143", "432."], *cages))
    assert setterkit.check(puzzle).verdict == verdict


def test_the_number_of_extra_regions_must_fit():
    words = SUDOKU + "There are {} extra regions (cages) that do not contain repeated digits."
    shapes = cage(BENT), cage("r6c6 r6c7 r7c7")
    assert len(clues(read(words.format("two"), *shapes))) == 2
    assert read(words.format("three"), *shapes).unread


def test_a_question_mark_in_a_quadruple_asks_for_nothing():
    words = "Digits in a circle appear in the four surrounding cells. A ? may be any digit."
    assert clues(read(SUDOKU + words, circle(CORNER, 0.7, text="1?"))) == ["quadruple r1c1 r1c2 r2c1 r2c2 1"]
