"""What is said of the digits of the whole grid, or of cells that the text names."""

from collections.abc import Iterable
from math import prod
from typing import Any, Literal

from setterkit.grid import Cells, Grid
from setterkit.reading.claim import Context, UnfitError
from setterkit.reading.sayings.base import AboutGrid, OfType
from setterkit.reading.sayings.groups import Distinct
from setterkit.reading.sayings.lines import Gap
from setterkit.reading.sayings.structures import PlacedBoxes
from setterkit.reading.statements import Saying
from setterkit.rules import RULE_TYPES, cages, houses, neighbours
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula

House = Literal["row", "column", "box"]


class PlainRule(OfType, frozen=True):
    """A rule with no fields."""

    tag = "rule"

    def rules(self, context: Context) -> Iterable[Rule]:
        yield RULE_TYPES[self.type]()


class Houses(AboutGrid, frozen=True):
    tag = "houses"
    goes_with_any_name = is_stated_in_parts = True
    house: tuple[House, ...]
    normal: bool = False
    loosely: bool = False
    """Whether a box is called by a word, such as "region", that could as well be another area."""
    size: str = ""
    """As in "9x9"."""
    box_size: tuple[str, ...] = ()
    """As in "3x3", or "9" for so many cells."""
    corner: Cells = ()
    """The first and last cell of the part of the grid that is meant."""

    def rules(self, context: Context) -> Iterable[Rule]:
        grid = context.grid
        area: Any = self.corner or None
        alike = {
            one: one.saying.house
            for one in context.distinct
            if isinstance(one.saying, Houses) and one.saying.corner == self.corner
        }
        named = {house for own in alike.values() for house in own}
        has_other_boxes = any("box" in own for one, own in alike.items() if one != context.statement)
        if self.house == ("box",) and self.loosely and has_other_boxes:
            raise UnfitError("it is not clear which regions are meant")
        for size in self.box_size:
            if any(len(box) != prod(map(int, size.split("x"))) for box in grid.boxes):
                raise UnfitError(f"the boxes drawn are not of size {size}")
        if not named >= {"row", "column"}:
            raise UnfitError("digits that may repeat in rows or columns are not in the catalogue")
        _check_size(self.size, grid)
        if self.normal and not (area or houses.is_normal_sudoku(grid) or _is_spelled_out(context)):
            raise UnfitError("the grid and its boxes are not those of a normal sudoku")
        rule = (houses.Sudoku if "box" in named else houses.Latin)(area=area)
        has_empty_cells = type(rule) is houses.Latin and context.said(PlacedBoxes)
        are_filled = not (has_empty_cells or any(rule.problems(grid)))
        if are_filled and max(map(len, rule.distinct_groups(grid))) > len(grid.digit_range):
            raise UnfitError("there are more cells in a row, column or box than there are digits")
        yield rule


def _is_spelled_out(context: Context) -> bool:
    """Say whether the text explains its "normal sudoku", and the boxes fit: four 3x3 boxes with the digits 1 to 9."""
    grid = context.grid
    has_all_houses = any(not one.normal and len(set(one.house)) == 3 for one in context.said(Houses))
    do_boxes_fit = {len(box) for box in grid.boxes} == {len(grid.digit_range)} and grid.cell_set <= set(grid.box_number)
    return has_all_houses and do_boxes_fit and bool(context.said(Digits))


class GridSize(AboutGrid, frozen=True):
    tag = "grid-size"
    goes_with_any_name = True
    size: str

    def rules(self, context: Context) -> Iterable[Rule]:
        _check_size(self.size, context.grid)
        return ()


def _check_size(size: str, grid: Grid) -> None:
    if size not in ("", f"{grid.rows}x{grid.cols}"):
        raise UnfitError(f"the grid is {grid.rows}x{grid.cols}")


class NoBoxes(AboutGrid, frozen=True):
    tag = "no-boxes"
    goes_with_any_name = True

    def rules(self, context: Context) -> Iterable[Rule]:
        if {house for one in context.said(Houses) for house in one.house} != {"row", "column"}:
            raise UnfitError("the text does not give a rule for just the rows and columns")
        return ()


