"""Try a formula on the stored solution, and on shuffled grids to see how much that says."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from setterkit.errors import InputError
from setterkit.grid import DIGITS, Answer, Cell, Grid
from setterkit.language.evaluator import Evaluator
from setterkit.language.failures import Known
from setterkit.language.surroundings import Surroundings
from setterkit.marks.mark import Mark
from setterkit.proposing.proposal import Fit
from setterkit.puzzle import Puzzle, completed, given_values, stored_solution
from setterkit.rules.filled import BlankCellError, Filled
from setterkit.rules.filled_structures import FilledStructures
from setterkit.rules.formula import Formula

_SHUFFLES = 20
_ENOUGH_OBEYING = 6
"""After so many, a further shuffle would only say again that the formula is common."""


class Trial:
    def __init__(self, puzzle: Puzzle, marks: Sequence[Mark]) -> None:
        self._puzzle, self._grid = puzzle, puzzle.grid
        self._surroundings = Surroundings(tuple(marks), tuple(given_values(puzzle).get(DIGITS, ())))
        stored = stored_solution(puzzle)
        self.has_solution = bool(stored)
        self._answer = completed(puzzle, stored) if stored else _any_digits(puzzle.grid)
        self._stored = self._filled(self._answer)
        self._fits: dict[str, Fit | None] = {}
        self._chances: dict[str, float] = {}

    def fit(self, formula: str) -> Fit | None:
        """Return None if the formula makes no sense on this puzzle."""
        if formula not in self._fits:
            self._fits[formula] = self._fit(Formula(formula))
        return self._fits[formula]

    def chance(self, formula: str) -> float:
        """Estimate the share of grids that obey a formula which the stored solution obeys."""
        if formula not in self._chances:
            obeying = tried = 0
            for filled in self._shuffled:
                tried += 1
                obeying += self._may_hold(Formula(formula), filled)
                if obeying == _ENOUGH_OBEYING:
                    break
            self._chances[formula] = obeying / tried
        return self._chances[formula]

    def faults(self, formula: str) -> tuple[str, ...]:
        try:
            found = Formula(formula).faults(self._stored)
        except InputError:  # a part that only the search for further faults reaches
            return ()
        return tuple(dict.fromkeys(str(cell) for fault in found for cell in fault.cells))

    def _fit(self, rule: Formula) -> Fit | None:
        try:
            if not self._grid.digits or (rule.source.uses_shading and not self._grid.shading):
                return None
            try:
                holds = self._holds(rule, self._stored)
            except BlankCellError:
                return "broken" if self.has_solution and rule.faults(self._stored) else "untested"
        except InputError:
            return None
        if not self.has_solution:
            return "untested"
        return "obeyed" if holds else "broken"

    def _may_hold(self, rule: Formula, filled: Filled) -> bool:
        try:
            return self._holds(rule, filled)
        except (BlankCellError, InputError):
            return True

    def _holds(self, rule: Formula, filled: Filled) -> bool:
        filled.turn_to(rule)
        known = Known(filled.digit, filled.value, filled.shade, FilledStructures(filled))
        evaluator = Evaluator(known, self._grid, self._surroundings)
        return all(evaluator.holds(*part) for part in evaluator.requirements(rule.statements))

    def _filled(self, answer: Answer) -> Filled:
        return Filled(self._grid, self._puzzle.rules, answer, self._surroundings)

    @cached_property
    def _shuffled(self) -> list[Filled]:
        random = Random(0)
        return [self._filled(_shuffled(self._grid, self._answer, random)) for _ in range(_SHUFFLES)]


def _any_digits(grid: Grid) -> Answer:
    digits = grid.digit_range or range(1)
    return {DIGITS: {cell: digits[(cell.row + cell.col) % len(digits)] for cell in grid.cells}}


def _shuffled(grid: Grid, answer: Answer, random: Random) -> Answer:
    """Rename the digits, and move rows and columns in such a way that a sudoku stays one."""
    first_box = grid.boxes[0] if grid.boxes else grid.cells
    rows = _order(grid.rows, len({cell.row for cell in first_box}), random)
    cols = _order(grid.cols, len({cell.col for cell in first_box}), random)
    names = dict(zip(grid.digit_range, random.sample(grid.digit_range, len(grid.digit_range))))
    moved: Answer = {
        layer: {cell: values.get(Cell(rows[cell.row - 1], cols[cell.col - 1]), values[cell]) for cell in values}
        for layer, values in answer.items()
        if all(cell in grid for cell in values)
    }
    return answer | moved | {DIGITS: {cell: names.get(one, one) for cell, one in moved.get(DIGITS, {}).items()}}


def _order(count: int, band: int, random: Random) -> list[int]:
    bands = [list(range(start, min(start + band, count + 1))) for start in range(1, count + 1, band)]
    return [line for lines in random.sample(bands, len(bands)) for line in random.sample(lines, len(lines))]
