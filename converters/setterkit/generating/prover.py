"""Run the techniques of a level without explaining them, to learn quickly whether they get somewhere."""

from collections.abc import Sequence

from setterkit.deduction.space import Space, State, bits
from setterkit.deduction.technique import Effort, Level, Technique
from setterkit.solver.model import Model

ROUNDS_AFTER_SUPPOSING = 3
"""Keeps the chains of a hard puzzle short."""
ROUNDS_WITH_DIGITS = 5
"""A round says less about a cell that has many candidates."""


class Prover:
    def __init__(self, space: Space, techniques: Sequence[Technique], level: Level, deadline: float) -> None:
        self._space, self._supposes = space, level == Level.HARD
        usable = [one for one in techniques if one.effort < Effort.SEARCH and one.level <= level]
        self._easy = [one.sweep for one in usable if one.level == Level.EASY]
        self._harder = [one.sweep for one in usable if one.level > Level.EASY]
        self._quick = [one.sweep for one in usable if one.effort == Effort.QUICK]
        self._rounds = ROUNDS_WITH_DIGITS if len(space.grid.digit_range) > 2 else ROUNDS_AFTER_SUPPOSING
        self._check_time = Model(deadline).check_time

    def closed(self, state: State, goal: int = -1) -> State:
        """Apply the techniques until they give no more, a rule is broken, or no candidate of the goal is left."""
        self._check_time()
        before = 0
        while state != before and state & goal and not self._space.is_broken(state):
            before = state
            for sweep in self._easy:
                state &= ~sweep(state)
            for sweep in self._harder:
                if state != before:
                    break
                state &= ~sweep(state)
        return state

    def rules_out(self, state: State, goal: int, wrong: int) -> bool:
        """Say whether logic removes all of the goal. Only the `wrong` candidates are worth supposing."""
        state = self.closed(state, goal)
        before = 0
        while self._supposes and state & goal and state != before:
            before = state
            for candidate in [*bits(state & goal), *bits(state & wrong & ~goal)]:
                if state & goal and state >> candidate & 1 and self._fails(state, candidate):
                    state = self.closed(state ^ 1 << candidate, goal)
        return not state & goal

    def _fails(self, state: State, candidate: int) -> bool:
        self._check_time()
        spot, value = self._space.locate(candidate)
        state &= ~spot.other_than(value)
        for _ in range(self._rounds):
            found = 0
            for sweep in self._quick:
                found |= sweep(state)
            if not found & state:
                return False
            state &= ~found
            if self._space.is_broken(state):
                return True
        return False
