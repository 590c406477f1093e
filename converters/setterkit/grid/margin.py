"""The cells just outside the grid, where clues for a row or column stand."""

from setterkit.grid.board import Grid
from setterkit.grid.cell import Cell


def inward(at: Cell, grid: Grid) -> tuple[int, int] | None:
    """Return the step from a cell of the margin straight into the grid."""
    if 1 <= at.col <= grid.cols and at.row in (0, grid.rows + 1):
        return (1 if at.row == 0 else -1), 0
    if 1 <= at.row <= grid.rows and at.col in (0, grid.cols + 1):
        return 0, (1 if at.col == 0 else -1)
    return None
