"""On small random puzzles, the solver finds exactly the grids that pass the pencil rules' checks."""

from itertools import islice, product
from math import inf
from random import Random

import pytest
from msgspec import structs

from setterkit.analysis.clue_switches import SwitchedSolver
from setterkit.analysis.solving import Solver
from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError
from setterkit.grid import connected_groups
from setterkit.grid.edges import edge, sides_from
from setterkit.layers import EdgeLayer, format_answer, layers_of, names_of
from tests.helpers import PENCIL_TYPES, all_solutions, make

SHADING, DIGITS = {"shading": True}, {"digits": [1, 4]}
LOOP, WALLS = ({"layers": [{"name": kind, "kind": kind}]} for kind in ("loop", "walls"))
PATHS, BRIDGES, TRIANGLES = ({"layers": [{"name": kind, "kind": kind}]} for kind in ("paths", "bridges", "triangles"))
LAYERS = {
    "single-loop pearl": LOOP,
    "midpoint-dot castle-wall sun-or-moon suns-and-moons-alternate": LOOP,
    "one-visit-per-room all-rooms-visited loop-beside-walls room-loop-count": LOOP,
    "loop-or-shaded shaded-outside-loop": LOOP | SHADING,
    "paths-between-numbers path-ends": PATHS,
    "straight-bridges islands-joined bridge-count": BRIDGES,
    "white-rectangles some-triangle triangle-count": TRIANGLES,
    "wall-loop wall-count rectangle all-rectangles-given": WALLS,
    "given-wall l-shapes bend arm-end pentominous pentomino galaxy all-galaxies-given double-choco half-size": WALLS,
    "distinct-runs run-sum room-digits ripple fillomino": DIGITS,
}
# The rules beside which each is tried, since some encodings build on others.
COMPANY = {
    "reaches-edge": ["connected"],
    "island": ["island", "all-islands-given"],
    "all-islands-given": ["island", "island"],
    "room-count": ["no-touch", "connected"],
    "connected": ["no-touch", "no-2x2"],
    "tetrominoes": ["connected"],
    "group-per-room": ["room-count"],
    "unequal-rooms": ["room-count"],
    "uneven-gaps": ["no-four"],
    "rectangular-groups": ["no-four"],
    "group-size": ["rectangular-groups", "group-size"],
    "diagonal-group": ["diagonal-group"],
    "area-beside": ["area-beside"],
    "some-area-beside": ["square-groups"],
    "all-capes-given": ["cape"],
    "maze-ends": ["no-ring"],
    "on-route": ["maze-ends", "no-ring"],
    "off-route": ["maze-ends", "no-ring"],
    "pearl": ["single-loop"],
    "midpoint-dot": ["single-loop"],
    "castle-wall": ["single-loop"],
    "one-visit-per-room": ["single-loop"],
    "sun-or-moon": ["sun-or-moon", "sun-or-moon"],
    "suns-and-moons-alternate": ["sun-or-moon"] * 4,
    "loop-or-shaded": ["single-loop"],
    "shaded-outside-loop": ["single-loop", "loop-or-shaded"],
    "paths-between-numbers": ["path-ends", "path-ends"],
    "path-ends": ["path-ends"],
    "straight-bridges": ["bridge-count"] * 3,
    "islands-joined": ["bridge-count"] * 3,
    "some-triangle": ["triangle-count"],
    "wall-count": ["wall-loop"],
    "rectangle": ["rectangle", "all-rectangles-given"],
    "all-rectangles-given": ["rectangle", "rectangle"],
    "bend": ["l-shapes"],
    "arm-end": ["l-shapes"],
    "pentomino": ["pentominous"],
    "galaxy": ["galaxy", "all-galaxies-given"],
    "all-galaxies-given": ["galaxy"],
    "half-size": ["double-choco"],
    "run-sum": ["distinct-runs"],
    "ripple": ["room-digits"],
}


