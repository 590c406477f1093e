"""The order along a board's paths and loop, as the terms of a formula."""

from collections.abc import Callable
from functools import partial
from typing import Any

from setterkit.grid import Cell
from setterkit.language import along_parts, along_totals
from setterkit.language.along import Along, Whole, whole_span
from setterkit.language.along_totals import is_stretch
from setterkit.language.carrying import ByCell, Carrier
from setterkit.language.plain import Guarded, are_equal
from setterkit.language.tables import Table, table_of, truth_of
from setterkit.language.unknown_lists import Maybe, Packed
from setterkit.rules.board import Board
from setterkit.rules.piece_terms import PieceTerms
from setterkit.rules.structure_terms import Walk
from setterkit.solver.chains import Chain
from setterkit.solver.model import FALSE, Literal
from setterkit.solver.numbers import Number
from setterkit.solver.places import length_of, places_on
from setterkit.solver.routes import Route, Steps

FEW_CASES = 9
MANY_DIGITS = 4
"""Fewer cells than this are better bounded one by one than as distinct digits."""


class OrderTerms(PieceTerms):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._carrier = Carrier(self, self.afford, self._distinct_parts)
        self._routes: dict[Route, Along] = {}

    def _distinct_parts(self, values: ByCell) -> list[list[Cell]]:
        """Split the cells into parts within which no value comes twice, since the values are digits of one house."""
        board, parts = self._board, []
        left = {cell for cell, value in values.items() if board.groups and value == self.digit(cell)}
        while left and len(part := max((left & group for group in board.groups), key=len)) > MANY_DIGITS:
            parts.append(sorted(part))
            left -= part
        taken = {cell for part in parts for cell in part}
        return parts + [[cell] for cell in values if cell not in taken]

    def replace_each(self, sequence: Any, function: Callable[[Any], Guarded]) -> Any:
        line = self.along(sequence)
        return (line and line.replace_each(function)) or super().replace_each(sequence, function)

    def along(self, sequence: Any) -> Along | None:
        if not isinstance(sequence, Walk):
            return sequence if isinstance(sequence, Along) else None
        if (route := sequence.route) not in self._routes:
            self._routes[route] = self._cells_along(route)
        return self._routes[route]

    def _cells_along(self, route: Route) -> Along:
        def chain(steps: Steps) -> Chain:
            onward = {cell: {other: steps[cell, other] for other in around} for cell, around in route.ways.items()}
            return Chain(self.model, onward, self.afford)

        def truths(literals: dict[Cell, Literal]) -> dict[Cell, Any]:
            return {cell: truth_of(literals.get(cell, FALSE)) for cell in route.ways}

        ends = truths(route.starts), truths(route.ends)
        whole = Whole(
            truths(route.visited), *ends, partial(self._places_on, route), partial(self._places_on, route.backwards)
        )
        span = whole_span(self._carrier, chain(route.steps), whole)
        cells = Along(span, dict.fromkeys(route.ways, True), {cell: cell for cell in route.ways}, has_gaps=False)
        cells.ring = chain(route.all_steps) if route.is_closed else None
        return cells

    def _length_of(self, route: Route) -> Number:
        return self._board.once((length_of, *route.visited.values()), partial(length_of, self.model, route))

    def _places_on(self, route: Route, most: int) -> dict[Cell, Any]:
        def make() -> dict[Cell, Any]:
            self.afford(3 * most * len(route.steps))
            places = places_on(self.model, route, self._length_of(route), most)
            return {cell: table_of(place) for cell, place in places.items()}

        return self._board.once((places_on, route, most), make)

    def for_each_case(self, function: Callable[[Any], Any], argument: Any) -> Any:
        """A cell of a route has many cases. Choosing among them two at a time would take too long."""
        if not (self.has_structures and isinstance(argument, Table)):
            return super().for_each_case(function, argument)
        results = {case: function(case) for case in dict.fromkeys(argument.rows)}
        if not any(isinstance(result, Table | list | Maybe) or callable(result) for result in results.values()):
            return self.apply(results.__getitem__, argument)
        options = [(truth_of(literal), results[case]) for case, literal in self.tables.cases(argument).items()]
        if not any(isinstance(result, list | Maybe) or callable(result) for result in results.values()):
            return self._carrier.select(options[1:], options[0][1])
        are_lists = all(isinstance(result, list | Maybe | None) for result in results.values())
        if are_lists and len(options) > FEW_CASES and all(isinstance(case, Cell | None) for case in results):
            lists = [(holds, self.items(result)) for holds, result in options]
            self.tables.charge(sum(len(items) for _, items in lists))
            return self.collect([(self.both(holds, there), one) for holds, items in lists for there, one in items])
        return super().for_each_case(results.__getitem__, argument)

    def index(self, sequence: Any, place: Any) -> Any:
        if isinstance(sequence, Packed) and isinstance(place, int) and 0 <= place < len(sequence.items):
            return self.choose(*sequence.items[place], None)
        return sequence.index(place) if isinstance(sequence, Along) else super().index(sequence, place)

    def reversed(self, sequence: Any) -> Any:
        return sequence.reversed() if isinstance(sequence, Along) else super().reversed(sequence)

    def closed_up(self, sequence: Any) -> Guarded:
        return sequence.items if isinstance(sequence, Along | Packed) else super().closed_up(sequence)

    def zip(self, *sequences: Any) -> Any:
        lists = [self.along(one) or one for one in sequences]
        return along_parts.zipped(lists) or super().zip(*sequences)

    def pairwise(self, sequence: Any) -> Any:
        return along_parts.pairwise(sequence) if isinstance(sequence, Along) else super().pairwise(sequence)

    def all_different(self, sequence: Any) -> Any:
        line = self.along(sequence)
        return along_totals.all_different(line) if line else super().all_different(sequence)

    def all_equal(self, sequence: Any) -> Any:
        if not is_stretch(sequence):
            return super().all_equal(sequence)
        pairs = along_parts.pairwise(sequence)
        return self.all(pairs.having(pairs.each(lambda pair: self.apply(are_equal, *pair))))

    def all(self, sequence: Any) -> Any:
        if not is_stretch(sequence):
            return super().all(sequence)
        fails = sequence.each(lambda item: self.apply(lambda known: not known, item), False)
        return self.apply(lambda known: not known, sequence.holds_somewhere(fails))

    def any(self, sequence: Any) -> Any:
        if not is_stretch(sequence):
            return super().any(sequence)
        return sequence.holds_somewhere(sequence.each(lambda item: self.apply(bool, item), False))

    def contains(self, sequence: Any, item: Any) -> Any:
        if not is_stretch(sequence):
            return super().contains(sequence, item)
        return sequence.holds_somewhere(sequence.each(lambda own: self.apply(are_equal, item, own), False))

    def len(self, sequence: Any) -> Any:
        if isinstance(sequence, Walk):
            return table_of(self._length_of(sequence.route))
        return along_totals.length(sequence) if is_stretch(sequence) else super().len(sequence)

    def sum(self, sequence: Any) -> Any:
        return along_totals.total(sequence) if is_stretch(sequence) else super().sum(sequence)

    def min(self, sequence: Any) -> Any:
        return along_totals.extreme(sequence, min) if is_stretch(sequence) else super().min(sequence)

    def max(self, sequence: Any) -> Any:
        return along_totals.extreme(sequence, max) if is_stretch(sequence) else super().max(sequence)
