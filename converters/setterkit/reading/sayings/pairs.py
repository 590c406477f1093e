"""What is said of the two digits at a dot or sign."""

from collections.abc import Iterable
from typing import Literal

from setterkit.grid import Cells
from setterkit.reading.claim import Claim, UnfitError
from setterkit.reading.sayings.base import EDGES, AboutMarks
from setterkit.rules import pairs
from setterkit.rules.base import Rule


class Amount(AboutMarks, frozen=True):
    """Two digits make a number: the one in the text, or the one that their mark shows."""

    kinds = EDGES
    by: int | Literal["label"]

    @property
    def amount(self) -> int | Literal["label"]:
        return self.by

    def of_pair(self, cells: Cells, amount: int) -> Rule:
        raise NotImplementedError

    def rules(self, claim: Claim) -> Iterable[Rule]:
        """Where the text has both, the label speaks for a mark that has one, and the number for the others."""
        mark, alike = claim.mark, {other.by for other in claim.said(type(self))}
        if self.by == "label":
            # Editors leave out the number of a dot that has the usual one, and keep it in the link's data.
            usual = (self.of_pair(mark.cells, amount) for amount in (1, 2))
            if not mark.label and (keyed := [rule for rule in usual if rule in claim.keyed]) and alike == {"label"}:
                yield from keyed
            elif mark.label or alike == {"label"}:
                yield self.of_pair(mark.cells, claim.label)
        elif not (mark.label and "label" in alike):
            if mark.label and mark.number != self.by:
                raise UnfitError(f'the clue at {mark.cells[0]} shows "{mark.label}", which the text does not explain')
            yield self.of_pair(mark.cells, self.by)


class Difference(Amount, frozen=True):
    tag = "difference"

    def of_pair(self, cells: Cells, amount: int) -> Rule:
        return pairs.WhiteDot(cells=cells, difference=amount)


class Ratio(Amount, frozen=True):
    tag = "ratio"

    def of_pair(self, cells: Cells, amount: int) -> Rule:
        return pairs.BlackDot(cells=cells, ratio=amount)


class PointsToSmaller(AboutMarks, frozen=True):
    tag = "points-to-smaller"
    kinds = ("inequality", "any-inequality")

    def rules(self, claim: Claim) -> Iterable[Rule]:
        yield pairs.LessThan(cells=claim.mark.cells)
