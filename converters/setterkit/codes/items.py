"""The items that the phrases make of an instruction: each has a role, and slots with words or values."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from setterkit.language.code_formulas import AS_PIECE
from setterkit.language.tree import Constant, Expression
from setterkit.reading.expressions.templates import filled, value_of
from setterkit.reading.grammar.matchers import Built, Captures

_SMOOTHINGS = (
    (r"cells that are ((?:un)?shaded|odd|even|prime)\b(?! and)", r"\1 cells"),
    (r"(?<=number of )the |^the (?=each)", ""),
    (r"(longest|shortest) of the (run|piece)s", r"\1 \2"),
    (r"\b(left|right|top|bottom) of", r"\1most of"),
)


class UnfitError(Exception):
    """This reading makes no sense. Another may."""


class Item(NamedTuple):
    role: str
    slots: Captures = ()

    def words(self, label: str) -> list[str]:
        return [value for key, value in self.slots if key == label and isinstance(value, str)]

    def word(self, label: str) -> str:
        return next(iter(self.words(label)), "")

    def has(self, *flags: str) -> bool:
        return any(("flag", flag) in self.slots for flag in flags)

    def built(self, label: str) -> Built | None:
        return next((value for key, value in self.slots if key == label and isinstance(value, Built)), None)

    def value(self, label: str) -> Expression:
        built = self.built(label)
        assert built is not None
        return value_of(built)

    def said(self, label: str) -> str:
        words = re.sub(r"\b([0-9]+) th\b", _ordinal, _said(self.built(label) or ""))
        for pattern, replacement in _SMOOTHINGS:
            words = re.sub(pattern, replacement, words)
        return words


def items_of(captures: Captures) -> Iterator[Item]:
    start = 0
    for at, (label, role) in enumerate(captures):
        if label in ("@", "^"):
            yield Item(str(role) or "start", captures[start:at])
            start = at + 1


def made(template: str, **names: Expression | str) -> Expression:
    """Fill a template, in which `piece` lets numbers and texts mix."""
    values = {name: Constant(one) if isinstance(one, str) else one for name, one in names.items()}
    return filled(template, piece=AS_PIECE, **values)


def need(condition: object, complaint: str) -> None:
    if not condition:
        raise UnfitError(complaint)


def _said(part: Built | str) -> str:
    """A template's comment says its value back, with the words of its parts."""
    if isinstance(part, str):
        return part
    wording = " ".join(part.template.partition("# ")[2].split())
    parts = {label: _said(value) for label, value in part.parts}
    return wording.format(**parts)


def _ordinal(found: re.Match[str]) -> str:
    return {"1": "first", "2": "second", "3": "third"}.get(found[1], f"{found[1]}th")
