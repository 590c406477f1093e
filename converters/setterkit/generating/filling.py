"""Random filled grids. Effort is counted in conflicts, never in seconds, so that a seed always gives the same grid."""

from collections.abc import Sequence
from random import Random

from setterkit.grid import DIGITS, Answer, Grid
from setterkit.language.surroundings import Surroundings
from setterkit.rules.base import Rule
from setterkit.rules.board import Board
from setterkit.solver.engine import Engine
from setterkit.solver.model import Literal, Model

FIRST_CONFLICTS = 50_000
CONFLICTS_A_WISH = 200


class Filler:
    """Holds a grid that obeys the rules, and grants wishes about it where that is quickly done."""

    def __init__(self, grid: Grid, rules: Sequence[Rule], givens: Answer, deadline: float) -> None:
        self._board = Board(Model(deadline), grid, rules, givens, Surroundings())
        for rule in rules:
            rule.post(self._board)
        self._engine = Engine()
        self._granted: list[Literal] = []
        self._assignment: set[Literal] = set()

    def start(self) -> bool:
        """Find a first grid, and say whether there was one."""
        return self._solve([], FIRST_CONFLICTS)

    def wish_for(self, clue: Rule) -> bool:
        with self._board.model.only_if(wish := self._board.model.new()):
            clue.post(self._board)
        return self._grant(wish)

    def shuffled(self, random: Random) -> Answer:
        """Wish for a random digit in each cell, and return the grid."""
        grid = self._board.grid
        for cell in random.sample(grid.cells, len(grid.cells)):
            self._grant(self._board.holds(cell, random.choice(grid.digit_range)))
        return {DIGITS: self._board.answer(self._assignment)[DIGITS]}

    def _grant(self, wish: Literal) -> bool:
        if is_granted := wish in self._assignment or self._solve([*self._granted, wish], CONFLICTS_A_WISH):
            self._granted.append(wish)
        return is_granted

    def _solve(self, assumptions: list[Literal], conflicts: int) -> bool:
        model, engine = self._board.model, self._engine
        model.check_time()
        while True:
            engine.declare(model.variable_count)
            engine.add(model.take())
            if not engine.solve_watched(assumptions, conflicts, model.check_time):
                return False
            if model.accepts(found := engine.assignment()):
                self._assignment = found
                return True


def random_digits(grid: Grid, rules: Sequence[Rule], random: Random, deadline: float) -> Answer | None:
    filler = Filler(grid, rules, {}, deadline)
    return filler.shuffled(random) if filler.start() else None
