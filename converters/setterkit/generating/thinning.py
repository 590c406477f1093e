"""Take clues away from a draft, for as long as the techniques of a level still solve it."""

from collections.abc import Iterator
from random import Random

from setterkit.analysis.clue_switches import Given, Switch, SwitchedSolver, without
from setterkit.deduction.clues import SingleClue
from setterkit.deduction.space import Space, union
from setterkit.deduction.technique import Level, Technique
from setterkit.deduction.toolkit import techniques_for
from setterkit.generating.kinds import Draft
from setterkit.generating.prover import Prover
from setterkit.layers import format_answer
from setterkit.puzzle import Puzzle

MOST_HARD_TRIES = 8
"""Each takes a search through suppositions, and a few removals are enough to make a puzzle hard."""


class Thinner:
    def __init__(self, draft: Draft, deadline: float) -> None:
        grid, rules, self._solution, givens, spare = draft
        self._deadline, self._space = deadline, Space(grid)
        self._full = Puzzle(
            grid=grid,
            rules=(*rules, *spare),
            givens=format_answer(grid, givens),
            solution=format_answer(grid, self._solution),
        )
        self._ruled_out: dict[Switch, int] = {
            Given(spot.slab.layer.name, spot.cells[0]): spot.other_than(value)
            for spot, value in self._space.entries(givens)
        }
        self._batches: list[list[Switch]] = [[Given(layer, cell) for cell in cells] for layer, cells in givens.items()]
        """The order of removal. Dots come last, so that a puzzle with dots leans on them."""
        self._batches.append([*range(len(rules), len(self._full.rules))])
        self._off: set[Switch] = set()
        self._wrong = self._space.everything & ~self._space.state_of(self._solution)
        self._techniques = techniques_for(self._full, self._space, deadline)

    def puzzle(self) -> Puzzle:
        return without(self._full, self._off)

    def is_solved_at(self, level: Level) -> bool:
        return self._rules_out(self._wrong, level, self._off)

    def thin(self, level: Level, random: Random) -> Iterator[float]:
        """Try each clue once, and yield the share of the work that is done."""
        order = [one for batch in self._batches for one in random.sample(batch, len(batch)) if one not in self._off]
        is_hard, has_many_digits = level == Level.HARD, len(self._space.grid.digit_range) > 2
        tries = MOST_HARD_TRIES if is_hard else len(order)
        # A second solution is found far sooner than the suppositions run out.
        solver = SwitchedSolver(self._full, self._deadline) if is_hard else None
        for done, clue in enumerate(order):
            yield done / len(order)
            off = self._off | {clue}
            if not tries or (solver and solver.find(off, [self._solution])):
                continue
            tries -= 1
            # Once a given is found again, the rest follows as it did before.
            if self._rules_out(self._ruled_out.get(clue, self._wrong), level, off):
                self._off = off
                if is_hard and has_many_digits:  # Suppositions cost most here, and one is enough.
                    return

    def _rules_out(self, goal: int, level: Level, off: set[Switch]) -> bool:
        hidden = {id(self._full.rules[index]) for index in off if isinstance(index, int)}

        def limited(technique: Technique) -> Technique:
            if not (hidden and isinstance(technique, SingleClue)):
                return technique
            return type(technique)(self._space, [part for part in technique.parts if id(part.rule) not in hidden])

        state = self._space.everything & ~union(mask for given, mask in self._ruled_out.items() if given not in off)
        prover = Prover(self._space, list(map(limited, self._techniques)), level, self._deadline)
        return prover.rules_out(state, goal, self._wrong)
