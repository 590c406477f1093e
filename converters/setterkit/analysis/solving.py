"""Search for a puzzle's solutions."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Self

from setterkit.analysis.narrowing import Narrower
from setterkit.analysis.verification import broken_rules
from setterkit.grid import Answer
from setterkit.puzzle import Puzzle, given_values
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules.base import Rule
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
        self._put_off: list[Rule] = []
        """Rules that wait until a solution breaks one. Where there is none without them, there is none with them."""
        for rule in puzzle.rules:
            if rule.prunes_little:
                self._put_off.append(rule)
            else:
                rule.post(board)
        if self._put_off:
            board.later_lemmas.append(partial(_post_each, self._put_off, board))
        super().__init__(puzzle, board)
        self._narrower, self._passed = Narrower(board), passed

    def find(self, agreeing_with: Answer | None = None, other_than: Iterable[Answer] = ()) -> Answer | None:
        """Return a solution that has all of one partial answer and none of the others in full, or None."""
        start, unwanted = agreeing_with or {}, list(other_than)
        assumed = [*self._narrower.assumptions(start, unwanted), *self._board.literals_of(start)]
        return self._verified(partial(self._unchecked_answer, assumed, unwanted))

    def find_any(self) -> Answer | None:
        """Like `find`, but without its new variable at each call, which would make a long count quadratic."""
        return self._verified(self._any_unchecked_answer)

    def _any_unchecked_answer(self) -> Answer | None:
        assignment = self._search.find(self._narrower.assumptions({}, ()))
        return None if assignment is None else self._board.answer(assignment)

    def _verified(self, search: Callable[[], Answer | None]) -> Answer | None:
        if (answer := search()) is None:
            return None
        try:
            return verified(self._puzzle, answer, self._passed)
        except DisagreementError:
            if not self._put_off:
                raise
        _post_each(self._put_off, self._board)
        return self._verified(search)

    def exclude(self, answer: Answer) -> None:
        """Rule an answer out of all later searches."""
        self._board.model.never_all(self._board.literals_of(answer))
        self._narrower.note_excluded(answer)


def _post_each(rules: list[Rule], board: Board) -> None:
    """Take each rule off the list once it is posted."""
    while rules:
        rules[-1].post(board)
        rules.pop()


def verified(puzzle: Puzzle, answer: Answer, passed: Answer | None) -> Answer:
    """Put an answer of the solver through the plain checks, unless it is the very one that has `passed` them."""
    if answer != passed and (findings := broken_rules(puzzle, answer)):
        raise DisagreementError(f"{findings[0].rule}: {findings[0].message}")
    return answer


def only(answer: Answer, layers: Sequence[str]) -> Answer:
    return {layer: values for layer, values in answer.items() if layer in layers}
