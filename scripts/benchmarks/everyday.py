"""Classics and "5 on a Side", in a running process, beside an earlier release of setterkit."""

import json
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import geometric_mean

import setterkit
from scripts.benchmarks import batches, puzzles, timed_check, warm
from scripts.benchmarks.iss import Outcome
from scripts.benchmarks.peer import Peer
from setterkit import Puzzle

CLASSICS = 200
FORMULAS = {
    "distinct-shaded-sums": "all_different(sum(c.digit for c in box if c.shaded) for box in boxes)",
    "same-shade": "all(c.shaded for c in cells if c.digit == 5) or not any(c.shaded for c in cells if c.digit == 5)",
}

Prove = Callable[[str], Outcome]


class Release(Peer):
    def __init__(self, checkout: Path) -> None:
        super().__init__([sys.executable, "-P", timed_check.__file__], os.environ | batches.path_of(checkout))

    def prove(self, source: str, timeout: float, with_reading: bool = False) -> Outcome:
        return Outcome(**self.ask(source=source, timeout=timeout, with_reading=with_reading))


def compare_classics(release: Release, timeout: float) -> bool:
    ours, theirs = (partial(prove, timeout=timeout, with_reading=True) for prove in (warm.prove, release.prove))
    runs = [_in_turn(partial(ours, grid), partial(theirs, grid)) for grid in batches.sudokus(CLASSICS)]
    return _printed("classics, read and check", "the release", runs)


def compare_fives(corpus: Path, release: Release, timeout: float) -> bool:
    ours, theirs = (partial(prove, timeout=timeout) for prove in (warm.prove, release.prove))
    fives = [puzzle for _, puzzle in puzzles.reference(corpus)]
    links = [setterkit.write(puzzle, "sudokupad", on_warning=id) for puzzle in fives]
    runs = [_in_turn(partial(ours, link), partial(theirs, link)) for link in links]
    agrees = _printed("5 on a Side, from its link", "the release", runs)
    for kind in FORMULAS:
        runs = [
            _in_turn(partial(ours, _with_formula(puzzle, kind)), partial(ours, setterkit.write(puzzle, "json")))
            for puzzle in fives
        ]
        agrees &= _printed(f"5 on a Side, with a formula for {kind}", "the built-in rule", runs)
    return agrees


def _with_formula(puzzle: Puzzle, kind: str) -> str:
    document = json.loads(setterkit.write(puzzle, "json"))
    formula = {"type": "formula", "formula": FORMULAS[kind]}
    return json.dumps(document | {"rules": [formula if rule["type"] == kind else rule for rule in document["rules"]]})


def _in_turn(*sides: Callable[[], Outcome]) -> list[Outcome]:
    """Return each side's best run. They take turns, so that a change in the machine's load meets both."""
    rounds = [[side() for side in sides] for _ in range(warm.MOST_RUNS)]
    return [min(runs, key=lambda outcome: outcome.seconds) for runs in zip(*rounds)]


def _printed(title: str, peer: str, pairs: Sequence[Sequence[Outcome]]) -> bool:
    """Print both sides' times, and say whether they agree on every puzzle."""
    ours, theirs = (geometric_mean(outcome.seconds for outcome in side) * 1000 for side in zip(*pairs))
    worst = max(one.seconds / other.seconds for one, other in pairs)
    disputed = sum((one.solutions, one.digits) != (other.solutions, other.digits) for one, other in pairs)
    print(
        f"{title} ({len(pairs)}): geometric mean {ours:.2f} ms, {peer} {theirs:.2f} ms, ratio {ours / theirs:.2f}, "
        f"at worst {worst:.2f}; they disagree on {disputed}"
    )
    return not disputed
