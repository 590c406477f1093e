"""Shapes on a board, as every link format draws them."""

from setterkit.drawing.colours import BLACK, GREY, WHITE, colour_names, is_invisible
from setterkit.drawing.shapes import AnyShape, Arrow, Cage, Line, Mark, Point, Shape, centre, in_paint_order

__all__ = [
    "BLACK",
    "GREY",
    "WHITE",
    "AnyShape",
    "Arrow",
    "Cage",
    "Line",
    "Mark",
    "Point",
    "Shape",
    "centre",
    "colour_names",
    "in_paint_order",
    "is_invisible",
]
