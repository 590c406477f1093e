"""What is said of the clues outside the grid."""

from collections.abc import Iterable
from typing import Any

from setterkit.reading.claim import Claim, UnfitError
from setterkit.reading.sayings.base import AboutMarks
from setterkit.rules import RULE_TYPES, outside
from setterkit.rules.base import Rule


class Outside(AboutMarks, frozen=True):
    tag = "outside"
    kinds = ("outside-clue",)
    type: str
    crust: tuple[int, ...] = ()
    depth: int | None = None

    @property
    def variant(self) -> tuple[str, ...]:
        return (self.type,)

    def rules(self, claim: Claim) -> Iterable[Rule]:
        if any(other.type != self.type for other in claim.said(Outside)):
            raise UnfitError("it is not clear which of the outside clues are of which kind")
        if self.crust and sorted(self.crust) != [claim.grid.digit_range[0], claim.grid.digit_range[-1]]:
            raise UnfitError("a sandwich between these digits is not in the catalogue")
        rule: Any = RULE_TYPES[self.type]
        depth = {} if self.depth is None else {"depth": self.depth}
        yield rule(at=claim.mark.cells[0], value=claim.label, **depth)


class DiagonalSum(AboutMarks, frozen=True):
    tag = "diagonal-sum"
    kinds = ("diagonal-clue",)

    def rules(self, claim: Claim) -> Iterable[Rule]:
        direction = next(name for name, step in outside.SLANTS.items() if step == claim.mark.direction)
        yield outside.LittleKiller(at=claim.mark.cells[0], direction=direction, value=claim.label)
