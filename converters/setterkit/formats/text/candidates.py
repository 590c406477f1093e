"""Candidate strings, as solving programs export them: each cell has a place for every digit, as in 1...5...9."""

import re

from setterkit.errors import InputError
from setterkit.formats.text.cells import Rows
from setterkit.grid import DIGITS, Cell, Grid
from setterkit.grid.rows import BLANKS
from setterkit.layers import format_answer
from setterkit.puzzle import Puzzle
from setterkit.rules.base import Rule
from setterkit.rules.cells import Candidates

_SIDES = {side**3: side for side in (4, 6, 8, 9, 12, 16)}
_SIGNS = "123456789ABCDEFG"

CellCandidates = dict[Cell, tuple[int, ...]]


def candidates_in(rows: Rows) -> CellCandidates | None:
    """Return each cell's candidates, if every sign stands in its own digit's place."""
    side = _SIDES.get(sum(map(len, rows)))
    if side is None:
        return None
    signs = [token.upper() for row in rows for token in row]
    found = _in_their_places(signs, side)
    if found is None and len(rows) == len(rows[0]) == 27:  # each cell is a 3x3 square of its own
        corners = ((top, left) for top in range(0, 27, 3) for left in range(0, 27, 3))
        squares = [sign for top, left in corners for row in rows[top : top + 3] for sign in row[left : left + 3]]
        found = _in_their_places(squares, side)
    # A sudoku of as many cells has each digit once a row, so its givens could reach no more than half of these.
    if found is None or 2 * sum(map(bool, found.values())) <= len(found):
        return None
    if empty := [cell for cell, digits in found.items() if not digits]:
        raise InputError(f"these are the candidates of a {side}x{side} grid, but {empty[0]} has none")
    return found


def _in_their_places(signs: list[str], side: int) -> CellCandidates | None:
    if any(sign not in (*BLANKS, "0", _SIGNS[place % side]) for place, sign in enumerate(signs)):
        return None
    groups = (signs[start : start + side] for start in range(0, len(signs), side))
    return {
        Cell(number // side + 1, number % side + 1): tuple(
            digit for digit, sign in enumerate(group, 1) if sign == _SIGNS[digit - 1]
        )
        for number, group in enumerate(groups)
    }


def puzzle_of(candidates: CellCandidates, rules: tuple[Rule, ...]) -> Puzzle:
    """A lone candidate is a given, and a cell that lacks some is held to the others."""
    side = max(candidates).row
    grid = Grid(side, side, digits=(1, side))
    givens = {cell: digits[0] for cell, digits in candidates.items() if len(digits) == 1}
    limits = (Candidates(cells=(cell,), digits=digits) for cell, digits in candidates.items() if 1 < len(digits) < side)
    return Puzzle(grid=grid, givens=format_answer(grid, {DIGITS: givens}), rules=(*rules, *limits))


def refuse_pencil_marks(lines: list[str]) -> None:
    """Nine rows of nine lists, such as "5 127 39", would be cut into a cell for each character."""
    rows = [found for line in lines if (found := re.findall(r"[0-9]+|[._]", line))]
    lists = [token for row in rows for token in row if len(token) > 1]
    is_square = 4 <= len(rows) <= 9 and all(len(row) == len(rows) for row in rows)
    if is_square and lists and all(list(token) == sorted(set(token) - {"0"}) for token in lists):
        raise InputError(
            f"the grid has pencil marks, such as {lists[0]}, and does not show which digits are given; "
            'write the givens alone, with "." for every other cell'
        )
