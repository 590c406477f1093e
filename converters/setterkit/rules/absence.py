"""The negative form of the clues in single cells."""

from collections.abc import Iterator, Sequence
from typing import Literal

from setterkit.grid import Cell, Grid
from setterkit.rules.base import Fault, Rule
from setterkit.rules.board import Board
from setterkit.rules.cells import CellClue, Even, Maximum, Minimum, Odd
from setterkit.rules.declaration import Declaration
from setterkit.rules.filled import Filled
from setterkit.rules.indexers import BoxIndexer, ColumnIndexer, RowIndexer

CellClueType = Literal["odd", "even", "minimum", "maximum", "row-indexer", "column-indexer", "box-indexer"]
_CLASSES: dict[str, type[CellClue]] = {
    str(kind.__struct_config__.tag): kind
    for kind in (Odd, Even, Minimum, Maximum, RowIndexer, ColumnIndexer, BoxIndexer)
}


class AllMarksGiven(Rule, frozen=True, tag="all-marks-given"):
    """Every cell where a `clue` of this type would be true has one."""

    clue: CellClueType

    example = '"clue": "maximum"'

    def absent_clue(self, cell: Cell) -> CellClue:
        return _CLASSES[self.clue](cells=(cell,))

    def unmarked(self, grid: Grid, rules: Sequence[Declaration]) -> dict[Cell, CellClue]:
        kind = _CLASSES[self.clue]
        marked = {cell for rule in rules if isinstance(rule, kind) for cell in rule.cells}
        return {cell: self.absent_clue(cell) for cell in grid.cells if cell not in marked}

    def problems(self, grid: Grid) -> Iterator[str]:
        yield from _CLASSES[self.clue](cells=grid.cells[:1]).problems(grid)

    def check(self, filled: Filled) -> Iterator[Fault]:
        for cell, clue in self.unmarked(filled.grid, filled.rules).items():
            if not any(clue.check(filled)):
                yield Fault([cell], f"{cell} is {filled.digit(cell)} and would take a mark ({self.clue}), but has none")

    def encode(self, board: Board) -> None:
        for cell, clue in self.unmarked(board.grid, board.rules).items():
            clue.encode_absence(board, cell)

    def wording(self, grid: Grid) -> str:
        return f"All possible {self.clue.replace('-', ' ')} cells are marked."
