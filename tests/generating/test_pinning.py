from itertools import combinations

import pytest

import setterkit
from setterkit.generating.editing import edited, givens_of
from setterkit.generating.pinning import Pinner
from setterkit.puzzle import given_values, stored_solution
from setterkit.rules import count_by_type
from setterkit.solver.model import OutOfTimeError
from tests.helpers import SOLVED_4X4, all_solutions, fixture, make, run

SOLUTION = {"digits": SOLVED_4X4}
DOT = {"type": "white-dot", "cells": ["r1c1", "r1c2"]}


def draft(*rules, **fields):
    return make(["sudoku", *rules], 4, solution=SOLUTION, **fields)


def solves_as_intended(puzzle):
    return list(all_solutions(puzzle)) == [stored_solution(puzzle)]


@pytest.mark.parametrize("rules", [[DOT], [{"type": "thermometer", "cells": ["r1c1", "r1c2", "r1c3"]}]])
def test_fewest_agrees_with_trying_every_choice(rules):
    puzzle = draft(*rules)
    result = setterkit.pin(puzzle)
    assert result.complete
    assert "fewest" in result.summary
    assert solves_as_intended(result.puzzle)
    solutions = [set(givens_of(one)) for one in all_solutions(puzzle)]
    for fewer in combinations(givens_of(stored_solution(puzzle)), len(result.added) - 1):
        assert sum(solution.issuperset(fewer) for solution in solutions) > 1


def test_fewest_is_not_said_without_proof(monkeypatch):
    def run_out(*_):
        raise OutOfTimeError

    monkeypatch.setattr(Pinner, "smaller_choices", run_out)
    result = setterkit.pin(draft())
    assert not result.complete
    assert "fewest" not in result.summary
    assert solves_as_intended(result.puzzle)


@pytest.mark.parametrize(
    "clue",
    [
        {"type": "less-than", "cells": ["r1c1", "r1c2"]},
        {"type": "skyscraper", "at": "r1c0", "value": 4},
        {"type": "x-sum", "at": "r1c0", "value": 1},
        {"type": "little-killer", "at": "r0c0", "direction": "down-right", "value": 10},
    ],
)
def test_clues_are_of_the_kind_in_use(clue):
    result = setterkit.pin(draft(clue, givens={"digits": ["....", "34..", "....", "...1"]}), by="clues")
    assert count_by_type(result.puzzle.rules) == {"sudoku": 1, clue["type"]: 1 + len(result.added)}
    assert result.added
    assert solves_as_intended(result.puzzle)


def test_a_loop_is_pinned_by_its_numbers():
    puzzle = setterkit.read("https://puzz.link/p?slither/3/3/3n")
    result = setterkit.pin(puzzle, by="clues")
    assert solves_as_intended(result.puzzle)
    assert "one was chosen" in result.warnings[0]
    assert "fewest possible for the chosen solution" in result.summary


def test_a_cell_with_two_digits_is_never_given():
    result = setterkit.pin(fixture("uneven/schrodinger", givens=None))
    assert result.added
    assert "&" not in "".join(result.puzzle.givens["digits"])


def test_a_given_shade_does_not_invite_more():
    puzzle = make(
        ["sudoku", {"type": "formula", "formula": "all(cell.shaded == (cell.digit > 2) for cell in cells)"}],
        grid={"rows": 4, "cols": 4, "digits": [1, 4], "shading": True},
        givens={"shading": ["U...", "....", "....", "...."]},
    )
    result = setterkit.pin(puzzle)
    assert result.puzzle.givens["shading"] == puzzle.givens["shading"]
    assert solves_as_intended(result.puzzle)


