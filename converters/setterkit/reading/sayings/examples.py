"""What an example claims, and whether the rules that it illustrates bear that out."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple, get_args

from msgspec import structs

from setterkit.grid import DIGITS, SHADING, Cell, Cells, Grid
from setterkit.language.surroundings import Surroundings
from setterkit.reading.statements import Saying, Statement
from setterkit.rules.base import Rule, rule_problems
from setterkit.rules.cages import Clone, Killer
from setterkit.rules.cells import CountingCircles, ParityCell
from setterkit.rules.filled import Filled
from setterkit.rules.houses import DisjointGroups, ExtraRegion
from setterkit.rules.indexers import Indexer
from setterkit.rules.lines.base import LineClue
from setterkit.rules.lines.sets import Between
from setterkit.rules.lines.sums import Arrow, RegionSum
from setterkit.rules.neighbours import NeighbourGap, Unrelated
from setterkit.rules.pairs import BlackDot, PairSum, WhiteDot

LONGEST_SAMPLE = 20
"""Beyond this an example is unread, which keeps reading time in step with the text's length."""

Ordinal = Literal["first", "second", "third", "fourth", "fifth"]
_SAMPLED = (LineClue, WhiteDot, BlackDot, PairSum, Killer, ExtraRegion, ParityCell, Unrelated, NeighbourGap)


class Illustrated(NamedTuple):
    statements: Sequence[Statement]
    rules: Sequence[Rule]
    """What those statements gave."""
    grid: Grid


class Example(Saying, frozen=True):
    gives_rules = False

    def fits(self, about: Illustrated) -> bool:
        raise NotImplementedError


class OfFigures(Example, frozen=True):
    figure: tuple[str, ...] = ()
    """As written: "4", "4352" or "4s"."""

    @property
    def digits(self) -> list[int]:
        return [int(char) for figure in self.figure for char in figure if char.isdigit()]


class Sample(OfFigures, frozen=True):
    """Digits that a clue may hold, or if `broken` may not."""

    tag = "sample"
    partner: tuple[int, ...] = ()
    """Digits of which any one may follow the figures."""
    broken: bool = False
    total: int | None = None
    length: int | None = None
    label: int | None = None
    """The number that the clue is supposed to show."""

    def fits(self, about: Illustrated) -> bool:
        samples = [[*self.digits, partner] for partner in self.partner] or [self.digits]
        return all(self._digits_fit(digits, about) for digits in samples)

    def _digits_fit(self, digits: Sequence[int], about: Illustrated) -> bool:
        if self.length not in (None, len(digits)) or self.total not in (None, sum(digits)):
            return False
        if self.label is not None and not any(one.saying.amount in ("label", self.label) for one in about.statements):
            return False
        outcomes = self._outcomes(digits, about)
        return bool(outcomes) and all(outcomes) != self.broken

    def _outcomes(self, digits: Sequence[int], about: Illustrated) -> list[bool]:
        """Say for each type of rule whether a clue of it could hold the digits. Empty means that it cannot be told."""
        if len(digits) > LONGEST_SAMPLE or not set(digits) <= set(about.grid.digit_range):
            return []
        by_type: dict[str, bool] = {}
        for rule in about.rules:
            if not isinstance(rule, _SAMPLED) or isinstance(rule, RegionSum):
                return []
            if not by_type.get(rule.type):
                row = [*digits, sum(digits)] if isinstance(rule, Arrow) else digits
                grid = Grid(1, len(row), about.grid.digits)
                model = self._laid_along(rule, grid, sum(digits), about)
                if any(rule_problems(model, grid)) or (isinstance(rule, Arrow) and self.total is None):
                    return []
                filled = Filled(grid, [model], {DIGITS: dict(zip(grid.cells, row))}, Surroundings())
                by_type[rule.type] = not model.faults(filled)
        return list(by_type.values())

    def _laid_along(self, rule: Rule, row: Grid, total: int, about: Illustrated) -> Rule:
        """Return the rule as it would be on the cells of a grid of one row, with the clue that the example supposes."""
        fields: dict[str, Any] = {"cells": row.cells, "branches": (), "shade": None, "within": None, "when": None}
        fields["layer"] = SHADING
        if isinstance(rule, Arrow):
            fields |= {"cells": row.cells[-2::-1], "bulb": row.cells[-1:]}
        is_labelled = any(one.saying.amount == "label" for one in about.statements)
        if is_labelled and self.label:
            fields |= {"difference": self.label, "ratio": self.label, "total": self.label}
        elif is_labelled and isinstance(rule, Killer):
            fields["total"] = total
        own = {name: value for name, value in fields.items() if name in rule.__struct_fields__}
        return structs.replace(rule, **own)