class DigitsUsed(AboutGrid, frozen=True):
    """The solver finds which of the digits the grid uses."""

    tag = "digits-used"
    ignores_values = True
    used: int

    def rules(self, context: Context) -> Iterable[Rule]:
        yield Formula(f"count_distinct(digits(cells)) == {self.used}", is_read=True)


class AsOften(AboutGrid, frozen=True):
    """With as many digits as a row has cells, each of them appears once for each row."""

    tag = "as-often"
    ignores_values = True
    times: int

    def rules(self, context: Context) -> Iterable[Rule]:
        has_rows = any("row" in houses.house for houses in context.said(Houses))
        fills_rows = DigitsUsed(context.grid.cols) in context.said(DigitsUsed)
        if not (has_rows and fills_rows and self.times == context.grid.rows):
            raise UnfitError("how often each digit appears does not follow from the rule for rows")
        return ()


class Digits(AboutGrid, frozen=True):
    tag = "digits"
    goes_with_any_name = True
    low: int
    high: int

    def rules(self, context: Context) -> Iterable[Rule]:
        if (self.low, self.high) != context.grid.digits:
            raise UnfitError("the text names two different ranges of digits")
        return ()


class Diagonals(AboutGrid, frozen=True):
    tag = "diagonals"
    direction: tuple[Literal["up", "down"], ...]

    @property
    def variant(self) -> tuple[str, ...]:
        return self.direction

    def restates(self, usual: Saying) -> bool:
        return isinstance(usual, Diagonals | Distinct)

    def rules(self, context: Context) -> Iterable[Rule]:
        return [houses.Diagonal(direction=direction) for direction in self.direction]


class NamesDiagonals(AboutGrid, frozen=True):
    """A condition speaks of these diagonals, which explains any line that is drawn on them."""

    tag = "names-diagonals"
    goes_with_any_name = ignores_values = True
    direction: tuple[Literal["up", "down"], ...]

    def rules(self, context: Context) -> Iterable[Rule]:
        if context.grid.rows != context.grid.cols:
            raise UnfitError("the grid is not square")
        return ()


class NeighbourGap(AboutGrid, frozen=True):
    tag = "neighbour-gap"
    by: int

    @property
    def amount(self) -> int:
        return self.by

    def restates(self, usual: Saying) -> bool:
        return isinstance(usual, Gap)

    def rules(self, context: Context) -> Iterable[Rule]:
        yield neighbours.NeighbourGap(gap=self.by)


class IndexLines(OfType, frozen=True):
    tag = "index-lines"
    line: tuple[int, ...]
    digit: tuple[int, ...]
    needs: Literal["earlier"] | None = None

    def rules(self, context: Context) -> Iterable[Rule]:
        grid = context.grid
        if self.line != self.digit:
            raise UnfitError("a column that indexes another digit than its own is not in the catalogue")
        if all(one.needs for one in context.said(IndexLines)):
            raise UnfitError("it is not clear what it refers to")
        name, line, count = (
            ("column", grid.column, grid.cols) if self.type == "column-indexer" else ("row", grid.row, grid.rows)
        )
        if not all(1 <= number <= count for number in self.line):
            raise UnfitError(f"the grid has no such {name}")
        rule: Any = RULE_TYPES[self.type]
        return [rule(cells=(cell,)) for number in self.line for cell in line(number)]


class IndexEverywhere(OfType, frozen=True):
    tag = "index-everywhere"

    def rules(self, context: Context) -> Iterable[Rule]:
        rule: Any = RULE_TYPES[self.type]
        return [rule(cells=(cell,)) for cell in context.grid.cells]


class Clone(AboutGrid, frozen=True):
    tag = "clone"
    is_about_order = True
    cell: Cells
    copy: Cells

    def rules(self, context: Context) -> Iterable[Rule]:
        yield cages.Clone(cells=self.cell, copy=self.copy)
