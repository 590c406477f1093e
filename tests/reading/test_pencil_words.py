"""Pencil rules in a setter's own words give what the genre's name gives, but only if they are all stated."""

import pytest

from setterkit.reading.pencil.second_reading import ONLY_PART
from setterkit.reading.sentences import split_sentences
from tests.reading import links
from tests.reading.links import circle, clues, square, text
from tests.reading.test_pencil import read, text_at, wall

NUMBERS = [text("r1c1", 3), text("r3c3", 2)]
DRAWINGS = {
    "Cave": NUMBERS,
    "Kurodoko": NUMBERS,
    "Nurikabe": NUMBERS,
    "Fillomino": NUMBERS,
    "Slitherlink": NUMBERS,
    "Masyu": [circle("r1c2", fill="#FFFFFF"), circle("r4c4", fill="#000000")],
    "Star Battle": [wall([0, 1], [2, 1], [2, 4]), text("r0c4", "1★")],
    "Akari": [square("r2c3", 1, "#000000"), text_at(1.5, 2.5, 2, color="#FFFFFF")],
    "Sun & Moon": [text("r1c1", "☀"), text("r2c1 r2c2", "x"), text("r3c1 r3c2", "=")],
}
SIGHT = "Each number tells how many unshaded cells can be seen from it horizontally and vertically, including itself."
CAVE = "Shade some cells so that the unshaded cells are orthogonally connected. All shaded cells join to the grid edge."
TEXTS = [
    ("Cave", f"{CAVE} {SIGHT}"),
    ("Cave", f"Cave\n{CAVE} {SIGHT} Have fun!"),
    ("Cave", f"Rules: Standard Cave rules apply: {CAVE} Numbers cannot be shaded."),
    (
        "Cave",
        "Shade some cells to form a cave.\n1. Shaded cells are connected through other shaded cells to the "
        "outside of the grid.\n2. Clues cannot be shaded, and show the total number of unshaded cells that can be "
        "seen in a straight line vertically or horizontally, including itself.\n3. The unshaded cells on the board "
        "form an orthogonally connected area.",
    ),
    (
        "Cave",
        "Shade some cells to leave behind one connected group — the cave — with no enclosed shaded cells. In other "
        "words, shaded cells must be connected by other shaded cells to an edge of the grid. Numbered cells must be "
        "part of the cave, with each number indicating the count of cells connected vertically and horizontally to the "
        "numbered cell including the cell itself.",
    ),
    (
        "Cave",
        "Cave: Blacken some squares so that the white squares form one connected cave and every group of black squares "
        "touches the border. A clue gives the number of cave cells visible in its row and column. "
        "The cell itself counts.",
    ),
    (
        "Kurodoko",
        "Shade some cells so that no two shaded cells are orthogonally adjacent and the remaining unshaded cells form "
        f"one orthogonally connected area. {SIGHT}",
    ),
    (
        "Nurikabe",
        "Shade some cells so that the shaded cells form one orthogonally connected area. Clues cannot be shaded, and "
        "each orthogonally connected area of unshaded cells contains exactly one clue, the value of which gives the "
        "size of the area. No 2x2 region may be entirely shaded.",
    ),
    (
        "Nurikabe",
        "Each island has exactly one number. A number gives the size of its island. All water cells are connected. "
        "There are no 2x2 pools.",
    ),
    (
        "Fillomino",
        "Divide the grid into regions of orthogonally connected cells so that no two regions of the same size share an "
        "edge. Numbered cells belong to a region containing the indicated number of cells.",
    ),
    (
        "Fillomino",
        "Divide the grid along the dotted lines into regions called polyominoes so that no two polyominoes with the "
        "same area share an edge. Each number must show the area of the polyomino it belongs to. A polyomino may "
        "contain zero, one, or more of the given numbers.",
    ),
    ("Fillomino", "Put a number in every square so that each region of joined, equal numbers has that many squares."),
    (
        "Masyu",
        "Draw a non-intersecting loop through the centers of some cells that passes through every circle. The loop "
        "turns on black circles and travels straight through the cells on either side. The loop goes straight through "
        "white circles, and turns in at least one of the cells on either side.",
    ),
    (
        "Slitherlink",
        "Draw lines along the edges of some cells to form a loop. The loop cannot branch off or cross itself. A number "
        "shows how many edges of its cell are used by the loop.",
    ),
    (
        "Slitherlink",
        "Connect pairs of orthogonally adjacent dots to form a single non-intersecting loop. Clues give the number of "
        "edges drawn around the clue (up to four).",
    ),
    (
        "Fillomino",
        "Divide the grid into areas and write a number in each cell, giving the size of its area. Equally sized areas "
        "may not touch orthogonally. There may be areas with no given number.",
    ),
    ("Star Battle", "Place one star in each row, column and region. Stars cannot touch, not even diagonally."),
    (
        "Star Battle",
        "Place stars into some cells such that each row, column, and outlined region contains exactly N stars. The "
        "value of N is given outside the grid. No two stars may touch one another, not even diagonally.",
    ),
    (
        "Akari",
        "Place lights in some cells so that every white cell is illuminated. Lights illuminate the cell they are in as "
        "well as all cells seen in a straight line horizontally or vertically, not obstructed by a black cell. Lights "
        "may not illuminate each other. Clues give the number of lights in the (up to) four cells around the clue.",
    ),
    (
        "Sun & Moon",
        "Fill the grid so that each cell contains either a sun or a moon. No more than 2 suns or moons may be next to "
        "each other, either vertically or horizontally. Each row (and column) has the same number of suns and moons. "
        "Cells separated by an = sign are of the same type. Cells separated by an X sign are of the opposite type.",
    ),
]


