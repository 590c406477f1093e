"""Clues that are drawn in less usual ways, and doubts that the text settles. The wordings are model-written."""

import pytest

import setterkit
from setterkit.drawing import Arrow
from setterkit.grid import Cell, Grid
from setterkit.marks.finder import Finder
from tests.reading.links import (
    SUDOKU,
    arrow,
    at,
    cage,
    circle,
    clues,
    dot,
    formulas,
    line,
    read,
    small_link,
    square,
    text,
)

ROW = "r1c1 r1c2 r1c3"
CORNER = "r1c1 r1c2 r2c1 r2c2"
KROPKI = "White dots join consecutive digits. Black dots join digits in a 1:2 ratio. "
DOTS = [dot("r5c5 r5c6"), dot("r6c5 r6c6", "#000000")]
TWO_CAGES = [cage("r1c1 r1c2"), cage("r1c3 r1c4")]
BATTENBURG = "Wherever two odd and two even digits form a 2x2 checkerboard, a Battenburg symbol is shown"
CAPSULE = "overlays", circle("r1c1 r1c2")[1] | {"width": 1.8}
CHEVRON = "lines", {"wayPoints": [[1.4, 1.8], [1.5, 1.9], [1.6, 1.8]], "color": "#000000", "thickness": 2}
FRAMED = [circle("r0c1", fill="#34BBE6"), text("r0c1", "6"), circle("r1c0", fill="#EB7532"), text("r1c0", "7")]


def glyph(cell, size):
    return "overlays", {"center": at(cell), "width": 0, "height": 0, "text": "▢", "fontSize": size}


@pytest.mark.parametrize(
    ("words", "shapes", "part", "near_miss"),
    [
        ("Each capsule contains one odd and one even digit", [CAPSULE], "in pills()", [circle("r1c1")]),
        (BATTENBURG, [square(CORNER, 0.3)], "[[r1c1, r1c2, r2c1, r2c2]]", [square("r1c1", 0.3)]),
        (
            "Where an X appears at the corner of four cells, the two diagonal pairs have the same sum",
            [text(CORNER, "X")],
            "[[r1c1, r1c2, r2c1, r2c2]]",
            [text("r1c1 r1c2", "X")],
        ),
        (
            "Dots cut a line into pieces with equal totals",
            [line("r1c1 r3c3"), dot(CORNER)],
            "corner_circles()",
            [line(ROW), dot(CORNER)],
        ),
        (
            "Digits do not repeat in cages. Cages joined by an equals sign have the same total",
            [*TWO_CAGES, text("r1c2 r1c3", "=")],
            "[[r1c2, r1c3]]",
            [*TWO_CAGES, text("r1c1 r1c2", "=")],
        ),
        (
            "Digits do not repeat in cages. An inequality sign between two cages points to the smaller total",
            [*TWO_CAGES, text("r1c2 r1c3", "<")],
            "inequalities()",
            [*TWO_CAGES, text("r1c4 r1c5", "<")],
        ),
        (
            "Digits do not repeat in cages. Cages joined by an inequality sign have sums in the indicated relationship",
            [*TWO_CAGES, text("r1c2 r1c3", "<")],
            "inequalities()",
            [*TWO_CAGES, text("r1c4 r1c5", "<")],
        ),
        (
            "Digits do not repeat in cages. Cages with no total all have the same sum",
            TWO_CAGES,
            ".text == ''",
            TWO_CAGES[:1],
        ),
        (KROPKI + "All dots are given within cages", [*DOTS, cage(ROW)], "cages()", DOTS),
        (
            KROPKI + "Along green lines, all dots are given",
            [*DOTS, line(ROW)],
            "lines()",
            [*DOTS, line("r1c1 r1c2 r2c2 r2c1")],
        ),
        (
            "Orange clues give the sum of the first three digits. A blue clue gives the first odd digit",
            FRAMED,
            "[[r1c1, r9c1]]",
            [text("r0c1", "6")],
        ),
        (
            "Along each green or red line, digits alternately increase and decrease",
            [line(ROW), line("r5c1 r5c3", "#E6261F")],
            "lines('red')",
            [line(ROW)],
        ),
        (
            "Marked pairs of diagonally adjacent digits sum to 10. All such pairs are marked",
            [line("r1c1 r2c2")],
            "ray('down-left')",
            [line(ROW)],
        ),
    ],
)
def test_a_formula_needs_its_marks(words, shapes, part, near_miss):
    assert part in formulas(read(f"{SUDOKU}{words}.", *shapes))[-1]
    assert read(f"{SUDOKU}{words}.", *near_miss).unread


