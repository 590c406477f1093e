"""Cells, boards and what is written on them."""

from setterkit.grid.answer import SHADED, UNSHADED, Answer, LayerRows
from setterkit.grid.board import (
    BRIDGES,
    DIGITS,
    HIGHEST_DIGIT,
    LOOP,
    MAX_DIGIT,
    MAX_SIDE,
    PATHS,
    SHADING,
    TRIANGLES,
    TWO_STATE,
    WALLS,
    FurtherLayer,
    Grid,
    usual_boxes,
)
from setterkit.grid.cell import Cell, Cells, cell_names, connected_groups, rectangle

__all__ = [
    "BRIDGES",
    "DIGITS",
    "HIGHEST_DIGIT",
    "LOOP",
    "MAX_DIGIT",
    "MAX_SIDE",
    "PATHS",
    "SHADED",
    "SHADING",
    "TRIANGLES",
    "TWO_STATE",
    "UNSHADED",
    "WALLS",
    "Answer",
    "Cell",
    "Cells",
    "FurtherLayer",
    "Grid",
    "LayerRows",
    "cell_names",
    "connected_groups",
    "rectangle",
    "usual_boxes",
]
