"""How right digits lift the fog, as in `getLitCells` of SudokuPad."""

from collections.abc import Set

from setterkit.formats.common.fog import Fog, around, has_triggers
from setterkit.grid import DIGITS, Answer, Cell
from setterkit.puzzle import Puzzle, given_values, stored_solution

Fogged = frozenset[Cell]
"""The cells that are still under fog."""


class Lifting:
    """A given lifts nothing until the solver types it in too, which the app allows."""

    def __init__(self, puzzle: Puzzle, fog: Fog, solution: Answer) -> None:
        # Without triggers, a given that is typed in lights only its own cell.
        givens = {} if has_triggers(puzzle) else given_values(puzzle).get(DIGITS, {})
        usual = {frozenset([cell]): frozenset([cell]) if cell in givens else around(cell) for cell in puzzle.grid.cells}
        self._covered, self._triggers = fog.covered, usual if fog.triggers is None else fog.triggers
        # The app knows a right digit by its answer check, which may leave cells out. With none, any digit is right.
        self._checked = set(stored_solution(puzzle).get(DIGITS) or solution[DIGITS])

    def fog_after(self, placed: Set[Cell]) -> Fogged:
        right = placed & self._checked
        return self._covered.difference(*(lit for filled, lit in self._triggers.items() if filled <= right))

    def lifted_by_one_more(self, placed: Set[Cell]) -> dict[Cell, set[Cell]]:
        """Return, for each cell that could be placed next, the cells from which it would lift the fog."""
        right, fogged = placed & self._checked, self.fog_after(placed)
        lifted: dict[Cell, set[Cell]] = {}
        for filled, lit in self._triggers.items():
            if len(missing := filled - right) == 1 and missing <= self._checked:
                lifted.setdefault(min(missing), set()).update(lit & fogged)
        return lifted
