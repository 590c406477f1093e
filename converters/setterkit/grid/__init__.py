"""Cells, boards and what is written on them."""

from setterkit.grid.answer import SHADED, UNSHADED, Answer, LayerRows, format_answer, parse_answer
from setterkit.grid.board import (
    DIGITS,
    HIGHEST_DIGIT,
    LOOP,
    MAX_DIGIT,
    MAX_SIDE,
    SHADING,
    TWO_STATE,
    WALLS,
    Grid,
    Layer,
    usual_boxes,
)
from setterkit.grid.cell import Cell, Cells, cell_names, connected_groups, rectangle

__all__ = [
    "DIGITS",
    "HIGHEST_DIGIT",
    "LOOP",
    "MAX_DIGIT",
    "MAX_SIDE",
    "SHADED",
    "SHADING",
    "TWO_STATE",
    "UNSHADED",
    "WALLS",
    "Answer",
    "Cell",
    "Cells",
    "Grid",
    "Layer",
    "LayerRows",
    "cell_names",
    "connected_groups",
    "format_answer",
    "parse_answer",
    "rectangle",
    "usual_boxes",
]
