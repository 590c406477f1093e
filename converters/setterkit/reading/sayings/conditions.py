"""What a sentence says in parts that combine, where no rule of the catalogue says the same."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from setterkit.reading.claim import Claim, UnfitError
from setterkit.reading.clue import Clue
from setterkit.reading.sayings.base import EDGES, SPOTS, AboutMarks
from setterkit.reading.sayings.groups import AboutRepeats, Sum
from setterkit.rules.base import Rule

# The language is imported where it is used, since many texts need only the catalogue.
if TYPE_CHECKING:
    from setterkit.language.tree import Expression

Shape = Literal[
    "",
    "area",
    "edge",
    "spot",
    "corner",
    "outside",
    "from-bulb",
    "between-circles",
    "between-squares",
    "between-diamonds",
]
"""How the words treat a clue. A "circle" may be a spot in a cell, or lie on an edge or a corner."""

KINDS_OF_SHAPE: dict[str, tuple[str, ...]] = {
    "area": ("line", "thermometer", "circled-line", "arrow", "cage", "region", "diagonal"),
    "edge": EDGES,
    "spot": SPOTS,
    "corner": ("corner-circle",),
    "outside": ("outside-clue", "diagonal-clue"),
}
KINDS_OF_SHAPE[""] = tuple(kind for kinds in KINDS_OF_SHAPE.values() for kind in kinds)
KINDS_OF_SHAPE |= {
    "from-bulb": ("thermometer",),
    "between-circles": ("circled-line",),
    "between-squares": ("square-line",),
    "between-diamonds": ("diamond-line",),
}


def clue_name(place: int) -> str:
    """Return the name that stands in a condition for its own clue (0), or for one of its others."""
    return f"clues_{place}" if place else "clues"


class OfAnyMarks(AboutMarks, frozen=True):
    shape: Shape

    @property
    def kinds(self) -> tuple[str, ...]:  # type: ignore[override]
        return KINDS_OF_SHAPE[self.shape]

    def rules(self, claim: Claim) -> Iterable[Rule]:
        """A condition gives one formula for all its marks. Here each is only searched for what is left open."""
        mark, sayings = claim.mark, [one.saying for one in claim.others]
        # The catalogue's sayings look after a label themselves.
        if mark.label and all(isinstance(one, OfAnyMarks) and not one.reads_label for one in sayings):
            raise UnfitError(f'the clue at {mark.cells[0]} shows "{mark.label}", which the text does not explain')
        are_repeats_settled = any(isinstance(one, AboutRepeats | Sum) for one in sayings)
        if mark.kind == "cage" and not (are_repeats_settled or _is_in_one_house(claim)):
            raise UnfitError("it does not say whether digits may repeat in a cage")
        claim.refuse_crossing()
        return ()


class Holds(OfAnyMarks, frozen=True):
    """A condition on the statement's clue, if it has one, on other clues, and on the grid."""

    condition: Expression
    others: tuple[Clue, ...] = ()
    is_about_label: bool = False

    @property
    def reads_label(self) -> bool:  # type: ignore[override]
        return self.is_about_label


class Mentioned(OfAnyMarks, frozen=True):
    """The statement's clue is one of the others of a condition."""

    by: Holds
    place: int

    goes_with_any_name = only_qualifies = ignores_values = True

    @property
    def reads_label(self) -> bool:  # type: ignore[override]
        return self.by.reads_label


def _is_in_one_house(claim: Claim) -> bool:
    houses = (*claim.grid.named_lines.values(), *claim.grid.boxes)
    return any(set(house).issuperset(claim.mark.cells) for house in houses)
