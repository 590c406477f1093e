import pytest

from setterkit import InputError
from setterkit.grid import Cell, Grid, connected_groups
from setterkit.grid.board import box_shape
from setterkit.grid.paths import stretches_between_junctions, undirected, windows


def cells(names):
    return tuple(map(Cell.parse, names.split()))


@pytest.mark.parametrize("name", ["a1", "r1", "r1c", "r1c1 ", "r1c1\n", "r٣c1", 11, None])
def test_what_is_no_cell_name(name):
    with pytest.raises(InputError, match="not a cell name"):
        Cell.parse(name)


@pytest.mark.parametrize(("size", "shape"), [(4, (2, 2)), (6, (2, 3)), (7, (1, 7)), (8, (2, 4)), (12, (3, 4))])
def test_usual_boxes(size, shape):
    assert box_shape(size) == shape


def test_only_unusual_boxes_are_written():
    grid = Grid(4, 4, digits=(1, 4))
    assert grid.with_boxes(grid.boxes[::-1]).regions is None
    assert grid.with_boxes(map(grid.column, (4, 3, 2, 1))).regions == ("1234",) * 4


def test_holes_are_no_cells():
    grid = Grid(2, 3, shading=True, holes=cells("r1c2"))
    assert (grid.row(1), grid.blocks, grid.neighbours(Cell(1, 1))) == (cells("r1c1 r1c3"), [], cells("r2c1"))


def test_corners_do_not_connect():
    assert connected_groups(cells("r2c3 r1c1 r1c2")) == [cells("r1c1 r1c2"), cells("r2c3")]


def test_a_loop_has_one_spelling_and_windows_round_its_join():
    loop = cells("r1c1 r1c2 r2c2 r2c1 r1c1")
    assert undirected(cells("r2c2 r1c2 r1c1 r2c1 r2c2")) == loop
    assert cells("r2c1 r1c1 r1c2") in list(windows([loop], 3))


def test_pieces_of_a_line_are_joined():
    assert stretches_between_junctions([cells("r1c3 r1c2"), cells("r1c1 r1c2")]) == [cells("r1c1 r1c2 r1c3")]
