"""Codes on the answers of pencil genres, in those genres' own words."""

import pytest

import setterkit
from tests.helpers import run

PUZZLES = {
    "nurikabe": "4/4/2m2g2k",  # UUSS SSUS USUS USSS
    "starbattle": "5/5/1/75b2d86o",  # stars in the columns 5, 3, 1, 4, 2
    "akari": "5/4/clbg6ah",  # .SUUU SUUU. UUU.S .USUU
    "yajilin": "5/4/c31c11l",  # UUS.S, and no other shaded cell
    "kakuro": "3/3/l3-m-blfj8i",  # 62. 981 .92
    "nonogram": "4/3/h2g3g3g2g3g3g",  # UUSS USSS USSS
    "fillomino": "6/2/cccccccccccc",
}


def code(genre, instruction):
    return setterkit.solution_code(setterkit.read(f"https://puzz.link/p?{genre}/{PUZZLES[genre]}"), instruction)


@pytest.mark.parametrize(
    ("genre", "instruction", "expected"),
    [
        ("nurikabe", "The lengths of the sea segments in rows 2 and 4", "213"),
        ("nurikabe", "Row 2, W for water, L for land", "WWLW"),
        ("nurikabe", "Row 2, X for shaded and - for unshaded", "XX-X"),
        ("nurikabe", "Lengths of continuous shaded and unshaded cells in row 2", "211"),
        ("starbattle", "The column of the star in each row", "53142"),
        ("starbattle", "For each column, the row of the topmost star", "35241"),
        ("starbattle", "For each row, the number of the first column from the left where a star appears", "53142"),
        ("akari", "Für jede Zeile die Anzahl der Lampen", "1111"),
        ("akari", "For each row, the column of the leftmost light bulb", "2153"),
        ("yajilin", "For each row, the column of the leftmost black cell, or 0 if none", "3000"),
        ("yajilin", "Row 1, S for shaded, U for unshaded, skipping the clue cells", "UUSS"),
        ("yajilin", "Row 3, S for shaded, U for unshaded", "UUUUU"),
        ("kakuro", "The digits in rows 1 and 3, ignoring the black cells", "6292"),
        ("nonogram", "The lengths of the filled runs in columns 1 and 2, 0 if none", "02"),
        ("fillomino", "Row 1, for two-digit numbers only the units digit", "222222"),
    ],
)
def test_read(genre, instruction, expected):
    assert code(genre, instruction) == expected


@pytest.mark.parametrize(
    ("genre", "instruction"),
    [
        ("akari", "The number of black cells in each row"),
        ("akari", "The number of unshaded cells in row 1"),
        ("akari", "The number of wall cells in row 1"),
        ("akari", "For each row, the position of the first lamp"),
        ("yajilin", "Row 1, X for shaded, O otherwise"),
        ("kakuro", "The first 2 cells of row 3"),
        ("nurikabe", "The number of islands in row 3"),
        ("nurikabe", "The column of the shaded cell in each row"),
        ("nurikabe", "Row 2, S für schwarz, W für weiß, mit einem Bindestrich an Blockgrenzen"),
    ],
)
def test_refused(genre, instruction):
    with pytest.raises(setterkit.CodeError):
        code(genre, instruction)


@pytest.mark.parametrize(
    ("query", "cells"),
    [("nurikabe/4/4/2m2g2k", "unshaded cells"), ("castle/4/4/c220a14.g02.b", "cells not on the loop")],
)
def test_clue_cells_that_are_in_play_are_not_counted_as_if_skipped(query, cells):
    result = run("code", query, f"For each row, the number of {cells}, skipping the clue cells.")
    assert "it is not clear which are skipped" in result.stderr
