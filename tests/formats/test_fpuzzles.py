import json
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import setterkit
from setterkit.errors import InputError, LossError
from setterkit.formats import lzstring
from setterkit.formats.addresses import ShortLinkError
from setterkit.formats.common.fog import has_fog
from setterkit.formats.common.plain import plain
from setterkit.formats.fpuzzles import constraints, cosmetics
from setterkit.reading.app_settings import success_message
from setterkit.rules import RULE_TYPES, bare, meaning
from tests.helpers import SOLVED_6X6, example, make

PATH, PAIR = ["R1C1", "R1C2", "R2C3"], ["R1C1", "R1C2"]
ON_PATH, ON_PAIR = {"cells": ["r1c1", "r1c2", "r2c3"]}, {"cells": ["r1c1", "r1c2"]}
SQUARE = ["R1C1", "R1C2", "R2C1", "R2C2"]
JUNK = st.recursive(
    st.sampled_from([None, True, 0, -1, 7, 1.5, 10**12, "", "x", "R1C1", "R1C2", "R0C0"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["cell", "cells", "lines", "value", "values", "width"]), inner)
    ),
)


def link(size=6, cells=None, **keys):
    grid = [[(cells or {}).get((row, col), {}) for col in range(1, size + 1)] for row in range(1, size + 1)]
    return "https://f-puzzles.com/?load=" + lzstring.compress(json.dumps({"size": size, "grid": grid} | keys))


def read(text):
    return setterkit.read(text, on_warning=lambda _: None)


def write(puzzle, form="fpuzzles"):
    return setterkit.write(puzzle, form, on_warning=lambda _: None)


def written(puzzle):
    return json.loads(lzstring.decompress(write(puzzle).split("load=")[1]))


def clues(puzzle):
    return [plain(bare(rule)) for rule in puzzle.rules if rule.type != "sudoku"]


@pytest.mark.parametrize(
    ("keys", "rule"),
    [
        ({"killercage": [{"cells": PATH, "value": "9"}]}, {"type": "killer", **ON_PATH, "total": 9}),
        ({"killercage": [{"cells": PATH}]}, {"type": "killer", **ON_PATH}),
        ({"difference": [{"cells": PAIR, "value": "3"}]}, {"type": "white-dot", **ON_PAIR, "difference": 3}),
        ({"ratio": [{"cells": PAIR}]}, {"type": "black-dot", **ON_PAIR}),
        ({"xv": [{"cells": PAIR, "value": "v"}]}, {"type": "xv", **ON_PAIR, "total": 5}),
        ({"whispers": [{"lines": [PATH]}]}, {"type": "whisper", **ON_PATH, "gap": 3}),
        ({"slowthermometer": [{"lines": [PATH]}]}, {"type": "thermometer", **ON_PATH, "slow": True}),
        (
            {"arrow": [{"cells": PAIR, "lines": [PATH[1:]]}]},
            {"type": "arrow", "bulb": ON_PAIR["cells"], "cells": ["r2c3"]},
        ),
        ({"sandwichsum": [{"cell": "R7C2", "value": "0"}]}, {"type": "sandwich", "at": "r7c2", "value": 0}),
        (
            {"littlekillersum": [{"cell": "R0C3", "direction": "DL", "cells": ["R1C2", "R2C1"], "value": "5"}]},
            {"type": "little-killer", "at": "r0c3", "direction": "down-left", "value": 5},
        ),
        ({"maximum": [{"cell": "R1C1"}, {"cell": "R1C2"}]}, {"type": "maximum", **ON_PAIR}),
        ({"diagonal+": True}, {"type": "diagonal", "direction": "up"}),
        ({"nonconsecutive": True}, {"type": "non-consecutive"}),
        ({"negative": ["xv"]}, {"type": "all-xv-given"}),
    ],
)
def test_a_key_becomes_its_rule_and_is_written_as_that_key(keys, rule):
    puzzle = read(link(**keys))
    assert (clues(puzzle), puzzle.unread) == ([rule], ())
    assert keys.keys() <= written(puzzle).keys()
    assert clues(read(write(puzzle, "sudokupad"))) == [rule]


