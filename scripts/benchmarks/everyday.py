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

ROOT = Path(__file__).parents[2]
CLASSICS = 200
FORMULAS = {
    "distinct-shaded-sums": "all_different(sum(c.digit for c in box if c.shaded) for box in boxes)",
    "same-shade": "all(c.shaded for c in cells if c.digit == 5) or not any(c.shaded for c in cells if c.digit == 5)",
}

Pass = Callable[[], list[Outcome]]
"""Times each puzzle of a list once."""


class Checkout(Peer):
    def __init__(self, folder: Path, timeout: float) -> None:
        super().__init__([sys.executable, "-P", timed_check.__file__], os.environ | batches.path_of(folder))
        self._timeout = timeout

    def prove(self, sources: Sequence[str], with_reading: bool = False) -> list[Outcome]:
        reply = self.ask(sources=sources, timeout=self._timeout, with_reading=with_reading)
        return [Outcome(**outcome) for outcome in reply["outcomes"]]


def compare_classics(own: Checkout, release: Checkout) -> bool:
    grids = list(batches.sudokus(CLASSICS))
    ours, theirs = (partial(side.prove, grids, with_reading=True) for side in (own, release))
    return _compare("classics, read and check", ours, "the release", theirs)


def compare_fives(corpus: Path, own: Checkout, release: Checkout) -> bool:
    fives = [puzzle for _, puzzle in puzzles.reference(corpus)]
    links = [setterkit.write(puzzle, "sudokupad", on_warning=id) for puzzle in fives]
    ours, theirs = (partial(side.prove, links) for side in (own, release))
    agrees = _compare("5 on a Side, from its link", ours, "the release", theirs)
    built_in = partial(own.prove, [setterkit.write(puzzle, "json") for puzzle in fives])
    for kind in FORMULAS:
        by_formula = partial(own.prove, [_with_formula(puzzle, kind) for puzzle in fives])
        agrees &= _compare(f"5 on a Side, with a formula for {kind}", by_formula, "the built-in rule", built_in)
    return agrees


def _with_formula(puzzle: Puzzle, kind: str) -> str:
    document = json.loads(setterkit.write(puzzle, "json"))
    formula = {"type": "formula", "formula": FORMULAS[kind]}
    return json.dumps(document | {"rules": [formula if rule["type"] == kind else rule for rule in document["rules"]]})


def _fastest(runs: Sequence[Outcome]) -> Outcome:
    return min(runs, key=lambda outcome: outcome.seconds)


def _compare(title: str, own_pass: Pass, peer: str, peers_pass: Pass) -> bool:
    """Print both sides' times, and say whether they agree. They take turns, so that a change of load meets both."""
    rounds = [(own_pass(), peers_pass()) for _ in range(warm.MOST_RUNS)]
    pairs = list(zip(*(map(_fastest, zip(*passes)) for passes in zip(*rounds))))
    ours, theirs = (geometric_mean(outcome.seconds for outcome in side) * 1000 for side in zip(*pairs))
    worst = max(one.seconds / other.seconds for one, other in pairs)
    disputed = sum((one.solutions, one.digits) != (other.solutions, other.digits) for one, other in pairs)
    print(
        f"{title} ({len(pairs)}): geometric mean {ours:.2f} ms, {peer} {theirs:.2f} ms, ratio {ours / theirs:.2f}, "
        f"at worst {worst:.2f}; they disagree on {disputed}"
    )
    return not disputed
