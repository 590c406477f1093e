import pytest

import setterkit
from setterkit.analysis import solving
from setterkit.analysis.verification import finding
from setterkit.puzzle import without_answers
from tests.helpers import SOLVED_4X4, fixture, make

SHADED_4X4 = {"rows": 4, "cols": 4, "digits": [1, 4], "shading": True}
STRIP = {"rows": 1, "cols": 2, "shading": True}
UNLIKE = {"type": "shade-mix", "cells": ["r1c1", "r1c2"], "mix": "both"}
SQUIGGLE = {"shape": "line", "points": [[0.5, 0.5], [1.5, 1.5]], "color": "#FF0000", "thickness": 10}


def outcome(report):
    return report.verdict, report.solutions


def test_no_solution():
    report = setterkit.check(make(["sudoku"], 4, givens={"digits": ["12..", "..3.", "...3", "...."]}))
    assert (*outcome(report), report.solution) == ("invalid", "none", None)


def test_two_solutions_are_shown_with_the_cells_that_differ():
    puzzle = make(["sudoku"], 4, givens={"digits": ["..34", "3412", "..43", "4321"]})
    report = setterkit.check(puzzle)
    assert outcome(report) == ("invalid", "multiple")
    assert report.differences == {"digits": ["r1c1", "r1c2", "r3c1", "r3c2"]}
    assert setterkit.verify(puzzle, report.solution) == setterkit.verify(puzzle, report.other_solution) == []


def test_a_wrong_stored_solution_is_invalid():
    rows = list(fixture("sudoku").solution["digits"])
    report = setterkit.check(fixture("sudoku", solution={"digits": [rows[0][1] + rows[0][0] + rows[0][2:], *rows[1:]]}))
    assert outcome(report) == ("invalid", "unique")
    assert {(one.rule, one.index) for one in report.findings} == {("sudoku", 0)}


def test_a_partial_solution_that_breaks_no_rule_is_still_compared():
    report = setterkit.check(fixture("kropki", solution={"digits": ["......"] * 5 + [other_corner_digit() + "....."]}))
    assert [(one.rule, one.cells) for one in report.findings] == [("solution", ("r6c1",))]
    assert any("no digits in 35 cells" in warning for warning in report.warnings)


def other_corner_digit():
    return str(int(fixture("kropki").solution["digits"][5][0]) % 6 + 1)


def test_a_solution_without_shading_agrees():
    report = setterkit.check(
        fixture("five-on-a-side", solution={"digits": fixture("five-on-a-side").solution["digits"]})
    )
    assert (report.verdict, report.warnings, report.code) == ("valid", [], "S364218957")


@pytest.mark.parametrize("stored", ["SU", "US"])
def test_twins_count_as_one(stored):
    report = setterkit.check(make([UNLIKE], grid=STRIP, solution={"shading": [stored]}))
    assert (report.verdict, report.solution) == ("valid", {"shading": (stored,)})
    assert "swapped twin" in report.warnings[0]


def test_a_code_tells_twins_apart():
    report = setterkit.check(make([UNLIKE], grid=STRIP, solution_code={"instruction": "The shade of r1c1"}))
    assert (*outcome(report), report.code) == ("invalid", "multiple", None)


def test_uniqueness_is_told_layer_by_layer():
    puzzle = make(["sudoku", "yin-yang"], grid=SHADED_4X4, givens={"digits": SOLVED_4X4})
    whole, digits = setterkit.check(puzzle), setterkit.check(puzzle, unique=["digits"])
    assert outcome(whole) == ("invalid", "multiple")
    assert whole.layers == digits.layers == {"digits": "unique", "shading": "multiple"}
    assert (digits.verdict, digits.reason) == (
        "valid",
        "the puzzle has exactly one solution in digits, though not in shading",
    )


def test_an_unknown_layer_is_refused():
    with pytest.raises(setterkit.InputError, match='did you mean "digits"'):
        setterkit.check(fixture("sudoku"), unique=["digit"])


