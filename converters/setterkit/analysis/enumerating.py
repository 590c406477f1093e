"""Count a puzzle's solutions one by one, up to a limit, and gather their candidates."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from setterkit.analysis import symmetry
from setterkit.analysis.candidates import Candidates
from setterkit.analysis.coding import instruction_for
from setterkit.analysis.solving import STOPS, DisagreementError, Solver, why_stopped
from setterkit.analysis.verification import broken_rules
from setterkit.errors import CodeError
from setterkit.grid import SHADING, Answer
from setterkit.layers.shading import with_shades_swapped
from setterkit.puzzle import Puzzle, stored_solution


@dataclass
class Census:
    """What was found. It holds as far as it goes, even if the search stopped."""

    swappable: Sequence[str] = ()
    count: int = 0
    is_exact: bool = False
    candidates: Candidates | None = None
    has_all_candidates: bool = False
    stopped: str = ""
    """Why the search settled less than it was asked to, if it did."""


class _ShadesDifferError(Exception):
    """A solution and its twin turned out not to count as one."""


def _each_solution(solver: Solver, swappable: Sequence[str]) -> Iterator[Answer]:
    """Yield each solution, but none of its twins, and rule them out of later searches."""
    while (answer := solver.find_any()) is not None:
        yield answer
        for twin in symmetry.twins(answer, swappable):
            solver.exclude(twin)


def take_census(puzzle: Puzzle, limit: int, deadline: float, on_solution: Callable[[Answer], object]) -> Census:
    """`on_solution` hears of each solution that the count or the candidates rest on."""
    swappable = symmetry.swappable_layers(puzzle)
    try:
        return _census(puzzle, swappable, limit, deadline, on_solution)
    except _ShadesDifferError:
        return _census(puzzle, [layer for layer in swappable if layer != SHADING], limit, deadline, on_solution)


def _census(
    puzzle: Puzzle, swappable: Sequence[str], limit: int, deadline: float, on_solution: Callable[[Answer], object]
) -> Census:
    census, twin_test = Census(swappable), _TwinTest(puzzle, swappable, deadline)
    try:
        with Solver(puzzle, deadline) as solver:
            for solution in _each_solution(solver, swappable):
                twin_test.run(solution)
                on_solution(solution)
                if census.candidates is None:
                    first = symmetry.nearest_twin(puzzle.grid, solution, swappable, stored_solution(puzzle))
                    census.candidates = Candidates(puzzle.grid, puzzle.grid.layer_names, first, swappable)
                census.candidates.note(solution)
                if census.count == limit:
                    # What the solver has ruled out is noted already, and so hides no candidate.
                    for further in census.candidates.search(solver):
                        twin_test.run(further)
                        on_solution(further)
                    break
                census.count += 1
            else:
                census.is_exact = True
            census.has_all_candidates = True
    except DisagreementError as error:
        return Census(stopped=why_stopped(error))
    except STOPS as stop:
        census.stopped = why_stopped(stop)
    if twin_test.is_unsettled and not census.stopped:
        census.is_exact = census.has_all_candidates = False
        census.stopped = symmetry.UNSETTLED
    return census


class _TwinTest:
    """Givens and rules tell the shades apart before any search. The code and formulas need a solution to ask it of."""

    def __init__(self, puzzle: Puzzle, swappable: Sequence[str], deadline: float) -> None:
        self._puzzle, self._deadline = puzzle, deadline
        self._asks_formulas = SHADING in swappable and bool(symmetry.shading_formulas(puzzle))
        self._asks_code = SHADING in swappable and _code_reads_shading(puzzle)
        self.is_unsettled = False

    def run(self, solution: Answer) -> None:
        puzzle = self._puzzle
        if self._asks_code and symmetry.code_tells_shades_apart(puzzle, solution):
            raise _ShadesDifferError
        if self._asks_formulas and broken_rules(puzzle, with_shades_swapped(solution, SHADING)):
            raise _ShadesDifferError
        if self._asks_formulas and not self.is_unsettled:
            halfway = (time.monotonic() + self._deadline) / 2  # the rest is kept for the count
            are_told_apart = symmetry.formulas_tell_shades_apart(puzzle, halfway)
            if are_told_apart:
                raise _ShadesDifferError
            self._asks_formulas = self.is_unsettled = are_told_apart is None


def _code_reads_shading(puzzle: Puzzle) -> bool:
    try:
        return SHADING in instruction_for(puzzle, None).layers
    except CodeError:
        return False
