"""For each rule, a grid that obeys it and one that breaks it.

A rule's check and encoding share its geometry, so holding them against each other cannot show that it is right.
These model-labelled cases were worked out from the meaning of the rules, not taken from the output of either.
"""

from math import inf
from typing import NamedTuple

import pytest

import setterkit
from setterkit.analysis.solving import Solver
from setterkit.layers import parse_answer
from tests.helpers import SUDOKU_TYPES, make


class Case(NamedTuple):
    """Grids are rows parted by '/', and layers parted by spaces: digits, then shading, then doublers."""

    rules: list
    good: str
    bad: str
    cells: str
    message: str
    grid: dict


def at(text):
    """Return cell names from their two numbers: '11 23' is r1c1 and r2c3."""
    return [f"r{row}c{col}" for row, col in text.split()]


def rule(kind, cells=None, **fields):
    return {"type": kind, **({"cells": at(cells)} if cells else {}), **fields}


def case(rules, good, bad, cells, message, **grid):
    return Case(rules if isinstance(rules, list) else [rules], good, bad, cells, message, grid)


SUDOKU = "1234/3412/2143/4321"
BINARY = {"digits": [0, 1]}
ROW_3, ROW_4, ROW_5 = "11 12 13", "11 12 13 14", "11 12 13 14 15"

