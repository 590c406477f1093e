"""A puzzle as pzprjs holds it, and the orders in which its links and files list places."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from setterkit.grid import Cell, Cells, connected_groups, rectangle
from setterkit.grid.edges import Edge, edge

Item = Any
"""What stands at a place: a number, or a tuple of them. None is a blank."""

UNKNOWN = -1
"""A clue shown as '?'."""
BLOCK = -2
"""A cell that is out of play, and shows nothing."""
FIRST_SMALLER, FIRST_LARGER = -3, -4
NO_SUM = -1

CLUES, MARKS, BORDERS, HOLES, STARS = "clues", "marks", "borders", "holes", "stars"
"""The parts of the problem: in cells and the margin, on edges, the rooms' walls, blocked cells, the star count."""
NUMBERS, SHADES, LINES = "numbers", "shades", "lines"
"""The parts of the answer."""

CORNER = Cell(0, 0)
Lines = list[list[Any]]
"""Places, cells or edges, as a file lays them out."""


@dataclass
class Sheet:
    rows: int
    cols: int
    flags: str = ""
    variant: str | None = None
    parts: defaultdict[str, dict[Any, Item]] = field(default_factory=lambda: defaultdict(dict))
    is_cut_short: bool = False

    def __getitem__(self, part: str) -> dict[Any, Item]:
        return self.parts[part]

    @property
    def has_answer(self) -> bool:
        return bool(self[NUMBERS] or self[SHADES] or self[LINES])

    @property
    def cells(self) -> Cells:
        return rectangle(Cell(1, 1), Cell(self.rows, self.cols))


def block_of(top: int, left: int, bottom: int, right: int) -> Lines:
    return [[Cell(row, col) for col in range(left, right + 1)] for row in range(top, bottom + 1)]


def cells(sheet: Sheet) -> Lines:
    return block_of(1, 1, sheet.rows, sheet.cols)


def _edges(firsts: Lines, down: int, right: int) -> Lines:
    return [[(cell, cell.moved(down, right)) for cell in line] for line in firsts]


def upright_edges(sheet: Sheet) -> Lines:
    return _edges(block_of(1, 1, sheet.rows, sheet.cols - 1), 0, 1)


def level_edges(sheet: Sheet) -> Lines:
    return _edges(block_of(1, 1, sheet.rows - 1, sheet.cols), 1, 0)


def edges(sheet: Sheet) -> Lines:
    return upright_edges(sheet) + level_edges(sheet)


def edges_and_frame(sheet: Sheet) -> Lines:
    return _edges(block_of(1, 0, sheet.rows, sheet.cols), 0, 1) + _edges(block_of(0, 1, sheet.rows, sheet.cols), 1, 0)


def rim(sheet: Sheet) -> Lines:
    """The margin: top, bottom, left, right."""
    level = [[Cell(row, col) for col in range(1, sheet.cols + 1)] for row in (0, sheet.rows + 1)]
    return level + [[Cell(row, col) for row in range(1, sheet.rows + 1)] for col in (0, sheet.cols + 1)]


def run_slots(sheet: Sheet) -> Lines:
    """A nonogram's clue cells for each column, then each row, from the grid outwards."""
    above = [[Cell(-far, col) for far in range((sheet.rows + 1) // 2)] for col in range(1, sheet.cols + 1)]
    return above + [[Cell(row, -far) for far in range((sheet.cols + 1) // 2)] for row in range(1, sheet.rows + 1)]


def rooms(sheet: Sheet, part: str = BORDERS) -> list[Cells]:
    walls: dict[Edge, Item] = sheet[part]
    free = set(sheet.cells) - sheet[HOLES].keys()
    return connected_groups(free, lambda cell: (other for other in cell.sides() if edge(cell, other) not in walls))


def number_cell(room: Cells) -> Cell:
    """Return where a room shows its number: the top one of its leftmost cells."""
    return min(room, key=lambda cell: (cell.col, cell.row))
