"""One connected group, enforced by cutting off the islands of each candidate solution."""

from collections.abc import Iterator, Mapping, Sequence, Set
from typing import TypeVar

from setterkit.solver.model import Assignment, Clause, Literal, Model

Node = TypeVar("Node")


def connected(model: Model, members: Mapping[Node, Literal], links: Mapping[Node, Sequence[Node]]) -> None:
    """Require the nodes whose literals are true to form at most one group along the links."""

    def cuts(assignment: Assignment) -> Iterator[Clause]:
        islands = islands_of([node for node, literal in members.items() if literal in assignment], links)
        if len(islands) < 2:
            return
        islands.sort(key=len, reverse=True)
        mainland, *strays = islands
        # A cut speaks of any node of an island, so that the solver cannot evade it by giving up just one.
        is_used = {island[0]: model.new() for island in islands}
        yield from ([-members[node], is_used[island[0]]] for island in islands for node in island)
        mainland_is_used = is_used.pop(mainland[0])
        yield from ([-mainland_is_used, -is_used[stray[0]], *_wall(stray, members, links)] for stray in strays)
        # Of the mainland's own wall, only the stretch that faces a stray keeps the two apart.
        shore = {other for node in mainland for other in links[node]}
        for beyond in islands_of([node for node in members if node not in shore], links):
            if used := [is_used[node] for node in beyond if node in is_used]:
                yield [-mainland_is_used, -model.any_of(used), *_wall(beyond, members, links)]

    model.add_lazily(cuts)


def all_joined(model: Model, bridges: Mapping[Node, Mapping[Node, Literal]]) -> None:
    """Require all the nodes to form one group, along the bridges whose literals are true."""
    if len(bridges) < 2:
        return
    model.add_all(list(ways.values()) for ways in bridges.values())

    def cuts(assignment: Assignment) -> Iterator[Clause]:
        joined = {node: [other for other, way in ways.items() if way in assignment] for node, ways in bridges.items()}
        islands = islands_of(list(joined), joined)
        for island in islands if len(islands) > 1 else ():
            inside = set(island)
            yield [way for node in island for other, way in bridges[node].items() if other not in inside]

    model.add_lazily(cuts)


def islands_of(nodes: Sequence[Node], links: Mapping[Node, Sequence[Node]]) -> list[list[Node]]:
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


def rooted(
    model: Model, members: Mapping[Node, Literal], links: Mapping[Node, Sequence[Node]], roots: Set[Node]
) -> None:
    """Require each group of the nodes whose literals are true to hold one of the roots."""
    model.add_all(
        [-member, *(members[other] for other in links[node])] for node, member in members.items() if node not in roots
    )

    def cuts(assignment: Assignment) -> Iterator[Clause]:
        for island in islands_of([node for node, literal in members.items() if literal in assignment], links):
            if roots.isdisjoint(island):
                yield [-members[island[0]], *_wall(island, members, links)]

    model.add_lazily(cuts)


def _wall(island: Sequence[Node], members: Mapping[Node, Literal], links: Mapping[Node, Sequence[Node]]) -> Clause:
    inside = set(island)
    return sorted({members[other] for node in island for other in links[node] if other not in inside})
