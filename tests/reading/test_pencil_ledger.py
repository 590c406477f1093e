"""A mark that is hidden, or unlike the other clues, is not taken for a clue."""

import pytest
from msgspec import structs

from setterkit.drawing import WHITE, Stamp, centre, standard
from setterkit.grid import Cell, Grid
from setterkit.reading.reader import read_scene
from setterkit.reading.scene import Scene

FIRST, SECOND = standard.number(Cell(1, 1), 2), standard.number(Cell(3, 3), 3)
PEARL = Stamp(center=SECOND.center, width=0.7, height=0.7, rounded=True, fill="#000000")
MASK = Stamp(center=SECOND.center, width=0.8, height=0.8, fill=WHITE)


def read(genre, *shapes, givens=None):
    text = f"Standard {genre} rules apply."
    return read_scene(Scene(Grid(4, 4), False, text, givens or {}, shapes))


def restyled(stamp, **fields):
    return structs.replace(stamp, **fields)


@pytest.mark.parametrize(
    "shapes",
    [
        [restyled(SECOND, color="#FF0000")],
        [restyled(SECOND, color="#999999")],
        [restyled(SECOND, layer="centre-marks")],
        [restyled(SECOND, font_size=0.1)],
        [restyled(SECOND, more={"opacity": 0})],
        [standard.corner_number(Cell(3, 3), 3)],
        [SECOND, MASK],
    ],
)
def test_an_odd_number_forbids_a_verdict(shapes):
    assert "r3c3" in read("Cave", FIRST, *shapes).unread[0]


@pytest.mark.parametrize(
    "shapes",
    [
        [restyled(FIRST, color="#0000FF"), restyled(SECOND, color="#0000FF")],
        [standard.corner_number(Cell(1, 1), 2), standard.corner_number(Cell(3, 3), 3)],
        [FIRST, MASK, SECOND],
    ],
)
def test_clues_may_all_have_any_one_look(shapes):
    puzzle = read("Cave", *shapes)
    assert ([rule.value for rule in puzzle.rules if rule.type == "sight"], puzzle.unread) == ([2, 3], ())


def test_a_number_in_a_corner_is_no_tapa_clue_among_others():
    assert "r3c3" in read("Tapa", FIRST, standard.corner_number(Cell(3, 3), 3)).unread[0]


@pytest.mark.parametrize(
    ("text", "is_read"),
    [
        ("Standard Kakuro rules apply. Digits may repeat.", False),
        ("Standard Fillomino rules apply. Digits may repeat.", True),
        ("Standard Shikaku rules apply. Not all clues are given.", False),
        ("Standard Nurimisaki rules apply. Not all circles are given.", False),
        ("Standard Nurimisaki rules apply. There is no negative constraint.", False),
        ("Standard Nurimisaki rules apply. Good luck!", True),
        ("Standard Spiral Galaxies rules apply. Not all dots are given.", False),
        ("Standard Hashi rules apply. Not all circles are marked.", False),
        ("Standard Sashigane rules apply. Not all circles are given.", True),
        ("Standard Masyu rules apply. Not all clues are given.", True),
    ],
)
def test_a_remark_that_may_lift_a_rule_forbids_a_verdict(text, is_read):
    assert bool(read_scene(Scene(Grid(4, 4), False, text, {}, ())).unread) != is_read


def test_a_pearl_that_is_painted_over_forbids_a_verdict():
    assert (bool(read("Masyu", PEARL).unread), bool(read("Masyu", PEARL, MASK).unread)) == (False, True)


def test_a_coloured_number_among_givens_is_not_one():
    assert read("Fillomino", restyled(SECOND, color="#00A000"), givens={Cell(1, 1): 2}).unread


@pytest.mark.parametrize(("fill", "is_block"), [("#202020", True), ("#0000FF", False)])
def test_only_a_black_cell_is_a_block(fill, is_block):
    puzzle = read("Simple Loop", Stamp(center=centre(Cell(2, 2)), width=1, height=1, fill=fill, layer="under"))
    assert (bool(puzzle.grid.holes), bool(puzzle.unread)) == (is_block, not is_block)
