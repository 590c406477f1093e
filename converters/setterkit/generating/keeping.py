"""The clues that a setter wants left alone."""

import re
from collections.abc import Callable, Sequence

from setterkit.errors import InputError, listed, quoted, suggestion
from setterkit.generating.editing import GivenValue, Item, drawn_at, kind_of
from setterkit.grid import Cell
from setterkit.puzzle import Puzzle
from setterkit.rules import count_by_type

CELL_NAME = re.compile(r"r[0-9]{1,3}c[0-9]{1,3}", re.IGNORECASE)


def keeper(puzzle: Puzzle, keep: Sequence[str]) -> Callable[[Item], bool]:
    """Return the test of whether a clue is among those named: by a cell, a rule type, "givens" or "clues"."""
    grid = puzzle.grid
    words = [
        word.lower() for entry in ([keep] if isinstance(keep, str) else keep) for word in re.findall(r"[^,\s]+", entry)
    ]
    kinds = ["givens", "clues", *count_by_type(puzzle.rules)]
    places = {*grid.cells, *(cell for rule in puzzle.rules for cell in drawn_at(rule, grid))}
    cells = set()
    for word in words:
        if CELL_NAME.fullmatch(word):
            cells.add(cell := Cell.parse(word))
            if cell not in places:
                raise InputError(
                    f"there is nothing to keep at {cell}, which is not on the {grid.rows}x{grid.cols} grid"
                )
        elif word not in kinds:
            advice = f"name a cell such as r1c1, or {listed(kinds, 'or')}{suggestion(word, kinds)}"
            raise InputError(f"the puzzle has no {quoted(word)} to keep: {advice}")

    def is_kept(item: Item) -> bool:
        is_named = kind_of(item) in words or ("clues" in words and not isinstance(item, GivenValue))
        return is_named or not cells.isdisjoint(drawn_at(item, grid))

    return is_kept
