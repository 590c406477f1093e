import json

import pytest
from msgspec import structs
from typer.testing import CliRunner

import setterkit
from setterkit.cli.commands import app_for
from tests.helpers import SOLVED_4X4, document, fixture, make
from tests.reading.links import SUDOKU, line, link

CAGE = {"type": "killer", "cells": ["r1c1", "r1c2"], "total": 3}
TWO_WAYS = {"digits": ["..34", "3412", "..43", "4321"]}


def run(*arguments):
    result = CliRunner().invoke(
        app_for(arguments[:1]), [json.dumps(one) if isinstance(one, dict) else one for one in arguments]
    )
    return result.exit_code, result.stdout.splitlines()


@pytest.mark.parametrize("form", ["json", "fpuzzles", "sudokumaker"])
def test_one_puzzle_in_two_formats_is_the_same(form):
    puzzle = structs.replace(fixture("variant-sudoku"), solution_code=None)
    links = setterkit.write(puzzle, "sudokupad"), setterkit.write(puzzle, form, on_warning=lambda _: None)
    assert run("diff", *links) == (0, ["The puzzles are the same."])


def test_diff_names_each_difference():
    first = make(
        ["sudoku", CAGE], 4, givens={"digits": ["....", "....", "...3", "...."]}, solution={"digits": SOLVED_4X4}
    )
    second = make(["sudoku", CAGE | {"total": 4}, "anti-king"], 4, solution={"digits": ["2134", *SOLVED_4X4[1:]]})
    assert run("diff", setterkit.write(first, "sudokupad"), setterkit.write(second, "json")) == (
        1,
        [
            "givens: r3c4 is 3 in A and blank in B",
            "killer: only in A: cells r1c1 r1c2; total 3",
            "killer: only in B: cells r1c1 r1c2; total 4",
            "anti-king: only in B",
            "solution: the stored solutions differ at r1c1, r1c2: r1c1 is 1 in A and 2 in B",
        ],
    )


def test_a_line_in_pieces_is_the_same_line():
    def whisper(*cells):
        return {"type": "whisper", "cells": cells}

    whole, pieces = [whisper("r1c1", "r1c2", "r1c3")], [whisper("r1c3", "r1c2"), whisper("r1c1", "r1c2")]
    assert run("diff", document(whole), document(pieces))[0] == 0


def test_beside_unread_text_the_marks_are_compared():
    text = SUDOKU + "Vines are tangled."
    assert run("diff", link(text, line("r1c1 r1c2")), link(text, line("r1c2 r1c1")))[0] == 0
    status, lines = run("diff", link(text, line("r1c1 r1c2")), link(text, line("r1c1 r2c1")))
    assert (status, lines[0]) == (1, "marks: only in A: green line at r1c1, r1c2")


def test_audit_lists_what_is_needed_and_draws_a_second_solution():
    status, lines = run(
        "audit", document(["sudoku", CAGE], 4, givens={"digits": ["1.34", *TWO_WAYS["digits"][1:]]}), "--solutions"
    )
    assert status == 0
    assert "  NOT NEEDED  killer r1c1 r1c2" in lines
    needed = lines.index("  needed      given r1c1: without it, a second solution differs in 4 cells")
    assert lines[needed + 2].strip() == "│[2][1]│ 3  4 │"
    assert "removable together" in lines[-1]


def test_audit_of_a_broken_puzzle_is_invalid():
    assert run("audit", document(["sudoku"], 4, givens=TWO_WAYS))[0] == 1


def test_check_helps_with_a_broken_puzzle():
    _, lines = run("check", document(["sudoku", CAGE], 4, givens={"digits": ["3...", "....", "....", "...2"]}))
    assert lines[-11:-9] == ["  killer at r1c1, r1c2", "  the given 3 at r1c1"]
    _, lines = run("check", document(["sudoku"], 4, givens=TWO_WAYS))
    assert "  r1c1 1/2   r1c2 1/2   r3c1 1/2   r3c2 1/2" in lines
    assert lines[-1].endswith("would leave exactly one solution.")
