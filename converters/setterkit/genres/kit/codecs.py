"""The codecs of a URL body. Each turns a known number of items into text and back.

An item that a codec cannot hold is written as a blank; the writer finds that out by reading its own link.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import ClassVar

from setterkit.errors import InputError, quoted
from setterkit.genres.kit.pzpr_board import UNKNOWN, Item

BASE36 = "0123456789abcdefghijklmnopqrstuvwxyz"


class Body:
    """A URL body being read. Codecs take from its front."""

    def __init__(self, text: str) -> None:
        self.text, self.position, self.is_short = text, 0, False
        self.void_tokens: list[str] = []
        """Tokens of the right form that stand for no clue."""

    def take(self, token: str) -> str | None:
        pattern = re.compile(token)
        if match := pattern.match(self.text, self.position):
            self.position = match.end()
            return match[0]
        # A number of several characters may have been cut in two.
        if not self.rest or any(pattern.match(self.rest + filler * 5) for filler in "0/"):
            self.position, self.is_short = len(self.text), True
            return None
        raise InputError(f"the link is damaged: its data cannot go on with {quoted(self.rest, 12)}")

    @property
    def rest(self) -> str:
        return self.text[self.position :]


class Codec:
    token: str
    """A pattern. It is compiled when first used, since every start loads the genres."""

    def items(self, token: str) -> list[Item]:
        raise NotImplementedError

    def write(self, items: Sequence[Item]) -> str:
        raise NotImplementedError

    def is_void(self, token: str) -> bool:
        return False

    def read(self, body: Body, count: int) -> list[Item]:
        items: list[Item] = []
        while len(items) < count and (token := body.take(self.token)):
            if self.is_void(token):
                body.void_tokens.append(token)
                items.append(None)
            else:
                items += self.items(token)
        return (items + [None] * count)[:count]


class Packed(Codec):
    """Several small numbers a character, the first in the highest place. 0 is a blank."""

    def __init__(self, base: int, width: int) -> None:
        self._base, self._weights = base, [base**place for place in reversed(range(width))]
        self.token = f"[{BASE36[: base**width]}]"

    def items(self, token: str) -> list[Item]:
        return [int(token, 36) // weight % self._base or None for weight in self._weights]

    def write(self, items: Sequence[Item]) -> str:
        held, width = [item if item in range(self._base) else 0 for item in items], len(self._weights)
        groups = (zip(self._weights, held[start : start + width]) for start in range(0, len(held), width))
        return "".join(BASE36[sum(weight * item for weight, item in group)] for group in groups)


class Sparse(Codec):
    """A token for each item, and a letter for each run of blanks."""

    blanks: ClassVar[str] = BASE36[16:]
    """The letters for 1, 2, 3... blanks."""

    def item(self, token: str) -> Item:
        raise NotImplementedError

    def text(self, item: Item) -> str:
        """Return the item's token, or nothing if it has none."""
        raise NotImplementedError

    def items(self, token: str) -> list[Item]:
        return [None] * (self.blanks.index(token) + 1) if token in list(self.blanks) else [self.item(token)]

    def write(self, items: Sequence[Item]) -> str:
        return self._joined(["" if item is None else self.text(item) for item in items])

    def _joined(self, tokens: Sequence[str]) -> str:
        parts = []
        for token, run in groupby(tokens):
            length = len(list(run))
            whole, rest = divmod(length, len(self.blanks))
            parts.append(token * length or self.blanks[-1] * whole + (self.blanks[rest - 1] if rest else ""))
        return "".join(parts)


class Number16(Sparse):
    token = r"[0-9a-z.]|-[0-9a-f]{2}|[+=@%][0-9a-f]{3}|\*[0-9a-f]{4}|\$[0-9a-f]{5}"
    # Prefix, hex digits, and the number that they are added to.
    _FORMS = (("", 1, 0), ("-", 2, 0), ("+", 3, 0), ("=", 3, 4096), ("@", 3, 8192), ("*", 4, 12240), ("$", 5, 77776))

    def item(self, token: str) -> Item:
        if token == ".":
            return UNKNOWN
        prefix = token[0].replace("%", "@") if len(token) > 1 else ""
        return next(base for sign, _, base in self._FORMS if sign == prefix) + int(token[len(prefix) :], 16)

    def text(self, item: Item) -> str:
        forms = (f"{sign}{item - base:0{width}x}" for sign, width, base in self._FORMS if 0 <= item - base < 16**width)
        return "." if item == UNKNOWN else next(forms, "")


class Number256(Number16):
    """Outside the grid, pzprjs reads no number of more than two hex digits."""

    token = r"[0-9a-z.]|-[0-9a-f]{2}"

    def text(self, item: Item) -> str:
        return super().text(item) if item < 256 else ""


class FourCell(Sparse):
    """The numbers 0 to 4, each with up to two blanks after it."""

    token = r"[0-9a-eg-z.]"

    def items(self, token: str) -> list[Item]:
        if token == "." or token in self.blanks:
            return [UNKNOWN] if token == "." else super().items(token)
        blanks, number = divmod(int(token, 16), 5)
        return [number, *[None] * blanks]

    def write(self, items: Sequence[Item]) -> str:
        held = [item if item in range(UNKNOWN, 5) else None for item in items] + [None, None]
        tokens, place = [], 0
        while place < len(items):
            item, blanks = held[place], 0
            while item not in (None, UNKNOWN) and blanks < 2 and held[place + blanks + 1] is None:
                blanks += 1
            tokens.append("" if item is None else "." if item == UNKNOWN else BASE36[item + 5 * blanks])
            place += 1 + blanks
        return self._joined(tokens)
