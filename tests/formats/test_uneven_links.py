"""Empty cells and cells with two digits in links, rules files, answers and codes."""

import json
import re

import pytest
from msgspec import structs

import setterkit
from setterkit.errors import CodeError, LossError
from setterkit.formats.lzstring import compress
from tests.helpers import FIXTURES, ROOT, all_solutions, fixture, make, run, write_noting

SCHRODINGER = "Each row, column and box holds the digits 0 to 4 once, with two of them sharing one cell."
SOLUTIONS = {
    "deconstruction": ["42x31", "31x42", "xxxxx", "2431x", "1342x"],
    "schrodinger": ["3 1&4 0 2", "0 2 4 1&3", "1 0 2&3 4", "2&4 3 1 0"],
    "empty-cells": ["213x", "12x3", "x312", "3x21"],
}


def solved(name, digits=None):
    return fixture(f"uneven/{name}", solution={"digits": digits or SOLUTIONS[name]})


def link(rules, givens, solution, **keys):
    """Return an f-puzzles link, which is a sudoku by its keys."""
    grid = [[{} if sign == "." else {"value": int(sign), "given": True} for sign in row] for row in givens]
    document = {"size": len(grid), "grid": grid, "ruleset": rules, "solution": list(solution), **keys}
    return f"https://www.f-puzzles.com/?load={compress(json.dumps(document))}"


def entries(*sentences):
    return "version = 1\n" + "".join(f'[[sentence]]\ntext = "{text}"\n{how}\n' for text, how in sentences)


@pytest.mark.parametrize("name", ["deconstruction", "schrodinger"])
@pytest.mark.parametrize("format", ["sudokupad", "fpuzzles", "sudokumaker", "penpa"])
def test_the_rule_reads_back_from_a_link(name, format):
    puzzle = solved(name)
    back = setterkit.read(write_noting(puzzle, format)[0])
    assert (back.grid, back.givens, back.unread) == (puzzle.grid, puzzle.givens, ())
    report = setterkit.check(back)
    assert (report.verdict, list(report.solution["digits"]), report.warnings) == ("valid", SOLUTIONS[name], [])
    if format in ("sudokupad", "fpuzzles"):
        assert setterkit.verify(back) == []


@pytest.mark.parametrize(
    ("solution", "verdict", "warning"),
    [
        ("3.02024.10.4.310", "valid", ""),
        ("3S02024S10S4S310", "valid", ""),
        ("3102024110242310", "valid", ""),
        ("3002024010040310", "valid", ""),
        ("3.02024.10.4.3..", "valid", "no digits in 1 cell: r4c4"),
        ("3.20024.10.4.310", "invalid", ""),
        ("31.2024.10.4.310", "invalid", ""),
    ],
)
def test_a_stored_solution_is_compared_as_far_as_it_goes(solution, verdict, warning):
    text = link("Quantum rules apply.", ["3.0.", "024.", "1..4", ".31."], solution)
    report = setterkit.check(
        setterkit.read(text, rules_file=entries(("Quantum rules apply.", f'read_as = "{SCHRODINGER}"')))
    )
    assert report.verdict == verdict
    if verdict == "valid":
        assert report.warnings == ([f"the answer has {warning}; the rest was compared"] if warning else [])


@pytest.mark.parametrize(
    ("solution", "verdict", "gaps"),
    [("213.12.3.3123.21", "valid", 0), ("21..12.3.3123.21", "valid", 1), ("21.312.3.3123.21", "invalid", 1)],
)
def test_a_rules_file_lets_a_sudoku_links_cells_be_empty(solution, verdict, gaps):
    formula = fixture("uneven/empty-cells").rules[0].formula
    how = f'read_as = "Use the digits 1 to 3."\nformula = "{formula}"'
    houses = "the rules text does not say whether digits may repeat in rows, columns and boxes"
    text = link("Leave gaps.", ["2...", "...3", ".31.", "..21"], solution)
    puzzle = setterkit.read(text, rules_file=entries(("Leave gaps.", how), (houses, "talk = true")))
    report = setterkit.check(puzzle)
    assert (report.verdict, len(report.warnings)) == (verdict, gaps)
    assert (setterkit.verify(puzzle) == []) == (verdict == "valid" and not gaps)


