"""SudokuPad's metadata: its own object, or cages that have no cells."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from setterkit.errors import quoted
from setterkit.formats.common.fog import LIGHT_LABEL
from setterkit.formats.common.json_values import as_text, entries_among, entry_or_empty
from setterkit.formats.common.margins import Frame, board_cells
from setterkit.grid import DIGITS, Answer, Grid
from setterkit.puzzle import Puzzle
from setterkit.regexes import regex
from setterkit.rules.houses import Latin
from setterkit.rules.neighbours import AntiKing, AntiKnight
from setterkit.rules.schrodinger import without_stand_ins

FLAGS = {"antiknight": AntiKnight(), "antiking": AntiKing()}

_STOCK_TEXT = "No rules provided"
_TAGGED = regex(r"([^:\n]+):\s*(.+)", re.DOTALL)


def from_cage_labels(labels: Iterable[object]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for label in labels:
        if LIGHT_LABEL.fullmatch(str(label)):
            found["foglight"] = f"{found.get('foglight', '')} {str(label).partition(':')[2].strip()}".strip()
        elif tagged := _TAGGED.match(str(label)):
            key, value = tagged.groups()
            found[key] = f"{found[key]}\n{value}" if key == "rules" and key in found else value
    return found


def from_object(value: object) -> dict[str, Any]:
    """The app takes `foglight` from a cage string only."""
    return {key: one for key, one in entry_or_empty(value).items() if key != "foglight"}


def take_flags(meta: dict[str, Any]) -> list[str]:
    """Take out the flags that are on. In a cage string, a flag's value is text."""
    flags = [flag for flag in FLAGS if str(meta.get(flag)).strip().lower() in ("true", "1")]
    for flag in flags:
        del meta[flag]
    return flags


def unread_entries(meta: dict[str, Any]) -> Iterator[str]:
    """Yield what the app shows or enforces as a rule, of the metadata that is left once the flags are taken."""
    for flag in filter(meta.get, FLAGS):
        yield f"the link's {flag} flag is {quoted(meta[flag], 20)}, and SudokuPad takes any such value as on"
    if any(part.get("rules") for part in entries_among(meta.get("grids"))):
        yield "the link has further rules for parts of its board"


def rules_text(value: object) -> str:
    text = as_text(value)
    return "" if text.startswith(_STOCK_TEXT) and len(text) < 150 else text


def read_digits(tokens: list[str], frame: Frame, grid: Grid) -> Answer:
    """Return the digits of a solution that lists the whole board. A 0 that is not a digit of the grid is filler."""
    digits = {
        cell: int(token)
        for cell, token in zip(board_cells(frame), tokens)
        if cell in grid and re.fullmatch(r"[0-9]{1,2}", token) and (int(token) or 0 in grid.digit_range)
    }
    if grid.has_double_cells:
        digits = without_stand_ins(grid, digits)
    return {DIGITS: digits} if grid.digits else {}


def kept_settings(meta: dict[str, Any], frame: Frame, puzzle: Puzzle) -> dict[str, Any]:
    """Return the board and the metadata that is left, where the writers would not arrive at them by themselves."""
    if not puzzle.unread and not any(isinstance(rule, Latin) for rule in puzzle.rules):
        meta = {key: value for key, value in meta.items() if key != "norowcol"}
    board = {"board": list(frame)} if frame != Frame(puzzle.grid.rows, puzzle.grid.cols) else {}
    return board | ({"metadata": meta} if meta else {})
