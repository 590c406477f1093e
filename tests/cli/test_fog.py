import json
import re

import pytest

import setterkit
from tests.helpers import FIXTURES, run

SOLUTION = ["1234", "3412", "2143", "4321"]
EVERYWHERE = [[row, col] for row in range(4) for col in range(4)]
CORNER = [[0, 0], [0, 1], [1, 0], [1, 1]]
NEARLY_FULL = [".234", "3412", "2143", "4321"]


def document(givens, lit, rules=(), triggers=None, **fields):
    app = {"foglight": lit}
    if triggers:
        app["triggereffect"] = [
            {"trigger": {"type": "cellvalue", "cell": filled}, "effect": {"type": "foglight", "cells": shown}}
            for filled, shown in triggers.items()
        ]
    return json.dumps(
        {
            "version": 1,
            "grid": {"rows": 4, "cols": 4, "digits": [1, 4]},
            "givens": {"digits": givens},
            "rules": [{"type": "sudoku"}, *rules],
            "solution": {"digits": SOLUTION},
            "extras": {"sudokupad": app},
        }
        | fields
    )


def followed(*arguments, **fields):
    return setterkit.follow_fog(setterkit.read(document(*arguments, **fields)))


def test_a_right_digit_lifts_the_3x3_round_it_and_a_given_only_itself():
    report = followed(["12..", "3.1.", "..4.", ".3.1"], CORNER)
    assert (report.rounds[0].placed, report.rounds[0].lifted) == (
        ["r1c1", "r1c2", "r2c1", "r2c2"],
        ["r1c3", "r2c3", "r3c1", "r3c2", "r3c3"],
    )
    assert report.outcome == "solvable"
    stuck = followed(NEARLY_FULL, CORNER)
    assert (stuck.outcome, len(stuck.fogged)) == ("sticks", 12)


def test_a_trigger_needs_all_its_cells_and_may_be_a_given():
    assert followed(NEARLY_FULL, CORNER, triggers={"r1c1r2c2": "r1c1-r4c4"}).outcome == "solvable"
    assert followed(NEARLY_FULL, CORNER, triggers={"r1c1r3c3": "r1c1-r4c4"}).outcome == "sticks"


def test_a_digit_that_the_answer_check_leaves_out_lifts_nothing():
    solution = {"digits": [".234", *SOLUTION[1:]]}
    assert followed(NEARLY_FULL, CORNER, triggers={"r1c1": "r1c1-r4c4"}, solution=solution).outcome == "sticks"


def test_with_no_stored_solution_any_digit_lifts_the_fog():
    report = followed(NEARLY_FULL, EVERYWHERE, solution={})
    assert report.outcome == "solvable"
    assert "a wrong digit lifts the fog too" in report.warnings[0]


def test_where_a_partly_hidden_clue_decides_nothing_is_claimed():
    cages = [
        {"type": "killer", "cells": ["r1c1", "r1c2"], "total": 3},
        {"type": "killer", "cells": ["r4c3", "r4c4"], "total": 3},
    ]
    report = followed([".2..", "3.1.", "..4.", ".3.1"], [[3, 3]], cages, triggers={"r4c3": "r1c1-r4c4"})
    assert (report.outcome, report.clues) == ("undecided", ["killer at r4c3, r4c4"])
    assert report.digits == {"r4c4": 1}


def test_a_text_that_counts_hidden_clues_keeps_it_from_sticking():
    report = followed(NEARLY_FULL, CORNER, rules_text="There are fifteen givens.")
    assert report.outcome == "undecided"
    assert "fifteen givens" in report.reason


def test_out_of_time_it_is_undecided():
    assert run("fog", document(NEARLY_FULL, EVERYWHERE), "--timeout", 0).exit_code == 3


def test_the_command_shows_where_it_sticks(tmp_path):
    result = run("fog", document(NEARLY_FULL, CORNER), "--picture", tmp_path / "stuck.svg")
    assert result.exit_code == 1
    assert result.stdout.startswith("STICKS: with 4 of 16 digits placed and 12 cells in fog")
    assert "│ 3  4 │[·][·]│" in result.stdout
    assert sorted(re.findall(r"<text[^>]*>(\d)</text>", (tmp_path / "stuck.svg").read_text())) == list("1234")


def test_json():
    result = run("fog", FIXTURES / "setting" / "fog.json", "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["outcome"], len(found["digits"])) == (0, "solvable", 16)
    assert list(found) == ["outcome", "reason", "rounds", "digits", "fogged", "clues", "warnings"]


@pytest.mark.parametrize(
    ("source", "status", "message"),
    [
        ("1234341221434...", 2, "the puzzle has no fog"),
        (document(["1234", "....", "....", "...."], CORNER), 1, "more than one solution"),
    ],
)
def test_refusals(source, status, message):
    result = run("fog", source)
    assert (result.exit_code, message in result.stderr) == (status, True)


def test_check_tells_the_outcome_and_keeps_its_verdict():
    result = run("check", document(NEARLY_FULL, CORNER))
    assert result.exit_code == 0
    assert "Fog: a solver gets stuck; `setterkit fog` shows where" in result.stdout
    assert setterkit.check(setterkit.read(document(NEARLY_FULL, EVERYWHERE))).fog == "solvable"
    assert setterkit.check(setterkit.read("1234341221434...")).fog is None
