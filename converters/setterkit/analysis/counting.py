"""Count a puzzle's solutions, as far as two."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from setterkit.analysis.classics import is_classic, unchecked_solutions
from setterkit.analysis.coding import deadline_after
from setterkit.analysis.report import Count
from setterkit.analysis.solving import STOPS, DisagreementError, Solver, only, verified, why_stopped
from setterkit.analysis.swaps import Swap, other_than_twins, twins
from setterkit.analysis.symmetry import Symmetry
from setterkit.grid import DIGITS, SHADING, Answer, Grid
from setterkit.layers import differences
from setterkit.puzzle import Puzzle

ASIDE_SECONDS = 5
"""For a proof about twins that the count does not rest on."""


@dataclass
class Tally:
    count: Count = "unknown"
    first: Answer | None = None
    second: Answer | None = None
    layers: dict[str, Count] = field(default_factory=dict)
    swaps: Sequence[Swap] = ()
    """Those that were proved to make no difference."""
    stopped: str = ""
    """Why the search ended early, if it did."""
    is_misfit: bool = False
    """Whether nothing was counted, since no solution has the partial answer that the count was to start from."""


def count_solutions(
    puzzle: Puzzle,
    deadline: float,
    layers: Sequence[str],
    start: Answer | None = None,
    *,
    passed: Answer | None = None,
    twins_are_one: bool = True,
) -> Tally:
    """Count the solutions that differ in `layers`. `passed` is an answer that the plain checks have accepted."""
    tally = Tally(layers=dict.fromkeys(puzzle.grid.layer_names, "unknown"))
    symmetry = Symmetry(puzzle)
    if not twins_are_one:
        symmetry.swaps = symmetry.unproved = []
    try:
        if not start and is_classic(puzzle) and len(found := unchecked_solutions(puzzle, deadline)) < 2:
            if not found:
                return Tally("none", layers={DIGITS: "none"})
            return Tally("unique", verified(puzzle, found[0], passed), layers={DIGITS: "unique"})
        with Solver(puzzle, deadline, passed) as solver:
            tally.first = solver.find(start)
            if tally.first is None and start:
                return Tally(layers=tally.layers, is_misfit=True)
            if tally.first is None:
                return Tally("none", layers=dict.fromkeys(tally.layers, "none"))
            symmetry.try_on(tally.first)
            _seek_second(solver, tally, tally.first, layers, symmetry, deadline)
            if puzzle.grid.layer_names == (SHADING,) and tally.second == Swap(SHADING).made_in(tally.first):
                # Two solutions that differ in every cell do not show where the puzzle is loose.
                tally.second = solver.find(other_than=[tally.first, tally.second]) or tally.second
            _count_each_layer(solver, puzzle.grid, tally, tally.first, layers, symmetry)
    except DisagreementError as error:
        return Tally(stopped=why_stopped(error))
    except STOPS as stop:
        tally.stopped = why_stopped(stop)
    tally.swaps = symmetry.proved
    return tally


def _seek_second(
    solver: Solver, tally: Tally, first: Answer, layers: Sequence[str], symmetry: Symmetry, deadline: float
) -> None:
    def rests_on_unproved() -> bool:
        return tally.second is None and any(swap.layer in layers for swap in symmetry.unproved)

    second_under = partial(other_than_twins, partial(solver.find, None), only(first, layers))
    assumed = symmetry.swaps
    tally.second = second_under(assumed)
    if not rests_on_unproved():
        tally.count = "unique" if tally.second is None else "multiple"
    symmetry.prove(deadline if rests_on_unproved() else min(deadline, deadline_after(ASIDE_SECONDS)))
    if tally.count != "unknown":
        return
    if symmetry.swaps != assumed:
        tally.second = second_under(symmetry.swaps)
    if rests_on_unproved():
        tally.stopped = symmetry.doubt
    else:
        tally.count = "unique" if tally.second is None else "multiple"


def _count_each_layer(
    solver: Solver, grid: Grid, tally: Tally, first: Answer, layers: Sequence[str], symmetry: Symmetry
) -> None:
    for layer in tally.layers:
        same = list(twins(only(first, [layer]), symmetry.swaps))
        if tally.second is None and layer in layers:
            is_unique = True
        elif tally.second and all(differences(grid, twin, tally.second) for twin in same):
            is_unique = False
        else:
            is_unique = solver.find(other_than=same) is None
        if not (is_unique and any(swap.layer == layer for swap in symmetry.unproved)):
            tally.layers[layer] = "unique" if is_unique else "multiple"
