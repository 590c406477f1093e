"""Remove what a valid puzzle does not need."""

import time
from collections.abc import Callable, Sequence
from random import Random

from setterkit.analysis.checking import check
from setterkit.analysis.coding import deadline_after
from setterkit.analysis.no_result import UndecidedError
from setterkit.analysis.report import Report
from setterkit.analysis.solving import STOPS, why_stopped
from setterkit.analysis.symmetry import Symmetry
from setterkit.errors import InputError, counted, listed, quoted, suggestion
from setterkit.generating.clue_groups import groups_of, is_symmetric, items_of, symmetry_named, with_single_clues
from setterkit.generating.editing import GivenValue, Item, described
from setterkit.generating.keeping import keeper
from setterkit.generating.trimming import Trimmer
from setterkit.grid import DIGITS
from setterkit.layers import parse_answer
from setterkit.puzzle import Puzzle, checked
from setterkit.solver.model import OutOfTimeError
from setterkit.tasks.revision import Revision, prove, require_valid, revision

CEILINGS = ("easy", "medium", "hard")


def trim(
    puzzle: Puzzle,
    keep: Sequence[str],
    symmetry: str | None,
    ceiling: str | None,
    seed: int,
    timeout: float,
    on_progress: Callable[[float], object] = lambda _: None,
) -> Revision:
    """The proof of the result has a time limit of its own, so that a search that runs out of time loses no work."""
    grid, deadline = puzzle.grid, deadline_after(timeout)
    is_kept, move = keeper(puzzle, keep), None if symmetry is None else symmetry_named(symmetry, grid)
    if ceiling not in (None, *CEILINGS):
        advice = suggestion(str(ceiling), CEILINGS)
        raise InputError(f"the difficulty is {listed(CEILINGS, 'or')}, not {quoted(ceiling)}{advice}")
    report = check(puzzle, timeout)
    require_valid(report, "only a valid puzzle is trimmed")
    solution = parse_answer(grid, report.solution or {}, "the solution")
    alike = Symmetry(puzzle)
    alike.try_on(solution)
    alike.prove(deadline)
    is_easy_enough = _ceiling_test(puzzle, report, ceiling, deadline)

    whole = with_single_clues(puzzle)
    groups = [group for group in groups_of(whole, move) if not any(map(is_kept, group))]
    Random(seed).shuffle(groups)
    # What spoils the symmetry goes first.
    groups.sort(key=lambda group: (move and is_symmetric(group, grid, move), _turn(group[0])))
    trimmer, stopped = Trimmer(whole, solution, alike.proved, is_easy_enough, deadline), ""
    try:
        for share in trimmer.trim(groups):
            on_progress(share)
    except STOPS as stop:
        stopped = f"; {why_stopped(stop)}, so more may be removable"
    result = checked(trimmer.puzzle) if trimmer.removed else puzzle
    prove(result, solution, timeout)

    warnings = [f"kept {count}, since {reason}" for reason, count in trimmer.held_back().items()]
    if move and (odd := [group[0] for group in groups_of(trimmer.puzzle, move) if not is_symmetric(group, grid, move)]):
        warnings.append(f"the result is not symmetric, and nor was the puzzle: see {described(odd[0], grid)}")
    summary = f"removed {_tally(trimmer.removed)}, which leaves {_tally(items_of(trimmer.puzzle))}{stopped}"
    return revision(result, summary, removed=trimmer.removed, complete=not stopped, warnings=warnings)


def _turn(item: Item) -> int:
    """A given shade costs a sentence in the rules, so it goes first. Clues go last, for the puzzle to lean on."""
    if not isinstance(item, GivenValue):
        return 2
    return 1 if item.layer == DIGITS else 0


def _tally(items: Sequence[Item]) -> str:
    givens = sum(isinstance(item, GivenValue) for item in items)
    return f"{counted(givens, 'given')} and {counted(len(items) - givens, 'clue')}"


def _ceiling_test(puzzle: Puzzle, report: Report, ceiling: str | None, deadline: float) -> Callable[[Puzzle], bool]:
    """Every trial has the solution of `report`, and no other."""
    if ceiling is None:
        return lambda _: True
    from setterkit.deduction.rating import rated

    allowed, start = CEILINGS[: CEILINGS.index(ceiling) + 1], rated(report, puzzle, deadline)
    if start.difficulty is None:
        raise UndecidedError(f"a ceiling needs a rating, and the puzzle has {start.warnings[-1]}")
    if start.difficulty not in allowed:
        raise InputError(f'the puzzle is rated "{start.difficulty}" already, which is above the ceiling "{ceiling}"')

    def is_easy_enough(trial: Puzzle) -> bool:
        found = rated(report, trial, deadline)
        if found.difficulty is None and time.monotonic() >= deadline:
            raise OutOfTimeError
        return found.difficulty in allowed

    return is_easy_enough
