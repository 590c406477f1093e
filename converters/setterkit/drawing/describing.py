"""What a person would call shapes."""

from collections import Counter
from collections.abc import Iterable, Sequence

from setterkit.drawing.colours import colour_names
from setterkit.drawing.geometry import place_of
from setterkit.drawing.shapes import AnyShape, Arrow, Cage, Stamp
from setterkit.drawing.visibility import has_body
from setterkit.errors import counted, listed


def colour_of(shape: AnyShape) -> str | None:
    return shape.fill if isinstance(shape, Stamp) and has_body(shape) else shape.color


def kind_of(shape: AnyShape) -> str:
    """Return what a person would call the shape: 'green line'."""
    if isinstance(shape, Cage):
        return "cage"
    if isinstance(shape, Stamp):
        if not has_body(shape):
            return "text"
        noun = "circle" if shape.rounded else "square"
    else:
        noun = "arrow" if isinstance(shape, Arrow) else "line"
    return " ".join([*colour_names(colour_of(shape))[:1], noun])


def described(shapes: Iterable[AnyShape]) -> list[str]:
    """Sum shapes up as '3 green lines (one at r1c1)'."""
    shapes = list(shapes)
    firsts = {kind_of(shape): place_of(shape) for shape in reversed(shapes)}
    return [
        counted(count, kind) + (f" ({'one ' if count > 1 else ''}at {firsts[kind]})" if firsts[kind] else "")
        for kind, count in Counter(map(kind_of, shapes)).items()
    ]


def may_be_clues(shapes: Sequence[AnyShape]) -> list[str]:
    """Return the entry of `unread` for shapes that a pencil genre has no use for, if there are any."""
    return [f"the text does not explain {listed(described(shapes))}, which may be a clue"] if shapes else []
