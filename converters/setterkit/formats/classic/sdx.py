"""SudoCue's .sdx files. A lone digit is a given, `u5` is a solver's entry, and several digits are pencil marks."""

import re

from setterkit.errors import InputError, OnWarning, counted, quoted
from setterkit.formats.classic.givens import note_progress, sudoku_of
from setterkit.puzzle import Puzzle

_WHAT = "the .sdx file"
# Marks that are typed by hand leave many givens unstruck, or are few and alike.
_MOST_UNSTRUCK = 1 / 5
_FEWEST_DIFFERENT_MARKS = 10


def read(text: str, warn: OnWarning) -> Puzzle:
    rows = [line.split() for line in text.splitlines() if line.strip()]
    if len(rows) != 9:
        raise InputError(f"{_WHAT} has {counted(len(rows), 'row')}, and a sudoku needs 9")
    for number, row in enumerate(rows, 1):
        if len(row) != 9:
            raise InputError(f"row {number} of {_WHAT} has {counted(len(row), 'cell')}; it needs 9, parted by spaces")
        for col, cell in enumerate(row, 1):
            if not re.fullmatch(r"[uU][1-9]|[1-9]{1,9}|[0.]", cell):
                raise InputError(f"r{number}c{col} of {_WHAT} is {quoted(cell)}: no given, entry or pencil marks")
    cells = [cell for row in rows for cell in row]
    if any(len(cell) > 1 for cell in cells):
        note_progress(warn)
    marks = _lone_pencil_marks(cells)
    givens = (cell if len(cell) == 1 and place not in marks else "." for place, cell in enumerate(cells))
    return sudoku_of("".join(givens), _WHAT)


def _lone_pencil_marks(cells: list[str]) -> set[int]:
    """Return the places of the lone digits that are a cell's last candidate, which is written just as a given is.

    SudoCue strikes a given from the cells that it sees. A digit that it has not struck, and that the placed digits
    leave no choice about, is therefore a candidate. So is any other, where the marks are plainly kept by the program.
    """

    def seen(place: int) -> list[int]:
        row, col = divmod(place, 9)
        return [
            other
            for other in range(81)
            if other != place
            and (other // 9 == row or other % 9 == col or (other // 27, other % 9 // 3) == (row // 3, col // 3))
        ]

    lone = {place for place, cell in enumerate(cells) if len(cell) == 1 and cell not in "0."}
    marked = {place for place, cell in enumerate(cells) if len(cell) > 1 and cell.isdecimal()}
    unstruck = {
        place for place in lone if any(other in marked and cells[place] in cells[other] for other in seen(place))
    }
    placed = (lone - unstruck) | {place for place, cell in enumerate(cells) if cell[0] in "uU"}
    entered = placed - lone
    are_kept = (
        len(lone | marked | entered) == 81
        and len(unstruck) <= len(lone) * _MOST_UNSTRUCK
        and not any(cells[place][-1] in cells[other] for place in entered for other in marked.intersection(seen(place)))
        and {cells[place] for place in unstruck} <= {cells[place][-1] for place in placed}
        and len({cells[place] for place in marked}) >= _FEWEST_DIFFERENT_MARKS
    )
    if are_kept:
        return unstruck
    return {
        place
        for place in unstruck
        if set("123456789") - {cells[other][-1] for other in seen(place) if other in placed} == {cells[place]}
    }
