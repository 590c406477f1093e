import re
from textwrap import dedent

import pytest
from msgspec import structs

import setterkit
from setterkit.cli import printing, report_text
from setterkit.cli.commands import solve as solve_command
from setterkit.formats.text.answers import read_answer
from setterkit.grid import Cell
from setterkit.layers import layers_of, parse_answer
from setterkit.render.console import coloured, encodable
from setterkit.render.terminal import drawn_lines
from tests.helpers import FIXTURE_NAMES, FIXTURES, SOLVED_4X4, fixture, make, run
from tests.render.pictures import png_size, texts

FOUR = "1.343412.1434321"
FIVE = FIXTURES / "five-on-a-side.json"


def drawing(puzzle, marked=(), **layers):
    return dedent("\n".join(drawn_lines(puzzle, parse_answer(puzzle.grid, layers, "the answer"), marked)))


def lines(*rows):
    return "\n".join(rows)


@pytest.fixture
def terminal(monkeypatch):
    for module in (printing, report_text, solve_command):
        monkeypatch.setattr(module, "is_terminal", lambda: True)
    monkeypatch.setenv("FORCE_COLOR", "1")  # makes rich take the test's stream for a terminal
    monkeypatch.setenv("TERM", "xterm")
    for name in ("NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)


def test_boxes_givens_and_marks():
    puzzle = make(["sudoku"], 4, givens={"digits": ["....", "....", "....", "...1"]})
    assert drawing(puzzle, [Cell(1, 2)], digits=["12..", "....", "....", "...."]) == lines(
        "┌──────┬──────┐",
        "│ 1 [2]│ ·  · │",
        "│ ·  · │ ·  · │",
        "├──────┼──────┤",
        "│ ·  · │ ·  · │",
        "│ ·  · │ ·  1 │",
        "└──────┴──────┘",
    )


def test_dots_shading_and_irregular_regions():
    dots = [{"type": "white-dot", "cells": ["r1c1", "r1c2"]}, {"type": "black-dot", "cells": ["r1c2", "r2c2"]}]
    grid = {"rows": 2, "cols": 2, "digits": [1, 4], "shading": True, "regions": ["11", "12"]}
    assert drawing(make(dots, grid=grid), digits=["12", "34"], shading=["SU", "US"]) == lines(
        "┌─────────┐",
        "│ 1■ ◦ 2□ │",
        "│    ┌─•──┤",
        "│ 3□ │ 4■ │",
        "└────┴────┘",
    )


def test_a_tapa_clue_of_two_lines_is_whole():
    assert " 3,?,? " in drawing(setterkit.read("https://puzz.link/p?tapa/3/3/jb3j"))


def test_a_loop_and_walls():
    def with_layer(kind):
        return make([], grid={"rows": 2, "cols": 3, "layers": [{"name": kind, "kind": kind}]})

    assert drawing(with_layer("loop"), loop=["F7x", "LJx"]) == lines(
        "┌───────────┐",
        "│ ╔═══╗   · │",
        "│ ║   ║     │",
        "│ ╚═══╝   · │",
        "└───────────┘",
    )
    assert drawing(with_layer("walls"), walls=["+ +-+ +", "  | |  ", "+ +-+ +", "       ", "+ + + +"]) == lines(
        "┌───╔═══╗───┐",
        "│   ║   ║   │",
        "│   ╚═══╝   │",
        "│           │",
        "└───────────┘",
    )


@pytest.mark.parametrize("name", FIXTURE_NAMES)
def test_the_grid_that_check_prints_through_a_pipe_goes_back_in(name):
    printed = run("check", FIXTURES / f"{name}.json").stdout.split("Solution:\n")[1].split("\n\n")[0]
    assert "┌" in printed
    assert setterkit.verify(fixture(name), printed) == []


@pytest.mark.parametrize(
    "grid",
    [
        {"rows": 12, "cols": 12, "digits": [1, 12]},
        {"rows": 12, "cols": 12, "digits": [1, 12], "shading": True},
        {"rows": 10, "cols": 10, "digits": [0, 9], "shading": True},
        {"rows": 4, "cols": 4, "digits": [1, 4], "shading": True, "layers": [{"name": "doublers"}]},
        {"rows": 3, "cols": 3, "digits": [1, 3], "regions": ["112", "122", "333"], "holes": ["r2c2"]},
        {"rows": 3, "cols": 12, "shading": True},
    ],
)
def test_other_grids_without_clues_are_read_back(grid):
    puzzle = make(["sudoku"] * (grid["rows"] > 3), grid=grid)
    values = {layer.name: layer.choices for layer in layers_of(puzzle.grid)}
    answer = {
        layer: {cell: options[(cell.row + cell.col**2 // 3) % len(options)] for cell in puzzle.grid.cells}
        for layer, options in values.items()
    }
    assert read_answer("\n".join(drawn_lines(puzzle, answer, with_clues=False)), puzzle.grid) == answer


def test_check_marks_faults_differences_and_conflicts():
    assert "│ 3  4 │[1][2]│" in run("check", FOUR, "--answer", "-", stdin="1234 3412 2143 4312").stdout
    assert "│[2] 3 │ 1 [4]│" in run("check", "1.....2..3......").stdout
    assert "│[1] · │ · [1]│" in run("check", "1..1..2..3......").stdout


def test_solve_prints_rows_through_a_pipe_unless_asked_to_draw():
    assert run("solve", FOUR).stdout.split() == SOLVED_4X4
    assert "│ 1  2 │ 3  4 │" in run("solve", FOUR, "--draw").stdout
    assert "\x1b" not in run("solve", FIVE, "--draw").stdout


@pytest.mark.usefixtures("terminal")
@pytest.mark.parametrize("command", ["check", "solve"])
def test_a_terminal_gets_dots_and_colour_unless_it_says_no(command, monkeypatch):
    painted = run(command, FIVE).stdout
    assert "\x1b[30;47m 6■ \x1b[0m◦" in painted
    monkeypatch.setenv("NO_COLOR", "1")
    assert run(command, FIVE).stdout == re.sub("\x1b[^m]*m", "", painted)


@pytest.mark.usefixtures("terminal")
def test_a_terminal_can_have_plain_rows_but_no_png():
    assert run("solve", FOUR, "--plain").stdout.split() == SOLVED_4X4
    assert "send it to a file" in run("solve", FOUR, "--to", "png").stderr


@pytest.mark.usefixtures("terminal")
def test_colour_lets_no_strangers_escape_code_through():
    document = setterkit.write(fixture("sudoku", title="\x1b[2J", unread=["│ [\x1b]0;x\x07] │"]), "json")
    printed = run("check", "-", stdin=document).stdout
    assert set(re.findall("\x1b[^m]*m?", printed)) <= {"\x1b[1;97;41m", "\x1b[0m"}


def test_only_grids_are_coloured():
    assert coloured("rules[1] 6■ ") == "rules[1] 6■ "
    assert coloured("  │[1] 2 │") == "  │\x1b[1;97;41m[1]\x1b[0m 2 │"


def test_a_console_that_lacks_the_characters_gets_ascii():
    text = drawing(fixture("five-on-a-side"), **fixture("five-on-a-side").solution)
    assert encodable(text, "utf-8") == text
    assert encodable(text, "ascii").isascii()
    assert "| 6S o 7S" in encodable(text, "ascii")


def test_solve_draws_a_picture_of_the_solution():
    assert len(texts(run("solve", FOUR, "--to", "svg").stdout)) == 16
    assert png_size(run("solve", FOUR, "--to", "png").stdout_bytes) == (544, 544)


def test_a_rated_report_names_its_difficulty():
    puzzle = setterkit.read(FOUR)
    report = setterkit.check(puzzle)
    assert "Difficulty: hard" in report_text.report_lines(puzzle, structs.replace(report, difficulty="hard"))
    assert "Difficulty" not in "".join(report_text.report_lines(puzzle, structs.replace(report, difficulty=None)))
