"""Lists that lie along a path or a loop that the solver finds.

No item has a known place in such a list, but each belongs to a known cell. So what is asked of the list is worked out
for every cell, from its own item and the result for the next, and is read off where the list starts.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import not_
from typing import Any, NamedTuple

from setterkit.grid import Cell
from setterkit.language.carrying import ByCell, Carrier
from setterkit.language.plain import OPERATORS, Guarded
from setterkit.language.tables import truth_of
from setterkit.language.unknown_lists import Maybe, Shuffled
from setterkit.solver.chains import WHATEVER, Chain

Reader = Callable[[ByCell, Any], Any]
"""Takes a value for each cell, and gives that of one cell; or its second argument, if there is no such cell."""

FURTHEST_TAIL = 4


class Whole(NamedTuple):
    """Says of each cell whether a route passes it, starts in it, and ends in it."""

    visited: ByCell
    starts: ByCell
    ends: ByCell
    places: Callable[[int], ByCell]
    """How many cells come before each, counting no further than a limit."""
    places_from_end: Callable[[int], ByCell]


@dataclass(frozen=True, eq=False)
class Span:
    """A whole route, or one stretch of it: from where the chain starts to where it stops."""

    carrier: Carrier
    chain: Chain
    at_start: Reader
    whole: Whole | None = None
    may_be_missing: bool = False
    """Whether it may start nowhere, as does the tenth stretch of a route that has nine."""

    @cached_property
    def backwards(self) -> "Span":
        if self.whole:
            visited, starts, ends, places, places_from_end = self.whole
            turned = Whole(visited, ends, starts, places_from_end, places)
            return whole_span(self.carrier, self.chain.backwards, turned)

        def at_end(values: ByCell, missing: Any) -> Any:
            ends = {cell: truth_of(self.chain.is_last[cell]) for cell in values}
            return self.at_start(self.carrier.first_values(self.chain, ends, values, WHATEVER), missing)

        return replace(self, chain=self.chain.backwards, at_start=at_end)

    def starts_in(self, cell: Cell) -> Any:
        return self.whole.starts[cell] if self.whole else truth_of(self.chain.backwards.is_last[cell])


def whole_span(carrier: Carrier, chain: Chain, whole: Whole) -> Span:
    def at_start(values: ByCell, missing: Any) -> Any:
        return carrier.select([(whole.starts[cell], value) for cell, value in values.items()], missing)

    return Span(carrier, chain, at_start, whole)


class Along(Shuffled):
    """Each cell of the span has one item, which is in the list if the cell is `present`."""

    ring: Chain | None = None
    """If the list is closed: the span's steps, and the one from its last cell to its first."""

    tail_of: "tuple[Along, int] | None" = None
    """Another list and a count, if this is what is left of that list without so many of its first items."""

    def __init__(self, span: Span, present: ByCell, at: ByCell, *, has_gaps: bool) -> None:
        self.span, self.present, self.at = span, present, at
        self.has_gaps = has_gaps
        """Whether a cell that is not present can lie between two that are."""
        self.carrier, self.do = span.carrier, span.carrier.do
        self._spell_out = self._by_place

    def having(self, at: ByCell) -> "Along":
        return Along(self.span, self.present, at, has_gaps=self.has_gaps)

    def keeping(self, truths: ByCell, *, makes_gaps: bool = True) -> "Along":
        present = {cell: self._both(is_there, truths[cell]) for cell, is_there in self.present.items()}
        return Along(self.span, present, self.at, has_gaps=self.has_gaps or (makes_gaps and present != self.present))

    def _both(self, first: Any, second: Any) -> Any:
        return second if first is True else first if second is True else self.do.both(first, second)

    def each(self, function: Callable[[Any], Any], otherwise: Any = None) -> ByCell:
        """Return what the function makes of each cell's item."""
        return {cell: otherwise if self.present[cell] is False else function(item) for cell, item in self.at.items()}

    def replace_each(self, function: Callable[[Any], Guarded]) -> "Along | None":
        """Return None if the function makes more than one item of any."""
        results = self.each(function, [])
        if any(len(made) > 1 for made in results.values()):
            return None
        firsts = {cell: made[0] if made else (False, None) for cell, made in results.items()}
        replaced = self.having({cell: item for cell, (_, item) in firsts.items()})
        return replaced.keeping({cell: is_kept for cell, (is_kept, _) in firsts.items()})

    def in_reading_order(self) -> "Along":
        """Return the same items as a stretch whose steps are known, for a use to which order makes no difference."""
        if not self.span.whole:
            return self
        cells = list(self.at)
        chain = self.span.chain.once("reading order", lambda: self.carrier.fixed_chain(cells))
        return Along(
            Span(self.carrier, chain, lambda values, _: values[cells[0]]), self._members, self.at, has_gaps=True
        )

    def holds_somewhere(self, truths: ByCell) -> Any:
        do, kept = self.do, self.keeping(truths)
        if self.span.whole:
            return do.any([is_there for is_there, _ in kept.in_any_order])
        found = self.carrier.first_values(self.span.chain, kept.present, dict.fromkeys(self.at, True), False)
        return self.span.at_start(found, False)

    @cached_property
    def _members(self) -> ByCell:
        """Whether each cell is present and within the span."""
        if whole := self.span.whole:
            return {cell: self._both(whole.visited[cell], is_there) for cell, is_there in self.present.items()}
        everywhere = Along(self.span, dict.fromkeys(self.at, True), self.at, has_gaps=False)
        return {
            cell: is_there and self._both(everywhere.holds_somewhere({one: one == cell for one in self.at}), is_there)
            for cell, is_there in self.present.items()
        }

    @cached_property
    def in_any_order(self) -> Guarded:  # type: ignore[override]
        return [(is_there, self.at[cell]) for cell, is_there in self._members.items() if is_there is not False]

    def _by_place(self) -> Guarded:
        count = len(self.at)
        # A formula that spells out one stretch is likely to spell out that of every cell.
        self.carrier.afford(20 * count**2 if self.span.whole else 2 * count**3)
        places, found = {cell: self.do.tables.cases(place) for cell, place in self.places().items()}, []
        for place in range(len(self.in_any_order)):
            is_here = {
                cell: self._both(is_there, truth_of(places[cell][place]))
                for cell, is_there in self._members.items()
                if is_there is not False and place in places[cell]
            }

            def read(values: ByCell, missing: Any, is_here: ByCell = is_here) -> Any:
                return self.carrier.select([(is_here[cell], value) for cell, value in values.items()], missing)

            item = shape_of(self.carrier, {cell: self.at[cell] for cell in is_here})(read, WHATEVER)
            found.append((self.do.any(list(is_here.values())), item))
        return found

    def places(self, most: int | None = None) -> ByCell:
        """Return how many items come before each cell, counting no further than `most`."""
        chain = self.span.chain.backwards
        most = len(chain.steps) if most is None else min(most, len(chain.steps))
        if most == 1:
            return self.carrier.any_later(chain, self.present)
        if self.span.whole and self._has_every_cell:
            return self.span.whole.places(most)
        return self.carrier.counts(chain, self.present, most)

    @property
    def _has_every_cell(self) -> bool:
        return all(is_there is True for is_there in self.present.values())

    def _is_from(self, bound: Any) -> ByCell:
        """Say of each cell whether a slice that starts at the bound would hold its item."""
        do = self.do
        cases = [case for case in do.possibilities(bound) if case is not None]
        most = max((case for case in cases if case < len(self.at)), default=0)
        least = min(cases, default=0)
        before = self.places(most) if most > 0 else dict.fromkeys(self.at, 0)
        truths = {cell: do.apply(OPERATORS[">="], place, bound) for cell, place in before.items()}
        if least >= 0:
            return truths
        counts_back, reach = do.apply(OPERATORS["<"], bound, 0), do.apply(OPERATORS["-"], 0, bound)
        return {
            cell: do.choose(counts_back, do.apply(OPERATORS["<"], after, reach), truths[cell])
            for cell, after in self.reversed().places(-least).items()
        }

    def slice(self, start: Any, stop: Any) -> "Along":
        do = self.do
        has_begun, has_stopped = self._is_from(start), self._is_from(stop)
        has_stop = do.apply(lambda known: known is not None, stop)
        inside = {cell: do.all([has_stop, has_begun[cell], do.apply(not_, has_stopped[cell])]) for cell in self.at}
        part = self.keeping(inside, makes_gaps=False)
        if isinstance(start, int) and isinstance(stop, int) and 0 <= start <= FURTHEST_TAIL and stop >= len(self.at):
            part.tail_of = self, start
        return part

    def index(self, place: Any) -> Any:
        rest = self.slice(place, len(self.at))
        if any(one is not None and one < 0 for one in self.do.possibilities(place)):
            # A slice from before the start holds the first item, which an index there does not give.
            is_cut_short = self.do.apply(lambda one: one is not None and one < 0, place)
            limit = self.do.apply(lambda one: -one - 1 if one is not None and one < 0 else 0, place)
            if limit != 0:
                is_long = self.slice(limit, len(self.at)).holds_somewhere(dict.fromkeys(self.at, True))
                rest = rest.keeping(dict.fromkeys(self.at, self.do.choose(is_cut_short, is_long, True)))
        return rest.first()

    @cached_property
    def leads(self) -> ByCell:
        """Whether each cell holds the first item of the whole route, or of the stretch that it lies in."""
        if self._has_every_cell:
            return {cell: self.span.starts_in(cell) for cell in self.at}
        earlier = self.carrier.any_later(self.span.chain.backwards, self.present, has_gaps=self.has_gaps)
        candidates = self._members if self.span.whole else self.present
        return {cell: self._both(is_there, self.do.apply(not_, earlier[cell])) for cell, is_there in candidates.items()}

    def first(self) -> Any:
        def read(values: ByCell, missing: Any) -> Any:
            if self.span.whole:
                return self.carrier.select([(self.leads[cell], value) for cell, value in values.items()], missing)
            return self.span.at_start(
                self.carrier.first_values(self.span.chain, self.present, values, missing), missing
            )

        return shape_of(self.carrier, self._offered)(read, None)

    @property
    def _offered(self) -> ByCell:
        return {cell: item for cell, item in self.at.items() if self.present[cell] is not False}

    def reversed(self) -> "Along":
        return Along(self.span.backwards, self.present, self.at, has_gaps=self.has_gaps)

    def takewhile(self, condition: Callable[[Any], Any]) -> "Along":
        do = self.do
        stops = self.keeping(self.each(lambda item: do.apply(not_, condition(item)), False)).present
        has_stopped = self.carrier.any_later(self.span.chain.backwards, stops)
        goes_on = {cell: do.apply(not_, do.any([stops[cell], has_stopped[cell]])) for cell in self.at}
        return self.keeping(goes_on, makes_gaps=False)

    def enumerate(self) -> "Along":
        return self.having({cell: [place, self.at[cell]] for cell, place in self.places().items()})

    def following(self, chain: Chain, missing: Any) -> "Along":
        """Return the list in which each cell has the next item in place of its own, if there is one."""
        carrier = self.carrier
        results: dict[object, ByCell] = {}

        def reader(cell: Cell) -> Reader:
            def read(values: ByCell, missing: Any) -> Any:
                key = missing, *values.values()
                if key not in results:
                    results[key] = carrier.next_values(chain, self.present, values, missing, has_gaps=self.has_gaps)
                return results[key][cell]

            return read

        shape = shape_of(carrier, self._offered)
        after = self.having({cell: shape(reader(cell), missing) for cell in self.at})
        return after.keeping(carrier.any_later(chain, self.present, has_gaps=self.has_gaps), makes_gaps=False)


