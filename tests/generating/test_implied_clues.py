import pytest
from msgspec import structs

import setterkit
from setterkit.rules import bare, count_by_type
from tests.helpers import SOLVED_4X4, fixture, make
from tests.reading.links import SUDOKU, cage, dot, small_link


def filled(*rules, **options):
    return setterkit.fill(make(["sudoku", *rules], 4), SOLVED_4X4, **options)


def test_dots_are_drawn_only_among_shaded_cells_and_like_the_first():
    whole = fixture("five-on-a-side")
    others = [rule for rule in whole.rules if rule.type == "white-dot"][1:]
    draft = structs.replace(whole, rules=tuple(rule for rule in whole.rules if rule not in others))
    assert set(setterkit.fill(draft).puzzle.rules) == set(whole.rules)


def test_the_first_dots_take_their_shade_from_the_rules_text():
    whole = setterkit.read(setterkit.write(fixture("five-on-a-side"), "sudokupad", on_warning=lambda _: None))
    draft = structs.replace(whole, rules=tuple(rule for rule in whole.rules if rule.type != "white-dot"))
    assert set(map(bare, setterkit.fill(draft).puzzle.rules)) == set(map(bare, whole.rules))


def test_one_and_two_get_one_dot_and_a_false_dot_goes():
    negatives = [{"type": "all-dots-given", "dot": colour} for colour in ("black", "white")]
    result = filled(*negatives, {"type": "black-dot", "cells": ["r1c1", "r2c1"]})
    assert result.removed == ["black-dot at r1c1, r2c1"]
    assert [one for one in result.added if "r1c1" in one] == ["white-dot at r1c1, r1c2"]
    assert count_by_type(result.puzzle.rules)["black-dot"] == 4
    assert setterkit.fill(result.puzzle).puzzle == result.puzzle


def test_other_marks_that_are_all_given():
    assert filled({"type": "all-xv-given"}).added[0] == "xv 5 at r1c2, r1c3"
    assert len(filled({"type": "all-marks-given", "clue": "even"}).added) == 8


@pytest.mark.parametrize(
    ("kind", "number"), [("sandwich", 0), ("x-sum", 8), ("skyscraper", 2), ("numbered-room", 1), ("frame-sum", 7)]
)
def test_outside_clues_get_their_numbers(kind, number):
    assert filled({"type": kind, "at": "r2c0", "value": 99}).added == [f"{kind} {number} at r2c0"]


def test_a_cage_can_be_kept_blank():
    cages = [{"type": "killer", "cells": cells} for cells in (["r1c1", "r1c2"], ["r2c1", "r2c2"])]
    assert filled(*cages, keep=["r1c1"]).added == ["killer 7 at r2c1, r2c2"]


def test_a_link_shows_its_new_clues():
    text = SUDOKU + "Killer cages apply. Digits separated by a white dot are consecutive. All white dots are given."
    link = small_link(text, ["...."] * 4, cage("r1c1 r1c2"), cage("r2c1 r2c2", "5"), dot("r1c1 r1c2"))
    puzzle = setterkit.fill(setterkit.read(link), SOLVED_4X4).puzzle
    seen = setterkit.read(setterkit.write(puzzle, "sudokupad"))
    assert set(map(bare, seen.rules)) == set(map(bare, puzzle.rules))
    assert [rule.total for rule in seen.rules if rule.type == "killer"] == [3, 7]
    assert setterkit.verify(seen) == []
    assert seen.rules_text == text


def test_the_solution_must_be_whole_and_obey_the_rest():
    with pytest.raises(setterkit.InputError, match="--answer"):
        setterkit.fill(make(["sudoku"], 4))
    with pytest.raises(setterkit.PuzzleError, match="no new clue mends"):
        filled({"type": "thermometer", "cells": ["r1c2", "r1c1"]})


@pytest.mark.parametrize("label", ["?", "<10"])
def test_a_label_that_is_a_clue_is_left_alone(label):
    link = small_link(SUDOKU + "Killer cages apply.", ["...."] * 4, cage("r1c1 r1c2", label), cage("r2c1 r2c2"))
    assert setterkit.fill(setterkit.read(link), SOLVED_4X4).added == ["killer 7 at r2c1, r2c2"]
