"""Solve and prove unique, in a process that is already running."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from statistics import geometric_mean

import setterkit
from scripts.benchmarks.iss import Iss, Outcome
from scripts.benchmarks.puzzles import Case
from scripts.benchmarks.timed_check import timed_check
from setterkit.analysis.classics import is_classic
from setterkit.grid import Grid

WARM_UP_PUZZLES = 30
"""Node compiles code only once it has run for a while."""

MOST_RUNS = 5
ENOUGH_SECONDS = 0.5


def prove(source: str, timeout: float) -> Outcome:
    return Outcome(**timed_check(source, timeout))


def best_of(run: Callable[[], Outcome], most_runs: int = MOST_RUNS) -> Outcome:
    runs = [run()]
    while len(runs) < most_runs and sum(outcome.seconds for outcome in runs) < ENOUGH_SECONDS:
        runs.append(run())
    return min(runs, key=lambda outcome: outcome.seconds)


def compare(title: str, cases: Iterable[Case], iss: Iss, timeout: float, *, verbose: bool) -> bool:
    """Print both solvers' times, and say whether they agree on every puzzle that both decide."""
    cases = list(cases)
    for case in cases[:WARM_UP_PUZZLES]:
        iss.ask(do="solve", text=case.iss_text, solutions=2, backtracks=2000)
    decided: list[tuple[Outcome, Outcome]] = []
    disputed = []
    for case in cases:
        # The engine that is kept for classics would remember the first run.
        most_runs = 1 if is_classic(case.puzzle) else MOST_RUNS
        ours = best_of(partial(prove, setterkit.write(case.puzzle, "json"), timeout), most_runs)
        theirs = _without_holes(best_of(partial(iss.prove, case.iss_text)), case.puzzle.grid)
        is_open = "unknown" in (ours.solutions, theirs.solutions)
        if not is_open:
            decided.append((ours, theirs))
            if (ours.solutions, ours.digits) != (theirs.solutions, theirs.digits):
                disputed.append(case.name)
        if verbose or is_open:
            print(f"  {case.name:30} {_cell(ours)}   ISS {_cell(theirs)}")
    print(f"{title}: both decide {len(decided)} of {len(cases)}; they disagree on {', '.join(disputed) or 'none'}")
    _print_means("all", decided)
    _print_means("unique", [pair for pair in decided if pair[0].solutions == "unique"])
    return not disputed


def _without_holes(outcome: Outcome, grid: Grid) -> Outcome:
    digits = outcome.digits and [outcome.digits[(row - 1) * grid.cols + col - 1] for row, col in grid.cells]
    return outcome._replace(digits=digits)


def _cell(outcome: Outcome) -> str:
    return f"{outcome.solutions:9}{outcome.seconds * 1000:9.1f} ms"


def _print_means(title: str, pairs: Sequence[tuple[Outcome, Outcome]]) -> None:
    if pairs:
        ours, theirs = (geometric_mean(outcome.seconds for outcome in side) * 1000 for side in zip(*pairs))
        print(f"  {title} ({len(pairs)}): geometric mean {ours:.1f} ms, ISS {theirs:.1f} ms, ratio {ours / theirs:.2f}")