# fmt: off
CASES = [
    case(rule("flat-mates"), "15/59", "51/15", "11", "the 5 at r1c1 has neither a 1 above it nor a 9 below it"),
    case(rule("equal", "11 12"), "33", "34", "11 12", "r1c1 and r1c2 at an equals sign are 3 and 4, but must be equal"),
    case(rule("unequal", "11 12"), "34", "33", "11 12", "r1c1 and r1c2 at a cross are 3 and 3, but must be different"),
    case(rule("wall", "11 12"), "34", "33", "11 12",
         "r1c1 and r1c2 at a thick wall are 3 and 3, but must be different"),
    case(
        rule("formula", formula="r1c1.digit * r1c2.digit == 12"),
        "34",
        "35",
        "11 12",
        "r1c1.digit * r1c2.digit == 12 is false: it compares 15 with 12; r1c1 is 3, r1c2 is 5",
    ),
    case(rule("latin"), "12/21", "12/13", "11 21", "column 1 has 1 more than once, at r1c1 and r2c1"),
    case(rule("latin", area=at("12 23")), "112/121", "112/133", "22 23",
         "row 2 of the grid r1c2-r2c3 has 3 more than once, at r2c2 and r2c3"),
    case(rule("sudoku"), SUDOKU, "1234/5167/2345/3456", "11 22", "box 1 has 1 more than once, at r1c1 and r2c2"),
    case(rule("sudoku"), "123456/456123/231564/564231/312645/645312", "123456/471823/235164/564281/312645/649317",
         "11 23", "box 1 has 1 more than once, at r1c1 and r2c3"),
    case(rule("diagonal", direction="down"), "111/121/113", "122/222/221", "11 33",
         "the diagonal r1c1-r3c3 has 1 more than once, at r1c1 and r3c3"),
    case(rule("diagonal", direction="up"), "113/121/111", "221/222/122", "31 13",
         "the diagonal r3c1-r1c3 has 1 more than once, at r3c1 and r1c3"),
    case(rule("disjoint-groups"), "1122/1122/3344/3344", "1122/1122/3344/3341", "22 44",
         "position 4 of the boxes has 1 more than once, at r2c2 and r4c4"),
    case(rule("windoku"), "1111/1121/1341/1111", "1111/1121/1311/1111", "22 33",
         "the window r2c2-r3c3 has 1 more than once, at r2c2 and r3c3"),
    # A second window would touch the bottom edge.
    case(rule("windoku"), "111111/112311/145611/111111/111111/111111", "111111/112311/145111/111111/111111/111111",
         "22 34", "the window r2c2-r3c4 has 1 more than once, at r2c2 and r3c4"),
    case(rule("extra-region", "11 22"), "11/12", "12/31", "11 22",
         "the extra region r1c1-r2c2 has 1 more than once, at r1c1 and r2c2"),
    case([rule("all-dots-given", dot="white"), rule("black-dot", "11 12")], "124", "123", "12 13",
         "r1c2 and r1c3 are 2 and 3, but neighbours with no dot between them must not be consecutive"),
    case(rule("all-dots-given", dot="black", within="shaded"), "248 SUS", "248 USS", "12 13",
         "r1c2 and r1c3 are 4 and 8, but shaded neighbours with no dot between them must not be in a 2:1 ratio"),
    case([rule("all-xv-given"), rule("xv", "11 12", total=5)], "147", "146", "12 13",
         "r1c2 and r1c3 are 4 and 6, but neighbours with no X or V between them must not sum to 10"),
    case(rule("non-consecutive"), "14/52", "14/73", "12 22",
         "r1c2 and r2c2 are 4 and 3, but neighbours must not be consecutive"),
    case(rule("neighbour-gap", gap=3), "14/41", "14/96", "12 22",
         "r1c2 and r2c2 are neighbours and are 4 and 6, but must differ by at least 3"),
    case(rule("anti-knight"), "111/222", "123/345", "13 21", "r1c3 and r2c1 are a knight's move apart and both hold 3"),
    case(rule("anti-king"), "121/343", "123/435", "13 22", "r1c3 and r2c2 are a king's move apart and both hold 3"),
    case(rule("white-dot", "11 21"), "5/4", "5/3", "11 21",
         "r1c1 and r2c1 at a white dot are 5 and 3, but must be consecutive"),
    case(rule("white-dot", "11 12", shade="shaded"), "45 SS", "45 SU", "12",
         "r1c2 must be shaded, as part of this clue"),
    case(rule("black-dot", "11 12", ratio=3), "62", "63", "11 12",
         "r1c1 and r1c2 at a black dot are 6 and 3, but must be in a 3:1 ratio"),
    case(rule("xv", "11 12", total=10), "37", "32", "11 12", "r1c1 and r1c2 at an X are 3 and 2, but must sum to 10"),
    case(rule("less-than", "12 11"), "53", "35", "12 11",
         "r1c2 and r1c1 at an inequality sign are 5 and 3, but must increase"),
    case(rule("odd", "12"), "27", "34", "12", "r1c2 is 4, but must be odd"),
    case(rule("odd", "12", when={"shade": "shaded"}), "34 SU", "34 US", "12", "r1c2 is 4, but must be odd"),
    case(rule("even", "12"), "34", "27", "12", "r1c2 is 7, but must be even"),
    case(rule("maximum", "11 12"), "371/269", "371/279", "12 22", "the maximum r1c2 is 7, but its neighbour r2c2 is 7"),
    case(rule("minimum", "11"), "23/41", "23/14", "11 21", "the minimum r1c1 is 2, but its neighbour r2c1 is 1"),
    case(rule("candidates", "11", digits=[2, 5]), "53", "35", "11", "r1c1 is 3, but must be 2 or 5"),
    case(rule("quadruple", "11 12 21 22", digits=[1, 1, 6]), "16/31", "16/36", "11 12 21 22",
         "the quadruple r1c1-r2c2 holds 1, 6, 3 and 6, and so lacks 1"),
    case(rule("counting-circles", ROW_3), "2122", "2322", "12", "3 is in 1 circle (r1c2), not 3"),
    case(rule("column-indexer", "21"), "999/391", "991/319", "21 23",
         "the indexer r2c1 is 3, so r2c3 must be 1, not 9"),
    case(rule("row-indexer", "21"), "99/39/29", "92/39/19", "21 31", "the indexer r2c1 is 3, so r3c1 must be 2, not 1"),
    case(rule("box-indexer", "14"), "9993/9929/9999/9999", "9993/9912/9999/9999", "14 23",
         "the indexer r1c4 is 3, so r2c3 must be 2, not 1"),
    case([rule("all-marks-given", clue="maximum"), rule("maximum", "11")], "9544", "9546", "14",
         "r1c4 is 6 and would take a mark (maximum), but has none"),
    case(rule("killer", "11 12", total=10), "37", "36", "11 12", "cage r1c1-r1c2 sums to 9, not 10"),
    case(rule("killer", "11 12", total=10), "64", "55", "11 12",
         "cage r1c1-r1c2 has 5 more than once, at r1c1 and r1c2"),
    case(rule("killer", "11 12", total=10, repeats=True), "55", "56", "11 12", "cage r1c1-r1c2 sums to 11, not 10"),
    case(rule("clone", "11 12", copy=at("22 21")), "12/21", "12/23", "11 22", "r1c1 is 1, but its clone r2c2 is 3"),
    case(rule("thermometer", "13 12 11"), "941", "441", "12 11",
         "r1c2 and r1c1 on the thermometer r1c3-r1c1 are 4 and 4, but must increase"),
    case(rule("thermometer", ROW_3, slow=True), "449", "439", "11 12",
         "r1c1 and r1c2 on the thermometer r1c1-r1c3 are 4 and 3, but must not decrease"),
    case(rule("whisper", "11 12 22 21 11"), "16/71", "39/71", "21 11",
         "r2c1 and r1c1 on a whisper line are 7 and 3, but must differ by at least 5"),
    case(rule("entropic", ROW_4), "3471", "3476", "12 13 14",
         "r1c2, r1c3, r1c4 on the entropic line r1c1-r1c4 are 4, 7 and 6: two are middle"),
    case(rule("modular", ROW_4), "1237", "1238", "12 13 14",
         "r1c2, r1c3, r1c4 on the modular line r1c1-r1c4 are 2, 3 and 8: two are 2 modulo 3"),
    case(rule("parity", ROW_3), "183", "184", "12 13",
         "r1c2, r1c3 on the parity line r1c1-r1c3 are 8 and 4: two are even"),
    case(rule("renban", ROW_3), "645", "646", ROW_3,
         "the renban line r1c1-r1c3 holds 4, 6 and 6, which are not a consecutive run"),
    case(rule("nabner", ROW_3), "153", "152", "11 13",
         "r1c1 and r1c3 on the nabner line r1c1-r1c3 are 1 and 2, but must differ by at least 2"),
    case(rule("palindrome", ROW_4), "1221", "1212", ROW_4,
         "the palindrome line r1c1-r1c4 reads 1 2 1 2, which differs backwards"),
    case(rule("between", ROW_4), "7442", "7422", "13",
         "r1c3 on the between line r1c1-r1c4 is 2, which is not between 2 and 7"),
    case(rule("lockout", ROW_4), "7183", "7173", "13",
         "r1c3 on the lockout line r1c1-r1c4 is 7, which is not outside 3 to 7"),
    case(rule("lockout", ROW_3), "317", "316", "11 13",
         "r1c1 and r1c3 at the ends of a lockout line are 3 and 6, but must differ by at least 4"),
    case(rule("arrow", "12 13", bulb=at("11")), "844", "843", ROW_3, "the arrow from r1c1 to r1c3 sums to 7, not 8"),
    case(rule("arrow", "13 14", bulb=at("11 12")), "1275", "2175", ROW_4,
         "the arrow from r1c1-r1c2 to r1c4 sums to 12, not 21"),
    case(rule("double-arrow", ROW_4), "2514", "2515", ROW_4,
         "the double-arrow line r1c1-r1c4 sums to 6, but its ends to 7"),
    # The line comes back to the first box, and that visit is a stretch of its own.
    case(rule("region-sum", "12 13 23 22"), "9529/9539/9999/9999", "9529/9439/9999/9999", "12 13 23 22",
         "the region-sum line r1c2-r2c2 has sums 5 at r1c2, 5 at r1c3-r2c3 and 4 at r2c2, which must be equal"),
    # Closed, the line has one stretch in each box.
    case(rule("region-sum", "12 13 23 22 12"), "9129/9439/9999/9999", "9529/9539/9999/9999", "22 12 13 23",
         "the region-sum line r1c2-r1c2 has sums 10 at r2c2-r1c2 and 5 at r1c3-r2c3, which must be equal"),
    case(rule("zipper", ROW_5), "13746", "13846", "11 15 12 14 13",
         "the zipper line r1c1-r1c5 has sums 7 at r1c1+r1c5, 7 at r1c2+r1c4 and 8 at r1c3, which must be equal"),
    case(rule("ten-line", ROW_5), "19235", "12935", ROW_5,
         "the line r1c1-r1c5 reads 1 2 9 3 5, which has no cut into sums of 10"),
    case(rule("ten-line", "11 12 22 21 11"), "14/96", "14/69", "11 12 22 21",
         "the line r1c1-r1c1 reads 1 4 9 6, which has no cut into sums of 10"),
    case(rule("little-killer", at="r4c1", direction="up-right", value=8), "999/994/949", "994/949/499", "32 23",
         "the little-killer clue at r4c1 is 8, but the grid gives 18"),
    case(rule("frame-sum", at="r2c5", value=3), SUDOKU, "1234/2143/3412/4321", "24 23",
         "the frame-sum clue at r2c5 is 3, but the grid gives 7"),
    case(rule("sandwich", at="r1c0", value=7), "29341", "29314", ROW_5,
         "the sandwich clue at r1c0 is 7, but the grid gives 3"),
    case(rule("x-sum", at="r1c5", value=9), "9513", "9512", "14 13 12 11",
         "the x-sum clue at r1c5 is 9, but the grid gives 3"),
    case(rule("numbered-room", at="r0c1", value=7), "3/5/7", "2/5/7", "11 21 31",
         "the numbered-room clue at r0c1 is 7, but the grid gives 5"),
    case(rule("skyscraper", at="r5c1", value=2), "4/5/1/3", "6/5/1/3", "41 31 21 11",
         "the skyscraper clue at r5c1 is 2, but the grid gives 3"),
    case(rule("yin-yang"), "111/111 SSS/UUS", "111/111 SSU/SSU", "11 12 21 22",
         "the 2x2 area r1c1-r2c2 is all shaded"),
    case(rule("yin-yang"), "1111 SSUU", "1111 SSUS", "14", "r1c4 is cut off from the other shaded cells"),
    case(rule("distinct-shaded-sums"), f"{SUDOKU} SUSU/UUUU/UUSU/UUUU", f"{SUDOKU} SSSU/UUUU/UUSU/UUUU", "11 12 13",
         "boxes 1 and 2 both have shaded sum 3"),
    case(rule("same-shade", digit=5), "535 USU", "535 SSU", "11 13", "the 5s are shaded at r1c1 but unshaded at r1c3"),
    case(rule("one-per-house"), f"{SUDOKU} SUUU/UUSU/USUU/UUUS", f"{SUDOKU} SUUU/USUU/UUSU/UUUS", "11 22",
         "box 1 has 2 cells shaded, not 1"),
    case(rule("distinct-shaded-digits"), "434 SSU", "434 SUS", "11 13", "r1c1, r1c3 all hold 4 and are shaded"),
    case(rule("layers-apart", other="doublers"), "11 SU US", "11 SS US", "12",
         "r1c2 is shaded in both shading and doublers"),
    case(rule("shade-mix", "11 13", mix="both"), "111 SSU", "111 SUS", "11 13", "r1c1, r1c3 must include both shades"),
    case([rule("cell-value", times=2), rule("killer", "11 12", total=10)], "34 SU", "34 US", "11 12",
         "cage r1c1-r1c2 sums to 11, not 10"),
    case(rule("no-three"), "0010", "1000", "12 13 14", "row 1 has 3 0s side by side, at r1c2-r1c4", **BINARY),
    case(rule("balance"), "01/10", "01/01", "11 21", "column 1 has 2 0s, not 1", **BINARY),
    case(rule("distinct-lines"), "01/11/10", "01/11/01", "11 12 31 32", "rows 1 and 3 are both 01", **BINARY),
]
# fmt: on


