"""The lines that a typed grid has between its cells, and the boxes that they show."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from setterkit.errors import InputError, counted
from setterkit.formats.text.cells import Rows, grid_lines, which_are_rulings
from setterkit.grid import Cell, Cells, connected_groups, rectangle
from setterkit.grid.board import box_shape
from setterkit.grid.edges import Edge, edge

_HEAVY, _LIGHT = 2, 1
_UPRIGHT = {_HEAVY: r"[║┃]|\|\|", _LIGHT: r"[|│┊┆+]"}
_LEVEL = {_HEAVY: r"[=═━]", _LIGHT: r"[-─┄┈]"}


def _weight(text: str, signs: dict[int, str]) -> int:
    return next((weight for weight, pattern in signs.items() if re.search(pattern, text)), 0)


class Rulings:
    def __init__(self, text: str, rows: Rows) -> None:
        self._grid_rows, self._grid_cols = len(rows), len(rows[0])
        self._gaps: dict[Edge, str] = {}
        """What stands between two cells of a row."""
        self._above: dict[Edge, str] = {}
        """What stands straight above the lower of two cells."""
        self._between: dict[int, str] = {}
        """The whole ruling below a row, by that row's number."""
        self._spaced_rows = _rows_before_empty_lines(text, len(rows))
        lines = grid_lines(text)[1]
        are_rulings = which_are_rulings(lines)
        if are_rulings.count(False) == len(rows):
            self._scan(zip(lines, are_rulings), rows)

    def _scan(self, lines: Iterable[tuple[str, bool]], rows: Rows) -> None:
        row = 0
        for line, is_ruling in lines:
            if is_ruling:
                self._between[row] = line
                continue
            row += 1
            spans = list(_spans(line, rows[row - 1]))
            for col, ((_, end), (start, _)) in enumerate(pairwise(spans), 1):
                self._gaps[Cell(row, col), Cell(row, col + 1)] = line[end:start]
            for col, (start, end) in enumerate(spans if row > 1 else (), 1):
                self._above[Cell(row - 1, col), Cell(row, col)] = self._between.get(row - 1, "")[start:end]

    def walls(self) -> set[Edge]:
        """Return the edges that have a line. A table has one between all columns, so only its heavy ones count."""
        is_table = self._grid_cols > 1 and self._gaps.keys() <= self._walls(_LIGHT)
        return self._walls(_HEAVY if is_table else _LIGHT)

    def _walls(self, least: int) -> set[Edge]:
        upright = {pair for pair, gap in self._gaps.items() if _weight(gap, _UPRIGHT) >= least}
        return upright | {pair for pair, sign in self._above.items() if _weight(sign, _LEVEL) >= least}

    def boxes(self) -> list[Cells] | None:
        """Return the boxes of a square grid, or None if nothing shows any."""
        if not (self._gaps or self._between or self._spaced_rows):
            return None
        size = self._grid_rows
        for least in (_HEAVY, _LIGHT):
            rows, cols = self._ruled_rows(least), self._ruled_cols(least)
            if not (rows or cols):
                continue
            areas = self._areas(self._walls(least))
            if not (odd := [area for area in areas if len(area) != size]):
                return areas
            if boxes := _plain_boxes(size, rows, cols):
                return boxes
            raise InputError(
                f"the lines in the grid show no boxes of {size} cells: the area at {odd[0][0]} has "
                f"{counted(len(odd[0]), 'cell')}. Mend the lines, or leave them out for the usual boxes"
            )
        cols = self._spaced_cols()
        return _plain_boxes(size, self._spaced_rows, cols) or _plain_boxes(size, set(), cols)

    def _areas(self, walls: set[Edge]) -> list[Cells]:
        cells = rectangle(Cell(1, 1), Cell(self._grid_rows, self._grid_cols))
        return connected_groups(cells, lambda cell: (other for other in cell.sides() if edge(cell, other) not in walls))

    def _ruled_cols(self, least: int) -> set[int]:
        """Return the columns with a line after them in some row. A table, which has all, shows nothing."""
        ruled = [pair for pair, gap in self._gaps.items() if _weight(gap, _UPRIGHT) >= least]
        return set() if len(ruled) == len(self._gaps) else {first.col for first, _ in ruled}

    def _ruled_rows(self, least: int) -> set[int]:
        inner = set(range(1, self._grid_rows))
        ruled = {row for row in inner if _weight(self._between.get(row, ""), _LEVEL) >= least}
        is_markdown_heading = ruled == {1} and not self._ruled_cols(least)
        return set() if ruled == inner or is_markdown_heading else ruled

    def _spaced_cols(self) -> set[int]:
        """Return the columns that a wider space follows in every row, as in "46 52 13"."""
        narrowest = min(map(len, self._gaps.values()), default=0)
        narrow = {first.col for (first, _), gap in self._gaps.items() if len(gap) == narrowest or gap.strip()}
        return {first.col for first, _ in self._gaps} - narrow


def _rows_before_empty_lines(text: str, height: int) -> set[int]:
    """Return the rows that an empty line follows, if such lines cut the grid into equal bands."""
    bands = [len(lines) for part in re.split(r"\n\s*\n", text) if (lines := grid_lines(part)[1])]
    is_even = sum(bands) == height and len(set(bands)) == 1
    return set(range(bands[0], height, bands[0])) if is_even else set()


def _spans(line: str, tokens: list[str]) -> Iterator[tuple[int, int]]:
    """Yield where each cell starts and ends. An empty field of a table is nowhere, and ends the search."""
    end = 0
    for token in tokens:
        if (start := line.find(token, end)) < 0:
            return
        end = start + len(token)
        yield start, end


def _plain_boxes(size: int, rows: set[int], cols: set[int]) -> list[Cells] | None:
    """Return the rectangles that have borders after these rows and columns, by preference the usual ones."""
    heights = [box_shape(size)[0], *range(2, size)] if rows or cols else []
    for height in heights:
        width, rest = divmod(size, height)
        if height > 1 and not (rest or any(row % height for row in rows) or any(col % width for col in cols)):
            corners = (Cell(row, col) for row in range(1, size + 1, height) for col in range(1, size + 1, width))
            return [rectangle(corner, corner.moved(height - 1, width - 1)) for corner in corners]
    return None
