"""Constraints that follow from a puzzle's houses and sums. They change no answer, and shorten a hard search."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations

from setterkit.grid import Cell
from setterkit.rules import cell_sums
from setterkit.rules.board import Board
from setterkit.rules.cell_sums import Area, KnownSum
from setterkit.solver import numbers, sums
from setterkit.solver.combinations import presence
from setterkit.solver.search import Search

MOST_LEFT_OVER = 4
"""Longer innies cost more to carry than they save."""
MOST_IN_A_BAND = 16


def search_with_lemmas(board: Board) -> Search:
    return Search(board.model, [lambda: post_cheap_lemmas(board), lambda: post_costly_lemmas(board)])


def post_cheap_lemmas(board: Board) -> None:
    post_innies_and_outies(board, _full_houses(board), cell_sums.known_sums(board))
    post_claims(board, _full_houses(board))


def later_lemmas(board: Board) -> list[Callable[[], None]]:
    """Return the board's list of what encodings put off until a search has grown long."""
    return board.once(later_lemmas, list)


def post_costly_lemmas(board: Board) -> None:
    while later_lemmas(board):
        later_lemmas(board).pop(0)()
    sums.count_in_trees(board.model)
    post_diagonal_bands(board, _full_houses(board), cell_sums.known_sums(board))
    post_claims(board, _full_houses(board))


def _full_houses(board: Board) -> list[Area]:
    """Return the groups that hold every digit once."""
    return [group for group in dict.fromkeys(board.groups) if len(group) == len(board.grid.digit_range)]


def post_innies_and_outies(board: Board, houses: Sequence[Area], cages: Sequence[KnownSum]) -> None:
    """State the sum of the few cells by which some cages fall short of, or stick out of, a group of houses."""
    stated = set(cages)
    for region in _regions(houses, sum(board.grid.digit_range)) if cages else ():
        board.model.check_time()
        for found in (_innies(region, cages), _outies(region, cages)):
            if found and found not in stated and len(found.cells) <= MOST_LEFT_OVER:
                stated.add(found)
                cell_sums.require_of_digits(board, sorted(found.cells), numbers.constant(found.total))


def post_diagonal_bands(board: Board, houses: Sequence[Area], cages: Sequence[KnownSum]) -> None:
    """State the sum of parallel diagonals, with each house that they nearly fill as its total less the rest of it."""
    house_total = sum(board.grid.digit_range)
    for band in _bands(cages):
        board.model.check_time()
        added, subtracted, total = band.cells, list[Cell](), band.total
        for house in sorted(houses, key=lambda house: len(house - band.cells)):
            if 3 * len(house - added) <= len(house):
                subtracted += sorted(house - added)
                added, total = added - house, total - house_total
        if added != band.cells and len(added) + len(subtracted) <= MOST_IN_A_BAND:
            terms = cell_sums.subtotals(board, sorted(added))
            terms += [numbers.scaled(term, -1) for term in cell_sums.subtotals(board, subtracted)]
            sums.sum_equals(board.model, terms, numbers.constant(total))


def post_claims(board: Board, houses: Sequence[Area]) -> None:
    """State that a digit is either in a group or else in the rest of the house round it."""
    groups = dict.fromkeys(cell_sums.tabled_groups(board))
    cell_sums.tabled_groups(board).clear()
    for group in groups:
        board.model.check_time()
        for house in houses:
            if group < house:
                rest = numbers.holders(board.digits(sorted(house - group)))
                for digit, is_present in presence(board.model, board.digits(sorted(group))).items():
                    board.model.exactly_one([is_present, *rest.get(digit, ())])


def _regions(houses: Sequence[Area], house_total: int) -> Iterator[KnownSum]:
    """Yield each house, each run of neighbouring rows or columns, and each two other houses that touch."""
    yield from (KnownSum(house, house_total) for house in houses)
    others = list(houses)
    for axis in (0, 1):
        lines = sorted((house for house in houses if len({cell[axis] for cell in house}) == 1), key=min)
        others = [house for house in others if house not in lines]
        for start, area in enumerate(lines):
            for count, line in enumerate(lines[start + 1 : start + (len(lines) + 1) // 2], 2):
                if not area.isdisjoint(line):
                    break
                area |= line
                yield KnownSum(area, count * house_total)
    for first, second in combinations(others, 2):
        if first.isdisjoint(second) and any(side in second for cell in first for side in cell.sides()):
            yield KnownSum(first | second, 2 * house_total)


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


def _innies(region: KnownSum, cages: Iterable[KnownSum]) -> KnownSum | None:
    """Return what is left of the region without the cages inside it."""
    left, total = region
    for cage in cages:
        if cage.cells <= left:
            left, total = left - cage.cells, total - cage.total
    return None if left == region.cells else KnownSum(left, total)


def _outies(region: KnownSum, cages: Iterable[KnownSum]) -> KnownSum | None:
    """Return what sticks out of the region, if cages that do not overlap cover all of it."""
    covered, total = Area(), 0
    for cage in cages:
        if not cage.cells.isdisjoint(region.cells) and cage.cells.isdisjoint(covered):
            covered, total = covered | cage.cells, total + cage.total
    return KnownSum(covered - region.cells, total - region.total) if covered >= region.cells else None
