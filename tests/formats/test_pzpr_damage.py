"""Links and files that end early, the smallest boards, and answers with marks that cannot be right."""

import pytest
from msgspec import structs

import setterkit
from setterkit.analysis.answers import stray_marks
from setterkit.formats.losses import CUT_SHORT
from tests.genres.test_each_genre import HOST, SOLVED, every_genre
from tests.helpers import read_noting, run, write_noting

CUT = f"{HOST}nurikabe/4/4/2m2"


@every_genre
def test_a_link_cut_anywhere_in_its_data_opens_and_says_so(query):
    # Without its optional last field, each of these is a whole link.
    whole = ("skyscrapers/4/4/g4h3p3", "simpleloop/5/4/", "tentaisho/4/3/gfoeg1f")
    for end in range(len("/".join(query.split("/")[:3])), len(query)):
        puzzle, warnings = read_noting(HOST + query[:end])
        assert (CUT_SHORT in puzzle.unread) == bool(warnings) == (query[:end] not in whole), query[:end]


@every_genre
def test_a_file_cut_anywhere_is_the_whole_puzzle_or_says_so(query):
    puzzle = setterkit.read(HOST + query)
    solution = {layer: tuple(rows.split("/")) for layer, rows in SOLVED[query].items()}
    solved = structs.replace(puzzle, solution=solution)
    text = setterkit.write(solved, "pzprv3")
    for end in range(len("\n".join(text.split("\n")[:4])), len(text), 5):
        cut = read_noting(text[:end])[0]
        assert CUT_SHORT in cut.unread or cut in (puzzle, solved), text[:end]


@pytest.mark.parametrize(
    "text",
    [
        CUT,
        f"{HOST}nurikabe/4/4/2m2g2",
        f"{HOST}nurikabe/2/2/1...",
        "pzprv3/nurikabe/2/2/1 ./",
        "pzprv3/tapa/2/2/. ./. 1,",
        "pzprv3/cave/2/2/3 ./. ./. #",
        'pzprv3/cave/1/2/1 ./. ./info:{"metadata": {"comment": "No }',
    ],
)
def test_what_ends_early_is_undecided_even_as_json(text):
    as_json = setterkit.write(read_noting(text)[0], "json")
    report = setterkit.check(setterkit.read(as_json))
    assert (report.verdict, report.unread) == ("undecided", [CUT_SHORT])


@pytest.mark.parametrize("ending", ["", '/. ./history:{"datas": ['])
def test_a_file_that_has_all_its_clues_keeps_its_verdict(ending):
    puzzle, warnings = read_noting(f"pzprv3/cave/1/2/1 .{ending}")
    assert (setterkit.check(puzzle).verdict, "ends before" in warnings[0]) == ("valid", True)


@pytest.mark.parametrize(
    ("link", "format"),
    [(CUT, "puzzlink"), (CUT, "pzprv3"), *((f"{HOST}sudoku/4/4/1k2", name) for name in ("text", "iss"))],
)
def test_a_cut_link_converts_with_a_warning(link, format):
    assert any(CUT_SHORT in warning for warning in write_noting(read_noting(link)[0], format)[1])


@pytest.mark.parametrize("link", [CUT, f"{HOST}sudoku/4/4/1k2"])
def test_a_cut_link_stays_undecided_in_a_link_with_rules_text(link):
    assert CUT_SHORT in setterkit.read(write_noting(read_noting(link)[0], "sudokupad")[0]).unread


@pytest.mark.parametrize("query", ["starbattle/1/1/1//", "starbattle/1/1/2//", "kropki/1/1//", "lits/1/2/0"])
def test_the_smallest_boards_are_whole_and_come_back(query):
    puzzle = setterkit.read(HOST + query)
    assert not puzzle.unread
    assert setterkit.write(setterkit.read(setterkit.write(puzzle, "pzprv3")), "puzzlink") == HOST + query


@pytest.mark.parametrize(
    ("walls", "is_right"),
    [("0 1/1 0/0 1 1", True), ("0 1/1 0/0 1 0", True), ("1 1/1 0/0 1 1", False), ("0 1/1 1/0 1 1", False)],
)
def test_a_fillomino_answered_with_walls_alone_is_held_to_its_givens(walls, is_right):
    puzzle = setterkit.read(f"pzprv3/fillomino/2/3/3 . 1/. 2 2/. . ./. . ./{walls}")
    assert bool(puzzle.solution)
    assert (setterkit.verify(puzzle) == []) == is_right


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("pzprv3/fillomino/1/2/2 2/. ./0", None),
        ("pzprv3/fillomino/1/2/2 ./. 2/1", "a wall between equal numbers, at r1c1-r1c2"),
        ("pzprv3/fillomino/2/2/4 ./. ./. ./. ./1/0/0 0", "a wall between equal numbers, at r1c1-r1c2"),
        ("pzprv3/yajilin/1/2/4,0 ./# ./0", "shades the clue at r1c1"),
        ("pzprv3/simpleloop/1/3/* * ./1 0", "a line between two blocks, at r1c1-r1c2"),
    ],
)
def test_marks_that_no_solution_has_are_findings(text, message):
    puzzle = read_noting(text)[0]
    for source in (None, text):
        assert [found.message.endswith(message) for found in stray_marks(source, puzzle)] == ([True] if message else [])
    for done in (run("check", text), run("check", text, "--answer", text)):
        assert (done.exit_code, (message or "VALID") in done.stdout) == (1 if message else 0, True)
