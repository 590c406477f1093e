"""The wordings of the sudoku rule and of its digits."""

import pytest

from tests.reading.links import SUDOKU, cage, clues, line, read

FOUR_BOXES = {
    "cells": [[{}] * 6] * 6,
    "regions": [[[box // 2 * 3 + k // 3, box % 2 * 3 + k % 3] for k in range(9)] for box in range(4)],
}


@pytest.mark.parametrize(
    ("rules", "digits"),
    [
        ("This puzzle follows the usual rules of sudoku.", (1, 9)),
        ("Conventional sudoku rules hold throughout.", (1, 9)),
        ("This is a classic 9x9 sudoku puzzle.", (1, 9)),
        ("9x9 sudoku, digits 0-8", (0, 8)),
        ("Normal sudoku rules apply, but the digits 2-10 are used instead.", (2, 10)),
        ("Complete the 9x9 grid so that each row, column and heavily outlined room has all of 0 to 8.", (0, 8)),
        ("On this 9x9 grid, each digit may appear only once per row, column and box.", (1, 9)),
        ("No row, column or box may contain the same digit twice.", (1, 9)),
        ("Write 1-9 in each row, column and box, with no repeats.", (1, 9)),
    ],
)
def test_a_wording_of_sudoku(rules, digits):
    puzzle = read(rules)
    assert (puzzle.unread, [rule.type for rule in puzzle.rules], puzzle.grid.digits) == ((), ["sudoku"], digits)


@pytest.mark.parametrize(
    "rules",
    [
        "Fill the 6x6 grid so that no digit repeats in a row, column or box.",
        "Normal sudoku rules apply on a 6x6 grid.",
        "Normal sudoku rules mostly apply.",
        "Each digit appears twice in each row, column and box.",
        SUDOKU + "There are no boxes.",
        SUDOKU + "The digits 1-6 are used.",
    ],
)
def test_a_wording_that_does_not_fit_stays_unread(rules):
    assert read(rules).unread


def test_no_boxes_goes_with_a_rule_for_rows_and_columns():
    puzzle = read("Place 1-9 once in each row and column. There are no boxes.")
    assert (puzzle.unread, clues(puzzle)) == ((), ["latin"])


def test_the_list_of_houses_may_end_in_a_clue():
    puzzle = read("Digits do not repeat in any row, column, box or cage.", cage("r3c3 r3c4 r4c4"))
    assert (puzzle.unread, clues(puzzle)) == ((), ["killer r3c3 r3c4 r4c4"])


def test_no_repeats_after_the_houses_is_not_said_of_an_earlier_clue():
    rules = "Grey lines are palindromes. Put 1-9 in each row, column and box, with no repeats."
    puzzle = read(rules, line("r3c3 r3c4 r4c4", "#CFCFCF"))
    assert (puzzle.unread, clues(puzzle)) == ((), ["palindrome r3c3 r3c4 r4c4"])


def test_normal_sudoku_on_an_unusual_grid_needs_spelling_out():
    assert read(SUDOKU, board=dict(FOUR_BOXES)).unread
    rules = SUDOKU + "Fill the grid with 1-9 so that no digit repeats in a row, column or box."
    puzzle = read(rules, board=dict(FOUR_BOXES))
    assert (puzzle.unread, puzzle.grid.digits) == ((), (1, 9))
