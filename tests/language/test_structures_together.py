"""Structures where they meet other features: links, placed boxes, diagonal steps."""

import json
import re

import pytest
from msgspec import structs

import setterkit
from setterkit.errors import CodeError, InputError
from setterkit.formats.rules_file import with_formulas
from setterkit.grid import Cell
from setterkit.render.svg import picture
from setterkit.rules.formula import Formula
from tests.helpers import SOLVED_4X4, fixture, make, read_noting, write_noting

TEXT = "A worm lives here."
LAYERS = {
    "path-r1c1-r1c4": "len(path(r1c1, r1c4)) == 4",
    "king-snake": "len(king_snake()) == 2 and r1c1 in king_snake() and r2c2 in king_snake()",
    "regions": "all((a in b.region) == (a.row == b.row) for a, b in neighbours)",
    "colours": 'colours("red", "blue")\nall((c.colour == "red") == odd(c) for c in cells)',
    "letters": 'all(n == c.digit for n, c in zip(letters("AB", 1, 4), rows[0]))',
    "doublers": 'all((c in hidden_cells("doublers")) == (c == r2c2) for c in cells)',
}


def formula(text):
    return {"type": "formula", "formula": text, "text": TEXT}


def solved(text):
    puzzle = make([{"type": "sudoku"}, formula(text)], 4, givens={"digits": SOLVED_4X4})
    return structs.replace(puzzle, solution=setterkit.check(puzzle).solution)


def rules_file(text):
    return f'version = 1\n[[sentence]]\ntext = "{TEXT}"\nformula = {json.dumps(text)}\n'


@pytest.mark.parametrize("format", ["sudokupad", "fpuzzles"])
@pytest.mark.parametrize("layer", LAYERS)
def test_a_link_gives_back_the_layer_that_its_rules_file_adds(layer, format):
    puzzle = solved(LAYERS[layer])
    back, warnings = read_noting(write_noting(puzzle, format)[0], rules_file=rules_file(LAYERS[layer]))
    assert (back.solution, back.extras, warnings) == (puzzle.solution, {}, [])
    assert layer in back.solution
    assert setterkit.verify(back) == []


def test_a_stored_route_that_breaks_the_formula_is_invalid():
    link = write_noting(solved(LAYERS["path-r1c1-r1c4"]), "sudokupad")[0]
    lower = "len(path(r1c1, r1c4)) == 6 and all(c in path(r1c1, r1c4) for c in rows[1])"
    assert setterkit.check(setterkit.read(link, rules_file=rules_file(lower))).verdict == "invalid"


@pytest.mark.parametrize("format", ["sudokupad", "fpuzzles", "json"])
def test_such_a_layer_outlasts_a_conversion_without_the_rules_file_and_is_a_spoiler(format):
    puzzle, rules = solved(LAYERS["regions"]), rules_file(LAYERS["regions"])
    bare, warnings = read_noting(write_noting(puzzle, "sudokupad")[0])
    assert warnings == ['the link\'s solution has a layer "regions", which is checked only if a formula adds it']
    assert setterkit.read(write_noting(bare, format)[0], rules_file=rules).solution == puzzle.solution
    assert setterkit.read(write_noting(bare, format, solution=False)[0], rules_file=rules).solution == {}


@pytest.mark.parametrize(
    "text",
    [
        "r1c1.box == 1",
        "len(boxes) == 4",
        "region_sum(rows[0])",
        'len(segments(path(r1c1, r1c2), "box")) == 1',
        'one_per_house(hidden_cells("doublers"))',
    ],
)
def test_a_formula_cannot_take_the_usual_boxes_for_those_that_the_solver_places(text):
    puzzle = make(
        [{"type": "deconstruction", "boxes": 4, "height": 2, "width": 2}, formula(text)],
        grid={"rows": 6, "cols": 6, "digits": [1, 4]},
    )
    with pytest.raises(InputError, match="the solver places this grid's boxes"):
        setterkit.check(puzzle)


