"""How a genre's board and answer look, told from the puzzle's rules."""

from collections.abc import Sequence
from typing import Literal

from setterkit.drawing import Cage
from setterkit.formats.sudokupad.writer import drawn_boxes
from setterkit.grid import LOOP, SHADING, Cells
from setterkit.puzzle import Puzzle

ShadeLook = Literal["tint", "ring", "block", "stone", "star", "lamp"]
GridLook = Literal["lines", "dashes", "dots"]

_SHADE_BY_RULE: dict[str, ShadeLook] = {"yin-yang": "stone", "lamps": "lamp", "shaded-per-line": "star"}
_GRID_BY_RULE: dict[str, GridLook] = {"wall-loop": "dots", "fillomino": "dashes"}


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
    """Where the answer is walls, the grid's own lines must not be taken for them."""
    grid = puzzle.grid
    usual: GridLook = "dashes" if any(grid.kind_of(layer) != LOOP for layer in grid.edge_layers) else "lines"
    if "sudokupad" in puzzle.extras and grid.digits:
        return "lines"
    return next(filter(None, (_GRID_BY_RULE.get(rule.type) for rule in puzzle.rules)), usual)


def outlined_areas(puzzle: Puzzle) -> Sequence[Cells]:
    """Return the boxes or rooms. A SudokuPad link has only the outlines that it lists."""
    own = [shape.cells for shape in puzzle.drawing if isinstance(shape, Cage) and shape.box]
    return own if own or puzzle.extras.get("sudokupad", {}).get("regions") == [] else drawn_boxes(puzzle)
