"""What a cell sees, lines from a marked end, and lists whose items depend on the solution."""

from itertools import product

import pytest

import setterkit
from setterkit.formats.rules_file import with_formulas
from setterkit.rules.formula import Formula
from tests.helpers import all_solutions, make
from tests.language.test_formulas import NINE
from tests.reading.links import SUDOKU, circle, line, read


def count(formula, **grid):
    return sum(1 for _ in all_solutions(make([{"type": "formula", "formula": formula}], grid=grid)))


def test_a_cell_sees_its_own_shade_up_to_the_other():
    shading = {"shading": ["SSUS", "USSS", "UUSS"]}
    formula = "len(r2c2.seen) == 4 and all(a == b for a, b in zip(r2c2.seen, [r1c2, r2c2, r2c3, r2c4]))"
    puzzle = make([{"type": "formula", "formula": f"{formula}\nlen(r1c3.seen) == 1"}], grid={"rows": 3, "cols": 4})
    assert setterkit.verify(puzzle, shading) == []
    assert setterkit.verify(puzzle, {"shading": ["SSUS", "SSSS", "UUSS"]}) != []


def test_sight_adds_the_shading():
    # Either side of the middle cell may match it, in either shade.
    assert count("len(r1c2.seen) == 2", rows=1, cols=3, digits=[1, 1]) == 4


def holds(source, *shapes):
    return setterkit.verify(with_formulas(read(SUDOKU, *shapes), [Formula(source)]), NINE) == []


@pytest.mark.parametrize("cells", ["r1c1 r1c2 r2c2", "r2c2 r1c2 r1c1"])
def test_a_line_starts_at_its_mark_whichever_way_it_is_drawn(cells):
    source = "all(a == b for a, b in zip(starting_at(lines()[0], circles()), [r2c2, r1c2, r1c1]))"
    assert holds(source, line(cells), circle("r2c2"))
    assert not holds(source, line(cells), circle("r1c1"))


@pytest.mark.parametrize(
    ("cells", "circled", "message"),
    [
        ("r1c1 r1c2 r1c3", ["r1c2"], "at neither end"),
        ("r1c1 r1c2 r1c3", ["r1c1", "r1c3"], "at both ends"),
        ("r1c1 r1c2 r2c2 r1c1", ["r1c1"], "is closed"),
    ],
)
def test_a_line_without_one_marked_end_is_refused(cells, circled, message):
    with pytest.raises(setterkit.PuzzleError, match=message):
        holds("thermo(starting_at(lines()[0], circles()))", line(cells), *map(circle, circled))


def test_all_equal_speaks_only_of_the_items_that_are_there():
    # A division by zero gives nothing, which equals no other item, but may stand alone.
    kept = [
        [digit for digit, is_shaded in zip(digits, shades) if is_shaded]
        for digits in product(range(3), repeat=3)
        for shades in product((False, True), repeat=3)
    ]
    expected = sum(len(one) < 2 or (len(set(one)) == 1 and 0 not in one) for one in kept)
    assert count("all_equal(2 // c.digit for c in cells if c.shaded)", rows=1, cols=3, digits=[0, 2]) == expected


@pytest.mark.parametrize(("formula", "expected"), [("yin_yang() or False", 34), ("not yin_yang()", 512 - 34)])
def test_yin_yang_counts_alike_wherever_it_stands(formula, expected):
    assert count(formula, rows=3, cols=3, shading=True) == expected
    assert count(f"r2c2.shaded or ({formula})", rows=3, cols=3, shading=True) == 256 + expected // 2
