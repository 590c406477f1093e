"""Groups that hang together, against counts that are known."""

from math import inf

import pytest

from setterkit.grid import Cell, Grid
from setterkit.solver import regions
from setterkit.solver.connectivity import all_joined
from setterkit.solver.model import Model
from setterkit.solver.search import Search


def count_of(model, literals):
    search, count = Search(model), 0
    while (assignment := search.find()) is not None:
        model.never_all(literal if literal in assignment else -literal for literal in literals)
        count += 1
    search.close()
    return count


@pytest.mark.parametrize("most_steps", [0, inf], ids=["cuts", "ways"])
@pytest.mark.parametrize(("size", "shapes"), [(1, 1), (2, 2), (3, 6), (4, 19), (5, 63), (6, 216)])
def test_a_group_is_any_polyomino_with_any_of_its_cells_on_the_root(size, shapes, most_steps, monkeypatch):
    monkeypatch.setattr(regions, "MOST_STEPS", most_steps)
    grid, model = Grid(11, 11), Model()
    alike = dict(zip(grid.cells, model.new_many(len(grid.cells))))
    members = regions.group_round(model, Cell(6, 6), size, alike, grid.links)
    assert count_of(model, list(members.values())) == shapes * size


@pytest.mark.parametrize(("nodes", "connected_graphs"), [(2, 1), (4, 38), (5, 728)])
def test_the_bridges_make_each_connected_graph(nodes, connected_graphs):
    model, bridges = Model(), {node: {} for node in range(nodes)}
    for node in range(nodes):
        for other in range(node):
            bridges[node][other] = bridges[other][node] = model.new()
    all_joined(model, bridges)
    assert count_of(model, {way for ways in bridges.values() for way in ways.values()}) == connected_graphs
