"""Sums of numbers known to differ, as a choice among the sets of values that fit."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import comb

from setterkit.grouping import grouped
from setterkit.solver.model import Literal, Model
from setterkit.solver.numbers import Number, holders, new_number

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
    for value, literal in present.items():
        inside = [selector for selector, chosen in zip(selectors, sets) if value in chosen]
        outside = [selector for selector, chosen in zip(selectors, sets) if value not in chosen]
        if not (inside and outside):
            model.require(literal if inside else -literal)
        elif model.is_conditional:
            model.implies_any(literal, inside)
            model.implies_any(-literal, outside)
            model.each_implies(inside, literal)
            model.each_implies(outside, -literal)
        else:
            # The same in four constraints, since the engine has "at most one" built in; but not under a condition.
            model.exactly_one([-literal, *inside])
            model.exactly_one([literal, *outside])
    return selectors


def presence(model: Model, numbers: Sequence[Number]) -> dict[int, Literal]:
    """Return, for each value, a literal that says that one of the numbers takes it."""
    return {value: model.any_of(literals) for value, literals in sorted(holders(numbers).items())}


def distinct_sum_equals(model: Model, numbers: Sequence[Number], total: Number) -> None:
    """Require numbers, which something else keeps all different, to add up to the total."""
    present = presence(model, numbers)
    by_sum = sets_by_sum(tuple(present), len(numbers))
    sets = [chosen for value in total for chosen in by_sum.get(value, ())]
    selectors = choose_set(model, present, sets)
    if len(total) > 1:
        tie_to_sets(model, total, selectors, [sum(chosen) for chosen in sets])


def distinct_sum(model: Model, numbers: Sequence[Number]) -> Number:
    """Return the sum of numbers that something else keeps all different."""
    total = new_number(model, sorted(sets_by_sum(tuple(sorted(holders(numbers))), len(numbers))))
    distinct_sum_equals(model, numbers, total)
    return total


def tie_to_sets(model: Model, number: Number, selectors: Sequence[Literal], values: Sequence[int]) -> None:
    """Require the number to take the value that goes with the chosen set."""
    supports: dict[int, list[Literal]] = {value: [] for value in number}
    for selector, value in zip(selectors, values):
        supports[value].append(selector)
        model.implies(selector, number[value])
    for value, literal in number.items():
        model.implies_any(literal, supports[value])
