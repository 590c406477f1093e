"""Nodes whose number is the size of their connected group of equal numbers."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Generic

from setterkit.solver.connectivity import islands_of
from setterkit.solver.model import FALSE, Assignment, Clause, Literal, Model
from setterkit.solver.numbers import Number
from setterkit.solver.regions import Node, group_round

COMMON_SIZES = 9


def sized_regions(
    model: Model, sizes: Mapping[Node, Number], links: Mapping[Node, Sequence[Node]], known: Mapping[Node, int]
) -> None:
    """Require each group of equal numbers to be of that size. `known` are numbers that are certain."""
    regions = _Regions(model, sizes, links, {*range(COMMON_SIZES + 1), *known.values()})
    places: dict[int, list[Node]] = {}
    for node, size in known.items():
        places.setdefault(size, []).append(node)
    group_of = {node: group for nodes in places.values() for group in islands_of(nodes, links) for node in group}
    holders: dict[int, dict[Node, Literal]] = {}
    spare = len(sizes) - sum(places)
    grown: set[Node] = set()
    for node, size in known.items():
        if node in grown:
            continue
        if size not in holders:
            holders[size] = {one: number.get(size, FALSE) for one, number in sizes.items()}
        members = group_round(model, node, size, holders[size], links)
        grown.update(group_of[node])
        if size > spare:  # there is no room for a second region of this size
            model.add_all([-literal, members.get(other, FALSE)] for other, literal in holders[size].items())
            grown.update(places[size])
    model.add_lazily(regions.cuts)


class _Regions(Generic[Node]):
    """Which neighbours are in one region. Rare sizes are tied to that only when a candidate solution uses them."""

    def __init__(
        self, model: Model, sizes: Mapping[Node, Number], links: Mapping[Node, Sequence[Node]], common: set[int]
    ) -> None:
        self.model, self.sizes, self.links = model, sizes, links
        self.joins: dict[Node, dict[Node, Literal]] = {node: {} for node in sizes}
        for node, number in sizes.items():
            model.check_time()
            for other in links[node]:
                if other not in self.joins[node]:
                    self.joins[node][other] = self.joins[other][node] = model.new()
                    for size in sorted(common):
                        model.add_all(self._equal_exactly_if_joined(node, other, size))
            ways = list(self.joins[node].values())
            model.add(-number.get(0, FALSE))
            model.add(number.get(1, FALSE), *ways)
            for size in (1, 2, 3):
                model.add_all([-number.get(size, FALSE), *(-way for way in some)] for some in combinations(ways, size))

    def _equal_exactly_if_joined(self, node: Node, other: Node, size: int) -> list[Clause]:
        join, here, there = (
            self.joins[node][other],
            self.sizes[node].get(size, FALSE),
            self.sizes[other].get(size, FALSE),
        )
        clauses = [[-here, -there, join], [-join, -here, there], [-join, here, -there]]
        return [clause for clause in clauses if -FALSE not in clause]

    def cuts(self, assignment: Assignment) -> Iterator[Clause]:
        joined = {
            node: [other for other, way in ways.items() if way in assignment] for node, ways in self.joins.items()
        }
        regions = islands_of(list(joined), joined)
        size_of = {node: len(region) for region in regions for node in region}
        for region in regions:
            if any(self.sizes[node].get(len(region), FALSE) not in assignment for node in region):
                yield from self._size_cuts(region, joined, assignment)
            else:
                for node in region:
                    for other in self.links[node]:
                        if other not in joined[node] and size_of[other] == len(region):
                            yield from self._equal_exactly_if_joined(node, other, len(region))

    def _size_cuts(
        self, region: list[Node], joined: Mapping[Node, list[Node]], assignment: Assignment
    ) -> Iterator[Clause]:
        place = {node: index for index, node in enumerate(region)}
        # The region is in the order in which it was reached, so each start of it hangs together by these joins.
        tree = [-self.joins[node][min(joined[node], key=place.__getitem__)] for node in region[1:]]
        exits = [way for node in region for other, way in self.joins[node].items() if other not in place]
        whole = self.model.new()
        yield [whole, *tree, *exits]
        yield from ([-whole, self.sizes[node].get(len(region), FALSE)] for node in region)
        root = self.sizes[region[0]]
        size = next(size for size, literal in root.items() if literal in assignment)
        if size < len(region):
            yield [-root[size], *tree[:size]]
        elif size > len(region):
            yield [-root[size], *exits]
