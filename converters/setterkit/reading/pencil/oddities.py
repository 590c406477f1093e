"""Marks that would pass for clues, but that a solver cannot see, or sees to be unlike the others."""

from collections import Counter
from collections.abc import Iterator, Sequence

from setterkit.drawing import Stamp, colour_names
from setterkit.drawing.colours import hue


def _ink(colour: str | None) -> str:
    return "grey" if colour_names(colour)[:1] == ("grey",) else hue(colour)


def unlike_the_rest(numbers: Sequence[tuple[int, Stamp]]) -> Iterator[int]:
    """Yield the places of numbers of another colour, and of pencil marks among others. Plain ink is the norm."""
    looks = {place: (_ink(mark.color), mark.layer.endswith("marks")) for place, mark in numbers}
    counts = Counter(looks.values())
    usual = max(counts, key=lambda look: (look == ("", False), counts[look]), default=None)
    return (place for place, look in looks.items() if look != usual)
