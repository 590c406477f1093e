"""Sums over cells, encoded with what the board knows of digits that differ."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from setterkit.grid import Cell
from setterkit.rules.board import Board
from setterkit.solver import combinations, numbers, sums
from setterkit.solver.model import Literal
from setterkit.solver.numbers import Number

Area = frozenset[Cell]


class KnownSum(NamedTuple):
    cells: Area
    total: int


class Batch(NamedTuple):
    """Cells whose digits differ, as a term of a sum: added or subtracted, it gives from `least` to `most`."""

    cells: list[Cell]
    sign: int
    least: int
    most: int


def known_sums(board: Board) -> list[KnownSum]:
    """Return the board's list of the sums of digits that always hold."""
    return board.once(known_sums, list)


def tabled_groups(board: Board) -> dict[Area, dict[int, Literal]]:
    """Return the groups of cells for which the solver chooses a set of digits, with the presence of each digit."""
    return board.once(tabled_groups, dict)


def require(board: Board, cells: Sequence[Cell], total: Number, *, distinct: bool = False) -> None:
    """Require the cells' values to add up to the total and, with `distinct`, their digits to differ."""
    has_table = board.values_are_digits and _is_worth_a_table(board, cells, total)
    if distinct and (board.model.is_conditional or not has_table):
        board.keep_apart(cells)
    if not board.values_are_digits:
        sums.sum_equals(board.model, board.values(cells), total)
        return
    if len(total) == 1 and not board.model.is_conditional and len(set(cells)) == len(cells):
        known_sums(board).append(KnownSum(frozenset(cells), min(total)))
    if distinct and has_table:
        _require_by_table(board, cells, total)
    else:
        require_of_digits(board, cells, total)


def require_of_digits(board: Board, cells: Sequence[Cell], total: Number) -> None:
    if _is_worth_a_table(board, cells, total) and board.are_distinct(cells):
        _require_by_table(board, cells, total)
    elif len(cells) > 2:
        require_of_batches(board, in_batches(board, cells), total)
    else:
        sums.sum_equals(board.model, board.digits(cells), total)


def _is_worth_a_table(board: Board, cells: Sequence[Cell], total: Number) -> bool:
    return len(cells) > (2 if len(total) == 1 else 1) and _fits_a_table(board, cells)


def _fits_a_table(board: Board, cells: Sequence[Cell]) -> bool:
    return combinations.is_small(len(board.grid.digit_range), len(cells))


def _require_by_table(board: Board, cells: Sequence[Cell], total: Number) -> None:
    tabled_groups(board)[frozenset(cells)] = combinations.distinct_sum_equals(board.model, board.digits(cells), total)


def in_batches(board: Board, cells: Iterable[Cell], sign: int = 1) -> list[Batch]:
    """Cut the cells into batches that each lie in a group, and so have no repeat."""
    found, left = [], list(cells)
    while left:
        board.model.check_time()
        shares = (group.intersection(left) for group in board.groups_of[left[0]])
        share = sorted(max(shares, key=len, default=left[:1]))
        for cell in share:
            left.remove(cell)
        for part in [share] if _fits_a_table(board, share) else [[cell] for cell in share]:
            digits = sorted(set().union(*board.digits(part)))
            ends = sign * sum(digits[: len(part)]), sign * sum(digits[-len(part) :])
            found.append(Batch(part, sign, min(ends), max(ends)))
    return found


def require_of_batches(board: Board, batches: Sequence[Batch], total: Number) -> None:
    """Require the batches to add up to the total. Each gets only those sums that the others can make up."""
    room_above = max(total) - sum(batch.least for batch in batches)
    room_below = sum(batch.most for batch in batches) - min(total)
    terms = [
        _subtotal(board, batch, max(batch.least, batch.most - room_below), min(batch.most, batch.least + room_above))
        for batch in batches
    ]
    sums.sum_equals(board.model, terms, total)


def subtotals(board: Board, cells: Sequence[Cell]) -> list[Number]:
    """Return numbers with the cells' sum, one for each batch."""
    return [_subtotal(board, batch, batch.least, batch.most) for batch in in_batches(board, cells)]


def _subtotal(board: Board, batch: Batch, least: int, most: int) -> Number:
    if len(batch.cells) == 1:
        return numbers.scaled(board.digit(batch.cells[0]), batch.sign)
    subtotal = numbers.new_number(board.model, range(least, most + 1))
    _require_by_table(board, batch.cells, numbers.scaled(subtotal, batch.sign))
    return subtotal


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
