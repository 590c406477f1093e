"""Sentences that are read in another order, verb by verb, or with a slip mended. The wordings are model-written."""

import pytest

from tests.reading.links import SUDOKU, arrow, cage, circle, clues, dot, formulas, line, read, square, text

ROW = "r1c1 r1c2 r1c3"
LINE, CAGE = [line(ROW)], [cage(ROW, 7)]
THERMO = [circle("r1c1", fill="#CFCFCF"), line(ROW, "#CFCFCF", 12)]
ONE_CELL_CAGES = [cage("r1c1"), cage("r5c5")]
WHISPER = "Neighbours on a green line differ by at least 5."


@pytest.mark.parametrize(
    ("words", "plain", "shapes"),
    [
        (
            "On a green line, the difference between neighbouring digits is above 2",
            "The difference between neighbouring digits on a green line is above 2",
            LINE,
        ),
        ("Adjacent digits sum to a prime along green lines", "Adjacent digits on a green line sum to a prime", LINE),
        (
            "Digits on a thermometer increase from the bulb and must have an even sum",
            "Digits on a thermometer increase from the bulb. Digits on a thermometer have an even sum",
            THERMO,
        ),
        ("Green lines are Dutch whispers, on which neighbours differ by at least 4", WHISPER.replace("5.", "4"), LINE),
        ("Digits in a cage sum to the numbr in its cornner", "Cages show their totals", CAGE),
        ("B) Digits in a cage sum to its total", "Cages show their totals", CAGE),
        ("Each cage contains a different digit", "No two cages contain the same digit", ONE_CELL_CAGES),
        ("Each cell of a cage holds a different digit", "Digits do not repeat in a cage", [cage(ROW)]),
        ("Cage totals are all odd", "Each cage has an odd sum", [cage(ROW)]),
        ("Exactly two of the digits on each line are odd", "Each line contains exactly two odd digits", LINE),
        ("In each cage, only one digit may be even", "Each cage contains at most one even digit", [cage(ROW)]),
        ("Each digit on a thermo is at least as large as the one before it", "Slow thermometers", THERMO),
        ("Adjacent digits on the green ring differ by at least 5", WHISPER[:-1], LINE),
        ("Adjacent digits along the ivy (green) differ by at least 5", WHISPER[:-1], LINE),
        ("White dots mean consecutive", "White dots join consecutive digits", [dot("r1c1 r1c2")]),
        ("No two squares hold the same digit", "Each square holds a different digit", [square("r1c1"), square("r5c5")]),
    ],
)
def test_two_wordings_give_one_rule(words, plain, shapes):
    one, other = (read(f"{SUDOKU}{each}.", *shapes) for each in (words, plain))
    assert (one.unread, other.unread) == ((), ())
    assert clues(one)
    assert _without_texts(one) == _without_texts(other)


def _without_texts(puzzle):
    return formulas(puzzle), [clue for clue in clues(puzzle) if not clue.startswith("formula")]


@pytest.mark.parametrize(
    ("words", "shapes", "formula"),
    [
        (
            "The digits at the ends of a line sum to the same as the digits between them",
            LINE,
            "all(mark[0].value + mark[-1].value == sum(values(mark[1:-1])) for mark in lines())",
        ),
        (
            "Adjacent digits in the top row differ by at least 2",
            [],
            "all(abs(c.value - d.value) >= 2 for c, d in pairwise(rows[0]))",
        ),
        (
            "An outside clue is the product of the first and last digits in its row or column",
            [text("r1c0", "12")],
            "all(mark[0].value * mark[-1].value == mark.number for mark in outside_clues())",
        ),
        ("Exactly one box is a magic square", [], "len(part for part in boxes if magic_square(part)) == 1"),
        (
            "In each cage, the largest digit is twice the smallest",
            [cage(ROW)],
            "all(max(values(mark)) == 2 * min(values(mark)) for mark in cages())",
        ),
    ],
)
def test_the_words_give_a_formula(words, shapes, formula):
    assert formulas(read(f"{SUDOKU}{words}.", *shapes)) == [formula]


