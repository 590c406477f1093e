"""Values written in cells: givens, a solution, or a part of one."""

from setterkit.grid.cell import Cell

UNSHADED, SHADED = 0, 1

Answer = dict[str, dict[Cell, int]]
"""Layer name, then cell, to a digit, a shade, or the sides that a loop or walls use. Blank cells are absent."""

LayerRows = dict[str, tuple[str, ...]]
"""An answer as the JSON holds it: one list of row strings a layer."""


def overlaid(base: Answer, top: Answer) -> Answer:
    return {layer: base.get(layer, {}) | top.get(layer, {}) for layer in base | top}
