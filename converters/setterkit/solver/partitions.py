"""Cells that fall into connected pieces: regions, or the groups of each shade."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Set
from functools import cached_property
from itertools import combinations

from setterkit.grid import Cell
from setterkit.solver.connectivity import islands_in, islands_of, wall_round
from setterkit.solver.model import FALSE, TRUE, Assignment, Literal, Model
from setterkit.solver.numbers import Number, constant, from_literal
from setterkit.solver.piece_totals import Bits, Rungs, Sweep
from setterkit.solver.regions import MOST_STEPS, require_short_way_home
from setterkit.solver.routes import Ways

Feature = Callable[[Model, Ways, Cell], Literal]
"""Gives the literal that says something of the joins round a cell."""


def partition(model: Model, ways: Ways) -> None:
    """Require two neighbours to be joined whenever other joins lead from the one to the other."""
    for cell, around in ways.items():
        right, below, opposite = cell.moved(0, 1), cell.moved(1, 0), cell.moved(1, 1)
        if right in around and below in around and opposite in ways:
            square = {around[right], around[below], ways[opposite][right], ways[opposite][below]}
            for three in combinations(sorted(square), 3):
                model.implies(list(three), *square.difference(three))

    def cuts(assignment: Assignment) -> None:
        joined = _joined(ways, assignment)
        for island in islands_of(list(ways), joined):
            inside = set(island)
            for cell in island:
                for other, way in ways[cell].items():
                    if cell < other and other in inside and way not in assignment:
                        model.implies(_detour(ways, joined, cell, other), way)

    model.add_lazily(cuts)


def _joined(ways: Ways, assignment: Assignment) -> dict[Cell, list[Cell]]:
    return {cell: [other for other, way in around.items() if way in assignment] for cell, around in ways.items()}


def key_of(weights: Mapping[Cell, Number]) -> object:
    return tuple(tuple(weight.items()) for weight in weights.values())


def _detour(ways: Ways, joined: dict[Cell, list[Cell]], start: Cell, end: Cell) -> list[Literal]:
    """Return the joins along a shortest way between two cells of one piece."""
    taken: dict[Cell, list[Literal]] = {start: []}
    queue = [start]
    while end not in taken:
        cell = queue.pop(0)
        for other in joined[cell]:
            if other not in taken:
                taken[other] = [*taken[cell], ways[cell][other]]
                queue.append(other)
    return taken[end]


class Pieces:
    """A literal for each two cells, which says that they are in one piece. Pieces have no labels to permute.

    Such a literal is free to be wrongly true, until `members` or `require_small` pins it down. All else that is said
    here holds under every condition.
    """

    def __init__(self, model: Model, ways: Ways) -> None:
        self._model, self.ways = model, ways
        self._links = {cell: list(around) for cell, around in ways.items()}
        self._pairs = {(cell, other): way for cell, around in ways.items() for other, way in around.items()}
        self._spread: dict[Cell, set[Cell]] = defaultdict(set)
        self._members: dict[Cell, dict[Cell, Literal]] = {}
        self._small: dict[Cell, dict[int, tuple[Literal, dict[Cell, Literal]]]] = defaultdict(dict)
        self._always_near: dict[Cell, dict[Cell, Literal]] = {}
        self._limits: dict[tuple[Cell, Literal], int] = {}
        self._rungs: dict[object, tuple[int, dict[Cell, Rungs]]] = {}
        self._bits: dict[object, dict[Cell, Bits]] = {}
        self._features: dict[Feature, dict[Cell, Literal]] = {}
        self._latest: tuple[Assignment, dict[Cell, list[Cell]]] = (), {}

    @cached_property
    def sweep(self) -> Sweep:
        return Sweep(self._model, self.ways)

    def note_limit(self, root: Cell, when: Literal, size: int) -> None:
        """Remember that the model keeps the root's piece to this size when the literal is true."""
        self._limits[root, when] = min(size, self.limit(root, when))

    def limit(self, root: Cell, when: Literal) -> int:
        return min(self._limits.get((root, one), len(self.ways)) for one in (when, TRUE))

    def totals(self, weights: Mapping[Cell, Number], height: int) -> dict[Cell, Rungs]:
        """Return the total of each cell's piece, with at least so many rungs."""
        key = key_of(weights)
        if key not in self._rungs or self._rungs[key][0] < height:
            self._rungs[key] = height, self.sweep.in_rungs(weights, height)
        return self._rungs[key][1]

    def sizes(self, height: int) -> dict[Cell, Rungs]:
        return self.totals(dict.fromkeys(self.ways, constant(1)), height)

    def totals_in_bits(self, weights: Mapping[Cell, Number]) -> dict[Cell, Bits]:
        if (key := key_of(weights)) not in self._bits:
            self._bits[key] = self.sweep.in_bits(weights)
        return self._bits[key]

    def has_any(self, feature: Feature) -> dict[Cell, Literal]:
        """Return, for each cell, the literal that says some cell of its piece has the feature."""
        if feature not in self._features:
            weights = {cell: from_literal(feature(self._model, self.ways, cell)) for cell in self.ways}
            self._features[feature] = {cell: rungs[0] for cell, rungs in self.totals(weights, 1).items()}
        return self._features[feature]

    def is_piece(self, cells: Set[Cell]) -> Literal:
        """Return the literal that says these very cells are a piece."""
        if not (cells <= self.ways.keys() and len(islands_of(list(cells), self._links)) == 1):
            return FALSE
        return self._model.all_of(
            way if other in cells else -way for cell in cells for other, way in self.ways[cell].items()
        )

    def piece_in(self, assignment: Assignment, root: Cell) -> list[Cell]:
        if self._latest[0] is not assignment:
            islands = islands_of(list(self.ways), _joined(self.ways, assignment))
            self._latest = assignment, {cell: island for island in islands for cell in island}
        return self._latest[1][root]

    def holds(self, root: Cell, cell: Cell) -> Literal:
        """Return the literal that is true exactly when the two are in one piece. Either may have members already."""
        if cell == root or cell in self.ways[root]:
            return self.together(root, cell)
        if root not in self._members and (cell in self._members or cell in self._always_near):
            root, cell = cell, root
        return self.members(root).get(cell, FALSE)

    def together(self, cell: Cell, other: Cell) -> Literal:
        if cell == other:
            return TRUE
        if (cell, other) not in self._pairs:
            self._pairs[cell, other] = self._pairs[other, cell] = self._model.new()
        return self._pairs[cell, other]

    def members(self, root: Cell) -> dict[Cell, Literal]:
        """Return, in reading order, the literal that is true exactly when a cell is in the root's piece."""
        if root in self._always_near:
            return self._always_near[root]
        if root not in self._members:
            reach = sorted(self._distances(root, len(self.ways)))
            members = self._members[root] = {cell: self.together(root, cell) for cell in reach}
            with self._model.unconditionally():
                self._spread_over(root, reach)
                self._model.add_lazily(self._cuts(root, members))
                for is_small, near in self._small[root].values():
                    self._model.implies_all(is_small, [-members[cell] for cell in members if cell not in near])
        return self._members[root]

    def require_small(self, root: Cell, size: int) -> dict[Cell, Literal]:
        """Require, under the model's conditions, what follows from at most `size` cells. Return the members."""
        is_small, near = self._small_under(root, size)
        self._model.require(is_small)
        if not self._model.is_conditional and root not in self._members:
            self._always_near.setdefault(root, near)
        return near

    def _small_under(self, root: Cell, size: int) -> tuple[Literal, dict[Cell, Literal]]:
        """Return a literal that may be true if the piece has at most `size` cells, and the members under it."""
        if size * len(self.ways) > MOST_STEPS and root in self._always_near:
            return TRUE, self._always_near[root]
        if size not in self._small[root]:
            model, distances = self._model, self._distances(root, size)
            inner = {cell: distance for cell, distance in distances.items() if distance < size}
            near = {cell: self.together(root, cell) for cell in sorted(inner)}
            is_short = size * len(near) <= MOST_STEPS
            known = self._members.get(root, {}) if is_short else self.members(root)
            self._small[root][size] = model.new(), near
            with model.unconditionally():
                self._spread_over(root, list(near))
                with model.only_if(self._small[root][size][0]):
                    model.require_all(-self.together(root, cell) for cell in distances | known if cell not in near)
                    if is_short:
                        require_short_way_home(model, near, inner, size, self._links)
        return self._small[root][size]

    def _distances(self, root: Cell, most: int) -> dict[Cell, int]:
        distances, queue = {root: 0}, [root]
        for cell in queue:
            for other in self._links[cell] if distances[cell] < most else ():
                if other not in distances:
                    distances[other] = distances[cell] + 1
                    queue.append(other)
        return distances

    def _spread_over(self, root: Cell, cells: list[Cell]) -> None:
        """For the root and each edge of these cells, say that any two of the three pairs imply the third."""
        done = self._spread[root]
        for cell in cells:
            if cell not in done:
                done.add(cell)
                here = self.together(root, cell)
                for other, way in self.ways[cell].items():
                    if other not in done and root not in (cell, other):
                        there = self.together(root, other)
                        self._model.define([[-here, -way, there], [-there, -way, here], [-here, -there, way]])

    def _cuts(self, root: Cell, members: dict[Cell, Literal]) -> Callable[[Assignment], None]:
        def cuts(assignment: Assignment) -> None:
            for island in islands_in(assignment, members, self._links):
                if root not in island:
                    wall = wall_round(island, members, self._links)
                    for cell in island:
                        self._model.implies_any(members[cell], wall)

        return cuts
