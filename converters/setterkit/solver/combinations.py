"""Sums of numbers known to differ, as a choice among the sets of values that fit."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations, compress
from math import comb

from setterkit.grouping import grouped
from setterkit.solver.model import TRUE, Literal, Model
from setterkit.solver.numbers import Number, holders

MOST_SETS = 2000


@lru_cache(maxsize=256)
def sets_by_sum(values: tuple[int, ...], size: int) -> dict[int, list[frozenset[int]]]:
    return grouped((sum(chosen), frozenset(chosen)) for chosen in combinations(values, size))


def is_small(value_count: int, size: int) -> bool:
    return comb(value_count, size) <= MOST_SETS


def choose_set(model: Model, present: Mapping[int, Literal], sets: Sequence[frozenset[int]]) -> Sequence[Literal]:
    """Require the values that are present to be one of the sets, and return a literal for each set."""
    model.check_time()
    selectors = model.options(len(sets))
    for literal, (has_it, lacks_it) in zip(present.values(), _memberships(tuple(present), tuple(sets))):
        inside, outside = [*compress(selectors, has_it)], [*compress(selectors, lacks_it)]
        if not (inside and outside):
            model.require(literal if inside else -literal)
        elif model.is_conditional:
            model.implies_any(literal, inside)
            model.implies_any(-literal, outside)
            model.each_implies(inside, literal)
            model.each_implies(outside, -literal)
        else:
            # The same in four constraints, since the engine has "at most one" built in; but not under a condition.
            _define_exactly_one(model, [-literal, *inside])
            _define_exactly_one(model, [literal, *outside])
    return selectors


@lru_cache(maxsize=256)
def _memberships(values: tuple[int, ...], sets: tuple[frozenset[int], ...]) -> list[tuple[list[bool], list[bool]]]:
    """Return, for each value, which of the sets have it and which lack it."""
    return [([value in one for one in sets], [value not in one for one in sets]) for value in values]


def _define_exactly_one(model: Model, literals: list[Literal]) -> None:
    """Like the model's `exactly_one`, but for literals whose variables are known to differ, under no condition."""
    if len(literals) == 2:
        model.define([literals, [-literals[0], -literals[1]]])
    else:
        model.define([literals])
        model.define_at_most(literals, 1)


def presence(model: Model, numbers: Sequence[Number]) -> dict[int, Literal]:
    """Return, for each value, a literal that says that one of the numbers takes it."""
    return {value: model.any_of(literals) for value, literals in sorted(holders(numbers).items())}


def distinct_sum_equals(model: Model, numbers: Sequence[Number], total: Number) -> dict[int, Literal]:
    """Require the numbers to differ and to add up to the total. Return the presence of each value that can serve."""
    by_value = holders(numbers)
    sets, values = _sets_with_sums(tuple(sorted(by_value)), len(numbers), tuple(total))
    model.add_clauses([[-literal] for value in by_value if value not in values for literal in by_value[value]])
    present = {value: _only_one_of(model, by_value[value]) for value in values}
    selectors = choose_set(model, present, sets)
    if len(total) > 1:
        tie_to_sets(model, total, selectors, [sum(chosen) for chosen in sets])
    return present


@lru_cache(maxsize=1024)
def _sets_with_sums(
    values: tuple[int, ...], size: int, totals: tuple[int, ...]
) -> tuple[tuple[frozenset[int], ...], list[int]]:
    """Return the sets that have one of the totals, and the values in them."""
    by_sum = sets_by_sum(values, size)
    sets = tuple(chosen for total in totals for chosen in by_sum.get(total, ()))
    return sets, sorted(frozenset().union(*sets))


def _only_one_of(model: Model, literals: list[Literal]) -> Literal:
    """Return a literal that says that one of these is true. Without a condition, it also bars a second."""
    if model.is_conditional or len(literals) == 1 or TRUE in literals:
        return model.any_of(literals)
    is_one = model.new()
    _define_exactly_one(model, [-is_one, *literals])
    return is_one


def tie_to_sets(model: Model, number: Number, selectors: Sequence[Literal], values: Sequence[int]) -> None:
    """Require the number to take the value that goes with the chosen set."""
    supports: dict[int, list[Literal]] = {value: [] for value in number}
    for selector, value in zip(selectors, values):
        supports[value].append(selector)
    model.add_clauses([[-selector, number[value]] for selector, value in zip(selectors, values)])
    model.add_clauses([[-literal, *supports[value]] for value, literal in number.items()])
