"""From a puzzle's fog to SudokuMaker's lights and triggers."""

from collections.abc import Iterable

from setterkit.formats.common.fog import fog, is_trigger_constraint
from setterkit.formats.common.json_values import Entry
from setterkit.formats.sudokumaker.ids import Ids
from setterkit.formats.sudokumaker.kinds import Kind
from setterkit.grid import Cell
from setterkit.puzzle import Puzzle


def with_fog_constraints(kept: list[Entry], puzzle: Puzzle) -> list[Entry]:
    """Return the constraints that were carried along, and those for the fog. The setter's own triggers stay."""
    if (wanted := fog(puzzle)) is None:
        return kept
    ids = Ids(puzzle.grid)

    def numbers(cells: Iterable[Cell]) -> list[int]:
        return ids.of_cells(sorted(puzzle.grid.cell_set.intersection(cells)))

    lights = Kind.FOG_LIGHTS.constraint(cells=numbers(puzzle.grid.cell_set - wanted.covered))
    if {one["type"] for one in kept if is_trigger_constraint(one)} == {Kind.FOG_TRIGGERS}:
        return [lights, *kept]
    others = [one for one in kept if not is_trigger_constraint(one)]
    if wanted.triggers is None:
        return [lights, *others]
    triggers, effects = (
        [{"label": str(label), "cells": numbers(cells)} for label, cells in enumerate(groups, 1)]
        for groups in (wanted.triggers.keys(), wanted.triggers.values())
    )
    return [lights, Kind.FOG_TRIGGERS.constraint(triggers=triggers, effects=effects), *others]
