"""Layers of a link's solution that its puzzle lacks until a formula adds them. They wait in the link's metadata."""

from typing import Any

from msgspec import structs

from setterkit.errors import InputError, OnWarning
from setterkit.formats.common.json_values import as_text, entry_or_empty
from setterkit.grid import Answer, Grid, LayerRows
from setterkit.grid.answer import overlaid
from setterkit.layers import format_answer, parse_answer
from setterkit.puzzle import Puzzle, stored_solution

LAYER_SOLUTIONS = "solutionlayers"
"""The metadata key, which the app ignores, for the parts of a solution that are not digits."""


def take_solution(meta: dict[str, Any], known: Answer, grid: Grid, warn: OnWarning) -> LayerRows:
    """Take out the layers that the grid has, and return them together with those that are known."""
    layers = entry_or_empty(meta.pop(LAYER_SOLUTIONS, None))
    if waiting := {layer: text for layer, text in layers.items() if layer not in grid.layer_names}:
        meta[LAYER_SOLUTIONS] = waiting
    rows = {layer: as_text(text).split("/") for layer, text in layers.items() if layer in grid.layer_names}
    try:
        answer = overlaid(known, parse_answer(grid, rows, "the link's solution"))
    except InputError as error:
        warn(f"{error}; it was left out")
        answer = known
    return format_answer(grid, answer)


def waiting_layers(puzzle: Puzzle) -> dict[str, Any]:
    return entry_or_empty(_metadata(puzzle).get(LAYER_SOLUTIONS))


def with_waiting_layers(puzzle: Puzzle, warn: OnWarning) -> Puzzle:
    """Move those that the puzzle now has into its solution."""
    if waiting_layers(puzzle).keys().isdisjoint(puzzle.grid.layer_names):
        return puzzle
    meta = _metadata(puzzle)
    solution = take_solution(meta, stored_solution(puzzle), puzzle.grid, warn)
    own = puzzle.extras["sudokupad"] | {"metadata": meta}
    if not meta:
        del own["metadata"]
    extras = {name: kept for name, kept in (puzzle.extras | {"sudokupad": own}).items() if kept}
    return structs.replace(puzzle, solution=solution, extras=extras)


def _metadata(puzzle: Puzzle) -> dict[str, Any]:
    return dict(entry_or_empty(puzzle.extras.get("sudokupad", {}).get("metadata")))
