"""Walls along the sides of cells, the frame included. They make a fence, or the borders of regions."""

import re
from collections.abc import Sequence

from setterkit.drawing import Point
from setterkit.errors import InputError, counted, listed, quoted
from setterkit.grid import WALLS, Cell, Cells, rectangle
from setterkit.grid.edges import SIDES, corners, edge, edges_from
from setterkit.grid.rows import BLANK
from setterkit.layers.base import Pen, Values
from setterkit.layers.edges import EdgeLayer

_SIDE_WORDS = ("top", "left", "right", "bottom")


class Walls(EdgeLayer):
    """Its text is a picture: '+' at the grid points, '-' and '|' for walls, and '.' in a cell that is left blank."""

    kind = WALLS
    noun = "wall"
    covers_grid_lines = True

    def read_rows(self, rows: Sequence[str], what: str) -> dict[Cell, int]:
        grid = self.grid
        height, width = 2 * grid.rows + 1, 2 * grid.cols + 1
        if len(rows) != height:
            raise InputError(
                f"{what} has {counted(len(rows), 'line')}, but the walls of {grid.rows} rows take {height}"
            )
        picture = [line.rstrip().ljust(width) for line in rows]
        for row, line in enumerate(picture):
            allowed = (("+", "- "), ("| ", ". "))[row % 2]
            if len(line) > width or any(sign not in allowed[col % 2] for col, sign in enumerate(line)):
                sample = ("+-" * grid.cols + "+", "| " * grid.cols + "|")[row % 2]
                raise InputError(
                    f"line {row + 1} of {what} is {quoted(line)}; "
                    f"write it like {quoted(sample)}, with a space for no wall"
                )
        return {
            cell: sum(
                side
                for side, other in zip(SIDES, cell.sides())
                if picture[cell.row + other.row - 1][cell.col + other.col - 1] != " "
            )
            for cell in grid.cells
            if picture[2 * cell.row - 1][2 * cell.col - 1] != BLANK
        }

    def rows(self, values: Values) -> tuple[str, ...]:
        height, width = 2 * self.grid.rows + 1, 2 * self.grid.cols + 1
        picture = [["+" if row % 2 == col % 2 == 0 else " " for col in range(width)] for row in range(height)]
        for cell in rectangle(Cell(1, 1), Cell(self.grid.rows, self.grid.cols)):
            picture[2 * cell.row - 1][2 * cell.col - 1] = " " if cell in values else BLANK
        for first, second in edges_from(values):
            picture[first.row + second.row - 1][first.col + second.col - 1] = "|" if first.row == second.row else "-"
        return tuple(map("".join, picture))

    def take_typed(self, lines: list[str]) -> list[str]:
        for start, line in enumerate(lines):
            if re.fullmatch(r"\+(?:[- ]\+)+", line.strip()):
                indent = line.index("+")
                return [lines.pop(start)[indent:] for _ in lines[start : start + 2 * self.grid.rows + 1]]
        return []

    def token(self, value: int) -> str:
        sides = [word for side, word in zip(SIDES, _SIDE_WORDS) if value & side]
        return f"a wall at the {listed(sides)}" if sides else "no wall"

    def draw(self, pen: Pen, values: Values) -> None:
        pen.draw_walls(edges_from(values))

    @property
    def spots(self) -> Sequence[Cells]:
        return sorted({edge(cell, other) for cell in self.grid.cells for other in cell.sides()})

    def ends(self, spot: Cells) -> Cells:
        return corners(*spot)

    def position(self, point: Cell) -> Point:
        return point.row - 1, point.col - 1

    def point_name(self, point: Cell) -> str:
        cell = [cell for cell in rectangle(point.moved(-1, -1), point) if cell in self.grid][-1]
        upright, across = "top" if cell.row == point.row else "bottom", "left" if cell.col == point.col else "right"
        return f"the {upright} {across} corner of {cell}"
