"""The fog that a link asks for, in any of its many ways. Only `Fog` counts cells from the grid, not the board."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeGuard

from setterkit.drawing import AnyShape, Cage
from setterkit.formats.common.json_values import entries_among, entry_or_empty, list_or_empty
from setterkit.formats.common.margins import Frame, kept_frame
from setterkit.grid import Cell, Grid, rectangle
from setterkit.puzzle import Puzzle
from setterkit.regexes import regex

Triggers = list[tuple[frozenset[Cell], frozenset[Cell]]]
"""Cells that must all be filled rightly, and the cells that this lights."""

LIGHT_LABEL = regex(r"foglight(?::.*)?", re.IGNORECASE | re.DOTALL)
_CELL_NAMES = regex(r"r([0-9]{1,3})c([0-9]{1,3})(?:-r([0-9]{1,3})c([0-9]{1,3}))?", re.IGNORECASE)
_FOG_LIGHTS, _FOG_TRIGGERS = 4000, 4001
_ITSELF, _SIDES, _CORNERS, _KNIGHT, _ROW, _COLUMN = range(6)
_SQUARED_DISTANCES = {0: _ITSELF, 1: _SIDES, 2: _CORNERS, 5: _KNIGHT}


class Fog(NamedTuple):
    """Equal for two puzzles whose solvers see the same cells at each stage, whatever their formats."""

    covered: frozenset[Cell]
    """The cells under fog at the start. Those of a margin lie outside the grid."""
    triggers: dict[frozenset[Cell], frozenset[Cell]] | None
    """What is uncovered once some cells are all filled rightly. With None, each digit uncovers the 3x3 round it."""


def has_fog(puzzle: Puzzle) -> bool:
    return fog(puzzle) is not None


def has_triggers(puzzle: Puzzle) -> bool:
    """Say whether the link lists what digits light, even if that is the usual 3x3."""
    is_listed = isinstance(puzzle.extras.get("sudokupad", {}).get("triggereffect"), list)
    return is_listed or _sudokumaker_triggers(puzzle) is not None


def fog(puzzle: Puzzle) -> Fog | None:
    frame = kept_frame(puzzle)
    board = Grid(frame.rows, frame.cols)

    def inward(cells: Iterable[Cell]) -> frozenset[Cell]:
        return frozenset(map(frame.inward, cells))

    lit = _lit_cells(puzzle, board, frame)
    triggers = _sudokumaker_triggers(puzzle)
    if (on_board := _sudokupad_triggers(puzzle, board)) is not None:
        triggers = [(inward(filled), inward(shown)) for filled, shown in on_board]
    if lit is None and triggers is None:
        return None
    covered = inward(board.cell_set - (lit or set()))
    if triggers is None:
        return Fog(covered, None)
    usual = [(frozenset([cell]), around(cell)) for cell in inward(board.cells)]
    own = _uncovering(triggers, covered)
    return Fog(covered, None if own == _uncovering(usual, covered) else own)


def _uncovering(triggers: Triggers, covered: frozenset[Cell]) -> dict[frozenset[Cell], frozenset[Cell]]:
    found: dict[frozenset[Cell], frozenset[Cell]] = {}
    for filled, shown in triggers:
        if uncovered := shown & covered:
            found[filled] = found.get(filled, frozenset()) | uncovered
    return found


def is_lamp(shape: AnyShape) -> TypeGuard[Cage]:
    """Say whether a shape is a cage that only tells the app where there is light."""
    return isinstance(shape, Cage) and bool(LIGHT_LABEL.fullmatch(shape.label or "") or _lights_around(shape))


def _lights_around(cage: Cage) -> bool:
    return (cage.label or "").upper() == "FOW"


def around(cell: Cell) -> frozenset[Cell]:
    return frozenset(rectangle(cell.moved(-1, -1), cell.moved(1, 1)))


def _named(text: object, board: Grid) -> frozenset[Cell]:
    """Return the cells in a text such as "r1c1r2c2-r3c3"."""
    cells: set[Cell] = set()
    for top, left, bottom, right in set(_CELL_NAMES.findall(str(text))):
        last = Cell(min(int(bottom or top), board.rows), min(int(right or left), board.cols))
        cells.update(rectangle(Cell(int(top), int(left)), last))
    return frozenset(cells & board.cell_set)


def _lit_cells(puzzle: Puzzle, board: Grid, frame: Frame) -> set[Cell] | None:
    """Return the cells that are lit at the start, or None if nothing speaks of light."""
    extras = puzzle.extras.get("sudokupad", {})
    lamps = [shape.moved(frame.top, frame.left) for shape in puzzle.drawing if is_lamp(shape)]
    cage_string = entry_or_empty(extras.get("metadata")).get("foglight")
    if not lamps and cage_string is None and not isinstance(extras.get("foglight"), list):
        return None
    lit = set(_named(cage_string, board))
    for pair in list_or_empty(extras.get("foglight")):
        match pair:
            case [int(row), int(col)]:
                lit.add(Cell(row + 1, col + 1))
    for lamp in lamps:
        lit.update(lamp.cells, _named(lamp.label, board), *(map(around, lamp.cells) if _lights_around(lamp) else ()))
    return lit


def _sudokupad_triggers(puzzle: Puzzle, board: Grid) -> Triggers | None:
    entries = puzzle.extras.get("sudokupad", {}).get("triggereffect")
    if not isinstance(entries, list):
        return None
    pairs = ((entry_or_empty(one.get("trigger")), entry_or_empty(one.get("effect"))) for one in entries_among(entries))
    return [
        (_named(trigger.get("cell"), board), _named(effect.get("cells"), board))
        for trigger, effect in pairs
        if effect.get("type") == "foglight"
    ]


def is_trigger_constraint(constraint: object) -> bool:
    """Say whether a SudokuMaker constraint is on and decides what a digit lights."""
    entry = entry_or_empty(constraint)
    is_old_form = entry.get("type") == _FOG_LIGHTS and bool(entry.get("triggers") or entry.get("useDefaults"))
    return not entry.get("disabled") and (entry.get("type") == _FOG_TRIGGERS or is_old_form)


def _sudokumaker_triggers(puzzle: Puzzle) -> Triggers | None:
    """Return the triggers as SudokuMaker's own export to SudokuPad works them out."""
    kept = list_or_empty(puzzle.extras.get("sudokumaker", {}).get("constraints"))
    constraints = [_upgraded(one) for one in kept if is_trigger_constraint(one)]
    if not constraints:
        return None
    grid = Grid(puzzle.grid.rows, puzzle.grid.cols)
    patterns = {
        one for constraint in constraints for one in list_or_empty(constraint.get("patterns")) if type(one) is int
    }
    overridden = {cell for constraint in constraints for cell in _numbered(constraint.get("overrides"), grid)}
    return [
        *(trigger for constraint in constraints for trigger in _labelled(constraint, grid)),
        *((frozenset([cell]), _in_patterns(cell, patterns, grid)) for cell in grid.cells if cell not in overridden),
    ]


