"""What the lit part of a cage surely tells. Its outline there shows which cells beside it belong."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from msgspec import structs

from setterkit.analysis.fog.areas import OpenCage, Spread, Step, spread_from
from setterkit.analysis.fog.lifting import Fogged
from setterkit.drawing import Cage, Stamp, cell_at
from setterkit.drawing.visibility import text_of
from setterkit.grid import Cell, Cells, Grid, connected_groups
from setterkit.rules import bare
from setterkit.rules.base import Clue, Rule
from setterkit.rules.cages import Killer


class _Piece(NamedTuple):
    """Lit cells that are seen to be of one cage."""

    cage: Clue
    lit: Cells
    known: Cells
    """With the cells in the fog that the outline is seen to enter."""
    barred: frozenset[Cell]
    """The cells that the outline is seen to leave out."""
    has_total: bool


class CagesInView:
    def __init__(self, cages: Sequence[Clue], grid: Grid, fogged: Fogged, *, may_overlap: bool) -> None:
        self._grid, self._fogged, self._may_overlap = grid, fogged, may_overlap
        self._pieces = [piece for cage in cages for piece in self._pieces_of(cage)]
        self._are_connected = all(len(connected_groups(cage.cells)) == 1 for cage in cages)
        # The app writes a total in its cage's first cell, but a setter may write them by hand.
        self._have_totals_first = all(_total_cell(cage, grid) in (None, min(cage.cells)) for cage in cages)

    def _pieces_of(self, cage: Clue) -> Iterator[_Piece]:
        inside = set(cage.cells)
        for lit in connected_groups(sorted(inside - self._fogged)):
            told = {other for cell in lit for other in _told_by_outline(cell, inside)}
            known = tuple(sorted(inside & told))
            yield _Piece(cage, lit, known, frozenset(told - inside), _total_cell(cage, self._grid) in lit)

    def parts(self, cage: Clue) -> Iterator[Rule]:
        for piece in (one for one in self._pieces if one.cage is cage):
            if any(other is not piece and set(other.lit) & set(piece.lit) for other in self._pieces):
                continue  # outlines that lie on each other cannot be told apart
            if not isinstance(cage, Killer):
                yield structs.replace(cage, cells=piece.known, look=None)
                continue
            if not cage.repeats:
                yield structs.replace(cage, cells=piece.known, total=None, look=None)
            if piece.has_total and cage.total is not None and self._are_connected:
                yield OpenCage(whole=bare(cage), spread=self._spread(piece), total=cage.total, repeats=cage.repeats)

    def _spread(self, piece: _Piece) -> Spread:
        others = [one for one in self._pieces if one is not piece]
        barred = set(piece.barred)
        if self._have_totals_first:
            barred.update(cell for cell in self._grid.cells if cell < min(piece.lit))
        if not self._may_overlap:
            barred.update(cell for other in others if other.has_total for cell in other.known)
        joinable = [other for other in others if not other.has_total]
        free = (self._fogged & self._grid.cell_set).union(*(other.lit for other in joinable)) - barred
        steps: list[Step] = [
            (cell, other) for cell in sorted(free.union(piece.known)) for other in cell.sides() if other in free
        ]
        ties = [
            (cell, other.known)
            for other in joinable
            for cell in (other.lit if self._may_overlap else other.known)
            if not any(cell in third.lit for third in joinable if third is not other)
        ]
        return spread_from(piece.known, steps, len(self._grid.digit_range), ties)


def _told_by_outline(cell: Cell, inside: set[Cell]) -> Iterator[Cell]:
    """Yield the cells of which a cell's own bit of outline shows whether they belong."""
    yield from (cell, *cell.sides())
    for down, right in product((-1, 1), repeat=2):
        if cell.moved(down, 0) in inside and cell.moved(0, right) in inside:
            yield cell.moved(down, right)


def _total_cell(cage: Clue, grid: Grid) -> Cell | None:
    for shape in cage.shapes(grid):
        if isinstance(shape, Cage) and shape.label:
            return min(shape.cells)
        if isinstance(shape, Stamp) and text_of(shape):
            return cell_at(shape.center)
    return None


def have_overlap(cages: Sequence[Clue]) -> bool:
    return any(not set(one.cells).isdisjoint(other.cells) for one, other in combinations(cages, 2))
