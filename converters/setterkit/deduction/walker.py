"""Take the easiest step there is, again and again."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from setterkit.deduction.cases import ClueCases, Connection, WholeRule
from setterkit.deduction.chain_words import chain_move, outcome
from setterkit.deduction.chains import MOST_LINKS, SHORT, Supposer
from setterkit.deduction.clues import HugeClue
from setterkit.deduction.result import Step
from setterkit.deduction.singles import Peers
from setterkit.deduction.space import SOUND, Space, Spot, State, first_bit
from setterkit.deduction.technique import Effort, Level, Move, Technique
from setterkit.solver.model import Model

SUPPOSE = "suppose"
MOST_FRUITLESS_ROUNDS = 30_000
"""The search for chains ends after this much work that fills nothing. Counted, so that all machines agree."""
SLOW_ROUND, HUGE_ROUND = 3, 14
"""What a round counts as when it has the slow techniques too, and when a huge clue is one of them."""


class Taken(NamedTuple):
    step: Step
    level: Level
    removes: int
    needs: int


class BrokenError(Exception):
    """The steps have run into a broken rule, so nothing completes the grid."""


class Walker:
    def __init__(self, space: Space, techniques: Sequence[Technique], state: State, deadline: float) -> None:
        self.state, self._space = state, space
        self._check_time = Model(deadline).check_time
        self._peers = next((one for one in techniques if isinstance(one, Peers)), None)
        self._direct = [one for one in techniques if not isinstance(one, Peers | WholeRule)]
        self._connections = [one for one in techniques if type(one) is Connection]
        self._whole_rules = [one for one in techniques if type(one) is WholeRule]
        quick, slow = ([one for one in techniques if one.effort <= most] for most in (Effort.QUICK, Effort.SLOW))
        self._supposer = Supposer(space, quick, [], self._check_time)
        searched = [one for one in techniques if isinstance(one, ClueCases) and one not in self._whole_rules]
        self._slow_supposer = Supposer(space, slow, searched, self._check_time) if slow != quick or searched else None
        self._last_cell = space.grid.cells[0]
        self._told: list[tuple[Technique, Move]] = []
        self._written = self._peers.slab.settled(state) if self._peers else 0
        """The places whose digits were there at the start, or have had their step."""
        self._rounds_at_last_fill = 0
        self._slow_round = HUGE_ROUND if any(isinstance(one, HugeClue) for one in slow) else SLOW_ROUND

    @property
    def _rounds(self) -> int:
        return self._supposer.rounds + (self._slow_round * self._slow_supposer.rounds if self._slow_supposer else 0)

    @property
    def has_given_up(self) -> bool:
        return self._rounds - self._rounds_at_last_fill > MOST_FRUITLESS_ROUNDS

    @property
    def is_finished(self) -> bool:
        return not self._space.undecided(self.state)

    @property
    def has_blanks(self) -> bool:
        return not self.is_finished or bool(self._peers and self._peers.slab.places != self._written)

    def walk(self) -> Iterator[Taken]:
        """Yield steps until none is left. May raise BrokenError and OutOfTimeError."""
        while True:
            self._check_time()
            if not (taken := self._naked_single() or self._by(self._direct) or self._by_harder_means()):
                return
            if taken.step.value is not None:
                self._rounds_at_last_fill = self._rounds
            yield taken

    def _naked_single(self) -> Taken | None:
        if not (peers := self._peers):
            return None
        slab = peers.slab
        self.state &= ~peers.sweep(self.state & self._written * slab.stack)
        if emptied := self._space.emptied(self.state):
            raise BrokenError(f"{emptied[0].name} has no digit left")
        if not (waiting := slab.settled(self.state) & ~self._written):
            return None
        spot = self._choice(waiting << slab.offsets.start)
        move = peers.naked_single(self.state, spot, self._written)
        return self._take(spot, move._replace(removes=move.because), peers.name, peers.level)

    def _by(self, techniques: Sequence[Technique]) -> Taken | None:
        state = self.state
        for technique in techniques:
            if found := technique.sweep(state) & state:
                if found & SOUND:
                    raise BrokenError(technique.explain(state, 0).breach)
                spot = self._choice(technique.plainest(state, found))
                move = self._explained(technique, spot, first_bit(found & spot.mask))
                return self._take(spot, move, move.technique or technique.name, technique.level)
        return None

    def _explained(self, technique: Technique, spot: Spot, candidate: int) -> Move:
        """Refer to an earlier step that had the same reason, rather than tell it all again."""
        for teller, told in self._told:
            if teller is technique and told.also >> candidate & 1:
                return told._replace(removes=1 << candidate, reason=f"{spot.name} {told.again}")
        move = technique.explain(self.state, candidate)
        if move.also:
            self._told.append((technique, move))
        return move

    def _by_harder_means(self) -> Taken | None:
        if self.is_finished or self.has_given_up:
            return None
        if self._connections and (taken := self._by_supposing(self._supposer, SHORT) or self._by(self._connections)):
            return taken
        return (
            self._by_supposing(self._supposer) or self._by_supposing(self._slow_supposer) or self._by(self._whole_rules)
        )

    def _by_supposing(self, supposer: Supposer | None, most_links: int = MOST_LINKS) -> Taken | None:
        if not (chain := supposer and supposer.find(self.state, most_links)):
            return None
        spot, _ = self._space.locate(chain.trial.candidate)
        return self._take(spot, chain_move(self._space, chain), SUPPOSE, Level.HARD)

    def _choice(self, found: int) -> Spot:
        """Prefer a spot that gets filled or loses the most, and then one near the last step, where the reader is."""
        (row, col), after = self._last_cell, self.state & ~found

        def rank(spot: Spot) -> tuple[bool, int, int]:
            mask, cell = spot.mask, spot.cells[0]
            stays_open = (after & mask).bit_count() > 1
            return stays_open, -(found & mask).bit_count() * stays_open, abs(cell.row - row) + abs(cell.col - col)

        return min(self._space.spots_of(found), key=rank)

    def _take(self, spot: Spot, move: Move, technique: str, level: Level) -> Taken:
        removes = self.state & move.removes
        self.state &= ~move.removes
        self._last_cell = spot.cells[0]
        if not (left := spot.values_in(self.state)):
            raise BrokenError(f"nothing is left for {spot.name}: {move.reason}")
        is_filled, needs = len(left) == 1, move.because
        if is_filled:
            needs |= spot.other_than(left[0]) & ~move.removes
            self._written |= 1 << spot.place if self._peers and spot.slab is self._peers.slab else 0
        cells = [str(cell) for cell in (*spot.cells, *move.cells) if cell in self._space.grid]
        reason = move.reason if move.reason[1].isdigit() else move.reason[0].upper() + move.reason[1:]
        step = Step(
            cell=cells[0],
            layer=spot.slab.layer.name,
            edge=spot.name if len(spot.cells) > 1 else None,
            value=spot.slab.layer.choice_token(left[0]) if is_filled else None,
            removed=() if is_filled else tuple(map(spot.slab.layer.choice_token, spot.values_in(removes))),
            technique=technique,
            reason=f"{reason}. So {outcome(spot, move.removes, left)}.",
            cells=tuple(dict.fromkeys(cells)),
        )
        return Taken(step, level, removes, needs)


def without_detours(path: Sequence[Taken]) -> list[Taken]:
    """Drop the steps that only remove candidates, where no later step relies on them."""
    kept, needed = [], 0
    for taken in reversed(path):
        if taken.step.value is not None or taken.removes & needed:
            kept.append(taken)
            needed |= taken.needs
    return kept[::-1]
