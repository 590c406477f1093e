"""What a rule class declares is all that the reader needs to know its name."""

import pytest

from setterkit.reading.catalogue import CONVENTION, LINE_TYPES, NAMES
from setterkit.reading.names import usual_meaning
from setterkit.reading.prose import read_prose
from setterkit.reading.small_talk import is_small_talk
from tests.reading.links import SUDOKU, circle, clues, line, read

ROW = "r1c1 r1c2 r1c3"
PLAIN_LINES = [kind for kind in LINE_TYPES.values() if kind.drawn_as[0] == "line" and kind.names]
DOUBLERS = "Each row, column and box has one doubler. "


@pytest.mark.parametrize("key", sorted({name.key for name, _ in NAMES}))
def test_a_name_stands_for_a_rule_and_is_not_small_talk(key):
    assert usual_meaning(key)
    assert not is_small_talk(key.replace("-", " ").title(), [])


def test_the_convention_is_understood():
    prose = read_prose(CONVENTION)
    assert prose.statements
    assert prose.unread == {}


@pytest.mark.parametrize("kind", PLAIN_LINES)
def test_a_line_s_name_takes_the_lines_of_its_usual_colour(kind):
    words = kind.names[0].key.removesuffix("-line").replace("-", " ")
    colour = "#CFCFCF" if words == "ten" else kind.standard_colour
    text = f"{SUDOKU}{words} lines apply. Black lines are Dutch whispers."
    puzzle = read(text, line(ROW, colour), line("r5c1 r5c2", "#000000"))
    assert puzzle.unread == ()
    assert [rule.type for rule in puzzle.rules if len(rule.reach(puzzle.grid)) == 3] == [kind.__struct_config__.tag]


def test_any_order_is_doubted_only_where_the_order_matters():
    text = SUDOKU + "Green lines {}. Digits on a green line may be in any order."
    assert read(text.format("hold a set of consecutive digits"), line(ROW)).unread == ()
    assert read(text.format("read the same in both directions"), line(ROW)).unread


@pytest.mark.parametrize("scope", ["double arrow lines", "double-arrow clues"])
def test_a_changed_value_may_count_for_one_type_of_two_words(scope):
    change = f"A doubler counts as twice its digit for {scope}."
    if scope.endswith("clues"):
        change = f"The value of a cell that is shaded in the doublers layer is its digit times 2, for {scope}."
    shapes = [line("r1c1 r1c3", "#CFCFCF", 4), circle("r1c1"), circle("r1c3")]
    puzzle = read(f"{SUDOKU}{DOUBLERS}Double arrows apply. {change}", *shapes)
    assert puzzle.unread == ()
    assert f"double-arrow {ROW}" in clues(puzzle)
    assert [rule.only_in for rule in puzzle.rules if rule.type == "cell-value"] == [("double-arrow",)]
