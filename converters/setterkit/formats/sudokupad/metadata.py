"""SudokuPad's metadata: its own object, or cages that have no cells."""

import re
from collections.abc import Iterable
from typing import Any

from setterkit.errors import InputError, OnWarning
from setterkit.formats.frame import Frame
from setterkit.grid import DIGITS, Answer, Cell, Grid, parse_answer, rectangle

LAYER_SOLUTIONS = "solutionlayers"
"""The metadata key, which the app ignores, for the parts of a solution that are not digits."""

_STOCK_TEXT = "No rules provided"
_TAGGED = re.compile(r"([^:\n]+):\s*(.+)", re.DOTALL)


def from_cage_labels(labels: Iterable[object]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for label in labels:
        if tagged := _TAGGED.match(str(label)):
            key, value = tagged.groups()
            found[key] = f"{found[key]}\n{value}" if key == "rules" and key in found else value
    return found


def as_text(value: object) -> str:
    if isinstance(value, list):
        return "\n".join(map(as_text, value))
    return "" if value is None or isinstance(value, dict) else str(value)


def rules_text(value: object) -> str:
    text = as_text(value)
    return "" if text.startswith(_STOCK_TEXT) and len(text) < 150 else text


def board_cells(frame: Frame) -> tuple[Cell, ...]:
    """Return every cell of the board, by its place relative to the grid."""
    return rectangle(frame.inward(Cell(1, 1)), frame.inward(Cell(frame.rows, frame.cols)))


def read_digits(tokens: list[str], frame: Frame, grid: Grid) -> Answer:
    """Return the digits of a solution that lists the whole board. A 0 that is not a digit of the grid is filler."""
    digits = {
        cell: int(token)
        for cell, token in zip(board_cells(frame), tokens)
        if cell in grid and re.fullmatch(r"[0-9]{1,2}", token) and (int(token) or 0 in grid.digit_range)
    }
    return {DIGITS: digits} if grid.digits else {}


def read_layers(layers: object, grid: Grid, warn: OnWarning) -> Answer:
    if not isinstance(layers, dict):
        return {}
    rows = {layer: as_text(text).split("/") for layer, text in layers.items() if layer in grid.layer_names}
    try:
        return parse_answer(grid, rows, "the link's solution")
    except InputError as error:
        warn(f"{error}; it was left out")
        return {}
