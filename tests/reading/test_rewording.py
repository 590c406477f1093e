"""Sentences that are read only once they are said more plainly, and remarks that must change nothing."""

import pytest

from tests.reading.links import SUDOKU, cage, circle, clues, formulas, line, read, text

ROW, BENT = "r1c1 r1c2 r1c3", "r3c3 r3c4 r4c4"
RING = "r6c6 r6c7 r7c7 r7c6 r6c6"
LINES = [line(ROW), line(BENT)]


@pytest.mark.parametrize(
    ("rules", "plain", "shapes"),
    [
        ("The digits that lie on any given line must still sum to a prime.", "Lines sum to a prime.", LINES),
        ("In the finished grid, the lines must all multiply to 24.", "Lines multiply to 24.", LINES),
        ("Each of the two green lines sums to a prime.", "Lines sum to a prime.", LINES),
        ("The straight 3-cell line is a palindrome.", "Lines are palindromes.", [line(ROW)]),
        ("Each straight line is a renban.", "Lines are renbans.", [line(ROW)]),
        ("Lines are renbans. Each line is in the shape of a square.", "Lines are renbans.", [line(RING)]),
        ("Lines are renbans. All lines are 3 or 4 cells long.", "Lines are renbans.", LINES),
        ("'Lantern' rules apply, i.e. each line sums to a prime.", "Lines sum to a prime.", LINES),
        ("Digits in circles are lucky (i.e. they are prime).", "Digits in circles are prime.", [circle("r1c1")]),
        ("Cages act as piggy banks: each cage sums to a prime.", "Cages sum to a prime.", [cage(ROW)]),
    ],
)
def test_a_sentence_means_what_its_plainer_words_do(rules, plain, shapes):
    puzzle = read(SUDOKU + rules, *shapes)
    assert not puzzle.unread
    assert clues(puzzle) == clues(read(SUDOKU + plain, *shapes)) != []


@pytest.mark.parametrize(
    "rules",
    [
        "Each of the three green lines sums to a prime.",
        "The two green lines sum to a prime.",
        "Each straight line is a renban.",
        "All two 4-cell lines are palindromes.",
        "Each diagonal green line is a renban.",
        "Lines are renbans. Each line is in the shape of a square.",
        "No digits lying on a line must all be prime.",
        "Lines are mirrors (i.e. they sum to a prime).",
        "No rules apply: each line sums to a prime.",
        "Prime: Digits on a line sum to 10.",
        "Digits on a line are largest (i.e. they are odd).",
        "Lines are hidden: they sum to a prime.",
        "The sum of all two lines is 24.",
        "Green lines act as clovers: each cage sums to a prime.",
        "Anti-bishop rules apply, i.e. each line sums to a prime.",
    ],
)
def test_words_that_may_matter_are_not_passed_over(rules):
    assert read(SUDOKU + rules, *LINES, cage("r9c1 r9c2")).unread


HIDING = " Larger digits hide smaller ones."
OUTSIDE = text("r1c0", "3")


def test_hiding_makes_skyscrapers_of_a_count_of_digits_seen():
    puzzle = read(SUDOKU + "A clue outside the grid shows how many digits are seen from that side." + HIDING, OUTSIDE)
    assert not puzzle.unread
    assert [rule.type for rule in puzzle.rules] == ["sudoku", "skyscraper"]


def test_hiding_is_not_passed_over_beside_another_clue_that_sees():
    rules = "A clue outside the grid is the sum of the first two odd digits seen from that side."
    assert formulas(read(SUDOKU + rules, OUTSIDE))
    assert read(SUDOKU + rules + HIDING, OUTSIDE).unread == (HIDING.strip(),)
