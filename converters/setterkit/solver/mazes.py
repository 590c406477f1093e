"""Routes and rings among the cells whose literals are true."""

from collections.abc import Mapping
from itertools import product
from typing import TypeVar

from setterkit.solver.connectivity import Links, Node, islands_in, wall_round
from setterkit.solver.model import FALSE, Assignment, Literal, Model

Point = TypeVar("Point", bound=tuple[int, int])


def one_route(
    model: Model, members: Mapping[Node, Literal], links: Links[Node], start: Node, goal: Node
) -> dict[Node, Literal]:
    """Require a route of members between two nodes. Return its literals, which may also take in separate rings."""
    route = dict(zip(members, model.new_many(len(members))))
    model.require_all([route[start], route[goal]])
    for node, is_on in route.items():
        model.implies(is_on, members[node])
        around, steps = [route[other] for other in links[node]], 2 - (start, goal).count(node)
        with model.only_if(is_on):
            model.at_least_of_few(around, steps)
            model.at_most_of_few(around, steps)
    return route


def no_ring(model: Model, members: Mapping[Point, Literal]) -> None:
    """Require that the members of a square lattice form no ring: none round a point, and none round other nodes."""
    rows, cols = (range(min(along) - 1, max(along) + 2) for along in zip(*members))
    lattice = dict.fromkeys(product(rows, cols), FALSE)
    lattice.update(members.items())
    touching = {
        (row, col): [
            other
            for other in product(range(row - 1, row + 2), range(col - 1, col + 2))
            if other in lattice and other != (row, col)
        ]
        for row, col in lattice
    }
    for row, col in product(rows[:-1], cols[:-1]):
        model.never_all(lattice[node] for node in product((row, row + 1), (col, col + 1)))
    for node in members:
        model.never_all(lattice[other] for other in touching[node])
    others = {node: -literal for node, literal in lattice.items()}

    def cuts(assignment: Assignment) -> None:
        # The first island holds the margin.
        for enclosed in islands_in(assignment, others, touching)[1:]:
            model.never_all(wall_round(enclosed, lattice, touching))

    model.add_lazily(cuts)
