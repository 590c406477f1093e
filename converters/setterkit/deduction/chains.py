"""Suppose a value, follow what the techniques then force, and keep the shortest way to a broken rule."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from setterkit.deduction.cases import ClueCases
from setterkit.deduction.singles import Peers
from setterkit.deduction.space import SOUND, Space, Spot, State, bits, first_bit, union
from setterkit.deduction.technique import Effort, Move, Technique

MOST_LINKS = 20
"""The longest chain, not counting the supposition and the breach."""
SHORT = 3
"""A chain this short is taken without looking for a shorter one."""
MOST_ROUNDS = 24
ENDINGS_TRIED = 3


@dataclass(slots=True)
class Trial:
    """A supposition, and the rounds of all techniques at once that have followed it."""

    candidate: int
    start: State
    state: State
    rounds: list[tuple[State, list[tuple[Technique, int]]]] = field(default_factory=list)

    def advance(self, techniques: Sequence[Technique]) -> bool:
        """Play one round, and say whether it gave anything."""
        state = self.state
        effects = [(technique, found) for technique in techniques if (found := technique.sweep(state) & state)]
        for _, found in effects:
            self.state &= ~found
        self.rounds.append((state, effects))
        return bool(effects)

    def breaks(self, searched: Sequence[ClueCases]) -> bool:
        for technique in searched:
            if any(technique.unmet(self.state)):
                self.rounds.append((self.state, [(technique, SOUND)]))
                self.state ^= SOUND
                return True
        return False


def trial_of(space: Space, state: State, candidate: int) -> Trial:
    spot, value = space.locate(candidate)
    return Trial(candidate, state, state & ~spot.other_than(value))


class Link(NamedTuple):
    move: Move
    technique: Technique


class Chain(NamedTuple):
    trial: Trial
    links: list[Link]
    """In order. The last one breaks a rule, or takes a spot's last value."""
    because: int
    length: int


class Supposer:
    """`searched` are asked only whether they are broken, and only when the `techniques` give no more."""

    def __init__(
        self,
        space: Space,
        techniques: Sequence[Technique],
        searched: Sequence[ClueCases],
        check_time: Callable[[], None],
    ) -> None:
        self._space, self._searched, self._check_time = space, searched, check_time
        self._techniques = techniques
        self._failed: list[int] = []
        """Suppositions that failed in the last full search: one of them usually serves next time."""
        self._good_enough = SHORT
        self._short_enough = SHORT if any(one.effort > Effort.QUICK for one in techniques) else 1
        """No other chain is traced beside one this short. Slow techniques are slow to explain, too."""
        self._rests: dict[int, State] = {}
        """Where each supposition that led nowhere came to rest."""
        self.rounds = 0
        """The work done so far."""

    def find(self, state: State, most_links: int = MOST_LINKS) -> Chain | None:
        undecided = self._space.undecided(state)
        known = [candidate for candidate in self._failed if undecided >> candidate & 1]
        if chain := self._search(state, known, min(self._good_enough, most_links), []):
            return chain
        self._failed = []
        # Where a spot has two candidates, a chain fills it; that is worth a few more links.
        either_or = undecided & union(slab.with_two(state) * slab.stack for slab in self._space.slabs)
        if either_or != undecided:
            chain = self._search(state, list(bits(either_or)), min(2 * SHORT, most_links), self._failed)
        chain = chain or self._search(state, list(bits(undecided)), most_links, self._failed)
        self._good_enough = max(SHORT, chain.length if chain else 0)
        return chain

    def _search(self, state: State, candidates: list[int], most_links: int, failed: list[int]) -> Chain | None:
        """Advance all trials in step, so that no time goes into long chains while there is a short one."""
        trials = [trial_of(self._space, state, one) for one in candidates if not self._still_rests(one, state)]
        best, last_round = None, min(MOST_ROUNDS, 2 * most_links + 2)
        for number in range(1, last_round + 1):
            going = []
            for trial in trials:
                if not self._goes_on(trial):
                    continue
                if not self._space.is_broken(trial.state):
                    going.append(trial)
                    continue
                failed.append(trial.candidate)
                if best and best.length <= max(self._short_enough, number - 1):
                    continue
                for ending in self._endings(trial):
                    best = self._trace(trial, ending, best.length - 1 if best else most_links) or best
            trials = going
            if not trials or (best and best.length <= max(SHORT, number + 2)):
                break
        return best

    def _goes_on(self, trial: Trial) -> bool:
        self._check_time()
        self.rounds += 1
        if trial.advance(self._techniques) or trial.breaks(self._searched):
            return True
        self._rests[trial.candidate] = trial.state
        return False

    def _still_rests(self, candidate: int, state: State) -> bool:
        """Go on from where the supposition came to rest, since most steps change nothing for it."""
        if (rest := self._rests.pop(candidate, None)) is None:
            return False
        if rest & state == rest:
            self._rests[candidate] = rest
            return True
        trial = Trial(candidate, state, rest & state)
        while not self._space.is_broken(trial.state):
            if not self._goes_on(trial):
                return True
        return False

    def _endings(self, trial: Trial) -> Iterator[Spot | None]:
        if not trial.state & SOUND:
            yield None
        yield from islice(self._space.emptied(trial.state), ENDINGS_TRIED)

    def _trace(self, trial: Trial, emptied: Spot | None, most_links: int) -> Chain | None:
        """Walk back from the breach, and keep only the moves that it rests on."""
        needed, links = emptied.mask if emptied else SOUND, list[Link]()
        length, entered = -1, set[int]()
        for before, effects in reversed(trial.rounds):
            if (found := self._links(before, effects, needed, trial.start, most_links - length)) is None:
                return None
            for link in found:
                links.append(link)
                needed = needed & ~link.move.removes | link.move.because
                if not isinstance(link.technique, Peers):
                    length += 1
                elif link.move.because not in entered:
                    entered.add(link.move.because)
                    length += 1
                if length > most_links:
                    return None
        return Chain(trial, links[::-1], needed & ~trial.start, length)

    def _links(
        self, state: State, effects: list[tuple[Technique, int]], needed: int, start: State, most: int
    ) -> list[Link] | None:
        """Return moves of one round that rule out all that is needed of it, with none to spare; None if too many."""
        due, links = needed & union(found for _, found in effects), list[Link]()
        left = due
        while left:
            links.append(link := self._cheapest(state, effects, first_bit(left), start & ~needed))
            left &= ~link.move.removes
            needed |= link.move.because
            if sum(not isinstance(one.technique, Peers) for one in links) > most:
                return None
        for link in links[:-1]:
            if not due & ~union(other.move.removes for other in links if other is not link):
                links.remove(link)
        return links

    def _cheapest(self, state: State, effects: list[tuple[Technique, int]], candidate: int, unproved: int) -> Link:
        able = [one for one, found in effects if found >> candidate & 1]
        quick = [one for one in able if one.effort == Effort.QUICK]
        links = [Link(one.explain(state, candidate), one) for one in quick or able]
        return min(links, key=lambda link: (link.move.because & unproved).bit_count())
