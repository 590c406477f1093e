"""One connected group, enforced by cutting off the islands of each candidate solution."""

from collections.abc import Iterator, Mapping, Sequence, Set
from typing import TypeVar

from setterkit.solver.model import Assignment, Clause, Literal, Model

Node = TypeVar("Node")


def connected(model: Model, members: Mapping[Node, Literal], links: Mapping[Node, Sequence[Node]]) -> None:
    """Require the nodes whose literals are true to form at most one group along the links."""

    def cuts(assignment: Assignment) -> Iterator[Clause]:
        islands = islands_of([node for node, literal in members.items() if literal in assignment], links)
        if len(islands) > 1:
            islands.sort(key=len, reverse=True)
            for island in islands:
                elsewhere = islands[island is islands[0]]
                yield [-members[island[0]], -members[elsewhere[0]], *_wall(island, members, links)]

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
