"""The codecs of a URL body. Each turns a known number of items into text and back.

An item that a codec cannot hold is written as a blank; the writer finds that out by reading its own link.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import ClassVar

from setterkit.errors import InputError, quoted
from setterkit.formats.pzpr.sheet import BLOCK, FIRST_LARGER, FIRST_SMALLER, NO_SUM, UNKNOWN, Item

_BASE36 = "0123456789abcdefghijklmnopqrstuvwxyz"


class Body:
    """A URL body being read. Codecs take from its front."""

    def __init__(self, text: str) -> None:
        self.text, self.position, self.is_short = text, 0, False
        self.void_tokens: list[str] = []
        """Tokens of the right form that stand for no clue."""

    def take(self, pattern: re.Pattern[str]) -> str | None:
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
    token: re.Pattern[str]

    def items(self, token: str) -> list[Item]:
        raise NotImplementedError

    def write(self, items: Sequence[Item]) -> str:
        raise NotImplementedError

    def is_void(self, token: str) -> bool:
        return False

    def read(self, body: Body, count: int) -> list[Item]:
        items: list[Item] = []
        while len(items) < count and (token := body.take(self.token)):
            body.void_tokens += [token] * self.is_void(token)
            items += [None] if self.is_void(token) else self.items(token)
        return (items + [None] * count)[:count]


class Packed(Codec):
    """Several small numbers a character, the first in the highest place. 0 is a blank."""

    def __init__(self, base: int, width: int) -> None:
        self._base, self._weights = base, [base**place for place in reversed(range(width))]
        self.token = re.compile(f"[{_BASE36[: base**width]}]")

    def items(self, token: str) -> list[Item]:
        return [int(token, 36) // weight % self._base or None for weight in self._weights]

    def write(self, items: Sequence[Item]) -> str:
        held, width = [item if item in range(self._base) else 0 for item in items], len(self._weights)
        groups = (zip(self._weights, held[start : start + width]) for start in range(0, len(held), width))
        return "".join(_BASE36[sum(weight * item for weight, item in group)] for group in groups)


class Sparse(Codec):
    """A token for each item, and a letter for each run of blanks."""

    blanks: ClassVar[str] = _BASE36[16:]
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
    token = re.compile(r"[0-9a-z.]|-[0-9a-f]{2}|[+=@%][0-9a-f]{3}|\*[0-9a-f]{4}|\$[0-9a-f]{5}")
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

    token = re.compile(r"[0-9a-z.]|-[0-9a-f]{2}")

    def text(self, item: Item) -> str:
        return super().text(item) if item < 256 else ""


class Minarism(Number256):
    blanks = _BASE36[18:]

    def item(self, token: str) -> Item:
        return {"g": FIRST_SMALLER, "h": FIRST_LARGER}.get(token) or super().item(token)

    def text(self, item: Item) -> str:
        return {FIRST_SMALLER: "g", FIRST_LARGER: "h"}.get(item) or super().text(item)


class FourCell(Sparse):
    """The numbers 0 to 4, each with up to two blanks after it."""

    token = re.compile(r"[0-9a-eg-z.]")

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
            tokens.append("" if item is None else "." if item == UNKNOWN else _BASE36[item + 5 * blanks])
            place += 1 + blanks
        return self._joined(tokens)


class ArrowNumber(Sparse):
    """A direction from 0 to 4, and a number."""

    token = re.compile(r"[a-z+]|[0-4][0-9a-f.]|[5-9][0-9a-f]{2}|-[0-4][0-9a-f]{3}")
    blanks = _BASE36[10:]

    def item(self, token: str) -> Item:
        if token == "+":
            return 0, BLOCK
        direction, number = int(token.lstrip("-")[0]) % 5, token.lstrip("-")[1:]
        return direction, UNKNOWN if number == "." else int(number, 16)

    def text(self, item: Item) -> str:
        direction, number = item
        if number < 0:
            return "+" if number == BLOCK else f"{direction}."
        forms = ((16, str(direction)), (256, str(direction + 5)), (4096, f"-{direction}"))
        return next((f"{prefix}{number:x}" for limit, prefix in forms if number < limit), "")


class Hitori(Sparse):
    token = re.compile(r"[0-9a-z.@%]|-[0-9a-z]{2}")
    blanks = "."

    def item(self, token: str) -> Item:
        return UNKNOWN if token in "@%" else int(token.lstrip("-"), 36)

    def text(self, item: Item) -> str:
        if item < 36:
            return "@" if item == UNKNOWN else _BASE36[item]
        return f"-{_BASE36[item // 36]}{_BASE36[item % 36]}" if item < 36**2 else ""


class Tapa(Sparse):
    token = re.compile(r"[0-9g-z.]|[a-f][0-9a-z]")
    # For a clue of so many numbers: the first code, and the base in which the numbers are added to it.
    _FORMS: ClassVar = {2: (360, 6), 3: (396, 4), 4: (460, 2)}

    def is_void(self, token: str) -> bool:
        return len(token) == 2 and int(token, 36) >= 460 + 2**4

    def item(self, token: str) -> Item:
        if len(token) == 1:
            return {".": (UNKNOWN,), "9": (1, 1, 1, 1)}.get(token) or (int(token),)
        code = int(token, 36)
        count = max(count for count, (first, _) in self._FORMS.items() if first <= code)
        first, base = self._FORMS[count]
        return tuple((code - first) // base**place % base or UNKNOWN for place in reversed(range(count)))

    def text(self, item: Item) -> str:
        if len(item) == 1 or item == (1, 1, 1, 1):
            return "9" if len(item) == 4 else "." if item[0] == UNKNOWN else str(item[0])
        first, base = self._FORMS[len(item)]
        code = first + sum(max(number, 0) * base**place for place, number in enumerate(reversed(item)))
        return _BASE36[code // 36] + _BASE36[code % 36] if max(item) < base else ""


_SUMS = _BASE36[:20] + _BASE36[10:].upper()


def _sum_text(total: int) -> str:
    return _SUMS[total] if 0 <= total < len(_SUMS) else "-"


class KakuroBlocks(Sparse):
    """A block's sums, across and down; the link gives them the other way round."""

    token = re.compile(r"[k-z.]|[0-9a-jA-Z-]{2}")
    blanks = _BASE36[20:]

    def item(self, token: str) -> Item:
        return (NO_SUM, NO_SUM) if token == "." else (_SUMS.find(token[1]), _SUMS.find(token[0]))

    def text(self, item: Item) -> str:
        return (_sum_text(item[1]) + _sum_text(item[0])).replace("--", ".")


class KakuroStrip(Codec):
    token = re.compile(r"[0-9a-jA-Z-]")

    def items(self, token: str) -> list[Item]:
        return [None if token == "-" else _SUMS.index(token)]

    def write(self, items: Sequence[Item]) -> str:
        return "".join("-" if item is None else _sum_text(item) for item in items)


class Segment(Codec):
    """A decimal number, and the slash after it."""

    token = re.compile(r"[0-9]{1,4}/")

    def items(self, token: str) -> list[Item]:
        return [int(token[:-1])]

    def write(self, items: Sequence[Item]) -> str:
        return "".join(f"{min(item or 0, 9999)}/" for item in items)


class Characters(Codec):
    token = re.compile(r"[0-9a-z]")

    def items(self, token: str) -> list[Item]:
        return [token]
