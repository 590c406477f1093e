import json
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import setterkit
from setterkit.errors import InputError, LossError
from setterkit.formats import lzstring
from setterkit.formats.common.fog import has_fog
from setterkit.formats.common.plain import plain
from setterkit.formats.sudokumaker.kinds import Kind
from setterkit.rules import RULE_TYPES, bare, meaning
from tests.helpers import SOLVED_6X6, example, make

BOXES = {"type": 1, "regions": [row // 2 * 2 + col // 3 for row in range(6) for col in range(6)]}
PAIR = {"cells": ["r1c1", "r1c2"]}
JUNK = st.recursive(
    st.sampled_from([None, True, 0, 1, -1, 99, 1.5, "", "x"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["edge", "value", "cells", "x", "y"]), inner)
    ),
)


def saved(*constraints, **keys):
    body = {"size": 6, "cells": [], "constraints": [{"type": 0}, BOXES, *constraints]} | keys
    return json.dumps({"formatVersion": "1.5.0", "puzzle": body})


def read(text):
    return setterkit.read(text, on_warning=lambda _: None)


def write(puzzle, form="sudokumaker"):
    return setterkit.write(puzzle, form, on_warning=lambda _: None)


def written(puzzle):
    return json.loads(lzstring.decompress(unquote(write(puzzle).split("puzzle=")[1]).replace("-", "/")))["puzzle"]


def clues(puzzle):
    return [plain(bare(rule)) for rule in puzzle.rules if rule.type != "sudoku"]


@pytest.mark.parametrize(
    ("constraint", "rule"),
    [
        ({"type": 11}, {"type": "diagonal", "direction": "up"}),
        ({"type": 200, "clues": [{"edge": 1, "value": 1}]}, {"type": "white-dot", **PAIR}),
        ({"type": 201, "clues": [{"edge": 6, "value": 2}]}, {"type": "black-dot", "cells": ["r1c1", "r2c1"]}),
        ({"type": 202, "negative": [5]}, {"type": "all-xv-given", "totals": [5]}),
        ({"type": 300, "thermometers": [[0, 1]], "slow": True}, {"type": "thermometer", **PAIR, "slow": True}),
        ({"type": 301, "cages": [{"cells": [0, 1], "value": 0}]}, {"type": "killer", **PAIR}),
        ({"type": 302, "groups": [[0, 35]]}, {"type": "clone", "cells": ["r1c1"], "copy": ["r6c6"]}),
        (
            {"type": 303, "clues": [{"corner": 8, "digits": [2]}]},
            {"type": "quadruple", "cells": ["r1c1", "r1c2", "r2c1", "r2c2"], "digits": [2]},
        ),
        ({"type": 406, "lines": [[0, 1]], "groups": [84, 42]}, {"type": "parity", **PAIR}),
        ({"type": 406, "lines": [[0, 1]], "groups": [6, 24, 96]}, {"type": "entropic", **PAIR}),
        (
            {"type": 500, "clues": [{"outerCell": 3, "diagonal": 1, "value": 5}]},
            {"type": "little-killer", "at": "r0c3", "direction": "down-left", "value": 5},
        ),
        ({"type": 501, "clues": [{"outerCell": 15, "value": 0}]}, {"type": "sandwich", "at": "r1c7", "value": 0}),
        ({"type": 601, "cells": [7]}, {"type": "column-indexer", "cells": ["r2c2"]}),
    ],
)
def test_a_constraint_becomes_its_rule_and_is_written_as_that_constraint(constraint, rule):
    puzzle = read(saved(constraint))
    assert (clues(puzzle), puzzle.unread) == ([rule], ())
    assert [one["type"] for one in written(puzzle)["constraints"]] == [0, 1, constraint["type"]]
    assert clues(read(write(puzzle))) == [rule]


@pytest.mark.parametrize(
    "name", ["arrow", "lockout", "maximum", "less-than", "windoku", "zipper", "frame-sum", "modular"]
)
def test_rules_come_back_with_or_without_a_constraint(name):
    puzzle = make(["sudoku", example(RULE_TYPES[name])])
    back = read(write(puzzle))
    assert (meaning(back.rules, back.grid), back.unread) == (meaning(puzzle.rules, puzzle.grid), ())


@pytest.mark.parametrize(("rule", "grid"), [("yin-yang", {"shading": True}), ("latin", {"digits": [0, 5]})])
def test_a_custom_grid_comes_back(rule, grid):
    puzzle = make([rule], grid={"rows": 4, "cols": 6} | grid)
    back = read(write(puzzle))
    assert (back.grid, back.rules) == (puzzle.grid, puzzle.rules)


def test_a_custom_grid_has_no_row_and_column_rule_unless_it_says_so():
    size = {"type": "custom", "width": 6, "height": 6, "maxDigit": 6}
    assert {rule.type for rule in read(saved(**size)).rules} == {"extra-region"}
    assert {rule.type for rule in read(saved({"type": 2003}, **size)).rules} == {"sudoku"}


@pytest.mark.parametrize(
    "constraint",
    [
        {"type": 1000, "definition": {"name": "Mine", "backend": {"type": "code", "code": "throw 1"}}, "input": {}},
        {"type": 9999},
        {"type": 406, "lines": [[0, 1]], "groups": [2, 124]},
        {"type": 301, "cages": [{"cells": [0, 99]}]},
        {"type": 13, "solverIgnored": True},
    ],
)
def test_what_is_not_understood_is_unread_and_written_back(constraint):
    puzzle = read(saved(constraint))
    assert len(puzzle.unread) == 1
    assert setterkit.check(puzzle).to_dict()["verdict"] == "undecided"
    assert constraint in written(read(write(puzzle, "json")))["constraints"]
    with pytest.raises(LossError):
        write(puzzle, "fpuzzles")


def test_a_disabled_constraint_is_no_rule_but_is_kept():
    puzzle = read(saved(off := {"type": 13, "disabled": True}))
    assert (clues(puzzle), puzzle.unread) == ([], ())
    assert off in written(puzzle)["constraints"]


def test_only_given_values_are_clues_and_a_full_grid_is_the_solution():
    cells = [{"value": int(digit)} for digit in "".join(SOLVED_6X6)]
    cells[1]["given"] = True
    puzzle = read(saved(cells=cells))
    assert "".join(puzzle.givens["digits"]).strip(".") == "2"
    assert list(puzzle.solution["digits"]) == SOLVED_6X6
    assert written(puzzle)["cells"] == cells


def test_cosmetics_put_x_first_and_come_back():
    line = {"type": 2000, "lines": [[{"x": 0.5, "y": 2.5}, {"x": 1, "y": 2}]], "style": {"color": "#ff0000"}}
    looks = [{"type": "ellipse", "rx": 0.2, "ry": 0.3, "fill": "#00ff00", "stroke": "#000000"}, {"type": "arrow"}]
    puzzle = read(saved(line, {"type": 2002, "params": looks, "symbols": [[3, 1], [4.5, 4.5, 1]]}))
    assert (puzzle.drawing[0].points, puzzle.drawing[1].center) == (((2.5, 0.5), (2, 1)), (1, 3))
    assert read(write(puzzle)).drawing == puzzle.drawing


@pytest.mark.parametrize("form", ["sudokumaker", "fpuzzles", "sudokupad"])
def test_fog_travels(form):
    puzzle = read(write(read(saved({"type": 4000, "cells": [1]})), form))
    assert has_fog(puzzle)
    assert puzzle.extras["sudokupad"]["foglight"] == [[0, 1]]


@pytest.mark.parametrize(
    "keys", [{"size": 0}, {"cells": 3}, {"cells": [{}] * 37}, {"constraints": [3]}, {"type": "hex"}]
)
def test_data_that_is_no_puzzle_is_bad_input(keys):
    with pytest.raises(InputError):
        read(saved(**keys))


@given(
    st.sampled_from([kind for kind in Kind if kind < Kind.FOG_LIGHTS]),
    st.sampled_from(["cells", "clues", "lines", "cages", "groups", "negative", "symbols", "style"]),
    JUNK,
)
def test_junk_in_a_constraint_is_read_and_stays_as_understood_as_it_was(kind, key, value):
    puzzle = read(saved({"type": kind, key: value}))
    back = read(setterkit.write(puzzle, "sudokumaker", lossy=True, on_warning=lambda _: None))
    assert bool(back.unread) == bool(puzzle.unread)


def test_a_dropped_layer_of_the_solution_is_called_by_its_name():
    grid = {"rows": 2, "cols": 2, "digits": [1, 2], "layers": [{"name": "loop", "kind": "loop"}]}
    puzzle = make(["latin", "single-loop"], grid=grid, solution={"digits": ["12", "21"], "loop": ["┌┐", "└┘"]})
    warnings = []
    setterkit.write(puzzle, "sudokumaker", lossy=True, on_warning=warnings.append)
    assert [one for one in warnings if "the solution's" in one] == ["dropped: the solution's loop"]