def test_an_unsettled_clue_cannot_be_dismissed_but_can_be_stated():
    sentence = "Digits along a thermometer increase from the bulb."
    thermometer = [{"lines": [["R2C1", "R2C2"]]}]
    text = link(f"{SCHRODINGER} {sentence}", ["3.02", "..4.", "10.4", ".310"], "", thermometer=thermometer)
    (doubt,) = setterkit.read(text).unread
    assert setterkit.read(text, rules_file=entries((doubt.replace('"', '\\"'), "talk = true"))).unread == (doubt,)
    how = "formula = 'all(max(a.digits) < min(b.digits) for a, b in thermos())'"
    assert setterkit.check(setterkit.read(text, rules_file=entries((sentence, how)))).verdict == "valid"


@pytest.mark.parametrize("format", ["sudokupad", "fpuzzles"])
def test_a_given_shares_its_cell_only_if_the_text_says_so(format):
    text = link("Quantum rules apply.", ["3402", "0241", "1034", "2310"], "3.02024.10.4.310")
    plain, shared = (
        setterkit.read(text, rules_file=entries(("Quantum rules apply.", f'read_as = "{SCHRODINGER}{more}"')))
        for more in ("", " A given digit may share its cell with another digit.")
    )
    assert setterkit.check(plain).solutions == "none"
    assert setterkit.verify(shared) == []
    assert {one.rule for one in setterkit.verify(shared, ["0 1&4 3 2", *["...."] * 3])} == {
        "shared-givens",
        "incomplete",
    }
    assert list(setterkit.check(shared).solution["digits"]) == SOLUTIONS["schrodinger"]
    back = setterkit.read(setterkit.write(structs.replace(shared, rules_text=""), format))
    assert (back.rules[-1], back.givens) == (shared.rules[-1], {})


def test_values_in_a_quadruple_are_not_taken_for_digits():
    quadruple = [{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [1]}]
    for word, is_read in (("Digits", True), ("Values", False)):
        sentence = f"{word} in a corner circle must appear in the four surrounding cells."
        puzzle = setterkit.read(link(f"{SCHRODINGER} {sentence}", ["...."] * 4, "", quadruple=quadruple))
        assert (sentence not in puzzle.unread) == is_read


def test_what_a_link_cannot_hold_is_named():
    with pytest.raises(LossError, match="the given empty cells at r1c3"):
        setterkit.write(fixture("uneven/deconstruction", givens={"digits": ["..x..", *["....."] * 4]}), "sudokupad")
    with pytest.raises(LossError, match="the empty cells, which no rule states"):
        setterkit.write(structs.replace(fixture("uneven/empty-cells"), rules=()), "sudokupad")
    assert (
        "dropped: the solution's empty cells, which are left blank"
        in write_noting(solved("empty-cells"), "sudokupad")[1]
    )


@pytest.mark.parametrize(("name", "code"), [("deconstruction", "4231"), ("schrodinger", "31402")])
def test_a_code_needs_a_formula(name, code):
    with pytest.raises(CodeError, match="give the code as a formula"):
        setterkit.solution_code(solved(name), "Row 1")
    assert run("code", FIXTURES / "uneven" / f"{name}.json", "--formula", "digits(rows[0])").output.strip() == code


@pytest.mark.parametrize("name", SOLUTIONS)
def test_a_typed_answer_is_read_and_hints_decline(name):
    puzzle = fixture(f"uneven/{name}")
    assert setterkit.verify(puzzle, SOLUTIONS[name]) == []
    assert setterkit.verify(puzzle, SOLUTIONS[name][::-1]) != []
    assert "cannot explain steps" in run("hint", FIXTURES / "uneven" / f"{name}.json").output


def test_the_pages_recipes_have_solutions():
    page = (ROOT / "docs" / "empty-and-double-cells.md").read_text(encoding="utf-8")
    assert re.findall(r"```python\n(.*?)\n```", page, re.DOTALL) == [fixture("uneven/empty-cells").rules[0].formula]
    for wording in re.findall(r'^read_as = "(.*)"$', page, re.MULTILINE):
        assert setterkit.read(link(wording, ["." * 9] * 9, "")).grid.is_uneven
    recipes = re.findall(r"^\| [A-Z][^|`]+ \| `([^`]+)` \|$", page, re.MULTILINE)
    assert len(recipes) == 5
    for recipe in recipes:
        rules = [{"type": "thermometer", "cells": ["r1c1", "r1c2"]}, {"type": "formula", "formula": recipe}]
        grid = {"rows": 2, "cols": 2, "digits": [0, 4], "digits_per_cell": [0, 1] if "empty" in recipe else [1, 2]}
        assert next(all_solutions(make(rules, grid=grid)), None), recipe
