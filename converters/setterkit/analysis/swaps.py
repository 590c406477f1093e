"""Swaps of two shades or colours, and the twins of a solution that they make."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import permutations, product
from math import factorial, prod
from typing import NamedTuple

from setterkit.errors import listed
from setterkit.grid import Answer, Grid
from setterkit.grid.colours import COLOURS
from setterkit.layers import differences
from setterkit.layers.shading import in_layer
from setterkit.solver.model import TooLargeError

MOST_TWIN_VALUES = 10_000_000
"""In all the twins of one answer. Each further layer of two alike shades doubles them."""


class Swap(NamedTuple):
    """Two values of a layer change places, in every cell."""

    layer: str
    first: int = 0
    second: int = 1

    def of(self, value: int) -> int:
        return {self.first: self.second, self.second: self.first}.get(value, value)

    def made_in(self, answer: Answer) -> Answer:
        return answer | {self.layer: {cell: self.of(value) for cell, value in answer.get(self.layer, {}).items()}}


class Alike(NamedTuple):
    """Values of a layer that may stand in any order."""

    layer: str
    values: tuple[int, ...]

    def words(self, grid: Grid) -> str:
        if self.layer == COLOURS:
            return f"the colours {listed(grid.colours[value] for value in self.values)}"
        return f"the shades{in_layer(self.layer)}"


def alike_under(swaps: Collection[Swap]) -> list[Alike]:
    """Two swaps that share a value make every order of their three."""
    found: list[Alike] = []
    for layer, *values in swaps:
        joined = [one for one in found if one.layer == layer and not set(values).isdisjoint(one.values)]
        found = [one for one in found if one not in joined]
        found.append(Alike(layer, tuple(sorted(set(values).union(*(one.values for one in joined))))))
    return found


def keeping(swaps: Collection[Swap], layer: str, value: int) -> list[Swap]:
    """Return the swaps that are left once a cell is given this value."""
    return [swap for swap in swaps if swap.layer != layer or swap.of(value) == value]


def twins(answer: Answer, swaps: Collection[Swap]) -> Iterator[Answer]:
    """Yield the answer, and then each other that the swaps make of it. Raises TooLargeError."""
    classes = [alike for alike in reversed(alike_under(swaps)) if alike.layer in answer]
    if prod(factorial(len(alike.values)) for alike in classes) * sum(map(len, answer.values())) > MOST_TWIN_VALUES:
        raise TooLargeError
    for orders in product(*(permutations(alike.values) for alike in classes)):
        twin = dict(answer)
        for (layer, values), order in zip(classes, orders):
            if order != values:
                renamed = dict(zip(values, order))
                twin[layer] = {cell: renamed.get(value, value) for cell, value in twin[layer].items()}
        yield twin


def other_than_twins(
    find: Callable[[Iterable[Answer]], Answer | None], answer: Answer, swaps: Collection[Swap]
) -> Answer | None:
    """Return a solution that is no twin of the answer, by a search that avoids the partial answers it is given.

    Such a solution is no twin in some one layer, so the swaps of several layers need not be combined.
    """
    further = list(dict.fromkeys(swap.layer for swap in swaps if swap.layer in answer))[1:]
    rest = {layer: values for layer, values in answer.items() if layer not in further}
    for part in (rest, *({layer: answer[layer]} for layer in further)):
        if (other := find(twins(part, swaps))) is not None:
            return other
    return None


def are_twins(one: Answer, other: Answer, swaps: Collection[Swap]) -> bool:
    """Both are whole. This is `other in twins(one, swaps)`, without making each order of the colours."""
    classes = alike_under(swaps)
    for layer in one:
        pairs = {(value, other[layer][place]) for place, value in one[layer].items()}
        free = {pair for alike in classes if alike.layer == layer for pair in product(alike.values, repeat=2)}
        is_one_to_one = len(pairs) == len({old for old, _ in pairs}) == len({new for _, new in pairs})
        if not is_one_to_one or any(old != new for old, new in pairs - free):
            return False
    return True


def nearest_twin(grid: Grid, answer: Answer, swaps: Sequence[Swap], other: Answer) -> Answer:
    def distance(part: Answer) -> int:
        return sum(map(len, differences(grid, part, other).values()))

    nearest = dict(answer)
    for layer in answer.keys() & other.keys() & {swap.layer for swap in swaps}:
        nearest |= min(twins({layer: answer[layer]}, swaps), key=distance)
    return nearest
