"""True candidates: the values that a cell has in some solution."""

from collections.abc import Iterable, Iterator, Sequence

from setterkit.analysis.solving import Solver
from setterkit.analysis.swaps import Swap, alike_under, twins
from setterkit.grid import Answer, Cell, Grid
from setterkit.layers import CellLayer, Layer, layer_named

Tokens = dict[str, dict[str, list[str]]]
"""By layer and cell, values as the layer writes them."""
Values = dict[str, dict[Cell, set[int]]]


def anchored_layers(grid: Grid, swaps: Sequence[Swap]) -> list[str]:
    """Return the layers in which each solution has a twin with any given value in the first cell."""
    return [layer for layer, values in alike_under(swaps) if len(values) == len(layer_named(grid, layer).choices)]


class Candidates:
    """The values met so far. Where all the values of a layer are alike, its first cell keeps that of `first`."""

    def __init__(self, grid: Grid, layers: Iterable[str], first: Answer, swaps: Sequence[Swap]) -> None:
        self._grid, self._swaps = grid, swaps
        self._anchor = {layer: {grid.cells[0]: first[layer][grid.cells[0]]} for layer in anchored_layers(grid, swaps)}
        self._seen = {name: {cell: {first[name][cell]} for cell in layer_named(grid, name).places} for name in layers}

    def note(self, solution: Answer) -> None:
        for layer, cells in self._seen.items():
            for twin in twins({layer: solution[layer]}, self._swaps):
                if self._anchor.get(layer, {}).items() <= twin[layer].items():
                    for cell, values in cells.items():
                        values.add(twin[layer][cell])

    def search(self, solver: Solver) -> Iterator[Answer]:
        """Note and yield solutions with new values, until no cell has another."""
        for name in self._seen:
            layer = layer_named(self._grid, name)
            for cell in layer.places[1:] if name in self._anchor else layer.places:
                for solution in self._with_new_values(solver, layer, cell):
                    self.note(solution)
                    yield solution

    def _with_new_values(self, solver: Solver, layer: Layer, cell: Cell) -> Iterator[Answer]:
        anchor, name, seen = self._anchor, layer.name, self._seen[layer.name][cell]
        if isinstance(layer, CellLayer):
            for value in layer.choices:
                trial = anchor | {name: anchor.get(name, {}) | {cell: value}}
                if value not in seen and (solution := solver.find(trial)):
                    yield solution
        else:  # its choices are those of an edge, so there is no list of a cell's values to try
            while solution := solver.find(anchor, [{name: {cell: value}} for value in sorted(seen)]):
                yield solution

    @property
    def values(self) -> Values:
        return self._seen

    def tokens(self) -> Tokens:
        found: Tokens = {}
        for name, cells in self._seen.items():
            token = layer_named(self._grid, name).token
            found[name] = {str(cell): list(map(token, sorted(values))) for cell, values in cells.items()}
        return found
