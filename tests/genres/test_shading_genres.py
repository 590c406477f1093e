"""What is particular to the further shading genres. The puzzles are our own."""

import pytest
from msgspec import structs

import setterkit
from setterkit.puzzle import SolutionCode
from setterkit.render.terminal import drawn_lines
from setterkit.rules import count_by_type, meaning
from tests.helpers import write_noting
from tests.reading.links import circle, text
from tests.reading.test_pencil import read


def link_of(puzzle):
    return write_noting(puzzle, "puzzlink")[0].partition("?")[2]


def messages(file):
    return [finding.message for finding in setterkit.verify(setterkit.read(f"pzprv3/{file}"))]


@pytest.mark.parametrize(
    ("file", "faults"),
    [
        ("aqre/1/2/2/0 1/. ./# #", []),
        ("aqre/1/2/b/2/0 1/. ./# #", ["r1c1 and r1c2 have a wall between them, and are both shaded"]),
        ("shimaguni/1/3/3/0 1 2/0 0 ./. . #", []),
        ("shimaguni/1/3/3/0 1 2/0 - ./. . #", ["the room at r1c2 has 0 groups shaded, not 1"]),
        ("stostone/3/1/1/0/0/0/././././#/#", ["a grid of 3 rows has no lower half to fill"]),
        ("ayeheya/2/2/2/0 0/0 1/. ./. ./. ./. #", ["the room at r1c1 has another outline after a half turn"]),
        ("cbanana/1/2/0 ./# #", []),
        ("aquapelago/2/2/1 +/+ +", []),
        ("tasquare/1/3/0 . #", ["no cell beside r1c1 is shaded"]),
        ("kurotto/1/2/- ./# .", ["the clue at r1c1 is shaded"]),
        ("yajikazu/1/3/4,2 0,7 ./# . .", []),
        ("nurimaze/1/2/2/0 1/. ./. #", ["the end of the maze at r1c2 is shaded"]),
    ],
)
def test_the_edge_cases_of_each_check(file, faults):
    assert messages(file) == faults


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ("aqre/b/2/2/g0g", "aqre/b/2/2/g0g"),
        ("aqre/2/2/o0h", "aqre/2/2/o0h"),
        ("cbanana/2/1/0./", "cbanana/2/1/0./"),
        ("invlitso/d/2/2/0101", "invlitso/2/2/o0"),
        ("nurimaze/4/1/s536", "nurimaze/4/1/s1352"),
        ("nurimaze/3/1/o112", "nurimaze/3/1/o512"),
        ("yajikazu/2/1/+41", "yajikazu/2/1/+41"),
    ],
)
def test_a_link_is_written_as_pzprjs_writes_it(given, written):
    assert link_of(setterkit.read(setterkit.write(setterkit.read(given), "json"))) == written


def test_a_file_keeps_an_aquapelago_answer_that_shades_only_the_clues():
    solved = structs.replace(setterkit.read("aquapelago/2/2/1i"), solution={"shading": ("SU", "UU")})
    assert setterkit.read(setterkit.write(solved, "pzprv3")) == solved


@pytest.mark.parametrize("format", ["sudokupad", "penpa"])
def test_the_walls_of_an_aqre_with_borders_read_back(format):
    puzzle = setterkit.read("aqre/b/3/3/g0801")
    back = setterkit.read(write_noting(puzzle, format)[0])
    assert (meaning(back.rules, back.grid), back.unread) == (meaning(puzzle.rules, puzzle.grid), ())


def test_circles_round_clues_may_be_left_out_but_not_only_some():
    rules, clues = "Standard Kurotto rules apply.", [text("r1c1", "2"), text("r3c3", "1")]
    assert count_by_type(read(rules, *clues).rules)["area-beside"] == 2
    assert read(rules, *clues, circle("r1c1")).unread


def test_a_maze_with_no_goal_is_undecided():
    assert read("Standard Nuri-Maze rules apply.", text("r1c1", "S")).unread
    assert not read("Standard Nuri-Maze rules apply.", text("r1c1", "S"), text("r4c4", "G")).unread


@pytest.mark.parametrize(("link", "code"), [("shimaguni/4/4/9kgs40g243", "LWLL"), ("nurikabe/4/4/2m2g2k", "LLWW")])
def test_land_and_water_in_a_code_are_those_of_the_genre(link, code):
    puzzle = structs.replace(setterkit.read(link), solution_code=SolutionCode("Row 1, W for water, L for land"))
    assert setterkit.check(puzzle).code == code


@pytest.mark.parametrize("link", ["tasquare/3/1/1h", "cbanana/3/1/1h"])
def test_the_shapes_of_groups_are_not_judged_in_a_partial_answer(link):
    assert {finding.rule for finding in setterkit.verify(setterkit.read(link), {"shading": ["U.."]})} == {"incomplete"}


def test_the_second_solution_is_the_negative_of_the_first_only_if_there_is_no_other():
    assert len(setterkit.check(setterkit.read("aqre/b/2/1/gh")).differences["shading"]) == 2
    assert len(setterkit.check(setterkit.read("aqre/b/3/2/8gg")).differences["shading"]) < 6


def test_the_terminal_shows_a_square_with_no_number():
    assert "▣" in "".join(drawn_lines(setterkit.read("tasquare/2/1/.g"), {}))


def test_an_empty_circle_beside_digits_is_not_taken_for_a_clue_with_no_number():
    rules = "Standard Nurimisaki rules apply."
    assert not read(rules, circle("r1c1")).unread
    assert read(f"Place the digits 1-4 once in every row and column. {rules}", circle("r1c1")).unread == (rules,)
