"""Lists of groups and regions, their sums and their shapes, as the terms of a formula."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import Any

from setterkit.grid import Cell
from setterkit.grid.shapes import Outline
from setterkit.grouping import grouped
from setterkit.language.plain import Guarded, ItemsOf
from setterkit.language.tables import table_of, truth_of
from setterkit.language.unknown_lists import Deferred
from setterkit.rules.board import Board
from setterkit.rules.structure_terms import Piece, StructureTerms
from setterkit.solver.figures import Figure, Likenesses, PieceFigure
from setterkit.solver.model import TRUE, Literal
from setterkit.solver.numbers import Number, constant
from setterkit.solver.partitions import key_of
from setterkit.solver.piece_totals import number_of_bits, number_of_rungs

Weights = dict[Cell, Number]

MOST_RUNGS = 45
"""A total that may be larger is added up in bits."""


def sweep_cost(weights: Weights, height: int) -> int:
    return len(weights) * height * (height + 50)


class Listed(Piece):
    """A piece in a list of them all. Nothing that is said of it matters unless `is_there`."""

    def __init__(self, terms: StructureTerms, piece: Piece, is_there: Literal, has_shade: Literal) -> None:
        super().__init__(terms, piece.pieces, piece.root)
        self.is_there, self.has_shade = is_there, has_shade


class PieceList(Deferred):
    """Pieces, each under its first cell. A rule for all of them may as well take each under every cell."""

    def __init__(self, with_repeats: Guarded, spell_out: Callable[[], Guarded]) -> None:
        super().__init__(spell_out)
        self.with_repeats = with_repeats


class OverPiece(Deferred):
    """A list that is made from the cells of a piece, with what each cell of the grid would give to it."""

    def __init__(self, piece: Piece, given_by: Callable[[Cell], Guarded], spell_out: Callable[[], Guarded]) -> None:
        super().__init__(spell_out)
        self.piece, self.given_by = piece, given_by


class PieceTerms(StructureTerms):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._figures: dict[object, Figure] = {}
        self._totals: dict[object, Any] = {}

    def each_once(self, cells: Guarded, piece_of: Callable[[Cell], Any]) -> Any:
        found = [(self.tables.literal(is_there), piece_of(cell)) for is_there, cell in cells]

        def listed(*, is_once: bool) -> Guarded:
            items = []
            for has_shade, piece in found:
                is_there = self.model.all_of([has_shade, piece.pieces.sweep.is_first[piece.root] if is_once else TRUE])
                items.append((truth_of(is_there), Listed(self, piece, is_there, has_shade)))
            return [item for item in items if item[0] is not False]

        return PieceList(listed(is_once=False), lambda: listed(is_once=True))

    def with_repeats(self, sequence: Any) -> Guarded:
        """Return the items for a use to which neither their order nor a repeat makes a difference."""
        return sequence.with_repeats if isinstance(sequence, PieceList) else self.in_any_order(sequence)

    def gather(self, make: Callable[[ItemsOf], Guarded]) -> Any:
        found: list[Piece] = []

        def unless_piece(items_of: ItemsOf, sequence: Any) -> Guarded:
            if not isinstance(sequence, Piece):
                return items_of(sequence)
            found.append(sequence)
            return []

        def given_by(cell: Cell) -> Guarded:
            return make(_with_outermost(lambda _: [(True, cell)], self.in_any_order))

        made = super().gather(lambda items_of: make(_with_outermost(partial(unless_piece, items_of), items_of)))
        return OverPiece(found[0], given_by, lambda: self.items(self.collect(make(self.items)))) if found else made

    def weights_of(self, sequence: OverPiece) -> Weights | None:
        """Return what each cell adds to the list's sum, unless that may be negative or nothing."""
        sums = {cell: self._sum_of_few(sequence.given_by(cell)) for cell in sequence.piece.pieces.ways}
        if any(value is None or value < 0 for one in sums.values() for value in self.possibilities(one)):
            return None
        return {cell: self.tables.number(one) for cell, one in sums.items()}

    def _sum_of_few(self, items: Guarded) -> Any:
        return items[0][1] if len(items) == 1 and items[0][0] is True else self.sum(self.collect(items))

    def sum(self, sequence: Any) -> Any:
        if isinstance(sequence, OverPiece) and (weights := self.weights_of(sequence)):
            piece = sequence.piece
            # One small count is better made over the piece's own members, of which the solver sees more.
            if isinstance(piece, Listed) or sum(map(max, weights.values())) > len(weights):
                return self._total(piece, weights)
        return super().sum(sequence)

    def len(self, sequence: Any) -> Any:
        if isinstance(sequence, Listed):
            return self._total(sequence, dict.fromkeys(sequence.pieces.ways, constant(1)))
        return super().len(sequence)

    def _total(self, piece: Piece, weights: Weights) -> Any:
        pieces, root = piece.pieces, piece.root
        limit = pieces.limit(root, piece.has_shade if isinstance(piece, Listed) else TRUE)
        largest = sum(sorted(self._highest_parts(weights))[-limit:])
        sweep = pieces, key_of(weights), min(largest, MOST_RUNGS + 1)
        if sweep not in self._totals:
            self.afford(sweep_cost(weights, largest) if largest <= MOST_RUNGS else 800 * len(weights))
        if (root, largest) not in (totals := self._totals.setdefault(sweep, {})):
            # What is asked of so many cells will be asked of all, and is better refused now than at the last.
            if len(totals) <= (many := 0 if isinstance(piece, Listed) else len(weights) // 8):
                self.afford(6 * largest * (len(weights) - many if len(totals) == many else 1))
            totals[root, largest] = table_of(
                number_of_rungs(self.model, pieces.totals(weights, largest)[root][:largest])
                if largest <= MOST_RUNGS
                else number_of_bits(self.model, pieces.totals_in_bits(weights)[root], largest)
            )
        return totals[root, largest]

    def _highest_parts(self, weights: Weights) -> Iterator[int]:
        """Yield a number for each cell, such that no few cells add up to more than as many of the highest."""
        board = self._board
        for row in grouped((cell.row, cell) for cell in weights).values():
            are_digits = (
                board.grid.digits and not board.grid.is_uneven and all(weights[c] == board.digit(c) for c in row)
            )
            if are_digits and board.are_distinct(row):
                yield from board.grid.digit_range[-len(row) :]
            else:
                yield from (max(weights[cell]) for cell in row)

    def contains(self, sequence: Any, item: Any) -> Any:
        if not (isinstance(sequence, Piece) and isinstance(item, Cell)):
            return super().contains(sequence, item)
        # Each root costs a set of clauses. Marks are usually few, and are asked about from all over the grid.
        marked = self._board.once("marked cells", self._marked_cells)
        root, cell = (item, sequence.root) if item in marked and sequence.root not in marked else (sequence.root, item)
        if (key := ("members", sequence.pieces, root)) not in self._structures:
            self._structures[key] = sequence
            self.afford(6 * len(self._board.grid.cells))
        return truth_of(sequence.pieces.holds(root, cell))

    def _marked_cells(self) -> set[Cell]:
        return {mark.cells[0] for mark in self._board.surroundings.marks if len(mark.cells) == 1}

    def has_shape(self, cells: Any, outline: Outline) -> Any:
        return truth_of(self._figure(cells).fits(outline))

    def same_shape(self, first: Any, second: Any, moves: str) -> Any:
        self.afford(25)
        likenesses = self._board.once((Likenesses, moves), lambda: Likenesses(self.model, moves))
        matters = self.model.all_of(one.is_there if isinstance(one, Listed) else TRUE for one in (first, second))
        return truth_of(likenesses.are_alike(self._figure(first), self._figure(second), matters))

    def _figure(self, sequence: Any) -> Figure:
        if isinstance(sequence, Piece):
            pieces, root = sequence.pieces, sequence.root
            return self._board.once((Figure, pieces, root), lambda: PieceFigure(self.model, pieces, root))
        members = {
            cell: self.tables.literal(held) for cell, held in self.holdings(sequence).items() if cell is not None
        }
        if (key := tuple(members.items())) not in self._figures:
            self.afford(len(members) ** 3 // 3)
            self._figures[key] = Figure(self.model, members)
        return self._figures[key]


def _with_outermost(outermost: ItemsOf, inner: ItemsOf) -> ItemsOf:
    """Take the items of a comprehension's first loop in one way, and those of its further loops in another."""
    calls = count()
    return lambda sequence: (inner if next(calls) else outermost)(sequence)
