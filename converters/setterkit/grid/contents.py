"""What a cell holds, as the one number that an answer has for it: its digit, or a code for none or for two."""

from collections.abc import Collection

EMPTY = -1
EMPTY_TOKEN = "x"
JOINT = "&"
"""Stands between the two digits of a cell."""

_FIRST_PAIR, _BASE = 10_000, 1000


def content_of(digits: Collection[int]) -> int:
    if len(digits) < 2:
        return min(digits, default=EMPTY)
    lower, higher = sorted(digits)
    return _FIRST_PAIR + _BASE * lower + higher


def digits_in(content: int) -> tuple[int, ...]:
    """Undo `content_of`. The lower digit comes first."""
    if content == EMPTY:
        return ()
    return (content,) if content < _FIRST_PAIR else divmod(content - _FIRST_PAIR, _BASE)


def is_one_digit(content: int) -> bool:
    return len(digits_in(content)) == 1


def content_token(content: int) -> str:
    return JOINT.join(map(str, digits_in(content))) or EMPTY_TOKEN


def content_words(content: int) -> str:
    return "empty" if content == EMPTY else content_token(content)
