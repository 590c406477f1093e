"""What a typed grid shows beside its givens: boxes, the digit 0, candidates, and an answer's walls."""

import pytest

import setterkit
from setterkit.analysis.answers import stray_marks
from setterkit.render.terminal import drawn_lines
from tests.helpers import fixture, make, read_noting, write_noting

TALL = ("112233",) * 3 + ("445566",) * 3
SIX = ("12.4..", ".4..1.", "5....3", "2..3..", "..6.2.", "6....1")
JIGSAW = """
+---+---+---+---+
| 1   .   . | . |
+   +---+---+   +
| . | .   2 | . |
+---+   +   +   +
| . | .   3 | . |
+   +---+---+   +
| .   .   . | 4 |
+---+---+---+---+"""
JIGSAW_REGIONS = ("1112", "1332", "4332", "4442")


def ruled(rows, width, height, upright=" | ", level="-----+-----", gap=" "):
    lines = [upright.join(gap.join(row[at : at + width]) for at in range(0, len(row), width)) for row in rows]
    return f"\n{level}\n".join("\n".join(lines[at : at + height]) for at in range(0, len(rows), height))


@pytest.mark.parametrize(
    ("text", "regions"),
    [
        (ruled(SIX, 2, 3), TALL),
        (ruled(SIX, 2, 6), TALL),
        (ruled(SIX, 6, 3), TALL),
        (ruled(SIX, 2, 3, "|", "--+--+--", ""), TALL),
        (ruled(SIX, 2, 3, " ", "", ""), TALL),
        (ruled(SIX, 2, 3, "   ", ""), TALL),
        (ruled(SIX, 2, 3, " ║ ", "══════", " │ "), TALL),
        (ruled(SIX, 2, 3).replace("-----+-----", "- - + - - + - -"), TALL),
        (ruled(SIX, 6, 3, level=""), TALL),
        (ruled(SIX, 6, 2, level=""), None),
        (ruled(SIX, 6, 1, level=""), None),
        (ruled(SIX, 2, 3, level="*---*-----*---*"), TALL),
        (ruled(SIX, 2, 3, level=":---+-----+---:"), TALL),
        (ruled(SIX, 3, 2), None),
        (ruled(SIX, 3, 2).replace(" | ", " ", 1), None),
        (ruled(SIX, 1, 1), None),
        (ruled(SIX, 6, 1), None),
        (ruled(SIX, 1, 6).replace("\n", "\n|---|---|\n", 1), None),
        (JIGSAW, JIGSAW_REGIONS),
        (JIGSAW.replace("\n", "\n   "), JIGSAW_REGIONS),
    ],
    ids=range(20),
)
def test_rulings_show_the_boxes(text, regions):
    puzzle, warnings = read_noting(text)
    assert puzzle.grid.regions == regions
    assert bool(warnings) == (regions is not None and set(text) <= set("123456. \n"))


@pytest.mark.parametrize("regions", [TALL, JIGSAW_REGIONS, ("11122", "11222", "33334", "55344", "55544")])
def test_a_drawn_grid_reads_back_with_its_regions(regions):
    size = len(regions)
    puzzle = make(["sudoku"], grid={"rows": size, "cols": size, "digits": [1, size], "regions": regions})
    drawn = "\n".join(drawn_lines(puzzle, {"digits": {puzzle.grid.cells[0]: 3}}, with_clues=False))
    assert setterkit.read(drawn).grid == puzzle.grid


def test_rulings_that_are_no_boxes_are_refused_unless_the_kind_has_none():
    with pytest.raises(setterkit.InputError, match="no boxes of 6 cells: the area at r1c1 has"):
        setterkit.read(ruled(SIX, 3, 3))
    assert setterkit.read(ruled(SIX, 3, 3), kind="latin").grid.regions is None


@pytest.mark.parametrize(
    ("text", "digits", "first_row"),
    [
        ("0123/2301/1032/3210", (0, 3), "0123"),
        ("0..3/2..1/.0../...0", (0, 3), "0..3"),
        ("0123/2301/1002/3210", (1, 4), ".123"),
        ("0423/2301/1032/3210", (1, 4), ".423"),
    ],
)
def test_zero_is_a_digit_where_it_stands_as_one(text, digits, first_row):
    puzzle, warnings = read_noting(text)
    assert (puzzle.grid.digits, puzzle.givens["digits"][0], bool(warnings)) == (digits, first_row, digits[0] == 0)
    assert read_noting(write_noting(puzzle, "text")[0])[0] == puzzle


def test_zeros_that_repeat_beside_dots_are_refused():
    with pytest.raises(setterkit.InputError, match='both "0" and other blanks'):
        setterkit.read("00.3/2..1/..../....")


def candidate_cells(puzzle):
    signs = "".join(puzzle.givens["digits"])
    return ["".join(digit if sign in (".", digit) else "." for digit in "123456789") for sign in signs]


def as_squares(cells):
    bands = (cells[start : start + 9] for start in range(0, 81, 9))
    return "\n".join(" ".join(cell[at : at + 3] for cell in band) for band in bands for at in (0, 3, 6))


@pytest.mark.parametrize("joined", ["".join, "\n".join, lambda cells: "".join(cells).replace(".", "0"), as_squares])
def test_a_candidate_string_is_its_sudoku(joined):
    puzzle, warnings = read_noting(joined(candidate_cells(fixture("sudoku"))))
    assert puzzle == fixture("sudoku", title=None, solution=None)
    assert "candidates of a 9x9" in warnings[0]


def test_struck_candidates_are_kept_and_a_cell_with_none_is_named():
    cells = ["1..4", *["1234"] * 15]
    (_, limit) = read_noting("".join(cells))[0].rules
    assert (limit.type, list(map(str, limit.cells)), limit.digits) == ("candidates", ["r1c1"], (1, 4))
    with pytest.raises(setterkit.InputError, match="r1c2 has none"):
        setterkit.read("".join([cells[0], "....", *cells[2:]]))


def test_a_sparse_8x8_is_no_candidate_string():
    assert setterkit.read("1..4" + "." * 60).grid.rows == 8


def test_a_grid_of_pencil_marks_is_named_as_that():
    with pytest.raises(setterkit.InputError, match="pencil marks, such as 23"):
        setterkit.read("1 23 | 234 4\n4 23 | 1 23\n23 1 | 4 23\n23 4 | 23 1")


@pytest.mark.parametrize(
    ("text", "walls"),
    [
        ("3 3|1\n3|2 2", []),
        ("3|3|1\n3|2|2", []),  # a table
        ("3|3 1\n3 2 2", [("r1c1", "r1c2")]),
        ("+-+-+-+\n|3 3|1|\n+-+-+-+\n|3|2 2|\n+-+-+-+", [("r1c1", "r2c1")]),
    ],
)
def test_the_walls_of_a_typed_fillomino_must_agree_with_its_numbers(text, walls):
    puzzle = setterkit.read("fillomino/3/2/3g1g2g")
    assert [found.cells for found in stray_marks(text, puzzle)] == walls
