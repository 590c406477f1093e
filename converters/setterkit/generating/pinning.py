"""Choose, of some true givens or clues, as few as leave only the intended solution.

Each other solution breaks some of the offers, and one of those must be chosen. Once no smaller choice meets all such
demands, the best so far is proved to be the fewest.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing

from setterkit.analysis.solving import BoardSearch, DisagreementError
from setterkit.analysis.verification import broken_rules
from setterkit.generating.editing import GivenValue, Item
from setterkit.generating.offers import clashes, filled_with
from setterkit.grid import Answer
from setterkit.puzzle import Puzzle, given_values
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules.board import Board
from setterkit.solver.model import Model
from setterkit.solver.search import Search

Choice = frozenset[int]
"""Places in the list of offers."""


class Pinner(BoardSearch):
    def __init__(
        self,
        puzzle: Puzzle,
        intended: Sequence[Answer],
        offers: Sequence[Item],
        wanted: Sequence[Choice],
        deadline: float,
    ) -> None:
        """`intended` is the solution with its twins. One offer of each `wanted` set is chosen in any case."""
        model = Model(deadline)
        board = Board(model, puzzle.grid, puzzle.rules, given_values(puzzle), surroundings_of(puzzle))
        for rule in puzzle.rules:
            rule.post(board)
        for answer in intended:
            model.never_all(board.literals_of(answer))
        self._offers, self._switches = offers, model.new_many(len(offers))
        for offer, switch in zip(offers, self._switches):
            with model.only_if(switch):
                if isinstance(offer, GivenValue):
                    model.require_all(board.literals_of({offer.layer: {offer.cell: offer.value}}))
                else:
                    offer.post(board)
        self._clashes = clashes(offers, puzzle.grid)
        self._wanted, self._demands = wanted, list(wanted)
        self._deadline = deadline
        super().__init__(puzzle, board)

    def first_choice(self) -> Choice | None:
        """Return a choice that leaves one solution and needs each of its members, or None if there is none."""
        if self._broken_by_rival(range(len(self._offers))) is not None:
            return None
        chosen: Choice = frozenset()
        while (broken := self._unmet_demand(chosen)) is not None:
            self._demands.append(broken)
            counts = Counter(number for demand in self._demands for number in demand)
            barred = {number for clash in self._clashes if not chosen.isdisjoint(clash) for number in clash}
            if free := broken - barred:
                chosen |= {max(sorted(free), key=counts.__getitem__)}
            elif (fresh := self._meeting_demands(len(self._offers), self._deadline)) is not None:
                chosen = fresh
            else:
                return None
        return self._pruned(chosen)

    def _pruned(self, chosen: Choice) -> Choice:
        for number in sorted(chosen):
            if self._unmet_demand(chosen - {number}) is None:
                chosen -= {number}
        return chosen

    def smaller_choices(self, best: Choice, deadline: float) -> Iterator[Choice]:
        """Yield ever smaller choices that leave one solution. If this ends by itself, the last is the fewest."""
        while len(best) > 1 and (chosen := self._meeting_demands(len(best) - 1, deadline)) is not None:
            if (broken := self._broken_by_rival(chosen)) is None:
                yield (best := self._pruned(chosen))
            else:
                self._demands.append(self._narrowed(broken))

    def _unmet_demand(self, chosen: Choice) -> Choice | None:
        return next(filter(chosen.isdisjoint, self._wanted), None) or self._broken_by_rival(chosen)

    def _broken_by_rival(self, chosen: Collection[int]) -> Choice | None:
        """Find another solution that has the chosen offers, and return the offers that it breaks."""
        assignment = self._search.find([self._switches[number] for number in sorted(chosen)])
        if assignment is None:
            return None
        rival = self._board.answer(assignment)
        filled = filled_with(self._puzzle, rival)
        broken = frozenset(
            number
            for number, offer in enumerate(self._offers)
            if (
                rival[offer.layer][offer.cell] != offer.value if isinstance(offer, GivenValue) else offer.faults(filled)
            )
        )
        if broken_rules(self._puzzle, rival) or not broken.isdisjoint(chosen):
            raise DisagreementError("a second solution breaks a rule")
        return broken

    def _narrowed(self, broken: Choice) -> Choice:
        """Move to a rival that is nearer the intended solution, whose demand says more."""
        everything = frozenset(range(len(self._offers)))
        for number in sorted(broken):
            if number in broken and (fewer := self._broken_by_rival(everything - broken | {number})) is not None:
                broken = fewer
        return broken

    def _meeting_demands(self, most: int, deadline: float) -> Choice | None:
        model = Model(deadline)
        picks = model.new_many(len(self._offers))
        for demand in self._demands:
            model.require_any(picks[number] for number in sorted(demand))
        for clash in self._clashes:
            model.at_most_one([picks[number] for number in clash])
        model.define_at_most(picks, most)
        with closing(Search(model)) as search:
            found = search.find()
        return None if found is None else frozenset(number for number, pick in enumerate(picks) if pick in found)
