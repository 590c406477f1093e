"""All that gives a puzzle's answer away, beside the solution itself."""

import re
from typing import Any

from msgspec import structs

from setterkit.drawing import AnyShape, Cage
from setterkit.puzzle import Puzzle, without_answers
from setterkit.regexes import regex

_SPOILING_KEY = regex(
    r"msg.*|messages|success_?message|solution(?!_?code).*|answers?|sudorkle|nextpuzzle", re.IGNORECASE
)
"""SudokuPad shows `msg...` when a grid is checked, and `sudorkle` and `nextpuzzle` once it is solved."""
_SOLVE_VIDEOS = "videos"
_FILLED_GRID = regex(r"[0-9.?]{16,}")
"""A copy of the solution under any other key, such as a misspelt one."""
_CAGE_STRING = regex(r"([^:\n]+):\s*\S")


def without_spoilers(puzzle: Puzzle) -> Puzzle:
    """Leave out the solution and its copies, the expected code, what is shown for a checked grid, and solve videos."""
    extras = {
        name: {key: value for key, value in kept.items() if key != _SOLVE_VIDEOS}
        for name, kept in puzzle.extras.items()
    }
    return _without_answer(structs.replace(puzzle, extras={name: kept for name, kept in extras.items() if kept}))


def _without_answer(puzzle: Puzzle) -> Puzzle:
    return structs.replace(
        without_answers(puzzle),
        drawing=tuple(shape for shape in puzzle.drawing if not _is_spoiling_cage(shape)),
        extras=_cleaned(puzzle.extras),
    )


def gives_answer_away(puzzle: Puzzle) -> bool:
    """Say whether the puzzle itself holds a spoiler. The address of a video is none until it is played."""
    return _without_answer(puzzle) != puzzle


def _is_spoiling_text(label: object) -> bool:
    tagged = _CAGE_STRING.match(str(label))
    return bool(tagged and _SPOILING_KEY.fullmatch(tagged[1].strip()))


def _is_spoiling_cage(shape: AnyShape) -> bool:
    return isinstance(shape, Cage) and _is_spoiling_text(shape.label)


def _is_spoiling_entry(key: str, value: object) -> bool:
    is_grid = isinstance(value, str | int) and _FILLED_GRID.fullmatch(str(value).strip())
    return bool(is_grid or _SPOILING_KEY.fullmatch(key))


def _cleaned(value: Any) -> Any:
    """Return settings without their spoilers, and without the tables that held nothing else."""
    if isinstance(value, list):
        return [_cleaned(one) for one in value if not (isinstance(one, dict) and _is_spoiling_text(one.get("value")))]
    if not isinstance(value, dict):
        return value
    kept = {key: _cleaned(one) for key, one in value.items() if not _is_spoiling_entry(key, one)}
    return {key: one for key, one in kept.items() if one != {} or value[key] == {}}