@pytest.mark.parametrize(("name", "rules"), TEXTS)
def test_own_words_give_the_rules_of_the_genre(name, rules):
    named, described = (read(words, *DRAWINGS[name]) for words in (name, rules))
    assert (named.unread, described.unread) == ((), ())
    assert (clues(described), described.grid, described.givens) == (clues(named), named.grid, named.givens)


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("Cave", f"Shade some cells so that the unshaded cells are orthogonally connected. {SIGHT}"),
        ("Cave", f"Cave: {SIGHT}"),
        ("Cave", f"Cave\n{SIGHT}"),
        ("Cave", f"Nurikabe: {CAVE} {SIGHT}"),
        ("Cave", f"{CAVE} {SIGHT.replace(', including itself', '')}"),
        ("Cave", f"{CAVE} {SIGHT.replace('including', 'not including')}"),
        ("Cave", f"{CAVE} {SIGHT.replace('number', 'digit')}"),
        ("Cave", f"{CAVE} {SIGHT} The water is connected."),
        ("Cave", f"{CAVE} {SIGHT} The loop cannot cross itself."),
        ("Nurikabe", "A number gives the size of its island. All water cells are connected. There are no 2x2 pools."),
        ("Fillomino", "Divide the grid into regions. A number gives the size of its region."),
        ("Slitherlink", "Draw a loop along the grid lines. A number shows how many edges of its cell the loop uses."),
        ("Star Battle", "Place one star in each row, column and region. Stars cannot touch."),
        ("Star Battle", "Place two stars in each row, column and region. Stars cannot touch, not even diagonally."),
        ("Akari", "Standard Akari rules apply. Black cells cannot share an edge."),
        ("Sun & Moon", "Fill the grid with suns and moons. Each row and column has as many suns as moons."),
    ],
)
def test_a_genre_that_is_stated_in_part_or_with_a_twist_is_unread(name, rules):
    sentences = {sentence.text for sentence in split_sentences(rules)}
    assert sentences.intersection(read(rules, *DRAWINGS[name]).unread)


def test_the_report_says_that_part_of_the_genre_is_missing():
    assert read("There are no 2x2 pools.").reading[0].note == ONLY_PART


def test_a_further_rule_is_added_to_the_genre():
    plain = read("Cave", *NUMBERS)
    puzzle = read(f"{CAVE} {SIGHT} No 2x2 area is entirely black.", *NUMBERS)
    assert (puzzle.unread, set(clues(puzzle)) - set(clues(plain))) == ((), {"no-2x2 shaded"})


@pytest.mark.parametrize(
    "rules",
    [
        "Normal sudoku and Cave rules apply. Digits in a grey circle are odd.",
        "Normal sudoku rules apply. Standard Cave rules apply, and digits in a grey circle are odd.",
        f"Normal sudoku rules apply.\nCave: {CAVE} {SIGHT}\nDigits in a grey circle are odd.",
    ],
)
def test_pencil_rules_mix_with_those_of_a_sudoku(rules):
    puzzle = links.read(rules, text_at(0.2, 0.2, 4), circle("r5c5", fill="#CFCFCF"))
    assert not puzzle.unread
    assert {"sight r1c1 4", "reaches-edge shaded", "connected unshaded", "odd r5c5"} < set(clues(puzzle))


def test_yin_yang_may_be_told_with_stones():
    puzzle = read(
        "Each cell gets a black or a white stone. The black stones form a single group, joined across or down, and so "
        "must the white stones. No 2×2 area is all one colour, and no 2×2 area is a checkerboard.",
        circle("r1c1", fill="#000000"),
        circle("r1c2", fill="#FFFFFF"),
    )
    assert (puzzle.unread, clues(puzzle), puzzle.grid.digits) == ((), ["yin-yang"], None)
    assert puzzle.givens["shading"][0][:2] == "SU"


def test_a_binary_puzzle_may_be_told_tersely():
    puzzle = read(
        "Fill each blank with 0 or 1. Equal counts in each row and column. No three equal adjacent digits. Across or "
        "down. Different rows, different columns.",
        givens={"r1c1": 1},
    )
    assert (puzzle.unread, clues(puzzle), puzzle.grid.digits) == ((), ["balance", "distinct-lines", "no-three"], (0, 1))
