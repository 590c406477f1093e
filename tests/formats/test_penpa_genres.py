"""Genres: through a link of ours, and as Penpa+ draws them when it imports them."""

import json

import pytest
from msgspec import structs

import setterkit
from setterkit.grid import Grid
from tests.formats.penpa_links import Canvas, unpacked
from tests.formats.test_penpa_writing import assert_same
from tests.genres.test_each_genre import HOST, SOLVED, every_genre
from tests.helpers import read_noting, write_noting


def tagged(canvas, tag, **options):
    return canvas.link("", more={17: [tag]} | options.pop("more", {}), **options)


def assert_is(link, query):
    puzzle, warnings = read_noting(link)
    assert not warnings
    assert_same(puzzle, setterkit.read(HOST + query))
    for format in ("penpa", "sudokupad"):
        assert_same(setterkit.read(write_noting(puzzle, format)[0]), puzzle)


@every_genre
def test_a_genre_comes_back_with_its_answer(query):
    solution = {layer: tuple(rows.split("/")) for layer, rows in SOLVED[query].items()}
    puzzle = structs.replace(setterkit.read(HOST + query), solution=solution, extras={})
    link, warnings = write_noting(puzzle, "penpa")
    read = setterkit.read(link)
    assert_same(read, puzzle)
    assert (read.solution, read.extras, warnings) == (solution, {}, [])


@pytest.mark.parametrize(
    ("query", "tag", "option"),
    [("akari/5/4/clbg6ah", "akari", "sol_akari"), ("slither/4/3/66ci1b", "slitherlink", "sol_loopedge")],
)
def test_a_genre_gets_its_tag_and_its_own_kind_of_check(query, tag, option):
    solution = {layer: tuple(rows.split("/")) for layer, rows in SOLVED[query].items()}
    link = write_noting(structs.replace(setterkit.read(HOST + query), solution=solution), "penpa")[0]
    lines = unpacked(link, "p").split("\n")
    assert (json.loads(lines[17]), json.loads(lines[7])) == ([tag], {option: True})


def nurikabe():
    canvas = Canvas()
    for row, col in ((1, 1), (3, 1), (3, 3)):
        canvas.write(row, col, 2)
    return canvas


@pytest.mark.parametrize(
    ("title", "is_read"),
    [
        ("Snowfall", True),
        ("Easy Nurikabe #3 (4x4)", True),
        ("Toroidal Nurikabe", False),
        ("Nuri-kabe Pairs", False),
        ("Liar Islands", False),
    ],
)
def test_a_tag_names_the_genre_unless_the_title_may_name_a_variant(title, is_read):
    puzzle = setterkit.read(tagged(nurikabe(), "nurikabe", title=title))
    assert (not puzzle.unread, "island" in {rule.type for rule in puzzle.rules}) == (is_read, is_read)


def test_classic_is_plain_sudoku_only_under_a_plain_title():
    canvas = Canvas().with_boxes()
    assert not setterkit.read(tagged(canvas, "classic", title="Sudoku 7")).unread
    for title in ("Antiknight", "Sudoku X"):
        assert setterkit.read(tagged(canvas, "classic", title=title)).unread


def test_a_genre_that_is_not_known_or_an_imported_variant_is_unread():
    assert "tents" in setterkit.read(tagged(nurikabe(), "tents")).unread[-1]
    link = tagged(nurikabe(), "nurikabe", source="https://puzz.link/p?nurikabe/v:/4/4/2m2g2k")
    assert "variant" in setterkit.read(link).unread[0]


def test_a_flag_in_the_source_is_a_rule_that_the_tag_does_not_state():
    link = tagged(nurikabe(), "slitherlink", source="https://puzz.link/p?slither/f/4/4/cjcci")
    assert "flag f" in setterkit.read(link).unread[0]


@pytest.mark.parametrize(("row", "pen"), [(0, 2), (2, 80), (None, 2)])
def test_a_black_edge_among_dots_may_be_a_given_piece_of_the_loop(row, pen):
    canvas = nurikabe()
    corners = [(0, 0), (0, 4), (4, 4), (4, 0), (0, 0)] if row is None else [(row, 1), (row, 2)]
    canvas.draw("lineE", [canvas.vertex(*corner) for corner in corners], pen)
    link = canvas.link("Standard Slitherlink rules apply.", more={2: '["3","1","2"]'})
    assert bool(setterkit.read(link).unread) == (row is not None)