class InnerDigits(OfFigures, frozen=True):
    tag = "inner-digits"
    end: tuple[int, ...] = ()

    def fits(self, about: Illustrated) -> bool:
        low, high = sorted(self.end)
        is_between = any(isinstance(rule, Between) for rule in about.rules)
        return is_between and sorted(self.digits) == list(range(low + 1, high))


class OwnCount(OfFigures, frozen=True):
    tag = "own-count"

    def fits(self, about: Illustrated) -> bool:
        return len(set(self.digits)) == 1 and any(isinstance(rule, CountingCircles) for rule in about.rules)


class SamePosition(OfFigures, frozen=True):
    tag = "same-position"
    place: tuple[str, ...] = ()

    def fits(self, about: Illustrated) -> bool:
        corners = {corner.removesuffix(" cell").removesuffix(" corner") for corner in self.place}
        is_disjoint = any(isinstance(rule, DisjointGroups) for rule in about.rules)
        return is_disjoint and len(corners) <= 1 and len(set(self.digits)) <= 1


class Pointer(OfFigures, frozen=True):
    """A digit in one cell puts a digit in another. The two are named as cells, or by row and column."""

    tag = "pointer"
    cell: Cells = ()
    row: tuple[int, ...] = ()
    column: tuple[int, ...] = ()
    own_row: int | None = None
    own_column: Ordinal | None = None

    def fits(self, about: Illustrated) -> bool:
        if self.cell and self.row:
            return False  # which of the two places came first is lost
        (source, target), (digit, found) = self.cell or map(Cell, self.row, self.column), self.digits
        if self.own_column and target != (self.own_row, get_args(Ordinal).index(self.own_column) + 1):
            return False
        for rule in about.rules:
            if isinstance(rule, Indexer) and source in rule.cells:
                house = dict(enumerate(rule.house(about.grid, source), 1))
                if (house.get(digit), house.get(found)) == (target, source):
                    return True
        return False


class Apart(Example, frozen=True):
    tag = "apart"
    cell: Cells

    def fits(self, about: Illustrated) -> bool:
        return any(set(self.cell) <= set(group) for rule in about.rules for group in rule.distinct_groups(about.grid))


class OfSums(Example, frozen=True):
    side: tuple[str, ...]
    """As in "r1c1 + r1c2"."""

    @property
    def sides(self) -> list[frozenset[Cell]]:
        return [frozenset(map(Cell.parse, side.split(" + "))) for side in self.side]


class EqualSums(OfSums, frozen=True):
    tag = "equal-sums"

    def fits(self, about: Illustrated) -> bool:
        groups = (one for rule in about.rules for one in _equal_groups(rule, about.grid))
        return any(set(self.sides) <= set(map(frozenset, one)) for one in groups)


class CellTotal(OfSums, frozen=True):
    tag = "cell-total"
    total: int

    def fits(self, about: Illustrated) -> bool:
        return any(
            isinstance(rule, Killer | PairSum) and (frozenset(rule.cells), rule.total) == (self.sides[0], self.total)
            for rule in about.rules
        )


def _equal_groups(rule: Rule, grid: Grid) -> Iterator[Sequence[Sequence[Cell]]]:
    """Yield each list of groups of cells to which the rule gives one sum."""
    if isinstance(rule, RegionSum):
        yield rule.stretches(grid)
    elif isinstance(rule, Arrow) and len(rule.bulb) == 1:
        yield [rule.bulb, rule.cells]
    elif isinstance(rule, Clone):
        yield from ([[cell], [copy]] for cell, copy in zip(rule.cells, rule.copy))
