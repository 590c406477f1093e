"""Penpa+ links, on grids of squares: a drawing, a rules text and an answer check."""

from setterkit.formats.penpa.reader import read
from setterkit.formats.penpa.writer import write

__all__ = ["read", "write"]
