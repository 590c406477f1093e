import pytest
from msgspec import structs

import setterkit
from setterkit.generating.clue_groups import SYMMETRIES, items_of
from setterkit.generating.editing import edited
from setterkit.puzzle import all_shapes, given_values
from setterkit.rules import count_by_type
from setterkit.solver.model import OutOfTimeError
from setterkit.tasks import trimming
from tests.helpers import SOLVED_4X4, SOLVED_6X6, all_solutions, make, run
from tests.reading.links import SUDOKU, cage, dot, line, small_link

FULL = {"digits": SOLVED_4X4}
CAGES = [
    {"type": "killer", "cells": ["r1c1", "r1c2"], "total": 3},
    {"type": "killer", "cells": ["r4c3", "r4c4"], "total": 3},
]
DOTS = [{"type": "white-dot", "cells": ["r1c1", "r1c2"]}, {"type": "white-dot", "cells": ["r1c3", "r1c4"]}]


def full(*rules, **fields):
    return make(["sudoku", *rules], 4, givens=FULL, **fields)


def given_cells(puzzle):
    return set(given_values(puzzle).get("digits", ()))


def test_the_solution_stays_and_nothing_more_can_go():
    result = setterkit.trim(full(*CAGES, {"type": "odd", "cells": ["r1c1", "r2c1", "r2c3"]}))
    assert result.complete
    assert list(setterkit.check(result.puzzle).solution["digits"]) == SOLVED_4X4
    assert len(result.removed) + len(items_of(result.puzzle)) == 16 + 2 + 3
    for item in items_of(result.puzzle):
        assert len(list(all_solutions(edited(result.puzzle, [item])))) > 1


def test_chosen_clues_are_kept():
    puzzle = full(*CAGES)
    assert setterkit.trim(puzzle, keep=["givens"]).puzzle == full()
    assert count_by_type(setterkit.trim(puzzle, keep=["givens, killer"]).puzzle.rules)["killer"] == 2
    assert setterkit.trim(puzzle, keep=["givens", "R4C4"]).puzzle == full(CAGES[1])
    assert setterkit.trim(puzzle, keep=["r1c1,r1c2 r1c3", "r1c4"]).puzzle.givens["digits"][0] == "1234"


@pytest.mark.parametrize("name", SYMMETRIES)
def test_a_symmetry_is_kept(name):
    result = setterkit.trim(full(), symmetry=name)
    cells = given_cells(result.puzzle)
    assert len(cells) < 16
    assert {SYMMETRIES[name](cell, result.puzzle.grid) for cell in cells} == cells
    assert result.warnings == []


def test_a_symmetry_that_was_never_there_is_not_claimed():
    assert "not symmetric" in setterkit.trim(full(CAGES[0]), symmetry="half-turn", keep=["killer"]).warnings[0]


def test_a_ceiling_holds_back_what_would_make_it_harder():
    shading = ["SSSSS", "SUSUS", "SUSUS", "SUSUS", "UUUUU"]
    puzzle = make(["yin-yang"], grid={"rows": 5, "cols": 5, "shading": True}, givens={"shading": shading})
    free, easy = (setterkit.trim(puzzle, max_difficulty=level).puzzle for level in (None, "easy"))
    assert setterkit.check(easy, rate=True).difficulty == "easy" != setterkit.check(free, rate=True).difficulty
    assert len(list(all_solutions(free))) == 1  # not even its twin
    with pytest.raises(setterkit.InputError, match="above the ceiling"):
        setterkit.trim(free, max_difficulty="easy")


def test_dots_that_are_all_given_stay():
    puzzle = setterkit.fill(full({"type": "all-dots-given", "dot": "white"})).puzzle
    spare = edited(puzzle, added=make([{"type": "black-dot", "cells": ["r1c2", "r2c2"]}], 4).rules)
    assert setterkit.trim(spare, keep=["givens"]).puzzle.rules == puzzle.rules


@pytest.mark.parametrize("formula", ["len(dots()) >= 1", 'len(segments(rows[0], "dot")) >= 1'])
def test_marks_that_a_formula_sees_stay(formula):
    puzzle = full(*DOTS, CAGES[1], {"type": "formula", "formula": formula})
    assert count_by_type(setterkit.trim(puzzle, keep=["givens"]).puzzle.rules) == {
        "sudoku": 1,
        "white-dot": 2,
        "formula": 1,
    }


def test_givens_that_a_formula_counts_stay():
    assert setterkit.trim(full({"type": "formula", "formula": "len(givens) > 3"})).removed == []


def test_a_link_loses_the_marks_too_and_its_text_stays_true():
    text = (
        SUDOKU + "Digits separated by a white dot are consecutive. Killer cages apply. Purple lines are renban lines."
    )
    marks = dot("r1c1 r1c2"), dot("r1c3 r1c4"), cage("r2c1 r2c2", "7"), cage("r3c1 r3c2", "3")
    lines = line("r4c1 r4c2", "#F067F0"), line("r4c3 r4c4", "#F067F0")
    result = run("trim", small_link(text, SOLVED_4X4, *marks, *lines), "--keep", "givens", "--to", "sudokupad")
    trimmed = setterkit.read(result.stdout)
    assert count_by_type(trimmed.rules) == {"sudoku": 1, "white-dot": 1, "killer": 1, "renban": 1}
    assert (len(all_shapes(trimmed)), trimmed.rules_text, setterkit.check(trimmed).verdict) == (3, text, "valid")


def test_a_second_drawing_goes_with_its_clue():
    puzzle = full(CAGES[0], drawing=[{"shape": "cage", "cells": ["r1c1", "r1c2"], "label": "3"}])
    assert all_shapes(setterkit.trim(puzzle, keep=["givens"]).puzzle) == []


def test_what_the_text_names_stays():
    assert setterkit.trim(full(rules_text="Mind the given in r2c2.")).puzzle.givens["digits"][1][1] == "4"


def test_a_search_that_is_cut_short_gives_what_it_has():
    shares = []

    def stop_soon(share):
        shares.append(share)
        if len(shares) > 3:
            raise OutOfTimeError

    result = trimming.trim(make(["sudoku"], givens={"digits": SOLVED_6X6}), (), None, None, 0, 60, stop_soon)
    assert (result.complete, len(result.removed)) == (False, 3)
    assert "more may be removable" in result.summary


@pytest.mark.parametrize(
    ("changes", "options", "status", "words"),
    [
        ({"unread": ("Knights are odd.",)}, [], 3, "Knights are odd."),
        ({"givens": {}}, [], 1, "more than one solution"),
        ({}, ["--keep", "thermo"], 2, 'no "thermo" to keep'),
        ({}, ["--keep", "r9c9"], 2, "not on the 4x4 grid"),
        ({}, ["--symmetry", "round"], 2, "half-turn"),
        ({}, ["--max-difficulty", "tough"], 2, "easy, medium or hard"),
        ({}, ["--to", "pdf"], 2, "the format is"),
    ],
)
def test_refusals(changes, options, status, words):
    result = run("trim", setterkit.write(structs.replace(full(), **changes), "json"), *options)
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr


@pytest.mark.parametrize(
    ("remark", "keep", "removed"),
    [
        ("My sixteen givens are a gift.", "clues", 0),
        ("The two little cages are my eyes.", "givens", 0),
        ("My two frogs in cages are asleep.", "givens", 1),
    ],
)
def test_what_an_unread_remark_counts_stays(remark, keep, removed):
    puzzle = full(*CAGES, rules_text=f"{SUDOKU}Killer cages apply. {remark}")
    assert len(setterkit.trim(puzzle, keep=[keep]).removed) == removed
