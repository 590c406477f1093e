import pytest

import setterkit
from tests.helpers import fixture, make, read_noting, write_noting

LINK = "https://puzz.link/p?sudoku/4/4/1k2o"


@pytest.mark.parametrize("name", ["sudoku", "yin-yang", "kropki"])
@pytest.mark.parametrize("format", ["puzzlink", "pzprv3"])
def test_round_trip(name, format):
    text, warnings = write_noting(fixture(name), format)
    back, puzzle = setterkit.read(text), fixture(name)
    assert (back.grid, back.givens, set(back.rules)) == (puzzle.grid, puzzle.givens, set(puzzle.rules))
    assert back.solution == (puzzle.solution if format == "pzprv3" else {})
    assert "dropped: the title" in warnings


@pytest.mark.parametrize("link", [LINK, LINK + "&fbclid=x", "http://pzv.jp/p.html?sudoku_edit/4/4/1k2o"])
def test_a_sudoku_link(link):
    puzzle = setterkit.read(link)
    assert puzzle == make(["sudoku"], 4, givens={"digits": ["1...", "..2.", "....", "...."]})
    assert setterkit.write(puzzle, "puzzlink") == LINK


def test_columns_come_first_and_one_is_white():
    assert setterkit.read("https://puzz.link/p?yinyang/3/2/92").givens == {"shading": ("U..", "..S")}


@pytest.mark.parametrize("link", [LINK.replace("/4/4", "/v:/4/4"), LINK.replace("1k", ".k")])
def test_what_may_be_a_further_rule_is_unread_and_kept(link):
    puzzle = setterkit.read(link)
    assert setterkit.check(puzzle).verdict == "undecided"
    assert setterkit.write(puzzle, "puzzlink") == link


def test_a_cut_link_is_noted():
    assert "may be cut short" in read_noting(LINK[:-1])[1][0]


def test_loss_is_refused_unless_allowed():
    with pytest.raises(setterkit.LossError, match="the rule thermometer"):
        setterkit.write(fixture("variant-sudoku"), "puzzlink")
    assert "dropped: the rule thermometer" in write_noting(fixture("variant-sudoku"), "puzzlink", lossy=True)[1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("https://puzz.link/p?suraromu/2/2/j", "genre slalom is not supported"),
        ("https://puzz.link/p?sudoku/999/999/", "from 1 to 100"),
        ("https://puzz.link/p?yinyang/3/2/9z", "damaged"),
        ("pzprv3\nsudoku\nfour", "size"),
        ("pzprv3\nyinyang\n1\n2\n1 3\n. .", "not 3"),
    ],
)
def test_faults(text, message):
    with pytest.raises(setterkit.InputError, match=message):
        setterkit.read(text)


@pytest.mark.parametrize(("query", "words"), [("x/4/4/2m2g2k", 'no flag "x"'), ("4/4/2m2g2k0", "left over")])
def test_an_unknown_flag_or_a_surplus_zero_is_not_dropped_in_silence(query, words):
    (warning,) = read_noting(f"https://puzz.link/p?nurikabe/{query}")[1]
    assert words in warning


def test_an_escaped_variant_mark_is_still_one():
    assert "variant" in setterkit.read("https://puzz.link/p?nurikabe/v%3A/4/4/2m2g2k").unread[0]
