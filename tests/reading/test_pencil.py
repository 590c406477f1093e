"""Pencil genres in SudokuPad links: ours read back, and other people's are read or left undecided."""

import json
from dataclasses import replace

import pytest

import setterkit
from setterkit.drawing import standard
from setterkit.formats import lzstring
from setterkit.formats.pzpr.genre_names import PZPR_GENRES
from setterkit.genres import GENRES
from setterkit.grid import Cell, Grid
from setterkit.reading.reader import read_scene
from setterkit.reading.scene import Scene
from setterkit.rules import meaning
from tests.helpers import fixture, make, write_noting
from tests.reading import links
from tests.reading.links import cage, circle, clues, line, square, text

# The clues are arbitrary: none of these needs a solution.
BODIES = {
    "sudoku": "sudoku/4/4/1j2j3j4",
    "yinyang": "yinyang/3/3/916",
    "kropki": "kropki/3/3/9i10",
    "skyscrapers": "skyscrapers/3/3/1g2k3i",
    "minarism": "minarism/3/3/gi2hp",
    "kakuro": "kakuro/3/3/n34n6478",
    "ripple": "ripple/3/3/l0201m2",
    "fillomino": "fillomino/3/3/3i-10i2g000",
    "nurikabe": "nurikabe/4/3/2j.k-10",
    "cave": "cave/3/3/2j.h5",
    "kurodoko": "kurodoko/3/3/2j3h5",
    "hitori": "hitori/3/3/112321233",
    "heyawake": "heyawake/3/3/m0001g",
    "lits": "lits/4/4/94g000",
    "norinori": "norinori/4/4/94g0f0",
    "starbattle": "starbattle/4/4/2/94g0f0",
    "tapa": "tapa/3/3/2iafhhaj.",
    "lightup": "akari/3/3/6.hcg",
    "nonogram": "nonogram/3/3/11h3g1g2gh",
    "aqre": "aqre/3/3/l0001g",
    "ayeheya": "ayeheya/3/3/l0001g",
    "invlitso": "invlitso/4/4/94g000",
    "shimaguni": "shimaguni/3/3/l0001g",
    "stostone": "stostone/3/3/l0002g",
    "nurimaze": "nurimaze/3/3/l000235471",
    "aquapelago": "aquapelago/3/3/2j.h5",
    "cbanana": "cbanana/3/3/2j.h5",
    "kurotto": "kurotto/3/3/0j.h5",
    "nothree": "nothree/3/3/g4eq0",
    "nurimisaki": "nurimisaki/3/3/2j.h3",
    "tasquare": "tasquare/3/3/2j.h5",
    "yajikazu": "yajikazu/3/3/21c0.c40",
    "slither": "slither/3/3/c5ad",
    "simpleloop": "simpleloop/3/3/g0",
    "mashu": "mashu/3/3/916",
    "yajilin": "yajilin/3/3/21c0.c40",
    "yajilin-regions": "yajilin-regions/3/3/l0001g",
    "koburin": "koburin/3/3/6.hcg",
    "castle": "castle/3/3/220a14.00.b141a",
    "country": "country/3/3/l0002g",
    "moonsun": "moonsun/3/3/l000916",
    "midloop": "midloop/3/3/g5fq1",
    "country-missing-rooms": "country/e/3/3/m0002g",
    "koburin-eight-outside": "koburin/om/3/3/6.hcg",
    "shakashaka": "shakashaka/3/3/6.hcg",
    "hashikake": "hashi/3/3/2j.h4",
    "numlin": "numlin/3/3/1.g-10g.1g-10",
    "shikaku": "shikaku/3/3/2j.h4",
    "dbchoco": "dbchoco/3/3/p02g.hbi",
    "sashigane": "sashigane/3/3/.-10kghijl",
    "pentominous": "pentominous/3/3/0cj9h4000",
    "tentaisho": "tentaisho/3/3/efo08",
    "full-masyu": "mashu/f/4/4/916000",
    "full-slither": "slither/f/3/3/c5ad",
    "yajilin-outside": "yajilin/o/3/3/21g40",
    "fillomino-to-3": "fillomino/t/3/3/3m2",
    "variant": "nurikabe/v:/3/3/2m1",
}
NURIKABE = "Standard Nurikabe rules apply. "


def from_puzzlink(name):
    return setterkit.read(f"https://puzz.link/p?{BODIES[name]}", on_warning=lambda _: None)


def essence(puzzle):
    return puzzle.grid, puzzle.givens, meaning(puzzle.rules, puzzle.grid), puzzle.unread, puzzle.solution


def read(rules, *shapes, size=4, givens=(), regions=(), **metadata):
    cells = [[{} for _ in range(size)] for _ in range(size)]
    for name, value in dict(givens).items():
        row, col = Cell.parse(name)
        cells[row - 1][col - 1]["value"] = value
    document = {"cells": cells, "regions": list(regions), "metadata": {"rules": rules, **metadata}}
    for key, shape in shapes:
        document.setdefault(key, []).append(shape)
    return setterkit.read("https://sudokupad.app/scl" + lzstring.compress(json.dumps(document)))


