"""Solve and prove unique, in a process that is already running."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from statistics import geometric_mean

import setterkit
from scripts.benchmarks.iss import Iss, Outcome
from scripts.benchmarks.puzzles import Case
from setterkit import Puzzle
from setterkit.analysis.counting import count_solutions
from setterkit.analysis.solving import swappable_layers
from setterkit.grid import DIGITS

MOST_RUNS = 5
ENOUGH_SECONDS = 0.5


def prove(source: str, timeout: float) -> Outcome:
    """Time a puzzle that is freshly read, so that nothing is left on it from an earlier run."""
    puzzle: Puzzle = setterkit.read(source, on_warning=id)
    start = time.process_time()
    tally = count_solutions(puzzle, time.monotonic() + timeout, puzzle.grid.layer_names, swappable_layers(puzzle))
    seconds = time.process_time() - start
    digits = [tally.first[DIGITS][cell] for cell in puzzle.grid.cells] if tally.first else None
    return Outcome(tally.count, digits if tally.count == "unique" else None, seconds)


def best_of(run: Callable[[], Outcome]) -> Outcome:
    runs = [run()]
    while len(runs) < MOST_RUNS and sum(outcome.seconds for outcome in runs) < ENOUGH_SECONDS:
        runs.append(run())
    return min(runs, key=lambda outcome: outcome.seconds)


def compare(title: str, cases: Iterable[Case], iss: Iss, timeout: float, *, verbose: bool) -> bool:
    """Print both solvers' times, and say whether they agree on every puzzle that both decide."""
    pairs: list[tuple[Outcome, Outcome]] = []
    disputed = []
    cases = list(cases)
    for case in cases[:30]:
        iss.ask(do="solve", text=case.iss_text, solutions=2, backtracks=2000)  # Lets node compile the solver.
    for case in cases:
        ours = best_of(partial(prove, setterkit.write(case.puzzle, "json"), timeout))
        theirs = best_of(partial(iss.prove, case.iss_text))
        pairs.append((ours, theirs))
        if case.puzzle.grid.holes and theirs.digits:
            width, grid = case.puzzle.grid.cols, case.puzzle.grid
            theirs = theirs._replace(digits=[theirs.digits[(row - 1) * width + col - 1] for row, col in grid.cells])
        if "unknown" not in (ours.solutions, theirs.solutions) and ours[:2] != theirs[:2]:
            disputed.append(case.name)
        if verbose:
            times = f"{ours.seconds * 1000:9.1f} ms {theirs.seconds * 1000:9.1f} ms"
            print(
                f"  {case.name:30} {ours.solutions:9}{theirs.solutions:9}{times} {ours.seconds / theirs.seconds:6.1f}x"
            )
    if not pairs:
        print(f"{title}: no puzzles")
        return True
    means = [geometric_mean(pair[side].seconds for pair in pairs) * 1000 for side in (0, 1)]
    open_counts = [sum(pair[side].solutions == "unknown" for pair in pairs) for side in (0, 1)]
    print(
        f"{title}: {len(pairs)} puzzles {dict(Counter(ours.solutions for ours, _ in pairs))}; geometric mean "
        f"{means[0]:.1f} ms, ISS {means[1]:.1f} ms, ratio {means[0] / means[1]:.2f}; "
        f"undecided {open_counts[0]}, by ISS {open_counts[1]}; disagreements: {', '.join(disputed) or 'none'}"
    )
    return not disputed
