"""From an f-puzzles document to a puzzle."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from msgspec import structs

from setterkit.drawing import AnyShape, Stamp, centre, standard
from setterkit.errors import InputError, OnWarning, counted, quoted
from setterkit.formats.common.houses import box_numbers, boxes_by_label
from setterkit.formats.common.json_values import BadEntryError, Entry, as_text, list_or_empty, whole
from setterkit.formats.common.jsontext import check_entries
from setterkit.formats.common.margins import check_size, framed_grid, sort_writing
from setterkit.formats.common.waiting_layers import take_solution
from setterkit.formats.fpuzzles import cosmetics, extensions, flags, settings
from setterkit.formats.fpuzzles.constraints import EXTENSIONS, KEYS, has_zero_total, read_entry
from setterkit.formats.fpuzzles.places import Places
from setterkit.formats.keyed.clues import as_digits
from setterkit.formats.keyed.reader import Gathered, Piece, read_keyed
from setterkit.formats.sudokupad import metadata
from setterkit.grid import Cell, Cells, usual_boxes
from setterkit.puzzle import Puzzle
from setterkit.reading.scene import Scene
from setterkit.rules.cells import Candidates
from setterkit.rules.houses import Latin, Sudoku
from setterkit.rules.values import CellValue

CELL_EXTRAS = "grid"
"""Where the extras keep the attributes of cells that were not understood, by cell name."""

_EDITOR_KEYS = ("disabledlogic", "truecandidatesoptions", "highlightConflicts")
_KNOWN_KEYS = {
    *("size", "grid", "title", "author", "ruleset", "solution", "negative"),
    *(*_EDITOR_KEYS, *KEYS, *cosmetics.KEYS, *flags.FLAGS, *settings.KEYS),
}
PENCIL_MARKS: dict[str, Any] = {"centerPencilMarks": "centre-marks", "cornerPencilMarks": "corner-marks"}
_CELL_KEYS = {"value", "given", "region", "givenPencilMarks", "highlight", "c", "cArray", *PENCIL_MARKS}
_TOTAL_WORDS = re.compile(r"\b(?:0|zero|negat|cage|diagonal|outside|total|value)", re.IGNORECASE)
_PALETTE = (
    "#FFFFFF",
    "#A8A8A8",
    "#000000",
    "#FFA0A0",
    "#FFE060",
    "#FFFFB0",
    "#B0FFB0",
    "#60D060",
    "#D0D0FF",
    "#8080F0",
    "#FF80FF",
)


def from_document(document: Any, warn: OnWarning, rules_text: str | None = None) -> Puzzle:
    warnings: list[str] = []
    puzzle = _read(document, warnings.append, rules_text, lowest_digit=1)
    if has_zero_total(document) and _may_sum_to_zero(puzzle):
        return _read(document, warn, rules_text, lowest_digit=0)
    for message in warnings:
        warn(message)
    return puzzle


def _may_sum_to_zero(puzzle: Puzzle) -> bool:
    """Say whether the text makes a total of 0 a clue, or may do so in a part that was not understood."""
    changes_values = any(isinstance(rule, CellValue) for rule in puzzle.rules)
    has_zeros = 0 in puzzle.grid.digit_range or puzzle.grid.has_empty_cells
    return has_zeros or changes_values or any(map(_TOTAL_WORDS.search, puzzle.unread))


def _read(document: Any, warn: OnWarning, rules_text: str | None, lowest_digit: int) -> Puzzle:
    board = _board(document)
    check_entries("the link", (value for key, value in document.items() if key not in ("grid", "solution")))
    size = len(document["grid"])
    regions = _regions(board, size)
    frame, grid = framed_grid(size, size, regions)
    places = Places(frame, structs.replace(grid, digits=(lowest_digit, grid.rows)))
    entries = {frame.inward(cell): entry for cell, entry in board.items()}
    meta = settings.read_metadata(document)
    keys = _Keys(places)
    has_houses = meta.get("norowcol") is not True
    if has_houses:
        keys.gathered.rules.append(Sudoku() if regions else Latin())
    keys.read_cells(entries)
    keys.read(document | dict.fromkeys(metadata.take_flags(meta), True))
    keys.gathered.unread += metadata.unread_entries(meta)
    givens, writing = sort_writing(
        ((cell, as_text(entry.get("value"))) for cell, entry in entries.items() if entry.get("given")), grid
    )
    keys.gathered.shapes += writing
    texts = (metadata.rules_text(text) for text in (document.get("ruleset"), meta.pop("rules", "")))
    text = "\n".join(filter(None, dict.fromkeys(texts))) if rules_text is None else rules_text
    scene = Scene(grid=grid, has_boxes=bool(regions), text=text, givens=givens, lines_may_repeat=not has_houses)
    puzzle = read_keyed(scene, keys.gathered)
    digits = metadata.read_digits(_solution(document, meta, board, warn), frame, puzzle.grid)
    solution = take_solution(meta, digits, puzzle.grid, warn)
    title, author = (as_text(meta.pop(key, "") or document.get(key)) for key in ("title", "author"))
    shared = settings.read_fog(document, size) | metadata.kept_settings(meta, frame, puzzle)
    extras = {name: kept for name, kept in (("fpuzzles", keys.carried), ("sudokupad", shared)) if kept}
    return structs.replace(puzzle, title=title, author=author, solution=solution, extras=extras)


def _board(document: Any) -> dict[Cell, Entry]:
    rows = document.get("grid") if isinstance(document, dict) else None
    if not isinstance(rows, list) or not rows or not all(isinstance(row, list) for row in rows):
        raise InputError("the link's data is not an f-puzzles puzzle: it has no rows of cells")
    size = len(rows)
    check_size(size, size)
    if str(document.get("size", size)) != str(size) or any(len(row) != size for row in rows):
        raise InputError(f"the link's grid is not a square of the size that it states, {quoted(document.get('size'))}")
    if not all(entry is None or isinstance(entry, dict) for row in rows for entry in row):
        raise InputError("the link's data is not an f-puzzles puzzle: a cell of its grid is not an object")
    return {Cell(row, col): entry or {} for row, line in enumerate(rows, 1) for col, entry in enumerate(line, 1)}


def _regions(board: dict[Cell, Entry], size: int) -> list[Cells]:
    """Return the regions. Where some of them make a smaller sudoku, the others are its margin."""
    usual = box_numbers(usual_boxes(size))
    labels = ((cell, entry.get("region", usual[cell])) for cell, entry in board.items())
    regions = boxes_by_label((str(label), cell) for cell, label in labels if label not in (None, -1))
    for side in range(size - 1, 3, -1):
        inner = [region for region in regions if len(region) == side]
        if len(inner) == side and framed_grid(size, size, inner)[1].rows == side:
            return inner
    return regions


class _Keys:
    def __init__(self, places: Places) -> None:
        self.places = places
        self.gathered = Gathered(places.grid)
        self.carried: Entry = {}
        """What was not understood, as it stood, to be written back."""

    def _take(self, key: str, item: object, pieces: Iterator[Piece]) -> None:
        if not self.gathered.take(f'"{key}" entry', pieces):
            self.carried.setdefault(key, []).append(item)

    def _take_lists(
        self, document: Entry, keys: Iterable[str], read: Callable[[str, object, Places], Iterator[Piece]]
    ) -> None:
        for key in filter(document.get, keys):
            for item in document[key] if isinstance(document[key], list) else [document[key]]:
                if not settings.is_metadata_cage(key, item):
                    self._take(key, item, read(key, item, self.places))

    def read(self, document: Entry) -> None:
        gathered, places = self.gathered, self.places
        self._take_lists(document, (key for key in KEYS if key not in EXTENSIONS), read_entry)
        native, gathered.rules = gathered.rules, []
        self._take_lists(document, EXTENSIONS, read_entry)
        drawn = [shape for rule in native if rule.type in ("arrow", "quadruple") for shape in rule.draw(places.grid)]
        gathered.shapes = [shape for shape in gathered.shapes if shape not in drawn]
        self._take_lists(document, cosmetics.KEYS, cosmetics.read_cosmetic)
        gathered.shapes, added = extensions.without_pictures(gathered.shapes, gathered.rules, places.grid)
        gathered.rules = native + added
        for key in filter(document.get, flags.FLAGS):
            if not gathered.take(f'"{key}" key', flags.read_flag(key, document[key], native, places)):
                self.carried[key] = document[key]
        negative = document.get("negative") or []
        words = [word for word in negative if word != "foglight"] if isinstance(negative, list) else [negative]
        for word in words:
            self._take("negative", word, flags.read_negative(word, native))
        for key, value in document.items():
            if key not in _KNOWN_KEYS and value not in (None, False, "", [], {}):
                gathered.unread.append(f"the link's key {quoted(key)} is not known")
                self.carried[key] = value

    def read_cells(self, entries: dict[Cell, Entry]) -> None:
        for cell, entry in entries.items():
            self.gathered.shapes += _cell_shapes(cell, entry)
            unknown = {key: value for key, value in entry.items() if key not in _CELL_KEYS and value}
            self.gathered.unread += [f"the link's cell key {quoted(key)} is not known" for key in unknown]
            marks = entry.get("givenPencilMarks")
            if marks and not self.gathered.take(f"pencil marks in {cell}", _candidates(cell, marks)):
                unknown["givenPencilMarks"] = marks
            if unknown:
                self.carried.setdefault(CELL_EXTRAS, {})[self.places.name(cell)] = unknown


def _candidates(cell: Cell, marks: object) -> Iterator[Piece]:
    yield Candidates(cells=(cell,), digits=as_digits(marks))


def _cell_shapes(cell: Cell, entry: Entry) -> Iterator[AnyShape]:
    colours = (_colour(value) for value in (entry.get("c"), *list_or_empty(entry.get("cArray"))))
    yield from (standard.patch(cell, 1, colour) for colour in dict.fromkeys(colours) if colour)
    for key, layer in PENCIL_MARKS.items():
        marks = list_or_empty(entry.get(key))
        if marks and not entry.get("givenPencilMarks"):
            yield Stamp(center=centre(cell), text=" ".join(map(as_text, marks)), layer=layer)


def _colour(value: object) -> str | None:
    try:
        return _PALETTE[index] if (index := whole(value, 0, len(_PALETTE) - 1)) else None
    except BadEntryError:
        return value if isinstance(value, str) else None


def _solution(document: Entry, meta: Entry, board: dict[Cell, Entry], warn: OnWarning) -> list[str]:
    """Return a token for each cell of the board, or none. A full grid of the setter's own digits is a solution too."""
    typed = [as_text(entry.get("value")) for entry in board.values()]
    working = sum(bool(token) and not entry.get("given") for token, entry in zip(typed, board.values()))
    stored = document.get("solution") or meta.get("solution")
    if not stored:
        if working and not all(typed):
            warn(f"dropped: {counted(working, 'digit')} of the setter's working")
        return typed if working and all(typed) else []
    if not isinstance(stored, list):
        text = as_text(stored).strip()
        stored = text.split(",") if "," in text else list(text)
    tokens = [as_text(token).strip() for token in stored]
    if len(tokens) != len(board):
        warn(f"the link's solution has {len(tokens)} entries for {len(board)} cells; it was not checked")
        return []
    if all(token.isdigit() or token == "." for token in tokens) and meta.get("solution") == "".join(tokens):
        del meta["solution"]
    return tokens
