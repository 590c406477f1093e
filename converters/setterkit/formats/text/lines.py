"""Find the pictures of loops and walls in a text answer."""

import re

from setterkit.errors import InputError
from setterkit.grid import WALLS, Answer, Grid, parse_answer
from setterkit.grid.edges import loop_piece


def take_lines(text: str, grid: Grid) -> tuple[Answer, str]:
    """Return the layers that are drawn as in the JSON, and the rest of the text."""
    lines = text.splitlines()
    pictures: dict[str, list[str]] = {}
    for layer in grid.edge_layers:
        is_walls = grid.kind_of(layer) == WALLS
        is_start = _is_wall_top if is_walls else _is_loop_row
        start = next((place for place, line in enumerate(lines) if is_start(line)), None)
        if start is not None:
            end = start + (2 * grid.rows + 1 if is_walls else grid.rows)
            indent = lines[start].index("+") if is_walls else 0
            pictures[layer] = [line[indent:] for line in lines[start:end]]
            del lines[start:end]
    rest = "\n".join(lines)
    if not pictures and not (grid.digits or grid.shade_layers):
        raise InputError(
            'the answer draws no line; give rows as "setterkit solve --plain" prints them, or a pzprv3 file'
        )
    return parse_answer(grid, pictures, "the answer"), rest


def _is_wall_top(line: str) -> bool:
    return bool(re.fullmatch(r"\+(?:[- ]\+)+", line.strip()))


def _is_loop_row(line: str) -> bool:
    signs = "".join(line.split())
    return bool(signs) and all(sign == "." or loop_piece(sign) is not None for sign in signs)
