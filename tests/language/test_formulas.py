"""What formulas mean, and how they fail."""

import pytest

import setterkit
from setterkit.formats.rules_file import with_formulas
from setterkit.marks.selectors import inventory
from setterkit.reading.formula_marks import marks_of
from setterkit.rules.formula import Formula
from tests.helpers import SOLVED_4X4, make
from tests.reading.links import SUDOKU, arrow, cage, circle, dot, line, read, square, text

GRID = {"rows": 4, "cols": 4, "digits": [1, 4], "shading": True}
ANSWER = {"digits": SOLVED_4X4, "shading": ["SSSS", "SUUS", "SSUS", "UUUS"]}
NINE = ["".join(str((3 * row + row // 3 + col) % 9 + 1) for col in range(9)) for row in range(9)]


def formula(source):
    return {"type": "formula", "formula": source}


def findings(source, *others):
    return setterkit.verify(make([formula(source), *others], grid=GRID), ANSWER)


@pytest.mark.parametrize(
    "source",
    [
        "r2c1.digit == 3 and R2C1.row == 2 and r2c1.col == 1 and r3c3.box == 4 and r1c1.shaded and not r2c2.shaded",
        "len(cells) == 16 and len(neighbours) == 24 and len(blocks(2, 2)) == 9 and sum(digits(boxes[1])) == 10",
        "len(r1c1.neighbours) == 2 and len(r2c2.touching) == 8 and r4c1.ray('up-right')[-1] == r1c4",
        "[c.digit for c in rows[1] if not c.shaded][0] == 4 and cols[0][1:3][1] == r3c1",
        "len(takewhile(lambda c: c.shaded, cols[0])) == 3 and cell(r1c2.digit, 3) == r2c3",
        "all(a == b for a, b in zip([len(s) for s in segments(rows[2], 'shade')], [2, 1, 1]))",
        "connected(c for c in cells if c.shaded) and not connected([r1c1, r2c2]) and yin_yang()",
        "def twice(n): return 2 * n\ncorner = r4c1.digit\ntwice(corner) == 8",
        "(r1c3.digit or 9) == 3 and (0 or r1c2.digit) == 2 and (r1c2.digit and 5) == 5 and r1c2.digit in {2, 3}",
        "lines = rows\nlines = lines + cols\nlen(lines) == 8",
        "product(digits(rows[0])) == 24 and product([]) == 1 and product(c.digit for c in rows[1] if c.shaded) == 6",
        "sum(n for n in range(-3, 30) if prime(n)) == 129 and prime(999999999989) and not prime(1 // 0)",
        "sorted(digits(rows[1]))[0] == 1 and sorted([3, 1, 3])[1] == 3 and len(sorted([])) == 0",
        "count_distinct(digits(cells)) == 4 and count_distinct([r1c1, r1c2, r1c1]) == 2 and count_distinct([]) == 0",
        "bad = [1, 1 // 0]\nnot (product(bad) >= 0 or count_distinct(bad) >= 0 or any(n >= 0 for n in sorted(bad)))",
        "all(a == b for a, b in zip(knight_moves(r2c2), [r1c4, r3c4, r4c1, r4c3])) and len(knight_moves(r2c2)) == 4",
        "len(king_moves(r1c2)) == 5 and len(rook_moves(r2c2)) == 6 and len(queen_moves(r2c2)) == 11",
        "bishop_moves(r1c2)[-1] == r3c4 and len(bishop_moves(r1c2)) == 3 and len(king_moves(cell(0, 0))) == 0",
        "def prime(n): return n == 4\nproduct = 7\nprime(4) and product == 7",
        "def prime(n): return n\nsorted = 3\nwalls = 1\nTrue",
        "def walls(c): return c.row\nwalls(r2c1) == 2",
        "def use(emoji): return emoji(3)\nuse(abs) == 3 and all(walls(-1) == 1 for walls in [abs] if walls(1))",
        "total = unknown(1, 20)\nall(sum(digits(row)) == total for row in rows)",
        "not (rows[0][9].digit == 1) and not (rows[0][9].digit != 1) and not (1 // 0 < 5)",
    ],
)
def test_true_formulas_hold_and_their_opposites_do_not(source):
    *definitions, last = source.split("\n")
    assert findings(source) == []
    if "unknown" not in source:
        assert {finding.rule for finding in findings("\n".join([*definitions, f"not ({last})"]))} == {"formula"}


def test_a_broken_formula_names_the_cells_and_values():
    first, *others = findings("all(a.digit + b.digit != 7 for a, b in neighbours)")
    assert (first.cells, len(others)) == (("r1c3", "r1c4"), 3)
    assert first.message == (
        "a.digit + b.digit != 7 is false: it compares 7 with 7; a = r1c3, b = r1c4; r1c3 is 3, r1c4 is 4"
    )


def test_a_value_formula_holds_for_the_other_rules():
    negative = "def value(c): return c.digit if c.shaded else -c.digit"
    killer = {"type": "killer", "cells": ["r2c1", "r2c2"], "total": -1}
    assert findings(negative, killer) == []
    assert [finding.rule for finding in findings("True", killer)] == ["killer"]
    puzzle = make(["sudoku", formula(negative), killer], grid=GRID, givens={"digits": SOLVED_4X4})
    assert setterkit.check(puzzle).solution["shading"][1][:2] == "SU"


@pytest.mark.parametrize(
    ("source", "message", "pointed_at"),
    [
        ("all(c.digt > 0 for c in cells)", 'did you mean "digit"', "digt"),
        ("all(c.digit > 0 for c in cels)", 'did you mean "cells"', "cels"),
        ("r1c1.digit == r7c7.digit", "r7c7 is not on the grid", "r7c7"),
        ("sum(c.digit for c in cells == 3", "cannot be read", "("),
        ("r1c1.digit / 2 == 1", "use // to divide", "r1c1"),
        ("r1c1 + 1 == 2", "use its .digit", "r1c1"),
        ("(c.shaded for c in cells)", "use all(...) or any(...)", "("),
        ("whisper(rows[0])", "takes 2 arguments", "whisper"),
        ("r1c1.__class__ == 1", 'have no "__class__"', "__class__"),
        ("__import__('os') == 1", "not defined", "__import__"),
        ("9 ** 9 ** 9 > 0", "too large", "9 ** 9 ** 9"),
        ("len(range(10 ** 9)) > 0", "10,000 numbers at most", "range"),
        ("def value(c): return 1\ndef value(c): return 2", "defined twice", "def value(c): return 2"),
        ("t = r1c1.digit\nt > 0\nt = 3", "never used", "t = 3"),
        ("r1c1 = 5\nr1c2.digit > 0", "never used", "r1c1"),
        ("def values(c): return -c.digit\nr1c2.value > 0", "never used", "def values"),
        ("len({r1c1.digit, r2c3.digit}) == 2", "a set can only follow", "{"),
        ("f = lines\nlen(f()) > 0", "needs its brackets", "lines"),
        ("len(range(1, 'a')) == 1", "a number is needed", "range"),
        ("False and 0x" + "f" * 5000, "too large", "0x"),
        ("len(segments(rows[0], abs)) > 0", "does not take 2 arguments", "segments"),
        ("len(takewhile(cell, rows[0])) > 0", "does not take 1 argument", "takewhile"),
        ("(lambda f: f(f))(lambda f: f(f))", "too deeply", "f(f)"),
    ],
)
def test_a_mistake_gets_a_caret(source, message, pointed_at):
    with pytest.raises(setterkit.InputError) as error:
        findings(source)
    first, shown, caret = str(error.value).splitlines()
    assert message in first
    assert shown[caret.index("^") :].startswith(pointed_at)


@pytest.mark.parametrize("run", [setterkit.check, lambda puzzle: setterkit.verify(puzzle, ANSWER)])
@pytest.mark.parametrize(
    "source",
    [
        "all(True for a in cells for b in cells for c in cells for d in cells for e in cells for f in cells)",
        "a = cells + cells\n" + "a = a + a\n" * 40 + "len(a) > 0",
    ],
)
def test_a_formula_that_expands_without_bound_is_refused(source, run):
    with pytest.raises(setterkit.InputError, match="steps, which is the limit"):
        run(make([formula(source)], grid=GRID))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("len(rows[0][:[1]]) == 1", "a number is needed"),
        ("[c for c in cells if c.shaded][[1]] == r1c1", "a number is needed"),
        ("a = []\n" + "a = [a, a]\n" * 40 + "len(a if r1c1.shaded else a) > 0", "too many possible values"),
        ("a = []\n" + "a = [a, a]\n" * 40 + "len(r1c1.ray(a)) > 0", "a text is needed here, not a list"),
        ("len(pairwise([n for n in range(9000) if r1c1.shaded])) > 0", "too many possible values"),
        ("".join(f"u{n}=unknown(0,999999999999)\n" for n in range(300)) + "True", "2,000 combinations"),
    ],
    ids=["slice", "index", "nested choice", "nested direction", "pairwise", "unknowns"],
)
def test_what_cannot_be_encoded_is_refused(source, message):
    with pytest.raises(setterkit.InputError, match=message):
        setterkit.check(make([formula(source)], grid=GRID))


def test_the_cells_share_the_steps_of_a_value_formula():
    costly = "def value(c): return sum(1 for a in cells for n in range(5000))"
    with pytest.raises(setterkit.InputError, match="steps, which is the limit"):
        findings(costly + "\nall(c.value > 0 for c in cells)")


def drawn():
    short_arrow = "arrows", {"wayPoints": [[4.7, 4.5], [4.3, 4.5]], "color": "#000000", "thickness": 2}
    shapes = [line("r1c1 r1c3"), line("r3c1 r3c3 r4c3 r4c1 r3c1", "#CFCFCF"), line("r8c1 r8c3", "#D23BE7")]
    shapes += [line("r8c2 r9c2", "#D23BE7"), cage("r2c1 r2c2", 9), dot("r1c2 r1c3", "#000000"), square("r6c6")]
    shapes += [circle("r7c7"), arrow("r7c7 r7c9"), short_arrow, text("r0c2", 4), text("r-1c2", 5), text("r6c1", "A")]
    return read(SUDOKU, *shapes, circle("r1c8 r2c9", 0.5, text="12"), square("r9c9", 1, "#FF0000"))


@pytest.mark.parametrize(
    "source",
    [
        'lines("green")[0][-1] == r1c3 and len(lines()) == 3 and lines("gray")[0].closed',
        'len(pairwise(lines("grey")[0])) == 6 and len(runs(lines("grey")[0], 3)) == 6',
        'len(segments(lines("green")[0], "dot")) == 2 and len(segments(lines("purple")[0], "box")) == 1',
        'len(segments(lines("purple")[0], lambda a, b: r8c2 in (a, b))) == 4',
        "cages()[0].number == sum(digits(cages()[0])) and dots()[0].colour == 'black'",
        "squares()[0].cell == r6c6 and circles()[0].cell == r7c7 and arrows()[0].bulb[0] == r7c7",
        "cell_arrows()[0].direction == 'up' and cell_arrows()[0].cell == r5c5",
        "sum(clue.number for clue in outside_clues()) == 9 and outside_clues()[0][0] == r1c2",
        "labels()[0].text == 'A' and corner_circles()[0].number == 12 and coloured_cells('red')[0].cell == r9c9",
    ],
)
def test_marks_are_selected(source):
    assert setterkit.verify(with_formulas(drawn(), [Formula(source)]), NINE) == []


def test_a_selector_that_matches_nothing_lists_the_marks_there_are():
    puzzle = with_formulas(drawn(), [Formula('True or len(lines("orange")) > 0')])
    with pytest.raises(setterkit.InputError, match=r'no such marks are drawn.*lines."green".: 1'):
        setterkit.check(puzzle)
    assert 'cages("black"): 1' in inventory(marks_of(puzzle))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('palindrome(lines("purple")[0])', "is branched"),
        ('between(lines("purple")[0])', "is branched"),
        ('len(pairwise(lines("grey")[0] if r1c1.digit == 1 else rows[0])) > 0', "cannot stand in for a list"),
        ("def cages(): return rows\nlen(cages()) == 9", "needs another name"),
        ('all(odd(one.cell) for one in lines() if one.colour == "gery")', 'no mark has the colour "gery"'),
        ('all(odd(one.cell) for one in lines() if one.direction in ("up", "north"))', 'direction "north"'),
    ],
)
def test_marks_are_not_taken_for_what_they_are_not(source, message):
    with pytest.raises(setterkit.InputError, match=message):
        setterkit.check(with_formulas(drawn(), [Formula(source)]))


