"""Game ids of Solo, from Simon Tatham's puzzle collection: `3x3:`, the givens, and any regions and cages."""

import re

from setterkit.errors import InputError, OnWarning, check_limit, counted, quoted
from setterkit.grid import DIGITS, Cell, Cells, Grid, connected_groups, rectangle
from setterkit.grid.edges import edge
from setterkit.layers import format_answer
from setterkit.puzzle import Puzzle
from setterkit.rules.base import Rule
from setterkit.rules.cages import Killer
from setterkit.rules.houses import Diagonal, Sudoku

LARGEST = 31
MAX_LENGTH = 10_000

# Symmetry and difficulty only steer the game's generator.
_PARAMETERS = re.compile(r"([0-9]{1,3})(?:x([0-9]{1,3}))?((?:[jxk]|(?:r|md?)[0-9]|a|d[tbiaeu])*+)")


def read(game_id: str, warn: OnWarning) -> Puzzle:
    check_limit("the Solo id", len(game_id), "characters", MAX_LENGTH)
    head, colon, description = game_id.partition(":")
    if not colon and "#" in head:
        raise InputError("this is a random seed of Solo, which holds no puzzle; give the id from Game > Specific")
    if not (parameters := _PARAMETERS.fullmatch(head)):
        raise InputError(f"{quoted(head)} is not a type of Solo game, such as 3x3, 3x3xk or 9j")
    height, flags = int(parameters[1]), parameters[3]
    width = int(parameters[2] or (1 if "j" in flags else height))
    side, is_jigsaw, is_killer = height * width, "j" in flags or width == 1, "k" in flags
    if height < 2 or not 2 <= side <= LARGEST:
        raise InputError(f"{quoted(head)} is no size of Solo, whose grids have 2 to {LARGEST} digits")
    parts = description.split(",")
    needed = 1 + (1 if is_jigsaw else 0) + (2 if is_killer else 0)
    if len(parts) != needed:
        raise InputError(f"the Solo id has {counted(len(parts), 'part')} after its colon, and {head} needs {needed}")
    grid = Grid(side, side, digits=(1, side))
    givens = _numbers(parts[0], grid)
    if wrong := [cell for cell, digit in givens.items() if digit not in grid.digit_range]:
        raise InputError(f"{wrong[0]} of the Solo id is {givens[wrong[0]]}, which is no digit of a {side}x{side} grid")
    boxes = _areas(parts[1], grid) if is_jigsaw else _rectangles(side, height, width)
    if any(len(box) != side for box in boxes):
        raise InputError(f"the Solo id is damaged: its regions do not have {side} cells each")
    rules: list[Rule] = [Sudoku()]
    if "x" in flags:
        rules += [Diagonal(direction="down"), Diagonal(direction="up")]
    if is_killer:
        totals = _numbers(parts[-1], grid)
        rules += [_cage(cells, totals) for cells in _areas(parts[-2], grid)]
    return Puzzle(grid=grid.with_boxes(boxes), givens=format_answer(grid, {DIGITS: givens}), rules=tuple(rules))


def _rectangles(side: int, height: int, width: int) -> list[Cells]:
    corners = (Cell(row, col) for row in range(1, side + 1, height) for col in range(1, side + 1, width))
    return [rectangle(corner, corner.moved(height - 1, width - 1)) for corner in corners]


def _numbers(part: str, grid: Grid) -> dict[Cell, int]:
    """A letter stands for 1 to 26 empty cells, and `_` parts two numbers."""
    if stray := re.search(r"[^a-z0-9_]|[0-9]{4}|(?<![0-9])0", part):
        raise InputError(f"the Solo id is damaged: {quoted(stray[0])} cannot stand among its numbers")
    values: list[int] = []
    for token in re.findall(r"[a-z]|[0-9]+", part):
        values += [int(token)] if token.isdigit() else [0] * _run_length(token)
    if len(values) != len(grid.cells):
        raise InputError(f"the Solo id has {counted(len(values), 'cell')}, and its grid needs {len(grid.cells)}")
    return {cell: value for cell, value in zip(grid.cells, values) if value}


def _areas(part: str, grid: Grid) -> list[Cells]:
    """A letter counts the open edges before a wall, along the rows and then down the columns. `z` has no wall."""
    if stray := re.search(r"[^a-z_]", part):
        raise InputError(f"the Solo id is damaged: {quoted(stray[0])} cannot stand among its borders")
    edges = [edge(cell, cell.moved(0, 1)) for cell in grid.cells if cell.col < grid.cols]
    edges += [edge(Cell(col, row), Cell(col + 1, row)) for row, col in grid.cells if col < grid.cols]
    are_open: list[bool] = []
    for sign in part:
        are_open += [True] * (0 if sign == "_" else _run_length(sign)) + ([] if sign == "z" else [False])
    if len(are_open) != len(edges) + 1:  # a last wall closes the list
        raise InputError("the Solo id is damaged or cut short: its borders do not fit its grid")
    opened = {one for one, is_open in zip(edges, are_open) if is_open}
    return connected_groups(grid.cells, lambda cell: (other for other in cell.sides() if edge(cell, other) in opened))


def _run_length(letter: str) -> int:
    return ord(letter) - ord("a") + 1


def _cage(cells: Cells, totals: dict[Cell, int]) -> Killer:
    found = [totals[cell] for cell in cells if cell in totals]
    if len(found) > 1:
        raise InputError(f"the Solo id is damaged: the cage at {min(cells)} has {len(found)} totals")
    return Killer(cells=cells, total=found[0] if found else None)