def wall(*points, thickness=4):
    return "lines", {"wayPoints": points, "color": "#000000", "thickness": thickness}


def text_at(row, col, words, **more):
    return "overlays", {"center": [row, col], "text": words, **more}


def test_every_genre_has_a_case():
    assert BODIES.keys() >= PZPR_GENRES.keys() == GENRES.keys() - {"sun-moon"}


@pytest.mark.parametrize("name", BODIES)
def test_a_genre_goes_to_sudokupad_and_on_to_puzzlink(name):
    puzzle = from_puzzlink(name)
    back = setterkit.read(write_noting(puzzle, "sudokupad")[0])
    assert essence(back) == essence(puzzle)
    assert back.drawing == ()
    assert write_noting(back, "puzzlink")[0] == write_noting(puzzle, "puzzlink")[0]
    if name in GENRES:
        assert GENRES[name].names[0].lower() in back.rules_text.splitlines()[0].lower()


REFUSED_BY = {
    "fpuzzles": [
        "pentominous",
        "tentaisho",
        "kakuro",
        "fillomino",
        "nurikabe",
        "heyawake",
        "lightup",
        "shakashaka",
        "nonogram",
        "simpleloop",
        "yajilin",
        "koburin",
    ],
    "sudokumaker": ["pentominous", "tentaisho", "kakuro", "lightup", "shakashaka", "simpleloop", "yajilin", "koburin"],
}


@pytest.mark.parametrize("format", REFUSED_BY)
@pytest.mark.parametrize("name", PZPR_GENRES)
def test_the_sudoku_editors_state_a_genre_or_refuse_it(name, format):
    puzzle = from_puzzlink(name)
    if name in REFUSED_BY[format]:
        with pytest.raises(setterkit.LossError):
            write_noting(puzzle, format)
    else:
        assert essence(setterkit.read(write_noting(puzzle, format)[0])) == essence(puzzle)
    assert setterkit.read(write_noting(puzzle, format, lossy=True)[0], on_warning=lambda _: None).grid.rows > 1


def test_a_solved_loop_is_kept_and_the_pen_is_turned_on():
    grid = {"rows": 2, "cols": 2, "layers": [{"name": "loop", "kind": "loop"}]}
    puzzle = make([{"type": "single-loop", "full": True}], grid=grid, solution={"loop": ["F7", "LJ"]})
    link = setterkit.write(puzzle, "sudokupad")
    assert link.endswith("?setting-toolpen=1")
    assert essence(setterkit.read(link)) == essence(puzzle)


def test_sun_and_moon_is_told_in_its_own_terms():
    puzzle = fixture("sun-and-moon")
    back = setterkit.read(setterkit.write(puzzle, "sudokupad"))
    assert essence(back) == essence(puzzle)
    assert "as many suns as moons" in back.rules_text
    assert setterkit.check(back).to_dict()["verdict"] == "valid"


def test_suns_and_moons_may_be_drawn():
    puzzle = read("Sun & Moon", text("r1c1", "☀"), text("r1c2", "☾"), text("r2c1 r2c2", "x"))
    assert (puzzle.givens["digits"][0], puzzle.unread) == ("10..", ())
    assert clues(puzzle) == ["balance", "no-three", "unequal r2c1 r2c2"]


@pytest.mark.parametrize(
    "rules", ["Nurikabe", "Rules: Normal nurikabe rules apply!", "This is a Nurikabe puzzle. Have fun!", NURIKABE]
)
def test_a_name_stands_for_the_rules_and_a_number_may_be_a_given_or_a_text(rules):
    puzzle = read(rules, text_at(3.5, 3.5, 2, fontSize=10), givens={"r1c1": 3})
    assert (puzzle.unread, puzzle.givens, puzzle.grid) == ((), {}, Grid(4, 4, shading=True))
    assert clues(puzzle) == ["all-islands-given", "connected shaded", "island r1c1 3", "island r4c4 2", "no-2x2 shaded"]
    assert setterkit.read(setterkit.write(puzzle, "sudokupad")) == puzzle


@pytest.mark.parametrize(
    "mark",
    [
        text("r2c2", "A"),
        text("r1c1", 2),
        text("r0c2", 2),
        text("r2c2 r2c3", 2),
        text_at(1.5, 1.5, 6, angle=180),
        text_at(1.5, 1.5, 6, color="#FFFFFF"),
        circle("r2c2"),
        square("r2c2", 1, "#000000"),
        cage("r2c2 r2c3"),
        line("r2c2 r2c3"),
        wall([1, 1], [1, 2]),
        wall([1, 1], [1, 2], thickness=1),
    ],
)
def test_a_mark_that_is_left_over_forbids_a_verdict(mark):
    puzzle = read(NURIKABE, mark, givens={"r1c1": 16})
    assert "may be a clue" in puzzle.unread[0]
    assert setterkit.check(puzzle).to_dict()["verdict"] == "undecided"


