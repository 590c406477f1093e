"""How a genre's board and answer look, told from the puzzle's rules."""

from typing import Literal

from setterkit.grid import LOOP, SHADING
from setterkit.puzzle import Puzzle

ShadeLook = Literal["tint", "ring", "block", "stone", "star", "lamp"]
GridLook = Literal["lines", "dashes", "dots"]

_SHADE_BY_RULE: dict[str, ShadeLook] = {"yin-yang": "stone"}


def shade_look(puzzle: Puzzle, layer: str) -> ShadeLook:
    """Only the first two-state layer may fill its cells; the others are rings, so that all can be seen at once."""
    grid = puzzle.grid
    if layer != grid.shade_layers[0]:
        return "ring"
    if grid.digits:
        return "tint" if layer == SHADING else "ring"
    looks = (_SHADE_BY_RULE.get(rule.type) for rule in puzzle.rules if rule.layer == layer)
    return next(filter(None, looks), "block")


def grid_look(puzzle: Puzzle) -> GridLook:
    grid = puzzle.grid
    if grid.digits or not grid.edge_layers:
        return "lines"
    return "lines" if grid.kind_of(grid.edge_layers[0]) == LOOP else "dashes"
