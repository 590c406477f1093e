"""Sentences that look like one that is read, but mean something else or leave it open."""

import pytest

from tests.reading.links import SUDOKU, arrow, cage, circle, dot, formulas, line, read, square

CAGES = [cage("r1c1 r1c2 r2c1"), cage("r3c3 r3c4 r4c4")]
LINES = [line("r1c1 r1c2 r1c3 r1c4"), line("r3c3 r4c4 r5c5 r5c6")]
TWO_COLOURS = [LINES[0], line("r3c3 r4c4 r5c5", "#D23BE7")]
CIRCLES = [circle("r1c1"), circle("r5c5")]
DOTS = [dot("r1c1 r1c2")]
DOUBLERS = "There is one doubler in each row, column and box. A doubler counts as twice its digit. "


@pytest.mark.parametrize(
    ("rules", "shapes", "reason"),
    [
        ("Digits on a line sum to the number written at the centre of the line.", LINES, "the clue in that cell"),
        ("A digit in each cage is odd.", CAGES, "some of the cells"),
        ("A digit orthogonally adjacent to each circle is odd.", CIRCLES, "some of the cells"),
        ("A pair of adjacent digits on each line sums to 10.", LINES, "some of the cells"),
        ("Exactly two adjacent digits on a line sum to 10.", LINES, "some of the cells"),
        ("The cells in a cage contain an odd digit.", CAGES, "some of the cells"),
        ("Digits on a line are either odd or even.", LINES, "some of the cells"),
        ("Two orthogonally adjacent digits sum to 10.", [], "some of the cells"),
        ("A domino in the grid sums to 10.", [], "some of the cells"),
        ("Two cells a knight's move apart sum to 10.", [], "some of the cells"),
        ("There is a circle that contains an odd digit.", CIRCLES, "which of the clues"),
        ("There is a circle containing an odd digit.", CIRCLES, "which of the clues"),
        ("The digits in the cage sum to 10.", CAGES, "one cage"),
        ("Digits in all cages sum to 15.", CAGES, "together"),
        ("Cages multiply to 1,008 or 24.", CAGES, "thousands"),
        ("Cages must all be different.", CAGES, "digits or totals"),
        ("Cages: digits a knight's move apart sum to 10.", CAGES, "heading"),
        ("Cages multiply to 1 008 or 24.", CAGES, "thousands"),
        ("Cages are different from one another.", CAGES, "digits or totals"),
        ("Each line encloses a 5.", LINES, "inside"),
        ("Digits on a green line differ from a neighbour by at least 4.", LINES, "some of the cells"),
        ("The sum of all cages is 20.", CAGES, "together"),
        ("The digits in both cages sum to 20.", CAGES, "together"),
        ("The total number of odd digits on lines is 3.", LINES, "together"),
        ("The cages contain three odd digits in total.", CAGES, "together"),
        ("The digits in a cage equal 9.", CAGES, "together"),
        ("A digit in a circle is larger than its orthogonal neighbours together.", CIRCLES, "together"),
        ("A cage cannot sum to 10 and contain a 5.", CAGES, '"not" reaches'),
        ("r1c1 is r1c2 plus r1c3 times 2.", [], "worked out first"),
        ("Cages sum to a multiple of 3 plus 1.", CAGES, "worked out first"),
        ("A digit in a circle is the sum of its orthogonal neighbours, which are odd.", CIRCLES, '"which"'),
        ("Each cage contains two odd digits, which sum to 10.", CAGES, '"which"'),
        ("Cages are all different.", CAGES, "digits or totals"),
        ("The ends of an arrow sum to 10.", [arrow("r1c1 r1c2 r1c3 r1c4"), circle("r1c1")], "part of the arrow"),
        ("Cage totals are prime and cannot repeat.", CAGES, '"they"'),
        ("Cage sums are prime. They are all different.", CAGES, '"they"'),
        ("Each cage contains two odd digits. They sum to 10.", CAGES, '"they"'),
        ("The ends of a line sum to 10. They do not repeat.", LINES, '"they"'),
        ("Adjacent digits on a line differ by at least 3 and sum to 10.", LINES, '"they"'),
        ("Any three adjacent digits on a line sum to 15, without repeats.", LINES, '"they"'),
        ("Green lines are renbans and purple lines are palindromes. They sum to 20.", TWO_COLOURS, "clues before"),
        (
            "Green lines are renbans and purple lines are palindromes. These lines sum to 20.",
            TWO_COLOURS,
            "clues before",
        ),
        ("If a digit in a circle is odd, it is prime and does not repeat.", CIRCLES, "was found"),
        ("A digit in a circle is larger than the digit directly above it.", CIRCLES, "edge of the grid"),
        (DOUBLERS + "The sum of the values in a cage is twice the number of odd digits in it.", CAGES, "both digits"),
        ("No cage contains two odd digits.", CAGES, "or more too"),
        ("White dots separate all consecutive digits.", DOTS, "all such clues"),
        ("Various circles contain odd digits.", CIRCLES, "which of the clues"),
        ("Circles don't just contain odd digits.", CIRCLES, '"not" reaches'),
        ("Circles do not contain only odd digits.", CIRCLES, ""),
        ("The smallest digit in a cage is odd and does not repeat.", CAGES, '"they"'),
        ("Green lines are renbans. Purple lines are palindromes. A line sums to 20.", TWO_COLOURS, "clues before"),
        ("Cages containing a 5, sum to 10.", CAGES, "which of the clues"),
        ("Cages sum to 10 where they contain a 5.", CAGES, "which of the clues"),
        ("Cages contain a 5, if a clue is given.", CAGES, "which of the clues"),
        ("In case cages sum to 10, they contain a 5.", CAGES, ""),
        ("Cages sum to 10. For example, 1+2+7=10. So r1c1 is 1.", CAGES, ""),
        ("Adjacent digits on a line differ by 1 mod 9.", LINES, ""),
        ("Digits on a line are either low (1-4) or high (6-9).", LINES, "some of the cells"),
        ("Digits on a line are 123 or 789.", LINES, "some of the cells"),
        ("A digit in a circle is the sum of 4 digits a knight's move away.", CIRCLES, "some of the cells"),
        ("Each digit on a line is consecutive with a neighbour.", LINES, ""),
        ("Cages sum to 10 and lines sum to 20. They do not repeat.", [*CAGES, *LINES], "clues before"),
        ("Hint: r1c1 is 5.", [], "a hint is no rule"),
        ("Central cage: Digits in a cage sum to 10.", CAGES, "heading"),
        ("Dishonest cages: Digits in a cage sum to 10.", CAGES, ""),
        ("Cages that contain a 5, do not contain a 6.", CAGES, ""),
        ("Lines which sum to 10, contain a 1.", LINES, ""),
        ("The digits in a cage include a prime.", CAGES, ""),
        ("The ends of a line are not odd.", LINES, ""),
        ("Cells joined by a white dot contain an odd digit.", DOTS, ""),
        ("No domino contains an even digit.", [], ""),
        ("Digits on a line cannot have the same parity.", LINES, ""),
        ("Digits on a line do not increase from one end to the other.", LINES, ""),
        ("Each digit appears once in the fog.", [], ""),
    ],
)
def test_a_wording_that_leaves_its_meaning_open_is_unread(rules, shapes, reason):
    last = read(SUDOKU + rules, *shapes).reading[-1]
    assert not last.is_read
    assert reason in last.note


