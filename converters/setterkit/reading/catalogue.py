"""What the reader takes from the rule classes: their wordings, their names, and what each name stands for."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any

from msgspec import NODEFAULT

from setterkit.grid import Cell, Grid
from setterkit.rules import RULE_TYPES, VARIANT_TYPES
from setterkit.rules.base import Marked, Rule
from setterkit.rules.lines.base import LineClue
from setterkit.rules.outside import OutsideClue

LINE_TYPES = {tag: kind for tag, kind in VARIANT_TYPES.items() if issubclass(kind, LineClue)}
NAMES = [(name, kind) for kind in VARIANT_TYPES.values() for name in kind.names]

CONVENTION = " ".join(kind.convention for kind in VARIANT_TYPES.values() if kind.convention)
"""How a link with no rules text is read, for the provisional result."""

ANY_COUNT = 99_991
_CHOICES: dict[str, tuple[object, ...]] = {
    "of": ("shaded", "unshaded"),
    "colour": ("white", "black", "grey"),
    "full": (False, True),
    "corners": (False, True),
    "count": (ANY_COUNT,),
}
"""The fields that show in a rule's wording."""
_STAND_INS = {
    "at": Cell(1, 1),
    "cells": (Cell(1, 1), Cell(1, 2)),
    "bulb": (Cell(2, 1),),
    "runs": (1,),
    "digits": (1,),
    "direction": "right",
    "letter": "F",
}


def samples_of(kind: type[Rule]) -> Iterator[Rule]:
    """Yield a rule of this type for each wording that it has."""
    # `structs.fields` would work out each field's type, which slows every start.
    defaults = dict(zip(reversed(kind.__struct_fields__), reversed(kind.__struct_defaults__)))
    fields = [name for name in kind.__struct_fields__ if defaults.get(name, NODEFAULT) is NODEFAULT or name in _CHOICES]
    for values in product(*(_CHOICES.get(name, (_STAND_INS.get(name, 1),)) for name in fields)):
        arguments: dict[str, Any] = dict(zip(fields, values))
        yield kind(**arguments)


def name_phrases() -> Iterator[str]:
    """Yield the phrase lines that define the patterns for names and types."""
    for name, kind in NAMES:
        words = f"({name.pattern or name.key})"
        group = "LINE_NAME" if _is_called_a_line(kind) else "NAME"
        if not issubclass(kind, Marked) and not name.needs_mark:
            group = "GRID_NAME"
        yield f"{group} = {words} name={name.key}"
        if name.noun:
            yield f"LINE_NOUN = ({name.noun}) name={name.key}"
        if name.loosely:
            yield f"LOOSE_NAME = ({name.loosely}) name={name.key}"
        if issubclass(kind, OutsideClue):
            yield f"OUTSIDE_NAME = {words}"
            yield f"OUTSIDE_RULE = {words} name={name.key}"
    for tag, kind in RULE_TYPES.items():
        yield f"RULE_TYPE = ({tag}) type={tag}"
        if _is_called_a_line(kind):
            yield f"LINE_TYPE = ({tag.removesuffix('-line')}) scope={tag}"


def _is_called_a_line(kind: type[Rule]) -> bool:
    return issubclass(kind, LineClue) and kind.drawn_as[0].endswith("line")


@cache
def usual_sentences(key: str) -> tuple[str, ...]:
    """Return what a name means where the text does not spell it out. A line's colour here is only a hint."""
    return tuple(name.means or next(samples_of(kind)).wording(Grid(9, 9)) for name, kind in NAMES if name.key == key)
