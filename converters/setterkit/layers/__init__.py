"""What a solver finds. Each kind of layer is one class, with its text, words, checks, picture and variables."""

from setterkit.layers.answers import differences, format_answer, parse_answer
from setterkit.layers.base import CellLayer, Layer
from setterkit.layers.edges import EdgeLayer
from setterkit.layers.kinds import layer_named, layers_of, names_of
from setterkit.layers.structures import Structure

__all__ = [
    "CellLayer",
    "EdgeLayer",
    "Layer",
    "Structure",
    "differences",
    "format_answer",
    "layer_named",
    "layers_of",
    "names_of",
    "parse_answer",
]
