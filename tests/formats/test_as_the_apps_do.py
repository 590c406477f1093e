"""Keys and flags mean what they mean to their app, and survive a conversion or stop it."""

import pytest

import setterkit
from setterkit import LossError
from setterkit.formats.common.plain import plain
from setterkit.rules import bare, meaning
from tests.formats.app_links import LINKS, SUDOKU, UNREAD, data_of, fpuzzles, read, sudokumaker, sudokupad, write
from tests.helpers import SOLVED_4X4, make

HIDDEN = {"cells": [[0, 0], [2, 2]], "hidden": True, "unique": True}


def clues(puzzle):
    return [plain(bare(rule)) for rule in puzzle.rules if rule.type != "sudoku"]


def constraints(puzzle, kind):
    return [one for one in data_of(write(puzzle, "sudokumaker"))["puzzle"]["constraints"] if one["type"] == kind]


def dots(kind, value, edge=1, **keys):
    return {"type": kind, "clues": [{"edge": edge, "value": value}]} | keys


@pytest.mark.parametrize(("flag", "rule"), [("antiknight", "anti-knight"), ("antiking", "anti-king")])
def test_a_flag_counts_as_a_cage_string(flag, rule):
    assert clues(sudokupad(cages=[{"value": f"{flag}: true"}])) == [{"type": rule}]
    assert clues(fpuzzles(cage=[{"cells": ["R1C1"], "value": f"{flag}: true"}])) == [{"type": rule}]
    assert "takes any such value as on" in sudokupad(cages=[{"value": f"{flag}: false"}]).unread[0]
    off = sudokupad({flag: False}, cages=[{"value": f"{flag}: true"}])
    assert (clues(off), off.unread) == ([], ())


def test_rules_for_a_part_of_the_board_are_unread():
    assert sudokupad({"grids": [{"rules": UNREAD}]}).unread == ("the link has further rules for parts of its board",)


def test_a_visible_fpuzzles_label_with_a_colon_is_no_metadata():
    puzzle = fpuzzles(cage=[{"cells": ["R1C1"], "value": "Sum: 3", "outlineC": "#000000", "fontC": "#000000"}])
    assert [cage.label for cage in puzzle.drawing] == ["Sum: 3"]


@pytest.mark.parametrize(("kind", "count"), [(400, 2), (404, 2), (402, 3)])
def test_sudokumaker_joins_touching_renban_and_region_sum_paths_only(kind, count):
    assert len(clues(sudokumaker({"type": kind, "lines": [[0, 1], [12, 13], [1, 2]]}))) == count


def test_a_joined_line_may_branch():
    puzzle = sudokumaker({"type": 400, "lines": [[0, 1, 2], [1, 5]]})
    assert setterkit.verify(puzzle, SOLVED_4X4) == []
    assert sorted(map(str, puzzle.rules[-1].reach(puzzle.grid))) == ["r1c1", "r1c2", "r1c3", "r2c2"]


@pytest.mark.parametrize(
    ("rule", "kind"), [("renban", 400), ("region-sum", 404), ("palindrome", 402), ("entropic", 406)]
)
def test_touching_lines_get_a_constraint_each(rule, kind):
    paths = [["r1c1", "r1c2", "r1c3"], ["r4c1", "r4c2", "r4c3"], ["r1c3", "r2c3", "r3c3"]]
    puzzle = make(["sudoku", *({"type": rule, "cells": cells} for cells in paths)])
    assert [len(one["lines"]) for one in constraints(puzzle, kind)] == [2, 1]


@pytest.mark.parametrize(
    ("found", "rule"),
    [
        ([{"type": 15}, dots(201, 2)], "all-dots-given"),
        ([{"type": 15}, dots(200, 1)], "all-dots-given"),
        ([{"type": 15}, dots(201, 2, overrideNegativeDifferences=False)], "non-consecutive"),
        ([{"type": 15}, dots(201, 3), dots(200, 2, edge=2), dots(202, 5, edge=3)], "non-consecutive"),
        ([{"type": 15}, dots(201, 2, solverIgnored=True)], "non-consecutive"),
        ([{"type": 15}, dots(201, 2, overrideNegativeDifferences=False), dots(200, 1, edge=2)], None),
        ([{"type": 200, "negative": [1]}, dots(200, 1)], "all-dots-given"),
        ([{"type": 200, "negative": [2]}, dots(200, 2)], None),
        ([{"type": 201, "negative": [2]}, dots(200, 1)], "all-dots-given"),
        ([{"type": 201, "negative": [2]}, dots(200, 1, overrideNegativeRatios=False)], None),
        ([{"type": 201, "negative": [2]}, dots(200, 3, overrideNegativeRatios=False)], "all-dots-given"),
        ([{"type": 202, "negative": [10]}, dots(202, 5)], "all-xv-given"),
        ([{"type": 202, "negative": [5]}, dots(202, 5)], None),
    ],
)
def test_which_marks_a_sudokumaker_negative_exempts(found, rule):
    puzzle = sudokumaker(*found)
    negatives = [one["type"] for one in clues(puzzle) if "cells" not in one]
    assert (negatives, bool(puzzle.unread)) == ([rule] if rule else [], not rule)


