"""Read and write puzzles in the formats that `table` lists."""

from setterkit.formats.opening import read
from setterkit.formats.table import FORMATS, WRITTEN
from setterkit.formats.writing import write

__all__ = ["FORMATS", "WRITTEN", "read", "write"]
