"""Codes that speak of regions, loops, paths and snakes."""

import pytest

import setterkit
from setterkit.codes.instruction import read_instruction
from setterkit.grid import FurtherLayer, Grid
from setterkit.layers import parse_answer
from tests.helpers import fixture

DIGITS = ["1234", "3412", "2143", "4321"]
WALLS = [
    "+-+-+-+-+",
    "|   |   |",
    "+ +-+-+ +",
    "| |   | |",
    "+-+ +-+-+",
    "|   |   |",
    "+-+-+ + +",
    "|       |",
    "+-+-+-+-+",
]
SNAKE = ["╶┐xx", "x│xx", "x└─┐", "xxx╵"]
STRUCTURES = {
    "regions": ("regions", WALLS),  # of 3, 3, 4 and 6 cells
    "single-loop": ("loop", ["┌──┐", "└┐x│", "x│┌┘", "x└┘x"]),
    "path": ("path-r1c1-r4c4", SNAKE),
    "snake": ("snake", SNAKE),
}
LINKS = {
    "yajilin": "yajilin/5/4/c31c11l",  # ┌┐S.S ││.┌┐ │└─┘│ └───┘
    "shikaku": "shikaku/3/2/4j2",  # a square of 4, and on its right a domino
    "slitherlink": "slither/3/2/331110",  # round r1c1 and r1c2
    "fillomino": "fillomino/3/2/331322",
}


def code(kind, instruction):
    name, rows = STRUCTURES[kind]
    grid = Grid(4, 4, (1, 4), layers=(FurtherLayer(name, kind),))
    return read_instruction(instruction, grid).code(parse_answer(grid, {"digits": DIGITS, name: rows}, "solution"))


def pencil_code(genre, instruction):
    return setterkit.solution_code(setterkit.read(f"https://puzz.link/p?{LINKS[genre]}"), instruction)


@pytest.mark.parametrize(
    ("kind", "instruction", "expected"),
    [
        ("regions", "Row 2 with a hyphen at region borders", "3-41-2"),
        ("regions", "Row 1 from left to right, with a dash between different regions, e.g. 1-23-4", "12-34"),
        ("regions", "Column 1, with region borders marked by a hyphen", "13-2-4"),
        ("regions", "Row 3, using '-' to separate regions", "21-43"),
        ("regions", "Row 3, regions separated by a dash (-)", "21-43"),
        ("regions", "Row 2, insert a - wherever there is a region boundary", "3-41-2"),
        ("regions", "Zeile 2, mit einem Bindestrich an jeder Gebietsgrenze", "3-41-2"),
        ("regions", "Rows 1 and 2 with hyphens at region borders, and a comma between the rows", "12-34,3-41-2"),
        ("regions", "For each cell in row 2, the size of its region", "3443"),
        ("regions", "The region size of each cell in column 4", "3366"),
        ("regions", "The sizes of the regions in row 3", "46"),
        ("regions", "The lengths of the region segments in row 2", "121"),
        ("regions", "The number of different regions in each row", "2321"),
        ("regions", "Für jede Spalte die Anzahl der Gebiete", "3332"),
        ("regions", "The number of region borders in each row", "1210"),
        ("single-loop", "The digits on the loop in row 2", "342"),
        ("single-loop", "The digits of row 2 that are on the loop", "342"),
        ("single-loop", "The digits in column 1 that are not on the loop", "24"),
        ("single-loop", "Row 3, loop cells only", "143"),
        ("single-loop", "Row 4, with X for cells off the loop", "X32X"),
        ("single-loop", "Row 4, replacing non-loop cells with X", "X32X"),
        ("single-loop", "Row 2, with an L before each digit on the loop", "L3L41L2"),
        ("single-loop", "Row 3, L for loop cells and N otherwise", "NLLL"),
        ("single-loop", "Row 2: I where the loop goes straight, L where it turns, X otherwise", "LLXI"),
        ("single-loop", "The number of loop cells in each row", "4332"),
        ("single-loop", "For each column, the number of cells not visited by the loop", "2011"),
        ("single-loop", "For each row, the number of cells used by the loop", "4332"),
        ("single-loop", "The number of turns in each row", "2222"),
        ("single-loop", "For each column, how many times the loop turns", "2222"),
        ("single-loop", "Die Anzahl der Rundwegfelder in jeder Zeile", "4332"),
        ("single-loop", "Für jede Zeile die Anzahl der Felder, die nicht zum Rundweg gehören", "0112"),
        ("single-loop", "The lengths of the horizontal loop segments in rows 1 and 2", "31"),
        ("single-loop", "Die Längen der senkrechten Rundwegabschnitte in Spalte 4", "2"),
        ("single-loop", "For each row, the length of the longest horizontal loop segment", "3111"),
        ("single-loop", "The total number of cells on the loop", "12"),
        ("single-loop", "The sum of the digits off the loop", "8"),
        ("single-loop", "The digits off the loop, in reading order", "1241"),
        ("single-loop", "The digits along the loop, clockwise from r2c2", "431234234231"),
        ("single-loop", "The digits on the loop starting at r1c1 and going anticlockwise", "134132432432"),
        ("path", "The digits along the path from r1c1 to r4c4", "1241431"),
        ("path", "The first three digits of the path, starting at r4c4", "134"),
        ("path", "The number of path cells in each row", "2131"),
        ("snake", "The digits along the snake, starting from r4c4", "1341421"),
        ("snake", "Row 3, with S for snake cells", "2SSS"),
        ("snake", "Die Anzahl der Schlangenfelder pro Spalte", "1312"),
        ("snake", "The lengths of the runs of snake cells in rows 1 and 3", "23"),
        ("snake", "The number of turns in each row", "1020"),
    ],
)
def test_read(kind, instruction, expected):
    assert code(kind, instruction) == expected


