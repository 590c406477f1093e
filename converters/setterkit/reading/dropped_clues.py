"""A phrase may pass over a second mention of its clue. Here that mention is checked to be of the same clue."""

from collections.abc import Sequence
from itertools import pairwise

from setterkit.reading.clue import IT
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.statements import Statement

_CALLED = {
    "line": ("line", "thermometer", "arrow", "diagonal", "outside"),
    "cage": ("cage", "label"),
    "thermometer": ("thermometer",),
    "arrow": ("arrow", "outside", "cell-arrow"),
}
"""For each word, the kinds of clue that it may speak of."""
_COLOURED = ("line", "cage", "thermometer", "arrow", "dot", "circle", "square", "diamond")
_HUES = (
    *("red", "orange", "yellow", "green", "blue", "purple", "pink", "grey", "black", "white"),
    *("brown", "teal", "turquoise", "cyan", "peach", "lavender", "gold"),
)


def drops_a_clue(words: Sequence[str], reading: Sequence[Statement]) -> bool:
    """Say whether the words name a clue of which the reading knows nothing."""
    is_rule = any(one.gives_rules for one in reading)
    return is_rule and (_drops_a_place(words, reading) or _drops_a_colour(words, reading))


def _drops_a_place(words: Sequence[str], reading: Sequence[Statement]) -> bool:
    """Whole boxes are not meant by "in each box, the digits on a line sum to 10"."""
    kinds = {one.clue.kind for one in reading} | {one.clue.name.removeprefix("slow-") for one in reading}
    plain = [word for word in words if word not in _HUES]
    places = {
        noun
        for cells, word, noun in zip(plain, plain[1:], plain[2:])
        if cells in ("digit", "cell", "value") and word in ("on", "in") and noun in _CALLED
    }
    # A sentence on doublers may name the clues for which they count.
    is_of_places = any(one.clue.kind or isinstance(one.saying, Holds) for one in reading)
    return is_of_places and IT not in kinds and any(kinds.isdisjoint(_CALLED[noun]) for noun in places)


def _drops_a_colour(words: Sequence[str], reading: Sequence[Statement]) -> bool:
    """In "a blue line has one sum in each box that the red line visits", two lines are spoken of."""
    colours = {one.clue.colour for one in reading} | {
        colour for one in reading for colour in getattr(one.saying, "colours", ())
    }
    # White squares are the cells that have no clue.
    named = {pair for pair in pairwise(words) if pair[0] in _HUES} - {("white", "square")}
    hues = [{hue for hue, word in named if word == noun} for noun in _COLOURED]
    if any(word == "line" for _, word in named) and colours == {""} and _is_of_thermometers(reading):
        return True
    return any(len(own) > max(len(colours - {""}), 1) for own in hues)


def _is_of_thermometers(reading: Sequence[Statement]) -> bool:
    return any(one.clue.kind == "thermometer" for one in reading)
