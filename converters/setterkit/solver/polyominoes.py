"""Nodes whose number is the size of their connected group of equal numbers."""

from collections.abc import Mapping
from itertools import combinations
from typing import Generic

from setterkit.grouping import grouped
from setterkit.solver.connectivity import Links, islands_of
from setterkit.solver.model import FALSE, Assignment, Literal, Model
from setterkit.solver.numbers import Number
from setterkit.solver.regions import Node, group_round

COMMON_SIZES = 9


def sized_regions(model: Model, sizes: Mapping[Node, Number], links: Links[Node], known: Mapping[Node, int]) -> None:
    """Require each group of equal numbers to be of that size. `known` are numbers that are certain."""
    regions = _Regions(model, sizes, links, {*range(COMMON_SIZES + 1), *known.values()})
    places = grouped((size, node) for node, size in known.items())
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
            for other, literal in holders[size].items():
                model.implies(literal, members.get(other, FALSE))
            grown.update(places[size])
    model.add_lazily(regions.cuts)


class _Regions(Generic[Node]):
    """Which neighbours are in one region. Rare sizes are tied to that only when a candidate solution uses them."""

    def __init__(self, model: Model, sizes: Mapping[Node, Number], links: Links[Node], common: set[int]) -> None:
        self.model, self.sizes, self.links = model, sizes, links
        self.joins: dict[Node, dict[Node, Literal]] = {node: {} for node in sizes}
        for node, number in sizes.items():
            model.check_time()
            for other in links[node]:
                if other not in self.joins[node]:
                    self.joins[node][other] = self.joins[other][node] = model.new()
                    for size in sorted(common):
                        self._equal_exactly_if_joined(node, other, size)
            ways = list(self.joins[node].values())
            model.require(-number.get(0, FALSE))
            model.require_any([number.get(1, FALSE), *ways])
            for size in (1, 2, 3):
                for some in combinations(ways, size):
                    model.never_all([number.get(size, FALSE), *some])

    def _equal_exactly_if_joined(self, node: Node, other: Node, size: int) -> None:
        join = self.joins[node][other]
        here, there = self.sizes[node].get(size, FALSE), self.sizes[other].get(size, FALSE)
        clauses = [[-here, -there, join], [-join, -here, there], [-join, here, -there]]
        self.model.add_clauses([clause for clause in clauses if -FALSE not in clause])

    def cuts(self, assignment: Assignment) -> None:
        joined = {
            node: [other for other, way in ways.items() if way in assignment] for node, ways in self.joins.items()
        }
        regions = islands_of(list(joined), joined)
        size_of = {node: len(region) for region in regions for node in region}
        for region in regions:
            if any(self.sizes[node].get(len(region), FALSE) not in assignment for node in region):
                self._size_cuts(region, joined, assignment)
            else:
                for node in region:
                    for other in self.links[node]:
                        if other not in joined[node] and size_of[other] == len(region):
                            self._equal_exactly_if_joined(node, other, len(region))

    def _size_cuts(self, region: list[Node], joined: Mapping[Node, list[Node]], assignment: Assignment) -> None:
        place = {node: index for index, node in enumerate(region)}
        # The region is in the order in which it was reached, so each start of it hangs together by these joins.
        tree = [self.joins[node][min(joined[node], key=place.__getitem__)] for node in region[1:]]
        exits = [way for node in region for other, way in self.joins[node].items() if other not in place]
        whole = self.model.new()
        self.model.implies_any(tree, [whole, *exits])
        self.model.implies_all(whole, [self.sizes[node].get(len(region), FALSE) for node in region])
        root = self.sizes[region[0]]
        size = next(size for size, literal in root.items() if literal in assignment)
        if size < len(region):
            self.model.implies(tree[:size], -root[size])
        elif size > len(region):
            self.model.implies_any(root[size], exits)