@pytest.mark.parametrize(
    "rules",
    [
        "Standard Nurikabe rules apply, except in row 1.",
        "Standard Nurikabe rules do not apply.",
        "Liar Nurikabe",
        NURIKABE + "One clue is wrong.",
        NURIKABE + "Standard Cave rules apply.",
        NURIKABE + "A number tells how many of the four edges of its cell are drawn.",
        "Standard Star Battle rules apply.",
        "This is a Kropki puzzle. Digits do not repeat in a row or column.",
    ],
)
def test_a_text_that_leaves_doubt_is_unread(rules):
    assert read(rules, givens={"r1c1": 3}).unread


def test_givens_that_may_be_the_clues_are_not_taken_for_digits():
    assert read(NURIKABE + "Use the digits 1 to 4.", givens={"r1c1": 3}, norowcol=True).unread


def test_regions_and_images_may_be_clues():
    halves = [[[row, col] for row in rows for col in range(4)] for rows in ((0, 1), (2, 3))]
    assert "regions" in read(NURIKABE, givens={"r1c1": 3}, regions=halves).unread[0]
    assert "image" in read(NURIKABE, givens={"r1c1": 3}, bgimage="picture.png").unread[0]


@pytest.mark.parametrize(
    ("rules", "count"),
    [("Standard Star Battle rules apply (2 stars).", []), ("Star Battle. Two stars.", []), ("Star Battle", ["2★"])],
)
def test_rooms_may_be_thick_lines_and_stars_are_counted_in_the_text_or_the_margin(rules, count):
    puzzle = read(rules, wall([0, 1], [2, 1], [2, 4]), *(text("r0c4", words) for words in count))
    assert (puzzle.unread, puzzle.grid.regions) == ((), ("1222", "1222", "1111", "1111"))
    assert clues(puzzle) == ["no-touch True", "shaded-per-line 2", "shaded-per-room 2"]


def test_black_cells_are_blocks_in_akari():
    shapes = square("r1c1", 1, "#000000"), square("r2c3", 1, "#000000"), text_at(1.5, 2.5, 2, color="#FFFFFF")
    puzzle = read("Light Up", *shapes)
    assert (puzzle.unread, puzzle.grid.holes) == ((), (Cell(1, 1), Cell(2, 3)))
    assert clues(puzzle) == ["lamps", "shaded-neighbours r2c3 2"]


def test_a_yajilin_clue_takes_its_cell_out_of_play():
    puzzle = read("Yajilin", text("r2c2", "→1"))
    assert (puzzle.unread, puzzle.grid.holes) == ((), (Cell(2, 2),))
    assert "arrow-count r2c2 right 1" in clues(puzzle)
    assert read("Yajilin", text("r2c2", "1")).unread
    assert read("Yajilin", text("r2c2", "1→"), square("r4c4", 1, "#000000")).unread


def test_a_nonogram_line_with_no_numbers_is_not_guessed():
    numbers = [text(name, 1) for name in ("r0c1", "r0c2", "r1c0", "r2c0")]
    assert not read("Nonogram", *numbers, size=2).unread
    assert read("Nonogram", *numbers[1:], size=2).unread


def test_part_of_a_frame_may_be_part_of_a_slitherlink():
    assert not read("Slitherlink", wall([0, 0], [0, 4], [4, 4], [4, 0], [0, 0])).unread
    assert read("Slitherlink", wall([0, 0], [0, 1])).unread


def test_beside_sudoku_only_a_number_in_a_corner_is_a_clue():
    rules = links.SUDOKU + "Standard Cave rules apply. Digits in a grey circle are odd."
    odd = circle("r5c5", fill="#CFCFCF")
    puzzle = links.read(rules, text_at(0.2, 0.2, 4), odd)
    assert not puzzle.unread
    assert {"sight r1c1 4", "odd r5c5"} < set(clues(puzzle))
    assert links.read(rules, text("r1c1", 4), odd).unread
    assert links.read(rules, odd).unread


def test_a_mark_that_two_sentences_could_mean_is_not_read():
    assert links.read(links.SUDOKU + "Standard Masyu rules apply. Digits in circles are odd.", circle("r5c5")).unread


def test_a_tag_stands_in_for_a_missing_text_only():
    scene = Scene(Grid(3, 3), has_boxes=False, text="", givens={Cell(1, 1): 2}, genre="slither")
    assert (clues(read_scene(scene)), read_scene(scene).unread) == (["wall-count r1c1 2", "wall-loop"], ())
    latin = replace(scene, text="Digits do not repeat in a row or column.")
    assert clues(read_scene(latin)) == ["latin"]
    assert read_scene(replace(scene, genre="slalom")).unread


@pytest.mark.parametrize("name", ["kropki", "skyscrapers", "minarism"])
def test_a_tag_may_name_a_latin_square_genre(name):
    puzzle = from_puzzlink(name)
    shapes = [shape for rule in puzzle.rules for shape in rule.draw(puzzle.grid)]
    scene = Scene(Grid(3, 3), has_boxes=False, text="", shapes=shapes, genre=name)
    assert essence(read_scene(scene)) == essence(puzzle)
    assert read_scene(replace(scene, shapes=[*shapes, standard.patch(Cell(2, 2), 0.7)])).unread
