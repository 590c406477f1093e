"""The connected group that grows from one node of a square lattice."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import inf
from typing import TypeVar

from setterkit.solver.connectivity import Links, islands_in, rooted, wall_round
from setterkit.solver.model import FALSE, TRUE, Assignment, Literal, Model
from setterkit.solver.sums import exactly, in_compact_order

Node = TypeVar("Node", bound=tuple[int, int])

MOST_STEPS = 20_000
"""The ways home are spelled out while a group's size, times the nodes in its reach, is no more than this."""


def group_round(
    model: Model,
    root: Node,
    size: int | None,
    alike: Mapping[Node, Literal],
    links: Links[Node],
    is_barred: Callable[[Node], bool] = lambda _: False,
) -> dict[Node, Literal]:
    """Require the `alike` nodes that hang together with the root to be `size` in number, and none of them barred.

    Return the literals that say a node is one of them; nodes out of reach are left out.
    """
    model.check_time()
    distances = _distances(root, inf if size is None else size - 1, alike, links, is_barred)
    members = dict(zip(distances, [TRUE, *model.new_many(len(distances) - 1)]))
    for node, member in members.items():
        model.implies(member, alike.get(node, FALSE))
        for other in links[node]:
            model.implies([member, alike.get(other, FALSE)], members.get(other, FALSE))
    if size is not None:
        exactly(model, [members[node] for node in in_compact_order(members)], size)
    if size is not None and size * len(members) <= MOST_STEPS:
        require_short_way_home(model, members, distances, size, links)
    else:
        _cut_off_strays(model, members, distances, links)
    return members


def groups_round(
    model: Model, roots: Sequence[Node], alike: Mapping[Node, Literal], links: Links[Node]
) -> dict[Node, Literal]:
    """Require the roots to lie in different groups of `alike` nodes, of any sizes. Return who is in one of those."""
    members = dict(zip(alike, model.new_many(len(alike))))
    model.require_all(members[root] for root in roots)
    for node, member in members.items():
        model.implies(member, alike[node])
        for other in links[node]:
            model.implies([member, alike[other]], members[other])
    rooted(model, members, links, set(roots))
    _point_to_roots(model, members, links, dict.fromkeys(roots, TRUE))
    # Each group carries its root's place in the list, in binary.
    for power in range((len(roots) - 1).bit_length()):
        bits = dict(zip(members, model.new_many(len(members))))
        model.require_all(bits[root] if place >> power & 1 else -bits[root] for place, root in enumerate(roots))
        for node, bit in bits.items():
            for other in links[node]:
                model.implies([members[node], members[other], bit], bits[other])
    return members


def point_to_one_root(model: Model, members: Mapping[Node, Literal], links: Links[Node]) -> None:
    """Add what follows if the members are one group. It spares a loose puzzle most of its cuts."""
    roots = dict(zip(members, model.new_many(len(members))))
    model.at_most_one(list(roots.values()))
    _point_to_roots(model, members, links, roots)


def _point_to_roots(
    model: Model, members: Mapping[Node, Literal], links: Links[Node], roots: Mapping[Node, Literal]
) -> None:
    """Have each member but a root point to a neighbour, as on its way to a root: never back, nor round a square.

    A group with no root then needs a longer ring, which few groups have.
    """
    arrows: dict[tuple[tuple[int, int], tuple[int, int]], Literal] = {
        (node, other): model.new() for node in members for other in links[node]
    }
    for node, member in members.items():
        model.implies_any(member, [roots.get(node, FALSE), *(arrows[node, other] for other in links[node])])
        for other in links[node]:
            model.implies_all(arrows[node, other], [member, members[other]])
            if node < other:
                model.never_all([arrows[node, other], arrows[other, node]])
        row, col = node
        square = [(row, col), (row, col + 1), (row + 1, col + 1), (row + 1, col), (row, col)]
        for ring in (square, square[::-1]):
            model.never_all(arrows.get(step, FALSE) for step in pairwise(ring))


def _distances(
    root: Node, most: float, alike: Mapping[Node, Literal], links: Links[Node], is_barred: Callable[[Node], bool]
) -> dict[Node, int]:
    distances, queue = {root: 0}, [root]
    for node in queue:
        for other in links[node] if distances[node] < most else ():
            if other not in distances and not is_barred(other) and alike.get(other, FALSE) != FALSE:
                distances[other] = distances[node] + 1
                queue.append(other)
    return distances


def require_way_home(model: Model, root: Node, members: Mapping[Node, Literal], links: Links[Node], size: int) -> None:
    """Spell out the ways of fewer than `size` steps by which members reach the root, unless there are too many."""
    if size * len(members) <= MOST_STEPS:
        distances = _distances(root, size - 1, members, links, lambda _: False)
        require_short_way_home(model, members, distances, size, links)


def require_short_way_home(
    model: Model, members: Mapping[Node, Literal], distances: Mapping[Node, int], size: int, links: Links[Node]
) -> None:
    """Require a way of fewer than `size` steps from each member to the root. The solver then sees what is in reach."""
    # On a lattice a way is longer than the shortest by two steps for each step that leads outwards.
    # ways[node][n] says that the node is a member, and has a way with at most n such steps.
    ways = {
        node: [*model.new_many((size - 1 - distance) // 2), members[node]] if distance else [TRUE] * size
        for node, distance in distances.items()
    }
    for node, distance in distances.items():
        if distance:
            around = [other for other in links[node] if other in ways]
            options = [ways[one] if distances[one] < distance else [FALSE, *ways[one]] for one in around]
            for way, *onward in zip(ways[node], *options):
                model.implies_any(way, onward)
            for shorter, longer in pairwise(ways[node]):
                model.implies(shorter, longer)


def _cut_off_strays(
    model: Model, members: Mapping[Node, Literal], distances: Mapping[Node, int], links: Links[Node]
) -> None:
    """Say what follows from hanging together and is cheap to say, and leave the rest to cuts."""
    rings: dict[int, list[Literal]] = {}
    for node, distance in distances.items():
        rings.setdefault(distance, []).append(members[node])
        if distance:
            model.implies_any(members[node], [members[other] for other in links[node] if other in members])
    reached = [model.any_of(ring) for ring in rings.values()]
    for inner, outer in pairwise(reached):
        model.implies(outer, inner)

    def cuts(assignment: Assignment) -> None:
        for stray in islands_in(assignment, members, links)[1:]:
            wall = wall_round(stray, members, links)
            for node in stray:
                model.implies_any(members[node], wall)

    model.add_lazily(cuts)
