"""Penpa+ names every place by one number. Here are the places that the numbers stand for."""

from dataclasses import dataclass

from setterkit.drawing import Point, cell_at, centre
from setterkit.grid import Cell, rectangle

Direction = tuple[int, int]

COMPASS = ((0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1))
"""The order in which symbols count their directions: clockwise from the left."""

CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
SIDES = ((-1, 0), (0, 1), (0, -1), (1, 0))

_PADDING = 2
_MAIN_POINTS = ((0.0, 0.0), (0.5, 0.5), (0.5, 0.0), (0.0, 0.5))
# Corner slots lie at 0.25, exactly between a cell's centre and its corner; marks there go with the corner.
SLOTS = (
    tuple((0.28 * down, 0.28 * right) for down, right in CORNERS),
    tuple((0.3 * down, 0.3 * right) for down, right in SIDES),
)


@dataclass(frozen=True)
class Lattice:
    """A canvas, margins included. Points are given as the solver sees them, after any turn or reflection."""

    rows: int
    cols: int
    quarter_turns: int = 0
    mirror: Direction = (1, 1)

    @property
    def _width(self) -> int:
        return self.cols + 2 * _PADDING

    @property
    def _count(self) -> int:
        return self._width * (self.rows + 2 * _PADDING)

    @property
    def is_turned(self) -> bool:
        return bool(self.quarter_turns) or self.mirror != (1, 1)

    @property
    def cells(self) -> set[Cell]:
        return {
            cell_at(self.point(self.cell_index(cell))) for cell in rectangle(Cell(1, 1), Cell(self.rows, self.cols))
        }

    def point(self, index: int) -> Point:
        """Raise ValueError for a number that is no place."""
        if not 0 <= index < 12 * self._count:
            raise ValueError(index)
        block, place = divmod(index, 4 * self._count)
        if block:
            cell, offset = place // 4, SLOTS[block - 1][place % 4]
        else:
            cell, offset = place % self._count, _MAIN_POINTS[place // self._count]
        row, col = (along - _PADDING + 0.5 for along in divmod(cell, self._width))
        down, right = self.seen((row + offset[0] - self.rows / 2, col + offset[1] - self.cols / 2))
        height, width = (self.cols, self.rows) if self.quarter_turns % 2 else (self.rows, self.cols)
        return round(down + height / 2, 2), round(right + width / 2, 2)

    def seen(self, step: Point) -> Point:
        down, right = step
        for _ in range(self.quarter_turns):
            down, right = right, -down
        return down * self.mirror[0], right * self.mirror[1]

    def cell_index(self, cell: Cell) -> int:
        return (cell.row - 1 + _PADDING) * self._width + cell.col - 1 + _PADDING

    def corner_index(self, cell: Cell, corner: Direction) -> int:
        return 4 * (self._count + self.cell_index(cell)) + CORNERS.index(corner)

    def index(self, point: Point, tolerance: float = 0.01, *, slots: bool = False) -> int | None:
        """Return the nearest centre, corner or middle of an edge, or else the nearest small slot, of a plain canvas."""
        if not (-1 < point[0] < self.rows + 1 and -1 < point[1] < self.cols + 1):
            return None
        (row, on_row_edge), (col, on_col_edge) = (divmod(round(2 * along) - 1, 2) for along in point)
        offset, cell = (on_row_edge / 2, on_col_edge / 2), Cell(row + 1, col + 1)
        choices = [(cell, offset, _MAIN_POINTS.index(offset) * self._count + self.cell_index(cell))]
        cell = cell_at(point)
        for block, offsets in enumerate(SLOTS if slots else (), 1):
            first = 4 * (block * self._count + self.cell_index(cell))
            choices += [(cell, offset, first + slot) for slot, offset in enumerate(offsets)]
        miss, index = min(
            (max(abs(centre(cell)[axis] + offset[axis] - point[axis]) for axis in (0, 1)), index)
            for cell, offset, index in choices
        )
        return index if miss <= tolerance else None

    def is_slot(self, index: int) -> bool:
        return index >= 4 * self._count

    def is_vertex(self, index: int) -> bool:
        return index // self._count == 1
