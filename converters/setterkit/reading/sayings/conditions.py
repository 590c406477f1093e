"""What a sentence says in parts that combine, where no rule of the catalogue says the same."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from setterkit.grid import Grid
from setterkit.marks.mark import Mark
from setterkit.reading.claim import Claim, UnfitError
from setterkit.reading.clue import Clue
from setterkit.reading.sayings.base import EDGES, SPOTS, AboutMarks
from setterkit.reading.sayings.cells import refuse_several_arrows
from setterkit.reading.sayings.groups import AboutRepeats, Sum
from setterkit.reading.statements import Statement
from setterkit.rules.base import Rule
from setterkit.rules.cages import Killer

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
    "cut",
    "pointer",
    "sign",
    "from-bulb",
    "between-circles",
    "between-squares",
    "between-diamonds",
]
"""How the words treat a clue. A "circle" may be a spot in a cell, or lie on an edge or a corner."""

KINDS_OF_SHAPE: dict[str, tuple[str, ...]] = {
    "area": ("line", "thermometer", "circled-line", "arrow", "cage", "region", "diagonal", "pill"),
    "edge": EDGES,
    "spot": (*SPOTS, "any-cell-arrow"),
    "corner": ("corner-circle", "corner-x", "corner-square"),
    "outside": ("outside-clue", "diagonal-clue"),
}
KINDS_OF_SHAPE[""] = tuple(kind for kinds in KINDS_OF_SHAPE.values() for kind in kinds)
KINDS_OF_SHAPE |= {
    "cut": ("dot",),
    "pointer": ("any-cell-arrow",),
    "sign": ("inequality", "equals"),
    "from-bulb": ("thermometer",),
    "between-circles": ("circled-line",),
    "between-squares": ("square-line",),
    "between-diamonds": ("diamond-line",),
}
KINDS_OF_CONDITIONS = frozenset(kind for kinds in KINDS_OF_SHAPE.values() for kind in kinds)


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
        claim.refuse_crossing()
        if mark.kind == "any-cell-arrow" and self.shape != "pointer":
            refuse_several_arrows(claim)
        # Where the words are silent on repeats, the link's own data may settle it.
        is_silent = mark.kind == "cage" and not any(isinstance(one, AboutRepeats | Sum) for one in sayings)
        return [ban] if is_silent and (ban := Killer(cells=mark.cells)) in claim.keyed else []


class Holds(OfAnyMarks, frozen=True):
    """A condition on the statement's clue, if it has one, on other clues, and on the grid."""

    condition: Expression
    others: tuple[Clue, ...] = ()
    is_about_label: bool = False

    @property
    def reads_label(self) -> bool:  # type: ignore[override]
        return self.is_about_label

    @property
    def is_about_shade(self) -> bool:  # type: ignore[override]
        """What is said of the shades at "a dot", or of a loop there, goes for the dots of every colour."""
        from setterkit.reading.condition_uses import uses_digits, uses_values

        return self.shape == "edge" and not (uses_digits(self.condition) or uses_values(self.condition))

    @property
    def takes_every_circle(self) -> bool:  # type: ignore[override]
        """Spots that count each other may be meant to count the bulbs of arrows too."""
        from setterkit.language import tree

        names = [part.name for part in tree.walk(self.condition) if isinstance(part, tree.Variable)]
        return self.shape == "spot" and names.count(clue_name(0)) > 1


class Mentioned(OfAnyMarks, frozen=True):
    """The statement's clue is one of the others of a condition."""

    by: Holds
    place: int

    goes_with_any_name = only_qualifies = ignores_values = True

    @property
    def reads_label(self) -> bool:  # type: ignore[override]
        return self.by.reads_label


def leaves_repeats_open(mark: Mark, said: Iterable[Statement], grid: Grid) -> bool:
    """Say whether the mark is a cage in which a digit could repeat, and the text does not say if it may."""
    if mark.kind != "cage" or any(isinstance(one.saying, AboutRepeats | Sum) for one in said):
        return False
    houses = (*grid.named_lines.values(), *grid.boxes)
    return len(mark.cells) <= len(grid.digit_range) and not any(set(house).issuperset(mark.cells) for house in houses)
