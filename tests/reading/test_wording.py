"""Every rule that is written to SudokuPad reads back as the same rule."""

from contextlib import suppress

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from msgspec import structs

import setterkit
from setterkit.rules import bare, meaning
from setterkit.rules.base import Marked
from setterkit.rules.binary import BinaryRule
from tests.helpers import PENCIL_TYPES, SUDOKU_TYPES, example, make
from tests.reading.links import SUDOKU, cage, clues, line, read
from tests.rules.strategies import fields_of
from tests.rules.test_pencil_encodings import puzzles

SIGNS = {name: SUDOKU_TYPES[name] for name in ("equal", "unequal", "wall")}
WORDED = {name: kind for name, kind in SUDOKU_TYPES.items() if name not in ("formula", *SIGNS)}
UNQUALIFIED = PENCIL_TYPES | SIGNS
GRID = {"rows": 6, "cols": 6, "digits": [1, 6], "shading": True, "layers": [{"name": "doublers"}]}


def alone(kind, rule):
    if issubclass(kind, BinaryRule):
        return make([rule], grid={"rows": 6, "cols": 6, "digits": [0, 1], "shading": True, "layers": GRID["layers"]})
    return make([rule] if rule["type"] in ("sudoku", "latin") else ["sudoku", rule], grid=GRID)


def through_link(puzzle):
    return setterkit.read(setterkit.write(puzzle, "sudokupad"))


@pytest.mark.parametrize(
    "extra",
    [
        {},
        {"when": {"shade": "unshaded", "cells": ["r5c5"], "layer": "doublers"}},
        {"when": {"shade": "shaded"}},
        {"shade": "shaded"},
    ],
    ids=["plain", "when-elsewhere", "when", "shade"],
)
@pytest.mark.parametrize("kind", WORDED.values(), ids=WORDED)
def test_each_rule_reads_back(kind, extra):
    if not issubclass(kind, Marked) and extra and "cells" not in extra.get("when", ()):
        extra = {"when": {"shade": "shaded", "cells": ["r1c1", "r2c2"]}}
    puzzle = alone(kind, example(kind) | extra)
    back = through_link(puzzle)
    assert (back.unread, back.grid) == ((), puzzle.grid)
    assert set(map(bare, back.rules)) == set(puzzle.rules)


def pencil_grid(kind):
    layers = [{"name": kind.layer_kind.kind, "kind": kind.layer_kind.kind}] * (kind.layer_kind.kind != "two-state")
    return GRID | {"layers": GRID["layers"] + layers}


@pytest.mark.parametrize("beside", [[], ["latin"]], ids=["alone", "in-a-latin-square"])
@pytest.mark.parametrize("kind", UNQUALIFIED.values(), ids=UNQUALIFIED)
def test_each_pencil_rule_reads_back(kind, beside):
    grid = pencil_grid(kind) | ({} if beside or kind.needs_digits else {"digits": None})
    puzzle = make([*beside, example(kind)], grid=grid)
    back = through_link(puzzle)
    assert (back.unread, back.grid) == ((), puzzle.grid)
    assert set(map(bare, back.rules)) == set(puzzle.rules)


@pytest.mark.parametrize("kind", UNQUALIFIED.values(), ids=UNQUALIFIED)
def test_a_pencil_rule_with_a_condition_or_a_layer_of_its_own_is_refused(kind):
    grid = pencil_grid(kind)
    grid["layers"].append({"name": "other", "kind": kind.layer_kind.kind})
    extras = [{"when": {"shade": "shaded", "cells": ["r1c1"]}}] + [{"layer": "other"}] * (not kind.needs_digits)
    for extra in extras:
        with pytest.raises(setterkit.LossError, match=example(kind)["type"]):
            through_link(make([example(kind) | extra], grid=grid))


@settings(suppress_health_check=list(HealthCheck), max_examples=150)
@given(st.data())
def test_a_link_means_the_same_or_is_refused(data):
    kinds = data.draw(st.lists(st.sampled_from(list(WORDED)), min_size=1, max_size=3))
    try:
        puzzle = make(["sudoku", *({"type": kind, **data.draw(fields_of(kind, 6))} for kind in kinds)], grid=GRID)
        back = through_link(puzzle)
    except (setterkit.InputError, setterkit.LossError):
        assume(False)
    assert (back.unread, meaning(back.rules, back.grid)) == ((), meaning(puzzle.rules, puzzle.grid))