def layers_of(text):
    return {name: rows.split("/") for name, rows in zip(("digits", "shading", "doublers"), text.split())}


def puzzle_of(case):
    layers = layers_of(case.good)
    rows = layers["digits"]
    grid = {"rows": len(rows), "cols": len(rows[0]), "digits": [1, 9], "shading": "shading" in layers}
    return make(case.rules, grid=grid | {"layers": [{"name": "doublers"}] * ("doublers" in layers)} | case.grid)


every_case = pytest.mark.parametrize("case", CASES, ids=[case.rules[0]["type"] for case in CASES])


@every_case
def test_the_good_grid_has_no_finding(case):
    assert setterkit.verify(puzzle_of(case), layers_of(case.good)) == []


@every_case
def test_the_bad_grid_is_told_by_its_cells_and_numbers(case):
    first = setterkit.verify(puzzle_of(case), layers_of(case.bad))[0]
    assert (list(first.cells), first.message) == (at(case.cells), case.message)


@every_case
def test_the_solver_takes_the_good_grid_and_not_the_bad(case):
    puzzle = puzzle_of(case)
    good, bad = (parse_answer(puzzle.grid, layers_of(text), "answer") for text in (case.good, case.bad))
    with Solver(puzzle, inf) as solver:
        assert (solver.find(good), solver.find(bad)) == (good, None)


def test_every_rule_type_has_a_case():
    # The regions of chaos are no rows of signs; test_chaos.py has its cases.
    assert {case.rules[0]["type"] for case in CASES} == set(SUDOKU_TYPES) - {"chaos"}
