"""Formulas in English, and that English read back."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import setterkit
from setterkit.analysis.verification import broken_rules
from setterkit.language.building import catalogue, statements_of
from setterkit.language.english.forms import forms
from setterkit.language.library import ATTRIBUTES, BUILTINS
from setterkit.reading.said_back import formula_said_by
from setterkit.rules.formula import Formula
from tests.language.test_check_against_encoding import GRID, generated, make
from tests.reading.links import SUDOKU, cage, circle, formulas, line, read

ROW = "r1c1 r1c2 r1c3"
SAID = {
    'all(sum(digits(line)) % 2 == 0 for line in lines("grey"))': (
        "For each grey line: the sum of the digits of the line is even."
    ),
    "all(o.cell.digit == sum(c.shaded for c in o.cell.touching) for o in circles(size=80))": (
        "For each circle of size 80: the digit at the circle is the sum of "
        "(A is shaded, for each cell A in the cells touching the cell of the circle)."
    ),
    "all(a.digit + b.digit != 5 for a, b in neighbours)": (
        "For each two cells A and B that share an edge: the digit in A plus the digit in B differs from 5."
    ),
    "total = unknown(3, 18)\nall(sum(values(box)) == total for box in boxes)": (
        "Let TOTAL be some number from 3 to 18; for each box: the sum of the values of the box is TOTAL."
    ),
    "def value(c): return -c.digit if c.shaded else c.digit": (
        "Let VALUE of (A) mean the negative of the digit in A when A is shaded, and otherwise the digit in A."
    ),
    "not r1c1.empty and odd(r1c1)": "r1c1 is not empty and r1c1 has an odd value.",
    "not odd(r1c1) and odd(r1c2)": "(it is not so that r1c1 has an odd value) and r1c2 has an odd value.",
    "not (odd(r1c1) and odd(r1c2))": "It is not so that (r1c1 has an odd value and r1c2 has an odd value).",
    "(not odd(r1c1)) == odd(r1c2)": "(it is not so that r1c1 has an odd value) exactly when r1c2 has an odd value.",
    "(r1c1.digit + 1) * 2 == rows[3][4].digit": "(the digit in r1c1 plus 1) times 2 is the digit in item 5 of row 4.",
}


@pytest.mark.parametrize("formula", SAID)
def test_a_formula_is_said_in_english_that_reads_back(formula):
    assert Formula(formula).english == SAID[formula]
    assert Formula(formula_said_by(SAID[formula])).english == SAID[formula]


@given(st.integers(0, 2**32))
def test_the_english_of_a_generated_formula_has_its_meaning(seed):
    random = Random(seed)
    formula = f"u = unknown(0, 1)\n{generated('B', random, 3)}"
    back = formula_said_by(Formula(formula).english)
    puzzles = [make([{"type": "formula", "formula": text}], grid=GRID) for text in (formula, back)]
    for _ in range(8):
        cells = puzzles[0].grid.cells
        answer = {
            layer: {cell: random.randrange(top) for cell in cells} for layer, top in (("digits", 4), ("shading", 2))
        }
        assert len({bool(broken_rules(puzzle, answer)) for puzzle in puzzles}) == 1, (formula, back)


def test_a_denial_whose_reach_is_unclear_is_not_read():
    assert formula_said_by("It is not so that r1c1 has an odd value and r1c2 has an odd value.") is None


def test_each_name_of_the_language_has_english():
    written = " ".join(form.formula for form in forms())
    assert [name for name in (*BUILTINS, *ATTRIBUTES, *catalogue()) if name not in written] == []


def test_a_name_with_no_form_is_written_in_capitals():
    said = Formula("min(1, 2, r1c1.digit) == 1").english
    assert said == "MIN of (1, 2, the digit in r1c1) is 1."
    assert statements_of(formula_said_by(said)) == statements_of("min(1, 2, r1c1.digit) == 1")


def test_a_rules_text_may_hold_that_english():
    puzzle = read(SUDOKU + "For each green line: the product of the digits of the line is more than 20.", line(ROW))
    assert formulas(puzzle) == ["all(product(digits(the_line)) > 20 for the_line in lines('green'))"]


def test_that_english_may_declare_a_layer():
    puzzle = read(SUDOKU + 'The solver finds the colours "red", "green" and "blue"; the colour of r1c1 is "red".')
    assert formulas(puzzle) == ["colours('red', 'green', 'blue')\nr1c1.colour == 'red'"]
    assert "colours" in puzzle.grid.layer_names


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("For each red line: the sum of the digits of the line is odd.", "no such marks"),
        ("For each green line: the sum of the line is odd.", "a number is needed"),
    ],
)
def test_english_that_does_not_fit_is_unread(sentence, reason):
    assert reason in read(SUDOKU + sentence, line(ROW)).reading[-1].note


def test_a_formula_with_no_text_travels_in_a_link_as_its_english():
    document = json.loads(setterkit.write(read(SUDOKU, circle("r1c1"), circle("r5c5")), "json"))
    document["rules"].append({"type": "formula", "formula": "all_equal(o.cell.digit for o in circles())"})
    puzzle = setterkit.read(json.dumps(document))
    back = setterkit.read(setterkit.write(puzzle, "sudokupad"))
    assert [Formula(text).english for text in formulas(back)] == [puzzle.rules[-1].english]


def test_the_report_has_the_english_beside_its_sentence():
    puzzle = read(SUDOKU + "Digits in a cage sum to a prime.", cage(ROW))
    said = setterkit.check(puzzle).to_dict()["reading"][-1]["said"]
    assert said == ["For each cage: the sum of the values of the cage is prime."]
