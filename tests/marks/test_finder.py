"""One finder, and one way to select, for every kind of mark."""

import pytest

from setterkit.drawing import Arrow, standard
from setterkit.grid import Cell, Grid
from setterkit.marks import lines
from setterkit.marks.finder import Finder
from setterkit.marks.mark import Mark
from setterkit.marks.selecting import could_be, select

GRID = Grid(4, 4)
FIRST, SECOND = Cell(1, 1), Cell(1, 2)
DRAWN = {
    "wall": (standard.wall(FIRST, SECOND), (FIRST, SECOND)),
    "writing": (standard.corner_number(FIRST, 5), (FIRST,)),
    "edge-writing": (standard.label((0.5, 1), "="), (FIRST, SECOND)),
    "outside-label": (standard.number(Cell(-1, 2), 3), tuple(Cell(row, 2) for row in (1, 2, 3, 4))),
    "cell-arrow": (Arrow(points=((0.5, 1.2), (0.5, 1.8)), color="#000"), (SECOND,)),
    "cell": (standard.block(SECOND), (SECOND,)),
    "line": (standard.path([FIRST, SECOND], "#0f0", 8), (FIRST, SECOND)),
}


@pytest.mark.parametrize("kind", DRAWN)
def test_a_kind_is_found_by_its_name(kind):
    shape, cells = DRAWN[kind]
    assert [(mark.kind, mark.cells) for mark in Finder([shape], GRID).find(kind)] == [(kind, cells)]


def test_marks_off_the_grid_come_only_when_asked_for():
    finder = Finder([standard.block(Cell(0, 1)), standard.block(FIRST)], GRID)
    assert [mark.place for mark in finder.find("cell")] == [1]
    assert [mark.place for mark in finder.find("cell", also_off_grid=True)] == [0, 1]


def test_lines_are_not_traced_to_find_walls(monkeypatch):
    monkeypatch.delattr(lines, "trace")
    assert len(Finder([DRAWN["wall"][0], DRAWN["line"][0]], GRID).find("wall")) == 1


def test_selecting_by_kind_colour_and_label():
    black, dark_grey = (Mark("dot", (), (), colour, label) for colour, label in (("#000", "2"), ("#555", "")))
    marks = [black, dark_grey, Mark("circle", (), (), "#000")]
    assert select(marks, "dot", "black") == [black]
    assert select(marks, "dot", "black", labels=[""]) == select(marks, colour="Gray") == [dark_grey]
    assert could_be(marks[:2], "black") == [black, dark_grey]
    assert could_be(marks[:2], "black", rivals=["grey"]) == [black]
