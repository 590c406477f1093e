"""Marks that are not unexplained: second drawings, those that formulas use, and decoration."""

import json

import pytest

import setterkit
from setterkit.formats.rules_file.skeletons import skeleton
from setterkit.reading.unexplained import unexplained_marks
from tests.formats.test_rules_file import rules_file
from tests.reading.links import SUDOKU, cage, circle, line, link, read, small_link, square

SQUIGGLE = "lines", {"wayPoints": [[0, 0], [1, 3]], "color": "#FF0000", "thickness": 3}
RENBAN = "Green lines are renbans."


def decoration(marks, *at):
    return f"[[decoration]]\nmarks = '{marks}'\nat = {json.dumps(at)}\n"


def decorated(source, marks, *at):
    return setterkit.read(source, rules_file=rules_file() + decoration(marks, *at))


@pytest.mark.parametrize(
    ("second", "left"),
    [
        (line("r1c3 r1c2 r1c1", "#000000", 12), []),
        (line("r1c1 r1c2", "#000000", 12), ["1 black line (at r1c1)"]),
        (line("r1c1 r1c3", "#FF0000"), ["1 red line (at r1c1)"]),
    ],
)
def test_an_outline_belongs_to_its_line(second, left):
    assert unexplained_marks(read(SUDOKU + RENBAN, second, line("r1c1 r1c3"))) == left


def test_a_keyed_clue_may_be_drawn_again():
    document = {
        "size": 4,
        "grid": [[{}] * 4] * 4,
        "palindrome": [{"lines": [["R1C1", "R2C2", "R3C3"]]}],
        "line": [{"lines": [["R3C3", "R2C2", "R1C1"], ["R4C1", "R4C2"]], "outlineC": "#FF0000", "width": 0.3}],
        "killercage": [{"cells": ["R1C3", "R1C4"], "value": "7"}],
        "cage": [{"cells": ["R1C3", "R1C4"]}, {"cells": ["R1C3", "R1C4"], "value": "5"}],
    }
    assert unexplained_marks(setterkit.read(json.dumps(document))) == ["1 red line (at r4c1)", "1 cage (at r1c3)"]


def test_a_square_on_a_coloured_cell_is_a_mark_of_its_own():
    puzzle = read(f"{SUDOKU}Normal windoku rules apply.", square("r2c2"), square("r2c2", 1))
    assert unexplained_marks(puzzle) == ["1 grey square (at r2c2)"]


def test_beside_a_pencil_genre_formulas_and_decoration_explain_marks():
    source = link(f"{SUDOKU}Dig. Squares are big.", square("r1c1"), SQUIGGLE)
    file = rules_file(
        {"text": "Dig.", "read_as": "Each connected group of cells that are shaded reaches the edge of the grid."},
        {"text": "Squares are big.", "formula": "all(one.cell.digit > 5 for one in squares())"},
    )
    (doubt,) = setterkit.read(source, rules_file=file).unread
    assert doubt == "the text does not explain 1 red line (at r1c1), which may be a clue"
    assert setterkit.read(source, rules_file=file + decoration('other_marks("red")')).unread == ()
    dismissal = rules_file({"text": doubt, "talk": True}).removeprefix("version = 1")
    assert setterkit.read(source, rules_file=file + dismissal).unread == ()


def test_decoration_decides_a_verdict_on_the_users_word():
    source = small_link(SUDOKU, ["...."] * 4, line("r1c1 r1c2"))
    assert setterkit.check(setterkit.read(source)).verdict == "undecided"
    puzzle = decorated(source, 'lines("green")')
    report = setterkit.check(puzzle)
    assert (report.verdict, report.unexplained) == ("invalid", [])
    assert "under your" in report.reason
    assert unexplained_marks(setterkit.read(setterkit.write(puzzle, "json"))) == []


def test_decoration_is_only_what_is_selected():
    source = link(SUDOKU, cage("r1c1 r1c2"), cage("r5c5 r5c6"), circle("r1c2"), bgimage="moon.png")
    assert unexplained_marks(decorated(source, "cages()", "r1c2")) == [
        "1 cage (at r5c5)",
        "1 white circle (at r1c2)",
        "a background image",
    ]
    assert "a background image" not in unexplained_marks(decorated(source, "background_image()"))


def test_a_formula_does_not_select_decoration():
    source = small_link(f"{SUDOKU}Vines are odd.", ["1...", "3...", "2...", "4..."], circle("r1c1"), circle("r3c1"))
    file = rules_file({"text": "Vines are odd.", "formula": "all(odd(one.cell) for one in circles())"})
    assert setterkit.check(setterkit.read(source, rules_file=file)).solutions == "none"
    puzzle = setterkit.read(source, rules_file=file + decoration("circles()", "r3c1"))
    assert setterkit.check(puzzle).solutions == "multiple"


@pytest.mark.parametrize("marks", ['lines("red")', 'lines("green")', "background_image()"])
def test_decoration_that_matches_nothing_or_only_clues_is_reported(marks):
    with pytest.warns(setterkit.PuzzleWarning, match=r'not used.*lines\("green"\): 1'):
        puzzle = decorated(link(SUDOKU + RENBAN, line("r1c1 r1c2")), marks)
    assert [rule.type for rule in puzzle.rules] == ["sudoku", "renban"]
    assert not any(one.is_settled_by_user for one in puzzle.reading)


@pytest.mark.parametrize(
    ("marks", "at", "message"),
    [("grey lines", [], "not one selector"), ("line()", [], 'did you mean "lines"'), ("lines()", ["a1"], "cell name")],
)
def test_a_faulty_selection_is_refused(marks, at, message):
    with pytest.raises(setterkit.InputError, match=message):
        decorated(link(SUDOKU), marks, *at)


def test_the_skeleton_lists_marks_that_no_formula_can_select():
    written = skeleton(read(SUDOKU, SQUIGGLE))
    assert 'other_marks("red"): 1' in written
    assert "[[decoration]]" in written
    assert "no marks" not in written.lower()