LOOP_CLUES = {
    "path-ends": lambda at, pick: {"cells": [at, pick(["r1c1", "r1c2", "r2c2"])], "number": pick([None, 1, 2])},
    "bridge-count": lambda at, pick: {"at": at, "value": pick([None, None, 0, 1, 2, 3, 5])},
    "triangle-count": lambda at, pick: {"at": at, "value": pick(range(5))},
    "shaded-around": lambda at, pick: {"at": at, "value": pick(range(5))},
    "room-loop-count": lambda at, pick: {"at": at, "value": pick(range(5))},
    "sun-or-moon": lambda at, pick: {"at": at, "sign": pick(["sun", "moon"])},
    "midpoint-dot": lambda at, pick: {"cells": pick([[at], ["r1c2", "r1c3"], ["r1c2", "r2c2"]])},
    "castle-wall": lambda at, pick: {
        "at": at,
        "side": pick([None, "inside", "outside"]),
        "value": pick([None, 0, 1]),
        "direction": pick([None, "up", "down", "left", "right"]),
    },
}


SHADING_CLUES = {
    **dict.fromkeys(["no-ring", "no-rectangular-group"], lambda at, pick: {"of": pick(["shaded", "unshaded"])}),
    **dict.fromkeys(["rectangular-groups", "square-groups"], lambda at, pick: {"of": "shaded"}),
    **dict.fromkeys(["on-route", "off-route"], lambda at, pick: {"at": at}),
    **dict.fromkeys(
        ["group-size", "diagonal-group", "area-beside", "some-area-beside", "cape"],
        lambda at, pick: {"at": at, "value": pick([None, 0, 1, 2, 2, 3, 4, 5])},
    ),
    **dict.fromkeys(
        ["walls-part-shades", "group-per-room", "unshaded-tetrominoes"],
        lambda at, pick: {"inner_walls": pick([[], [["r1c1", "r1c2"]]])},
    ),
    "maze-ends": lambda at, pick: {"cells": [at, pick(["r1c1", "r1c3"])]},
    "one-shaded-at-dot": lambda at, pick: {"cells": pick([[at], ["r1c2", "r1c3"], ["r1c1", "r1c2", "r2c1", "r2c2"]])},
    "unshaded-arrow": lambda at, pick: {
        "at": at,
        "value": pick([None, 0, 1, 2]),
        "direction": pick([None, "up", "left"]),
    },
}


