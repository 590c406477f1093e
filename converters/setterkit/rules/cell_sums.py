"""Sums over cells, encoded with what the board knows of digits that differ."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from setterkit.grid import Cell
from setterkit.rules import lemmas
from setterkit.solver import combinations, numbers, sums
from setterkit.solver.numbers import Number

if TYPE_CHECKING:
    from setterkit.rules.board import Board

FEW_TERMS = 3


class CellSums:
    def __init__(self, board: Board) -> None:
        self._board, self._model = board, board.model
        self._cages: list[lemmas.KnownSum] = []
        """The sums of digits that always hold."""
        self._tabled: list[frozenset[Cell]] = []
        """The groups of cells for which the solver chooses a set of digits, and whose claims are not yet posted."""
        board.model.lemmas += [self._post_cheap_lemmas, self._post_costly_lemmas]

    def require(self, cells: Sequence[Cell], total: Number, *, distinct: bool = False) -> None:
        """Require the cells' values to add up to the total. `distinct` promises that their digits differ."""
        if not self._board.values_are_digits:
            sums.sum_equals(self._model, self._board.values(cells), total)
            return
        if len(total) == 1 and not self._model.is_conditional and len(set(cells)) == len(cells):
            self._cages.append(lemmas.KnownSum(frozenset(cells), min(total)))
        self.require_of_digits(cells, total, distinct=distinct)

    def require_of_digits(self, cells: Sequence[Cell], total: Number, *, distinct: bool = False) -> None:
        is_worth_a_table = len(cells) > 1 + (len(total) == 1) and self._fits_a_table(cells)
        if is_worth_a_table and (distinct or self._board.are_distinct(cells)):
            combinations.distinct_sum_equals(self._model, self._board.digits(cells), total)
            self._tabled.append(frozenset(cells))
        else:
            terms = self.subtotals(cells) if len(cells) > FEW_TERMS else self._board.digits(cells)
            sums.sum_equals(self._model, terms, total)

    def _fits_a_table(self, cells: Sequence[Cell]) -> bool:
        return combinations.is_small(len(self._board.grid.digit_range), len(cells))

    def subtotals(self, cells: Sequence[Cell]) -> list[Number]:
        """Return numbers with the cells' sum: one for each batch of them that lies in a group, and so has no repeat."""
        terms, left = [], list(cells)
        while left:
            self._model.check_time()
            shares = (group.intersection(left) for group in self._board.groups_of[left[0]])
            batch = sorted(max(shares, key=len, default=left[:1]))
            for cell in batch:
                left.remove(cell)
            if len(batch) > 1 and self._fits_a_table(batch):
                terms.append(combinations.distinct_sum(self._model, self._board.digits(batch)))
                self._tabled.append(frozenset(batch))
            else:
                terms += self._board.digits(batch)
        return terms

    @property
    def _full_houses(self) -> list[frozenset[Cell]]:
        """The groups that hold every digit once."""
        return [group for group in dict.fromkeys(self._board.groups) if len(group) == len(self._board.grid.digit_range)]

    def _post_cheap_lemmas(self) -> None:
        lemmas.post_innies_and_outies(self._board, self._full_houses, self._cages)
        self._post_claims()

    def _post_costly_lemmas(self) -> None:
        sums.count_in_trees(self._model)
        lemmas.post_diagonal_bands(self._board, self._full_houses, self._cages)
        self._post_claims()

    def _post_claims(self) -> None:
        groups, self._tabled = self._tabled, []
        lemmas.post_claims(self._board, self._full_houses, dict.fromkeys(groups))

    def require_equal(self, groups: Sequence[Sequence[Cell]]) -> None:
        if len(groups) < 2:
            return
        shortest, *others = sorted(groups, key=len)
        if len(shortest) == 1:
            total = self._board.value(shortest[0])
        else:
            shared = set.intersection(*(set(sums.possible_sums(self._board.values(group))) for group in groups))
            total = numbers.new_number(self._model, sorted(shared))
            others.append(shortest)
        for group in others:
            self.require(group, total)
