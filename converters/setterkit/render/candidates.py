"""A picture of true candidates: what every solution has is filled in, and the open digits are pencilled."""

from collections.abc import Collection, Mapping
from functools import reduce
from operator import and_, or_

from setterkit.grid import DIGITS, Answer, Cell
from setterkit.grid.edges import edges_from
from setterkit.layers import EdgeLayer, layers_of
from setterkit.puzzle import Puzzle
from setterkit.render.notes import Notes
from setterkit.render.svg import picture


def candidates_picture(puzzle: Puzzle, candidates: Mapping[str, Mapping[Cell, Collection[int]]]) -> str:
    forced: Answer = {}
    notes, edge_layers = Notes(), layers_of(puzzle.grid, EdgeLayer)
    for layer in layers_of(puzzle.grid):
        cells = candidates[layer.name]
        if layer in edge_layers:  # A cell's value is a set of its sides.
            forced[layer.name] = {cell: reduce(and_, values) for cell, values in cells.items()}
            if len(edge_layers) == 1:  # with several, a cross would not say which it is about
                possible = edges_from({cell: reduce(or_, values) for cell, values in cells.items()})
                notes.crossed = set(puzzle.grid.edges) - possible
            continue
        forced[layer.name] = {cell: min(values) for cell, values in cells.items() if len(values) == 1}
        if layer.name == DIGITS:
            open_cells = {cell: sorted(values) for cell, values in cells.items() if len(values) > 1}
            notes.candidates = {cell: list(map(layer.token, values)) for cell, values in open_cells.items()}
    return picture(puzzle, forced, notes=notes)