def test_marks_that_a_selector_passes_over_cost_no_steps():
    squares = [square(f"r{row}c{col}") for row in range(1, 10) for col in range(1, 10)]
    source = "all(len(lines()) == 1 for a in cells for b in cells for k in range(3))"
    puzzle = with_formulas(read(SUDOKU, line("r1c1 r1c2"), *squares), [Formula(source)])
    assert setterkit.verify(puzzle, NINE) == []


def test_a_dot_on_a_diagonal_step_splits_the_line():
    puzzle = read(SUDOKU, line("r1c1 r1c2 r2c3 r2c4"), dot("r1c1 r1c2", "#000000"), circle("r1c2 r2c3", 0.3))
    assert setterkit.verify(with_formulas(puzzle, [Formula('len(segments(lines()[0], "dot")) == 3')]), NINE) == []


@pytest.mark.parametrize(
    ("source", "layer", "is_told"),
    [
        ('def value(c): return c.shaded + c.marked("doublers")', "shading", True),
        ('r1c1.marked("doub" "lers")', "doublers", True),
        ("r1c1.marked(labels()[0].text)", "doublers", True),
        ('r1c1.marked("halvers")  # not the doublers', "doublers", False),
    ],
)
def test_which_layers_a_formula_tells_apart(source, layer, is_told):
    assert Formula(source).tells_shades_apart(layer, make([], grid=GRID).grid, []) == is_told


