"""Shapes on a board, as every link format draws them."""

from setterkit.drawing.colours import BLACK, GREY, WHITE, colour_names, is_blank, is_invisible
from setterkit.drawing.geometry import cell_at, off_centre
from setterkit.drawing.shapes import AnyShape, Arrow, Cage, Line, Point, Shape, Stamp, centre, in_paint_order
from setterkit.drawing.visibility import has_body, text_of

__all__ = [
    "BLACK",
    "GREY",
    "WHITE",
    "AnyShape",
    "Arrow",
    "Cage",
    "Line",
    "Point",
    "Shape",
    "Stamp",
    "cell_at",
    "centre",
    "colour_names",
    "has_body",
    "in_paint_order",
    "is_blank",
    "is_invisible",
    "off_centre",
    "text_of",
]
