"""Marks that would pass for clues, but that a solver cannot see, or sees to be unlike the others."""

from collections import Counter
from collections.abc import Iterator, Sequence

from setterkit.drawing import AnyShape, Mark, colour_names
from setterkit.drawing.colours import rgba
from setterkit.grid import Cell
from setterkit.reading.marks.feature import cell_at, has_body, text_of

_SMALLEST_FONT = 4


def hue(colour: str | None) -> str:
    """Return a colour's name, or '' for black, white and grey."""
    name = next(iter(colour_names(colour)), "")
    return "" if name in ("black", "grey", "white") else name


def hidden(shapes: Sequence[AnyShape]) -> Iterator[int]:
    """Yield the places of the texts and circles that are transparent, minute, or painted over."""
    masks: dict[Cell, Mark] = {}
    for place, mark in reversed(list(enumerate(shapes))):
        if not isinstance(mark, Mark) or mark.layer not in ("under", "over"):
            continue
        cell = cell_at(mark.center)
        if text_of(mark) or (mark.rounded and has_body(mark)):
            is_minute = bool(text_of(mark)) and 0 < (mark.font_size or 0) < _SMALLEST_FONT
            if is_minute or _is_transparent(mark) or (cell in masks and _covers(masks[cell], mark)):
                yield place
        elif (rgba(mark.fill) or (0,))[-1] > 0.95 and not _is_transparent(mark):
            masks[cell] = max(masks.get(cell, mark), mark, key=lambda one: one.width or 0)


def _is_transparent(mark: Mark) -> bool:
    return mark.more.get("opacity") in (0, "0")


def _covers(mask: Mark, mark: Mark) -> bool:
    reaches = ((mask.height or 0) / 2, (mask.width or 0) / 2)
    is_above = mask.layer == "over" or mark.layer == "under"
    return is_above and all(
        abs(one - other) + 0.1 < reach for one, other, reach in zip(mask.center, mark.center, reaches)
    )


def _ink(colour: str | None) -> str:
    return "grey" if colour_names(colour)[:1] == ("grey",) else hue(colour)


def unlike_the_rest(numbers: Sequence[tuple[int, Mark]]) -> Iterator[int]:
    """Yield the places of numbers of another colour, and of pencil marks among others. Plain ink is the norm."""
    looks = {place: (_ink(mark.color), mark.layer.endswith("marks")) for place, mark in numbers}
    counts = Counter(looks.values())
    usual = max(counts, key=lambda look: (look == ("", False), counts[look]), default=None)
    return (place for place, look in looks.items() if look != usual)
