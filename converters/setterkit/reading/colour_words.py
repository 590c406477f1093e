"""Which marks a colour word means, beside the other colours that the text gives to clues of that kind."""

from collections.abc import Collection, Sequence
from math import dist, hypot

from setterkit.drawing.colours import colour_names, is_blank, rgba
from setterkit.grouping import grouped
from setterkit.marks.mark import Mark
from setterkit.marks.selecting import could_be, select
from setterkit.reading.claim import UnfitError

_TYPICAL = {
    "red": "#E02020",
    "maroon": "#800020",
    "salmon": "#FA8072",
    "orange": "#FF9000",
    "peach": "#FFCCAA",
    "brown": "#8B5020",
    "tan": "#D2B48C",
    "gold": "#D4AF37",
    "yellow": "#FFF030",
    "olive": "#808000",
    "lime": "#A0FF30",
    "green": "#20A030",
    "teal": "#109090",
    "turquoise": "#40E0D0",
    "cyan": "#20F0FF",
    "blue": "#2060F0",
    "navy": "#000080",
    "indigo": "#4B0082",
    "violet": "#8F30E0",
    "lavender": "#C8B0FF",
    "purple": "#9020C0",
    "magenta": "#FF00FF",
    "pink": "#FF90D0",
}
_LOOSELY = {"peach": "tan", "brown": "tan", "indigo": "navy", "navy": "indigo", "olive": "lime"}
"""What else a line of this colour may be, if nothing fits the word itself."""
_LEAST_GAP = 0.15
"""How far apart two shades must be for a setter to give them two names."""
_ON_EDGES = ("dot", "edge-diamond", "edge-square")


def of_colour(marks: Sequence[Mark], colour: str, rivals: Collection[str], hinted: Collection[str]) -> list[Mark]:
    """`rivals` are the text's other colours. `hinted` are the usual ones of rules that it only names."""
    if colour == "coloured":
        return [mark for mark in marks if mark.colours != ("white",)]
    if rimmed := _by_rim(marks, colour, rivals):
        return rimmed
    taken = {mark for rival in rivals for mark in _by_rim(marks, rival, {colour, *rivals} - {rival})}
    marks = [mark for mark in marks if mark not in taken]
    for rival in sorted(rivals):
        if own := _of_two_shades(marks, colour, rival, set(rivals) - {rival}):
            return own
    for others in (rivals, {*rivals, *hinted} - {colour}):
        near = could_be(marks, colour, rivals=others)
        chosen = select(near, colour=colour)
        if len(chosen) == len(near) or (chosen and not any(mark.colours.index(colour) == 1 for mark in near)):
            return chosen or _loosely(marks, colour, others)
    raise UnfitError(f"it is not clear which of the colours drawn is {colour}")


def _by_rim(marks: Sequence[Mark], colour: str, rivals: Collection[str]) -> list[Mark]:
    """Return the hollow marks with a rim of this colour, unless some mark is filled with it."""
    if colour == "white" or could_be(marks, colour, rivals):
        return []
    hollow = [mark for mark in marks if mark.outline and is_blank(mark.colour)]
    # White marks have a black or grey rim as a matter of course.
    if colour in ("black", "grey") and ("white" in rivals or any(mark.kind in _ON_EDGES for mark in hollow)):
        return []
    names = {mark: colour_names(mark.outline) for mark in hollow}
    found = [mark for mark in hollow if _first_of(names[mark], {colour, *rivals}) == colour]
    return found if len({names[mark][0] for mark in found}) == 1 else []


def _first_of(names: Sequence[str], wanted: Collection[str]) -> str | None:
    return next((name for name in names if name in wanted), None)


def _of_two_shades(marks: Sequence[Mark], colour: str, rival: str, others: Collection[str]) -> list[Mark]:
    """Where one of two words would take two shades and the other none, share them out: the pinker one is "pink"."""
    if colour not in _TYPICAL or rival not in _TYPICAL:
        return []
    best = {mark: _first_of(mark.colours, {colour, rival, *others}) for mark in marks}
    shades = grouped((_on_paper(mark.colour), mark) for mark in marks if best[mark] in (colour, rival))
    if len(shades) != 2 or len({best[own[0]] for own in shades.values()}) != 1:
        return []
    one, other = shades
    if dist(one, other) < _LEAST_GAP:
        return []
    drawn, named = _step(one, other), _step(_on_paper(_TYPICAL[colour]), _on_paper(_TYPICAL[rival]))
    cosine = sum(a * b for a, b in zip(drawn, named)) / (hypot(*drawn) * hypot(*named))
    own, rest = (shades[one], shades[other]) if cosine > 0 else (shades[other], shades[one])
    return own if abs(cosine) > 0.5 and colour in own[0].colours and rival in rest[0].colours else []


def _on_paper(colour: str | None) -> tuple[float, ...]:
    *parts, opacity = rgba(colour) or (0, 0, 0, 1)
    return tuple(round(1 - opacity * (1 - part), 2) for part in parts)


def _step(start: Sequence[float], end: Sequence[float]) -> list[float]:
    return [after - before for before, after in zip(start, end)]


def _loosely(marks: Sequence[Mark], colour: str, rivals: Collection[str]) -> list[Mark]:
    unnamed = [mark for mark in marks if mark.kind == "line" and not _first_of(mark.colours, rivals)]
    return select(unnamed, colour=_LOOSELY[colour]) if colour in _LOOSELY else []
