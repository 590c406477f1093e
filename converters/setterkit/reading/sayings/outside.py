"""What is said of the clues outside the grid."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from setterkit.reading.claim import Claim, UnfitError
from setterkit.reading.sayings.base import AboutMarks
from setterkit.regexes import regex
from setterkit.rules import RULE_TYPES, outside
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula

_COMPARISON = regex(r"([<>]=?|[≤≥≠]) ?([0-9]{1,5})")
_SIGNS = {"≤": "<=", "≥": ">=", "≠": "!="}
_MEASURES = {
    "sandwich": "sandwich({})",
    "x-sum": "x_sum({})",
    "skyscraper": "skyscrapers({})",
    "little-killer": "sum(values({}))",
}


class Outside(AboutMarks, frozen=True):
    tag = "outside"
    kinds = ("outside-clue",)
    type: str
    crust: tuple[int, ...] = ()
    depth: int | None = None
    or_parity: bool = False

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
        if self.type in _MEASURES and (test := _test_in(claim.mark.label, self.or_parity)):
            yield _tested(rule(at=claim.mark.cells[0], value=0), test, claim)
        else:
            yield rule(at=claim.mark.cells[0], value=claim.label, **depth)


class DiagonalSum(AboutMarks, frozen=True):
    tag = "diagonal-sum"
    kinds = ("diagonal-clue",)
    or_parity: bool = False
    """Whether the text says that a clue may show only the parity of its sum."""

    def rules(self, claim: Claim) -> Iterable[Rule]:
        direction = next(name for name, step in outside.SLANTS.items() if step == claim.mark.direction)
        clue = partial(outside.LittleKiller, at=claim.mark.cells[0], direction=direction)
        test = _test_in(claim.mark.label, any(one.or_parity for one in claim.said(DiagonalSum)))
        yield _tested(clue(value=0), test, claim) if test else clue(value=claim.label)


def _test_in(label: str, or_parity: bool) -> str:
    """Return what a label such as "<12" or "odd" asks of the clue's number, or ""."""
    if label.lower() in ("odd", "even") or (or_parity and label in ("O", "E")):
        return f"% 2 == {int(label.lower().startswith('o'))}"
    match = _COMPARISON.fullmatch(label)
    return f"{_SIGNS.get(match[1], match[1])} {int(match[2])}" if match else ""


def _tested(clue: outside.OutsideClue, test: str, claim: Claim) -> Rule:
    cells = ", ".join(map(str, clue.reach(claim.grid)))
    return Formula(f"{_MEASURES[clue.type].format(f'[{cells}]')} {test}", is_read=True)
