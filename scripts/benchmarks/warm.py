"""Solve and prove unique, in a process that is already running."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from statistics import geometric_mean

from msgspec import structs

import setterkit
from scripts.benchmarks.iss import Iss, Outcome
from scripts.benchmarks.puzzles import Case
from scripts.benchmarks.timed_check import timed_check
from setterkit.analysis.classics import is_classic
from setterkit.grid import DIGITS, Answer, Grid, LayerRows
from setterkit.layers import format_answer
from setterkit.puzzle import Puzzle, given_values, stored_solution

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


def _best_of_puzzle(puzzle: Puzzle, timeout: float) -> Outcome:
    if not is_classic(puzzle):
        return best_of(partial(prove, setterkit.write(puzzle, "json"), timeout))
    # The engine that is kept for classics would remember one that is repeated, so each run has other digits.
    runs = [prove(setterkit.write(_renumbered(puzzle, shift), "json"), timeout) for shift in range(MOST_RUNS)]
    return runs[0]._replace(seconds=min(outcome.seconds for outcome in runs))


def _renumbered(classic: Puzzle, shift: int) -> Puzzle:
    digits = classic.grid.digit_range
    shifted = {digit: digits[(place + shift) % len(digits)] for place, digit in enumerate(digits)}

    def rows(answer: Answer) -> LayerRows:
        values = answer.get(DIGITS, {}).items()
        return format_answer(classic.grid, {DIGITS: {cell: shifted.get(digit, digit) for cell, digit in values}})

    return structs.replace(classic, givens=rows(given_values(classic)), solution=rows(stored_solution(classic)))


def compare(title: str, cases: Iterable[Case], iss: Iss, timeout: float, *, verbose: bool) -> bool:
    """Print both solvers' times, and say whether they agree on every puzzle that both decide."""
    cases = list(cases)
    for case in cases[:WARM_UP_PUZZLES]:
        iss.ask(do="solve", text=case.iss_text, solutions=2, backtracks=2000)
    decided: list[tuple[Outcome, Outcome]] = []
    disputed = []
    for case in cases:
        ours = _best_of_puzzle(case.puzzle, timeout)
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
