"""Values written in cells: givens, a solution, or a part of one."""

from collections.abc import Mapping, Sequence

from setterkit.errors import InputError, listed, quoted, suggestion
from setterkit.grid.board import DIGITS, LOOP, TWO_STATE, WALLS, Grid
from setterkit.grid.cell import Cell
from setterkit.grid.edges import LOOP_PIECES, draw_walls, loop_piece, read_walls, sides_in_words
from setterkit.grid.rows import BLANK, join_rows, split_rows

UNSHADED, SHADED = 0, 1
SHADE_LETTERS = "US"

Answer = dict[str, dict[Cell, int]]
"""Layer name, then cell, to a digit, a shade, or the sides that a loop or walls use. Blank cells are absent."""

LayerRows = dict[str, tuple[str, ...]]
"""An answer as the JSON holds it: one list of row strings a layer."""


def parse_answer(grid: Grid, layers: Mapping[str, Sequence[str]], what: str) -> Answer:
    answer: Answer = {}
    for layer, lines in layers.items():
        if layer not in grid.layer_names:
            known = listed(map(quoted, grid.layer_names))
            hint = suggestion(layer, grid.layer_names)
            raise InputError(f"{what} has a layer {quoted(layer)}, but the grid has only {known}{hint}")
        if grid.kind_of(layer) == WALLS:
            walls = read_walls(lines, grid.rows, grid.cols, f"{what}.{layer}")
            values = {cell: sides for cell, sides in walls.items() if cell in grid}
        else:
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
    kind = grid.kind_of(layer)
    if kind == LOOP and (sides := loop_piece(token)) is not None:
        return sides
    if kind == TWO_STATE and token.upper() in tuple(SHADE_LETTERS):
        return SHADE_LETTERS.index(token.upper())
    wanted = {DIGITS: 'a digit or "."', TWO_STATE: '"S", "U" or "."', LOOP: 'one of ─│┌┐└┘ or -|F7LJ, "x" or "."'}[kind]
    raise InputError(f"{what}.{layer} has {quoted(token)} at {cell}; write {wanted}")


def format_answer(grid: Grid, answer: Answer) -> LayerRows:
    return {layer: _rows(grid, layer, answer[layer]) for layer in grid.layer_names if answer.get(layer)}


def _rows(grid: Grid, layer: str, values: Mapping[Cell, int]) -> tuple[str, ...]:
    if grid.kind_of(layer) == WALLS:
        return draw_walls(values, grid.rows, grid.cols)
    return join_rows({cell: token(grid, layer, value) for cell, value in values.items()}, grid.rows, grid.cols)


def token(grid: Grid, layer: str, value: int) -> str:
    kind = grid.kind_of(layer)
    if kind == WALLS:
        return spoken(grid, layer, value)
    return str(value) if kind == DIGITS else (LOOP_PIECES if kind == LOOP else SHADE_LETTERS)[value]


def spoken(grid: Grid, layer: str, value: int) -> str:
    kind = grid.kind_of(layer)
    if kind == LOOP:
        return f"the line {LOOP_PIECES[value]}" if value else "no line"
    if kind == WALLS:
        return f"a wall at the {sides_in_words(value)}" if value else "no wall"
    return str(value) if kind == DIGITS else ("unshaded", "shaded")[value]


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
