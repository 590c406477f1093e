"""Further ways to say a rule, each beside a plainer one."""

import pytest

import setterkit
from tests.reading.links import SUDOKU, arrow, cage, circle, clues, dot, formulas, line, read, small_link, square, text

ROW, BENT = "r1c1 r1c2 r1c3", "r3c3 r3c4 r4c4"
LINES = [line(ROW), line(BENT)]
ARROW = [circle("r7c1"), arrow("r7c1 r7c2 r7c3")]
SPOTS = [circle("r1c1", fill="#CFCFCF"), square("r2c2")]
TENS = "Each line is made up of groups of cells that each sum to 10."
QUADS = "Digits in a circle appear in the four cells around it."
QUAD = [circle("r1c1 r2c2", 0.6, text="33")]
DOMINOES = [square(cell, 1) for cell in ("r1c1", "r1c2", "r5c5", "r5c6")]
RATIO = "Digits joined by a black dot are in a 1:2 ratio."


@pytest.mark.parametrize(
    ("rules", "plain", "shapes"),
    [
        (TENS + " The groups of digits never overlap; each cell belongs to one group.", TENS, LINES),
        ("Each green stripe is a palindrome.", "Lines are palindromes.", LINES),
        ("Green lines with no bulb are renbans.", "Lines are renbans.", LINES),
        ("Neighbours on a line have opposite parity (even/odd).", "Lines are parity lines.", LINES),
        (RATIO + " I.e. one is twice the other.", RATIO, [dot("r1c1 r1c2", "#000000")]),
        (QUADS + " 33 means there are two 3s in the four surrounding cells.", QUADS, QUAD),
        ("Each digit appears once in every position of a box.", "Disjoint groups apply.", []),
        ("Odd digits are shown by circles, even digits by squares.", "Circles are odd. Squares are even.", SPOTS),
        ("Blue row indexers.", "Blue cells are row indexers.", [square("r1c1", 1, "#8080FF")]),
        ("Lines are renbans Each line is a palindrome.", "Lines are renbans. Lines are palindromes.", LINES),
        ("Each arrow's circle contains the sum of the digits on its shaft.", "Arrows sum to their circles.", ARROW),
        ("Lines, when sorted, form a consecutive set.", "Lines are renbans.", LINES),
        ("Neighbours on a line cannot both be odd or both be even.", "Lines are parity lines.", LINES),
        (TENS + " Digits may repeat on a line unless another rule forbids it.", TENS, LINES),
        (RATIO + " The absence of a dot means nothing.", RATIO, [dot("r1c1 r1c2", "#000000")]),
        ("A digit cannot be a knight's move from a copy of itself.", "Anti-knight.", []),
        (
            "A number between two cells gives their sum.",
            "Digits joined by a dot sum to the number in the dot.",
            [dot("r1c1 r1c2", text="7")],
        ),
        ("Digits in the same cage are different from one another.", "Digits do not repeat in cages.", [cage(BENT)]),
        ("Green lines mean that neighbours sum to a prime.", "Neighbours on a line sum to a prime.", LINES),
        ("Green lines: neighbours sum to a prime.", "Neighbours on a line sum to a prime.", LINES),
        ("There is a difference of 5 or more between neighbours on a line.", "Lines are German whispers.", LINES),
        (
            "Digits joined by an X sum to 10. All Xs are given, so no other domino may sum to 10.",
            "Digits joined by an X sum to 10. All Xs are given.",
            [text("r1c1 r1c2", "X")],
        ),
        ("Digits along the vine alternate between odd and even.", "Lines are parity lines.", LINES),
        ("Grey regions of the same shape are clones.", "Grey regions are clones.", DOMINOES),
        ("Digits on an arrow sum to the digit at its base.", "Arrows sum to their circles.", ARROW),
        ("Neighbours on a line cannot be closer than 5.", "Lines are German whispers.", LINES),
        ("Digits in cages are distinct; if a clue is present, it gives their sum.", "Killer cages.", [cage(BENT, 9)]),
        ("Circles are odd. All circles are given.", "Circles are odd. All possible circles are given.", SPOTS[:1]),
    ],
)
def test_two_wordings_give_one_rule(rules, plain, shapes):
    puzzle = read(SUDOKU + rules, *shapes)
    assert not puzzle.unread
    assert clues(puzzle) == clues(read(SUDOKU + plain, *shapes)) != []


