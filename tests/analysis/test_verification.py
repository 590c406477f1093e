import json

import pytest

import setterkit
from tests.helpers import SOLVED_4X4, fixture, make

FIVE = fixture("five-on-a-side")
DIGITS, SHADING = FIVE.solution.values()


@pytest.mark.parametrize(
    "answer",
    [
        FIVE.solution,
        json.dumps(FIVE.solution),
        json.dumps({"solution": FIVE.solution}),
        setterkit.write(FIVE, "json"),
        setterkit.write(FIVE, "sudokupad"),
        [*DIGITS, *SHADING],
        [*SHADING, "", *DIGITS],
        [f"{digits}  {shades}" for digits, shades in zip(DIGITS, SHADING)],
        ["".join(DIGITS), "".join(SHADING)],
        [" ".join(map("".join, zip(digits, shades))) for digits, shades in zip(DIGITS, SHADING)],
    ],
    ids=range(10),
)
def test_forms_of_an_answer(answer):
    assert setterkit.verify(FIVE, answer) == []


def test_every_broken_rule_is_named_with_its_cells():
    findings = setterkit.verify(FIVE, {"digits": DIGITS, "shading": ["S" * 9] * 9})
    assert {one.rule for one in findings} == {"yin-yang", "black-dot", "all-dots-given", "distinct-shaded-sums"}
    assert all(one.cells and FIVE.rules[one.index].type == one.rule for one in findings)
    assert any(one.message.endswith("all have shaded sum 45") for one in findings)


def test_changed_givens_and_foreign_digits():
    puzzle = make([], 4, givens={"digits": ["2...", "....", "....", "...."]})
    findings = setterkit.verify(puzzle, [*SOLVED_4X4[:3], "4327"])
    assert [(one.rule, one.cells) for one in findings] == [("givens", ("r1c1",)), ("digits", ("r4c4",))]


@pytest.mark.parametrize("answer", [None, DIGITS])
def test_a_missing_or_partial_answer_is_incomplete(answer):
    assert [one.rule for one in setterkit.verify(fixture("five-on-a-side", solution=None), answer)] == ["incomplete"]


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (DIGITS[:8], "has 8 rows"),
        ([*DIGITS[:8], "123"], "row 9 of the answer has 3 cells"),
        ([*DIGITS, *DIGITS], "no place for"),
        ({"digits": 5}, "one list of row strings"),
        ({"digit": DIGITS}, 'did you mean "digits"'),
        (setterkit.write(fixture("binary"), "json"), "the answer is 8x8"),
    ],
    ids=range(6),
)
def test_an_answer_that_does_not_fit(answer, message):
    with pytest.raises(setterkit.InputError, match=message):
        setterkit.verify(FIVE, answer)
