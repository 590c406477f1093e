"""Prove a classic unique on an engine that holds its empty grid already. The givens are only assumed.

What such an engine has learnt sways which solution it finds first. That cannot show where there is one solution, or
none. A puzzle with several is left to an engine of its own, so no result depends on what was checked before.
"""

from functools import lru_cache

from msgspec import structs

from setterkit.analysis.solving import BoardSearch
from setterkit.grid import DIGITS, Answer, Grid
from setterkit.language.surroundings import Surroundings
from setterkit.puzzle import Puzzle, given_values
from setterkit.rules.base import Rule
from setterkit.rules.board import Board
from setterkit.rules.houses import Houses
from setterkit.solver.model import Model

MOST_DIGITS, MOST_CELLS = 9, 81
CELLS_A_GIVEN = 5
"""With fewer givens than one in so many cells, a classic all but surely has several solutions."""
MOST_USES = 100
"""Each use leaves variables and clauses behind, which take memory and slow the next."""


class _EmptyGrid(BoardSearch):
    def __init__(self, grid: Grid, rules: tuple[Rule, ...]) -> None:
        board = Board(Model(), grid, rules, {}, Surroundings())
        for rule in rules:
            rule.post(board)
        super().__init__(Puzzle(grid=grid, rules=rules), board)
        self.uses = 0

    def solutions(self, givens: Answer, deadline: float) -> list[Answer]:
        self.uses += 1
        self._board.model.deadline = deadline
        assumed = self._board.literals_of(givens)
        if (assignment := self._search.find(assumed)) is None:
            return []
        first = self._board.answer(assignment)
        second = self._unchecked_answer(assumed, [first])
        return [first] if second is None else [first, second]


def is_classic(puzzle: Puzzle) -> bool:
    """Say whether the puzzle is a small one of houses and givens alone."""
    grid = puzzle.grid
    return (
        all(isinstance(rule, Houses) for rule in puzzle.rules)
        and grid.layer_kinds == {DIGITS: DIGITS}
        and len(grid.digit_range) <= MOST_DIGITS
        and len(grid.cells) <= min(MOST_CELLS, CELLS_A_GIVEN * len(given_values(puzzle).get(DIGITS, ())))
    )


def unchecked_solutions(classic: Puzzle, deadline: float) -> list[Answer]:
    """Return as many as two. The caller puts them through the plain checks."""
    rules = tuple(structs.replace(rule, look=None) for rule in classic.rules)
    idle = _idle_searches(classic.grid, rules)
    try:
        search = idle.pop()
    except IndexError:
        search = _EmptyGrid(classic.grid, rules)
    # A search that is cut short may still be running, and so is not put back.
    found = search.solutions(given_values(classic), deadline)
    if search.uses < MOST_USES:
        idle.append(search)
    return found


@lru_cache(maxsize=4)
def _idle_searches(grid: Grid, rules: tuple[Rule, ...]) -> list[_EmptyGrid]:
    """Threads each take a search out, so that no two use one at once."""
    return []
