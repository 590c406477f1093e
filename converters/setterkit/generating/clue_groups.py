"""A puzzle's givens and clues, in the groups that can only be removed together."""

from collections.abc import Callable, Hashable

from msgspec import structs

from setterkit.errors import InputError, listed, quoted, suggestion
from setterkit.generating.editing import GivenValue, Item, drawn_at, givens_of
from setterkit.grid import Cell, Grid
from setterkit.grouping import grouped
from setterkit.puzzle import Puzzle, given_values
from setterkit.rules.base import Rule
from setterkit.rules.cells import CellClue

Move = Callable[[Cell, Grid], Cell]

SYMMETRIES: dict[str, Move] = {
    "half-turn": lambda cell, grid: Cell(grid.rows + 1 - cell.row, grid.cols + 1 - cell.col),
    "quarter-turn": lambda cell, grid: Cell(cell.col, grid.rows + 1 - cell.row),
    "left-right": lambda cell, grid: Cell(cell.row, grid.cols + 1 - cell.col),
    "top-bottom": lambda cell, grid: Cell(grid.rows + 1 - cell.row, cell.col),
    "diagonal": lambda cell, grid: Cell(cell.col, cell.row),
    "anti-diagonal": lambda cell, grid: Cell(grid.cols + 1 - cell.col, grid.rows + 1 - cell.row),
}
_OF_SQUARES = ("quarter-turn", "diagonal", "anti-diagonal")
_PART_OF_THE_BOARD = (
    "diagonal",
    "windoku",
    "unshaded-once",
    "shaded-runs",
    "run-sum",
    "one-wall-per-run",
    "tetrominoes",
)
"""These are drawn, but a puzzle with one of them missing is of another kind."""


def symmetry_named(name: str, grid: Grid) -> Move:
    if name not in SYMMETRIES:
        raise InputError(
            f"the symmetry is {listed(SYMMETRIES, 'or')}, not {quoted(name)}{suggestion(name, SYMMETRIES)}"
        )
    if name in _OF_SQUARES and grid.rows != grid.cols:
        raise InputError(f"the symmetry {name} needs a square grid, and this one is {grid.rows}x{grid.cols}")
    return SYMMETRIES[name]


def with_single_clues(puzzle: Puzzle) -> Puzzle:
    """Split each rule that lists several marks, such as grey circles, so that they can go one by one."""
    rules = (
        part
        for rule in puzzle.rules
        for part in (rule.parts(puzzle.grid) if isinstance(rule, CellClue) and rule.look is None else [rule])
    )
    return structs.replace(puzzle, rules=tuple(rules))


def is_clue(rule: Rule, grid: Grid) -> bool:
    return rule.type not in _PART_OF_THE_BOARD and bool(drawn_at(rule, grid) and rule.shapes(grid))


def items_of(puzzle: Puzzle) -> list[Item]:
    return [*givens_of(given_values(puzzle)), *(rule for rule in puzzle.rules if is_clue(rule, puzzle.grid))]


def _orbit(item: Item, grid: Grid, move: Move) -> frozenset[frozenset[Cell]]:
    images = [frozenset(drawn_at(item, grid))]
    while (image := frozenset(move(cell, grid) for cell in images[-1])) != images[0]:
        images.append(image)
    return frozenset(images)


def groups_of(puzzle: Puzzle, move: Move | None) -> list[list[Item]]:
    """Clues belong together if a symmetry maps their places onto each other, or if one mark stands for them all."""
    grid = puzzle.grid

    def key(item: Item) -> Hashable:
        if move:
            return item.layer if isinstance(item, GivenValue) else None, _orbit(item, grid, move)
        return item if isinstance(item, GivenValue) else frozenset(shape.key() for shape in item.shapes(grid))

    return list(grouped((key(item), item) for item in items_of(puzzle)).values())


def is_symmetric(group: list[Item], grid: Grid, move: Move) -> bool:
    return {frozenset(drawn_at(item, grid)) for item in group} == _orbit(group[0], grid, move)
