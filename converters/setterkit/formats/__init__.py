"""Read and write puzzles in the formats that `table` lists."""

from setterkit.formats.reader import read
from setterkit.formats.table import FORMATS, WRITTEN
from setterkit.formats.writer import write

__all__ = ["FORMATS", "WRITTEN", "read", "write"]
