"""Regions and boxes that the solver finds, and cells with two digits."""

from collections.abc import Iterable
from typing import Literal

from setterkit.grid import Grid
from setterkit.reading.claim import Context, UnfitError
from setterkit.reading.sayings.base import AboutGrid
from setterkit.rules.base import Rule
from setterkit.rules.chaos import Chaos
from setterkit.rules.deconstruction import LONGEST_BOX, MOST_BOXES, Deconstruction
from setterkit.rules.schrodinger import Schrodinger


class PlacedBoxes(AboutGrid, frozen=True):
    tag = "placed-boxes"
    count: int
    size: str = ""
    """As in "3x3". Without it, the text gives the height and the width."""
    height: int = 0
    width: int = 0

    goes_with_any_name = True

    def rules(self, context: Context) -> Iterable[Rule]:
        if not context.said(RegionsHoldDigits) or not context.said(EmptyOutside):
            raise UnfitError("the text does not say in full what lies inside and outside these boxes")
        height, width = map(int, self.size.split("x")) if self.size else (self.height, self.width)
        if self.size and height != width:
            raise UnfitError("it does not say whether the boxes may be turned")
        if not (min(height, width, self.count) >= 1 and max(height, width) <= LONGEST_BOX and self.count <= MOST_BOXES):
            raise UnfitError("such boxes are not in the catalogue")
        yield _fitting(Deconstruction(boxes=self.count, height=height, width=width), context.grid)


class EmptyOutside(AboutGrid, frozen=True):
    tag = "empty-outside"
    goes_with_any_name = True

    def rules(self, context: Context) -> Iterable[Rule]:
        if not context.said(PlacedBoxes):
            raise UnfitError("it is not clear which regions are meant")
        return ()


class Regions(AboutGrid, frozen=True):
    """Some of what makes chaos construction."""

    tag = "regions"
    goes_with_any_name = is_stated_in_parts = True
    are: tuple[Literal["found", "connected", "apart"], ...] = ()
    count: tuple[int, ...] = ()
    cells: tuple[int, ...] = ()

    def rules(self, context: Context) -> Iterable[Rule]:
        if context.said(PlacedBoxes) and not (self.count or self.cells or "connected" in self.are):
            return ()
        traits = {trait for one in context.said(Regions) for trait in one.are}
        if not (traits >= {"found", "connected"} and context.said(RegionsHoldDigits)):
            raise UnfitError("the text does not say in full what the regions are and what they hold")
        size = len(context.grid.digit_range)
        if {*self.cells} - {size} or any(count * size != len(context.grid.cells) for count in self.count):
            raise UnfitError("such regions cannot each hold every digit once")
        return [Chaos()]


class RegionsHoldDigits(AboutGrid, frozen=True):
    """Each region or box that the solver finds holds every digit once."""

    tag = "regions-hold-digits"
    goes_with_any_name = True

    def rules(self, context: Context) -> Iterable[Rule]:
        if not context.said(Regions) and not context.said(PlacedBoxes):
            raise UnfitError("it is not clear which regions are meant")
        return ()


class TwoDigits(AboutGrid, frozen=True):
    tag = "two-digits"
    goes_with_any_name = True

    def rules(self, context: Context) -> Iterable[Rule]:
        yield _fitting(Schrodinger(), context.grid)


def _fitting(rule: Rule, grid: Grid) -> Rule:
    for problem in rule.problems(grid):
        raise UnfitError(f"the rule {problem}")
    return rule
