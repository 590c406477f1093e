"""A board's groups, regions, loop and paths, as the terms of a formula."""

from itertools import pairwise
from typing import Any

from setterkit.grid import LOOP, Cell
from setterkit.grid.structures import RoutePlan
from setterkit.language.mistakes import MistakeError
from setterkit.language.plain import Guarded
from setterkit.language.structures import need_route
from setterkit.language.symbolic import Symbolic
from setterkit.language.tables import Table, table_of, truth_of
from setterkit.language.unknown_lists import Deferred, Shuffled
from setterkit.rules.board import Board
from setterkit.rules.pieces import groups_on, regions_on, ways_of
from setterkit.solver.partitions import Pieces
from setterkit.solver.routes import Circuit, Route, Ways

MOST_CLAUSES = 1_500_000
"""Roughly, for the structures of one formula and the sums over them."""


class Piece(Deferred):
    """The cells of one cell's group or region."""

    def __init__(self, terms: "StructureTerms", pieces: Pieces, root: Cell) -> None:
        super().__init__(lambda: terms.members(pieces, root))
        self.pieces, self.root = pieces, root


class Walk(Shuffled):
    """The cells of a path, snake or loop. What goes from cell to cell must heed `route.is_closed`."""

    def __init__(self, terms: "StructureTerms", route: Route) -> None:
        super().__init__(
            [(truth_of(literal), cell) for cell, literal in route.visited.items()], lambda: terms.in_order(route)
        )
        self.route = route


class StructureTerms(Symbolic):
    def __init__(self, board: Board) -> None:
        super().__init__(board.model)
        self._board = board
        self._structures: dict[object, Any] = {}
        self._clauses = 0

    def afford(self, clauses: int) -> None:
        """Refuse before the work is done, where the formula's place is still known."""
        self._clauses += clauses
        if self._clauses > MOST_CLAUSES:
            raise MistakeError('this is too large to solve; see "Keeping it fast" in the page on structures')

    @property
    def has_structures(self) -> bool:
        return bool(self._structures)

    def group(self, cell: Cell) -> Any:
        return self._structures.setdefault(("group", cell), Piece(self, groups_on(self._board), cell))

    def region(self, cell: Cell) -> Any:
        return self._structures.setdefault(("region", cell), Piece(self, regions_on(self._board), cell))

    def members(self, pieces: Pieces, root: Cell) -> Guarded:
        self.afford(6 * len(self._board.grid.cells))
        return [(truth_of(literal), cell) for cell, literal in pieces.members(root).items()]

    def on_loop(self, cell: Cell) -> Any:
        return truth_of(self.model.any_of(ways_of(self._board, LOOP)[cell].values()))

    def loop_neighbours(self, cell: Cell) -> Any:
        return self.collect([(truth_of(way), other) for other, way in ways_of(self._board, LOOP)[cell].items()])

    def route(self, plan: RoutePlan) -> Any:
        def make() -> Route:
            ways = self.route_ways(plan)
            return Circuit(self.model, ways) if plan.is_closed else Route(self.model, ways, plan.ends)

        return self._walk(self._board.once((Route, plan), make))

    def route_ways(self, plan: RoutePlan) -> Ways:
        need_route(self._board.grid, plan)
        return ways_of(self._board, plan.layer_name)

    def _walk(self, route: Route) -> Any:
        if route not in self._structures:
            self._structures[route] = Walk(self, route)
        return self._structures[route]

    def in_order(self, route: Route) -> Guarded:
        self.afford(10 * len(route.visited) ** 2)
        places = [number for number in range(len(route.visited)) if route.place(number)]
        cells = [self._cell_at(route, number) for number in places]
        return [(self.apply(lambda known: known is not None, cell), cell) for cell in cells]

    def _cell_at(self, route: Route, number: int) -> Any:
        if not (place := route.place(number)):
            return None
        cases: dict[Any, int] = dict(place)
        if number:
            cases[None] = -self.model.any_of(place.values())
        return table_of(cases)

    def index(self, sequence: Any, place: Any) -> Any:
        if not isinstance(sequence, Walk):
            return super().index(sequence, place)

        def at(number: int | None) -> Any:
            if number is None:
                return None
            walk = sequence if number >= 0 else self.reversed(sequence)
            return self._cell_at(walk.route, number if number >= 0 else -number - 1)

        return self.for_each_case(at, place)

    def reversed(self, sequence: Any) -> Any:
        return self._walk(sequence.route.backwards) if isinstance(sequence, Walk) else super().reversed(sequence)

    def choose(self, condition: Any, then: Any, otherwise: Any) -> Any:
        if isinstance(condition, Table) and any(
            isinstance(one, Walk) and one.route.is_closed for one in (then, otherwise)
        ):
            raise MistakeError("a loop cannot stand in for a list; put the choice round the whole condition")
        return super().choose(condition, then, otherwise)

    def joins(self, line: Any) -> Guarded:
        if not isinstance(line, Walk):
            return super().joins(line)
        ways = line.route.ways
        return [(truth_of(way), [cell, other]) for cell in ways for other, way in ways[cell].items() if cell < other]

    def closed_up(self, sequence: Any) -> Guarded:
        return sequence.items if isinstance(sequence, Walk) else super().closed_up(sequence)

    def pairwise(self, sequence: Any) -> Any:
        if not isinstance(sequence, Walk):
            return super().pairwise(sequence)

        def spell_out() -> Guarded:
            pairs = [(is_there, [first, second]) for (_, first), (is_there, second) in pairwise(sequence.items)]
            closing = [(True, [self.index(sequence, -1), self.index(sequence, 0)])] if sequence.route.is_closed else []
            return pairs + closing

        steps = [(truth_of(literal), list(step)) for step, literal in sequence.route.all_steps.items()]
        return Shuffled([step for step in steps if step[0] is not False], spell_out)

    def contains(self, sequence: Any, item: Any) -> Any:
        if isinstance(sequence, Piece | Walk) and isinstance(item, Cell):
            return next((is_there for is_there, cell in self.in_any_order(sequence) if cell == item), False)
        return super().contains(sequence, item)
