"""Boxes that the solver places, and cells with two digits."""

from collections.abc import Iterable

from setterkit.grid import Grid
from setterkit.reading.claim import Context, UnfitError
from setterkit.reading.sayings.base import AboutGrid
from setterkit.rules.base import Rule
from setterkit.rules.deconstruction import LONGEST_BOX, MOST_BOXES, Deconstruction
from setterkit.rules.schrodinger import Schrodinger


class PlacedBoxes(AboutGrid, frozen=True):
    tag = "placed-boxes"
    count: int
    size: str = ""
    """As in "3x3". Without it, the text gives the height and the width."""
    height: int = 0
    width: int = 0

    def rules(self, context: Context) -> Iterable[Rule]:
        height, width = map(int, self.size.split("x")) if self.size else (self.height, self.width)
        if self.size and height != width:
            raise UnfitError("it does not say whether the boxes may be turned")
        if not (min(height, width, self.count) >= 1 and max(height, width) <= LONGEST_BOX and self.count <= MOST_BOXES):
            raise UnfitError("such boxes are not in the catalogue")
        yield _fitting(Deconstruction(boxes=self.count, height=height, width=width), context.grid)


class TwoDigits(AboutGrid, frozen=True):
    tag = "two-digits"

    def rules(self, context: Context) -> Iterable[Rule]:
        yield _fitting(Schrodinger(), context.grid)


def _fitting(rule: Rule, grid: Grid) -> Rule:
    for problem in rule.problems(grid):
        raise UnfitError(f"the rule {problem}")
    return rule
