"""For each pencil rule, a grid that obeys it and one that breaks it: model-labelled, from the rule's meaning."""

from math import inf

import pytest

import setterkit
from setterkit.analysis.solving import Solver
from setterkit.layers import parse_answer
from tests.helpers import PENCIL_TYPES, make

ROOMS = {"regions": ["112", "112"]}
RING, SMALL_RING = "F-7/|x|/L-J", "F7x/LJx/xxx"
BOX, TWO_BOXES, LEFT_BOX = "+-+-+/|   |/+-+-+", "+-+-+/| | |/+-+-+", "+-+ +/| |  /+-+ +"
TWO_LS, HOOK = "+-+-+-+/|   | |/+ +-+ +/| |   |/+-+-+-+", "+-+-+-+/|     |/+ +-+-+/| |   |/+-+-+-+"
TWO_ROWS = "+-+-+-+/|     |/+-+-+-+/|     |/+-+-+-+"


def case(kind, fields, good, bad, cells, message, more=(), **grid):
    """Grids are rows parted by '/'; the signs, or a name before ':', tell their layer. A second layer follows '&'."""
    return pytest.param([{"type": kind, **fields}, *more], good, bad, cells, message, grid, id=kind)


CASES = [
    case("connected", {"of": "shaded"}, "SSU/USU", "SSU/UUS", "23", "r2c3 is cut off from the other shaded cells"),
    case("no-2x2", {"of": "unshaded"}, "UU/US", "UU/UU", "11 12 21 22", "the 2x2 area r1c1-r2c2 is all unshaded"),
    case("reaches-edge", {"of": "shaded"}, "USU/USU/UUU", "SUU/USU/UUU", "22",
         "r2c2 is shaded, and walled off from the edge of the grid"),
    case("no-touch", {}, "SU/US", "SU/SU", "11 21", "r1c1 and r2c1 touch, and are both shaded"),
    case("no-touch", {"corners": True}, "SU/UU", "US/SU", "12 21", "r1c2 and r2c1 touch, and are both shaded"),
    case("some-shaded", {}, "US", "UU", "", "no cell is shaded"),
    case("dominoes", {}, "SSU", "SSS", "11 12 13", "the group at r1c1, r1c2, r1c3 has 3 cells, not 2"),
    case("island", {"at": "r1c1", "value": 2}, "UUS/SSU", "UUS/USU", "11 12 21",
         "the island at r1c1 has 3 cells, not 2"),
    case("island", {"at": "r1c1"}, "USU", "UUU", "11 12 13", "the clues at r1c1 and r1c3 are in one island",
         [{"type": "island", "at": "r1c3"}]),
    case("all-islands-given", {}, "USS", "USU", "13", "r1c3 is an island with no clue", [{"type": "island",
         "at": "r1c1"}]),
    case("tapa", {"at": "r2c2", "runs": [3, 1]}, "SSU/SUU/UUS", "SSS/UUU/SSU", "22 11 12 13 23 33 32 31 21",
         "the runs round r2c2 are 2 and 3, not 1 and 3"),
    case("sight", {"at": "r1c2", "value": 3}, "UUS/SUU", "UUU/SUU", "11 12 13 22", "r1c2 sees 4 cells, not 3"),
    case("lamps", {}, "S.S/USU", "S.U/UUU", "13 22 23", "r1c3, r2c2, r2c3 are not lit", holes=["r1c2"]),
    case("lamps", {}, "SU/US", "SS/UU", "11 12", "the lamps at r1c1 and r1c2 light each other"),
    case("shaded-neighbours", {"at": "r1c2", "value": 1}, "S.U", "S.S", "11 13", "r1c2 has 2 neighbours shaded, not 1",
         holes=["r1c2"]),
    case("arrow-count", {"at": "r1c1", "value": 1, "direction": "right"}, ".U.S", ".S.S", "12 14",
         "the arrow at r1c1 points at 2 shaded cells, not 1", holes=["r1c1", "r1c3"]),
    case("unshaded-once", {"cells": ["r1c1", "r1c3"], "number": 7}, "SUU", "USU", "11 13",
         "row 1 has an unshaded 7 more than once, at r1c1 and r1c3"),
    case("shaded-runs", {"at": "r1c0", "runs": [2, 1]}, "SSUS", "SUSS", "11 12 13 14",
         "the runs of row 1 are 1 and 2, not 2 and 1"),
    case("distinct-runs", {}, "12.1", "11.2", "11 12", "the run r1c1-r1c2 has 1 more than once, at r1c1 and r1c2",
         holes=["r1c3"]),
    case("run-sum", {"at": "r1c0", "direction": "right", "total": 4}, "13.1", "12.1", "11 12",
         "the run r1c1-r1c2 sums to 3, not 4", holes=["r1c3"]),
    case("room-count", {"at": "r1c3", "value": 1}, "SSS/UUU", "SUU/UUU", "13 23",
         "the room at r1c3 has 0 cells shaded, not 1", **ROOMS),
    case("shaded-per-room", {"count": 1}, "SUS/UUU", "SUS/UUS", "13 23", "the room at r1c3 has 2 cells shaded, not 1",
         **ROOMS),
    case("paths-between-numbers", {}, "paths:╶─╴", "paths:╶╴x", "12", "the path ends at r1c2, which has no number",
         [{"type": "path-ends", "cells": ["r1c1", "r1c3"]}]),
    case("path-ends", {"cells": ["r1c1", "r1c2"], "number": 1}, "paths:╶╴/╶╴", "paths:╷╷/╵╵", "11 21",
         "the 1 at r1c1 is joined to the 2 at r2c1", [{"type": "path-ends", "cells": ["r2c1", "r2c2"], "number": 2}]),
    case("straight-bridges", {}, "bridges:+ + +/  H  /+ + +/  H  /+ + +", "bridges:+ + +/  H  /+-+-+/  H  /+ + +", "22",
         "bridges cross at r2c2", [{"type": "bridge-count", "at": at} for at in ("r1c2", "r2c1", "r2c3", "r3c2")]),
    case("islands-joined", {}, "bridges:+=+-+", "bridges:+=+ +", "13", "r1c3 is cut off from the other islands",
         [{"type": "bridge-count", "at": at} for at in ("r1c1", "r1c2", "r1c3")]),
    case("bridge-count", {"at": "r1c2", "value": 3}, "bridges:+=+-+", "bridges:+=+=+", "12",
         "the island at r1c2 has 4 bridges, not 3"),
    case("white-rectangles", {}, "triangles:F7x/LJx", "triangles:F7x/Lxx", "11 12 13 21 22 23",
         "the white area at r1c1 is not a rectangle"),
    case("some-triangle", {}, "triangles:xF", "triangles:xx", "", "there is no triangle"),
    case("triangle-count", {"at": "r1c2", "value": 1}, "triangles:F.x", "triangles:F.J", "11 13",
         "r1c2 has 2 triangles beside it, not 1", holes=["r1c2"]),
    case("shaded-per-line", {"count": 1}, "SU/US", "SU/SU", "11 21", "column 1 has 2 cells shaded, not 1"),
    case("unshaded-tetrominoes", {}, "UUSUU/UUUUS", "UUUUS/UUUUS", "11 12 21 22 13 14 23 24",
         "the O shapes at r1c1 and r1c3 share an edge", regions=["11222", "11222"]),
    case("no-four", {}, "SSSUS", "SUUUU", "12 13 14 15", "the 4 cells r1c2-r1c5 are all unshaded"),
    case("uneven-gaps", {}, "SSUSUUS", "SUUSUUS", "11 14 17", "r1c1, r1c4 and r1c7 are shaded, and evenly spaced"),
    case("unshaded-arrow", {"at": "r1c1", "value": 1, "direction": "right"}, "SSS", "USS", "11 12 13",
         "the arrow at r1c1 points at 2 shaded cells, not 1"),
    case("one-shaded-at-dot", {"cells": ["r1c1", "r1c2"]}, "SUS", "UUS", "11 12",
         "the dot at r1c1-r1c2 touches 0 cells shaded, not 1"),
    case("solid-rooms", {}, "UUS/UUS", "UUS/UUU", "13 23", "the room at r1c3 is only partly shaded", **ROOMS),
    case("symmetric-rooms", {}, "SUU/USU", "SUU/UUU", "11 22",
         "r1c1 is shaded, but r2c2, opposite it in its room, is not", **ROOMS),
    case("walls-part-shades", {}, "SSU/UUS", "SSU/USS", "22 23",
         "r2c2 and r2c3 have a wall between them, and are both shaded", **ROOMS),
    case("group-per-room", {}, "SSU/SUS", "USU/SUS", "12 21", "the room at r1c1 has 2 groups shaded, not 1", **ROOMS),
    case("group-per-room", {}, "SSU/SUS", "SSS/SUS", "12 13", "r1c2 and r1c3 touch across a wall, and are both shaded",
         **ROOMS),
    case("unequal-rooms", {}, "UUU/UUU", "SUS/UUU", "11 13",
         "the rooms at r1c1 and r1c3 share an edge, and each has 1 cell shaded", **ROOMS),
    case("fall-to-half", {}, "SS/UU/SU/US", "US/UU/SS/SU", "12", "r1c2 would come to rest in the upper half"),
    case("rectangular-groups", {"of": "shaded"}, "SSU/UUS", "SSU/SUS", "11 12 21",
         "the shaded group at r1c1 is not a rectangle"),
    case("square-groups", {"of": "shaded"}, "SSU/SSU/UUS", "SSS/SSS/UUU", "11 12 13 21 22 23",
         "the shaded group at r1c1 is not a square"),
    case("no-rectangular-group", {"of": "unshaded"}, "UUU/USU/UUU", "UUS/SSU/SUU", "11 12",
         "the unshaded group at r1c1 is a rectangle"),
    case("group-size", {"at": "r1c1", "value": 2}, "SSU", "UUU", "11 12 13", "the group at r1c1 has 3 cells, not 2"),
    case("diagonal-group", {"at": "r1c1", "value": 3}, "SUS/USU", "SSU/USU", "11 22",
         "the diagonal group at r1c1 has 2 cells, not 3"),
    case("area-beside", {"at": "r1c1", "value": 3}, "USU/SSU", "USS/SSU", "11 12 13 21 22",
         "the groups beside r1c1 have 4 cells, not 3"),
    case("some-area-beside", {"at": "r1c1"}, "USS", "UUS", "11 12", "no cell beside r1c1 is shaded"),
    case("cape", {"at": "r1c1", "value": 2}, "UUS/SUU", "UUU/SUU", "11 12 13", "r1c1 sees 3 cells, not 2"),
    case("cape", {"at": "r1c1"}, "UU/SU", "UU/US", "11 12 21", "the clue at r1c1 has 2 neighbours unshaded, not 1"),
    case("all-capes-given", {}, "USU", "UUS", "11", "r1c1 has only one neighbour unshaded, but no circle"),
    case("no-ring", {"of": "unshaded"}, "UUUU/USSS/UUUU", "UUUU/USSU/UUUU", "11 12 13 14 21 24 31 32 33 34",
         "the cells that are unshaded form a ring through r1c1"),
    case("maze-ends", {"cells": ["r1c1", "r1c3"]}, "USU/UUU", "USU/USU", "11 13", "no route leads from r1c1 to r1c3"),
    case("on-route", {"at": "r2c2"}, "USU/UUU", "UUU/SUS", "22", "the route through the maze misses the circle at r2c2",
         [{"type": "maze-ends", "cells": ["r1c1", "r1c3"]}]),
    case("off-route", {"at": "r2c2"}, "UUU/SUS", "USU/UUU", "22",
         "no route through the maze avoids the triangle at r2c2", [{"type": "maze-ends", "cells": ["r1c1", "r1c3"]}]),
    case("one-wall-per-run", {}, "UUS", "UUU", "11 12 13",
         "the unshaded run r1c1-r1c3 crosses 2 walls", regions=["121"]),
    case("tetrominoes", {}, "SSSS/SUUU/SSSU", "SSSS/SSSS/UUUU", "11 12 13 14 21 22 23 24",
         "the I shapes at r1c1 and r2c1 share an edge", regions=["1111", "2222", "2222"]),
    case("tetrominoes", {}, "SSU/USS", "SSU/SSU", "11 12 21 22",
         "the room at r1c1 shades r1c1, r1c2, r2c1, r2c2, which is not an L, I, T or S", regions=["111", "111"]),
    case("single-loop", {}, "F--7/L--J", "F7F7/LJLJ", "13 14 23 24", "there is a separate line through r1c3"),
    case("single-loop", {"full": True}, "F-7/L-J", "F7x/LJx", "13 23", "r1c3, r2c3 are not on the loop"),
    case("pearl", {"at": "r1c1", "colour": "black"}, RING, "F-7/L-J/xxx", "11 12 21",
         "the loop must go straight on both sides of the black pearl at r1c1"),
    case("pearl", {"at": "r1c3", "colour": "white"}, "F--7x/L--Jx", "F---7/L---J", "13 12 14",
         "the loop must turn just before or after the white pearl at r1c3"),
    case("midpoint-dot", {"cells": ["r1c2"]}, "F-7x/L-Jx", "F--7/L--J", "11 12 13 14",
         "the dot at r1c2 is not the middle of the stretch r1c1-r1c4"),
    case("midpoint-dot", {"cells": ["r1c2", "r1c3"]}, "F--7/L--J", "F7xx/LJxx", "12 13",
         "the dot at r1c2-r1c3 is not on the loop"),
    case("castle-wall", {"at": "r2c2", "side": "inside"}, RING, SMALL_RING, "22",
         "the loop runs through the clue at r2c2"),
    case("castle-wall", {"at": "r2c2", "side": "outside"}, "xxF7/xx||/xxLJ", "F-7x/|x|x/L-Jx", "22",
         "the clue at r2c2 must be outside the loop"),
    case("castle-wall", {"at": "r1c1", "value": 1, "direction": "right"}, "xF7x/xLJx", "xF-7/xL-J", "11 12 13 14",
         "the arrow at r1c1 points along 2 steps of the loop, not 1"),
    case("one-visit-per-room", {}, "F7x/LJx", "F-7/L-J", "12 22",
         "the loop crosses the walls of the room at r1c2 4 times, not 2", regions=["123", "123"]),
    case("all-rooms-visited", {}, "F-7/L-J", "F7x/LJx", "13 23", "the loop misses the room at r1c3", **ROOMS),
    case("loop-beside-walls", {}, "F7xx/LJxx", "xxF7/xxLJ", "11 12",
         "r1c1 and r1c2 have a wall between them, and the loop misses both", regions=["1222", "1222"]),
    case("room-loop-count", {"at": "r1c1", "value": 2}, "xF7/xLJ", "F7x/LJx", "11 12 21 22",
         "the loop visits 4 cells of the room at r1c1, not 2", **ROOMS),
    case("sun-or-moon", {"at": "r1c1", "sign": "sun"}, "F7x/LJx", "xF7/xLJ", "11 12",
         "the loop visits the sun at r1c2, but misses the one at r1c1 in the same room",
         [{"type": "sun-or-moon", "at": "r1c2", "sign": "sun"}], **ROOMS),
    case("sun-or-moon", {"at": "r1c1", "sign": "sun"}, "xF7/xLJ", "F7x/LJx", "11 12",
         "the loop visits the sun at r1c1 and the moon at r1c2, in one room",
         [{"type": "sun-or-moon", "at": "r1c2", "sign": "moon"}], **ROOMS),
    case("suns-and-moons-alternate", {}, "xF7/xLJ", "F-7/L-J", "12 13 11",
         "the loop steps from r1c2 to r1c3, and visits a sun in both rooms",
         [{"type": "sun-or-moon", "at": at, "sign": sign} for at, sign in [("r1c1", "sun"), ("r2c2", "moon"),
         ("r1c3", "sun")]], **ROOMS),
    case("shaded-around", {"at": "r1c1", "value": 1}, "UUS/USS", "USS/USS", "12 21 22",
         "r1c1 has 2 neighbours shaded, not 1"),
    case("loop-or-shaded", {}, f"{RING}&UUU/USU/UUU", f"{RING}&UUU/UUU/UUU", "22",
         "r2c2 is neither shaded nor on the loop"),
    case("shaded-outside-loop", {}, f"{SMALL_RING}&UUS/UUU/UUS", f"{RING}&UUU/USU/UUU", "22",
         "r2c2 is shaded, and inside the loop"),
    case("wall-loop", {}, BOX, TWO_BOXES, "11 12", "the line branches at the top left of r1c2"),
    case("wall-count", {"at": "r1c2", "value": 1}, LEFT_BOX, BOX, "12", "r1c2 has 3 edges drawn, not 1"),
    case("rectangle", {"at": "r1c1", "value": 2}, BOX, TWO_BOXES, "11", "the rectangle at r1c1 has 1 cell, not 2"),
    case("all-rectangles-given", {}, BOX, TWO_BOXES, "12", "the region at r1c2 holds no clue",
         [{"type": "rectangle", "at": "r1c1"}]),
    case("given-wall", {"cells": ["r1c1", "r1c2"]}, TWO_BOXES, BOX, "11 12",
         "the given wall between r1c1 and r1c2 is missing"),
    case("l-shapes", {}, TWO_LS, TWO_ROWS, "11 12 13", "the region at r1c1 is not an L, one cell wide"),
    case("bend", {"at": "r1c1", "value": 3}, TWO_LS, HOOK, "11 12 13 21", "the L at r1c1 has 4 cells, not 3"),
    case("arm-end", {"at": "r1c2", "direction": "left"}, TWO_LS, HOOK, "12",
         "the arrow at r1c2 is not at the end of an L"),
    case("pentominous", {}, "+-+-+-+-+-+/|         |/+-+-+-+-+-+", "+-+-+-+-+-+/| |       |/+-+-+-+-+-+", "11",
         "the region at r1c1 has 1 cell, not 5"),
    case("pentomino", {"at": "r1c1", "letter": "P"}, "+-+-+-+/|     |/+ + +-+/|   | |/+-+-+-+",
         "+-+-+-+/|     |/+ +-+ +/| | | |/+-+-+-+", "11 12 13 21 23", "the pentomino at r1c1 has the shape U, not P"),
    case("galaxy", {"cells": ["r1c2"]}, TWO_ROWS, TWO_LS, "11 12 21",
         "the region of the dot at r1c2 is not symmetric: it has r1c1, but not the cell opposite"),
    case("all-galaxies-given", {}, BOX, "+-+-+/|    /+-+-+", "11 12",
         "the region at r1c1 has no wall between r1c2 and r1c3", [{"type": "galaxy", "cells": ["r1c1", "r1c2"]}]),
    case("double-choco", {"grey": ["r1c1", "r1c2", "r2c1"]}, "+-+-+-+/|     |/+ + + +/|     |/+-+-+-+", TWO_LS,
         "11 12 21", "the region at r1c1 has no white cell"),
    case("half-size", {"at": "r1c1", "value": 2}, BOX, TWO_BOXES, "11", "the white area at r1c1 has 1 cell, not 2"),
    case("fillomino", {}, "122/333", "122/332", "12 13 23", "the 2s at r1c2 make a region of 3 cells"),
    case("room-digits", {}, "121/342", "121/343", "23", "r2c3 is 3, in a room of 2 cells", **ROOMS),
    case("ripple", {}, "2132", "3212", "12 14", "the 2s at r1c2 and r1c4 have 1 cell between"),
]  # fmt: skip


