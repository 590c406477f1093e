"""Puzzles differ in all that a solver sees or the app enforces, and not in their format."""

import json

import pytest

import setterkit
from setterkit.analysis.comparing import compare
from tests.reading.links import BOXES, SUDOKU, cage, circle, line, link, square, text


def drawn(*shapes, keys=None, **metadata):
    board = {"cells": [[{}] * 9] * 9, "regions": BOXES} | (keys or {})
    return setterkit.read(link(SUDOKU, *shapes, board=board, **metadata))


def cage_with(cells, **attributes):
    return "cages", cage(cells)[1] | attributes


def stroke(*points, color="#FF0000"):
    return "lines", {"wayPoints": points, "color": color, "thickness": 4}


def unknown(value):
    return setterkit.read(json.dumps({"size": 4, "grid": [[{}] * 4] * 4, "moons": [value]}))


DIFFERENT = {
    "total": ("marks", lambda: (drawn(cage("r1c1 r1c2", 6)), drawn(cage("r1c1 r1c2", 7)))),
    "line": ("marks", lambda: (drawn(line("r1c1 r1c2")), drawn())),
    "colour": ("marks", lambda: (drawn(square("r1c1")), drawn(square("r1c1", fill="#FF0000")))),
    "rim": ("marks", lambda: (drawn(circle("r1c1")), drawn(circle("r1c1", borderColor="#FF0000")))),
    "text": ("marks", lambda: (drawn(text("r1c1", "a")), drawn(text("r1c1", "b")))),
    "freehand": ("marks", lambda: (drawn(stroke([0, 0], [1, 3])), drawn(stroke([0, 0], [1, 4])))),
    "wall": ("marks", lambda: (drawn(stroke([1, 0], [1, 1], color="#000000")), drawn())),
    "hidden cage": ("marks", lambda: (drawn(cage_with("r1c1 r5c5", hidden=True, unique=True)), drawn())),
    "no repeats": ("marks", lambda: (drawn(cage_with("r3c3 r4c4", unique=True)), drawn(cage("r3c3 r4c4")))),
    "image": ("marks", lambda: (drawn(bgimage="sun.png"), drawn(bgimage="moon.png"))),
    "fog": ("fog", lambda: (drawn(keys={"foglight": [[0, 0]]}), drawn())),
    "lamps": ("fog", lambda: (drawn(keys={"foglight": [[0, 0]]}), drawn(keys={"foglight": [[0, 1]]}))),
    "flag": ("flags", lambda: (drawn(norowcol=True), drawn())),
    "title": ("title", lambda: (drawn(title="Anti-Knight Sudoku"), drawn(title="Moon"))),
    "message": ("message", lambda: (drawn(msgcorrect="Yes"), drawn(msgcorrect="Hooray"))),
    "unknown key": ("unread", lambda: (unknown("R1C1"), unknown("R2C2"))),
}


@pytest.mark.parametrize("name", DIFFERENT)
def test_a_difference_is_found_from_either_side(name):
    what, puzzles = DIFFERENT[name]
    first, second = puzzles()
    assert {one.what for one in compare(first, second)} == {one.what for one in compare(second, first)} == {what}
    assert compare(first, setterkit.read(setterkit.write(first, "json"))) == []


@pytest.mark.parametrize("form", ["sudokupad", "fpuzzles", "sudokumaker", "penpa"])
def test_unexplained_marks_are_the_same_in_another_format(form):
    puzzle = drawn(cage("r1c1 r1c2", 6), line("r3c1 r3c4"), circle("r5c5"))
    assert compare(puzzle, setterkit.read(setterkit.write(puzzle, form, on_warning=lambda _: None))) == []


def test_what_changes_nothing_for_a_solver_is_no_difference():
    assert compare(drawn(stroke([7, 1], [7, 4])), drawn(stroke([7, 4], [7, 2]), stroke([7, 1], [7, 2]))) == []
    assert compare(drawn(keys={"foglight": [[0, 0]]}), drawn(cage("r1c1", "FOGLIGHT"))) == []
    assert compare(drawn(cage_with("r1c1 r1c9", hidden=True, unique=True)), drawn()) == []
