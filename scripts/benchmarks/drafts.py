"""True candidates and counts of drafts: published 9x9 variant sudokus with some of their clues taken away."""

import time
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

import setterkit
from scripts.benchmarks.iss import Iss
from scripts.benchmarks.puzzles import Case
from setterkit import Puzzle, PuzzleError
from setterkit.generating.clue_groups import is_clue
from setterkit.generating.editing import Item, edited, givens_of
from setterkit.grid import DIGITS
from setterkit.puzzle import given_values, without_answers
from setterkit.rules.neighbours import Unrelated

SHARES = (0.1, 0.3, 0.6)
"""Of a puzzle's givens and clues, that a draft lacks."""
LIMIT = 1000
MOST_BACKTRACKS = 1_000_000


class Timing(NamedTuple):
    candidates: float
    with_count: float
    iss_candidates: float
    iss_with_count: float


def drafts(cases: Iterable[Case], share: float) -> Iterator[Case]:
    for case in cases:
        puzzle, grid = without_answers(case.puzzle), case.puzzle.grid
        if (grid.rows, grid.cols, grid.layer_names, len(puzzle.rules) > 1) != (9, 9, (DIGITS,), True):
            continue
        # Under "all dots are given", a draft with a dot less would have no solution.
        demanded = tuple(kind for rule in puzzle.rules if isinstance(rule, Unrelated) for kind in rule.marks)
        items: list[Item] = [rule for rule in puzzle.rules if is_clue(rule, grid) and not isinstance(rule, demanded)]
        items += givens_of(given_values(puzzle))
        draft = edited(puzzle, removed=Random(case.name).sample(items, round(share * len(items) + 0.49)))
        try:
            yield Case(case.name, setterkit.write(draft, "json"), draft, setterkit.write(draft, "iss", on_warning=id))
        except PuzzleError:
            continue


def _explored(source: str, limit: int, timeout: float) -> tuple[list[list[int]] | None, int | None, float]:
    """Return the candidates and the count, as far as one over the limit, where these are settled; and the time."""
    puzzle: Puzzle = setterkit.read(source)
    start = time.process_time()
    found = setterkit.explore(puzzle, limit, timeout, ignore_unread=True)
    seconds = time.process_time() - start
    if not found.candidates_complete:
        return None, None, seconds
    candidates = [list(map(int, tokens)) for tokens in found.candidates[DIGITS].values()]
    return candidates, found.count if found.complete else limit + 1, seconds


def compare(cases: Sequence[Case], iss: Iss, timeout: float, *, verbose: bool) -> bool:
    """Print both solvers' times, and say whether they agree on every draft that both settle."""
    disputed = []
    for share in SHARES:
        timings, settled = [], 0
        for draft in drafts(cases, share):
            candidates, _, alone = _explored(draft.source, 1, timeout)
            again, count, together = _explored(draft.source, LIMIT, timeout)
            theirs = iss.ask(do="explore", text=draft.iss_text, limit=LIMIT + 1, backtracks=MOST_BACKTRACKS)
            timings.append(Timing(alone, together, theirs["seconds"], theirs["seconds"] + theirs["countSeconds"]))
            pairs = [(candidates, theirs["candidates"]), (again, theirs["candidates"]), (count, theirs["count"])]
            both = [pair for pair in pairs if None not in pair]
            settled += len(both) == len(pairs)
            if any(ours != other for ours, other in both):
                disputed.append(f"{draft.name} at {share:.0%}")
            if verbose:
                print(f"  {draft.name} {count} solutions:", *(f"{seconds:.2f}" for seconds in timings[-1]), flush=True)
        print(f"drafts without {share:.0%} of their clues: both settle {settled} of {len(timings)}")
        for name, times in zip(Timing._fields, zip(*timings)):
            quick = sum(seconds < 1 for seconds in times) / len(times)
            most = quantiles(times, n=10)[-1]
            print(
                f"  {name:15} median {median(times) * 1000:.0f} ms, nine in ten {most * 1000:.0f} ms,"
                f" slowest {max(times):.1f} s, under a second {quick:.0%}"
            )
    print(f"drafts: they disagree on {', '.join(disputed) or 'none'}")
    return not disputed
