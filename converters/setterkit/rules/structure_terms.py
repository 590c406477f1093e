"""A board's groups, regions, loop and paths, as the terms of a formula."""

from itertools import pairwise
from typing import Any

from setterkit.grid import LOOP, Cell
from setterkit.grid.structures import path_name
from setterkit.language.mistakes import MistakeError
from setterkit.language.plain import Guarded
from setterkit.language.structures import need_path
from setterkit.language.symbolic import Symbolic
from setterkit.language.tables import table_of, truth_of
from setterkit.language.unknown_lists import Deferred, Shuffled
from setterkit.rules.board import Board
from setterkit.rules.pieces import groups_on, regions_on, ways_of
from setterkit.solver.partitions import Pieces
from setterkit.solver.routes import Route, Ways

MOST_CLAUSES = 1_500_000
"""Roughly, for the structures of one formula and the sums over them."""


class Piece(Deferred):
    """The cells of one cell's group or region."""

    def __init__(self, terms: "StructureTerms", pieces: Pieces, root: Cell) -> None:
        super().__init__(lambda: terms.members(pieces, root))
        self.pieces, self.root = pieces, root


class Walk(Shuffled):
    """The cells of a path."""

    def __init__(self, terms: "StructureTerms", route: Route, start: Cell, end: Cell) -> None:
        super().__init__(
            [(truth_of(literal), cell) for cell, literal in route.visited.items()], lambda: terms.in_order(route)
        )
        self.route, self.start, self.end = route, start, end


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

    def path(self, start: Cell, end: Cell) -> Any:
        if (start, end) not in self._structures:
            ways = self.path_ways(start, end)
            route = self._board.once((Route, start, end), lambda: Route(self.model, ways, start, end))
            self._structures[start, end] = Walk(self, route, start, end)
        return self._structures[start, end]

    def path_ways(self, start: Cell, end: Cell) -> Ways:
        need_path(self._board.grid, start, end)
        return ways_of(self._board, path_name(start, end))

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
        return self.path(sequence.end, sequence.start) if isinstance(sequence, Walk) else super().reversed(sequence)

    def closed_up(self, sequence: Any) -> Guarded:
        return sequence.items if isinstance(sequence, Walk) else super().closed_up(sequence)

    def pairwise(self, sequence: Any) -> Any:
        if not isinstance(sequence, Walk):
            return super().pairwise(sequence)

        def spell_out() -> Guarded:
            return [(is_there, [first, second]) for (_, first), (is_there, second) in pairwise(sequence.items)]

        steps = [(truth_of(literal), list(step)) for step, literal in sequence.route.steps.items()]
        return Shuffled([step for step in steps if step[0] is not False], spell_out)

    def contains(self, sequence: Any, item: Any) -> Any:
        if isinstance(sequence, Piece | Walk) and isinstance(item, Cell):
            return next((is_there for is_there, cell in self.in_any_order(sequence) if cell == item), False)
        return super().contains(sequence, item)
