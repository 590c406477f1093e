"""The marks that a sentence speaks of, in its own terms."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

IT = "it"
"""The kind of a clue that is only "it" or "they": the one that was spoken of last."""

# What a word in the text may stand for, the likeliest first.
_KINDS = {
    "line": ("line", "thermometer", "circled-line", "diamond-line", "square-line"),
    "circle": ("circle", "corner-circle", "dot", "arrow"),
    "square": ("square", "cell", "region"),
    "cell": ("cell", "region", "square"),
    "diamond": ("diamond", "edge-diamond"),
    "label": ("cage", "corner-circle"),
    "outside": ("outside-clue", "diagonal-clue"),
    "inequality": ("inequality", "any-inequality"),
    "cell-arrow": ("any-cell-arrow",),
    "arrow": ("arrow", "diagonal-clue", "inequality"),
}


class Clue(Struct, frozen=True):
    """Whatever the text leaves unsaid is empty. A clue of which nothing is said is false."""

    kind: str = ""
    """The text's word, such as "circle"."""
    colour: str = ""
    tone: Literal["", "light", "dark"] = ""
    weight: Literal["", "thin", "thick"] = ""
    name: str = ""
    """The key of a rule's name, such as "renban"."""

    def __bool__(self) -> bool:
        return bool(self.kind or self.colour or self.tone or self.weight or self.name)

    def __str__(self) -> str:
        return " ".join(filter(None, [self.colour, self.kind.replace("-", " ")]))

    def filled_from(self, other: "Clue") -> "Clue":
        """Return the clue with those of the other's details that it lacks."""
        return Clue(
            other.kind if self.kind in ("", IT) else self.kind,
            self.colour or other.colour,
            self.tone or other.tone,
            self.weight or other.weight,
            self.name or other.name,
        )

    def kinds_among(self, fitting: Collection[str]) -> list[str]:
        """Return the kinds of mark that its word may stand for."""
        return [kind for kind in _KINDS.get(self.kind, (self.kind,)) if kind in fitting]

    def covers(self, other: "Clue") -> bool:
        """Say whether the other has every detail that this one has."""
        return self.filled_from(other) == other

    def is_vaguely(self, other: "Clue") -> bool:
        """Say whether this could be short for the other, as "the line" is for "a purple line"."""
        return self.kind == other.kind and not self.colour and self.name in ("", other.name)
