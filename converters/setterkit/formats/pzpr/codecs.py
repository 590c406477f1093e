"""The codecs of a URL body. Each turns a known number of items into text and back."""

import re
from collections.abc import Sequence
from itertools import groupby

from setterkit.errors import InputError, quoted

Item = int | None
UNKNOWN = -1
"""A clue shown as '?'."""

_BASE36 = "0123456789abcdefghijklmnopqrstuvwxyz"
# Prefix, hex digits, and the number that they are added to.
_WIDE_NUMBERS = (("", 1, 0), ("-", 2, 0), ("+", 3, 0), ("=", 3, 4096), ("@", 3, 8192), ("*", 4, 12240), ("$", 5, 77776))
_NUMBER16 = re.compile(r"[0-9a-z.]|-[0-9a-f]{2}|[+=@%][0-9a-f]{3}|\*[0-9a-f]{4}|\$[0-9a-f]{5}")


class Body:
    """A URL body being read. Codecs take from its front."""

    def __init__(self, text: str) -> None:
        self.text, self.position, self.is_short = text, 0, False

    def take(self, pattern: re.Pattern[str]) -> str | None:
        if self.position >= len(self.text):
            self.is_short = True
            return None
        if not (match := pattern.match(self.text, self.position)):
            raise InputError(
                f"the link is damaged: its data cannot go on with {quoted(self.text[self.position :], 12)}"
            )
        self.position = match.end()
        return match[0]

    @property
    def rest(self) -> str:
        return self.text[self.position :]


class Number16:
    """Numbers in hexadecimal, with letters for runs of blanks."""

    @staticmethod
    def read(body: Body, count: int) -> list[Item]:
        items: list[Item] = []
        while len(items) < count and (token := body.take(_NUMBER16)):
            if token == ".":
                items.append(UNKNOWN)
            elif token >= "g":
                items += [None] * (int(token, 36) - 15)
            else:
                prefix = token[0].replace("%", "@") if len(token) > 1 else ""
                items.append(
                    next(base for sign, _, base in _WIDE_NUMBERS if sign == prefix) + int(token[len(prefix) :], 16)
                )
        return (items + [None] * count)[:count]

    @staticmethod
    def write(items: Sequence[Item]) -> str:
        parts = []
        for item, run in groupby(items):
            length = len(list(run))
            if item is None:
                parts.append("z" * (length // 20) + (_BASE36[15 + length % 20] if length % 20 else ""))
            elif item == UNKNOWN:
                parts.append("." * length)
            else:
                sign, width, base = next(form for form in _WIDE_NUMBERS if item - form[2] < 16 ** form[1])
                parts.append(f"{sign}{item - base:0{width}x}" * length)
        return "".join(parts)


class Circle:
    """Three items a character: blank, 1 (white) or 2 (black)."""

    _DIGIT = re.compile(r"[0-9a-q]")

    @classmethod
    def read(cls, body: Body, count: int) -> list[Item]:
        items: list[Item] = []
        while len(items) < count and (token := body.take(cls._DIGIT)):
            items += [int(token, 27) // weight % 3 or None for weight in (9, 3, 1)]
        return (items + [None] * count)[:count]

    @staticmethod
    def write(items: Sequence[Item]) -> str:
        triples = (items[start : start + 3] for start in range(0, len(items), 3))
        return "".join(
            _BASE36[sum(weight * (item or 0) for weight, item in zip((9, 3, 1), triple))] for triple in triples
        )
