"""Sums over cells, encoded with what the board knows of digits that differ."""

from collections.abc import Sequence
from typing import NamedTuple

from setterkit.grid import Cell
from setterkit.rules.board import Board
from setterkit.solver import combinations, numbers, sums
from setterkit.solver.numbers import Number

FEW_TERMS = 3

Area = frozenset[Cell]


class KnownSum(NamedTuple):
    cells: Area
    total: int


def known_sums(board: Board) -> list[KnownSum]:
    """Return the board's list of the sums of digits that always hold."""
    return board.once(known_sums, list)


def tabled_groups(board: Board) -> list[Area]:
    """Return the board's list of the groups of cells for which the solver chooses a set of digits."""
    return board.once(tabled_groups, list)


def require(board: Board, cells: Sequence[Cell], total: Number, *, distinct: bool = False) -> None:
    """Require the cells' values to add up to the total. `distinct` promises that their digits differ."""
    if not board.values_are_digits:
        sums.sum_equals(board.model, board.values(cells), total)
        return
    if len(total) == 1 and not board.model.is_conditional and len(set(cells)) == len(cells):
        known_sums(board).append(KnownSum(frozenset(cells), min(total)))
    require_of_digits(board, cells, total, distinct=distinct)


def require_of_digits(board: Board, cells: Sequence[Cell], total: Number, *, distinct: bool = False) -> None:
    is_worth_a_table = len(cells) > (2 if len(total) == 1 else 1) and _fits_a_table(board, cells)
    if is_worth_a_table and (distinct or board.are_distinct(cells)):
        combinations.distinct_sum_equals(board.model, board.digits(cells), total)
        tabled_groups(board).append(frozenset(cells))
    else:
        terms = subtotals(board, cells) if len(cells) > FEW_TERMS else board.digits(cells)
        sums.sum_equals(board.model, terms, total)


def _fits_a_table(board: Board, cells: Sequence[Cell]) -> bool:
    return combinations.is_small(len(board.grid.digit_range), len(cells))


def subtotals(board: Board, cells: Sequence[Cell]) -> list[Number]:
    """Return numbers with the cells' sum: one for each batch of them that lies in a group, and so has no repeat."""
    terms, left = [], list(cells)
    while left:
        board.model.check_time()
        shares = (group.intersection(left) for group in board.groups_of[left[0]])
        batch = sorted(max(shares, key=len, default=left[:1]))
        for cell in batch:
            left.remove(cell)
        if len(batch) > 1 and _fits_a_table(board, batch):
            terms.append(combinations.distinct_sum(board.model, board.digits(batch)))
            tabled_groups(board).append(frozenset(batch))
        else:
            terms += board.digits(batch)
    return terms


def require_equal(board: Board, groups: Sequence[Sequence[Cell]]) -> None:
    if len(groups) < 2:
        return
    shortest, *others = sorted(groups, key=len)
    if len(shortest) == 1:
        total = board.value(shortest[0])
    else:
        shared = set.intersection(*(set(sums.possible_sums(board.values(group))) for group in groups))
        total = numbers.new_number(board.model, sorted(shared))
        others.append(shortest)
    for group in others:
        require(board, group, total)