def test_only_the_shades_that_all_digits_leave_open_are_given():
    puzzle = setterkit.new(4, "Normal sudoku rules apply. Normal Yin-Yang rules apply.", add=["r1c1=shaded"])
    result = setterkit.pin(puzzle)
    shades = [given for given in givens_of(given_values(result.puzzle)) if given.layer == "shading"]
    assert "needs givens in shading" in result.warnings[-1]
    assert result.complete
    assert setterkit.check(result.puzzle).verdict == "valid"
    full = edited(result.puzzle, added=givens_of({"digits": stored_solution(result.puzzle)["digits"]}))
    for shade in shades[1:]:
        assert setterkit.check(edited(full, removed=[shade])).solutions == "multiple"


def test_quick_seeks_no_fewer(monkeypatch):
    monkeypatch.delattr(Pinner, "smaller_choices")
    result = setterkit.pin(draft(), quick=True)
    assert not result.complete
    assert solves_as_intended(result.puzzle)


def test_shades_are_given_where_there_are_no_digits():
    rows = ["SSS", "SUS", "UUU"]
    result = setterkit.pin(make(["yin-yang"], grid={"rows": 3, "cols": 3, "shading": True}), {"shading": rows})
    assert solves_as_intended(result.puzzle)
    assert list(result.puzzle.solution["shading"]) == rows


@pytest.mark.parametrize(
    ("puzzle", "by", "status", "words"),
    [
        (draft(DOT, {"type": "formula", "formula": "len(dots()) >= 1"}), "clues", 1, "no kind of clue"),
        (draft({"type": "odd", "cells": ["r1c1"]}), "clues", 1, "no clues of the type odd"),
        (draft({"type": "even", "cells": ["r1c1"]}), "givens", 1, "breaks the rules"),
        (draft(unread=["Knights are odd."]), "givens", 3, "not understood"),
        (draft(rules_text="Normal sudoku rules apply. Look, no givens!"), "givens", 3, "counts the givens"),
        (draft(), "luck", 2, "by givens or by clues"),
        (draft(givens=SOLUTION), "givens", 0, "one solution already"),
    ],
)
def test_where_nothing_is_added(puzzle, by, status, words):
    result = run("pin", setterkit.write(puzzle, "json"), "--by", by)
    assert result.exit_code == status
    assert words in result.stderr
    assert "added:" not in result.stderr


@pytest.mark.parametrize(
    "clue",
    [
        {"type": "killer", "cells": ["r1c1", "r1c2"], "total": 3},
        {"type": "thermometer", "cells": ["r1c1", "r1c2"]},
        {"type": "arrow", "bulb": ["r2c1"], "cells": ["r1c1", "r1c2"]},
    ],
)
def test_new_cages_and_lines_keep_clear_of_each_other(clue):
    result = setterkit.pin(draft(clue), by="clues")
    cells = [cell for rule in result.puzzle.rules for cell in rule.reach(result.puzzle.grid)]
    assert set(count_by_type(result.puzzle.rules)) == {"sudoku", clue["type"]}
    assert len(cells) == len(set(cells))
    assert solves_as_intended(result.puzzle)


def as_link(puzzle):
    return setterkit.read(setterkit.write(puzzle, "sudokupad", on_warning=id))


def test_each_kind_that_the_text_names_gets_a_first_clue():
    text = "Normal sudoku rules apply. Killer cages apply. Adjacent digits on an orange line differ by at least 2."
    link = as_link(draft(rules_text=text, givens={"digits": ["1234", "3412", "....", "...."]}))
    assert len(link.unread) == 2
    result = setterkit.pin(link, by="clues")
    published = as_link(result.puzzle)
    assert setterkit.check(published).verdict == "valid"
    assert [(rule.type, getattr(rule, "gap", None)) for rule in sorted(published.rules, key=lambda one: one.type)] == [
        ("killer", None),
        ("sudoku", None),
        ("whisper", 2),
    ]


def test_a_sentence_that_no_clue_makes_readable_is_still_refused():
    link = as_link(draft(rules_text="Normal sudoku rules apply. Killer cages apply. Frogs hop between primes."))
    with pytest.raises(setterkit.PuzzleError, match="Frogs"):
        setterkit.pin(link, by="clues")