@pytest.mark.parametrize(
    "name", ["whisper", "less-than", "candidates", "windoku", "ten-line", "frame-sum", "clone", "x-sum"]
)
def test_rules_come_back_with_or_without_a_key(name):
    puzzle = make(["sudoku", example(RULE_TYPES[name])])
    back = read(write(puzzle))
    assert (meaning(back.rules, back.grid), back.unread) == (meaning(puzzle.rules, puzzle.grid), ())


@pytest.mark.parametrize(
    ("rules", "grid"),
    [
        (["yin-yang"], {"shading": True}),
        (["no-three", "balance"], {"digits": [0, 1]}),
        (["latin"], {"digits": [1, 6]}),
        (
            ["sudoku", "yin-yang", {"type": "white-dot", **ON_PAIR, "shade": "shaded"}],
            {"digits": [0, 5], "shading": True},
        ),
    ],
)
def test_other_kinds_of_puzzle_come_back(rules, grid):
    puzzle = make(rules, grid={"rows": 6, "cols": 6} | grid)
    back = read(write(puzzle))
    assert (back.grid, set(map(bare, back.rules))) == (puzzle.grid, set(puzzle.rules))


def test_a_grid_that_is_not_square_is_refused():
    with pytest.raises(LossError, match="not a full square"):
        write(make(["yin-yang"], grid={"rows": 4, "cols": 6, "shading": True}))


def test_negative_constraints_exempt_dots_and_ban_the_ratios_in_use():
    puzzle = read(link(nonconsecutive=True, negative=["ratio"], ratio=[{"cells": PAIR, "value": "3"}]))
    assert clues(puzzle)[1:] == [
        {"type": "all-dots-given", "dot": "white"},
        {"type": "all-dots-given", "dot": "black", "value": 3},
    ]


def test_only_given_values_are_clues_and_a_full_grid_is_the_solution():
    cells = {(r, c): {"value": int(d)} for r, row in enumerate(SOLVED_6X6, 1) for c, d in enumerate(row, 1)}
    puzzle = read(link(cells=cells | {(1, 2): {"value": 2, "given": True}}))
    assert "".join(puzzle.givens["digits"]).strip(".") == "2"
    assert list(puzzle.solution["digits"]) == SOLVED_6X6


@pytest.mark.parametrize(
    "keys",
    [
        {"teapot": [{"cell": "R1C1"}]},
        {"killercage": [{"cells": PAIR, "value": "<9"}]},
        {"difference": [{"cells": ["R1C1", "R3C3"]}]},
        {"littlekillersum": [{"cell": "R0C3", "direction": "DL", "cells": ["R1C2"], "value": "5"}]},
        {"negative": ["teapot"]},
    ],
)
def test_what_is_not_understood_is_unread_and_written_back(keys):
    puzzle = read(link(**keys))
    assert len(puzzle.unread) == 1
    assert setterkit.check(puzzle).to_dict()["verdict"] == "undecided"
    assert keys.items() <= written(read(write(puzzle, "json"))).items()
    with pytest.raises(LossError):
        write(puzzle, "sudokupad")


def test_a_text_that_disagrees_with_a_key_is_unread():
    text = "Normal sudoku rules apply. Digits separated by a white dot are in a 2:1 ratio."
    assert len(read(link(ruleset=text, difference=[{"cells": PAIR}])).unread) == 1


@pytest.mark.parametrize(("colour", "kept"), [("#C060C0", None), ("#FF0000", ["#FF0000"])])
def test_the_picture_of_an_extension_is_dropped_unless_its_colour_has_another_name(colour, kept):
    picture = {"lines": [PATH], "outlineC": colour, "width": 0.4, "fromConstraint": "Renban"}
    puzzle = read(link(renban=[{"lines": [PATH]}], line=[picture]))
    look = puzzle.rules[-1].look
    assert (puzzle.drawing, look and [shape.color for shape in look]) == ((), kept)
    assert [line["fromConstraint"] for line in written(puzzle)["line"]] == ["Renban"]


