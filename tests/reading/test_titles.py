"""Rules that a title names."""

import pytest

from setterkit.reading.titles import unstated_title_rules
from tests.reading.links import SUDOKU, line, read


def named(title, rules="", *shapes):
    found = unstated_title_rules(read(SUDOKU + rules, *shapes, title=title))
    return [(words, rule and rule.type) for words, rule in found]


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Knightly Anti-Knight Sudoku #3", [("Anti-Knight", "anti-knight")]),
        ("The Knight’s Move", [("Knight’s Move", "anti-knight")]),
        ("Sudoku X", [("Sudoku X", "diagonal")] * 2),
        ("A small diagonal sudoku", [("diagonal sudoku", "diagonal")] * 2),
        ("Nonconsecutive (antiking)", [("Nonconsecutive", "non-consecutive"), ("antiking", "anti-king")]),
        ("Disjoint Groups 2", [("Disjoint Groups", "disjoint-groups")]),
        ("Windoku!", [("Windoku", "windoku")]),
        ("Anti-Queen Sudoku", [("Anti-Queen", None)]),
        ("Anti-Diagonal Sudoku", [("Anti-Diagonal", None)]),
        ("Yin-Yang", [("Yin-Yang", None)]),
        ("Killer Thermo", []),
        ("A Quiet Knight", []),
        ("", []),
    ],
)
def test_a_title_names_rules_of_the_whole_grid(title, expected):
    assert named(title) == expected


def test_a_rule_that_is_stated_is_left_out():
    assert named("Anti-Knight", "Cells a knight's move apart are different.") == []
    assert named("Sudoku X", "Digits do not repeat on both main diagonals.") == []


def test_one_diagonal_makes_a_diagonal_sudoku_but_no_x():
    rules = "Digits do not repeat on the positive diagonal."
    assert named("Diagonal Sudoku", rules, line("r9c1 r1c9")) == []
    assert named("Sudoku X", rules, line("r9c1 r1c9")) == [("Sudoku X", "diagonal")]
