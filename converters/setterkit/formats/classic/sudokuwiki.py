"""SudokuWiki's links, as `page?board`. The page says which variant it is."""

import re

from msgspec import structs

from setterkit.errors import InputError, OnWarning, quoted
from setterkit.formats.classic.givens import note_progress, sudoku_of
from setterkit.puzzle import Puzzle
from setterkit.rules.base import Rule
from setterkit.rules.houses import Diagonal, Windoku

_WHAT = "the SudokuWiki link"
_PAGES: dict[str, tuple[Rule, ...]] = {
    "": (),
    "sudoku": (),
    "sudokux": (Diagonal(direction="down"), Diagonal(direction="up")),
    "windoku": (Windoku(),),
}
_CLUES_BY_BITS = {2**digit + 1: str(digit) for digit in range(1, 10)}


def read(content: str, warn: OnWarning) -> Puzzle:
    page, _, board = content.partition("?")
    puzzle = sudoku_of(_givens(board, warn), _WHAT)
    if page not in _PAGES:
        return structs.replace(puzzle, unread=(f"the rules of SudokuWiki's page {quoted(page)}",))
    if board[1:3] == "9B" and board[0] != "S" and not _PAGES[page]:
        return structs.replace(puzzle, unread=(f"the rules of SudokuWiki's board type {quoted(board[0])}",))
    return structs.replace(puzzle, rules=(*puzzle.rules, *_PAGES[page]))


def _givens(board: str, warn: OnWarning) -> str:
    """A packed board has two characters a cell, and tells clues from a solver's progress."""
    if re.fullmatch(r"[A-Z]9B[0-9a-z]{162}", board):
        cells = [str(code) if 1 <= code <= 9 else "." for code in _codes(board[3:], 36)]
    elif re.fullmatch(r"[0-9a-v]{162}", board):  # a bit for each candidate, above one that marks a clue
        codes = _codes(board, 32)
        if any(code % 2 and code not in _CLUES_BY_BITS for code in codes):
            raise InputError(f"{_WHAT} is damaged: one of its clues is not a single digit")
        cells = [_CLUES_BY_BITS.get(code, ".") for code in codes]
    elif len(board) > 81 and re.search("[a-z]", board):
        raise InputError(f"{_WHAT} is cut short, or is of a variant that is not read, such as Killer")
    else:
        return board
    note_progress(warn)
    return "".join(cells)


def _codes(packed: str, base: int) -> list[int]:
    return [int(packed[start : start + 2], base) for start in range(0, len(packed), 2)]
