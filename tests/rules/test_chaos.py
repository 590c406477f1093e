"""Chaos construction: its solutions, its findings, and what a link must not leave in doubt."""

import pytest

import setterkit
from tests.helpers import all_solutions, make
from tests.reading.links import SUDOKU, read

WORDING = "Divide the grid into orthogonally connected regions that each contain every digit once. "
LATIN = "Digits do not repeat in a row or column. "
NO_BOXES = {"cells": [[{}] * 9] * 9, "regions": []}
ROWS = ["+-+-+", "|   |", "+-+-+", "|   |", "+-+-+"]


def test_it_has_the_solutions_of_its_formula():
    formula = {"type": "formula", "formula": "not any(len(c.region) != 3 or not distinct(c.region) for c in cells)"}
    found = [
        sorted(map(repr, all_solutions(make(["latin", rule], 3, givens={"digits": ["123", "...", "..."]}))))
        for rule in ("chaos", formula)
    ]
    assert found[0] == found[1] != []


def test_without_latin_each_tiling_takes_its_digits_in_any_order():
    assert len(list(all_solutions(make(["chaos"], grid={"rows": 2, "cols": 3, "digits": [1, 2]})))) == 3 * 2**3


@pytest.mark.parametrize(
    ("digits", "regions", "messages"),
    [
        (["12", "21"], ROWS, []),
        (["11", "21"], ROWS, ["the region of r1c1 has 1 more than once, at r1c1 and r1c2"]),
        (
            ["12", "21"],
            ["+-+-+", "| | |", *ROWS[2:]],
            ["the region of r1c1 has 1 cell, not 2", "the region of r1c2 has 1 cell, not 2"],
        ),
    ],
)
def test_findings_name_the_region(digits, regions, messages):
    found = setterkit.verify(make(["chaos"], 2), {"digits": digits, "regions": regions})
    assert [one.message for one in found] == messages


@pytest.mark.parametrize("format", ["sudokupad", "fpuzzles", "sudokumaker", "penpa"])
def test_it_reads_back_from_a_link(format):
    puzzle = make(["latin", "chaos"], 4)
    back = setterkit.read(setterkit.write(puzzle, format))
    assert (back.rules, back.grid, back.unread) == (puzzle.rules, puzzle.grid, ())


def test_lines_that_may_be_given_borders_leave_it_unread():
    wall = "lines", {"wayPoints": [[0, 1], [2, 1]], "color": "#000000", "thickness": 4}
    assert read(LATIN + WORDING, board=NO_BOXES).unread == read(SUDOKU + WORDING).unread == ()
    for puzzle in (read(LATIN + WORDING, wall, board=NO_BOXES), read(SUDOKU + WORDING, wall), read(LATIN + WORDING)):
        assert puzzle.unread == (WORDING.strip(),)


def test_a_region_is_not_taken_for_a_box_beside_it():
    sentence = "Digits do not repeat in a row, column or region."
    assert sentence in read(WORDING + sentence).unread
