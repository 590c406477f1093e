"""Sums and counts, as trees of partial sums over 'at least' literals."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from functools import reduce
from itertools import pairwise
from operator import itemgetter, or_
from typing import NamedTuple, TypeVar

from setterkit.solver.model import FALSE, TRUE, Literal, Model
from setterkit.solver.numbers import Number, constant, from_literal, new_number, relate, restrict

FEW_LITERALS = 6

Place = TypeVar("Place", bound=tuple[int, int])


class Ladder(NamedTuple):
    """A number as its rising `values`. `at_least[i]` says that it is `values[i]` or more; a last FALSE closes it."""

    values: list[int]
    at_least: list[Literal]

    def reaches(self, bound: int) -> Literal:
        return self.at_least[bisect_left(self.values, bound)]


def _new_ladder(model: Model, values: list[int]) -> Ladder:
    rungs = model.new_many(len(values) - 1)
    model.define([[-higher, lower] for lower, higher in pairwise(rungs)])
    return Ladder(values, [TRUE, *rungs, FALSE])


def ladder_of(model: Model, number: Number) -> Ladder:
    model.check_time()
    values = sorted(number)
    literals = tuple(number[value] for value in values)
    if literals[::-1] in model.ladders:
        return Ladder(values, [-rung for rung in reversed(model.ladders[literals[::-1]])])
    if literals not in model.ladders:
        if len(values) < 3:
            rungs = [TRUE, *literals[1:], FALSE]
        else:
            rungs = _new_ladder(model, values).at_least
            for literal, (rung, above) in zip(literals, pairwise(rungs)):
                model.define([[-literal, rung], [-literal, -above], [literal, -rung, above]])
        model.ladders[literals] = rungs
    return Ladder(values, model.ladders[literals])


def _tie(model: Model, left: Ladder, right: Ladder, total: Ladder) -> None:
    """Require left + right = total."""
    reaches = {
        value: total.reaches(value)
        for value in range(left.values[0] + right.values[0], left.values[-1] + right.values[-1] + 2)
    }
    right_rungs = list(zip(right.values, right.at_least, right.at_least[1:]))
    for first, first_reached, first_passed in zip(left.values, left.at_least, left.at_least[1:]):
        model.check_time()
        clauses = []
        # Of the clauses that end in FALSE, the one with the weakest premise implies the rest.
        for second, second_reached, _ in right_rungs:
            if (rung := reaches[first + second]) != TRUE:
                clauses.append([-first_reached, -second_reached, rung])
                if rung == FALSE:
                    break
        for second, _, second_passed in reversed(right_rungs):
            if (rung := reaches[first + second + 1]) != FALSE:
                clauses.append([first_passed, second_passed, -rung])
                if rung == TRUE:
                    break
        model.add_clauses(clauses)


def _halves(model: Model, terms: Sequence[Ladder], low: int, high: int) -> tuple[Ladder, Ladder]:
    halves = terms[: len(terms) // 2], terms[len(terms) // 2 :]
    least = [sum(term.values[0] for term in half) for half in halves]
    most = [sum(term.values[-1] for term in half) for half in halves]
    return (
        _partial_sum(model, halves[0], low - most[1], high - least[1]),
        _partial_sum(model, halves[1], low - most[0], high - least[0]),
    )


def _partial_sum(model: Model, terms: Sequence[Ladder], low: int, high: int) -> Ladder:
    """Return the sum of the terms, of which only values from `low` to `high` are of use."""
    if len(terms) == 1:
        return terms[0]
    left, right = _halves(model, terms, low, high)
    sums = possible_sums([left.values, right.values])
    total = _new_ladder(model, [value for value in sums if low <= value <= high] or [low])
    _tie(model, left, right, total)
    return total


def sum_equals(model: Model, terms: Sequence[Number], total: Number) -> None:
    """Require the terms to add up to the total."""
    offset = sum(next(iter(term)) for term in terms if len(term) == 1)
    total = {value - offset: literal for value, literal in total.items()}
    unknown = [term for term in terms if len(term) > 1]
    if not unknown:
        restrict(model, total, [0])
    elif len(unknown) == 1:
        relate(model, unknown[0], total, lambda value: [value])
    elif len(unknown) == 2 and len(total) == 1:
        (wanted,) = total
        relate(model, unknown[0], unknown[1], lambda value: [wanted - value])
    else:
        ladders = [ladder_of(model, term) for term in unknown]
        _tie(model, *_halves(model, ladders, min(total), max(total)), ladder_of(model, total))


def count_equals(model: Model, literals: Sequence[Literal], count: Number) -> None:
    sum_equals(model, [from_literal(literal) for literal in literals], count)


def exactly(model: Model, literals: Sequence[Literal], count: int, *, gets_tree: bool = True) -> None:
    """Require so many of the literals. The engine counts by itself where it can; a long search `gets_tree` too."""
    count -= literals.count(TRUE)
    unknown = [literal for literal in literals if abs(literal) != TRUE]
    if not 0 <= count <= len(unknown):
        model.require(FALSE)
    elif len(unknown) <= FEW_LITERALS:
        model.at_most_of_few(unknown, count)
        model.at_least_of_few(unknown, count)
    elif count in (0, len(unknown)):
        model.require_all(literal if count else -literal for literal in unknown)
    elif model.is_conditional or len(set(map(abs, unknown))) < len(unknown):
        count_equals(model, unknown, constant(count))
    else:
        model.define_at_most([-literal for literal in unknown], len(unknown) - count)
        model.define_at_most(unknown, count)
        if gets_tree:
            model.native_counts.append((unknown, count))


def in_compact_order(places: Iterable[Place]) -> list[Place]:
    """Order places so that each partial sum of a count over them covers a compact area, about which more is learnt."""
    ordered = sorted(places)
    if len(ordered) <= FEW_LITERALS:
        return ordered
    rows, cols = (max(along) - min(along) for along in zip(*ordered))
    if cols > rows:
        ordered.sort(key=itemgetter(1))
    middle = len(ordered) // 2
    return in_compact_order(ordered[:middle]) + in_compact_order(ordered[middle:])


def at_most(model: Model, literals: Sequence[Literal], most: int) -> None:
    count_equals(model, literals, new_number(model, range(most + 1)))


def count_in_trees(model: Model) -> None:
    """State as trees the counts that were left to the engine. Partial sums let a long search learn more."""
    counts, model.native_counts = model.native_counts, []
    for literals, count in counts:
        count_equals(model, literals, constant(count))


def ladders_add_up(model: Model, ladders: Sequence[Ladder], total: int) -> None:
    """Require two or more ladders to add up to the total."""
    _tie(model, *_halves(model, ladders, total, total), Ladder([total], [TRUE, FALSE]))


def possible_sums(terms: Iterable[Collection[int]]) -> list[int]:
    """Return, in rising order, each sum of one value from each term."""
    least, reached = 0, 1  # Bit n of `reached` stands for the sum `least` + n.
    for term in terms:
        smallest = min(term)
        least += smallest
        reached = reduce(or_, (reached << value - smallest for value in term))
    return [total for total, bit in enumerate(reversed(f"{reached:b}"), least) if bit == "1"]
