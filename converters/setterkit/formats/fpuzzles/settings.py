"""Fog, messages and metadata. Only SudokuPad acts on them, so a puzzle keeps them in SudokuPad's own terms."""

import re
from collections.abc import Iterator

from setterkit.formats.fpuzzles.places import Places
from setterkit.formats.fpuzzles.values import Entry, UnfitError, entry_or_empty, list_or_empty
from setterkit.formats.frame import Frame
from setterkit.formats.losses import Losses
from setterkit.formats.sudokupad import metadata
from setterkit.formats.sudokupad.shapes import cells_of, write_cells
from setterkit.formats.sudokupad.writer import kept_frame
from setterkit.grid import Cell, Grid, rectangle
from setterkit.puzzle import Puzzle

KEYS = ("foglight", "fogofwar", "triggereffect", "successMessage", "metadata")


def is_metadata_cage(cage: object) -> bool:
    return isinstance(cage, dict) and bool(re.match(r"[A-Za-z]{3,}:\s*\S", str(cage.get("value"))))


def read_metadata(document: Entry) -> Entry:
    found = metadata.from_cage_labels(
        cage["value"] for cage in filter(is_metadata_cage, list_or_empty(document.get("cage")))
    )
    message = document.get("successMessage")
    return found | ({"msgcorrect": message} if message else {}) | entry_or_empty(document.get("metadata"))


def read_fog(document: Entry, size: int) -> Entry:
    found: Entry = {"triggereffect": document["triggereffect"]} if document.get("triggereffect") else {}
    if "foglight" in document or document.get("fogofwar") or "foglight" in list_or_empty(document.get("negative")):
        board = Places(Frame(size, size), Grid(size, size))
        lamps = _named(document.get("fogofwar"), board)
        lit = [*_named(document.get("foglight"), board)]
        lit += [cell for lamp in lamps for cell in rectangle(lamp.moved(-1, -1), lamp.moved(1, 1))]
        found["foglight"] = write_cells(cell for cell in dict.fromkeys(lit) if cell in board.grid)
    return found


def _named(names: object, board: Places) -> Iterator[Cell]:
    for name in list_or_empty(names):
        try:
            yield board.cell(name)
        except UnfitError:
            continue  # a light decides no rule


def frame_of(puzzle: Puzzle) -> Frame:
    """Return the square board that the puzzle was read from, or else the least one that holds its grid."""
    rows, cols, top, left = kept_frame(puzzle)
    return Frame(max(rows, cols), max(rows, cols), top, left)


def write_settings(puzzle: Puzzle, losses: Losses) -> Entry:
    kept = dict(puzzle.extras.get("sudokupad", {}))
    found: Entry = {}
    if "foglight" in kept:
        found["foglight"] = [str(cell).upper() for cell in cells_of(kept.pop("foglight"))]
    if "triggereffect" in kept:
        found["triggereffect"] = kept.pop("triggereffect")
    meta = dict(entry_or_empty(kept.pop("metadata", None)))
    if "msgcorrect" in meta:
        found["successMessage"] = meta.pop("msgcorrect")
    if others := [key for key in kept if key not in ("board", "id", "regions", "cellSize")]:
        losses.note(f"dropped: settings that only sudokupad knows ({', '.join(others)})")
    return found | {"metadata": meta}
