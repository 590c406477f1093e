import json

import pytest

import setterkit
from setterkit import LossError
from setterkit.puzzle import given_values
from setterkit.rules import meaning
from tests.formats.penpa_links import Canvas, unpacked
from tests.helpers import FIXTURE_NAMES, SOLVED_4X4, example, fixture, make, read_noting, write_noting
from tests.reading.test_wording import WORDED, alone


def through_penpa(puzzle):
    read, warnings = read_noting(write_noting(puzzle, "penpa")[0])
    assert not warnings
    return read


def assert_same(read, puzzle):
    assert (read.grid, given_values(read), read.unread) == (puzzle.grid, given_values(puzzle), ())
    assert meaning(read.rules, read.grid) == meaning(puzzle.rules, puzzle.grid)


@pytest.mark.parametrize("name", FIXTURE_NAMES)
def test_fixtures_come_back_with_their_solutions(name):
    puzzle = fixture(name)
    read = through_penpa(puzzle)
    assert_same(read, puzzle)
    assert (read.title, read.solution) == (puzzle.title, puzzle.solution)


@pytest.mark.parametrize("kind", WORDED.values(), ids=WORDED)
def test_each_rule_comes_back(kind):
    puzzle = alone(kind, example(kind))
    assert_same(through_penpa(puzzle), puzzle)


def test_the_check_is_sorted_as_text_without_spaces_or_givens():
    puzzle = make(["sudoku"], 4, givens={"digits": ["1234", "3412", "2143", "43.."]}, solution={"digits": SOLVED_4X4})
    link = setterkit.write(puzzle, "penpa")
    assert unpacked(link, "a") == '[[],[],[],[],["44,2","45,1"],[]]'
    assert json.loads(unpacked(link, "p").split("\n")[7]) == {"sol_number": True}
    numbers = json.loads(unpacked(setterkit.write(fixture("sudoku"), "penpa"), "a"))[4]
    assert numbers == sorted(numbers) != sorted(numbers, key=lambda entry: int(entry.split(",")[0]))


def test_a_partial_solution_gives_no_check():
    link, (warning,) = write_noting(make(["sudoku"], 4, solution={"digits": ["1234", *["...."] * 3]}), "penpa")
    assert "&a=" not in link
    assert "whole answers only" in warning


def test_text_stays_text():
    words = '<img src=x> a,b & c=d %2C &amp; zN "number" null é😀\nend'
    link = write_noting(make(["sudoku"], 4, title=words, author=words, rules_text=words), "penpa")[0]
    read = setterkit.read(link)
    assert (read.title, read.author, read.rules_text) == (words, words, words)
    assert "<" not in unpacked(link, "p")


def test_lines_of_one_colour_that_meet_stay_apart():
    lines = (["r1c1", "r2c2", "r1c3"], ["r3c1", "r2c2", "r3c3"])
    puzzle = make(["sudoku", *({"type": "renban", "cells": cells} for cells in lines)], 4)
    assert_same(through_penpa(puzzle), puzzle)


def test_a_shape_that_cannot_be_drawn_is_refused_only_where_it_may_be_a_clue():
    curve = [{"shape": "line", "points": [[0.2, 0.3], [0.7, 0.2]], "color": "#FF0000", "thickness": 3}]
    assert "1 red line" in write_noting(make(["sudoku"], 4, drawing=curve), "penpa")[1][0]
    text = "Red strokes are odd."
    with pytest.raises(LossError, match="1 red line"):
        setterkit.write(make(["sudoku"], 4, drawing=curve, rules_text=text, unread=[text]), "penpa")


def test_penpas_own_symbols_and_settings_survive_json():
    canvas = Canvas().with_boxes()
    canvas.problem["symbol"] |= {canvas.at(1, 1): [2, "tents", 2], canvas.at(1, 2): [3, "star", 1]}
    puzzle = setterkit.read(canvas.link(more={17: ["classic"], 18: "Well%2C done"}, source="https://example.org"))
    link = setterkit.write(setterkit.read(setterkit.write(puzzle, "json")), "penpa")
    assert '[2,"tents",2]' in unpacked(link, "p")
    assert setterkit.read(link) == puzzle
    with pytest.raises(LossError, match="tents"):
        setterkit.write(puzzle, "sudokupad")