def _upgraded(constraint: dict[str, Any]) -> dict[str, Any]:
    """Until format 1.5 the lights' constraint held the triggers, as a table from a cell to those that it lights."""
    if constraint["type"] == _FOG_TRIGGERS:
        return constraint
    table = {
        int(key): lit
        for key, lit in entry_or_empty(constraint.get("triggers")).items()
        if re.fullmatch("[0-9]{1,5}", key)
    }
    usual = {"patterns": [_ITSELF, _SIDES, _CORNERS], "overrides": list(table)} if constraint.get("useDefaults") else {}
    return usual | {
        "triggers": [{"label": cell, "cells": [cell]} for cell in table],
        "effects": [{"label": cell, "cells": lit} for cell, lit in table.items()],
    }


def _numbered(numbers: object, grid: Grid) -> frozenset[Cell]:
    return frozenset(
        grid.cells[one] for one in list_or_empty(numbers) if type(one) is int and 0 <= one < len(grid.cells)
    )


def _labelled(constraint: dict[str, Any], grid: Grid) -> Iterator[tuple[frozenset[Cell], frozenset[Cell]]]:
    triggers = {str(one.get("label")): one.get("cells") for one in entries_among(constraint.get("triggers"))}
    for effect in entries_among(constraint.get("effects")):
        if (label := str(effect.get("label"))) in triggers:
            yield _numbered(triggers[label], grid), _numbered(effect.get("cells"), grid)


def _in_patterns(cell: Cell, patterns: set[int], grid: Grid) -> frozenset[Cell]:
    cells = {
        cell.moved(down, right)
        for down in range(-2, 3)
        for right in range(-2, 3)
        if _SQUARED_DISTANCES.get(down**2 + right**2) in patterns
    }
    if _ROW in patterns:
        cells.update(rectangle(Cell(cell.row, 1), Cell(cell.row, grid.cols)))
    if _COLUMN in patterns:
        cells.update(rectangle(Cell(1, cell.col), Cell(grid.rows, cell.col)))
    return frozenset(cells & grid.cell_set)