@pytest.mark.parametrize("kind", PENCIL_TYPES)
def test_a_random_pencil_puzzle_means_the_same_or_is_refused(kind):
    written = 0
    for puzzle, _ in puzzles(kind, 8):
        if not any(rule.needs_boxes for rule in puzzle.rules):
            puzzle = structs.replace(puzzle, grid=structs.replace(puzzle.grid, regions=None))
        with suppress(setterkit.LossError):
            back = through_link(puzzle)
            assert (back.unread, meaning(back.rules, back.grid)) == ((), meaning(puzzle.rules, puzzle.grid))
            assert back.grid == puzzle.grid
            written += 1
    assert written


def test_clues_that_look_alike_are_told_apart_by_their_cells():
    rules = [
        {"type": "sandwich", "at": "r0c1", "value": 5},
        {"type": "x-sum", "at": "r0c2", "value": 9},
        {"type": "entropic", "cells": ["r1c1", "r1c2", "r1c3"]},
        {"type": "entropic", "cells": ["r1c3", "r2c3", "r3c3"]},
    ]
    puzzle = make(["sudoku", *rules])
    back = through_link(puzzle)
    assert set(map(bare, back.rules)) == set(puzzle.rules)
    assert "(only at r0c2)" in back.rules_text


@pytest.mark.parametrize(
    "puzzle",
    [
        make(["latin"], grid={"rows": 5, "cols": 5, "digits": [0, 4]}, givens={"digits": ["0....", *["....."] * 4]}),
        make(["sudoku"], grid={"rows": 4, "cols": 4, "digits": [1, 4], "regions": ["1112", "1222", "3334", "3444"]}),
        make(["sudoku", "yin-yang"], grid=GRID | {"layers": []}, givens={"shading": ["SU....", *["......"] * 5]}),
        make(
            [{"type": "sudoku", "area": ["r1c1", "r4c4"]}, {"type": "sudoku", "area": ["r3c3", "r6c6"]}],
            grid={
                "rows": 6,
                "cols": 6,
                "digits": [1, 4],
                "holes": [f"r{r}c{c}" for a in (1, 2) for b in (5, 6) for r, c in ((a, b), (b, a))],
            },
        ),
        make(["sudoku"], 16, solution={"digits": ["16" + " ." * 15, *["." + " ." * 15] * 15]}),
    ],
    ids=["latin-from-0", "irregular", "given-shades", "overlapping", "16x16"],
)
def test_grids_read_back(puzzle):
    back = through_link(puzzle)
    assert (back.grid, back.givens, back.solution, back.unread) == (puzzle.grid, puzzle.givens, puzzle.solution, ())
    assert set(back.rules) == set(puzzle.rules)


def test_typed_text_is_kept_and_only_what_it_lacks_is_added():
    puzzle = make(["sudoku", "anti-king", {"type": "odd", "cells": ["r1c1"]}], rules_text="Classic sudoku rules apply!")
    assert through_link(puzzle).rules_text == "Classic sudoku rules apply!\nA digit in a grey circle is odd."


def test_text_that_states_a_rule_which_the_puzzle_lacks_is_refused():
    with pytest.raises(setterkit.LossError, match="non-consecutive"):
        through_link(make(["sudoku"], rules_text="Orthogonally adjacent digits cannot be consecutive."))


def test_a_known_rule_is_put_into_words_beside_text_that_is_not_understood():
    puzzle = make(["sudoku", {"type": "odd", "cells": ["r1c1"]}], rules_text=SUDOKU + "Circles are strange.")
    with pytest.warns(setterkit.PuzzleWarning) as caught:
        back = through_link(puzzle)
    assert back.rules_text == f"{puzzle.rules_text}\n\nA digit in a grey circle is odd."
    assert "will check as undecided" in str(caught[0].message)


def test_deleting_a_rule_deletes_its_mark():
    puzzle = read(
        SUDOKU + "Green lines are renbans. Cages show their totals.",
        line("r1c1 r1c2"),
        line("r3c1 r3c2"),
        cage("r5c5 r5c6", 3),
    )
    kept = tuple(rule for rule in puzzle.rules if "r3c1" not in map(str, rule.reach(puzzle.grid)))
    back = through_link(structs.replace(puzzle, rules=kept))
    assert (clues(back), back.drawing) == (["killer r5c5 r5c6 3", "renban r1c1 r1c2"], ())