SHADES = {"rows": 1, "cols": 2, "shading": True}


@pytest.mark.parametrize(
    ("source", "verdict", "solutions"),
    [
        ("r1c1.shaded != r1c2.shaded", "valid", "unique"),
        ("all(c.shaded for c in cells) or not any(c.shaded for c in cells)", "valid", "unique"),
        ("r1c1.shaded and r1c2.shaded", "valid", "unique"),
        ("r1c1.shaded or r1c2.shaded", "invalid", "multiple"),
    ],
)
def test_twins_count_as_one_where_the_formula_cannot_tell_them_apart(source, verdict, solutions):
    report = setterkit.check(make([formula(source)], grid=SHADES))
    assert (report.verdict, report.solutions) == (verdict, solutions)


def test_twins_are_two_solutions_where_the_formula_can_tell_them_apart():
    grid = SHADES | {"digits": [1, 2]}
    rules = [formula("r1c1.shaded != r1c2.shaded"), formula("r1c1.digit == 1 or r1c1.shaded")]
    report = setterkit.check(make(rules, grid=grid, givens={"digits": ["12"]}))
    assert (report.solutions, report.differences) == ("multiple", {"shading": ["r1c1", "r1c2"]})


def test_a_mistaken_formula_shows_against_the_stored_digits():
    rules = ["sudoku", "yin-yang", formula("all(c.shaded for c in cells if c.digit != 1)"), formula("r1c1.digit < 3")]
    report = setterkit.check(make(rules, grid=GRID, solution={"digits": SOLVED_4X4}))
    assert (report.verdict, report.solutions) == ("invalid", "unknown")
    assert [(finding.rule, finding.index) for finding in report.findings] == [("formula", 2)]


def test_a_product_with_too_many_values_is_refused():
    numbers = "digits(rows[0])[k] + 4 * digits(rows[1])[k] + 37 * k for k in range(4)"
    with pytest.raises(setterkit.InputError, match="this product has more than 5,000 possible values"):
        setterkit.check(make([formula(f"product({numbers}) > 0")], grid=GRID))
