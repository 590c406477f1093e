"""What a link shows, or tells its app, of a puzzle's rows, columns and boxes."""

from collections.abc import Sequence

from setterkit.grid import Cells
from setterkit.puzzle import Puzzle
from setterkit.rules.houses import Sudoku


def drawn_boxes(puzzle: Puzzle) -> Sequence[Cells]:
    """Return the boxes to outline: none, unless the grid names them or a rule uses them."""
    grid = puzzle.grid
    if grid.regions is not None or any(rule.needs_boxes for rule in puzzle.rules):
        return grid.boxes
    return list(dict.fromkeys(box for rule in puzzle.rules if isinstance(rule, Sudoku) for box in rule.boxes(grid)))
