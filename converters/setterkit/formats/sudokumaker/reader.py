"""From a SudokuMaker document to a puzzle."""

from collections.abc import Iterator
from typing import Any

from msgspec import structs

from setterkit.errors import InputError, OnWarning, counted, quoted
from setterkit.formats.common.fog import is_trigger_constraint
from setterkit.formats.common.houses import boxes_by_label
from setterkit.formats.common.json_values import (
    BadEntryError,
    Entry,
    as_list,
    as_text,
    entry_or_empty,
    list_or_empty,
    whole,
    write_cells,
)
from setterkit.formats.common.jsontext import check_entries
from setterkit.formats.common.margins import check_size
from setterkit.formats.keyed.reader import Gathered, Piece, read_keyed, valid
from setterkit.formats.sudokumaker.constraints import read_constraint
from setterkit.formats.sudokumaker.cosmetics import read_cosmetic
from setterkit.formats.sudokumaker.ids import Ids
from setterkit.formats.sudokumaker.kinds import COSMETICS, Kind, kind_of
from setterkit.formats.sudokumaker.negatives import EdgeMarks
from setterkit.grid import DIGITS, MAX_DIGIT, Cell, Cells, Grid
from setterkit.layers import format_answer
from setterkit.puzzle import Puzzle, completed
from setterkit.reading.scene import Scene
from setterkit.rules.base import Rule
from setterkit.rules.houses import ExtraRegion, Latin, Sudoku

VERSION = "1.5.0"

_VERSIONS = ("1.0.0", "1.1.0", "1.2.0", "1.3.0", "1.4.0", VERSION)
_READ_KEYS = ("name", "author", "comment", "type", "size", "width", "height", "minDigit", "maxDigit", "cells")
_HARMLESS_KEYS = ("messages", "export", "id", "creationTimestamp")


def from_document(document: Any, warn: OnWarning, rules_text: str | None = None) -> Puzzle:
    body = entry_or_empty(document).get("puzzle") or entry_or_empty(document).get("sudoku")
    if not isinstance(body, dict) or not isinstance(body.get("cells"), list):
        raise InputError("the data is not a SudokuMaker puzzle: it has no list of cells")
    version = document.get("formatVersion")
    try:
        project = _Project(body, version)
        values = dict(_values(body["cells"], project.grid, has_zero=version != "1.0.0"))
    except BadEntryError as reason:
        raise InputError(f"the SudokuMaker puzzle cannot be used: {reason}") from None
    gathered = project.gathered
    if version not in _VERSIONS:
        warn(f"SudokuMaker's format {quoted(version, 20)} is not known; it was read as {VERSION}")
    givens = {cell: digit for cell, (digit, is_given) in values.items() if is_given and project.shows_givens}
    text = as_text(body.get("comment")) if rules_text is None else rules_text
    scene = Scene(
        grid=project.grid,
        has_boxes=bool(project.boxes),
        text=text,
        givens=givens,
        lines_may_repeat=not project.has_lines,
    )
    puzzle = read_keyed(scene, gathered)
    typed = {DIGITS: {cell: digit for cell, (digit, _) in values.items()}}
    filled = completed(puzzle, typed)[DIGITS] if puzzle.grid.is_uneven else values
    is_solved = len(givens) < len(values) and len(filled) == len(project.grid.cells)
    if not is_solved and len(values) > len(givens):
        warn(f"dropped: {counted(len(values) - len(givens), 'digit')} of the setter's working")
    answer = typed if is_solved and puzzle.grid.digits else {}
    extras = {name: kept for name, kept in (("sudokumaker", project.carried), ("sudokupad", project.fog)) if kept}
    return structs.replace(
        puzzle,
        title=as_text(body.get("name")),
        author=as_text(body.get("author")),
        solution=format_answer(puzzle.grid, answer),
        extras=extras,
    )


def _grid(body: Entry) -> Grid:
    kind = body.get("type", "sudoku")
    if kind == "sudoku":
        size = whole(body.get("size", 9))
        check_size(size, size)
        return Grid(size, size, (1, size))
    if kind != "custom":
        raise BadEntryError(f"its type {quoted(kind, 30)} is not known")
    low = whole(body.get("minDigit", 1), 0, MAX_DIGIT)
    rows, cols = (whole(body.get(side, 9)) for side in ("height", "width"))
    check_size(rows, cols)
    return Grid(rows, cols, (low, whole(body.get("maxDigit", 9), low, MAX_DIGIT)))


def _values(entries: list[Any], grid: Grid, *, has_zero: bool) -> Iterator[tuple[Cell, tuple[int, bool]]]:
    """Yield each digit that is written in a cell, and whether it is given."""
    if len(entries) > len(grid.cells):
        raise BadEntryError(f"it lists {len(entries)} cells for a {grid.rows}x{grid.cols} grid")
    for cell, entry in zip(grid.cells, map(entry_or_empty, entries)):
        if entry.get("value") is not None and ((digit := whole(entry["value"], 0, MAX_DIGIT)) or has_zero):
            yield cell, (digit, bool(entry.get("given")))