def layers_of(text):
    if ":" in text:
        layer, rows = text.split(":")
        return {layer: rows.split("/")}
    signs = {"walls": "+", "loop": "F", "shading": "SU", "digits": "123"}
    return {
        next(layer for layer, own in signs.items() if set(own) & set(part)): part.split("/") for part in text.split("&")
    }


def puzzle_of(rules, good, grid):
    layers = layers_of(good)
    name, rows = next(iter(layers.items()))
    size = [{"walls": side // 2, "bridges": side // 2 + 1}.get(name, side) for side in (len(rows), len(rows[0]))]
    lines = [{"name": layer, "kind": layer} for layer in layers if layer not in ("shading", "digits")]
    digits = {"digits": [1, 9]} if "digits" in layers else {}
    return make(
        rules,
        grid={"rows": size[0], "cols": size[1], "shading": "shading" in layers, "layers": lines, **digits, **grid},
    )


@pytest.mark.parametrize(("rules", "good", "bad", "cells", "message", "grid"), CASES)
def test_check_and_solver_take_the_good_grid_and_not_the_bad(rules, good, bad, cells, message, grid):
    puzzle = puzzle_of(rules, good, grid)
    first = setterkit.verify(puzzle, layers_of(bad))[0]
    assert (list(first.cells), first.message) == ([f"r{row}c{col}" for row, col in cells.split()], message)
    right, wrong = (parse_answer(puzzle.grid, layers_of(text), "answer") for text in (good, bad))
    assert setterkit.verify(puzzle, layers_of(good)) == []
    with Solver(puzzle, inf) as solver:
        assert (solver.find(right), solver.find(wrong)) == (right, None)


def test_every_rule_type_has_a_case():
    assert {case.id for case in CASES} == set(PENCIL_TYPES)


@pytest.mark.parametrize(
    ("rows", "message"),
    [(["F-", "LJ"], "the line runs from r1c2 into r1c3"), (["F7", "Lx"], "leaves r1c2 for r2c2, but does not arrive")],
)
def test_pieces_of_a_loop_must_meet(rows, message):
    first = setterkit.verify(puzzle_of(["single-loop"], "F7/LJ", {}), {"loop": rows})[0]
    assert first.rule == "lines"
    assert message in first.message


@pytest.mark.parametrize(
    ("rows", "message"), [(["+-+-+", "|   |"], "take 3"), (["+-+-+", "- x |", "+-+-+"], 'write it like "| | |"')]
)
def test_a_faulty_picture_of_walls_is_refused(rows, message):
    with pytest.raises(setterkit.InputError, match=message):
        setterkit.verify(puzzle_of(["wall-loop"], BOX, {}), {"walls": rows})
