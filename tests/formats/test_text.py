import json

import pytest

import setterkit
from setterkit.formats.text.answers import read_answer
from setterkit.grid import Grid
from tests.helpers import fixture, make, read_noting, write_noting

ROWS = (".2.4", "....", "2...", ".32.")
TABLE = [",".join(row).replace(".", "") for row in ROWS]


@pytest.mark.parametrize(
    "text",
    [
        "".join(ROWS),
        "".join(ROWS).replace(".", "0"),
        "/".join(ROWS),
        "\r\n".join(ROWS) + "\r\n\r\n",
        "\n".join(ROWS).replace(".", "-"),
        "\n".join(ROWS).replace("2", "２"),
        "```\n" + "\n".join(ROWS) + "\n```",
        ". 2 | . 4\n. . | . .\n----+----\n2 . | . .\n. 3 | 2 .",
        "\n".join(TABLE),
        "\n".join(TABLE).replace(",", "\t"),
        "\n".join([*TABLE, ",,,", ",,,"]),
        "\n".join(f"{line}," for line in TABLE),
        "\n".join(TABLE).replace(",", ";").replace("2", "2.0"),
        json.dumps([[int(cell) for cell in row.replace(".", "0")] for row in ROWS]).replace("], ", "],\n"),
    ],
)
def test_ways_of_typing_a_grid(text):
    assert setterkit.read(text) == make(["sudoku"], 4, givens={"digits": ROWS})


def test_an_empty_row_of_a_spreadsheet_is_a_row():
    assert setterkit.read("B,,W,,\n,,,,\n,W,,,B").givens == {"shading": ("S.U..", ".....", ".U..S")}


def test_a_title_is_not_taken_for_a_rule_in_silence():
    puzzle, warnings = read_noting("Anti-knight\n" + "\n".join(ROWS))
    assert (puzzle.title, puzzle.givens["digits"]) == ("Anti-knight", ROWS)
    assert "taken as the title" in warnings[0]


@pytest.mark.parametrize("first", ["1 16 10" + " ." * 13, "1GA" + "." * 13])
def test_digits_above_nine(first):
    blank = " ".join("." * 16) if " " in first else "." * 16
    assert setterkit.read("\n".join([first, *[blank] * 15])).givens["digits"][0].startswith("1 16 10 .")


def test_sun_and_moon_is_a_binary_grid_whose_lines_may_be_alike():
    puzzle = setterkit.read("1...\n....\n..0.\n....", kind="sun-moon")
    assert (puzzle.grid.digits, [rule.type for rule in puzzle.rules]) == ((0, 1), ["no-three", "balance"])
    with pytest.warns(setterkit.PuzzleWarning, match="--kind sun-moon"):
        assert setterkit.write(puzzle, "text").startswith("1...")


@pytest.mark.parametrize("name", ["sudoku", "yin-yang", "binary"])
def test_round_trip(name):
    text, _ = write_noting(fixture(name), "text")
    assert setterkit.read(text) == fixture(name, title=None, solution=None)


def test_a_kind_that_does_not_show_is_noted_and_can_be_given():
    puzzle = make(["latin"], 4, givens={"digits": ROWS})
    text, warnings = write_noting(puzzle, "text")
    assert "--kind latin" in warnings[0]
    assert setterkit.read(text, kind="latin") == puzzle


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1" * 80, "this has 80"),
        ("12..\n...\n....\n....", "row 2 of the grid has 3 cells"),
        ("12..\n..7.\n....\n....", "r2c3 of the grid is 7"),
        ("12..\n..0.\n....\n....", 'both "0" and other blanks'),
        ("1,2,unknown,\n,,,\n,,,\n,,3,", 'r1c3 of the grid is "UNKNOWN"'),
        ("\n".join([*ROWS, "Knight"]), "row 5"),
        ("." * 16, "give --kind"),
    ],
)
def test_faults(text, message):
    with pytest.raises(setterkit.InputError, match=message):
        setterkit.read(text)


def test_a_blank_answer_is_a_start_for_a_hint():
    puzzle = setterkit.read("1.343412.1434321")
    assert setterkit.hint(puzzle, "....\n" * 4) == setterkit.hint(puzzle)


def test_a_blank_grid_of_an_answer_is_the_layer_that_is_left():
    grid = Grid(2, 2, digits=(1, 2), shading=True)
    for rows, filled in (("..\n..\nSU\nSS", "shading"), ("..\n..\n12\n21", "digits")):
        assert [layer for layer, values in read_answer(rows, grid).items() if values] == [filled]
