import json
import re

import pytest
from typer.testing import CliRunner

import setterkit
from setterkit.analysis.suggesting import suggested_instruction
from setterkit.cli.commands import app_for
from tests.codes.test_pencil_codes import PUZZLES
from tests.helpers import SOLVED_4X4, make

FIVE = "fixtures/five-on-a-side.json"


def run(*arguments):
    return CliRunner().invoke(app_for(arguments), list(arguments))


@pytest.mark.parametrize("command", [["code", FIVE, "Row 4"], ["check", FIVE, "--code", "Row 4"]])
@pytest.mark.parametrize(("expected", "status"), [("364218957", 0), ("364218975", 1)])
def test_expect(command, expected, status):
    assert run(*command, "--expect", expected).exit_code == status


@pytest.mark.parametrize("command", [["code", FIVE], ["check", FIVE, "--code"]])
def test_a_doubtful_character_is_warned_of(command):
    assert "may not accept" in run(*command, "Rows 1 and 2, separated by a comma").output
    assert "may not accept" not in run(*command, "Rows 1 and 2, separated by a hyphen").output


def spelled_out(instruction, rows):
    """Follow a suggested instruction by plain indexing, on an answer's rows."""
    lines = {"row": rows, "column": ["".join(column) for column in zip(*rows)]}
    named = re.findall(r"(row|column) (\d+)", instruction.lower())
    return "".join(lines[axis][int(number) - 1] for axis, number in named).replace(".", "")


@pytest.mark.parametrize(
    "source",
    [f"fixtures/{name}.json" for name in ("binary", "five-on-a-side", "kropki", "sudoku", "yin-yang")]
    + [f"https://puzz.link/p?{genre}/{data}" for genre, data in PUZZLES.items() if genre != "fillomino"],
)
def test_a_suggestion_gives_the_code_shown(source):
    instruction, code = run("code", source, "--suggest").stdout.splitlines()[-2:]
    solution = json.loads(run("check", source, "--json").stdout)["solution"]
    assert code == spelled_out(instruction, solution.get("digits") or solution["shading"])
    assert run("code", source, instruction).stdout.splitlines()[-1] == code


def test_shading_is_suggested_when_all_digits_are_given():
    puzzle = make(
        ["sudoku"], grid={"rows": 4, "cols": 4, "digits": [1, 4], "shading": True}, givens={"digits": SOLVED_4X4}
    )
    assert "S for shaded" in suggested_instruction(puzzle)


def test_no_suggestion_when_the_givens_tell_all():
    with pytest.raises(setterkit.CodeError, match="follows at once"):
        suggested_instruction(make(["sudoku"], 4, givens={"digits": [".234", *SOLVED_4X4[1:]]}))


def test_solutions_that_differ_can_share_a_code():
    puzzle = make(["sudoku"], 4, givens={"digits": ["..34", "3412", "..43", "4321"]})
    assert setterkit.solution_code(puzzle, "The sum of the digits in row 1") == "10"


@pytest.mark.parametrize(
    ("instruction", "solutions"),
    [("The length of the longest same-colour run in row 1", "unique"), ("The shade of r1c1", "multiple")],
)
def test_only_a_code_that_differs_tells_twins_apart(instruction, solutions):
    puzzle = make([], grid={"rows": 1, "cols": 1, "shading": True}, solution_code={"instruction": instruction})
    assert setterkit.check(puzzle).solutions == solutions
