"""The text format of Interactive Sudoku Solver (ISS)."""

from setterkit.formats.iss.reader import read
from setterkit.formats.iss.writer import write

__all__ = ["read", "write"]