def shape_of(carrier: Carrier, items: ByCell) -> Callable[[Reader, Any], Any]:
    """Return a function that picks one of the items with a reader, which itself can only pick single values."""
    do, some = carrier.do, list(items.values())
    if not any(isinstance(item, list | Maybe) for item in some):
        return lambda read, missing: read(items, missing)
    if joint := _joint_list(some):
        any_may_be_missing = any(item.span.may_be_missing for item in some)

        def stretch(read: Reader, if_none: Any) -> Along:
            def at_start(values: ByCell, missing: Any) -> Any:
                return read({cell: _start_of(item, values, missing) for cell, item in items.items()}, missing)

            span = replace(joint.span, at_start=at_start, may_be_missing=any_may_be_missing or if_none is not WHATEVER)
            return Along(span, joint.present, joint.at, has_gaps=joint.has_gaps)

        return stretch
    if all(isinstance(item, list) and len(item) == len(some[0]) for item in some):
        parts = [shape_of(carrier, dict(zip(items, column))) for column in zip(*some)]

        def row(read: Reader, missing: Any) -> Any:
            is_there = missing is WHATEVER or read(dict.fromkeys(items, True), False)
            return do.choose(is_there, [part(read, WHATEVER) for part in parts], None)

        return row
    spelled = {cell: do.items(item) for cell, item in items.items()}
    columns = []
    for place in range(max(map(len, spelled.values()))):
        padded = {cell: one[place] if place < len(one) else (False, None) for cell, one in spelled.items()}
        guards = {cell: is_there for cell, (is_there, _) in padded.items()}
        columns.append((guards, shape_of(carrier, {cell: item for cell, (_, item) in padded.items()})))
    return lambda read, _: do.collect([(read(guards, False), part(read, None)) for guards, part in columns])


def _start_of(stretch: Along, values: ByCell, missing: Any) -> Any:
    return stretch.span.at_start({cell: values[cell] for cell in stretch.at}, missing)


def _joint_list(items: Sequence[Any]) -> Along | None:
    """Return the items of all cells, if these lists are stretches that differ only in where they start."""
    present: dict[Cell, Any] = {}
    at: dict[Cell, Any] = {}
    for item in items:
        if not isinstance(item, Along) or item.span.whole or item.span.chain is not items[0].span.chain:
            return None
        for cell, own in item.at.items():
            if present.setdefault(cell, item.present[cell]) != item.present[cell] or at.setdefault(cell, own) != own:
                return None
    return Along(items[0].span, present, at, has_gaps=any(item.has_gaps for item in items))
