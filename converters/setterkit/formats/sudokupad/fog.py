"""Fog in the two keys that SudokuPad acts on, in its own links and in those of f-puzzles."""

from collections.abc import Iterable
from typing import Any

from msgspec import structs

from setterkit.drawing import AnyShape, Cage
from setterkit.formats.common.fog import LIGHT_LABEL, Fog, fog, is_lamp, is_trigger_constraint
from setterkit.formats.common.json_values import write_cells
from setterkit.formats.common.margins import Frame, board_cells
from setterkit.grid import Cell
from setterkit.puzzle import Puzzle


def with_fog_keys(puzzle: Puzzle, frame: Frame, *, keeps_light_cages: bool) -> Puzzle:
    """Return the puzzle with its fog in `foglight` and `triggereffect`, whatever form it came in."""
    if (wanted := fog(puzzle)) is None:
        return puzzle

    def stays(shape: AnyShape) -> bool:
        is_light_cage = isinstance(shape, Cage) and LIGHT_LABEL.fullmatch(shape.label or "")
        return keeps_light_cages if is_light_cage else not is_lamp(shape)

    plain = structs.replace(puzzle, drawing=tuple(filter(stays, puzzle.drawing)), extras=_without_other_forms(puzzle))
    if fog(plain) == wanted:
        return plain
    own = plain.extras.get("sudokupad", {}) | _keys(wanted, frame)
    return structs.replace(plain, extras=plain.extras | {"sudokupad": own})


def _without_other_forms(puzzle: Puzzle) -> dict[str, dict[str, Any]]:
    extras = {name: dict(kept) for name, kept in puzzle.extras.items()}
    if isinstance(metadata := extras.get("sudokupad", {}).get("metadata"), dict):
        extras["sudokupad"]["metadata"] = {key: value for key, value in metadata.items() if key != "foglight"}
    if isinstance(constraints := extras.get("sudokumaker", {}).pop("constraints", None), list):
        others = [one for one in constraints if not is_trigger_constraint(one)]
        extras["sudokumaker"] |= {"constraints": others} if others else {}
    return extras


def _keys(wanted: Fog, frame: Frame) -> dict[str, Any]:
    def names(cells: Iterable[Cell]) -> str:
        return "".join(str(frame.outward(cell)) for cell in sorted(cells))

    lit = {"foglight": write_cells(frame.outward(cell) for cell in board_cells(frame) if cell not in wanted.covered)}
    if wanted.triggers is None:
        return lit
    effects = [
        {"trigger": {"type": "cellvalue", "cell": names(filled)}, "effect": {"type": "foglight", "cells": names(shown)}}
        for filled, shown in wanted.triggers.items()
    ]
    return lit | {"triggereffect": effects}