def _regions(constraint: Entry, grid: Grid) -> list[Cells]:
    numbered = zip(grid.cells, as_list(constraint.get("regions")))
    return boxes_by_label((whole(box), cell) for cell, box in numbered if box is not None and whole(box) >= 0)


def _title(constraint: Entry) -> str:
    kind = kind_of(constraint)
    name = entry_or_empty(constraint.get("definition")).get("name") or constraint.get("name")
    words = kind.name.lower().replace("_", " ") if kind else f"type {quoted(constraint.get('type'), 20)}"
    return f"{words} constraint" + (f" {quoted(name)}" if name else "")


class _Project:
    """A document's constraints, sorted into rules, shapes, and what is only carried along."""

    def __init__(self, body: Entry, version: object) -> None:
        listed = as_list(body.get("constraints"))
        if not all(isinstance(constraint, dict) for constraint in listed):
            raise BadEntryError("a constraint is not an object")
        parts = (value for one in listed for key, value in one.items() if key != "regions")
        check_entries("the link", [listed, *parts])
        self._enabled = [_upgraded(one, version) for one in listed if not one.get("disabled")]
        self._kept = [one for one in listed if one.get("disabled")]
        self._ruling = [one for one in self._enabled if not one.get("solverIgnored")]
        givens = [one for one in listed if kind_of(one) == Kind.GIVENS]
        self.shows_givens = not givens or any(not one.get("disabled") for one in givens)
        grid = _grid(body)
        self._boxing = next((one for one in self._enabled if kind_of(one) == Kind.REGIONS), {})
        self.boxes = _regions(self._boxing, grid)
        self.grid = grid.with_boxes(self.boxes) if self.boxes else grid
        self.has_lines = body.get("type") != "custom" or any(map(self._is_rows_and_columns, self._ruling))
        self.gathered = Gathered(self.grid)
        self._marks = EdgeMarks(self._ruling, Ids(self.grid))
        self.fog: Entry = {}
        self._read_houses()
        for constraint in self._enabled:
            self._read(constraint)
        others = {key: value for key, value in body.items() if key not in (*_READ_KEYS, "constraints") and value}
        self.gathered.unread += [
            f"the link's key {quoted(key)} is not known" for key in others if key not in _HARMLESS_KEYS
        ]
        self.carried = others | ({"constraints": self._kept} if self._kept else {})

    def _is_rows_and_columns(self, constraint: Entry) -> bool:
        whole_grid = [{"x": 0, "y": 0, "width": self.grid.cols, "height": self.grid.rows}]
        return kind_of(constraint) == Kind.ROWS_AND_COLUMNS and constraint.get("areas", whole_grid) == whole_grid

    def _read_houses(self) -> None:
        boxes = [] if self._boxing.get("solverIgnored") else self.boxes
        if self.has_lines:
            self.gathered.rules.append(Sudoku() if boxes else Latin())
        else:
            self.gathered.rules += [ExtraRegion(cells=box, look=()) for box in boxes]

    def _read(self, constraint: Entry) -> None:
        kind = kind_of(constraint)
        is_house = constraint is self._boxing or self._is_rows_and_columns(constraint)
        if kind in (Kind.FOG_LIGHTS, Kind.FOG_TRIGGERS):
            self._read_fog(constraint)
        elif kind != Kind.GIVENS and not is_house:
            is_read = self.gathered.take(_title(constraint), self._pieces(constraint))
            self._kept += [] if is_read else [constraint]

    def _read_fog(self, constraint: Entry) -> None:
        if is_trigger_constraint(constraint):
            self._kept.append(constraint)
        if kind_of(constraint) == Kind.FOG_LIGHTS:
            self.fog.setdefault("foglight", []).extend(write_cells(Ids(self.grid).cells(constraint.get("cells"))))

    def _pieces(self, constraint: Entry) -> Iterator[Piece]:
        kind, ids = kind_of(constraint), Ids(self.grid)
        if kind in COSMETICS:
            yield from read_cosmetic(constraint, ids)
        elif kind == Kind.REGIONS and not constraint.get("solverIgnored"):
            yield from (ExtraRegion(cells=region) for region in _regions(constraint, self.grid))
        elif not constraint.get("solverIgnored"):
            yield from read_constraint(constraint, self._marks, ids)
        else:
            # The setter uses it only for its picture, so it is for the text to say what that means.
            for piece in valid(read_constraint(constraint, EdgeMarks((), ids), ids), self.grid):
                if not (shapes := piece.shapes(self.grid) if isinstance(piece, Rule) else [piece]):
                    raise BadEntryError("it is on, but the setter told the solver to ignore it")
                yield from shapes


def _upgraded(constraint: Entry, version: object) -> Entry:
    """In the first version, an outside clue of 0 stood for no clue."""
    zero_is_blank = (Kind.LITTLE_KILLER, Kind.X_SUMS, Kind.SKYSCRAPERS, Kind.NUMBERED_ROOMS)
    if version != "1.0.0" or kind_of(constraint) not in zero_is_blank:
        return constraint
    clues = list_or_empty(constraint.get("clues"))
    return constraint | {"clues": [clue for clue in clues if entry_or_empty(clue).get("value") != 0]}
