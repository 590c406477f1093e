"""One connected group, enforced by cutting off the islands of each candidate solution."""

from collections.abc import Mapping, Sequence, Set
from typing import TypeVar

from setterkit.solver.model import Assignment, Literal, Model

Node = TypeVar("Node")
Links = Mapping[Node, Sequence[Node]]
"""Each node's neighbours."""


def connected(model: Model, members: Mapping[Node, Literal], links: Links[Node]) -> None:
    """Require the nodes whose literals are true to form at most one group along the links."""

    def cuts(assignment: Assignment) -> None:
        islands = islands_in(assignment, members, links)
        if len(islands) < 2:
            return
        islands.sort(key=len, reverse=True)
        mainland, *strays = islands
        model.worth_keeping += [members[node] for node in mainland]
        # A cut speaks of any node of an island, so that the solver cannot evade it by giving up just one.
        is_used = {island[0]: model.new() for island in islands}
        for island in islands:
            model.each_implies([members[node] for node in island], is_used[island[0]])
        mainland_is_used = is_used.pop(mainland[0])
        for stray in strays:
            model.implies_any([mainland_is_used, is_used[stray[0]]], wall_round(stray, members, links))
        # Of the mainland's own wall, only the stretch that faces a stray keeps the two apart.
        shore = {other for node in mainland for other in links[node]}
        for beyond in islands_of([node for node in members if node not in shore], links):
            if used := [is_used[node] for node in beyond if node in is_used]:
                model.implies_any([mainland_is_used, model.any_of(used)], wall_round(beyond, members, links))

    model.add_lazily(cuts)


def all_joined(model: Model, bridges: Mapping[Node, Mapping[Node, Literal]]) -> None:
    """Require all the nodes to form one group, along the bridges whose literals are true."""
    if len(bridges) < 2:
        return
    for ways in bridges.values():
        model.require_any(ways.values())

    def cuts(assignment: Assignment) -> None:
        joined = {node: [other for other, way in ways.items() if way in assignment] for node, ways in bridges.items()}
        islands = islands_of(list(joined), joined)
        for island in islands if len(islands) > 1 else ():
            inside = set(island)
            model.require_any(way for node in island for other, way in bridges[node].items() if other not in inside)

    model.add_lazily(cuts)


def islands_of(nodes: Sequence[Node], links: Links[Node]) -> list[list[Node]]:
    unreached = set(nodes)
    islands = []
    for start in nodes:
        if start in unreached:
            unreached.remove(start)
            island = [start]
            for node in island:
                for other in links[node]:
                    if other in unreached:
                        unreached.remove(other)
                        island.append(other)
            islands.append(island)
    return islands


def islands_in(assignment: Assignment, members: Mapping[Node, Literal], links: Links[Node]) -> list[list[Node]]:
    return islands_of([node for node, literal in members.items() if literal in assignment], links)


def rooted(model: Model, members: Mapping[Node, Literal], links: Links[Node], roots: Set[Node]) -> None:
    """Require each group of the nodes whose literals are true to hold one of the roots."""
    for node, member in members.items():
        if node not in roots:
            model.implies_any(member, [members[other] for other in links[node]])

    def cuts(assignment: Assignment) -> None:
        for island in islands_in(assignment, members, links):
            if roots.isdisjoint(island):
                model.implies_any(model.any_of(members[node] for node in island), wall_round(island, members, links))

    model.add_lazily(cuts)


def wall_round(island: Sequence[Node], members: Mapping[Node, Literal], links: Links[Node]) -> list[Literal]:
    inside = set(island)
    return sorted(
        {members[other] for node in island for other in links[node] if other in members and other not in inside}
    )
