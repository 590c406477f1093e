import re
from functools import cache
from pathlib import Path

import pytest

from setterkit import CodeError
from setterkit.codes.instruction import read_instruction
from setterkit.grid import Grid
from setterkit.layers import parse_answer

GRID = Grid(9, 9, (1, 9), shading=True)
DIGITS = "812753649 943682175 675491283 154237896 369845721 287169534 521974368 438526917 796318452"
SHADES = "SSSSSSSSS SUUUUUUUS SUSSSSSUS SUSUUUSUS SUSUSUSUS SUSUSSSUS SUSUUUUUS SUSSSSSSS SUUUUUUUU"
ANSWER = parse_answer(GRID, {"digits": DIGITS.split(), "shading": SHADES.split()}, "solution")


def cases(name):
    lines = (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()[1:]
    return [line.replace("\\n", "\n").rsplit(" | ", 1) for line in lines]


CASES, TRAPS = cases("wordings.txt"), cases("traps.txt")


@cache
def outcome(text, grid=GRID):
    try:
        return read_instruction(text, grid).code(ANSWER)
    except CodeError as refusal:
        return refusal


@pytest.mark.parametrize(("text", "code"), [case for case in CASES if case[1] != "-"])
def test_read(text, code):
    assert outcome(text) == code


@pytest.mark.parametrize("text", [text for text, code in CASES if code == "-"])
def test_refused(text):
    assert isinstance(outcome(text), CodeError)


def test_no_trap_gives_a_wrong_code():
    outcomes = [(text, outcome(text), code) for text, code in TRAPS]
    assert any(got == code for _, got, code in outcomes)
    assert [(text, got) for text, got, code in outcomes if isinstance(got, str) and got != code] == []


def test_words_without_a_place_are_quoted_as_typed():
    refusals = [(text, str(outcome(text))) for text, _ in CASES + TRAPS if "no place was found" in str(outcome(text))]
    assert len(refusals) > 30
    for text, refusal in refusals:
        assert all(words in text for words in re.findall('"([^"]*)"', refusal)), refusal


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("The Doubled digits of each row", 'found for "Doubled"'),
        ("Die Ziffern im Käfig, ohne Pfeile", 'found for "Käfig" and "Pfeile"'),
        ("The brightest star in each row", 'found for "brightest"'),
        ("Row 2 or row 3", 'a choice: "Row 2" or "row 3"'),
    ],
)
def test_a_refusal_quotes_the_setter(text, quote):
    assert quote in str(outcome(text, Grid(9, 9, shading=True)))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "Zeile 3 mit X für schwarze Felder, dann die Ziffern in Spalte 2 von unten",
            "row 3 going right (X for shaded), then column 2 going up",
        ),
        ("Die Summe von R1C1 und R9C9", "the sum of the cells in all of r1c1 and r9c9"),
        ("The sums of boxes 1 and 2", "the sum of the cells in each of box 1 row by row and box 2 row by row"),
        (
            "The length of the longest black run in row 4",
            "the length of the longest run of shaded cells in row 4 going right",
        ),
    ],
)
def test_the_reading_is_shown(text, words):
    assert read_instruction(text, GRID).words == words


def test_a_refusal_names_the_competing_readings():
    with pytest.raises(CodeError, match='"r1c1 to r9c9" or "r9c9 to r1c1"'):
        read_instruction("The main diagonal", GRID)


@pytest.mark.parametrize("text", ["Row 1, " + "not " * 240 + "shaded only", "Rows " + ", ".join("123456789" * 30)])
def test_deep_nesting_is_refused(text):
    assert isinstance(outcome(text), CodeError)
