"""What one rule forces when every way of meeting it is tried."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from setterkit.deduction.clue_words import clue_move, fewest_facts
from setterkit.deduction.encoding import Encoder
from setterkit.deduction.space import SOUND, Space, Spot, State, bits, union
from setterkit.deduction.technique import Effort, Level, Move, Technique
from setterkit.errors import listed
from setterkit.grid import Cells
from setterkit.rules.base import Rule
from setterkit.solver.model import Literal, Model
from setterkit.solver.search import Search

MOST_WAYS_KEPT = 400


class Ways:
    """The ways of meeting one rule, in which digits that share one of the `houses` differ."""

    def __init__(self, encoder: Encoder, rule: Rule, spots: Sequence[Spot], houses: Mapping[Cells, str]) -> None:
        self.rule, self.spots, self._encoder = rule, spots, encoder
        own = {spot.cells[0] for spot in spots if spot.slab.layer.holds_numbers}
        self.houses = {name: shared for house, name in houses.items() if len(shared := own.intersection(house)) > 1}
        self.aside = encoder.aside(rule)
        self.mask = union(spot.mask for spot in spots)
        self._found: list[int] = []
        self._last = (-1, 0)

    @cached_property
    def _literals(self) -> dict[int, Literal]:
        literals = self._encoder.literals
        return {
            spot.candidate(value): one for spot in self.spots for value, one in zip(spot.slab.values, literals[spot])
        }

    @cached_property
    def _solver(self) -> tuple[Model, Search, Literal]:
        board = self._encoder.new_board()
        self.rule.post(board)
        model = board.model
        with model.only_if(no_repeats := model.new()):
            for shared in self.houses.values():
                for digit in board.grid.digit_range:
                    model.at_most_one([board.holds(cell, digit) for cell in sorted(shared)])
        return model, Search(model), no_repeats

    def way(self, absent: int, wanted: int, *, repeats: bool = False) -> int | None:
        """Return the candidates of a way that has none of those absent, and one of those wanted if any is."""
        model, search, no_repeats = self._solver
        literals, asked = self._literals, model.new()
        if wanted:
            model.implies_any(asked, [literals[candidate] for candidate in bits(wanted)])
        assumed = [asked, -no_repeats if repeats else no_repeats, *(-literals[one] for one in bits(absent))]
        assignment = search.find(assumed)
        model.require(-asked)
        return None if assignment is None else union([1 << one for one, its in literals.items() if its in assignment])

    def is_possible(self, state: State) -> bool:
        absent = self.mask & ~state
        return any(not way & absent for way in self._found) or self.way(absent, 0) is not None

    def barred(self, state: State) -> int:
        absent = self.mask & ~state
        if absent != self._last[0]:
            self._last = absent, self._barred(absent)
        return self._last[1]

    def _barred(self, absent: int) -> int:
        self._found = [way for way in self._found[-MOST_WAYS_KEPT:] if not way & absent]
        doubtful = self.mask & ~absent & ~union(self._found)
        while doubtful and (way := self.way(absent, doubtful)) is not None:
            self._found.append(way)
            doubtful &= ~way
        return doubtful if self._found or not doubtful else SOUND


class ClueCases(Technique):
    name = "clue cases"
    level = Level.MEDIUM
    effort = Effort.SEARCH

    def __init__(self, space: Space, clues: Sequence[Ways]) -> None:
        super().__init__(space)
        self.clues = clues

    def sweep(self, state: State) -> int:
        """Stop at the first rule that gives anything, since each takes a search."""
        return next(filter(None, (ways.barred(state) for ways in self.clues)), 0)

    def unmet(self, state: State) -> Iterator[Ways]:
        return (ways for ways in self.clues if not ways.is_possible(state))

    def explain(self, state: State, candidate: int) -> Move:
        found = (ways for ways in self.clues if ways.barred(state) >> candidate & 1)
        ways = next(found if candidate else self.unmet(state))
        spot = self.space.locate(candidate)[0] if candidate else None
        removes = ways.barred(state) & spot.mask if spot else 0
        repeats = ways.way(ways.mask & ~state, removes, repeats=True) is None
        because = fewest_facts(ways.spots, state, spot, lambda facts: ways.way(facts, removes, repeats=repeats) is None)
        # Name all that these facts rule out, also where it is gone already: else the conclusion looks incomplete.
        for gone in bits(spot.mask & ~state & ~because) if spot else ():
            removes |= (ways.way(because, 1 << gone, repeats=repeats) is None) << gone
        aside = "" if repeats else f", and no digit repeats in {listed(ways.houses, 'or')}"
        return clue_move(self.space, ways.rule, removes or SOUND, because, ways.aside + aside)._replace(technique="")


class WholeRule(ClueCases):
    name = "whole rule"
    level = Level.HARD


class Connection(WholeRule):
    """A rule about what hangs together. It says little until it is searched, so it comes before long chains."""
