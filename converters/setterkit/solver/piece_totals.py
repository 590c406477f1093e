"""The first cell and the total of every piece at once, by one sweep over the grid.

The cells are taken away from the last to the first. Each joins up its remaining neighbours, and hands what it has
gathered to the last of them; one with none is the first of its piece. Every literal follows from the joins and the
weights, so nothing is left for the search to choose or for a cut to mend.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from itertools import combinations, pairwise, zip_longest

from setterkit.grid import Cell
from setterkit.solver.model import FALSE, TRUE, Literal, Model
from setterkit.solver.numbers import Number
from setterkit.solver.routes import Ways
from setterkit.solver.sums import ladder_of

Rungs = list[Literal]
"""A number as the literals that say it is at least 1, at least 2, and so on."""

Bits = list[Literal]
"""A number in binary, lowest bit first."""

_Adder = Callable[[list[Literal], list[Literal]], list[Literal]]


class Sweep:
    """All that is said here holds under every condition."""

    def __init__(self, model: Model, ways: Ways) -> None:
        self._model, self._ways = model, ways
        self.is_first: dict[Cell, Literal] = {}
        self._givers: dict[Cell, dict[Cell, Literal]] = defaultdict(dict)
        joins = {cell: {other: [way] for other, way in ways[cell].items() if other < cell} for cell in ways}
        for cell in sorted(ways, reverse=True):
            model.check_time()
            earlier = {other: model.any_of(joins[cell][other]) for other in sorted(joins[cell], reverse=True)}
            for later, other in combinations(earlier, 2):
                joins[later].setdefault(other, []).append(model.all_of([earlier[later], earlier[other]]))
            has_none = TRUE
            for other, is_joined in earlier.items():
                self._givers[other][cell] = model.all_of([has_none, is_joined])
                has_none = model.all_of([has_none, -is_joined])
            self.is_first[cell] = has_none

    def in_rungs(self, weights: Mapping[Cell, Number], height: int) -> dict[Cell, Rungs]:
        """Return the total of each cell's piece, counted up to `height`. No weight is negative."""
        model = self._model
        ladders = {cell: ladder_of(model, weight) for cell, weight in weights.items()}
        own = {
            cell: [ladder.reaches(bound) for bound in range(1, min(height, ladder.values[-1]) + 1)]
            for cell, ladder in ladders.items()
        }
        gathered = self._gathered(own, lambda left, right: _add_rungs(model, left, right, height))
        totals = self._shared(gathered, height)
        for cell, total in totals.items():
            model.define([-higher, lower] for lower, higher in pairwise(total))
            model.define([-part, whole] for part, whole in zip(gathered[cell], total))
        return totals

    def in_bits(self, weights: Mapping[Cell, Number]) -> dict[Cell, Bits]:
        """Return the total of each cell's piece, however large. The solver sees less in bits than in rungs."""
        model, width = self._model, sum(map(max, weights.values())).bit_length()
        own = {
            cell: [
                model.any_of(literal for value, literal in weight.items() if value >> place & 1)
                for place in range(max(weight).bit_length())
            ]
            for cell, weight in weights.items()
        }
        return self._shared(self._gathered(own, lambda left, right: _add_bits(model, left, right)[:width]), width)

    def _gathered(self, own: Mapping[Cell, list[Literal]], add: _Adder) -> dict[Cell, list[Literal]]:
        gathered: dict[Cell, list[Literal]] = {}
        for cell in sorted(own, reverse=True):
            # At most two cells give to this one: that on its right, and one that is joined to the cell below.
            right, givers = cell.moved(0, 1), self._givers[cell]
            sides = [one for one in givers if one == right], [one for one in givers if one != right]
            gifts = [_chosen(self._model, [(givers[one], gathered[one]) for one in side]) for side in sides]
            gathered[cell] = reduce(add, gifts, own[cell])
        return gathered

    def _shared(self, gathered: Mapping[Cell, list[Literal]], length: int) -> dict[Cell, list[Literal]]:
        model = self._model
        totals = {cell: model.new_many(length) for cell in gathered}
        for cell, total in totals.items():
            _equal_if(model, self.is_first[cell], total, gathered[cell])
            for other, way in self._ways[cell].items():
                if other < cell:
                    _equal_if(model, way, total, totals[other])
        return totals


def _equal_if(model: Model, condition: Literal, first: Sequence[Literal], second: Sequence[Literal]) -> None:
    for one, other in zip_longest(first, second, fillvalue=FALSE):
        model.define([[-condition, -one, other], [-condition, one, -other]])


def _chosen(model: Model, options: Sequence[tuple[Literal, list[Literal]]]) -> list[Literal]:
    """Return the number whose condition is true, or else 0."""
    result = model.new_many(max((len(number) for _, number in options), default=0))
    for condition, number in options:
        _equal_if(model, condition, result, number)
    is_any = model.any_of(condition for condition, _ in options)
    model.define([-literal, is_any] for literal in result)
    return result


def _add_rungs(model: Model, left: Rungs, right: Rungs, height: int) -> Rungs:
    if not (left and right):
        return left or right
    total = model.new_many(min(height, len(left) + len(right)))
    steps = list(pairwise([TRUE, *right, FALSE]))
    for count, (reached, above) in enumerate(pairwise([TRUE, *left, FALSE])):
        onward = [TRUE, *total][count:]
        model.define([-reached, -other, rung] for (other, _), rung in zip(steps, onward))
        model.define([above, other, -rung] for (_, other), rung in zip(steps, onward[1:]))
    return total


def _add_bits(model: Model, left: Bits, right: Bits) -> Bits:
    total, carry = [], FALSE
    for one, other in zip_longest(left, right, fillvalue=FALSE):
        differ = _either(model, one, other)
        total.append(_either(model, differ, carry))
        carry = model.any_of([model.all_of([one, other]), model.all_of([differ, carry])])
    return total if carry == FALSE else [*total, carry]


def _either(model: Model, one: Literal, other: Literal) -> Literal:
    """Return a literal that says that exactly one of the two is true."""
    if FALSE in (one, other):
        return other if one == FALSE else one
    result = model.new()
    with model.unconditionally():
        model.differ_exactly_if(result, one, other)
    return result


def number_of_rungs(model: Model, rungs: Rungs) -> Number:
    return {value: model.all_of([rung, -above]) for value, (rung, above) in enumerate(pairwise([TRUE, *rungs, FALSE]))}


def number_of_bits(model: Model, bits: Bits, largest: int) -> Number:
    """Any larger value counts as `largest`."""
    cases = {0: TRUE}
    for place in reversed(range(len(bits))):
        halves = (0, -bits[place]), (1 << place, bits[place])
        cases = {
            value + more: model.all_of([literal, bit])
            for value, literal in cases.items()
            for more, bit in halves
            if value + more < largest
        }
    return cases | {largest: -model.any_of(cases.values())}
