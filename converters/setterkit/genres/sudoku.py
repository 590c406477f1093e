"""Sudoku: each row, column and box holds every digit once."""

from collections.abc import Iterator
from math import isqrt

from msgspec import structs

from setterkit.genres.kit import common, fields, sections, translators
from setterkit.genres.kit.genre import Genre, InProse, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import PzprBoard
from setterkit.grid import Grid, usual_boxes
from setterkit.grouping import grouped
from setterkit.puzzle import Puzzle
from setterkit.rules import bare
from setterkit.rules.houses import Latin, Sudoku


class Boxes(translators.Translator):
    def with_regions(self, grid: Grid, board: PzprBoard) -> Grid:
        side = isqrt(grid.cols)
        if grid.rows == grid.cols and (side**2 == grid.cols or grid.cols == 6):
            return grid.with_boxes(usual_boxes(grid.cols))
        # At other sizes pzprjs draws square boxes that do not tile the grid, and those are what its solver sees.
        width = 3 if grid.cols == 6 else side
        boxes = grouped((((cell.row - 1) // side, (cell.col - 1) // width), cell) for cell in grid.cells)
        return grid.with_boxes(boxes.values())

    def warnings(self, grid: Grid) -> Iterator[str]:
        if grid.regions is not None:
            yield f"puzz.link gives a {grid.rows}x{grid.cols} sudoku unusual boxes, and they were read as it draws them"


def _without_latin(puzzle: Puzzle) -> Puzzle:
    if Sudoku() not in map(bare, puzzle.rules):
        return puzzle
    return structs.replace(puzzle, rules=tuple(rule for rule in puzzle.rules if bare(rule) != Latin()))


GENRE = Genre(
    id="sudoku",
    names=("Sudoku",),
    rules=(Sudoku(),),
    digits=common.latin_digits,
    pzpr=Pzpr(
        link=(fields.NUMBER16,),
        file=(sections.NUM, sections.ANUM),
        translators=(Boxes(), translators.GivenDigits()),
        file_has_one_size=True,
        in_usual_terms=_without_latin,
    ),
    penpa=Penpa(tag="classic"),
    reading=InProse(is_named_by_its_rules=True),
)