@pytest.mark.parametrize(
    ("words", "shapes", "clue", "near_miss"),
    [
        ("Inequality signs point to the smaller digit", [CHEVRON], "less-than r2c3 r2c2", []),
        ("Digits in squares are even", [glyph("r1c1", 60)], "even r1c1", [glyph("r1c1", 14)]),
        (
            "Green lines are palindromes. A small dot marks the middle of each line",
            [line(ROW)],
            "palindrome r1c1 r1c2 r1c3",
            [line("r1c1 r1c4")],
        ),
    ],
)
def test_a_rule_needs_its_marks(words, shapes, clue, near_miss):
    puzzle = read(f"{SUDOKU}{words}.", *shapes)
    assert (puzzle.unread, clues(puzzle)) == ((), [clue])
    assert read(f"{SUDOKU}{words}.", *near_miss).unread


SLANT = [("arrows", {"wayPoints": [[-0.3, 0.7], [0, 1]], "color": "#000000", "thickness": 2}), text("r0c1", "O")]
PEA = [line("r1c1 r1c5", thickness=4), circle("r1c1"), circle("r1c5")]
PEAS = "Digits on a line sum to a concatenation of the digits in its circles. E.g. "
NEXT_TO_NINE = "Outside clues give the sum of the digits next to the 9 in that row or column. E.g. "
LARGEST = "Outside clues give the largest of the first three digits. E.g. the largest digit in r2c123 is 5, and "
COUNT = "An {0} digit in a square counts the {0} digits in the surrounding cells. "
COUNTS = COUNT.format("odd") + COUNT.format("even")


@pytest.mark.parametrize(
    ("words", "settled", "left_open", "shapes"),
    [
        ("{}Digits on a green line differ by at least 4", "Dutch whispers: ", "", [line(ROW)]),
        ("Outside clues give the sum{} of the digits on the indicated diagonal", " or parity", "", SLANT),
        ("Neighbours on a green {} whispers line differ by at least 6", "Swedish", "slow", [line(ROW)]),
        (COUNTS + "The cell itself is {}counted", "not ", "", [square("r5c5")]),
        ("Digits along {} green or red line are odd", "every", "the", [line(ROW), line("r5c1 r5c3", "#E6261F")]),
        (PEAS + "{} is a valid line", "2-489-1", "2-488-1", PEA),
        (PEAS + "2-489-1 is valid, as 4+8+9 = 21, which is 2 concatenated with {}", "1", "3", PEA),
        (
            NEXT_TO_NINE + "if r1c4 is a 9 and a 6 clue appears above column 4, then {} is 6",
            "r2c4",
            "r3c4",
            [text("r2c0", "7")],
        ),
        (
            NEXT_TO_NINE + "if r4c9 is a 9 and a {} clue appears to the right of r4, then r4c8 is 6",
            "6",
            "7",
            [text("r2c0", "7")],
        ),
        (
            KROPKI + "All dots are given in cages. The negative constraint applies only {}",
            "in cages",
            "on lines",
            [*DOTS, cage(ROW)],
        ),
        (
            "Green lines are renbans. Red lines are palindromes. {} lines are modular lines",
            "In addition, all",
            "The",
            [line(ROW), line("r5c1 r5c3", "#E6261F"), line("r7c1 r7c3", "#F7D038")],
        ),
        (
            "Digits on a line sum to the product of the digits in its circles. The sum does {}include the circles",
            "not ",
            "",
            [line("r1c1 r1c3 r3c3 r3c2 r1c2", thickness=4), circle("r1c1"), circle("r1c2")],
        ),
        (
            "{}",
            "Hot arrows: An arrow points to an odd digit N cells away, where N is the digit in its cell",
            "The digit in a cell with an arrow counts the odd digits in the arrow's direction",
            [text("r5c5", "→"), text("r5c5", "↓")],
        ),
        ("{} lines: Neighbours on a green line sum to a prime", "Tangled", "Doubled", [line(ROW)]),
        (
            "Cells across a white dot differ by the number in it. If no number is given, they are consecutive. "
            "E.g. if a dot contains a 4, its digits differ by {}",
            "4",
            "3",
            [dot("r1c1 r1c2", text="4"), dot("r5c5 r5c6")],
        ),
        (LARGEST + "the other two digits are less than {}", "5", "4", [text("r2c0", "5")]),
    ],
)
def test_words_settle_a_doubt(words, settled, left_open, shapes):
    assert not read(f"{SUDOKU}{words.format(settled)}.", *shapes).unread
    assert read(f"{SUDOKU}{words.format(left_open)}.", *shapes).unread


