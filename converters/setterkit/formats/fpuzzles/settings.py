"""Fog, messages and metadata. Only SudokuPad acts on them, so a puzzle keeps them in SudokuPad's own terms."""

import re
from collections.abc import Iterator
from contextlib import suppress

from setterkit.drawing import is_invisible
from setterkit.formats.common.fog import LIGHT_LABEL, around
from setterkit.formats.common.json_values import (
    BadEntryError,
    Entry,
    cells_of,
    entry_or_empty,
    list_or_empty,
    text_or_none,
    write_cells,
)
from setterkit.formats.common.margins import Frame, kept_frame
from setterkit.formats.fpuzzles.places import Places
from setterkit.formats.losses import Losses
from setterkit.formats.sudokupad import metadata
from setterkit.grid import Cell, Grid
from setterkit.puzzle import Puzzle

KEYS = ("foglight", "fogofwar", "triggereffect", "successMessage", "metadata")
_CAGE_KEYS = ("killercage", "cage")


def is_metadata_cage(key: str, item: object) -> bool:
    """Say whether SudokuPad takes an entry's value as a setting. Elsewhere "Sum: 10" is a label."""
    cage = entry_or_empty(item)
    label = str(cage.get("value"))
    if key not in _CAGE_KEYS or not (re.match(r"[^: ]+:\s*\S", label) or LIGHT_LABEL.fullmatch(label)):
        return False
    if not cage.get("cells") or label.lower().startswith("foglight:"):
        return True
    is_clear = all(is_invisible(text_or_none(cage.get(colour))) for colour in ("fontC", "outlineC"))
    return key == "cage" and ":" in label and (is_clear or bool(re.match(r"[a-z]+: ", label)))


def read_metadata(document: Entry) -> Entry:
    found = metadata.from_cage_labels(
        cage["value"] for key in _CAGE_KEYS for cage in list_or_empty(document.get(key)) if is_metadata_cage(key, cage)
    )
    message = document.get("successMessage")
    return found | ({"msgcorrect": message} if message else {}) | metadata.from_object(document.get("metadata"))


def read_fog(document: Entry, size: int) -> Entry:
    found: Entry = {"triggereffect": document["triggereffect"]} if document.get("triggereffect") else {}
    if document.get("foglight") or document.get("fogofwar") or "foglight" in list_or_empty(document.get("negative")):
        board = Places(Frame(size, size), Grid(size, size))
        lamps = _named(document.get("fogofwar"), board)
        lit = [*_named(document.get("foglight"), board)]
        lit += [cell for lamp in lamps for cell in sorted(around(lamp))]
        found["foglight"] = write_cells(cell for cell in dict.fromkeys(lit) if cell in board.grid)
    return found


def _named(names: object, board: Places) -> Iterator[Cell]:
    for name in list_or_empty(names):
        with suppress(BadEntryError):  # a light decides no rule
            yield board.cell(name)


def frame_of(puzzle: Puzzle) -> Frame:
    """Return the square board that the puzzle was read from, or else the least one that holds its grid."""
    rows, cols, top, left = kept_frame(puzzle)
    return Frame(max(rows, cols), max(rows, cols), top, left)


def write_settings(puzzle: Puzzle, losses: Losses) -> Entry:
    kept = dict(puzzle.extras.get("sudokupad", {}))
    found: Entry = {}
    if "foglight" in kept:
        lit = [str(cell).upper() for cell in cells_of(kept.pop("foglight"))]
        found |= {"foglight": lit} if lit else {"negative": ["foglight"]}  # an empty list would turn no fog on
    if "triggereffect" in kept:
        found["triggereffect"] = kept.pop("triggereffect")
    meta = dict(entry_or_empty(kept.pop("metadata", None)))
    if "msgcorrect" in meta:
        found["successMessage"] = meta.pop("msgcorrect")
    losses.settings("sudokupad", [key for key in kept if key not in ("board", "id", "regions", "cellSize")])
    return found | {"metadata": meta}
