"""The operations again, on values that the solver has yet to find."""

import operator
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import combinations
from typing import Any

from setterkit.grid import Cell, connected_groups
from setterkit.language.mistakes import MistakeError
from setterkit.language.plain import Guarded, ItemsOf, Plain, are_equal
from setterkit.language.tables import Table, Tables, table_of, truth_of
from setterkit.language.unknown_lists import Maybe, Shuffled
from setterkit.marks.mark import Mark
from setterkit.solver import numbers, sums
from setterkit.solver.connectivity import connected
from setterkit.solver.model import FALSE, TRUE, Assignment, Model

WIDEST_SUM = 1000
KNOWN_COST = 4
MANY_ITEMS = 12
"""A longer list is cheaper to go through value by value than item by item."""


def _is_missing(value: object) -> bool:
    return value is None


class Symbolic(Plain):
    def __init__(self, model: Model) -> None:
        self.model, self.tables = model, Tables(model)
        self._sums: dict[object, Any] = {}

    def add_up(self, items: Guarded) -> numbers.Number:
        """Return the sum of the numbers that are there. A subclass may know a better way for some."""
        return self.add_terms([self.tables.number(self.choose(is_there, item, 0)) for is_there, item in items])

    def add_terms(self, terms: Sequence[numbers.Number]) -> numbers.Number:
        if (spread := sum(max(term) - min(term) for term in terms)) > WIDEST_SUM:
            raise MistakeError(f"this sum has more than {WIDEST_SUM:,} possible values, which is too many to solve")
        self.tables.charge(min(spread**2 // 4, 90_000))
        total = numbers.new_number(self.model, sums.possible_sums(terms))
        sums.sum_equals(self.model, terms, total)
        return total

    def apply(self, function: Callable[..., Any], *arguments: Any) -> Any:
        if not any(isinstance(argument, Table) for argument in arguments):
            self.tables.spend(KNOWN_COST)
            return function(*arguments)
        return self.tables.apply(function, *arguments)

    def for_each_case(self, function: Callable[[Any], Any], argument: Any) -> Any:
        if not isinstance(argument, Table):
            return function(argument)
        (last, _), *others = self.tables.cases(argument).items()
        result = function(last)
        for case, literal in others:
            result = self.choose(truth_of(literal), function(case), result)
        return result

    def possibilities(self, value: Any) -> Sequence[Any]:
        return value.rows if isinstance(value, Table) else (value,)

    def is_list(self, value: Any) -> bool:
        return isinstance(value, Maybe) or any(map(super().is_list, self.possibilities(value)))

    def choose(self, condition: Any, then: Any, otherwise: Any) -> Any:
        if not isinstance(condition, Table):
            return then if condition else otherwise
        self.tables.charge(0)
        if callable(then) or callable(otherwise):
            raise MistakeError("which function to call cannot depend on the solution")
        if isinstance(then, list | Maybe) or isinstance(otherwise, list | Maybe):
            if isinstance(then, list) and isinstance(otherwise, list) and len(then) == len(otherwise):
                return [self.choose(condition, one, other) for one, other in zip(then, otherwise)]
            marks = (one for side in (then, otherwise) for one in self.possibilities(side))
            if any(isinstance(one, Mark) and (one.is_closed or one.is_branched) for one in marks):
                raise MistakeError("a closed or branched line cannot stand in for a list; use its .cells")
            sides = (condition, then), (self.apply(operator.not_, condition), otherwise)
            either = self.collect(
                [(self.both(holds, there), item) for holds, side in sides for there, item in self.items(side)]
            )
            return Maybe(either.items, (condition, then, otherwise)) if isinstance(either, Maybe) else either
        if not isinstance(otherwise, Table):
            return self.apply(lambda holds, value: value if holds else otherwise, condition, then)
        tagged = self.apply(lambda holds, value: (value,) if holds else (), condition, then)
        return self.apply(lambda tag, value: tag[0] if tag else value, tagged, otherwise)

    def items(self, sequence: Any) -> Guarded:
        if isinstance(sequence, Table):
            sequence = self.for_each_case(Plain().reversed, sequence)
            return self.items(sequence)[::-1]
        return sequence.items if isinstance(sequence, Maybe) else super().items(sequence)

    def in_any_order(self, sequence: Any) -> Guarded:
        return sequence.in_any_order if isinstance(sequence, Shuffled) else self.items(sequence)

    def gather(self, make: Callable[[ItemsOf], Guarded]) -> Any:
        sources = []

        def items_of(sequence: Any) -> Guarded:
            sources.append(sequence)
            return self.in_any_order(sequence)

        items = make(items_of)
        if any(isinstance(source, Shuffled) for source in sources):
            return Shuffled([item for item in items if item[0] is not False], lambda: make(self.items))
        return self.collect(items)

    def collect(self, items: Guarded) -> Any:
        kept = [(is_there, item) for is_there, item in items if is_there is not False]
        return [item for _, item in kept] if all(is_there is True for is_there, _ in kept) else Maybe(kept)

    def _truths(self, sequence: Any, wanted: bool) -> list[int]:
        """Return, for each item, the literal that says it is there and has this truth value."""
        found = []
        for is_there, item in self.in_any_order(sequence):
            holds = self._literal(item)
            found.append(self.model.all_of([self._literal(is_there), holds if wanted else -holds]))
        return found

    def _literal(self, value: Any) -> int:
        """Return the literal that says a value counts as true. Most are a literal already."""
        if not isinstance(value, Table):
            self.tables.spend(KNOWN_COST // 2)
            return TRUE if value else FALSE
        if len(value.rows) == 2 and bool(value.rows[0]) != bool(value.rows[1]) and sum(value.bases[0]) == 0:
            self.tables.charge(0)
            return value.bases[0][bool(value.rows[1])]
        return self.tables.literal(self.apply(bool, value))

    def all(self, sequence: Any) -> Any:
        return truth_of(-self.model.any_of(self._truths(sequence, False)))

    def any(self, sequence: Any) -> Any:
        return truth_of(self.model.any_of(self._truths(sequence, True)))

    def len(self, sequence: Any) -> Any:
        return self.sum([is_there for is_there, _ in self.in_any_order(sequence)])

    def _unless_missing(self, items: Guarded, result: Any) -> Any:
        is_missing = self.any(Maybe([(is_there, self.apply(_is_missing, item)) for is_there, item in items]))
        return self.choose(is_missing, None, result)

    def sum(self, sequence: Any) -> Any:
        items = self.in_any_order(sequence)
        terms = [(there, self.apply(lambda value: value or 0, item)) for there, item in items]
        total: Any
        if len(terms) < 3 or not any(isinstance(part, Table) for term in terms for part in term):
            total = reduce(
                lambda left, right: self.apply(operator.add, left, right), (self.choose(*term, 0) for term in terms), 0
            )
        elif (total := self._sums.get(tuple(terms))) is None:
            total = self._sums[tuple(terms)] = table_of(self.add_up(terms))
        return self._unless_missing(items, total)

    def _extreme(self, sequence: Any, pick: Callable[[list[int]], int]) -> Any:
        def better(*pair: Any) -> int | None:
            found = [value for value in pair if value is not None]
            return pick(found) if found else None

        items, best = self.in_any_order(sequence), None
        if len(items) > MANY_ITEMS and len({case for _, item in items for case in self.possibilities(item)}) < len(
            items
        ):
            held = self.holdings(sequence)
            for value in sorted(held.keys() - {None}, reverse=pick is min):
                best = self.choose(held[value], value, best)
            return self.choose(held.get(None, False), None, best)
        for is_there, item in items:
            best = self.apply(better, best, self.choose(is_there, item, None))
        return self._unless_missing(items, best)

    def min(self, sequence: Any) -> Any:
        return self._extreme(sequence, min)

    def max(self, sequence: Any) -> Any:
        return self._extreme(sequence, max)

    def all_different(self, sequence: Any) -> Any:
        items = self.in_any_order(sequence)
        self.tables.charge(len(items) ** 2)
        clashes = [(there, self.apply(_is_missing, item)) for there, item in items]
        if len(items) > MANY_ITEMS:
            repeats = [
                (True, self._several(list(map(truth_of, ways)))) for ways in self._ways_to_hold(sequence).values()
            ]
            return self.apply(operator.not_, self.any(Maybe(clashes + repeats)))
        for (first_there, first), (second_there, second) in combinations(items, 2):
            if (is_same := self.apply(are_equal, first, second)) is not False:
                clashes.append((self.both(first_there, second_there), is_same))
        return self.apply(operator.not_, self.any(Maybe(clashes)))

    def all_equal(self, sequence: Any) -> Any:
        if isinstance(sequence, list | Mark):
            return self.all([self.apply(are_equal, *pair) for pair in Plain().pairwise(sequence)])
        # Comparing neighbours would pass a value on only once it is known which items are there.
        held = self.holdings(sequence)
        is_any_missing = held.pop(None, False)
        is_sound = self.apply(operator.not_, self._several(list(held.values())))
        if is_any_missing is False:
            return is_sound
        has_pair = self._several([is_there for is_there, _ in self.in_any_order(sequence)])
        return self.both(is_sound, self.apply(operator.not_, self.both(is_any_missing, has_pair)))

    def _several(self, truths: Sequence[Any]) -> Any:
        """Say whether two or more are true."""
        model, earlier, seconds = self.model, FALSE, []
        for literal in map(self.tables.literal, truths):
            seconds.append(model.all_of([earlier, literal]))
            earlier = model.any_of([earlier, literal])
        return truth_of(model.any_of(seconds))

    def holdings(self, sequence: Any) -> dict[Any, Any]:
        return {value: truth_of(self.model.any_of(ways)) for value, ways in self._ways_to_hold(sequence).items()}

    def _ways_to_hold(self, sequence: Any) -> dict[Any, list[int]]:
        ways: dict[Any, list[int]] = {}
        for is_there, item in self.in_any_order(sequence):
            there, cases = self.tables.literal(is_there), self.tables.cases(item)
            self.tables.charge(KNOWN_COST * len(cases))
            for value, literal in cases.items():
                ways.setdefault(value, []).append(self.model.all_of([there, literal]))
        return ways

    def contains(self, sequence: Any, item: Any) -> Any:
        matches = [(is_there, self.apply(are_equal, item, other)) for is_there, other in self.in_any_order(sequence)]
        is_known = not any(isinstance(part, Table) for pair in self.in_any_order(sequence) for part in pair)
        if is_known and not isinstance(sequence, Maybe):
            return self.apply(lambda value: Plain().contains(sequence, value), item)
        return self.any(Maybe(matches))

    def connected(self, sequence: Any) -> Any:
        members = {
            cell: self.tables.literal(held) for cell, held in self.holdings(sequence).items() if cell is not None
        }
        key = "connected", frozenset(members.items())
        if key not in self._sums:
            self._sums[key] = truth_of(self._is_connected(members))
        return self._sums[key]

    def _is_connected(self, members: dict[Cell, int]) -> int:
        holds = self.model.new()

        def if_wrongly_denied(assignment: Assignment) -> None:
            inside = [cell for cell, literal in members.items() if literal in assignment]
            if -holds in assignment and len(connected_groups(inside)) < 2:
                self.model.implies([one if one in assignment else -one for one in members.values()], holds)

        with self.model.only_if(holds):
            connected(
                self.model, members, {cell: [side for side in cell.sides() if side in members] for cell in members}
            )
        self.model.add_lazily(if_wrongly_denied)
        return holds

    def _places(self, items: Guarded) -> list[Any]:
        """Return, for each item, how many before it are there; and last, how many there are in all."""
        places: list[Any] = [0]
        for is_there, _ in items:
            places.append(self.apply(operator.add, places[-1], is_there))
        return places

    def _from_start(self, place: Any, length: Any) -> Any:
        if min((case for case in self.possibilities(place) if case is not None), default=0) >= 0:
            return place
        return self.apply(lambda at, count: at + count if at is not None and at < 0 else at, place, length)

    def _from_each(self, choice: tuple[Any, Any, Any], take: Callable[..., Any], *places: Any) -> Any:
        condition, then, otherwise = choice
        return self.choose(condition, take(then, *places), take(otherwise, *places))

    def index(self, sequence: Any, place: Any) -> Any:
        if isinstance(sequence, Maybe) and sequence.choice and not isinstance(place, Table):
            return self._from_each(sequence.choice, self.index, place)
        if isinstance(sequence, list | Mark):
            return self.for_each_case(lambda known: Plain().index(sequence, known), place)
        items = self.items(sequence)
        *places, length = self._places(items)
        place, found = self._from_start(place, length), None
        for (is_there, item), own in zip(items, places):
            found = self.choose(self.both(is_there, self.apply(are_equal, own, place)), item, found)
        return found

    def slice(self, sequence: Any, start: Any, stop: Any) -> Any:
        if isinstance(sequence, Maybe) and sequence.choice and Table not in (type(start), type(stop)):
            return self._from_each(sequence.choice, self.slice, start, stop)
        items = self.items(sequence)
        *places, length = self._places(items)
        start, stop = self._from_start(start, length), self._from_start(stop, length)
        kept = []
        for (is_there, item), own in zip(items, places):
            has_begun = self.apply(lambda at, bound: bound is not None and at >= bound, own, start)
            goes_on = self.apply(lambda at, bound: bound is not None and at < bound, own, stop)
            kept.append((self.all([is_there, has_begun, goes_on]), item))
        return self.collect(kept)

    def reversed(self, sequence: Any) -> Any:
        if isinstance(sequence, Maybe) and sequence.choice:
            return self._from_each(sequence.choice, self.reversed)
        return self.collect(self.items(sequence)[::-1])

    def closed_up(self, sequence: Any) -> Guarded:
        """Return the list with no gaps: only its end depends on conditions."""
        items = self.items(sequence)
        if all(is_there is True for is_there, _ in items):
            return items
        length = self._places(items)[-1]
        return [
            (self.apply(operator.lt, place, length), self.index(Maybe(items), place)) for place in range(len(items))
        ]

    def zip(self, *sequences: Any) -> Any:
        rows = zip(*map(self.closed_up, sequences))
        return self.collect([(self.all([there for there, _ in row]), [item for _, item in row]) for row in rows])

    def pairwise(self, sequence: Any) -> Any:
        if isinstance(sequence, Mark | Table):
            return self.for_each_case(Plain().pairwise, sequence)
        items = self.items(sequence)
        self.tables.charge(len(items))
        pairs = []
        for start, (first_there, first) in enumerate(items):
            is_clear = first_there
            for second_there, second in items[start + 1 :]:
                pairs.append((self.both(is_clear, second_there), [first, second]))
                if (is_clear := self.both(is_clear, self.apply(operator.not_, second_there))) is False:
                    break
        return self.collect(pairs)
