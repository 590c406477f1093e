"""A puzzle as pzprjs holds it, between a link or file and our own puzzle."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from setterkit.grid import Cell, Cells, rectangle

Item = Any
"""What stands at a place: a number, or a tuple of them. None is a blank."""

UNKNOWN = -1
"""A clue shown as '?'."""

CLUES, MARKS, BORDERS, HOLES = "clues", "marks", "borders", "holes"
"""The parts of the problem: in cells and the margin, on edges, the rooms' walls, blocked cells."""
NUMBERS, SHADES, LINES = "numbers", "shades", "lines"
"""The parts of the answer."""

CORNER = Cell(0, 0)


@dataclass
class PzprBoard:
    rows: int
    cols: int
    flags: str = ""
    variant: str | None = None
    parts: defaultdict[str, dict[Any, Item]] = field(default_factory=lambda: defaultdict(dict))
    is_cut_short: bool = False

    def __getitem__(self, part: str) -> dict[Any, Item]:
        return self.parts[part]

    def is_inside(self, cell: Cell) -> bool:
        return 1 <= cell.row <= self.rows and 1 <= cell.col <= self.cols

    @property
    def has_answer(self) -> bool:
        return bool(self[NUMBERS] or self[SHADES] or self[LINES])

    @property
    def cells(self) -> Cells:
        return rectangle(Cell(1, 1), Cell(self.rows, self.cols))