@pytest.mark.parametrize(
    ("kind", "instruction", "message"),
    [
        ("regions", "Rows 1 and 2 with a hyphen at region borders", "between the lines too"),
        ("regions", "Box 2", "no numbers"),
        ("regions", "Row 1 with a hyphen at each box border", "no boxes"),
        ("regions", "The number of loop cells in row 1", "no loop or path"),
        ("single-loop", "Row 1 with a hyphen at region borders", "no set of regions"),
        ("single-loop", "The digits on the loop", "not understood"),
        ("single-loop", "The digits on the loop, starting at r1c1", "not understood"),
        ("single-loop", "The digits on the loop, clockwise from r2c3", "does not pass"),
        ("single-loop", "The number of snake cells in row 1", "not understood"),
        ("single-loop", "The number of cells outside the loop in row 2", "no loop along the edges"),
        ("single-loop", "The lengths of the horizontal loop segments in column 1", "along this line"),
        ("single-loop", "The lengths in cells of the horizontal loop segments in row 1", "not understood"),
        ("snake", "The digits along the snake", "not understood"),
        ("snake", "The digits along the snake from r2c2", "does not end"),
        ("snake", "The lengths of the snake segments in row 3", "not understood"),
    ],
)
def test_refused(kind, instruction, message):
    with pytest.raises(setterkit.CodeError, match=message):
        code(kind, instruction)


@pytest.mark.parametrize(
    ("genre", "instruction", "expected"),
    [
        ("yajilin", "The lengths of the horizontal loop segments in rows 3 and 4", "24"),
        ("yajilin", "For each row, the number of turns", "2222"),
        ("yajilin", "The number of loop cells in each column", "44233"),
        ("shikaku", "For each cell in row 2, the size of its rectangle", "442"),
        ("shikaku", "The number of rectangles in each column", "111"),
        ("slitherlink", "For each row, the number of cells inside the loop", "20"),
        ("slitherlink", "Row 1, I for inside and O for outside", "IIO"),
        ("slitherlink", "The lengths of the runs of cells inside the loop in row 1", "2"),
        ("fillomino", "Row 2 with a hyphen at region borders", "3-22"),
    ],
)
def test_pencil_genres(genre, instruction, expected):
    assert pencil_code(genre, instruction) == expected


@pytest.mark.parametrize(
    ("genre", "instruction"),
    [
        ("yajilin", "The number of cells not on the loop in row 1"),
        ("slitherlink", "The number of loop cells in row 1"),
        ("slitherlink", "The number of regions in row 1"),
    ],
)
def test_refused_in_pencil_genres(genre, instruction):
    with pytest.raises(setterkit.CodeError):
        pencil_code(genre, instruction)


def test_given_regions_have_borders_too():
    grid = Grid(4, 4, (1, 4), regions=("1112", "1322", "3324", "3444"))
    answer = parse_answer(grid, {"digits": DIGITS}, "solution")
    assert read_instruction("Row 2 with a hyphen at region borders", grid).code(answer) == "3-4-12"


def test_a_found_structure_is_solved_for():
    assert setterkit.solution_code(fixture("structures/regions"), "Row 2, with a hyphen at region borders") == "241-3"