@pytest.mark.parametrize(
    ("words", "shapes"),
    [
        ("The ends of a line must each sum to 10", LINE),
        ("The digits in a cage must both sum to 10", [cage("r1c1 r1c2")]),
        ("Digits on a line between two circles sum to both circles", [*LINE, circle("r1c1"), circle("r1c3")]),
        ("Each cage contains a different digit", [cage(ROW), cage("r5c5 r5c6")]),
        ("The largest digit in a cage is in the top left cell", CAGE),
        ("One digit on a thermometer is odd and is larger than 5", THERMO),
        ("Digits on a thermometer do not increase from the bulb and have an even sum", THERMO),
        ("Digits on a green line are asymmetric around its middle", LINE),
        ("Green lines are party lines", LINE),
        ("The digit in the grey square (r2c2) is even", [square("r1c1")]),
        (f"Sukaku: {WHISPER[:-1]}", LINE),
        (f"Tatami: {WHISPER[:-1]}", LINE),
        ("Sukaku: Each line sums to a prime", LINE),
        ("Exactly two digits in cages are odd", [cage(ROW), cage("r5c5 r5c6")]),
        ("Digits on lines sum to 20 in the whole grid", [*LINE, line("r5c5 r5c6")]),
        ("Digits are odd in each row", []),
        ("Enjoy my Tatami", []),
        ("Thanks to Ann for the odd corners", []),
        ("Sorry, no 5 in the top left", []),
    ],
)
def test_near_misses_are_unread(words, shapes):
    assert read(f"{SUDOKU}{words}.", *shapes).unread


@pytest.mark.parametrize(
    "words",
    [
        f"Green Ivy: {WHISPER}",
        f"Vines: {WHISPER}",
        f"Ivy: {WHISPER}\nKiller: Cages show their totals.",
        "Ivy: Each line sums to a prime.",
        "Thanks to everyone at the Friday Club who helped test this puzzle!",
        "This is my first published puzzle, so any feedback is welcome.",
    ],
)
def test_a_label_or_a_courtesy_is_no_rule(words):
    assert read(SUDOKU + words, *LINE, cage("r5c5 r5c6", 7)).unread == ()


@pytest.mark.parametrize(("label", "test"), [("<12", "< 12"), ("≥ 7", ">= 7"), ("odd", "% 2 == 1")])
def test_an_outside_clue_may_only_bound_its_number(label, test):
    row = ", ".join(f"r2c{col}" for col in range(1, 10))
    assert formulas(read(f"{SUDOKU}Sandwich rules apply.", text("r2c0", label))) == [f"sandwich([{row}]) {test}"]


def test_a_later_sentence_may_speak_of_the_segments_that_boxes_cut():
    cut, across = "Box borders divide each line into segments.", line("r1c2 r1c3 r1c4 r1c5")
    assert formulas(read(f"{SUDOKU}{cut} Each segment has an odd sum.", across)) == [
        "all(sum(values(part)) % 2 == 1 for mark in lines() for part in segments(mark, 'box'))"
    ]
    assert read(f"{SUDOKU}{cut} Each line has an odd sum.", across).unread == (cut,)


def test_the_circles_of_arrows_are_meant_where_there_are_no_others():
    rules, drawn = f"{SUDOKU}Arrows apply. Digits in circles are even.", [arrow(ROW), circle("r1c1")]
    assert clues(read(rules, *drawn)) == [f"arrow {ROW}", "even r1c1"]
    assert clues(read(rules, *drawn, circle("r5c5"))) == [f"arrow {ROW}", "even r5c5"]


def test_a_pair_that_is_marked_needs_a_word_on_the_unmarked():
    rule, drawn = f"{SUDOKU}Adjacent cells whose difference is 1 are marked with a white dot.", dot("r1c1 r1c2")
    assert read(rule, drawn).unread
    assert clues(read(f"{rule} Not all dots are given.", drawn)) == ["white-dot r1c1 r1c2"]


def test_a_dot_with_no_number_has_that_of_the_text():
    rules = f"{SUDOKU}Digits on a white dot have the given difference. If there is no number, the difference is 1."
    drawn = dot("r1c1 r1c2"), dot("r5c5 r5c6", text="3")
    assert clues(read(rules, *drawn)) == ["white-dot r1c1 r1c2", "white-dot r5c5 r5c6 3"]


def test_it_is_the_route_only_if_no_clue_comes_between():
    loop, runs = f"{SUDOKU}Draw a loop. ", "It moves only orthogonally and does not touch itself, even diagonally."
    assert formulas(read(loop + runs)) == ["not touches_itself(loop())"]
    assert runs in read(f"{loop}{WHISPER} {runs}", *LINE).unread
