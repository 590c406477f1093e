import pytest

import setterkit
from setterkit import LossError
from setterkit.rules import RULE_TYPES
from tests.helpers import example, make

LINE = ["r1c1", "r1c2", "r2c3"]
LOOP = ["r1c2", "r1c3", "r2c3", "r2c2", "r1c2"]
SQUARE = ["r1c1", "r1c2", "r2c1", "r2c2"]


def written(puzzle, **options):
    return setterkit.write(puzzle, "iss", on_warning=id, **options).split("\n")


def clue(rule, size=4, **fields):
    return written(make(["sudoku", rule], size, **fields))[1:]


def sized(rows, low, high, **fields):
    return {"rows": rows, "cols": rows, "digits": [low, high], **fields}


def test_a_classic_is_its_shape_and_givens():
    puzzle = make(["sudoku"], 4, givens={"digits": ["1...", "....", "...4", "...."]})
    assert written(puzzle) == [".Shape~4x4~1-4", ".~R1C1_1", ".~R3C4_4"]


def test_cells_past_the_ninth_are_lettered():
    assert clue({"type": "candidates", "cells": ["r10c16"], "digits": [2, 12]}, 16) == [".~RaCg_2_12"]


@pytest.mark.parametrize(
    ("grid", "rules", "text"),
    [
        (sized(4, 0, 3), ["sudoku"], ".Shape~4x4~0-3"),
        (sized(4, 1, 4), ["latin"], ".Shape~4x4~1-4 .NoBoxes"),
        (sized(4, 1, 4), [], ".Shape~4x4~1-4~Raw"),
        (
            sized(4, 1, 4, regions=["1112", "1322", "3324", "3444"]),
            ["sudoku"],
            ".Shape~4x4~1-4 .NoBoxes .Jigsaw~0001021122132333",
        ),
        (sized(3, 1, 3, regions=["1..", ".1.", "..."]), ["sudoku"], ".Shape~3x3~1-3 .NoBoxes .AllDifferent~R1C1~R2C2"),
        (
            sized(2, 1, 2, holes=["r2c2"]),
            ["latin"],
            ".Shape~2x2~1-2~Raw .AllDifferent~R1C1~R1C2 .AllDifferent~R1C1~R2C1 .~R2C2_1",
        ),
    ],
)
def test_only_the_houses_that_the_puzzle_has_are_written(grid, rules, text):
    assert written(make(rules, grid=grid)) == text.split()


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ({"type": "diagonal", "direction": "up"}, ".Diagonal~1"),
        ({"type": "killer", "cells": LINE, "total": 7}, ".Cage~7~R1C1~R1C2~R2C3"),
        ({"type": "killer", "cells": LINE, "total": 7, "repeats": True}, ".Sum~7~R1C1~R1C2~R2C3"),
        ({"type": "killer", "cells": LINE[:2], "total": 0}, ".Sum~0~R1C1~R1C2 .AllDifferent~R1C1~R1C2"),
        ({"type": "less-than", "cells": LINE[:2]}, ".GreaterThan~R1C2~R1C1"),
        ({"type": "even", "cells": ["r1c1"]}, ".~R1C1_2_4"),
        # Bits 3 and 12 of the table: the pairs 1,4 and 4,1.
        ({"type": "white-dot", "cells": LINE[:2], "difference": 3}, ".Pair~IAB~R1C1~R1C2"),
        ({"type": "white-dot", "cells": LINE[:2], "difference": 4}, ".Or.End"),
        ({"type": "renban", "cells": LOOP}, ".Renban~R1C2~R1C3~R2C3~R2C2"),
        ({"type": "whisper", "cells": LOOP, "gap": 2}, ".Whisper~2~R1C2~R1C3~R2C3~R2C2~R1C2"),
        ({"type": "region-sum", "cells": LINE}, ".RegionSumLine~R1C1~R1C2~R2C3"),
        ({"type": "region-sum", "cells": LOOP}, ".Sum~0_=_1_1_-1_-1~R2C2~R1C2~R1C3~R2C3"),
        ({"type": "arrow", "bulb": LINE[:2], "cells": ["r2c3"]}, ".PillArrow~2~R1C1~R1C2~R2C3"),
        ({"type": "arrow", "bulb": LINE[1::-1], "cells": ["r2c3"]}, ".Sum~0_=_1_-1_-10~R2C3~R1C1~R1C2"),
        ({"type": "little-killer", "at": "r0c2", "direction": "down-right", "value": 5}, ".Sum~5~R1C3~R2C4"),
        ({"type": "sandwich", "at": "r5c2", "value": 0}, ".Sandwich~0~C2"),
        ({"type": "x-sum", "at": "r3c0", "value": 6}, ".XSum~R3~6"),
        ({"type": "skyscraper", "at": "r3c5", "value": 2}, ".Skyscraper~R3~~2"),
    ],
)
def test_clues(rule, text):
    assert clue(rule) == text.split()


