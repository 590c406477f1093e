"""Colours, hidden cells and letters: counted against brute force, checked, written and drawn."""

import json
import re
from itertools import permutations, product
from math import inf
from random import Random

import pytest

import setterkit
from setterkit.analysis import symmetry
from setterkit.analysis.solving import Solver
from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError
from setterkit.grid import Cell, connected_groups
from setterkit.layers import layers_of, parse_answer
from setterkit.solver import search
from tests.helpers import FIXTURES, ROOT, SOLVED_4X4, all_solutions, fixture, make, run

THREE = 'colours("red", "yellow", "blue")\n'
PAIR = {"rows": 1, "cols": 2}


def formula(text, /, **fields):
    return {"type": "formula", "formula": text, **fields}


def plain(text, rows, cols, **fields):
    return make([formula(text)], grid={"rows": rows, "cols": cols}, **fields)


def count(puzzle):
    return sum(1 for _ in all_solutions(puzzle))


def path_of(name):
    return FIXTURES / "declared" / f"{name}.json"


def caged(text, *labels, **fields):
    drawing = [{"shape": "cage", "cells": [f"r1c{col}"], "label": label} for col, label in enumerate(labels, 1)]
    return plain(text, 1, len(labels), drawing=drawing, **fields)


def yin_yang_yongs(rows, cols):
    cells = [Cell(row, col) for row in range(1, rows + 1) for col in range(1, cols + 1)]
    blocks = [{cell.moved(*move) for move in product((0, 1), repeat=2)} for cell in cells]
    for colouring in product(range(3), repeat=len(cells)):
        parts = [frozenset(cell for cell, own in zip(cells, colouring) if own == colour) for colour in range(3)]
        if all(len(connected_groups(part)) < 2 and not any(block <= part for block in blocks) for part in parts):
            yield parts


@pytest.mark.parametrize(("rows", "cols"), [(2, 2), (2, 3)])
def test_yin_yang_yong_has_the_colourings_that_brute_force_finds(rows, cols):
    known = {frozenset(parts) for parts in yin_yang_yongs(rows, cols)}
    found = setterkit.explore(plain(THREE + "yin_yang_yong()", rows, cols))
    assert (found.count, found.complete) == (len(known), True)


@pytest.mark.parametrize(
    ("text", "known"),
    [
        ("True", 2),
        ("r1c1.colour != r1c2.colour", 1),
        ('r1c1.colour == "red"', 2),
        ('r1c1.colour == "red" and r1c2.colour != "blue"', 2),
        ('r1c1.colour != "red" or r1c2.colour == "red"', 4),
        ('any(r1c1.colour == k and r1c2.colour != k for k in ["blue", "red", "yellow"])', 1),
        ("any(r1c1.colour == colours()[k] and r1c2.colour == colours()[k - 1] for k in range(3))", 3),
        ("len(r1c1.colour_group) == 2", 1),
    ],
)
def test_only_colours_that_the_rules_do_not_tell_apart_count_as_one(text, known):
    puzzle = plain(THREE + text, 1, 2)
    assert setterkit.explore(puzzle).count == known
    assert setterkit.check(puzzle).solutions == ("unique" if known == 1 else "multiple")


def test_twins_of_the_only_solution_are_several_if_another_grid_tells_the_colours_apart():
    rule = formula(THREE + 'r1c1.colour == r1c2.colour and (r1c1.digit == 1 or r1c1.colour != "red")')
    puzzle = make([rule], grid=PAIR | {"digits": [1, 2]}, givens={"digits": ["11"]})
    assert (setterkit.check(puzzle).solutions, setterkit.explore(puzzle).count) == ("multiple", 2)


@pytest.mark.parametrize(("test", "known"), [("c.colour == r1c1.colour", 1), ('c.colour == "red"', 2)])
def test_values_tell_colours_apart_only_if_a_swap_changes_them(test, known):
    rules = [formula(THREE + f"def value(c): return 1 + ({test})"), formula("r1c1.colour == r1c2.colour")]
    puzzle = make(rules, grid=PAIR | {"digits": [1, 1]})
    assert setterkit.explore(puzzle).count == known
    assert setterkit.check(puzzle).solutions == ("unique" if known == 1 else "multiple")


def test_a_given_colour_leaves_the_others_alike():
    report = setterkit.check(plain(THREE + "r1c1.colour != r1c2.colour", 1, 2, givens={"colours": ["Y."]}))
    assert report.verdict == "valid"
    assert "nothing tells the colours red and blue apart" in report.warnings[0]


def test_colours_that_may_or_may_not_be_alike_leave_the_verdict_open(monkeypatch):
    monkeypatch.setattr(symmetry, "formulas_tell_apart", lambda *_: None)
    report = setterkit.check(plain(THREE + "r1c1.colour != r1c2.colour", 1, 2))
    assert (report.verdict, report.layers, report.warnings) == ("undecided", {"colours": "unknown"}, [])


