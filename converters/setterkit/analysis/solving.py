"""Search for a puzzle's solutions."""

from collections.abc import Iterable, Sequence
from typing import Self

from setterkit.analysis.narrowing import Narrower
from setterkit.analysis.verification import broken_rules
from setterkit.grid import Answer
from setterkit.puzzle import Puzzle, given_values
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules.board import Board
from setterkit.rules.formula import UnsolvableRuleError
from setterkit.rules.lemmas import search_with_lemmas
from setterkit.solver.model import Model, OutOfTimeError, TooLargeError


class DisagreementError(Exception):
    """The solver gave a grid that the plain checks reject: a fault in setterkit, never in the puzzle."""


STOPS = (OutOfTimeError, KeyboardInterrupt, DisagreementError)
"""What can end a search before its question is settled."""


def why_stopped(stop: BaseException) -> str:
    """Put one of `STOPS` into words."""
    if isinstance(stop, DisagreementError):
        return f"setterkit's solver and its checks disagree, which is a bug to report ({stop})"
    if isinstance(stop, UnsolvableRuleError):
        return f"a rule of the text cannot be searched: {stop}"
    if isinstance(stop, TooLargeError):
        return "the puzzle is too large to search"
    return "the time limit was reached" if isinstance(stop, OutOfTimeError) else "the search was interrupted"


class BoardSearch:
    """Making one, and each search, may raise OutOfTimeError."""

    def __init__(self, puzzle: Puzzle, board: Board) -> None:
        self._puzzle, self._board, self._search = puzzle, board, search_with_lemmas(board)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._search.close()

    def check_time(self) -> None:
        self._board.model.check_time()

    def _unchecked_answer(self, assumed: Iterable[int], other_than: Iterable[Answer]) -> Answer | None:
        """Search once, leaving later searches free. The caller puts the answer through the plain checks."""
        board, asked = self._board, self._board.model.new()
        for answer in other_than:
            board.model.check_time()
            board.model.never_all([asked, *board.literals_of(answer)])
        assignment = self._search.find([asked, *assumed])
        board.model.require(-asked)
        return None if assignment is None else board.answer(assignment)


class Solver(BoardSearch):
    """Finds solutions one after another."""

    def __init__(self, puzzle: Puzzle, deadline: float, passed: Answer | None = None) -> None:
        """`passed` is an answer that the plain checks have accepted already."""
        board = Board(Model(deadline), puzzle.grid, puzzle.rules, given_values(puzzle), surroundings_of(puzzle))
        for rule in puzzle.rules:
            rule.post(board)
        super().__init__(puzzle, board)
        self._narrower, self._passed = Narrower(board), passed

    def find(self, agreeing_with: Answer | None = None, other_than: Iterable[Answer] = ()) -> Answer | None:
        """Return a solution that has all of one partial answer and none of the others in full, or None."""
        start, unwanted = agreeing_with or {}, list(other_than)
        assumed = [*self._narrower.assumptions(start, unwanted), *self._board.literals_of(start)]
        return self._verified(self._unchecked_answer(assumed, unwanted))

    def find_any(self) -> Answer | None:
        """Like `find`, but without its new variable at each call, which would make a long count quadratic."""
        assignment = self._search.find(self._narrower.assumptions({}, ()))
        return None if assignment is None else self._verified(self._board.answer(assignment))

    def _verified(self, answer: Answer | None) -> Answer | None:
        return None if answer is None else verified(self._puzzle, answer, self._passed)

    def exclude(self, answer: Answer) -> None:
        """Rule an answer out of all later searches."""
        self._board.model.never_all(self._board.literals_of(answer))
        self._narrower.note_excluded(answer)


def verified(puzzle: Puzzle, answer: Answer, passed: Answer | None) -> Answer:
    """Put an answer of the solver through the plain checks, unless it is the very one that has `passed` them."""
    if answer != passed and (findings := broken_rules(puzzle, answer)):
        raise DisagreementError(f"{findings[0].rule}: {findings[0].message}")
    return answer


def only(answer: Answer, layers: Sequence[str]) -> Answer:
    return {layer: values for layer, values in answer.items() if layer in layers}
