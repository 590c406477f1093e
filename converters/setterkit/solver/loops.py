"""One closed loop along the links of a square lattice."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import combinations

from setterkit.solver.connectivity import islands_of
from setterkit.solver.model import FALSE, Assignment, Literal, Model

Node = tuple[int, int]
Ways = Mapping[Node, Mapping[Node, Literal]]
"""Each node's neighbours, with the literal that says the loop joins the two."""
Faces = defaultdict[Node, Literal]
"""The literal that says a face is inside the loop, by its top left node. Each is made when first asked for."""

MOST_CUTS = 100_000
"""Each stray loop is set against all the others while that takes no more clauses than this; then against one."""


def single_loop(
    model: Model,
    links: Ways,
    visited: Mapping[Node, Literal],
    *,
    is_orthogonal: bool = True,
    faces: Faces | None = None,
) -> None:
    """Require exactly one loop. A node's `visited` literal is TRUE, or already says that a way of it is used."""
    for node, around in links.items():
        ways, here = list(around.values()), visited[node]
        model.add_clauses([-here, *rest] for rest in combinations(ways, max(len(ways) - 1, 0)))
        model.at_most_of_few(ways, 2)
    model.require_any(visited.values())
    if is_orthogonal:
        _colour_faces(model, links, Faces(model.new) if faces is None else faces)

    def cuts(assignment: Assignment) -> None:
        used = [node for node, literal in visited.items() if literal in assignment]
        joined = {node: [other for other, way in links[node].items() if way in assignment] for node in used}
        loops = islands_of(used, joined)
        is_crowded = len(loops) * len(used) > MOST_CUTS
        for place, loop in enumerate(loops if len(loops) > 1 else ()):
            inside, is_all = set(loop), model.new()
            exits = [way for node in loop for other, way in links[node].items() if other not in inside]
            model.implies_any(visited[loop[0]], [is_all, *exits])
            others = loops[place - 1] if is_crowded else used
            model.implies_all(is_all, [-visited[node] for node in others if node not in inside])

    model.add_lazily(cuts)


def _colour_faces(model: Model, links: Ways, faces: Faces) -> None:
    """Say that each face is inside or outside the loop. That is implied, but it lets the solver see parity."""
    rows, cols = ([node[axis] for node in links] for axis in (0, 1))
    corners = [(row, col) for row in range(min(rows), max(rows)) for col in range(min(cols), max(cols))]
    inside = {corner: faces[corner] for corner in corners}
    for row in range(min(rows), max(rows) + 1):
        model.check_time()
        for col in range(min(cols), max(cols) + 1):
            around, face = links.get((row, col), {}), inside.get((row, col), FALSE)
            for end, beside in (((row, col + 1), (row - 1, col)), ((row + 1, col), (row, col - 1))):
                model.differ_exactly_if(around.get(end, FALSE), face, inside.get(beside, FALSE))
