import pytest

import setterkit
from setterkit import InputError
from setterkit.rules import meaning
from tests.helpers import make

ANSWER = ["1234", "3412", "2143", "4321"]
LINE = ["r1c1", "r1c2", "r2c3"]


def read(text):
    return setterkit.read(text, on_warning=id)


@pytest.mark.parametrize(
    "rule",
    [
        *({"type": kind, "cells": LINE} for kind in ("thermometer", "renban", "between", "zipper", "region-sum")),
        {"type": "killer", "cells": LINE[:2], "total": 5},
        {"type": "arrow", "bulb": ["r2c1"], "cells": LINE},
        {"type": "less-than", "cells": LINE[:2]},
        {"type": "diagonal", "direction": "up"},
        {"type": "x-sum", "at": "r5c2", "value": 6},
        {"type": "sandwich", "at": "r2c0", "value": 0},
    ],
    ids=lambda rule: rule["type"],
)
def test_what_is_written_is_read_back(rule):
    puzzle = make(["sudoku", rule], 4, givens={"digits": ["1...", "....", "...4", "...."]})
    again = read(setterkit.write(puzzle, "iss"))
    assert (again.grid, again.givens, again.unread) == (puzzle.grid, puzzle.givens, ())
    assert meaning(again.rules, again.grid) == meaning(puzzle.rules, puzzle.grid)


@pytest.mark.parametrize(
    ("obeyed", "broken"),
    [
        (".~R1C1_1_2.~R1C1_1_3", ".~R1C1_1_2.~R1C1_2_3"),
        (".Sum~0_=_2_-1~R1C1~R1C2", ".Sum~0_=_2_-1~R1C2~R1C1"),
        (".Pair~C~_name~R1C1~R1C2~~R2C3~R2C4", ".Pair~C~R1C2~R1C1"),
        (".GreaterThan~R2C2~R1C2~R2C1", ".GreaterThan~R1C2~R2C2"),
        (".Or.~R1C1_2.And.~R1C1_1.Cage~7~R1C3~R1C4.End.End", ".Or.End"),
        (".ContainExact~1_1~R1C1~R2C3~R1C2", ".ContainExact~1~R1C1~R2C3"),
        (".SameValues~2~R1C1~R1C2~R3C1~R3C2", ".SameValues~2~R1C1~R1C2~R2C1~R2C2"),
        (".LookAndSay~2104~R1C1~R2C3", ".LookAndSay~11~R1C1~R2C3"),
        (".EqualSum~R1C1~R1C2~-~R1C3", ".EqualSum~R1C1~-~R1C3"),
        (".LittleKiller~5~R1C2.LittleKiller~6~R3C4.LittleKiller~9~R4C2", ".LittleKiller~6~R1C2"),
        (".Skyscraper~R1~2~1.Skyscraper~R1~4~", ".Skyscraper~R1~~4"),
        (".Quad~R1C1~1~1.Quad~R1C1~4", ".Quad~R1C1~4.Quad~R1C1~1~1"),
    ],
)
def test_an_item_means_what_it_does_in_iss(obeyed, broken):
    good, bad = (read(f".Shape~4x4\n{items}") for items in (obeyed, broken))
    assert (good.unread, bad.unread) == ((), ())
    assert not setterkit.verify(good, ANSWER)
    assert setterkit.verify(bad, ANSWER)


def test_formulas_are_solved():
    puzzle = read(".Shape~1x2~4~Raw.Pair~C~R1C1~R1C2")
    assert setterkit.check(puzzle).solution == {"digits": ("12",)}


def test_one_table_for_many_pairs_is_one_formula():
    written = setterkit.write(make(["sudoku", {"type": "all-dots-given", "dot": "white"}], 4), "iss")
    puzzle = read(written)
    assert (written.count(".Pair"), [rule.type for rule in puzzle.rules]) == (24, ["sudoku", "formula"])
    assert setterkit.verify(puzzle, ANSWER)


def test_layouts():
    assert read(".Shape~4x6").grid.regions == ("111222", "111222", "333444", "333444")
    assert read(".Shape~4x4.NoBoxes.Jigsaw~0001021122313233").grid.regions == ("1112", "1322", "3342", "4344")
    assert [rule.type for rule in read(".Shape~5x5~0-4").rules] == ["latin"]
    beside_grid = read(f"# by Ann\n{'5' + '.' * 80}\n\n.AntiKnight")
    assert ([rule.type for rule in beside_grid.rules], beside_grid.givens["digits"][0]) == (
        ["sudoku", "anti-knight"],
        "5........",
    )


def test_a_link_to_iss():
    assert (
        read("https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape%7E4x4.%7ER1C1_2").givens["digits"][0] == "2..."
    )


@pytest.mark.parametrize("item", [".AntiTaxicab", ".Thermo~R1C1~VA1", ".Or.Regex~MQ~R1C1.~R1C1_1.End"])
def test_what_has_no_rule_is_unread(item):
    (entry,) = read(f".Shape~4x4{item}").unread
    assert item[:3] in entry


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (".Shape~4x4.~R5C1_1", "no cell of a 4x4 grid"),
        (".Shape~4x4.~R1C1_5", "no digit of its grid"),
        (".Shape~17x17", "needs 1 to 16"),
        (".Cage~x~R1C1", "where a number belongs"),
        (".Or.~R1C1_1", "may be cut short"),
        (".Shape~4x4" + ".Or" * 11, "the limit is 10"),
        (".Shape~4x4\n.Shape~6x6", "several shapes"),
    ],
)
def test_bad_input_is_named(text, message):
    with pytest.raises(InputError, match=message):
        read(text)