def test_a_negative_rule_spares_the_dots_of_both_colours():
    dot = {"type": "black-dot", "cells": LINE[:2]}
    lines = written(make(["sudoku", dot, {"type": "all-dots-given", "dot": "white"}], 4))
    banned = [line for line in lines if line.startswith(".Pair")]
    assert len(banned) == 23
    assert not any(line.endswith("R1C1~R1C2") for line in banned)


def test_a_second_quadruple_on_one_corner_does_not_replace_the_first():
    rules = [{"type": "quadruple", "cells": SQUARE, "digits": digits} for digits in ([1], [2, 3])]
    assert written(make(["sudoku", *rules], 4))[1:] == [".Quad~R1C1~1", ".ContainAtLeast~2_3~R1C1~R1C2~R2C1~R2C2"]


@pytest.mark.parametrize(
    ("grid", "rules", "named"),
    [
        (sized(4, 1, 4, shading=True), [], 'the layer "shading"'),
        (sized(4, 1, 4, shading=True), [{"type": "odd", "cells": LINE, "when": {"shade": "shaded"}}], "rule odd"),
        (
            sized(4, 1, 4, shading=True),
            [{"type": "cell-value", "times": 2}, {"type": "renban", "cells": LINE}],
            "rule renban",
        ),
        (sized(4, 0, 3), [{"type": "skyscraper", "at": "r0c1", "value": 2}], "rule skyscraper"),
        (sized(4, 0, 3), [{"type": "ten-line", "cells": LINE, "total": 3}], "rule ten-line"),
        (
            sized(4, 1, 4),
            [{"type": "sandwich", "at": "r0c1", "value": 2}, {"type": "sandwich", "at": "r5c1", "value": 3}],
            "rule sandwich",
        ),
    ],
)
def test_what_iss_would_take_differently_is_refused(grid, rules, named):
    puzzle = make(["sudoku", *rules], grid=grid)
    with pytest.raises(LossError, match=named):
        written(puzzle)
    assert written(puzzle, lossy=True)[0].startswith(".Shape~4x4")


def test_unread_text_is_a_loss():
    with pytest.raises(LossError, match="Mind the gap"):
        written(make(["sudoku"], unread=["Mind the gap."]))


@pytest.mark.parametrize("grid", [sized(25, 1, 25), sized(4, 2, 5), {"rows": 4, "cols": 4, "shading": True}])
def test_a_grid_that_iss_lacks_is_refused_even_with_lossy(grid):
    with pytest.raises(LossError, match="at most 16x16"):
        written(make([], grid=grid), lossy=True)


@pytest.mark.parametrize("kind", RULE_TYPES.values(), ids=RULE_TYPES)
def test_no_rule_is_dropped_in_silence(kind):
    rule, warnings = example(kind), []
    digits = (0, 1) if kind.__module__.endswith("binary") else (0 if rule["type"] == "schrodinger" else 1, 6)
    layers = [
        {"name": "doublers"},
        *({"name": one, "kind": one} for one in ("loop", "walls", "paths", "bridges", "triangles")),
    ]
    puzzle = make([rule], grid=sized(6, *digits, shading=True, layers=layers))
    text = setterkit.write(puzzle, "iss", lossy=True, on_warning=warnings.append)
    is_written = "\n" in text or rule["type"] in ("latin", "sudoku")
    assert is_written != (f"dropped: the rule {rule['type']}" in warnings)