def random_rule(kind, rows, cols, random):
    def cell():
        return f"r{random.randint(1, rows)}c{random.randint(1, cols)}"

    pick, row = random.choice, random.randint(1, rows)
    middle = [f"r{(rows + down) // 2}c{(cols + right) // 2}" for down in (1, 2) for right in (1, 2)]
    grey = random.sample(range(rows * cols), rows * cols // 2) if kind == "double-choco" else []
    fields = {
        "connected no-2x2 reaches-edge": {"of": pick(["shaded", "unshaded", "unshaded"])},
        "no-touch": {"corners": random.random() < 0.3},
        "island sight rectangle": {"at": cell(), "value": pick([None, 1, 2, 3, 4, 6])},
        "shaded-neighbours room-count wall-count": {"at": cell(), "value": random.randint(0, 4)},
        "tapa": {"at": cell(), "runs": pick([[0], [None], [2], [3], [8], [1, 1], [1, None], [None, 1, None]])},
        "arrow-count": {"at": cell(), "value": pick([None, 0, 1, 2]), "direction": pick([None, "up", "left", "right"])},
        "unshaded-once": {"cells": [cell() for _ in range(5)], "number": 1},
        "shaded-runs": {"at": pick([f"r{row}c0", "r0c2"]), "runs": pick([[], [1], [2], [1, 1], [2, 1], [1, 2, 1]])},
        "run-sum": {"at": f"r{row}c0", "direction": "right", "total": random.randint(3, 8)},
        "shaded-per-room shaded-per-line": {"count": random.randint(1, 2)},
        "one-wall-per-run tetrominoes": {"inner_walls": pick([[], [[f"r{row}c1", f"r{row}c2"]]])},
        "one-visit-per-room loop-beside-walls": {"inner_walls": pick([[], [[f"r{row}c1", f"r{row}c2"]]])},
        "single-loop wall-loop": {"full": random.random() < 0.3},
        "bend half-size": {"at": cell(), "value": pick([None, 1, 2, 3, 4])},
        "arm-end": {"at": cell(), "direction": pick(["up", "down", "left", "right"])},
        "pentomino": {"at": cell(), "letter": pick("ILPUY")},
        "given-wall": {"cells": [f"r{row}c1", f"r{row}c2"]},
        "galaxy": {"cells": pick([[cell()], [f"r{row}c1", f"r{row}c2"], middle])},
        "double-choco": {"grey": [f"r{1 + place // cols}c{1 + place % cols}" for place in grey]},
        "pearl": {"at": cell(), "colour": pick(["white", "black", "grey"])},
    }
    if kind in SHADING_CLUES:
        return {"type": kind, **SHADING_CLUES[kind](cell(), pick)}
    if kind in LOOP_CLUES:
        return {"type": kind, **LOOP_CLUES[kind](cell(), pick)}
    return {"type": kind, **next((found for kinds, found in fields.items() if kind in kinds.split()), {})}


def random_puzzle(kind, random):
    layers = next((found for kinds, found in LAYERS.items() if kind in kinds.split()), SHADING)
    rows, cols = random.choice([(2, 3), (3, 3), (3, 4), (4, 4), (1, 5), (2, 5)])
    split = [random.randint(1, cols) for _ in range(rows)]
    regions = ["1" * left + "2" * (cols - left) for left in split]
    holes = [f"r{random.randint(1, rows)}c{random.randint(1, cols)}"] * (random.random() < 0.3)
    kinds = [kind, *(other for other in COMPANY.get(kind, []) if random.random() < 0.8)]
    rules = [random_rule(one, rows, cols, random) for one in kinds]
    if layers is SHADING and random.random() < 0.2:
        random.choice(rules)["when"] = {"shade": "shaded", "cells": ["r1c1"]}
    return make(rules, grid={"rows": rows, "cols": cols, "regions": regions, "holes": holes, **layers})


def puzzles(kind, count):
    random = Random(kind)
    while count:
        try:
            yield random_puzzle(kind, random), random
            count -= 1
        except InputError:
            continue


def edges_of(grid, layer):
    frame = {edge(cell, other) for cell in grid.cells for other in cell.sides()}
    return grid.edges if layer == "loop" else sorted(frame)


def random_lines(grid, layer, random):
    """Return lines that are often an outline or a division, since wholly random ones break every rule."""
    edges, style = edges_of(grid, layer), random.randrange(4)
    if style == 0:
        return {one for one in edges if random.random() < 0.5}
    if style == 1 and layer == "walls":
        cut, other_cut = random.randint(0, grid.cols), random.randint(0, grid.rows)
        part = {cell: (cell.col > cut, cell.col > cut and cell.row > other_cut) for cell in grid.cells}
        return {(one, other) for one, other in edges if part.get(one) != part.get(other)}
    faces = [block[0] for block in grid.blocks] if layer == "loop" else grid.cells
    inside = {face for face in faces if random.random() < 0.7}
    if layer == "walls":
        return {(one, other) for one, other in edges if (one in inside) != (other in inside)}
    beside = {(one, other): one.moved(-1, 0) if one.row == other.row else one.moved(0, -1) for one, other in edges}
    return {pair for pair, face in beside.items() if (pair[0] in inside) != (face in inside)}


def random_answer(grid, random):
    if grid.layer_names[0] in ("paths", "bridges", "triangles"):
        layer, share = layers_of(grid)[0], random.random() ** 2
        chosen = {spot: random.choice(layer.choices) if random.random() < share else 0 for spot in layer.spots}
        return {layer.name: layer.values_from(chosen)}
    answer = {layer: sides_from(grid.cells, random_lines(grid, layer, random)) for layer in names_of(grid, EdgeLayer)}
    if grid.shading:
        share, unvisited = random.random(), "loop" in answer and random.random() < 0.7
        answer["shading"] = {
            cell: int(not answer["loop"][cell] if unvisited else random.random() < share) for cell in grid.cells
        }
    if grid.digits:
        answer["digits"] = label = {cell: random.choice(grid.digit_range) for cell in grid.cells}
        if random.random() < 0.5:
            groups = connected_groups(
                label, lambda cell: (one for one in cell.sides() if label.get(one) == label[cell])
            )
            answer["digits"] = {cell: min(len(group), 4) for group in groups for cell in group}
    return answer


@pytest.mark.parametrize("kind", PENCIL_TYPES)
def test_solver_and_check_agree_on_each_grid(kind):
    outcomes = set()
    for puzzle, random in puzzles(kind, 25):
        # The solver puts its own answers through the checks.
        answers = [*islice(all_solutions(puzzle), 4), *(random_answer(puzzle.grid, random) for _ in range(20))]
        with Solver(puzzle, inf) as solver, SwitchedSolver(puzzle, inf) as switched:
            for answer in answers:
                outcomes.add(is_sound := not broken_rules(puzzle, answer))
                assert (solver.find(answer) is not None) == is_sound, (puzzle, format_answer(puzzle.grid, answer))
            assert (switched.find([]) is None) == (solver.find() is None)
            for off in range(len(puzzle.rules)):
                assert switched.find([off]) or not solver.find()
        for answer in answers[:6]:
            givens = {layer: dict(random.sample(sorted(values.items()), 3)) for layer, values in answer.items()}
            with Solver(structs.replace(puzzle, givens=format_answer(puzzle.grid, givens)), inf) as solver:
                assert (solver.find(answer) is not None) == (not broken_rules(puzzle, answer))
    assert outcomes == {True, False}


@pytest.mark.parametrize("kind", [kind for kind in PENCIL_TYPES if not any(kind in kinds.split() for kinds in LAYERS)])
def test_solver_finds_every_shading_that_passes_the_check(kind):
    small = [puzzle for puzzle, _ in puzzles(kind, 8) if len(puzzle.grid.cells) <= 9]
    assert small
    for puzzle in small:
        cells = puzzle.grid.cells
        answers = ({"shading": dict(zip(cells, shades))} for shades in product((0, 1), repeat=len(cells)))
        assert len(list(all_solutions(puzzle))) == sum(not broken_rules(puzzle, answer) for answer in answers)


@pytest.mark.parametrize(
    ("grid", "rule", "count"),
    [
        ({"rows": 4, "cols": 4, **LOOP}, "single-loop", 213),
        ({"rows": 4, "cols": 6, **LOOP}, {"type": "single-loop", "full": True}, 37),
        ({"rows": 3, "cols": 3, **WALLS}, "wall-loop", 213),
        ({"rows": 3, "cols": 3, **WALLS}, {"type": "wall-loop", "full": True}, 6),
        ({"rows": 3, "cols": 3, "digits": [1, 9]}, "fillomino", 445),
        ({"rows": 3, "cols": 3, **SHADING}, {"type": "connected", "of": "shaded"}, 219),
    ],
)
def test_empty_grids_have_their_known_counts(grid, rule, count):
    assert sum(1 for _ in all_solutions(make([rule], grid=grid))) == count


def test_joining_the_rooms_of_a_lits_loses_no_solution():
    grid = {"rows": 4, "cols": 6, "regions": ["111222", "111222", "333444", "333444"], **SHADING}
    lits = make(["tetrominoes", {"type": "connected", "of": "shaded"}, {"type": "no-2x2", "of": "shaded"}], grid=grid)
    loose = make(["tetrominoes", {"type": "no-2x2", "of": "shaded"}], grid=grid)
    expected = sum(not broken_rules(lits, answer) for answer in all_solutions(loose))
    assert 0 < len(list(all_solutions(lits))) == expected
