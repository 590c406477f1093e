"""One connected group, enforced by cutting off the islands of each candidate solution."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from setterkit.solver.model import Assignment, Clause, Literal, Model

Node = TypeVar("Node")


def connected(model: Model, members: Mapping[Node, Literal], links: Mapping[Node, Sequence[Node]]) -> None:
    """Require the nodes whose literals are true to form at most one group along the links."""

    def cuts(assignment: Assignment) -> Iterator[Clause]:
        islands = _islands([node for node, literal in members.items() if literal in assignment], links)
        if len(islands) > 1:
            islands.sort(key=len, reverse=True)
            for island in islands:
                inside = set(island)
                wall = {members[other] for node in island for other in links[node] if other not in inside}
                elsewhere = islands[island is islands[0]]
                yield [-members[island[0]], -members[elsewhere[0]], *sorted(wall)]

    model.add_lazily(cuts)


def _islands(nodes: Sequence[Node], links: Mapping[Node, Sequence[Node]]) -> list[list[Node]]:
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
