from xml.etree import ElementTree

import pytest

import setterkit
from setterkit.deduction.result import Step
from setterkit.grid import LOOP, WALLS, Cell, Grid, Layer, parse_answer
from setterkit.grid.answer import overlaid
from setterkit.grid.edges import edges_from
from setterkit.puzzle import given_values
from setterkit.web.hints import frames, picture
from tests.helpers import fixture


@pytest.mark.parametrize("name", ["sudoku", "yin-yang"])
def test_the_last_frame_is_the_solution(name):
    puzzle = fixture(name)
    *_, last = frames(puzzle.grid, {}, setterkit.steps(puzzle).steps)
    reached, solution = (
        parse_answer(puzzle.grid, rows, "") for rows in (last.answer, setterkit.check(puzzle).solution)
    )
    assert overlaid(given_values(puzzle), reached) == solution


@pytest.mark.parametrize(("kind", "word"), [(LOOP, "line"), (WALLS, "wall")])
def test_only_the_edges_in_use_are_drawn(kind, word):
    grid = Grid(2, 2, layers=(Layer(kind, kind),))
    steps = [
        Step(cell="r1c1", layer=kind, edge=edge, value=value, technique="", reason="", cells=())
        for edge, value in (("r1c1-r1c2", word), ("r1c1-r2c1", f"no {word}"))
    ]
    _, last = frames(grid, {}, steps)
    assert edges_from(parse_answer(grid, last.answer, "")[kind]) == {(Cell(1, 1), Cell(1, 2))}
    assert (last.move, last.own_cells) == (f"r1c1-r2c1: no {word}", [])


@pytest.mark.parametrize(
    ("source", "layer", "stroke"),
    [("mashu/3/3/916", "loop", "M32 32L96 32"), ("slither/2/2/3i", "walls", "M64 0L64 64")],
)
def test_a_hint_shows_its_edge_and_is_not_a_fault(source, layer, stroke):
    svg = picture(setterkit.read(source), None, ["r2c2"], "r1c1-r1c2", layer)
    root = ElementTree.fromstring(svg)
    assert (root[-1].get("d"), root[0].text.partition("; ")[2]) == (stroke, "marked: r2c2, r1c1-r1c2")
    assert "#e00000" not in svg.lower()
    with pytest.raises(setterkit.InputError, match="two neighbours"):
        picture(setterkit.read(source), None, [], "r1c1-r2c2", layer)