@pytest.mark.parametrize("givens", [SOLVED_4X4, ["11..", "....", "....", "...."], ["...."] * 4])
def test_unread_text_forbids_any_verdict(givens):
    puzzle = make(["sudoku"], 4, givens={"digits": givens}, unread=["One given lies."])
    report, forced = setterkit.check(puzzle), setterkit.check(puzzle, ignore_unread=True)
    assert (*outcome(report), report.solution, report.findings) == ("undecided", "unknown", None, [])
    assert report.provisional.solutions == forced.solutions != "unknown"
    assert "ignored" in forced.warnings[0]


def test_unexplained_marks_allow_valid_but_not_several_solutions():
    assert setterkit.check(fixture("sudoku", drawing=[SQUIGGLE])).verdict == "valid"
    report = setterkit.check(make(["sudoku"], 4, drawing=[SQUIGGLE]))
    assert outcome(report) == ("undecided", "unknown")
    assert report.unexplained


def test_a_time_limit_is_no_proof():
    report = setterkit.check(fixture("five-on-a-side"), timeout=0)
    assert (*outcome(report), report.code) == ("undecided", "unknown", None)


@pytest.mark.parametrize("timeout", [-1, float("nan")])
def test_a_senseless_time_limit_is_refused(timeout):
    with pytest.raises(setterkit.InputError, match="time limit"):
        setterkit.check(fixture("sudoku"), timeout)


def test_a_grid_that_the_checks_reject_gives_no_verdict(monkeypatch):
    monkeypatch.setattr(solving, "broken_rules", lambda *_: [finding("sudoku", "planted")])
    report = setterkit.check(without_answers(fixture("sudoku")))
    assert outcome(report) == ("undecided", "unknown")
    assert "bug" in report.reason


@pytest.mark.parametrize(
    ("instruction", "code", "verdict"),
    [("Row 1", "1234", "valid"), ("Row 1", "4321", "invalid"), ("The hidden word", "1234", "undecided")],
)
def test_the_stored_code_is_checked(instruction, code, verdict):
    puzzle = make(
        ["sudoku"], 4, givens={"digits": SOLVED_4X4}, solution_code={"instruction": instruction, "code": code}
    )
    assert setterkit.check(puzzle).verdict == verdict


@pytest.mark.parametrize(
    ("rules", "unread", "lead"),
    [
        ([{"type": "formula", "formula": "r1c1.digit > 9"}], [], "invalid under your formulas: "),
        ([], ["One given lies."], "invalid with what was not understood ignored: "),
        ([], [], "the puzzle has more"),
    ],
)
def test_invalid_says_when_it_rests_on_the_user(rules, unread, lead):
    report = setterkit.check(make(["sudoku", *rules], 4, unread=unread), ignore_unread=True)
    assert report.reason.startswith(lead)
    assert bool(report.rests_on) == bool(rules or unread)


def test_a_clue_that_its_own_givens_break_is_named_with_them():
    cage = {"type": "killer", "cells": ["r4c1", "r4c2"], "total": 6}
    conflict = setterkit.check(make(["sudoku", cage], 4, givens={"digits": SOLVED_4X4}), explain=True).conflict
    assert [clue.message for clue in conflict.clues] == [
        "killer: cage r4c1-r4c2 sums to 7, not 6",
        "the given 4 at r4c1",
        "the given 3 at r4c2",
    ]


def test_the_givens_on_a_clue_are_blamed_before_distant_ones():
    cage = {"type": "killer", "cells": ["r1c1", "r1c2", "r1c3"], "total": 9}
    givens = {"digits": ["1...", *SOLVED_4X4[1:]]}
    conflict = setterkit.check(make(["sudoku", cage], 4, givens=givens), explain=True).conflict
    assert [clue.message for clue in conflict.clues] == ["killer at r1c1, r1c2, r1c3", "the given 1 at r1c1"]


@pytest.mark.parametrize("formula", ["all(distinct(box) for box in boxes)", "r1c1.box != 2", "region_sum(rows[0])"])
def test_a_formula_cannot_speak_of_boxes_that_the_grid_lacks(formula):
    rules = ["latin", {"type": "formula", "formula": formula}]
    with pytest.raises(setterkit.InputError, match="this grid has no boxes"):
        setterkit.check(make(rules, 5))