@pytest.mark.parametrize(
    "words",
    [
        "Within each box, digits on a line sum to 10",
        "In a cage, the digits on the line sum to its total",
        "In each cage, digits on a line are odd",
        "On a thermometer, adjacent digits on a green line differ by at least 5",
        "Digits on a green line have the same sum in each box that the red line visits",
        "Digits cannot sum to 10 in every cage",
        "On each line, two adjacent digits sum to 10",
        "Digits do not repeat in any two cages",
        "Each cage contains one low digit (1-5) and one high digit (5-9)",
    ],
)
def test_no_clue_or_doubt_is_passed_over(words):
    shapes = [line("r1c1 r1c4"), circle("r1c1", fill="#67F067"), cage("r5c1 r5c2", 7), cage("r7c1 r7c2", 7)]
    assert words + "." in read(f"{SUDOKU}Cages show their totals. {words}.", *shapes).unread


@pytest.mark.parametrize(("bulb", "is_read"), [("#FFFFFF", True), ("#E6261F", False)])
def test_red_circles_count_no_bulb_of_another_colour(bulb, is_read):
    words = (
        "Digits on an arrow sum to its circle. A digit in a red circle tells how many red circles contain that digit."
    )
    shapes = arrow("r1c1 r1c3"), circle("r1c1", 0.7, bulb), circle("r5c5", fill="#E6261F")
    assert bool(read(SUDOKU + words, *shapes).unread) != is_read


@pytest.mark.parametrize(("tail", "tip"), [(4.99, 5.01), (4.01, 3.99)])
def test_an_arrowhead_on_an_edge_belongs_to_the_cell_that_it_leaves(tail, tip):
    shape = Arrow(points=((4.5, tail), (4.5, tip)), color="#000000")
    assert [mark.cells for mark in Finder([shape], Grid(9, 9)).find("cell-arrow")] == [(Cell(5, 5),)]


def test_a_word_of_its_own_is_no_slip():
    words = SUDOKU + "Shade some cells. Digits in a cage are {}."
    assert words.format("unshared").endswith(read(words.format("unshared"), cage(ROW)).unread[-1])


ROWS = ["1234", "3412", "2143", "432."]


@pytest.mark.parametrize(
    ("harmless", "doubtful"),
    [
        ([square("r1c1", 1)], [square("r1c1")]),
        (
            [("cages", cage("r1c2", 3)[1] | {"outlineC": "#FFFFFF00"})],
            [("cages", cage("r1c2", 4)[1] | {"outlineC": "#FFFFFF00"})],
        ),
    ],
)
def test_a_mark_with_no_usual_rule_casts_no_doubt(harmless, doubtful):
    links = (
        small_link(SUDOKU + "Cages show their totals.", ROWS, cage("r1c1 r1c2", 3), *own)
        for own in (harmless, doubtful)
    )
    assert [setterkit.check(setterkit.read(link)).to_dict()["verdict"] for link in links] == ["valid", "undecided"]


@pytest.mark.parametrize(
    ("title", "verdict"), [("Pointing Diagonal Sudoku", "valid"), ("Diagonal Sudoku", "undecided")]
)
def test_a_title_may_speak_of_the_diagonals_that_clues_point_at(title, verdict):
    words = SUDOKU + "Outside clues give the number of different digits on the indicated diagonal."
    link = small_link(words, ROWS, SLANT[0], text("r0c1", "3"), title=title)
    assert setterkit.check(setterkit.read(link)).to_dict()["verdict"] == verdict
