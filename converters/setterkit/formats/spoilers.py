"""All that gives a puzzle's answer away, beside the solution itself."""

import re
from typing import Any

from msgspec import structs

from setterkit.drawing import AnyShape, Cage
from setterkit.puzzle import Puzzle, without_answers

_SPOILING_KEY = re.compile(
    r"msg.*|messages|success_?message|solution(?!_?code).*|answers?|sudorkle|nextpuzzle", re.IGNORECASE
)
"""SudokuPad shows `msg...` when a grid is checked, and `sudorkle` and `nextpuzzle` once it is solved."""
_CAGE_STRING = re.compile(r"([^:\n]+):\s*\S")


def without_spoilers(puzzle: Puzzle) -> Puzzle:
    """Leave out the solution and its copies, the expected code, and whatever is shown for a checked grid."""
    return structs.replace(
        without_answers(puzzle),
        drawing=tuple(shape for shape in puzzle.drawing if not _is_spoiling_cage(shape)),
        extras=_cleaned(puzzle.extras),
    )


def gives_answer_away(puzzle: Puzzle) -> bool:
    return without_spoilers(puzzle) != puzzle


def _is_spoiling_text(label: object) -> bool:
    tagged = _CAGE_STRING.match(str(label))
    return bool(tagged and _SPOILING_KEY.fullmatch(tagged[1].strip()))


def _is_spoiling_cage(shape: AnyShape) -> bool:
    return isinstance(shape, Cage) and _is_spoiling_text(shape.label)


def _cleaned(value: Any) -> Any:
    """Return settings without their spoilers, and without the tables that held nothing else."""
    if isinstance(value, list):
        return [_cleaned(one) for one in value if not (isinstance(one, dict) and _is_spoiling_text(one.get("value")))]
    if not isinstance(value, dict):
        return value
    kept = {key: _cleaned(one) for key, one in value.items() if not _SPOILING_KEY.fullmatch(key)}
    return {key: one for key, one in kept.items() if one != {} or value[key] == {}}
