"""Search for a puzzle's solutions."""

from collections.abc import Iterable, Sequence
from typing import Self

from setterkit.analysis.verification import broken_rules
from setterkit.grid import Answer
from setterkit.puzzle import Puzzle, given_values
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules.board import Board
from setterkit.solver.model import Model
from setterkit.solver.search import Search


class DisagreementError(Exception):
    """The solver gave a grid that the plain checks reject: a fault in setterkit, never in the puzzle."""


def find_answer(board: Board, search: Search, assumed: Iterable[int], other_than: Iterable[Answer]) -> Answer | None:
    """Search once, leaving later searches free. The caller puts the answer through the plain checks."""
    asked = board.model.new()
    for answer in other_than:
        board.model.check_time()
        board.model.add(-asked, *(-literal for literal in board.literals_of(answer)))
    assignment = search.find([asked, *assumed])
    board.model.add(-asked)
    return None if assignment is None else board.answer(assignment)


class Solver:
    """Finds solutions one after another. Making one, and each search, may raise OutOfTimeError."""

    def __init__(self, puzzle: Puzzle, deadline: float) -> None:
        self._puzzle = puzzle
        self._board = Board(Model(deadline), puzzle.grid, puzzle.rules, given_values(puzzle), surroundings_of(puzzle))
        for rule in puzzle.rules:
            self._board.post(rule)
        self._search = Search(self._board.model)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._search.close()
        self._board.close()

    def find(self, agreeing_with: Answer | None = None, other_than: Iterable[Answer] = ()) -> Answer | None:
        """Return a solution that has all of one partial answer and none of the others in full, or None."""
        answer = find_answer(self._board, self._search, self._board.literals_of(agreeing_with or {}), other_than)
        if answer is not None and (findings := broken_rules(self._puzzle, answer)):
            raise DisagreementError(f"{findings[0].rule}: {findings[0].message}")
        return answer

    def exclude(self, answer: Answer) -> None:
        """Rule an answer out of all later searches."""
        self._board.model.add(*(-literal for literal in self._board.literals_of(answer)))


def swappable_layers(puzzle: Puzzle) -> list[str]:
    """Return the layers whose two shades no given and no rule tells apart."""
    grid, rules = puzzle.grid, puzzle.rules
    return [
        layer
        for layer in grid.shade_layers
        if layer not in given_values(puzzle) and not any(rule.tells_shades_apart(layer, grid, rules) for rule in rules)
    ]


def only(answer: Answer, layers: Sequence[str]) -> Answer:
    return {layer: values for layer, values in answer.items() if layer in layers}