def test_cosmetics_are_kept():
    paint = {"baseC": "#FFD0D0", "outlineC": "#000000", "fontC": "#000000", "width": 0.5, "height": 0.4}
    keys = {
        "line": [{"lines": [PATH], "outlineC": "#123456", "width": 0.25}],
        "circle": [{"cells": SQUARE, "value": "a"} | paint],
        "rectangle": [{"cells": ["R3C3", "R3C3", "R3C4"], "angle": 45} | paint],
        "text": [{"cells": ["R0C2"], "value": "é", "fontC": "#FF0000", "size": 0.5}],
        "cage": [{"cells": PAIR, "value": "?", "outlineC": "#000000", "fontC": "#000000"}],
    }
    document = written(read(link(cells={(6, 6): {"c": "#B0FFB0"}}, **keys)))
    assert keys.items() <= document.items()
    assert document["grid"][5][5] == {"c": "#B0FFB0"}


@pytest.mark.parametrize("form", ["fpuzzles", "sudokupad"])
def test_fog_and_the_closing_message_travel(form):
    message = {"cells": ["R1C1"], "value": "msgcorrect: Well done", "outlineC": "#ffffff00"}
    puzzle = read(write(read(link(fogofwar=["R1C1"], cage=[message])), form))
    assert (has_fog(puzzle), success_message(puzzle), puzzle.drawing) == (True, "Well done", ())
    assert puzzle.extras["sudokupad"]["foglight"] == [[0, 0], [0, 1], [1, 0], [1, 1]]


def test_a_margin_is_not_part_of_the_grid():
    cells = {(row, col): {"region": None} for row in range(1, 7) for col in range(1, 7)}
    cells |= {(row + 2, col + 2): {"region": row // 2 * 2 + col // 2} for row in range(4) for col in range(4)}
    puzzle = read(link(cells=cells, odd=[{"cell": "R2C2"}]))
    assert (puzzle.grid.rows, clues(puzzle)) == (4, [{"type": "odd", "cells": ["r1c1"]}])
    assert {"size": 6, "odd": [{"cell": "R2C2"}]}.items() <= written(puzzle).items()


@pytest.mark.parametrize(
    "start", ["https://www.f-puzzles.com/?load=", "https://sudokupad.app/fpuzzles", "sudokupad.app/fpuz"]
)
def test_url_forms(start):
    assert read(start + quote(link(title="Ours").split("load=")[1], safe="")).title == "Ours"


@pytest.mark.parametrize(
    "text", ["https://f-puzzles.com/?id=abcd1234", "https://tinyurl.com/abcd1234", "sudokupad.app/scfa"]
)
def test_short_links_are_told_apart(text):
    with pytest.raises(ShortLinkError):
        read(text)


def test_packs_are_refused_by_name():
    with pytest.raises(InputError, match="not supported"):
        read("https://sudokupad.app/packN4IgLglmA2CmIC4")


def test_scf_holds_givens_and_flags():
    puzzle = read("https://sudokupad.app/scf1C3xxxxxxxxxx*xtA%20**%20B*aMe")
    assert (puzzle.givens["digits"][0], puzzle.title, puzzle.author) == ("12.39....", "A * B", "Me")
    assert [rule.type for rule in puzzle.rules] == ["sudoku", "diagonal", "diagonal"]
    assert len(read("https://sudokupad.app/scf12*q").unread) == 1


@pytest.mark.parametrize("data", ["[]", "7", '{"size": 2, "grid": [[{}]]}', '{"size": 1, "grid": [[3]]}', '{"grid'])
def test_data_that_is_no_puzzle_is_bad_input(data):
    with pytest.raises(InputError):
        read("https://f-puzzles.com/?load=" + lzstring.compress(data))


@given(st.sampled_from([*constraints.KEYS, *cosmetics.KEYS, "negative", "solution", "foglight", "metadata"]), JUNK)
def test_junk_under_a_key_is_read_and_stays_as_understood_as_it_was(key, value):
    puzzle = read(link(**{key: value}))
    back = read(setterkit.write(puzzle, "fpuzzles", lossy=True, on_warning=lambda _: None))
    assert bool(back.unread) == bool(puzzle.unread)
