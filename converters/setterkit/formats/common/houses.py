"""What a link shows, or tells its app, of a puzzle's rows, columns and boxes."""

from collections.abc import Iterable, Sequence

from setterkit.grid import Cell, Cells
from setterkit.grouping import grouped
from setterkit.puzzle import Puzzle
from setterkit.rules.houses import Latin, Sudoku


def drawn_boxes(puzzle: Puzzle) -> Sequence[Cells]:
    """Return the boxes to outline: none, unless the grid names them or a rule uses them."""
    grid = puzzle.grid
    if grid.regions is not None or any(rule.needs_boxes for rule in puzzle.rules):
        return grid.boxes
    return list(dict.fromkeys(box for rule in puzzle.rules if isinstance(rule, Sudoku) for box in rule.boxes(grid)))


def has_latin_lines(puzzle: Puzzle) -> bool:
    """Say whether no digit may repeat in any whole row or column, as the apps assume unless they are told."""
    return any(
        rule.keeps_lines_distinct or (isinstance(rule, Latin) and not rule.area and not rule.when)
        for rule in puzzle.rules
    )


def box_numbers(boxes: Iterable[Cells]) -> dict[Cell, int]:
    return {cell: number for number, box in enumerate(boxes) for cell in box}


def boxes_by_label(labelled: Iterable[tuple[object, Cell]]) -> list[Cells]:
    return list(map(tuple, grouped(labelled).values()))