def test_non_consecutive_is_written_to_hold_at_black_dots():
    puzzle = make(["sudoku", "non-consecutive", {"type": "black-dot", "cells": ["r1c1", "r1c2"]}])
    assert [one["overrideNegativeDifferences"] for one in constraints(puzzle, 201)] == [False]


def test_a_sudokumaker_pill_is_read_in_reading_order():
    puzzle = sudokumaker({"type": 408, "bulbsWithArrows": [{"bulbCells": [1, 0], "arrows": [[1, 2, 3, 7]]}]})
    assert clues(puzzle)[0]["bulb"] == ["r1c1", "r1c2"]


def test_sudokumaker_has_no_sums_but_x_and_v():
    assert "neither draws nor checks" in sudokumaker(dots(202, 7)).unread[0]


@pytest.mark.parametrize(
    ("text", "total"),
    [
        (SUDOKU, None),
        (f"{SUDOKU} Digits in a cage sum to the total, if given, and do not repeat.", None),
        ("Place the digits 0-3 once each in every row, column and box.", 0),
        (f"{SUDOKU} The owl counts the sevens of each cage.", 0),
    ],
)
def test_an_fpuzzles_total_of_zero_is_none_unless_the_text_may_allow_it(text, total):
    little = {"cell": "R0C3", "direction": "DR", "value": "0"}
    puzzle = fpuzzles(ruleset=text, killercage=[{"cells": ["R1C1"], "value": "0"}], littlekillersum=[little])
    assert [(one["type"], one.get("total", one.get("value"))) for one in clues(puzzle)] == (
        [("killer", None)] if total is None else [("killer", 0), ("little-killer", 0)]
    )


@pytest.mark.parametrize("form", ["sudokupad", "fpuzzles"])
def test_a_hidden_cage_is_kept(form):
    (cage,) = read(write(sudokupad(cages=[HIDDEN]), form)).drawing
    assert (list(map(str, cage.cells)), cage.hidden, cage.unique) == (["r1c1", "r3c3"], True, True)


@pytest.mark.parametrize("form", ["sudokumaker", "penpa", "iss", "text", "puzzlink"])
def test_a_hidden_cage_is_not_dropped_unless_the_rules_say_as_much(form):
    with pytest.raises(LossError, match="repeats in the hidden cage at r1c1"):
        write(sudokupad(cages=[HIDDEN]), form)
    assert write(sudokupad(cages=[HIDDEN | {"cells": [[0, 0], [0, 3]]}]), form)


def test_an_unexplained_cage_keeps_its_total_and_its_ban_on_repeats():
    puzzle = sudokupad(cages=[{"cells": [[1, 1], [1, 2], [2, 2]], "value": 7, "unique": True}])
    for form in ("sudokupad", "fpuzzles", "sudokumaker"):
        back = read(write(puzzle, form))
        assert ([(cage.label, cage.unique) for cage in back.drawing], clues(back)) == ([("7", True)], [])
    for form, lost in (("penpa", "ban on repeats"), ("iss", "total 7")):
        with pytest.raises(LossError, match=lost):
            write(puzzle, form)


@pytest.mark.parametrize("form", ["sudokupad", "penpa"])
def test_a_keyed_clue_beside_unread_text_needs_a_format_with_keys(form):
    puzzle = fpuzzles(ruleset=f"{SUDOKU} {UNREAD}", odd=[{"cell": "R1C1"}])
    with pytest.raises(LossError, match="the rule odd"):
        write(puzzle, form)
    assert clues(read(write(puzzle, "sudokumaker"))) == clues(puzzle)


@pytest.mark.parametrize("form", LINKS)
def test_known_rules_are_stated_beside_a_text_that_is_not_understood(form):
    puzzle = make(["sudoku", {"type": "odd", "cells": ["r1c1"]}], 4, rules_text=f"{SUDOKU} {UNREAD}")
    back = read(write(puzzle, form))
    assert (meaning(back.rules, back.grid), back.unread) == (meaning(puzzle.rules, puzzle.grid), (UNREAD,))
