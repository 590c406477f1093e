"""Count a puzzle's solutions one by one, up to a limit, and gather their candidates."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from setterkit.analysis.candidates import Candidates
from setterkit.analysis.solving import STOPS, DisagreementError, Solver, why_stopped
from setterkit.analysis.swaps import Swap, nearest_twin, twins
from setterkit.analysis.symmetry import Symmetry
from setterkit.grid import Answer
from setterkit.puzzle import Puzzle, stored_solution


@dataclass
class Census:
    """What was found. It holds as far as it goes, even if the search stopped."""

    swaps: Sequence[Swap] = ()
    count: int = 0
    is_exact: bool = False
    candidates: Candidates | None = None
    has_all_candidates: bool = False
    stopped: str = ""
    """Why the search settled less than it was asked to, if it did."""


class _TwinsDifferError(Exception):
    """A solution and its twin turned out not to count as one."""


def _each_solution(solver: Solver, swaps: Sequence[Swap]) -> Iterator[Answer]:
    """Yield each solution, but none of its twins, and rule them out of later searches."""
    while (answer := solver.find_any()) is not None:
        yield answer
        for twin in twins(answer, swaps):
            solver.check_time()
            solver.exclude(twin)


def take_census(puzzle: Puzzle, limit: int, deadline: float, on_solution: Callable[[Answer, Census], object]) -> Census:
    """`on_solution` hears of each solution that the count or the candidates rest on, with the census until then."""
    symmetry, has_sought_proof = Symmetry(puzzle), False

    def meet(solution: Answer, so_far: Census) -> None:
        nonlocal has_sought_proof
        assumed = symmetry.swaps
        symmetry.try_on(solution)
        if not has_sought_proof:
            has_sought_proof = True
            symmetry.prove((time.monotonic() + deadline) / 2)  # the rest is kept for the count
        if symmetry.swaps != assumed:
            raise _TwinsDifferError
        on_solution(solution, so_far)

    census = None
    while census is None:
        with suppress(_TwinsDifferError):
            census = _census(puzzle, symmetry.swaps, limit, deadline, meet)
    if symmetry.unproved and census.count and not census.stopped:
        census.is_exact = census.has_all_candidates = False
        census.stopped = symmetry.doubt
    return census


def _census(
    puzzle: Puzzle, swaps: Sequence[Swap], limit: int, deadline: float, meet: Callable[[Answer, Census], None]
) -> Census:
    census = Census(swaps)
    try:
        with Solver(puzzle, deadline) as solver:
            for solution in _each_solution(solver, swaps):
                meet(solution, census)
                if census.candidates is None:
                    first = nearest_twin(puzzle.grid, solution, swaps, stored_solution(puzzle))
                    census.candidates = Candidates(puzzle.grid, puzzle.grid.layer_names, first, swaps)
                census.candidates.note(solution)
                if census.count == limit:
                    # What the solver has ruled out is noted already, and so hides no candidate.
                    for further in census.candidates.search(solver):
                        meet(further, census)
                    break
                census.count += 1
            else:
                census.is_exact = True
            census.has_all_candidates = True
    except DisagreementError as error:
        return Census(stopped=why_stopped(error))
    except STOPS as stop:
        census.stopped = why_stopped(stop)
    return census
