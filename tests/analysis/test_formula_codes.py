import json
import re

import pytest

import setterkit
from tests.helpers import SOLVED_4X4, document, fixture, make, run

GRID = {"rows": 4, "cols": 4, "digits": [1, 4], "shading": True}
GIVENS = {"digits": SOLVED_4X4, "shading": ["SSUS", "UUUU", "UUUU", "UUUU"]}
CAGE = {"type": "killer", "cells": ["r2c1", "r2c2"], "total": 7}
TWO_WAYS = {"digits": ["1234", "3412", "2.4.", "4.2."]}


def code(formula, puzzle=None):
    return setterkit.solution_code(puzzle or make(["sudoku", CAGE], grid=GRID, givens=GIVENS), formula=formula)


@pytest.mark.parametrize(
    ("formula", "wanted"),
    [
        ("r1c4.digit * r2c1.digit", "12"),
        ("r1c1.digit - 1", "0"),
        ('"Y" if r1c1.shaded else "N"', "Y"),
        ("[c.digit for c in cols[1]]", "2413"),
        ('["X" if c.shaded else c.digit for c in rows[0]]', "XX3X"),
        ('[[a.digit, "-" if a.shaded != b.shaded else ""] for a, b in pairwise(rows[0])] + [r1c4.digit]', "12-3-4"),
        ('[c.digit for c in rows[0]] + ["/"] + [c.digit for c in rows[1]]', "1234/3412"),
        ('[[c.digit for c in rows[0]] if r1c1.shaded else "none", 5]', "12345"),
        ("(1 if r1c1.shaded else 2) + (3 if r1c3.shaded else 4)", "5"),
        ("def total(line): return sum(c.digit for c in line)\nline = rows[0][:2]\n[total(line), len(line)]", "32"),
        ("code = 4; [code, code]", "44"),
        ("max(c.shaded for c in rows[0])", "1"),
        ("[[cage.number, [c.digit for c in cage]] for cage in cages()]", "734"),
    ],
)
def test_the_value_is_the_code(formula, wanted):
    assert code(formula) == wanted


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("r1c1.shaded", 'not of a truth value; write "Y" if'),
        ("[1, r1c1.digit == 1]", "not of a truth value"),
        ("1 if r1c1.shaded else r1c2.shaded", "not of a truth value"),
        ("rows[0]", "not of a cell; use its .digit"),
        ("[1] + rows[0]", "not of a cell"),
        ("cages()", "not of a mark"),
        ("sum", "not of a function"),
        ("rows[0][9].digit", "is nothing"),
        ("[c.digit for c in rows[0] + rows[4]]", "is nothing"),
        ("def total(line): return sum(c.digit for c in line)\n[1, total(cages()[1])]", "is nothing"),
        ("[1, [2, 1 // 0]]", "is nothing"),
        ("[c.digit for c in rows[1] if c.shaded]", "an empty code"),
        ('["", " "]', "an empty code"),
        ("n = unknown(1, 2)\nn", "an unknown is no part of the solution"),
        ("r1c1.digit\nr1c2.digit", "only the last line"),
        ("r1c1.digit\nx = 1", "only the last line"),
        ("def value(c): return 1", "cannot be a definition"),
        ("def value(c): return 1\nr1c1.value", "give this another name"),
        ("x = 1", "states nothing"),
        ("", "states nothing"),
        ("r5c1.digit", "r5c1 is not on the grid"),
        ("[len(lines())]", "no such marks are drawn"),
        ("[1,", "cannot be read"),
    ],
)
def test_what_is_no_code_is_refused(formula, words):
    with pytest.raises(setterkit.CodeError, match=re.escape(words)):
        code(formula)


@pytest.mark.parametrize("formula", ["+r1c1.shaded", "+r1c1.on_loop", "len(r1c1.region)", "len(path(r1c1, r2c2))"])
def test_a_formula_adds_no_layer(formula):
    with pytest.raises(setterkit.CodeError, match='this puzzle has only "digits"'):
        code(formula, make(["sudoku"], 4, givens={"digits": SOLVED_4X4}))


