"""Whole answers, read, written and compared layer by layer."""

from collections.abc import Mapping, Sequence

from setterkit.errors import InputError, listed, quoted, suggestion
from setterkit.grid import Answer, Cell, Grid, LayerRows
from setterkit.layers.kinds import layer_named, layers_of


def parse_answer(grid: Grid, layers: Mapping[str, Sequence[str]], what: str) -> Answer:
    answer: Answer = {}
    for name, rows in layers.items():
        if name not in grid.layer_names:
            known = listed(map(quoted, grid.layer_names))
            hint = suggestion(name, grid.layer_names)
            raise InputError(f"{what} has a layer {quoted(name)}, but the grid has only {known}{hint}")
        if values := layer_named(grid, name).read_rows(rows, f"{what}.{name}"):
            answer[name] = values
    return answer


def format_answer(grid: Grid, answer: Answer) -> LayerRows:
    return {layer.name: layer.rows(answer[layer.name]) for layer in layers_of(grid) if answer.get(layer.name)}


def differences(grid: Grid, first: Answer, second: Answer) -> dict[str, list[Cell]]:
    """Return, by layer, the cells that both answers fill and fill differently."""
    found = {name: layer_named(grid, name).differing(first[name], second[name]) for name in first if name in second}
    return {name: cells for name, cells in found.items() if cells}