def test_a_chaos_grid_has_boxes_only_if_it_is_given_some():
    doublers = formula('one_per_house(hidden_cells("doublers"))')
    with pytest.raises(InputError, match="the solver places this grid's boxes"):
        setterkit.check(make([{"type": "latin"}, {"type": "chaos"}, doublers], 4))
    assert setterkit.check(make([{"type": "sudoku"}, {"type": "chaos"}, doublers], 4)).solutions == "multiple"


def test_a_marked_cell_keeps_the_colour_that_the_solver_gave_it():
    def fills(name):
        marks = re.findall(
            r'<path [^>]*stroke="#E00000"[^>]*>', picture(fixture(name), {}, [Cell(1, 1)]), re.IGNORECASE
        )
        return ['fill="none"' not in mark for mark in marks]

    assert (fills("declared/colours"), fills("declared/hidden")) == ([False], [True])


def test_the_placed_boxes_are_regions_in_formulas_and_codes():
    puzzle = fixture("uneven/deconstruction")
    own = Formula("boxes = [r for r in regions if not r[0].empty]\nlen(boxes) == 4")
    assert setterkit.check(with_formulas(puzzle, [own])).verdict == "valid"
    with pytest.raises(CodeError, match="the solver places this grid's boxes"):
        setterkit.solution_code(puzzle, formula="digits(boxes[0])")


@pytest.mark.parametrize(
    "cells",
    [
        "r1c1, r1c2, r2c1",
        "r1c1, r2c2, r2c1",
        "r1c2, r2c2, r2c1",
        "r1c2, r2c3, r3c2, r2c1",
    ],
)
def test_a_loop_with_diagonal_steps_is_listed_clockwise(cells):
    first, *others = cells.split(", ")
    for order, count in (others, 1), (others[::-1], 0):
        places = (f"king_loop()[{place}] == {cell}" for place, cell in enumerate([first, *order]))
        text = f"len(king_loop()) == {len(order) + 1} and {' and '.join(places)}"
        assert setterkit.explore(make([formula(text)], grid={"rows": 3, "cols": 3, "digits": [1, 1]})).count == count


@pytest.mark.parametrize("part", ["[c for c in snake() if c.row > 5]", "[c for c in snake()[1:] if c.digit > 1]"])
def test_nothing_is_in_a_part_of_a_route_that_is_known_to_be_empty(part):
    grid = {"rows": 1, "cols": 3, "digits": [1, 1]}
    assert setterkit.explore(make([formula(f"r1c1 not in {part}")], grid=grid)).count == 3


def test_an_audit_keeps_the_boxes_that_a_formula_needs_beside_chaos():
    same = formula("all((a in b.region) == (a.box == b.box) for a, b in neighbours)")
    puzzle = make([{"type": "sudoku"}, {"type": "chaos"}, same], 4, givens={"digits": SOLVED_4X4})
    needs = {need["rule"]: need["needed"] for need in setterkit.audit(puzzle).to_dict()["rules"]}
    assert needs == {"sudoku": False, "chaos": False, "formula": True}


def test_a_formula_added_for_a_quick_try_gets_the_stored_layer_too():
    puzzle = solved(LAYERS["regions"])
    bare, _ = read_noting(write_noting(puzzle, "sudokupad")[0])
    assert with_formulas(bare, [Formula(LAYERS["regions"])]).solution == puzzle.solution


def test_a_damaged_layer_is_reported():
    link = write_noting(solved(LAYERS["letters"]), "sudokupad")[0]
    back, (warning,) = read_noting(link, rules_file=rules_file('letters("CD", 1, 4)'))
    assert list(back.solution) == ["digits"]
    assert warning.endswith("it was left out")


def test_a_digit_stored_for_a_cell_that_a_formula_lets_hold_two_is_not_compared():
    grid = {"rows": 2, "cols": 2, "digits": [1, 3]}
    puzzle = make([], grid=grid, givens={"digits": [".3", "3."]}, solution={"digits": ["13", "31"]})
    text = "all(distinct(line) and sum(c.two_digits for c in line) == 1 for line in rows + cols)"
    report = setterkit.check(with_formulas(puzzle, [Formula(text)]))
    assert (report.verdict, report.solution["digits"]) == ("valid", ("1&2 3", "3 1&2"))
