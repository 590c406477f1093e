"""Sentences that no phrase lists, read by their parts."""

import pytest

import setterkit
from setterkit.reading.expressions.recognising import catalogue_conditions
from setterkit.reading.grammar import Grammar
from setterkit.reading.sayings import SAYINGS
from tests.reading.links import SUDOKU, cage, circle, clues, dot, formulas, line, read, small_link

ROW = "r1c1 r1c2 r1c3"
BENT = "r3c3 r3c4 r4c4"
GREY = "#CFCFCF"


@pytest.mark.parametrize(
    ("rules", "shapes", "formula"),
    [
        (
            "The sum of the digits on a green line is a multiple of 3.",
            [line(ROW)],
            "all(sum(values(mark)) % 3 == 0 for mark in lines())",
        ),
        (
            "Digits joined by a white dot sum to a prime.",
            [dot("r1c1 r1c2")],
            "all(prime(mark[0].value + mark[1].value) for mark in dots())",
        ),
        (
            "A digit in a circle gives the number of odd digits touching it.",
            [circle("r5c5")],
            "all(len(c for c in mark.cell.touching if c.value % 2 == 1) == mark.cell.value for mark in circles())",
        ),
        ("All lines have the same sum.", [line(ROW), line(BENT)], "all_equal(sum(values(mark)) for mark in lines())"),
        (
            "Digits in circles sum to 9.",
            [circle("r1c1"), circle("r5c5")],
            "sum(mark.cell.value for mark in circles()) == 9",
        ),
        (
            "Digits in a cage may repeat. They multiply to the total in the corner.",
            [cage(ROW, 24), cage(BENT)],
            "all(product(values(mark)) == mark.number for mark in cages() if mark.text != '')",
        ),
        (
            "Digits in a cage multiply to the total in the corner.",
            [cage(ROW, "<24")],
            "all(fits_label(product(values(mark)), mark) for mark in cages())",
        ),
        (
            "Digits on a green line are odd. Grey lines are palindromes.",
            [line(ROW), line(BENT, GREY)],
            "all(c.value % 2 == 1 for mark in lines('green') for c in mark)",
        ),
    ],
)
def test_parts_combine_into_a_formula(rules, shapes, formula):
    assert formulas(read(SUDOKU + rules, *shapes)) == [formula]


def test_parts_that_mean_a_catalogue_rule_give_that_rule():
    composed = read(SUDOKU + "The difference between adjacent digits on a line is 4 or more.", line(ROW))
    assert clues(composed) == clues(read(SUDOKU + "Adjacent digits on a line differ by at least 4.", line(ROW)))
    assert not composed.unread


def test_each_recognised_condition_names_a_saying():
    assert all(words.partition("@")[2] in SAYINGS for words in catalogue_conditions().values())


@pytest.mark.parametrize(
    ("rules", "shapes", "reason"),
    [
        ("Digits in a cage sum to a prime.", [cage(ROW, 7)], "which the text does not explain"),
        ("Digits in a cage multiply to the total in the corner.", [cage(ROW, "A")], "A"),
        ("Circles are odd. They sum to a prime.", [circle("r1c1"), circle("r5c5")], "taken together"),
        ("The shaded digits on a line sum to 10.", [line(ROW)], "does not ask for any shading"),
        ("Digits in row 12 sum to a prime.", [], "no such row"),
        ("Each cage contains 2 cells.", [cage(ROW)], "not as it says"),
    ],
)
def test_a_condition_that_does_not_fit_the_drawing_is_unread(rules, shapes, reason):
    puzzle = read(SUDOKU + rules, *shapes)
    assert reason in puzzle.reading[-1].note
    assert not formulas(puzzle, allow_unread=True)


def test_a_true_remark_on_the_drawing_gives_no_rule():
    puzzle = read(SUDOKU + "Cages show their totals. Each cage contains 3 cells.", cage(ROW, 7))
    assert formulas(puzzle) == []


def test_a_verdict_on_a_formula_that_was_read_does_not_rest_on_the_user():
    rules = "Normal sudoku rules apply. Digits in circles sum to 2."
    puzzle = setterkit.read(small_link(rules, ["..34", "34..", "..43", "4321"], circle("r1c1"), circle("r2c3")))
    report = setterkit.check(puzzle)
    assert report.verdict == "valid"
    assert report.to_dict()["solution"]["digits"][0] == "1234"
    assert not report.to_dict()["warnings"]
    again = setterkit.read(setterkit.write(puzzle, "sudokupad"))
    assert formulas(again) == formulas(puzzle)


def test_a_rule_that_is_too_large_to_solve_leaves_the_verdict_undecided():
    rules = "Each cage contains a multiple of 3, read from left to right."
    report = setterkit.check(read(SUDOKU + rules, cage("r1c1 r1c2 r1c3 r1c4 r1c5 r1c6")))
    assert report.verdict == "undecided"
    assert "too many to solve" in report.reason


def test_a_product_that_some_solution_would_make_too_large_is_unread():
    cells = " ".join(f"r{row}c{col}" for row in (1, 2) for col in range(1, 8))
    assert "too large" in read(SUDOKU + "Digits in a cage multiply to an even number.", cage(cells)).reading[-1].note


def test_a_line_may_start_with_its_own_pattern():
    grammar = Grammar("SUM = n:NUMBER => n\n  | a:SUM plus n:NUMBER => a + n")
    assert len(grammar.match("SUM", grammar.vocabulary.read("1 plus 2 plus 3"))) == 1


def test_a_template_cannot_leave_out_a_value():
    grammar = Grammar("ONE = one => 1\nTWO = a:ONE b:ONE => a")
    with pytest.raises(ValueError, match="leaves out a value"):
        grammar.match("TWO", grammar.vocabulary.read("one one"))


@pytest.mark.parametrize(("text", "pattern"), [("the cages", "THE_MANY"), ("a cage", "ANY_ONE")])
def test_dropped_words_leave_traces(text, pattern):
    grammar = Grammar("THE_MANY = <the> cage <plural>\nANY_ONE = <!the> cage <!plural>")
    assert [name for name in grammar.names() if grammar.match(name, grammar.vocabulary.read(text))] == [pattern]


def test_a_doubt_about_empty_cells_is_no_loss_in_a_link():
    rules = (
        "Place 4 non-overlapping 2x2 boxes that each contain the digits 1 to 4 once, with no repeats in a row or "
        "column, and no digits outside the boxes. Grey circles contain odd digits."
    )
    puzzle = read(rules, circle("r1c1", fill=GREY), board={"cells": [[{}] * 5] * 5})
    assert "empty cell" in puzzle.unread[0]
    assert setterkit.read(setterkit.write(puzzle, "sudokupad")).unread == puzzle.unread