def test_a_settling_given_leaves_one_solution_up_to_the_other_colours():
    text = THREE + 'r1c1.colour == "red"'
    given = setterkit.check(plain(text, 1, 2), explain=True).openings.settling_given
    assert setterkit.check(plain(text, 1, 2, givens={"colours": [f".{given.value}"]})).verdict == "valid"


def test_hidden_cells_lie_as_brute_force_finds():
    ways = [cols for cols in permutations(range(4)) if cols[0] // 2 != cols[1] // 2]
    complete = [cols for cols in ways if len({SOLVED_4X4[row][col] for row, col in enumerate(cols)}) == 4]
    rules = ["sudoku", formula('one_per_house(hidden_cells("odd-ones"))')]
    assert setterkit.explore(make(rules, 4, givens={"digits": SOLVED_4X4})).count == len(ways)
    rules.append(formula('each_digit_once(c for c in cells if c.marked("odd-ones"))'))
    assert setterkit.explore(make(rules, 4, givens={"digits": SOLVED_4X4})).count == len(complete)


def test_hidden_cells_and_the_rest_are_not_twins():
    assert setterkit.explore(plain('len(hidden_cells("spies")) == 1', 1, 2)).count == 2


@pytest.mark.parametrize("factor", [[], [{"type": "cell-value", "times": 2, "layer": "halvers"}]])
def test_the_values_of_a_house_add_up_as_brute_force_finds(factor):
    text = 'hidden_cells("halvers")\ndef value(c): return c.digit * (1 if c.marked("halvers") else 2)\n'
    rules = [{"type": "killer", "cells": ["r1c1", "r1c2", "r1c3"]}, formula(text + "sum(values(cells)) == 9"), *factor]
    sums = [sum(digit * times for digit, times in zip((1, 2, 3), row)) for row in product((1, 2), repeat=3)]
    assert count(make(rules, grid={"rows": 1, "cols": 3, "digits": [1, 3]})) == (0 if factor else 6 * sums.count(9))


@pytest.mark.parametrize(
    ("label", "test", "pairs"),
    [
        ("A", "cage.number == 11 and letter('B') == 0", [(11, 0)]),
        ("AB", "cage.number == 12", [(1, 2)]),
        ("AB", "cage.number == 7", []),
        ("1A", "cage.number == 17 and letter('B') == 0", [(7, 0)]),
        ("-A", "cage.number == -3 == -letter('B')", [(3, 3)]),
        ("BA", "fits_label(40, cage)", [(0, 4)]),
        (">A", "fits_label(2, cage) and letter('B') == 0", [(0, 0), (1, 0)]),
        ("A?B", "fits_label(305, cage)", [(3, 5)]),
        ("A 2 B", "sum(label_digits(cage)) == 3", [(0, 1), (1, 0)]),
    ],
)
def test_a_label_has_its_number_through_the_letters(label, test, pairs):
    puzzle = caged(f'letters("AB", 0, 12)\nall({test} for cage in cages())', label)
    assert sorted(tuple(one["letters"].values()) for one in all_solutions(puzzle)) == pairs


@pytest.mark.parametrize(
    "text",
    [
        THREE + "all(len(c.colour_group) <= c.digit for c in rows[0])",
        THREE + "not any(distinct(c.colour_group) and r2c3 in c.colour_group for c in cols[0])",
        THREE + 'yin_yang_yong() == connected(c for c in cells if c.colour != "red")',
        THREE + "sum(connected(c for c in cells if c.colour == k) for k in colours()) == r1c1.digit",
        'one_per_house(hidden_cells("a")[:r1c1.digit]) or each_digit_once(hidden_cells("a"))',
        'letters("AB", 0, 10)\nany(fits_label(r1c1.digit * 10 + r1c2.digit, o) or o.number == 2 for o in cages())',
        'letters("AB", 0, 3)\nquadruple(rows[0], label_digits(cages()[r2c1.digit - 1]))',
    ],
)
def test_the_check_and_the_encoding_agree(text):
    labels = {"r1c1": "AB", "r1c2": "B?", "r1c3": "A"}
    drawing = [{"shape": "cage", "cells": [cell], "label": label} for cell, label in labels.items()]
    puzzle = make([formula(text)], grid={"rows": 2, "cols": 3, "digits": [1, 3]}, drawing=drawing)
    random, seen = Random(text), set()
    with Solver(puzzle, inf) as solver:
        for _ in range(60):
            answer = {
                layer.name: {place: random.choice(layer.choices) for place in layer.places}
                for layer in layers_of(puzzle.grid)
            }
            seen.add(holds := not broken_rules(puzzle, answer))
            assert (solver.find(answer) is not None) == holds
    assert seen == {False, True}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('colours("red", "gren")', 'did you mean "green"'),
        ('colours("red", "red")', "2 to 6 colours, all different"),
        ('r1c1.colour == "red"', "until a formula declares them"),
        (THREE + 'r1c1.colour != "green"', 'no cell has the colour "green"'),
        (THREE + 'colours("red", "blue")', "declares otherwise"),
        ('hidden_cells("Big Ones")', "a name of their own"),
        ('hidden_cells("a")\nr1c1.marked("b")', '"b" is not a layer'),
        ('letters("A, B", 1, 9)', "with nothing between them"),
        ('letters("AB", 9, 1)', "the lowest, and then the highest"),
        ('letters("AB", 1, highest)', "must be written out"),
        ('letters("AB", 1, 9)\nletter("C") == 1', "not one of the letters"),
    ],
)
def test_a_mistake_is_explained(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        setterkit.check(make([formula(text)], 4))


def test_own_definitions_keep_the_new_names():
    puzzle = make([formula('letters = "x"\ndef colours(n): return n\nr1c1.digit == colours(2)')], 4)
    assert puzzle.grid.layer_names == ("digits",)


def test_open_letters_are_a_difference_like_any(tmp_path):
    puzzle = caged('letters("AB", 1, 3)\nletter("A") == 2 <= cages()[1].number', "A", "B")
    report = setterkit.check(puzzle)
    assert (report.differences, report.layers) == ({"letters": ["B"]}, {"letters": "multiple"})
    assert setterkit.explore(puzzle, 1).candidates == {"letters": {"A": ["2"], "B": ["2", "3"]}}
    (source := tmp_path / "puzzle.json").write_text(setterkit.write(puzzle, "json"))
    assert "A=2  [B=3]" in run("check", source, "--html", page := tmp_path / "report.html").stdout
    assert re.search(r'(?i)fill="#E00000"[^>]*>B=3<', page.read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", ["colours", "hidden", "letters"])
def test_a_printed_solution_is_read_back(name):
    solution = json.loads(run("check", path_of(name), "--json").stdout)["solution"]
    puzzle = fixture(f"declared/{name}")
    assert setterkit.verify(puzzle, solution) == []
    assert [one.rule for one in setterkit.verify(puzzle, {"digits": solution["digits"]})] == ["incomplete"]
    drawn = run("check", path_of(name)).stdout.partition("Solution:")[2].partition("warning")[0]
    for text in (drawn, run("solve", path_of(name), "--plain").stdout):
        assert setterkit.verify(puzzle, text) == []


@pytest.mark.parametrize("name", ["colours", "hidden", "letters"])
def test_a_link_carries_the_text_of_the_formula(name):
    puzzle = fixture(f"declared/{name}")
    link = setterkit.write(puzzle, "sudokupad", on_warning=lambda _: None)
    assert setterkit.read(link).rules_text.endswith(f"apply.\n\n{puzzle.rules[-1].text}")


@pytest.mark.parametrize(
    ("rows", "message"), [(["A=1", "A=2"], "two numbers"), (["C=1"], "letters are A and B"), (["A"], "A=12")]
)
def test_faulty_rows_of_letters_are_refused(rows, message):
    with pytest.raises(InputError, match=message):
        parse_answer(caged('letters("AB", 1, 3)', "A").grid, {"letters": rows}, "the answer")


def test_the_cookbook_shows_the_formulas_of_its_puzzles():
    page = (ROOT / "docs" / "colours-and-ciphers.md").read_text(encoding="utf-8")
    stated = [fixture(f"declared/{name}").rules[-1].formula for name in ("colours", "hidden", "letters")]
    shown = re.findall(r"```python\n(.*?)\n```", page, re.DOTALL)
    assert list(map(str.split, shown)) == list(map(str.split, stated))


@pytest.mark.parametrize(("rows", "cols", "text"), [(2, 4, "yin_yang_yong()"), (1, 3, "sum(values(cells)) == 9")])
def test_what_a_long_search_adds_loses_no_solution(rows, cols, text, monkeypatch):
    value = 'def value(c): return c.digit * (2 if c.colour == "red" else 1)\n'
    rules = [
        formula(THREE + value + text),
        *([{"type": "killer", "cells": ["r1c1", "r1c2", "r1c3"]}] if rows == 1 else []),
    ]
    grid = {"rows": rows, "cols": cols, "digits": [1, 3 if rows == 1 else 1]}
    puzzle = make(rules, grid=grid, givens={"colours": ["RY..", "...."] if rows == 2 else ["..."]})
    known = count(puzzle)
    monkeypatch.setattr(search, "EASY_CONFLICTS", 0)
    assert count(puzzle) == known > 0
