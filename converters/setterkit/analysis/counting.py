"""Count a puzzle's solutions, as far as two."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from setterkit.analysis.report import Count
from setterkit.analysis.solving import STOPS, DisagreementError, Solver, only, why_stopped
from setterkit.analysis.symmetry import twins
from setterkit.grid import Answer, Grid
from setterkit.layers import differences
from setterkit.puzzle import Puzzle


@dataclass
class Tally:
    count: Count = "unknown"
    first: Answer | None = None
    second: Answer | None = None
    layers: dict[str, Count] = field(default_factory=dict)
    stopped: str = ""
    """Why the search ended early, if it did."""
    is_misfit: bool = False
    """Whether nothing was counted, since no solution has the partial answer that the count was to start from."""


def count_solutions(
    puzzle: Puzzle, deadline: float, layers: Sequence[str], swappable: Sequence[str], start: Answer | None = None
) -> Tally:
    """Count the solutions that differ in `layers`, taking twins under `swappable` as one."""
    tally = Tally(layers=dict.fromkeys(puzzle.grid.layer_names, "unknown"))
    try:
        with Solver(puzzle, deadline) as solver:
            tally.first = solver.find(start)
            tally.is_misfit = bool(start) and tally.first is None
            if not tally.is_misfit:
                _search(solver, puzzle.grid, tally, layers, swappable)
    except DisagreementError as error:
        return Tally(stopped=why_stopped(error))
    except STOPS as stop:
        tally.stopped = why_stopped(stop)
    return tally


def _search(solver: Solver, grid: Grid, tally: Tally, layers: Sequence[str], swappable: Sequence[str]) -> None:
    if (first := tally.first) is None:
        tally.count, tally.layers = "none", dict.fromkeys(tally.layers, "none")
        return
    tally.second = solver.find(other_than=twins(only(first, layers), swappable))
    tally.count = "unique" if tally.second is None else "multiple"
    for layer in tally.layers:
        same = list(twins(only(first, [layer]), swappable))
        if tally.second is None and layer in layers:
            tally.layers[layer] = "unique"
        elif tally.second and all(differences(grid, twin, tally.second) for twin in same):
            tally.layers[layer] = "multiple"
        else:
            tally.layers[layer] = "unique" if solver.find(other_than=same) is None else "multiple"
