"""Names, headings and remarks. None has a rule of its own, but all except talk must agree with the rest of the text."""

from typing import Literal

from msgspec import field

from setterkit.reading.clue import Clue
from setterkit.reading.sayings.grid import House
from setterkit.reading.statements import Saying

Fact = Literal[
    "present",
    "apart",
    "unbranched",
    "uncrossed",
    "orthogonal",
    "diagonal",
    "straight",
    "square",
    "sized",
    "odd",
    "labelled",
    "own-colour",
    "several-cells",
]


class IsNamed(Saying, frozen=True):
    """A rule's name in a sentence. `names.py` puts the usual rule in its place."""

    tag = "is-named"
    goes_with_any_name = True


class Named(Saying, frozen=True):
    """A rule's name as a heading."""

    tag = "named"
    is_heading = goes_with_any_name = True
    restated: tuple[Clue, ...] = ()
    """The clues of its usual rule that the text under it defines."""


class Remark(Saying, frozen=True):
    gives_rules = False
    is_idle = True


class Talk(Remark, frozen=True):
    tag = "talk"
    alone: bool = False
    """Whether it is idle only as a whole sentence."""
    more: bool = False
    """Whether it announces further rules."""
    is_hint: bool = False
    """For a heading: whether what follows only helps the solver, and so may be no rule."""
    house: tuple[House, ...] = ()
    """For a heading: the houses that it promises."""


class Topic(Remark, frozen=True):
    """A heading that names a clue."""

    tag = "topic"
    is_heading = True


class Label(Remark, frozen=True):
    """A heading that the text under it has to bear out, with one of these keywords."""

    tag = "label"
    is_heading = True
    goes_with: tuple[str, ...] = field(name="with")


class Coined(Remark, frozen=True):
    """A heading that the setter made up. The text under it has to define it."""

    is_heading = True
    names: tuple[str, ...]
    """The catalogue's names in it, whose rules the text has to state."""
    words: tuple[str, ...]
    """Its other words that may be a rule, which the definition has to use."""
    picking: tuple[str, ...]
    """Such as "large circle", which the definition has to say in just these words."""
    needs_formula: bool
    """Whether it suggests a change to a usual rule, so that the usual rule would not define it."""
    like_a_title: tuple[str, ...] = ()
    """Its words, if it may be the name of a variant: it names no clue, and is no plural, as drawn things are."""


class AsDrawn(Remark, frozen=True):
    """What the clues look like. `drawing_remarks.py` holds it against the marks."""

    tag = "as-drawn"
    fact: tuple[Fact, ...]
    but_ends: bool = False
    count: int | None = None
    cells: tuple[int, ...] = ()
    """The sizes that they may have."""


class Note(Remark, frozen=True):
    """Words that only restate a rule of their sentence, which has one of these keywords."""

    tag = "note"
    goes_with: tuple[str, ...] = field(name="with")


class Settles(Remark, frozen=True):
    """Words that settle a point of the rule before them. That rule's phrase heeds it with `<+point>`."""

    tag = "settles"
    is_idle = False
    point: str


class Decoration(Remark, frozen=True):
    tag = "decoration"


class Hides(Remark, frozen=True):
    """Larger digits hide smaller ones. `hidden_digits.py` makes sure that this changes no rule."""

    tag = "hides"


class AnyOrder(Remark, frozen=True):
    tag = "any-order"


class ValuesRepeat(Remark, frozen=True):
    tag = "values-repeat"


class NoCheckerboard(Remark, frozen=True):
    tag = "no-checkerboard"
