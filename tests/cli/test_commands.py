import json
import signal
import subprocess
import sys

import pytest

import setterkit
from setterkit import cli
from setterkit.solver.search import Search
from tests.helpers import FIXTURES, SOLVED_4X4, document, fixture, run

FIVE, SUDOKU = FIXTURES / "five-on-a-side.json", FIXTURES / "sudoku.json"
TWO_WAYS = "..343412..434321"
UNREAD = json.dumps(document(["sudoku"], 4, givens={"digits": SOLVED_4X4}, unread=["One given lies."]))


def test_check_prints_verdict_solution_and_code():
    done = run("check", FIVE)
    assert (done.exit_code, done.stderr) == (0, "")
    assert "VALID: the puzzle has exactly one solution" in done.stdout
    assert done.stdout.endswith("Solution code: S364218957\n")


def test_a_link_is_checked_sentence_by_sentence():
    done = run("check", run("convert", FIVE, "--to", "sudokupad").stdout)
    assert done.exit_code == 0
    assert "-> white-dot (21 clues)" in done.stdout
    assert "S364218957" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "status", "text"),
    [
        (["check", TWO_WAYS], 1, "differ in digits at r1c1, r1c2, r3c1, r3c2"),
        (["check", UNREAD], 3, "Provisional"),
        (["check", UNREAD, "--ignore-unread"], 0, "VALID"),
        (["check", FIVE, "--timeout", "0"], 3, "time limit"),
        (["check", FIVE, "--code", "row 1"], 0, "Solution code: 679841235"),
        (["check", FIVE, "--unique", "digits"], 0, "one solution in digits"),
        (["solve", "1.343412.1434321"], 0, "\n".join(SOLVED_4X4)),
        (["solve", TWO_WAYS], 1, "more than one"),
        (["solve", UNREAD], 3, "One given lies."),
        (["code", FIVE], 0, "S364218957"),
        (["code", TWO_WAYS, "row 1"], 1, "different codes"),
        (["code", TWO_WAYS, "row 2"], 0, "3412"),
        (["code", UNREAD, "row 1"], 3, "not understood"),
        (["--version"], 0, "setterkit "),
    ],
    ids=range(14),
)
def test_exit_statuses(arguments, status, text):
    done = run(*arguments)
    assert done.exit_code == status
    assert text in done.output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "missing.json"], '"missing.json" cannot be read'),
        (["check", "sclerotic.json"], '"sclerotic.json" cannot be read'),
        (["check", "puzzles/missing"], 'there is no file "puzzles/missing"'),
        (["solve", FIXTURES], "cannot be read"),
        (["check", ""], "empty"),
        (["check", "What is this?"], "is not a link"),
        (["check", setterkit.write(fixture("sudoku"), "sudokupad")[:200]], "cut short"),
        (["check", json.dumps(document([{"type": "odd", "cells": ["a1"]}]))], '"a1" is not a cell name'),
        (["check", FIVE, "--code", "the secret word"], "not understood"),
        (["check", FIVE, "--answer", "missing.txt"], "cannot be read"),
        (["check", SUDOKU, "--answer", '{"digits": ' + json.dumps(["." * 9] * 9) + "}"], "fills no cell"),
        (["convert", FIVE, "--to", "sudokupda"], 'did you mean "sudokupad"'),
        (["convert", FIVE, "--to", "puzzlink"], "the rule same-shade"),
        (["convert", FIVE, "--to", "json", "-o", FIXTURES / "no" / "such.json"], "cannot be written"),
        (["solve", FIVE, "--to", "json", "--json"], "give one of them"),
    ],
    ids=range(15),
)
def test_bad_input_gets_one_message(arguments, message):
    done = run(*arguments)
    assert (done.exit_code, done.stdout, done.stderr.count("error:")) == (2, "", 1)
    assert message in done.stderr


