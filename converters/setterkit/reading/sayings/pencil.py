"""What is said of pencil genres and their rules. `pencil/said.py` puts it together."""

from collections.abc import Iterator

from msgspec import structs

from setterkit.reading.catalogue import ANY_COUNT, samples_of
from setterkit.reading.statements import Saying
from setterkit.rules import RULE_TYPES
from setterkit.rules.base import Rule
from setterkit.rules.declaration import Shade
from setterkit.rules.pencil.rooms import ShadedPer, ShadedPerRoom


class AboutPencil(Saying, frozen=True, kw_only=True):
    terms: tuple[str, ...] = ()
    """The genres whose own terms it uses, as "water" is Nurikabe's. "colours" stands for black and white as shades."""
    standard: bool = False
    """Whether it is in setterkit's own words, which leave nothing open."""


class NamesGenre(AboutPencil, frozen=True, kw_only=True):
    tag = "genre"
    genre: str
    bare: bool = False
    """Whether the name stands alone, or as a heading."""


class StatesRule(AboutPencil, frozen=True, kw_only=True):
    tag = "pencil-rule"
    type: str
    shade: tuple[Shade, ...] = ()
    pearl: str = ""
    full: bool = False
    corners: bool = False
    count: int = ANY_COUNT
    rooms: bool = False
    """Whether a count for each row and column goes for each room too."""
    loosely: bool = False
    """Whether it says "connected" and not how."""

    def samples(self) -> Iterator[Rule]:
        """Yield its rules. That of a clue stands for all such clues in the drawing."""
        said = {"colour": self.pearl, "full": self.full, "corners": self.corners}
        for sample in samples_of(RULE_TYPES[self.type]):
            is_alike = all(getattr(sample, name, value) == value for name, value in said.items())
            if is_alike and getattr(sample, "of", None) in (None, *self.shade):
                yield structs.replace(sample, count=self.count) if isinstance(sample, ShadedPer) else sample
        if self.rooms:
            yield ShadedPerRoom(count=self.count)


class StatesFacts(AboutPencil, frozen=True, kw_only=True):
    """Pieces of a rule that setters spread over several clauses. `pencil/facts.py` lists what they add up to."""

    tag = "pencil-fact"
    fact: tuple[str, ...] = ()


class StarCount(AboutPencil, frozen=True, kw_only=True):
    tag = "star-count"
    count: int


class HasBlocks(AboutPencil, frozen=True, kw_only=True):
    tag = "has-blocks"