@pytest.mark.parametrize(
    ("name", "formula", "wanted"),
    [
        ("regions", '[[a.digit, "" if b in a.region else "-"] for a, b in pairwise(rows[0])] + [r1c4.digit]', "3-142"),
        ("loop", "[c.digit for c in rows[1] if c.on_loop]", "314"),
        ("path", "[c.digit for c in path(r4c4, r1c1)]", "2414241"),
        ("groups", "[len(c.group) for c in rows[0]]", "2222"),
    ],
)
def test_a_code_can_ask_about_a_structure(name, formula, wanted):
    assert code(formula, fixture(f"structures/{name}")) == wanted


def test_a_structure_that_is_not_unique_gives_only_what_all_its_forms_share():
    dominoes = {"type": "formula", "formula": "all(len(c.region) == 2 for c in cells)"}
    puzzle = make([dominoes], grid={"rows": 2, "cols": 3})
    assert code("len(r1c1.region)", puzzle) == "2"
    with pytest.raises(setterkit.CodeError, match="different codes"):
        code('"Y" if r1c2 in r1c1.region else "N"', puzzle)


def test_values_are_those_of_the_rules():
    doubled = {"type": "formula", "formula": "def value(c): return c.digit * (2 if c.shaded else 1)"}
    assert code("[c.value for c in rows[0]]", make(["sudoku", doubled], grid=GRID, givens=GIVENS)) == "2438"


@pytest.mark.parametrize("stored", [{}, {"solution": {"digits": SOLVED_4X4}}])
def test_only_a_code_that_all_solutions_share_is_given(stored):
    puzzle = make(["sudoku"], 4, givens=TWO_WAYS, **stored)
    assert code("r3c2.digit + r3c4.digit", puzzle) == "4"
    for formula in ("r3c2.digit", "cell(1, r3c2.digit).digit", "7 if r3c2.digit == 1 else r1c1.digit"):
        with pytest.raises(setterkit.CodeError, match="solutions with different codes"):
            code(formula, puzzle)


def test_shades_that_nothing_tells_apart_are_refused():
    chequered = {"type": "formula", "formula": "all(a.shaded != b.shaded for a, b in neighbours)"}
    puzzle = make([chequered], grid={"rows": 3, "cols": 3, "shading": True})
    assert code('["-" if a.shaded != b.shaded else "=" for a, b in pairwise(rows[0])]', puzzle) == "--"
    with pytest.raises(setterkit.CodeError, match="different codes"):
        code("sum(c.shaded for c in cells)", puzzle)


def test_beside_an_unread_rule_only_what_is_stored_gives_a_code():
    puzzle = make(["sudoku"], grid=GRID, unread=["Frogs hop."], solution={"digits": SOLVED_4X4})
    assert code("r2c1.digit", puzzle) == "3"
    with pytest.raises(setterkit.CodeError, match="Frogs hop"):
        code("sum(c.shaded for c in cells)", puzzle)


def test_an_instruction_and_a_formula_exclude_each_other():
    with pytest.raises(setterkit.InputError, match="not both"):
        setterkit.solution_code(make(["sudoku"], 4), "Row 1", formula="1")


@pytest.mark.parametrize(
    ("arguments", "status", "printed"),
    [
        (["r2c1.digit", "--expect", "3"], 0, "3\n"),
        (["r2c1.digit", "--expect", "4"], 1, "3\n"),
        (["r3c2.digit"], 1, ""),
        (["r2c1"], 2, ""),
        (["r2c1.digit", "Row 1"], 2, ""),
        (["r2c1.digit", "--suggest"], 2, ""),
        (["r2c1.digit", "--timeout", 0], 3, ""),
    ],
)
def test_the_command(arguments, status, printed):
    source = document(["sudoku"], 4, givens=TWO_WAYS, solution_code={"instruction": "The frog's digits"})
    done = run("code", json.dumps(source), "--formula", *arguments)
    assert (done.exit_code, done.stdout) == (status, printed)
