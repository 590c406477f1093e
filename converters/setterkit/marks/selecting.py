"""Pick marks by kind, colour and label."""

from collections.abc import Collection, Iterable

from setterkit.marks.mark import Mark


def select(
    marks: Iterable[Mark], kind: str | None = None, colour: str | None = None, labels: Collection[str] | None = None
) -> list[Mark]:
    """Return the marks that fit all that is given. A looser name of a colour counts only if it fits one group alone."""
    chosen = [mark for mark in marks if kind in (None, mark.kind) and (labels is None or mark.label in labels)]
    if colour is None:
        return chosen
    colour = colour.lower().replace("gray", "grey")
    near = could_be(chosen, colour)
    exact = [mark for mark in near if mark.colours[0] == colour]
    return exact or (near if len({mark.colours[0] for mark in near}) == 1 else [])


def could_be(marks: Iterable[Mark], colour: str, rivals: Collection[str] = ()) -> list[Mark]:
    """Return the marks that someone might call by this colour, unless a rival name fits them better."""
    near = (mark for mark in marks if colour in mark.colours)
    return [mark for mark in near if not any(name in rivals for name in mark.colours[: mark.colours.index(colour)])]
