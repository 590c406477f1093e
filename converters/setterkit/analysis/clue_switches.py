"""One solver in which each clue, rule and given can be switched off."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec import structs

from setterkit.analysis.narrowing import Narrower
from setterkit.analysis.solving import BoardSearch, DisagreementError
from setterkit.analysis.verification import broken_rules
from setterkit.grid import Answer, Cell
from setterkit.layers import format_answer
from setterkit.puzzle import Puzzle, given_values
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules.base import Rule
from setterkit.rules.board import Board
from setterkit.rules.declaration import has_regions_for_boxes
from setterkit.rules.houses import Latin
from setterkit.solver.model import TRUE, Model


class Given(NamedTuple):
    layer: str
    cell: Cell


Switch = int | Given
"""A rule's index, or a given."""


def is_wired_in(rule: Rule) -> bool:
    """Say whether the other rules' encodings build on this one, so that it cannot be switched off."""
    return isinstance(rule, Latin) or rule.changes_values


def without(puzzle: Puzzle, off: Collection[Switch]) -> Puzzle:
    givens = {
        layer: {cell: value for cell, value in values.items() if Given(layer, cell) not in off}
        for layer, values in given_values(puzzle).items()
    }
    rules = tuple(rule for index, rule in enumerate(puzzle.rules) if index not in off)
    grid = puzzle.grid
    # Formulas may go on speaking of the boxes when the rule that brought them is off.
    if has_regions_for_boxes(grid, rules) and not has_regions_for_boxes(grid, puzzle.rules):
        grid = grid.with_named_boxes(grid.boxes)
    return structs.replace(puzzle, grid=grid, rules=rules, givens=format_answer(grid, givens))


class SwitchedSolver(BoardSearch):
    """A clue that is off is still drawn: under "all dots are given", its edge is free, not dotless."""

    def __init__(self, puzzle: Puzzle, deadline: float) -> None:
        model = Model(deadline)
        wired = [rule for rule in puzzle.rules if is_wired_in(rule)]
        board = Board(model, puzzle.grid, puzzle.rules, {}, surroundings_of(puzzle), certain=wired)
        self.switches: dict[Switch, int] = {}
        for index, rule in enumerate(puzzle.rules):
            if not is_wired_in(rule):
                self.switches[index] = model.new()
            with model.only_if(self.switches.get(index, TRUE)):
                rule.post(board)
        for layer, values in given_values(puzzle).items():
            for cell, value in values.items():
                self.switches[Given(layer, cell)] = model.all_of(board.literals_of({layer: {cell: value}}))
        super().__init__(puzzle, board)
        self._narrower = Narrower(board)

    def find(self, off: Collection[Switch], other_than: Iterable[Answer] = ()) -> Answer | None:
        assumed = [on for switch, on in self.switches.items() if switch not in off]
        unwanted = list(other_than)
        assumed += self._narrower.assumptions(given_values(self._puzzle), unwanted)
        answer = self._unchecked_answer(assumed, unwanted)
        if answer is not None and (findings := self.broken(answer, off)):
            raise DisagreementError(findings[0])
        return answer

    def broken(self, answer: Answer, off: Collection[Switch]) -> list[str]:
        """Return how an answer breaks what is switched on, by the plain checks."""
        findings = broken_rules(self._puzzle, answer)
        rules = [found.message for found in findings if found.rule != "givens" and found.index not in off]
        givens = given_values(self._puzzle)
        return rules + [
            f"the given at {switch.cell} is changed"
            for switch in self.switches
            if isinstance(switch, Given) and switch not in off
            if answer[switch.layer][switch.cell] != givens[switch.layer][switch.cell]
        ]
