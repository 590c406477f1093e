"""From a puzzle, whose text already states its rules, to a SudokuPad document."""

from typing import Any
from zlib import crc32

from setterkit.drawing import Cage, Stamp, cell_at, standard
from setterkit.formats.common.houses import drawn_boxes, has_latin_lines
from setterkit.formats.common.json_values import as_text, cells_of, entry_or_empty, items, write_cells
from setterkit.formats.common.margins import Frame, board_cells, kept_frame
from setterkit.formats.common.waiting_layers import LAYER_SOLUTIONS, waiting_layers
from setterkit.formats.losses import Losses
from setterkit.formats.sudokupad import metadata
from setterkit.formats.sudokupad.fog import with_fog_keys
from setterkit.formats.sudokupad.shapes import write_shape
from setterkit.grid import DIGITS
from setterkit.puzzle import Puzzle, all_shapes, given_values, stored_solution

OWN_ID = "setterkit-"
SPACED_MARKS = "marks"
_CELL_KEYS = {"given": "value", "centre-marks": "centremarks", "corner-marks": "pencilMarks"}


def solution_string(puzzle: Puzzle, frame: Frame, original: str) -> str:
    """Return one character for each cell of the board; the app does not check a '?'."""
    digits = stored_solution(puzzle).get(DIGITS, {})
    if not digits:
        return original
    cells = board_cells(frame)
    filler = original if len(original) == len(cells) else ["?" if cell in puzzle.grid else "." for cell in cells]
    return "".join(
        other if cell not in digits else str(digits[cell]) if digits[cell] < 10 else "?"
        for cell, other in zip(cells, filler)
    )


def _regions(puzzle: Puzzle, frame: Frame, kept: object) -> list[list[list[int]]]:
    """Return the boxes, in the source link's order if they are still its boxes: the app paints them in that order."""
    boxes = [] if kept == [] else [tuple(map(frame.outward, box)) for box in drawn_boxes(puzzle)]
    original = list(map(cells_of, items(kept)))
    return list(map(write_cells, original if sorted(map(sorted, original)) == sorted(map(sorted, boxes)) else boxes))


def to_document(puzzle: Puzzle, losses: Losses) -> dict[str, Any]:
    frame = kept_frame(puzzle)
    puzzle = with_fog_keys(puzzle, frame, keeps_light_cages=True)
    extras = {key: value for key, value in puzzle.extras.get("sudokupad", {}).items() if key != "board"}
    losses.foreign_extras(puzzle, "sudokupad")
    cells: list[list[dict[str, Any]]] = [[{} for _ in range(frame.cols)] for _ in range(frame.rows)]
    document: dict[str, Any] = {"cells": cells}
    for cell, digit in given_values(puzzle).get(DIGITS, {}).items():
        cells[cell.row + frame.top - 1][cell.col + frame.left - 1]["value"] = digit
    for shape in (*all_shapes(puzzle), *map(standard.block, puzzle.grid.holes)):
        shape = shape.moved(frame.top, frame.left)
        if isinstance(shape, Cage) and shape.box:
            document.setdefault("regions", []).append(write_cells(shape.cells))
        elif isinstance(shape, Stamp) and shape.layer in _CELL_KEYS:
            row, col = cell_at(shape.center)
            if 1 <= row <= frame.rows and 1 <= col <= frame.cols:
                text = shape.text or ""
                written = text if shape.layer == "given" else shape.more.get(SPACED_MARKS, text.split())
                cells[row - 1][col - 1][_CELL_KEYS[shape.layer]] = written
            else:
                losses.note("dropped: writing in a cell that is not on the board")
        else:
            key, item = write_shape(shape)
            document.setdefault(key, []).append(item)
    document.setdefault("regions", _regions(puzzle, frame, extras.pop("regions", None)))
    document["metadata"] = _metadata(puzzle, extras.pop("metadata", None), frame, losses)
    # The app keeps a solver's progress under the id, so different puzzles need different ones.
    return {"id": f"{OWN_ID}{crc32(ascii(document).encode()):08x}"} | document | extras


def _metadata(puzzle: Puzzle, kept: object, frame: Frame, losses: Losses) -> dict[str, Any]:
    found = dict(entry_or_empty(kept))
    solution = solution_string(puzzle, frame, as_text(found.pop("solution", "")))
    texts = {"title": puzzle.title, "author": puzzle.author, "rules": puzzle.rules_text, "solution": solution}
    found |= {key: text for key, text in texts.items() if text}
    has_wide_digits = any(digit > 9 for digit in stored_solution(puzzle).get(DIGITS, {}).values())
    if layers := {
        layer: "/".join(rows) for layer, rows in puzzle.solution.items() if layer != DIGITS or has_wide_digits
    }:
        found[LAYER_SOLUTIONS] = waiting_layers(puzzle) | layers
    found |= {flag: True for flag, rule in metadata.FLAGS.items() if rule in puzzle.rules}
    if not puzzle.unread and not has_latin_lines(puzzle):
        found["norowcol"] = True
    losses.expected_code(puzzle)
    return found
