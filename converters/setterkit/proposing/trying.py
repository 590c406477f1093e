"""Try a formula on the stored solution, and on shuffled grids to see how much that says."""

import time
from collections.abc import Container, Sequence
from contextlib import suppress
from functools import cached_property
from random import Random

from msgspec import structs

from setterkit.analysis.solving import Solver
from setterkit.errors import InputError
from setterkit.grid import DIGITS, Answer, Cell, Grid
from setterkit.language import tree
from setterkit.language.evaluator import Evaluator, Scope
from setterkit.language.failures import Known
from setterkit.language.surroundings import Surroundings
from setterkit.layers import format_answer
from setterkit.marks.mark import Mark
from setterkit.proposing.proposal import Fit
from setterkit.puzzle import Puzzle, completed, given_values, stored_solution
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules.board import Board
from setterkit.rules.filled import BlankCellError, Filled
from setterkit.rules.filled_structures import FilledStructures
from setterkit.rules.formula import Formula
from setterkit.solver.model import Model, OutOfTimeError

_SHUFFLES = 20
_ENOUGH_OBEYING = 6
"""After so many, a further shuffle would only say again that the formula is common."""
_STEP_COST = 10
"""A formula that takes a tenth of the steps that it may is too heavy to try among hundreds."""
_MOST_SEARCHES, _SECONDS_TO_SEARCH = 10, 5
_CHANCE_IF_SEARCHED = 0.3
"""A layer that is free to choose makes a formula easier to obey, by how much is not known."""


def completed_fit(puzzle: Puzzle, deadline: float) -> Fit:
    """Say whether any solution has all that the stored one has. How many there are is never asked."""
    givens = format_answer(puzzle.grid, completed(puzzle, stored_solution(puzzle)))
    try:
        with Solver(
            structs.replace(puzzle, givens=givens), min(deadline, time.monotonic() + _SECONDS_TO_SEARCH)
        ) as one:
            return "obeyed" if one.find_any() else "broken"
    except OutOfTimeError:
        return "untested"


def check_encoding(puzzle: Puzzle, formulas: Container[str], deadline: float) -> None:
    """Raise the InputError that a search would for these formulas. A plain check may stop before it meets the cause."""
    with suppress(OutOfTimeError):
        model = Model(min(deadline, time.monotonic() + _SECONDS_TO_SEARCH))
        board = Board(model, puzzle.grid, puzzle.rules, given_values(puzzle), surroundings_of(puzzle))
        for rule in puzzle.rules:
            if isinstance(rule, Formula) and rule.formula.strip() in formulas:
                rule.post(board)


class Trial:
    def __init__(self, puzzle: Puzzle, marks: Sequence[Mark], deadline: float) -> None:
        self._deadline, self._searches_left = deadline, _MOST_SEARCHES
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

    def searched_fit(self, formula: str) -> Fit | None:
        """Like `fit`. Where the stored solution lacks a layer, ask the solver if it can be completed to obey."""
        if self.fit(formula) == "untested" and self.has_solution and self._searches_left:
            self._searches_left -= 1
            try:
                self._fits[formula] = completed_fit(self._with(Formula(formula)), self._deadline)
            except InputError:
                self._fits[formula] = None
            self._chances[formula] = _CHANCE_IF_SEARCHED
        return self._fits[formula]

    def _with(self, rule: Formula) -> Puzzle:
        return structs.replace(self._puzzle, rules=(*self._puzzle.rules, rule), grid=rule.with_own_layers(self._grid))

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
            if rule.declared_layers:
                return "untested"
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
        evaluator.step_cost = _STEP_COST
        return all(_holds_lazily(evaluator, known, *part) for part in evaluator.requirements(rule.statements))

    def _filled(self, answer: Answer) -> Filled:
        return Filled(self._grid, self._puzzle.rules, answer, self._surroundings)

    @cached_property
    def _shuffled(self) -> list[Filled]:
        random = Random(0)
        return [self._filled(_shuffled(self._grid, self._answer, random)) for _ in range(_SHUFFLES)]


def _holds_lazily(evaluator: Evaluator, known: Known, node: tree.Expression, scope: Scope) -> bool:
    """Stop at the first mark that fails, which for most of what is tried is the first mark."""
    match node:
        case tree.Connective("and", parts):
            return all(_holds_lazily(evaluator, known, part, scope) for part in parts)
        case tree.Call(tree.Builtin("all"), [tree.Each(item, loops)]):
            rounds = evaluator.rounds(loops, scope, known.items)
            return all(_holds_lazily(evaluator, known, item, inner) for _, inner in rounds)
    return bool(evaluator.holds(node, scope))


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
