"""The data of a sudoku.coach link: plain digits, or `SCv7_32_` and deflated JSON in base 32."""

import zlib
from base64 import b32hexdecode

import msgspec
from msgspec import Struct, structs

from setterkit.errors import InputError, OnWarning, quoted
from setterkit.formats.classic.coach_clues import Constraint, rules_of
from setterkit.formats.classic.givens import note_progress, sudoku_of
from setterkit.formats.common.houses import boxes_by_label
from setterkit.formats.common.jsontext import parse_json
from setterkit.puzzle import Puzzle
from setterkit.rules.houses import Latin

MAX_JSON = 500_000

_WHAT = "the sudoku.coach puzzle"
_PREFIX = "SCv7_32_"
_READ_KEYS = ("gridSize", "givenDigits", "regions", "givenConstraints", "colours")


class _Board(Struct, rename="camel"):
    grid_size: int = 9
    given_digits: str = ""
    regions: list[int] | None = None
    given_constraints: list[Constraint] = []


def read(data: str, warn: OnWarning) -> Puzzle:
    if not data.startswith("SCv"):
        return sudoku_of(data, _WHAT, sides=(4, 6, 8, 9))
    document = parse_json(_inflated(data), _WHAT)
    try:
        board = msgspec.convert(document, _Board)
    except msgspec.ValidationError as error:
        raise InputError(f"{_WHAT} cannot be used: {error}") from None
    puzzle = _without_constraints(board)
    rules, unread = list(puzzle.rules), []
    for constraint in board.given_constraints:
        if found := rules_of(constraint, board.given_constraints, puzzle.grid):
            rules += found
        else:
            unread.append(f"sudoku.coach's constraint {quoted(constraint.type)}")
    further = [key for key, value in document.items() if key not in _READ_KEYS and _holds_any(key, value)]
    if any(key.startswith("user") for key in further):
        note_progress(warn)
    unread += [f"sudoku.coach's field {quoted(key)}" for key in further if not key.startswith("user")]
    return structs.replace(puzzle, rules=tuple(rules), unread=tuple(dict.fromkeys(unread)))


def _inflated(data: str) -> str:
    if not data.startswith(_PREFIX):
        raise InputError(f"{_WHAT} is in another form than {_PREFIX}; open it there, and export it again")
    packed, stream = data.removeprefix(_PREFIX), zlib.decompressobj()
    try:
        raw = stream.decompress(b32hexdecode(packed + "0" * (-len(packed) % 8), casefold=True), MAX_JSON)
    except (ValueError, zlib.error):
        raise InputError(f"{_WHAT} is damaged or cut short; copy it again, to its very end") from None
    if len(raw) == MAX_JSON:
        raise InputError(f"{_WHAT} expands to more than {MAX_JSON:,} characters, which is the limit")
    if not stream.eof:
        raise InputError(f"{_WHAT} is cut short; copy it again, to its very end")
    return raw.decode(errors="replace")


def _without_constraints(board: _Board) -> Puzzle:
    side = board.grid_size
    if not 2 <= side <= 9:
        raise InputError(f"{_WHAT} has the size {side}; it must be from 2 to 9")
    puzzle = sudoku_of(board.given_digits or "0" * side**2, _WHAT, sides=(side,))
    if board.regions == [] or (board.regions is None and not puzzle.grid.has_boxes):
        return structs.replace(puzzle, rules=(Latin(),))
    if board.regions is None:
        return puzzle
    boxes = boxes_by_label(zip(board.regions, puzzle.grid.cells))
    if len(board.regions) != side**2 or any(len(box) != side for box in boxes):
        raise InputError(f"{_WHAT} needs {side} regions of {side} cells each")
    return structs.replace(puzzle, grid=puzzle.grid.with_boxes(boxes))


def _holds_any(key: str, value: object) -> bool:
    """A 0 is a cell with no digit or candidate, but among colours it is the palette's first."""
    return bool(value and str(value).strip(",-" if key.endswith("Colours") else ",-0"))
