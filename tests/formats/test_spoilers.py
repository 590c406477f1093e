import pytest

import setterkit
from setterkit import LossError
from setterkit.formats.spoilers import gives_answer_away, without_spoilers
from tests.formats.app_links import LINKS, SOLUTION, SUDOKU, fpuzzles, read, sudokumaker, sudokupad, write
from tests.helpers import SOLVED_4X4, make, write_noting

SECRET = "Marzipan"
WRONG = {"solution": {"digits": SOLVED_4X4}, "rules": ["sudoku", {"type": "even", "cells": ["r1c1"]}], "size": 4}
SPOILED = {
    "message": lambda: sudokupad({"msgcorrect": SECRET}),
    "message without a solution": lambda: sudokupad({"msgvalid": SECRET}),
    "message for a wrong grid": lambda: sudokupad(cages=[{"value": f"msgincorrect: {SECRET}"}]),
    "letters on the solved grid": lambda: sudokupad({"sudorkle": f"r1c1#fff:{SECRET}"}),
    "misspelt key": lambda: sudokupad(cages=[{"value": f"soluton: {SOLUTION}"}]),
    "solution of the wrong length": lambda: sudokupad({"solution": SOLUTION + "1"}),
    "cage with cells": lambda: sudokupad(cages=[{"cells": [[0, 0]], "value": f"msgcorrect: {SECRET}"}]),
    "f-puzzles message": lambda: fpuzzles(successMessage=SECRET),
    "f-puzzles cage": lambda: fpuzzles(killercage=[{"value": f"solution: {SOLUTION}"}]),
    "SudokuMaker message": lambda: sudokumaker(messages={"completion": SECRET}),
    "SudokuMaker export": lambda: sudokumaker(export={"sudokuPad": {"solution": {"value": SOLUTION}}}),
    "SudokuMaker grid": lambda: sudokumaker(cells=[{"value": int(digit)} for digit in SOLUTION]),
    "Penpa+": lambda: read(write(sudokupad({"msgcorrect": SECRET, "solution": SOLUTION}), "penpa")),
    "code": lambda: make(["sudoku"], 4, solution_code={"instruction": "Row 1", "code": SECRET}),
}


@pytest.mark.parametrize("source", SPOILED)
def test_no_format_keeps_a_spoiler(source):
    puzzle = SPOILED[source]()
    assert gives_answer_away(puzzle)
    for form in ("json", *LINKS):
        text = write(read(write(puzzle, form, solution=False)), "json")
        assert not [word for word in (SECRET, SOLUTION, SOLVED_4X4[1]) if word in text]


def test_other_settings_stay():
    puzzle = sudokupad({"source": "a notebook", "title": "Owl"}, foglight=[], settings={})
    assert not gives_answer_away(puzzle)
    assert without_spoilers(puzzle) == puzzle


def test_a_solve_video_is_left_out_too():
    assert "videos" not in write(sudokupad(videos=[{"id": "abc"}]), "json", solution=False)


def test_fog_without_its_solution_is_warned_of():
    _, warnings = write_noting(sudokupad({"solution": SOLUTION}, foglight=[]), "sudokupad", solution=False)
    assert any("lifts the fog round wrong digits" in warning for warning in warnings)


@pytest.mark.parametrize("form", LINKS)
def test_a_wrong_solution_is_never_published(form):
    with pytest.raises(LossError, match=r"(?s)r1c1.*--no-solution"):
        write(make(**WRONG), form)
    assert not read(write(make(**WRONG), form, solution=False)).solution
    assert not read(write(make(**WRONG), form, lossy=True)).solution


def test_a_wrong_solution_stays_in_working_files():
    puzzle = make(["sudoku"], 4, solution={"digits": ["1134", *SOLVED_4X4[1:]]})
    for form in ("json", "pzprv3"):
        assert read(write(puzzle, form)).solution == puzzle.solution


@pytest.mark.parametrize("form", LINKS)
def test_beside_unread_text_a_solution_may_be_right(form):
    puzzle = sudokupad({"rules": f"{SUDOKU} The owl tells one lie.", "solution": "2" + SOLUTION[1:]})
    assert read(write(puzzle, form)).solution == puzzle.solution != {}


@pytest.mark.parametrize("source", ["message", "f-puzzles message", "SudokuMaker message", "Penpa+"])
@pytest.mark.parametrize("form", LINKS)
def test_a_success_message_goes_from_any_app_to_any_other(source, form):
    link, warnings = write_noting(SPOILED[source](), form)
    assert setterkit.check(read(link)).success_message == SECRET
    assert not [warning for warning in warnings if "settings that only" in warning]