def test_kakuro_has_its_strips_inside_the_board():
    canvas = Canvas(3, 3)
    for row, col in ((1, 1), (1, 2), (1, 3), (2, 1), (3, 1)):
        canvas.problem["symbol"][canvas.at(row, col)] = [1 if row + col > 2 else 2, "kakuro", 2]
    sums = {(1, 2, 2): "4", (1, 3, 2): "6", (2, 1, 1): "3", (3, 1, 1): "7"}
    canvas.problem["numberS"] = {canvas.slot(*place): [total, 4] for place, total in sums.items()}
    assert_is(tagged(canvas, "kakuro", kind="kakuro"), "kakuro/2/2/n4637")


def test_akari_has_numbers_on_discs_in_black_cells():
    canvas = Canvas(2, 3)
    for col, text in ((1, 1), (3, " ")):
        canvas.problem["surface"][canvas.at(1, col)] = 4
        canvas.write(1, col, text, style=7)
    assert_is(tagged(canvas, "akari"), "akari/3/2/6.i")


@pytest.mark.parametrize(
    ("tag", "style", "texts", "query"),
    [
        ("shakashaka", 7, (1, " "), "shakashaka/3/2/6.i"),
        ("hashiwokakero (hashi/bridges)", 6, (1, " "), "hashi/3/2/1g.i"),
        ("numberlink", 1, ("?", "?"), "numlin/3/2/.g.i"),
    ],
)
def test_the_imported_clues_of_triangles_bridges_and_paths(tag, style, texts, query):
    canvas = Canvas(2, 3)
    for col, text in zip((1, 3), texts):
        canvas.problem["surface"] |= {canvas.at(1, col): 4} if tag == "shakashaka" else {}
        canvas.write(1, col, text, style=style)
    assert_is(tagged(canvas, tag), query)


@pytest.mark.parametrize(
    ("file", "entries"),
    [
        ("shakashaka/2/2/. ./. ./5 4/2 3", ["14,1B", "15,4B", "20,2B", "21,3B"]),
        ("hashikake/2/2/3 2/1 ./2/0/1 0", ["14,15,2", "14,20,1"]),
    ],
)
def test_triangles_and_double_bridges_have_their_own_entries_in_the_check(file, entries):
    link = setterkit.write(setterkit.read(f"pzprv3/{file}"), "penpa")
    assert [entry for own in json.loads(unpacked(link, "a")) for entry in own] == entries


def test_a_blank_disc_is_a_question_mark():
    canvas = Canvas(2, 2)
    canvas.write(1, 1, 2, style=7)
    canvas.write(2, 2, " ", style=7)
    assert_is(tagged(canvas, "shikaku"), "shikaku/2/2/2h.")


def test_a_nonograms_guide_lines_are_no_rooms():
    canvas = Canvas(2, 7)
    canvas.cells = [canvas.at(2, col) for col in range(2, 8)]
    canvas.write(2, 1, 6)
    for col in range(2, 8):
        canvas.write(1, col, 1)
    canvas.draw("lineE", [canvas.vertex(row, 6) for row in range(3)], 2)
    assert_is(tagged(canvas, "nonogram"), "nonogram/6/1/1111116h")


def test_walls_that_close_a_room_are_still_clues():
    puzzle = setterkit.read(HOST + "fillomino/2/2/jog")
    assert sum(rule.type == "wall" for rule in puzzle.rules) == 3
    assert_same(setterkit.read(write_noting(puzzle, "penpa")[0]), puzzle)


def test_an_answer_layer_is_the_solution_only_if_it_obeys_the_rules():
    canvas, rows = nurikabe(), SOLVED["nurikabe/4/4/2m2g2k"]["shading"].split("/")
    shaded = {canvas.at(r, c): 1 for r, row in enumerate(rows, 1) for c, shade in enumerate(row, 1) if shade == "S"}
    link = tagged(canvas, "nurikabe", more={4: {"surface": shaded}}, mode="edit")
    assert setterkit.read(link).solution == {"shading": tuple(rows)}
    shaded.popitem()
    puzzle, warnings = read_noting(tagged(canvas, "nurikabe", more={4: {"surface": shaded}}, mode="edit"))
    assert (puzzle.solution, len(warnings)) == ({}, 1)
    wrong = tagged(canvas, "nurikabe", check=[list(map(str, shaded)), [], [], [], [], []])
    assert setterkit.check(setterkit.read(wrong)).verdict == "invalid"


def test_a_loop_with_a_step_that_is_no_step_is_left_out_whole():
    canvas = Canvas(2, 2)
    ring = [f"{canvas.at(*one)},{canvas.at(*other)},1" for one, other in Grid(2, 2).edges]
    assert setterkit.read(tagged(canvas, "simple loop", check=[[], ring])).solution == {"loop": ("┌┐", "└┘")}
    ring[-1] = f"{canvas.at(1, 1)},{canvas.at(2, 2)},1"
    puzzle, warnings = read_noting(tagged(canvas, "simple loop", check=[[], ring]))
    assert (puzzle.solution, len(warnings)) == ({}, 1)
