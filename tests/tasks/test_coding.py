"""The page and the command say the same of a code."""

import json

from tests.helpers import SOLVED_4X4, document, run


def test_the_command_warns_of_another_stored_code():
    stored = {"instruction": "Row 1", "code": "9999"}
    puzzle = document(["sudoku"], 4, givens={"digits": SOLVED_4X4}, solution_code=stored)
    done = run("code", json.dumps(puzzle))
    assert (done.exit_code, done.stdout) == (0, "1234\n")
    assert "the puzzle stores another code, 9999" in done.stderr
