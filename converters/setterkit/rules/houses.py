"""Groups of cells in which no digit repeats."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar, Literal

from msgspec import structs

from setterkit.drawing import AnyShape, Line, standard
from setterkit.errors import listed
from setterkit.grid import Cell, Cells, Grid, rectangle, usual_boxes
from setterkit.grid.board import box_shape
from setterkit.grid.contents import EMPTY, digits_in
from setterkit.rules.base import Clue, Fault, Rule, span
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.names import Name


def repeats(filled: Filled, name: str, cells: Sequence[Cell]) -> Iterator[Fault]:
    # A count checks every house of each solution, so the usual case is seen at a glance.
    if not filled.grid.is_uneven and len(set(map(filled.known_digits.get, cells))) == len(cells):
        return
    places: dict[int, list[Cell]] = {}
    for cell in cells:
        for digit in digits_in(filled.known_digits.get(cell, EMPTY)):
            places.setdefault(digit, []).append(cell)
    for digit, holders in places.items():
        if len(holders) > 1:
            yield Fault(holders, f"{name} has {digit} more than once, at {listed(holders)}")


class Houses(Rule, frozen=True):
    def houses(self, grid: Grid) -> dict[str, Cells]:
        raise NotImplementedError

    def distinct_groups(self, grid: Grid) -> Iterable[Cells]:
        return self._shared_houses(grid).values()

    def _shared_houses(self, grid: Grid) -> Mapping[str, Cells]:
        return _houses_of(structs.replace(self, look=None), grid)

    def check(self, filled: Filled) -> Iterator[Fault]:
        for name, cells in self._shared_houses(filled.grid).items():
            yield from repeats(filled, name, cells)

    def encode(self, board: Board) -> None:
        board.keep_each_apart(tuple(self.distinct_groups(board.grid)))


@lru_cache(maxsize=16)
def _houses_of(rule: Houses, grid: Grid) -> Mapping[str, Cells]:
    """Most puzzles have the same houses, and working them out shows in the time of an easy proof."""
    return rule.houses(grid)


class Latin(Houses, frozen=True, tag="latin"):
    """No digit twice in a row or column. `area`, two corners, limits it to one of several overlapping grids."""

    area: tuple[Cell, Cell] | None = None

    nicknames: ClassVar[tuple[str, ...]] = ("latin", "latin square")

    def houses(self, grid: Grid) -> dict[str, Cells]:
        if self.area is None:
            return grid.named_lines
        inside = set(rectangle(*self.area))
        lines = {name: tuple(filter(inside.__contains__, cells)) for name, cells in grid.named_lines.items()}
        return {f"{name} of the grid {span(self.area)}": cells for name, cells in lines.items() if cells}

    def problems(self, grid: Grid) -> Iterator[str]:
        if self.area:
            first, last = self.area
            if not (1 <= first.row <= last.row <= grid.rows and 1 <= first.col <= last.col <= grid.cols):
                yield '"area" is the top left and the bottom right corner of a rectangle on the grid'

    def wording(self, grid: Grid) -> str:
        return f"Digits do not repeat in a row or column{self._place}."

    @property
    def _place(self) -> str:
        return f" in the grid from {self.area[0]} to {self.area[1]}" if self.area else ""


class Sudoku(Latin, frozen=True, tag="sudoku"):
    """No digit twice in a row, column or box. `area`, two corners, limits it to one of several overlapping grids."""

    nicknames = ("sudoku",)

    def boxes(self, grid: Grid) -> Sequence[Cells]:
        if self.area is None:
            return grid.boxes
        first, last = self.area
        if grid.regions is None and last.row - first.row == last.col - first.col:
            boxes = usual_boxes(last.row - first.row + 1, first)
            return [box for box in boxes if grid.cell_set.issuperset(box)]
        inside = set(rectangle(first, last))
        return [box for box in grid.boxes if inside.issuperset(box)]

    def houses(self, grid: Grid) -> dict[str, Cells]:
        place = f" of the grid {span(self.area)}" if self.area else ""
        boxes = {f"box {number}{place}": box for number, box in enumerate(self.boxes(grid), 1)}
        return super().houses(grid) | boxes

    def problems(self, grid: Grid) -> Iterator[str]:
        if found := list(super().problems(grid)):
            yield from found
        elif not self.boxes(grid):
            yield 'needs boxes, and only a square grid has usual ones; give the grid "regions", or use "latin"'

    def wording(self, grid: Grid) -> str:
        if self.area or is_normal_sudoku(grid):
            return f"Normal sudoku rules apply{self._place}."
        return "Digits do not repeat in a row, column or box."


def is_normal_sudoku(grid: Grid) -> bool:
    """Say whether the grid is a square with as many boxes as rows, all of that size."""
    return grid.rows == grid.cols == len(grid.boxes) and all(len(box) == grid.rows for box in grid.boxes)


class Diagonal(Houses, frozen=True, tag="diagonal"):
    """No digit twice on a long diagonal: `down` runs from the top left corner, `up` from the bottom left."""

    direction: Literal["down", "up"]

    example = '"direction": "down"'
    names = (
        Name("diagonal", loosely="diagonal sudoku | sudoku diagonal", needs_mark=True),
        Name(
            "sudoku-x",
            "sudoku x | x sudoku",
            "Digits do not repeat on both main diagonals.",
            loosely="xdoku | killer x",
        ),
    )
    convention = "Digits do not repeat on a marked diagonal."

    def reach(self, grid: Grid) -> Cells:
        return grid.ray(Cell(0, 0), 1, 1) if self.direction == "down" else grid.ray(Cell(grid.rows + 1, 0), -1, 1)

    def houses(self, grid: Grid) -> dict[str, Cells]:
        return {f"the diagonal {span(self.reach(grid))}": self.reach(grid)}

    def problems(self, grid: Grid) -> Iterator[str]:
        if grid.rows != grid.cols or not self.reach(grid):
            yield "needs a square grid, with cells on that diagonal"

    def wording(self, grid: Grid) -> str:
        return "Digits do not repeat along a marked diagonal."

    def draw(self, grid: Grid) -> list[AnyShape]:
        ends = ((0, 0), (grid.rows, grid.cols)) if self.direction == "down" else ((0, grid.cols), (grid.rows, 0))
        return [Line(points=ends, color="#34BBE6", thickness=2)]


class DisjointGroups(Houses, frozen=True, tag="disjoint-groups"):
    """No digit twice in the same position of different boxes."""

    needs_boxes = True
    names = (Name("disjoint-groups", "disjoint [group | set | subset]", loosely="offset sudoku"),)
    nicknames = ("disjoint", "disjoint set")

    def houses(self, grid: Grid) -> dict[str, Cells]:
        return {f"position {number} of the boxes": cells for number, cells in enumerate(zip(*grid.boxes), 1)}

    def problems(self, grid: Grid) -> Iterator[str]:
        if len(set(map(len, grid.boxes))) > 1:
            yield "needs boxes that are all of one size"

    def wording(self, grid: Grid) -> str:
        return "Digits do not repeat in the same position of different boxes."


class Windoku(Houses, frozen=True, tag="windoku"):
    """No digit twice in a window: the box-sized areas that lie one cell in from the edge and from each other."""

    names = (Name("windoku", loosely="(hyper | window | nrc) sudoku | hypersudoku"),)

    def houses(self, grid: Grid) -> dict[str, Cells]:
        height, width = box_shape(grid.rows)
        rows, cols = range(2, grid.rows - height + 1, height + 1), range(2, grid.cols - width + 1, width + 1)
        windows = (rectangle(Cell(row, col), Cell(row + height - 1, col + width - 1)) for row in rows for col in cols)
        return {f"the window {span(window)}": window for window in windows}

    def problems(self, grid: Grid) -> Iterator[str]:
        if grid.rows != grid.cols or grid.holes or not self.houses(grid):
            yield "needs a square grid with usual boxes and no holes"

    def parts(self, grid: Grid) -> Iterable[Rule]:
        return [ExtraRegion(cells=cells, when=self.when) for cells in self.houses(grid).values()]

    def wording(self, grid: Grid) -> str:
        return "Digits do not repeat in a grey windoku window."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.patch(cell, 1) for cells in self.houses(grid).values() for cell in cells]


class ExtraRegion(Clue, frozen=True, tag="extra-region"):
    """No digit twice in these cells."""

    example = '"cells": ["r2c2", "r2c3", "r3c2", "r3c3", "r4c3", "r4c4"]'
    nicknames = ("extra region",)

    def distinct_groups(self, grid: Grid) -> Iterable[Cells]:
        return [self.cells]

    def check(self, filled: Filled) -> Iterator[Fault]:
        return repeats(filled, f"the extra region {span(self.cells)}", self.cells)

    def encode(self, board: Board) -> None:
        board.keep_apart(self.cells)

    def wording(self, grid: Grid) -> str:
        return "Digits do not repeat in a grey region."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.patch(cell, 1) for cell in self.cells]


def boxes_in_use(rules: Sequence[Rule], grid: Grid) -> set[Cells]:
    """Return the boxes that the rules depend on."""
    own = {box for rule in rules if isinstance(rule, Sudoku) for box in rule.boxes(grid)}
    return own.union(grid.boxes) if any(rule.needs_boxes for rule in rules) else own
