"""An example is read if it follows from its rule, and unread if not. The wordings are model-written."""

import pytest

from tests.reading.links import SUDOKU, arrow, cage, circle, clues, dot, line, read, text

ROW = "r1c1 r1c2 r1c3"
GREY = "#CFCFCF"
CAGE = ("Cages show their totals", [cage(ROW, 7)])
RENBAN = ("Green lines are renbans", [line(ROW)])
WHISPER = ("Neighbours on a green line differ by at least 5", [line(ROW)])
WHITE = ("White dots join consecutive digits", [dot("r1c1 r1c2")])
BLACK = ("Digits joined by a black dot are in a 1:2 ratio", [dot("r1c1 r1c2", "#000")])
LABELLED = ("Cells across a white dot differ by the number in it", [dot("r1c1 r1c2", text="4")])
TEN = ("Digits joined by an X sum to 10", [text("r1c1 r1c2", "X")])
THERMO = ("Thermos increase from the bulb", [circle("r1c1", fill=GREY), line("r1c1 r1c3", GREY, 12)])
ARROW = ("Digits on an arrow sum to its circle", [circle("r1c1"), arrow("r1c1 r1c3")])
BETWEEN = ("Digits on a line lie between the circled digits", [line(ROW, GREY, 4), circle("r1c1"), circle("r1c3")])
REGION_SUM = ("Box borders cut green lines into segments of equal sum", [line("r1c2 r1c4")])
INDEX = ("Digits in column 1 give the position of the 1 in that row", [])
DISJOINT = ("Digits do not repeat in the same position of different boxes", [])
APART = ("Orthogonally adjacent digits cannot be consecutive", [])
ODD = ("Grey circles are odd", [circle("r1c1", fill=GREY)])
COUNTING = ("A digit in a circle gives how many circles contain that digit", [circle("r1c1")])

EXAMPLES = [
    (CAGE, "1+3=4", "2+3+2=7"),
    (CAGE, "1+2+4", "1+2+4=8"),
    (CAGE, "2+2+3 is not allowed", "1+2+4 is not allowed"),
    (CAGE, "r1c1+r1c2+r1c3=7", "r1c1+r1c2=3"),
    (CAGE, "a cage could contain 1, 2 and 4", "a cage could contain 0, 3 and 4"),
    (CAGE, "a 7 cage could be 3+4", "a 7 cage could be 3+5"),
    (("Cages show their totals. Digits may repeat in a cage", CAGE[1]), "2+3+2=7", "2+3+2 is not allowed"),
    (WHISPER, "2 can be next to 7, 8 or 9", "2 can be next to 6, 7 or 8"),
    (RENBAN, "4-2-3", "1-3-5"),
    (RENBAN, "423 or 798", "423 or 891"),
    (RENBAN, "a 4-cell line could be 4352, but not 5679", "a 4-cell line could be 4352, but not 5678"),
    (RENBAN, "465 is fine on a three-cell line", "4456 is fine on a four-cell line"),
    (WHISPER, "1-7-2", "1-5-9"),
    (WHISPER, "3 and 7 cannot be adjacent", "3 and 8 cannot be adjacent"),
    (WHITE, "4 and 5", "9 and 1"),
    (WHITE, "1-2, 5-6, etc", "1-2, 5-7, etc"),
    (BLACK, "3 and 6", "3 and 9"),
    (
        LABELLED,
        "if a dot contains 3, the digits could be 1 and 4",
        "if a dot contains 3, the digits could be 1 and 3",
    ),
    (TEN, "3+7=10", "3+2=5"),
    (THERMO, "1, 4, 7", "1, 4, 4"),
    (ARROW, "2+3=5", "2+3=6"),
    (ARROW, "r1c1 = r1c2 + r1c3", "r1c1 = r1c2"),
    (
        BETWEEN,
        "if the circles contain 4 and 8, digits on the line can be 5, 6 or 7",
        "if the circles contain 4 and 8, digits on the line can be 4, 5, 6 or 7",
    ),
    (REGION_SUM, "r1c2 + r1c3 = r1c4", "r1c3 = r1c4"),
    (INDEX, "if r4c1 is a 6, then r4c6 is a 1", "if r4c1 is a 6, then r6c1 is a 4"),
    (INDEX, "if r4c1 is a 6, then r4c6 is a 1", "if r4c2 is a 6, then r4c6 is a 2"),
    (DISJOINT, "r1c1 and r4c4 cannot contain the same digit", "r1c1 and r4c5 cannot contain the same digit"),
    (APART, "4 and 5 cannot be next to each other", "9 and 1 cannot be next to each other"),
    (ODD, "1, 3 or 5", "1, 2 or 5"),
    (
        COUNTING,
        "if there is a 5 in a circle, there are five 5s in circles",
        "if there is a 5 in a circle, there are four 5s in circles",
    ),
]
FORMS = ["{} (e.g. {}).", "{}, for example {}.", "{}. Example: {}.", "{}.\nFor instance:\n{}"]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("rule", "agreeing", "other"), EXAMPLES)
def test_an_example_is_held_against_its_rule(rule, agreeing, other, form):
    sentence, shapes = rule
    puzzle = read(SUDOKU + form.format(sentence, agreeing), *shapes)
    assert (puzzle.unread, clues(puzzle)) == ((), clues(read(SUDOKU + sentence, *shapes)))
    assert read(SUDOKU + form.format(sentence, other), *shapes).unread


@pytest.mark.parametrize("example", ["r1c1 = 3", "r1c1 is 3", "1 and 2", "row 1 is 123456789", "r1c1 is shaded"])
@pytest.mark.parametrize("form", FORMS)
def test_an_example_of_no_rule_is_unread(form, example):
    assert read(form.format(SUDOKU.rstrip(". "), example)).unread


def test_each_example_stays_with_its_own_clue():
    rules = (
        SUDOKU + "White dots join consecutive digits (e.g. {}), and black dots join digits in a 1:2 ratio (e.g. {})."
    )
    dots = dot("r1c1 r1c2"), dot("r5c5 r5c6", "#000")
    assert read(rules.format("4 and 5", "3 and 6"), *dots).unread == ()
    assert read(rules.format("3 and 6", "4 and 5"), *dots).unread