def test_an_answer_is_verified(tmp_path):
    digits, shading = fixture("five-on-a-side").solution.values()
    answer = tmp_path / "answer.txt"
    answer.write_text("\n".join(digits))
    done = run("check", FIVE, "--answer", answer)
    assert done.exit_code == 1
    assert "INVALID: the given solution is incomplete" in done.stdout
    assert "the answer has no shading in 81 cells" in done.stdout
    assert run("check", FIVE, "--answer", answer, "--unique", "digits").exit_code == 0
    answer.write_text("\n".join([*digits, *shading]))
    assert run("check", FIVE, "--answer", answer).exit_code == 0
    answer.write_text("\n".join([*digits, *shading[:8], "." + shading[8][1:]]))
    done = run("check", FIVE, "--answer", answer)
    assert (done.exit_code, "no shading in 1 cell: r9c1" in done.stdout) == (1, True)
    answer.write_text("\n".join([*digits, *shading[:8], "S" * 9]))
    done = run("check", FIVE, "--answer", answer)
    assert done.exit_code == 1
    assert "yin-yang: the 2x2 area r8c6-r9c7 is all shaded" in done.stdout


def test_a_rules_file_is_read_in_place_of_the_links_text(tmp_path):
    (rules := tmp_path / "rules.txt").write_text("Normal sudoku rules apply. One given is lying.")
    done = run("check", setterkit.write(fixture("sudoku"), "sudokupad"), "--rules", rules, "--json")
    assert (done.exit_code, json.loads(done.stdout)["unread"]) == (3, ["One given is lying."])


def test_several_sources_give_a_line_each_and_the_worst_status():
    done = run("check", SUDOKU, "missing.json", TWO_WAYS, "--json")
    assert [json.loads(line)["verdict"] for line in done.stdout.splitlines()] == ["valid", "error", "invalid"]
    assert done.exit_code == 2
    assert run("check", UNREAD, TWO_WAYS, SUDOKU).exit_code == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_standard_input_in_the_encodings_of_windows(encoding):
    assert run("check", "-", stdin=SUDOKU.read_text().replace("\n", "\r\n").encode(encoding)).exit_code == 0


def test_convert_writes_a_file_but_never_over_its_input(tmp_path):
    target = tmp_path / "copy.json"
    assert run("convert", FIVE, "--to", "json", "-o", target).exit_code == 0
    assert run("convert", target, "--to", "text", "--lossy", "-o", target).exit_code == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == [FIVE.read_text()]


def test_no_solution_leaves_the_answer_out_and_solve_puts_it_back():
    bare = run("convert", FIVE, "--to", "sudokupad", "--no-solution").stdout
    assert setterkit.read(bare).solution == {}
    assert setterkit.read(run("solve", bare, "--to", "sudokupad").stdout).solution == fixture("five-on-a-side").solution


def test_a_title_cannot_drive_the_terminal():
    done = run("check", json.dumps(document(["sudoku"], 4, title="a\x1b[2Jb")))
    assert done.stdout.startswith("a\\x1b[2Jb\n")


@pytest.mark.parametrize(
    "arguments", [["check", SUDOKU], ["check", UNREAD], ["solve", SUDOKU], ["code", TWO_WAYS, "row 2"]]
)
def test_ctrl_c_is_undecided(monkeypatch, arguments):
    monkeypatch.setattr(Search, "find", lambda *_: signal.default_int_handler(signal.SIGINT, None))
    done = run(*arguments)
    assert done.exit_code == 3
    assert "interrupted" in done.output


def test_a_crash_is_not_taken_for_invalid(monkeypatch, capsys):
    monkeypatch.setattr(setterkit.formats, "read", lambda *_, **__: 1 / 0)
    monkeypatch.setattr(sys, "argv", ["setterkit", "check", str(SUDOKU)])
    with pytest.raises(SystemExit) as stop:
        cli.main()
    assert stop.value.code == 3
    assert "bug to report" in capsys.readouterr().err


def test_ctrl_c_during_start_up_gives_no_traceback():
    program = """
import runpy, sys

class Interrupting:
    def find_spec(self, name, *_):
        if name in ("msgspec", "typer"):
            raise KeyboardInterrupt

sys.meta_path.insert(0, Interrupting())
runpy.run_module("setterkit", run_name="__main__")
"""
    done = subprocess.run([sys.executable, "-c", program, "check", SUDOKU], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (3, "undecided: interrupted\n")
