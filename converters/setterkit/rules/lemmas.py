"""Constraints that follow from a puzzle's houses and sums. They change no answer, and shorten a hard search."""

from collections.abc import Iterator, Sequence
from math import inf

from setterkit.grid import Cell
from setterkit.rules import cell_sums
from setterkit.rules.board import Board
from setterkit.rules.cell_sums import Area, KnownSum
from setterkit.rules.leftovers import leftovers
from setterkit.solver import numbers, sums
from setterkit.solver.search import Search

MOST_IN_A_BAND = 16
TIGHT, FAIRLY_TIGHT = 4, 12
"""How far a band's total is from the least or the most that it could be. The nearer, the cheaper it is to state."""


def search_with_lemmas(board: Board) -> Search:
    post_first_lemmas(board)
    return Search(board.model, [lambda: post_cheap_lemmas(board), lambda: post_costly_lemmas(board)])


def post_first_lemmas(board: Board) -> None:
    """State what pays for itself even in an easy puzzle."""
    for cells, total in leftovers(board, _full_houses(board)):
        cell_sums.require_of_digits(board, sorted(cells), numbers.constant(total))
    post_diagonal_bands(board, TIGHT)
    post_claims(board)


def post_cheap_lemmas(board: Board) -> None:
    post_diagonal_bands(board, FAIRLY_TIGHT)
    post_claims(board)
    post_near_claims(board)


def post_costly_lemmas(board: Board) -> None:
    while board.later_lemmas:
        board.later_lemmas.pop(0)()
    sums.count_in_trees(board.model)
    post_diagonal_bands(board, inf)
    post_claims(board)


def _full_houses(board: Board) -> list[Area]:
    """Return the groups that hold every digit once."""
    size = len(board.grid.digit_range)
    return board.once(_full_houses, lambda: [group for group in dict.fromkeys(board.groups) if len(group) == size])


def post_diagonal_bands(board: Board, most_slack: float) -> None:
    """State the sum of parallel diagonals, with each house that they nearly fill as its total less the rest of it."""
    stated = board.once(post_diagonal_bands, set[KnownSum])
    for band in _bands(cell_sums.known_sums(board)):
        board.model.check_time()
        added, subtracted, total = band.cells, list[Cell](), band.total
        filled = [house for house in _full_houses(board) if _nearly_fills(band.cells, house)]
        for house in sorted(filled, key=lambda house: len(house - band.cells)):
            if _nearly_fills(added, house):
                subtracted += sorted(house - added)
                added, total = added - house, total - sum(board.grid.digit_range)
        if filled and band not in stated and len(added) + len(subtracted) <= MOST_IN_A_BAND:
            batches = cell_sums.in_batches(board, sorted(added)) + cell_sums.in_batches(board, subtracted, sign=-1)
            least, most = sum(batch.least for batch in batches), sum(batch.most for batch in batches)
            if min(total - least, most - total) <= most_slack:
                stated.add(band)
                cell_sums.require_of_batches(board, batches, numbers.constant(total))


def _nearly_fills(cells: Area, house: Area) -> bool:
    return 3 * len(house & cells) >= 2 * len(house)


def post_claims(board: Board) -> None:
    """State that a digit is either in a group or else in the rest of the house round it."""
    stated = board.once(post_claims, set[Area])
    for group, present in cell_sums.tabled_groups(board).items():
        board.model.check_time()
        for house in _full_houses(board) if group not in stated else ():
            if group < house:
                rest = numbers.holders(board.digits(sorted(house - group)))
                for digit, is_present in present.items():
                    board.model.exactly_one([is_present, *rest.get(digit, ())])
        stated.add(group)


def post_near_claims(board: Board) -> None:
    """State the same of a group with one cell outside a house: a digit in that cell is in the rest of the house too."""
    for group, present in cell_sums.tabled_groups(board).items():
        board.model.check_time()
        for house in _full_houses(board) if len(group) > 2 and board.are_distinct(sorted(group)) else ():
            if len(group - house) == 1:
                (outie,) = group - house
                rest = numbers.holders(board.digits(sorted(house - group)))
                for digit, is_present in present.items():
                    literals = [is_present, -board.holds(outie, digit), *rest.get(digit, ())]
                    sums.exactly(board.model, literals, 2, gets_tree=False)


def _bands(cages: Sequence[KnownSum]) -> Iterator[KnownSum]:
    """Yield the joint sum of each run of sums that lie on parallel diagonals."""
    for slope in (1, -1):
        offsets = ({cell.row + slope * cell.col for cell in cage.cells} for cage in cages)
        diagonals = {min(offset): cage for offset, cage in zip(offsets, cages) if len(offset) == 1}
        ordered = [diagonals[offset] for offset in sorted(diagonals)]
        for start, band in enumerate(ordered, 1):
            for diagonal in ordered[start:]:
                band = KnownSum(band.cells | diagonal.cells, band.total + diagonal.total)
                yield band
