"""What a solver has learnt so far, and the digits that it forces."""

from collections.abc import Collection, Iterable, Sequence

from setterkit.analysis.solving import BoardSearch, DisagreementError
from setterkit.grid import DIGITS, Answer, Cell
from setterkit.language.surroundings import Surroundings
from setterkit.puzzle import Puzzle
from setterkit.rules.base import Rule
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.solver.model import Literal, Model


class Knowledge(BoardSearch):
    """It only grows, so one search serves all the rounds."""

    def __init__(
        self,
        puzzle: Puzzle,
        surroundings: Surroundings,
        first: Sequence[Rule],
        twins: Sequence[Answer],
        deadline: float,
    ) -> None:
        """`first` are rules that are known from the start, and `twins` is the solution with its twins."""
        board = Board(Model(deadline), puzzle.grid, puzzle.rules, {}, surroundings, certain=first)
        super().__init__(puzzle, board)
        self._twins, self._solution = twins, twins[0]
        self._learnt: set[Rule] = set()
        self._checked: list[Rule] = []
        self.learn(first)

    def learn(self, rules: Iterable[Rule], *, checks_rivals: bool = False) -> None:
        """With `checks_rivals`, each grid that is taken to leave a digit open is held against these rules."""
        rules = list(dict.fromkeys(rules))
        for rule in self.unknown_among(rules):
            self._learnt.add(rule)
            rule.post(self._board)
        self._checked = rules if checks_rivals else []

    def unknown_among(self, rules: Iterable[Rule]) -> list[Rule]:
        return [rule for rule in dict.fromkeys(rules) if rule not in self._learnt]

    def see(self, values: Answer) -> None:
        self._board.model.require_all(self._board.literals_of(values))

    def _is_right(self, cell: Cell) -> Literal:
        return self._board.contents[cell][self._solution[DIGITS][cell]]

    def place_forced(self, cells: Iterable[Cell]) -> list[Cell]:
        forced = self._forced(cells, ())
        self._board.model.require_all(map(self._is_right, forced))
        return forced

    def _forced(self, cells: Iterable[Cell], assumed: Collection[Literal]) -> list[Cell]:
        forced = list(cells)
        while forced and (rival := self._rival(assumed, [{DIGITS: self._digits(forced)}])):
            forced = [cell for cell in forced if rival[DIGITS][cell] == self._solution[DIGITS][cell]]
        return forced

    def _digits(self, cells: Iterable[Cell]) -> dict[Cell, int]:
        return {cell: self._solution[DIGITS][cell] for cell in cells}

    def _rival(self, assumed: Collection[Literal], other_than: Iterable[Answer]) -> Answer | None:
        rival = self._unchecked_answer(assumed, other_than)
        if rival and self._checked:
            filled = Filled(self._board.grid, self._puzzle.rules, rival, self._board.surroundings)
            if faults := [fault for rule in self._checked for fault in rule.faults(filled)]:
                raise DisagreementError(faults[0].message)
        return rival

    def leaves_one_solution(self) -> bool:
        return self._rival((), self._twins) is None

    def require_truth(self) -> None:
        """Knowledge that ruled out the solution would force anything."""
        if self._unchecked_answer(self._board.literals_of(self._solution), ()) is None:
            raise DisagreementError("what is taken to be visible rules out the solution")

    def needed_among(self, rules: Sequence[Rule], cells: Sequence[Cell]) -> list[Rule]:
        """Return some of these further rules that together force the first cell that all do, and need each other."""
        switches = dict(zip(self._board.model.new_many(len(rules)), rules))
        for switch, rule in switches.items():
            with self._board.model.only_if(switch):
                rule.post(self._board)
        forced = self._forced(cells, switches)
        aim = [{DIGITS: self._digits(forced[:1])}] if forced else self._twins
        for switch in list(switches):
            if self._rival(switches.keys() - {switch}, aim) is None:
                del switches[switch]
        return list(switches.values())