@pytest.mark.parametrize(
    ("rules", "shapes", "formula"),
    [
        (
            "The knight's move rule only applies to odd digits.",
            [],
            "all(not c.digit == d.digit for c in cells if c.value % 2 == 1 for d in knight_moves(c))",
        ),
        (
            "Orthogonally adjacent cells, read as a 2-digit number left to right or downwards, are never prime.",
            [],
            "all(not prime(10 * c.digit + d.digit) for c in cells for d in c.ray('right')[:1] + c.ray('down')[:1])",
        ),
        (
            "The number on a dot appears in one of the two cells.",
            [dot("r1c1 r1c2", text="4")],
            "all(quadruple(mark, label_digits(mark)) for mark in dots())",
        ),
        (
            "A dot between two vertically adjacent cells means that their sum is prime.",
            [dot("r1c1 r2c1")],
            "all(prime(mark[0].value + mark[1].value) for mark in dots() if mark[0].col == mark[1].col)",
        ),
        (
            "The clue in a cage is the sum of all but one of the digits in it.",
            [cage(ROW, 9)],
            "all(any(sum(values(mark)) - c.value == mark.number for c in mark) for mark in cages())",
        ),
        (
            "A cage is a magic square of the digits 1-9. Digits in cages do not repeat.",
            [cage("r2c2 r2c3 r2c4 r3c2 r3c3 r3c4 r4c2 r4c3 r4c4")],
            "all(magic_square(mark) and distinct(mark) for mark in cages())",
        ),
        (
            "Three of the four digits around a circle sum to the fourth.",
            [dot("r1c1 r2c2")],
            "all(any(2 * c.value == sum(values(mark)) for c in mark) for mark in corner_circles())",
        ),
        ("Every column is an entropic line.", [], "all(entropic(part) for part in cols)"),
        (
            "Neighbours on lines and arrows sum to a prime.",
            [line(ROW), *ARROW],
            "all(prime(c.value + d.value) for mark in arrows() for c, d in pairwise(mark))",
        ),
    ],
)
def test_further_parts_give_their_formula(rules, shapes, formula):
    assert formula in formulas(read(SUDOKU + rules, *shapes))


@pytest.mark.parametrize(
    ("rules", "shapes"),
    [
        ("Lines are renbans. The groups of digits never overlap.", LINES),
        (QUADS + " 33 means there are three 3s in the four surrounding cells.", QUAD),
        (RATIO + " All dots are given. The lack of a dot means nothing.", [dot("r1c1 r1c2", "#000000")]),
        ("Lines sum to 10 (unless another rule forbids it).", LINES),
        ("The circles contain the digits 1-9 once each.", SPOTS[:1]),
        ("Green lines mean that orthogonally adjacent digits are not consecutive.", LINES),
        ("Rotationally opposite digits (such as r1c2 and r9c2) sum to 10.", []),
        ("Find a hidden vine. Digits along the vine alternate between odd and even.", LINES),
        ("Each line contains a set of three digits.", LINES),
        ("Digits joined by an X sum to 10 (there are no Vs).", [text("r1c1 r1c2", "X")]),
    ],
)
def test_near_misses_stay_unread(rules, shapes):
    assert read(SUDOKU + rules, *shapes).unread


@pytest.mark.parametrize(
    ("remark", "counted"),
    [
        ("This includes arrow circles.", ["r1c1", "r7c1"]),
        ("Arrow circles do not count as circles.", ["r1c1"]),
        ("Thermometer bulbs count as circles.", None),
        ("", None),
    ],
)
def test_the_text_says_whether_bulbs_are_counting_circles(remark, counted):
    rules = f"Arrows sum to their circles. A digit in a circle shows how many circles contain that digit. {remark}"
    puzzle = read(SUDOKU + rules, SPOTS[0], *ARROW)
    found = [sorted(map(str, rule.cells)) for rule in puzzle.rules if rule.type == "counting-circles"]
    assert found == ([counted] if counted else [])


def test_pairs_that_a_rule_names_in_passing_add_nothing():
    assert len(formulas(read(SUDOKU + "Rotationally opposite digits (such as r1c2 and r9c8) sum to 10."))) == 1


@pytest.mark.parametrize(
    ("way", "square_of_four", "holds"),
    [
        ("clockwise", "1243", True),
        ("clockwise", "4132", True),
        ("clockwise", "1234", False),
        ("anticlockwise", "1423", True),
    ],
)
def test_digits_increase_round_a_corner_from_any_cell(way, square_of_four, holds):
    rows = [square_of_four[:2] + "..", square_of_four[2:] + "..", "....", "...."]
    rules = f"Normal sudoku rules apply. Digits around a white dot increase {way}."
    puzzle = setterkit.read(small_link(rules, rows, dot("r1c1 r2c2")))
    assert formulas(puzzle)
    assert (setterkit.check(puzzle).to_dict()["solution"] is not None) == holds
