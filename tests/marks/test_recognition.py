"""Clues recognised from the many ways in which they are drawn."""

import pytest

import setterkit
from tests.reading.links import SUDOKU, arrow, at, cage, circle, clues, line, read, text

GREY = "#CFCFCF"
NAMES = {"thermo": "Thermometers apply.", "arrow": "Arrows apply.", "renban": "Green lines are renbans."}


def stroke(key, *points):
    return key, {"wayPoints": list(points), "color": "#67F067", "thickness": 8}


@pytest.mark.parametrize(
    ("rules", "shapes", "expected"),
    [
        ("thermo", [circle("r1c3", fill=GREY), line("r1c1 r1c3", GREY, 12)], ["thermometer r1c3 r1c2 r1c1"]),
        (
            "thermo",
            [circle("r1c2", fill=GREY), line("r1c1 r1c3", GREY, 12)],
            ["thermometer r1c2 r1c1", "thermometer r1c2 r1c3"],
        ),
        (
            "thermo",
            [circle("r1c1", fill=GREY), line("r1c1 r1c3", GREY, 12), line("r2c2 r1c2", GREY, 12)],
            ["thermometer r1c1 r1c2 r1c3", "thermometer r1c1 r1c2 r2c2"],
        ),
        (
            "thermo",
            [circle("r1c1", fill=GREY), line("r1c1 r1c2", GREY, 12), line("r1c2 r2c2", GREY, 12)],
            ["thermometer r1c1 r1c2 r2c2"],
        ),
        (
            "thermo",
            [circle("r1c1", fill=GREY), line("r1c1 r1c2 r2c2 r1c2 r1c3", GREY, 12)],
            ["thermometer r1c1 r1c2 r1c3", "thermometer r1c1 r1c2 r2c2"],
        ),
        ("renban", [line("r1c1 r1c3 r2c3 r1c2")], ["renban r1c1 r1c2 r1c2 r1c3 r2c3 r1c2"]),
        ("arrow", [circle("r1c1 r1c2", width=1.8), arrow("r1c2 r3c4")], ["arrow r1c1 r1c2 r2c3 r3c4"]),
        (
            "arrow",
            [circle("r1c1"), arrow("r1c1 r1c3"), arrow("r1c2 r2c2")],
            ["arrow r1c1 r1c2 r1c3", "arrow r1c1 r1c2 r2c2"],
        ),
        ("arrow", [circle("r1c1"), line("r1c1 r1c2", "#AAAAAA", 3), arrow("r1c2 r2c2")], ["arrow r1c1 r1c2 r2c2"]),
        ("arrow", [circle("r1c1"), stroke("arrows", [0.5, 1.0], at("r1c3"))], ["arrow r1c1 r1c2 r1c3"]),
        ("renban", [line("r1c1 r1c2"), line("r1c3 r1c2")], ["renban r1c1 r1c2 r1c3"]),
        ("renban", [line("r1c1 r1c3"), line("r1c2 r2c2")], ["renban r1c1 r1c2 r1c2 r1c3 r1c2 r2c2"]),
        ("renban", [line("r2c2 r2c3 r3c3 r3c2 r2c2")], ["renban r2c2 r2c3 r3c3 r3c2 r2c2"]),
        (
            "renban",
            [stroke("lines", at("r1c1"), [0.5, 1.3]), stroke("lines", [0.5, 1.7], at("r1c3")), line("r5c5 r5c6")],
            ["renban r1c1 r1c2", "renban r1c2 r1c3", "renban r5c5 r5c6"],
        ),
        (
            "Between lines apply.",
            [line("r1c1 r1c5", GREY, 3), circle("r1c1"), circle("r1c3"), circle("r1c5")],
            ["between r1c1 r1c2 r1c3", "between r1c3 r1c4 r1c5"],
        ),
        (
            "Little killers apply.",
            [text("r0c2", 12), stroke("arrows", [-0.3, 1.3], [-0.05, 1.05])],
            ["little-killer r0c2 down-left 12"],
        ),
        (
            "Quadruples apply.",
            [circle("r1c1 r2c2", 0.6), ("overlays", {"center": [0.9, 1.1], "text": 7}), text("r1c1 r2c2", 3)],
            ["quadruple r1c1 r1c2 r2c1 r2c2 3 7"],
        ),
        (
            "Killer cages apply.",
            [cage("r1c1 r1c2"), ("overlays", {"center": [0.2, 0.2], "text": "9"})],
            ["killer r1c1 r1c2 9"],
        ),
        (
            "Thermometers apply. Grey circles are odd. Grey lines are palindromes.",
            [
                circle("r1c1", fill=GREY),
                line("r1c1 r1c2", GREY, 12),
                circle("r5c5", fill=GREY),
                line("r7c1 r8c2", GREY),
            ],
            ["odd r5c5", "palindrome r7c1 r8c2", "thermometer r1c1 r1c2"],
        ),
    ],
)
def test_clues_are_recognised(rules, shapes, expected):
    puzzle = read(SUDOKU + NAMES.get(rules, rules), *shapes)
    assert (puzzle.unread, clues(puzzle), puzzle.drawing) == ((), expected, ())


def test_unexplained_marks_turn_several_solutions_into_undecided():
    assert setterkit.check(read(SUDOKU)).verdict == "invalid"
    report = setterkit.check(read(SUDOKU, line("r1c1 r1c2")))
    assert (report.verdict, report.unexplained) == ("undecided", ["1 green line (at r1c1)"])


def test_grid_lines_and_masks_are_not_unexplained():
    border = "lines", {"wayPoints": [[0, 0], [0, 9], [9, 9]], "color": "#000000", "thickness": 4}
    assert setterkit.check(read(SUDOKU, border, line("r1c1 r1c2", "#FFFFFF"))).unexplained == []


def test_a_cage_with_no_outline_is_not_a_killer_cage():
    key, label_only = cage("r1c2", 9)
    puzzle = read(SUDOKU + "Killer cages apply.", cage("r1c1 r1c2", 9), (key, label_only | {"outlineC": "#fff0"}))
    assert clues(puzzle) == ["killer r1c1 r1c2 9"]
