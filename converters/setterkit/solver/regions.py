"""The connected group that grows from one node."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import inf
from typing import TypeVar

from setterkit.solver.connectivity import islands_of
from setterkit.solver.model import FALSE, TRUE, Assignment, Clause, Literal, Model
from setterkit.solver.sums import exactly

Node = TypeVar("Node", bound=tuple[int, int])


def group_round(
    model: Model,
    root: Node,
    size: int | None,
    alike: Mapping[Node, Literal],
    links: Mapping[Node, Sequence[Node]],
    is_barred: Callable[[Node], bool] = lambda _: False,
) -> dict[Node, Literal]:
    """Require the `alike` nodes that hang together with the root to be `size` in number, and none of them barred.

    Return the literals that say a node is one of them; nodes out of reach are left out.
    """
    model.check_time()
    distances = _distances(root, inf if size is None else size - 1, alike, links, is_barred)
    members = dict(zip(distances, [TRUE, *model.new_many(len(distances) - 1)]))
    for node, member in members.items():
        model.add(-member, alike.get(node, FALSE))
        model.add_all([-member, -alike.get(other, FALSE), members.get(other, FALSE)] for other in links[node])
    if size is not None:
        exactly(model, [members[node] for node in sorted(members)], size)
    _require_way_home(model, members, distances, size, links)

    def cuts(assignment: Assignment) -> Iterator[Clause]:
        for stray in islands_of([node for node, member in members.items() if member in assignment], links)[1:]:
            inside = set(stray)
            wall = {
                members[other] for node in stray for other in links[node] if other in members and other not in inside
            }
            yield from ([-members[node], *sorted(wall)] for node in stray)

    model.add_lazily(cuts)
    return members


def _distances(
    root: Node,
    most: float,
    alike: Mapping[Node, Literal],
    links: Mapping[Node, Sequence[Node]],
    is_barred: Callable[[Node], bool],
) -> dict[Node, int]:
    distances, queue = {root: 0}, [root]
    for node in queue:
        for other in links[node] if distances[node] < most else ():
            if other not in distances and not is_barred(other) and alike.get(other, FALSE) != FALSE:
                distances[other] = distances[node] + 1
                queue.append(other)
    return distances


def _require_way_home(
    model: Model,
    members: Mapping[Node, Literal],
    distances: Mapping[Node, int],
    size: int | None,
    links: Mapping[Node, Sequence[Node]],
) -> None:
    """Add what follows from hanging together and is cheap to say, which spares most of the cuts."""
    rings: dict[int, list[Literal]] = {}
    for node, distance in distances.items():
        rings.setdefault(distance, []).append(members[node])
    reached = {distance: model.any_of(ring) for distance, ring in rings.items()}
    model.add_all([-reached[distance], reached[distance - 1]] for distance in reached if distance)
    for node, distance in distances.items():
        if distance:
            # A way home that starts outwards is two steps longer than the shortest.
            has_slack = size is None or distance + 2 < size
            ways = (other for other in links[node] if other in members and (has_slack or distances[other] <= distance))
            model.add(-members[node], *(members[other] for other in ways))
