"""Whether a bit of a line or cage tells its kind of clue, as a grey line does not where thermos are grey too."""

from collections.abc import Hashable, Iterable

from setterkit.drawing import AnyShape, Cage, Stamp, colour_names
from setterkit.grouping import grouped
from setterkit.rules.base import Rule

_PLACE_FIELDS = ("cells", "bulb", "branches", "look")
_TELLING_RATIO = 1.5
"""Two lines of one colour look different if one is so many times as thick."""


def kind_of(rule: Rule) -> Hashable:
    """Return what is equal for two clues that differ only in their place, or in a cage's total."""
    hidden = (*_PLACE_FIELDS, "total") if rule.type == "killer" else _PLACE_FIELDS
    return rule.type, *(getattr(rule, field) for field in rule.__struct_fields__ if field not in hidden)


class Lookalikes:
    def __init__(self, drawn: Iterable[tuple[Hashable, Iterable[AnyShape]]]) -> None:
        """`drawn` has each clue's kind with its shapes. A line that means two things comes twice."""
        outlines = [(kind, shape) for kind, shapes in drawn for shape in shapes if not isinstance(shape, Stamp)]
        kinds = grouped((shape.key(), kind) for kind, shape in outlines)
        self._styles = {(*_style(shape), frozenset(kinds[shape.key()])) for _, shape in outlines}

    def tell(self, kind: Hashable, shapes: Iterable[AnyShape]) -> bool:
        """Say whether one of these strokes or outlines has a look that only clues of this kind have."""
        return any(self._is_telling(kind, *_style(shape)) for shape in shapes if not isinstance(shape, Stamp))

    def _is_telling(self, kind: Hashable, colour: str, thickness: float) -> bool:
        return all(
            kind in kinds
            for other_colour, other, kinds in self._styles
            if other_colour == colour and max(thickness, other) < _TELLING_RATIO * min(thickness, other)
        )


def _style(shape: AnyShape) -> tuple[str, float]:
    colour = next(iter(colour_names(shape.color)), "")
    if isinstance(shape, Cage):
        return f"{colour or 'black'} cage", 1
    return colour, max(shape.thickness or 1, 1)
