"""A statement: what is said, of which clue, and under which limits."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import ClassVar, Literal, TypeVar

from msgspec import Struct

from setterkit.grid import SHADING, Cell, Cells
from setterkit.reading.clue import IT, Clue
from setterkit.rules.declaration import Shade


class Saying(Struct, frozen=True):
    """One thing that a sentence can say. Its classes are in `sayings`, and their fields are what a phrase captures."""

    tag: ClassVar[str] = ""
    """What follows "@" in the phrases."""
    kinds: ClassVar[tuple[str, ...]] = ()
    """The kinds of mark that it can be said of."""
    gives_rules: ClassVar[bool] = True
    is_idle: ClassVar[bool] = False
    """Whether two readings of a sentence that differ only in this mean the same."""
    is_heading: ClassVar[bool] = False
    only_qualifies: ClassVar[bool] = False
    """Whether it adds to a clue's rule without defining it."""
    goes_with_any_name: ClassVar[bool] = False
    """Whether it may follow the name of any rule, and not be taken for that name's definition."""
    is_stated_in_parts: ClassVar[bool] = False
    """Whether a text that spells some of it out leaves the rest to a name."""
    is_about_order: ClassVar[bool] = False
    forbids_repeats: ClassVar[bool] = False
    """Whether it is a rule that makes "digits do not repeat" needless."""
    ignores_values: ClassVar[bool] = False
    """Whether it speaks of digits as such, or of none, and so is the same whatever a cell counts as."""
    needs_layer: ClassVar[bool] = False
    is_about_shade: ClassVar[bool] = False
    """Whether it only says how a mark's cells are shaded, which leaves the mark free for any other rule."""
    reads_label: ClassVar[bool] = False
    """Whether it is a condition that gives a mark's label its meaning."""
    takes_every_circle: ClassVar[bool] = False
    """Whether it makes one rule of all circles, even of those that belong to other clues."""

    @property
    def variant(self) -> tuple[str, ...]:
        """What makes it another rule than others of its class, such as a rule's type."""
        return ()

    @property
    def amount(self) -> int | Literal["label"] | None:
        """The number that it gives its rule."""
        return None

    @property
    def sense(self) -> tuple[str, ...]:
        """The rule that it states, with whatever number."""
        return self.tag, *self.variant

    @property
    def keywords(self) -> set[str]:
        """What a label or a note may name it by, after "with="."""
        return {self.tag, *self.variant[:1], *([] if self.amount is None else [str(self.amount)])}

    def restates(self, usual: "Saying") -> bool:
        """Say whether this spells out a part of a name's usual rule."""
        return self.sense == usual.sense


class Limits(Struct, frozen=True):
    """Where and when a saying holds."""

    layer: str = SHADING
    """The layer whose shades are meant."""
    special: bool = False
    """Whether the layer is named by its cells, as "doublers", which the text then has to explain."""
    within: Shade | None = None
    of_values: bool = False
    """Whether it says "value" and not "digit"."""
    vague: bool = False
    """Whether the words could be about the whole grid, or only about the clue before them."""
    when: Shade | None = None
    """It holds only if `when_cell`, or else the clue's own cells, have this shade."""
    when_cell: Cells = ()
    when_layer: str = SHADING
    force: Shade | None = None
    """The clue's cells have this shade."""
    force_layer: str = SHADING
    at: tuple[Cell | Literal["and"], ...] = ()

    @property
    def places(self) -> list[frozenset[Cell]]:
        """The cells of each mark that it is limited to."""
        runs = groupby(self.at, lambda one: one == "and")
        return [frozenset(one for one in run if isinstance(one, Cell)) for is_gap, run in runs if not is_gap]


Basis = Literal["words", "name", "called", "heading", "title"]
"""The text spells it out, or else a name implies it:

name     "Renban lines apply."
called   "All lines are renbans.", where the name does not pick the lines
heading  "Renban"
title    "Kropki: white dots ...", of the black dots: what is left of a name over its own definition
"""


@dataclass(frozen=True, slots=True)
class Statement:
    saying: Saying
    clue: Clue = field(default_factory=Clue)
    limits: Limits = field(default_factory=Limits)
    basis: Basis = "words"
    sentence: int = field(default=0, compare=False)
    is_universal: bool = field(default=False, compare=False)
    """Whether it speaks of "every line", not of "the line"."""
    names_no_clue: bool = field(default=False, compare=False)
    """Whether its own words had only "they", or no subject, for the clue."""

    @property
    def gives_rules(self) -> bool:
        return self.saying.gives_rules

    @property
    def is_implied(self) -> bool:
        return self.basis != "words"

    def filled_from(self, clue: Clue) -> "Statement":
        return replace(self, clue=self.clue.filled_from(clue))

    def refers_to(self, earlier: "Statement") -> bool:
        """Say whether its "they" or "the line" is the clue of an earlier statement."""
        if IT in (self.clue.kind, earlier.clue.kind):
            return earlier.clue.kind != IT
        is_about_all = self.is_universal or self.saying.is_about_shade
        return self.clue.is_vaguely(earlier.clue) and (earlier.saying.is_heading or not is_about_all)


SomeSaying = TypeVar("SomeSaying", bound=Saying)


def sayings_of(kind: type[SomeSaying], statements: Iterable[Statement]) -> list[SomeSaying]:
    return [one.saying for one in statements if isinstance(one.saying, kind)]
