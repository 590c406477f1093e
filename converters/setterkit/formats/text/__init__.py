"""Plain grids, as people type them: one line of 81 characters, or one line a row."""

from setterkit.formats.text.reader import read
from setterkit.formats.text.writer import write

__all__ = ["read", "write"]
