"""The ways in which a "marked diagonal" is drawn."""

import pytest

from tests.reading.links import SUDOKU, circle, clues, formulas, line, read, text

NO_REPEATS = SUDOKU + "Digits do not repeat on the marked diagonals."
THREE_DIGITS = SUDOKU + "Each marked diagonal holds exactly three different digits."
WHISPERS = " Adjacent digits on a green line differ by at least 5."
RED, GREEN = "#E6261F", "#67F067"


def stroke(*points):
    return "lines", {"wayPoints": points, "color": RED, "thickness": 1}


def test_a_line_from_edge_to_edge_is_a_diagonal():
    assert clues(read(NO_REPEATS, line("r1c3 r3c1", RED))) == ["extra-region r1c3 r2c2 r3c1"]


def test_a_condition_holds_on_such_lines_and_not_on_those_of_other_clues():
    puzzle = read(THREE_DIGITS + WHISPERS, line("r1c1 r9c9", RED), line("r9c1 r1c9", RED), line("r1c3 r3c1"))
    assert formulas(puzzle) == ["all(count_distinct(digits(mark)) == 3 for mark in lines('red'))"]


@pytest.mark.parametrize(
    ("rules", "shapes"),
    [
        (NO_REPEATS, [line("r2c2 r5c5", RED)]),
        (NO_REPEATS, [line("r1c1 r1c9", RED)]),
        (NO_REPEATS, [line("r1c1 r5c5 r1c9", RED)]),
        (NO_REPEATS, [line("r1c3 r3c1", RED), line("r5c5 r5c7", RED)]),
        (NO_REPEATS, [line("r1c3 r3c1", RED), line("r1c5 r5c1")]),
        (NO_REPEATS + WHISPERS, [line("r1c3 r3c1")]),
        (
            NO_REPEATS + " Digits increase along a thermometer from the bulb.",
            [line("r1c3 r3c1"), circle("r1c3", fill=GREEN)],
        ),
        (SUDOKU + "Digits do not repeat on the two marked diagonals.", [line("r1c3 r3c1", RED)]),
        (NO_REPEATS, [stroke([0, 0], [4.5, 4.5], [0, 9])]),
    ],
)
def test_other_lines_are_not_diagonals(rules, shapes):
    assert any("diagonal" in sentence for sentence in read(rules, *shapes).unread)


def test_two_bent_strokes_draw_both_diagonals():
    puzzle = read(NO_REPEATS, stroke([0, 0], [4.5, 4.5], [0, 9]), stroke([9, 0], [4.5, 4.5], [9, 9]))
    assert clues(puzzle) == ["diagonal down", "diagonal up"]


def test_a_diagonal_with_a_given_sum_is_marked_by_an_arrow_outside():
    pointer = "arrows", {"wayPoints": [[-0.3, 6.7], [0, 7]], "color": "#000000", "thickness": 2}
    number = text("r1c1", "11")[1] | {"center": [-0.5, 6.5]}
    puzzle = read(SUDOKU + "Every indicated diagonal adds up to the given total.", pointer, ("overlays", number))
    assert clues(puzzle) == ["little-killer r0c7 down-right 11"]