@pytest.mark.parametrize(
    ("rules", "shapes", "formula"),
    [
        ("A digit in a cage is odd.", CAGES, "all(c.value % 2 == 1 for mark in cages() for c in mark)"),
        ("Each line sums to 1 modulo 3.", LINES, "all(sum(values(mark)) % 3 == 1 % 3 for mark in lines())"),
        ("Lines sum to twenty-two or ten.", LINES, "all(sum(values(mark)) in [22, 10] for mark in lines())"),
        ("The digits on a line include 5.", LINES, "all(5 in digits(mark) for mark in lines())"),
        (
            "Digits on a line must not be consecutive with their neighbours.",
            LINES,
            "all(not abs(c.value - d.value) == 1 for mark in lines() for c, d in pairwise(mark))",
        ),
        (
            "Digits on a line never decrease, starting from the square.",
            [LINES[0], square("r1c1")],
            "all(c.value <= d.value for mark in lines() for c, d in pairwise(starting_at(mark, squares())))",
        ),
        (
            "Digits on a line do not all have the same parity.",
            LINES,
            "all(not all_equal(c.value % 2 for c in mark) for mark in lines())",
        ),
        (
            "Consecutive digits cannot touch, also diagonally.",
            [],
            "all(not abs(c.value - d.value) == 1 for c in cells for d in c.touching)",
        ),
        (
            "Exactly one end of each line is a 5.",
            LINES,
            "all((mark[0].value == 5) != (mark[-1].value == 5) for mark in lines())",
        ),
        (
            "No two adjacent digits on a line are odd.",
            LINES,
            "all(not (c.value % 2 == 1 and d.value % 2 == 1) for mark in lines() for c, d in pairwise(mark))",
        ),
    ],
)
def test_its_near_neighbour_is_read(rules, shapes, formula):
    assert formulas(read(SUDOKU + rules, *shapes)) == [formula]


@pytest.mark.parametrize(
    ("rules", "shapes"),
    [
        ("Digits in a cage cannot repeat and sum to 10.", CAGES),
        ("The digits in the cage sum to 10.", CAGES[:1]),
        ("All cages sum to 15.", CAGES),
        ("Cages sum to 10,12 or 24.", CAGES),
        ("Two orthogonally adjacent digits cannot sum to 10.", []),
        ("Any two orthogonally adjacent digits sum to at least 5.", []),
        ("Two orthogonally adjacent digits must sum to at least 5.", []),
        ("A cage must not sum to 10 and must contain a 5.", CAGES),
        ("Cage sums are prime. Digits do not repeat.", CAGES),
        ("Adjacent digits on a line differ by at least 3. They do not repeat.", LINES),
        ("Tip: the fog lifts once you enter correct digits.", []),
    ],
)
def test_a_clear_wording_stays_read(rules, shapes):
    assert not read(SUDOKU + rules, *shapes).unread


def test_at_least_goes_for_both_counts():
    found = formulas(read(SUDOKU + "Each cage contains at least one odd and one even digit.", *CAGES))
    assert [">= 1" in formula for formula in found] == [True, True]


@pytest.mark.parametrize(("digits", "is_read"), [("1-9", True), ("1-5", False)])
def test_the_digits_of_doublers_are_held_against_the_grid(digits, is_read):
    puzzle = read(f"{SUDOKU}{DOUBLERS}Each digit {digits} appears once in a doubler.")
    assert (not puzzle.unread) == is_read


@pytest.mark.parametrize(
    "rules",
    [
        "The grand total of digits in cages is 20.",
        "Add up the digits in the cages to get 20.",
        "Digits in cages, when added together, equal 20.",
        "It is forbidden for every digit in a cage to be odd.",
    ],
)
def test_plainer_words_do_not_settle_what_is_open(rules):
    assert read(SUDOKU + rules, *CAGES).unread == (rules,)
