"""Values written in cells: givens, a solution, or a part of one."""

from collections.abc import Mapping, Sequence

from setterkit.errors import InputError, listed, quoted, suggestion
from setterkit.grid.board import DIGITS, Grid
from setterkit.grid.cell import Cell
from setterkit.grid.rows import BLANK, join_rows, split_rows

UNSHADED, SHADED = 0, 1
SHADE_LETTERS = "US"

Answer = dict[str, dict[Cell, int]]
"""Layer name, then cell, to a digit or a shade. Blank cells are absent."""

LayerRows = dict[str, tuple[str, ...]]
"""An answer as the JSON holds it: one list of row strings a layer."""


def parse_answer(grid: Grid, layers: Mapping[str, Sequence[str]], what: str) -> Answer:
    answer: Answer = {}
    for layer, lines in layers.items():
        if layer not in grid.layer_names:
            known = listed(map(quoted, grid.layer_names))
            hint = suggestion(layer, grid.layer_names)
            raise InputError(f"{what} has a layer {quoted(layer)}, but the grid has only {known}{hint}")
        tokens = split_rows(lines, grid.rows, grid.cols, f"{what}.{layer}")
        values = {cell: _value(grid, layer, cell, token, what) for cell, token in tokens.items() if token != BLANK}
        if values:
            answer[layer] = values
    return answer


def _value(grid: Grid, layer: str, cell: Cell, token: str, what: str) -> int:
    if cell not in grid:
        raise InputError(f'{what}.{layer} fills {cell}, which is a hole; write "." there')
    if layer == DIGITS and token.isascii() and token.isdigit() and len(token) < 5:
        return int(token)
    if layer != DIGITS and token.upper() in tuple(SHADE_LETTERS):
        return SHADE_LETTERS.index(token.upper())
    wanted = 'a digit or "."' if layer == DIGITS else '"S", "U" or "."'
    raise InputError(f"{what}.{layer} has {quoted(token)} at {cell}; write {wanted}")


def format_answer(grid: Grid, answer: Answer) -> LayerRows:
    return {
        layer: join_rows({cell: token(layer, value) for cell, value in answer[layer].items()}, grid.rows, grid.cols)
        for layer in grid.layer_names
        if answer.get(layer)
    }


def token(layer: str, value: int) -> str:
    return str(value) if layer == DIGITS else SHADE_LETTERS[value]


def spoken(layer: str, value: int) -> str:
    return str(value) if layer == DIGITS else ("unshaded", "shaded")[value]


def overlaid(base: Answer, top: Answer) -> Answer:
    return {layer: base.get(layer, {}) | top.get(layer, {}) for layer in base | top}


def differences(first: Answer, second: Answer) -> dict[str, list[Cell]]:
    """Return, by layer, the cells that both answers fill and fill differently."""
    found = {
        layer: sorted(cell for cell, value in values.items() if second.get(layer, {}).get(cell, value) != value)
        for layer, values in first.items()
    }
    return {layer: cells for layer, cells in found.items() if cells}


def with_shades_swapped(answer: Answer, layer: str) -> Answer:
    return answer | {layer: {cell: 1 - shade for cell, shade in answer.get(layer, {}).items()}}
