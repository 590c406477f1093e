"""JSON from strangers."""

import json
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from math import isfinite
from typing import Any

import msgspec

from setterkit.errors import InputError, check_limit, quoted

MAX_NESTING = 40
MAX_VALUES = 1_000_000
MAX_ENTRIES = 30_000
_CONTAINERS = (list, dict)


def parse_json(text: str, what: str, *, allow_repeated_keys: bool = False) -> Any:
    check_values(text, what)
    try:
        value = json.loads(
            text,
            parse_constant=_finite,
            parse_float=_finite,
            object_pairs_hook=None if allow_repeated_keys else _without_repeats,
        )
    except json.JSONDecodeError as error:
        raise InputError(f"{what} is broken at line {error.lineno}, column {error.colno}: {error.msg}") from None
    except RecursionError:
        raise InputError(f"{what} is nested more than {MAX_NESTING} deep") from None
    except ValueError as error:
        raise InputError(f"{what} cannot be used: {error}") from None
    level = [value]
    for _ in range(MAX_NESTING):
        containers = [item.values() if type(item) is dict else item for item in level if type(item) in _CONTAINERS]
        if not (level := list(chain.from_iterable(containers))):
            return value
    raise InputError(f"{what} is nested more than {MAX_NESTING} deep")


def top_level(text: str, what: str) -> dict[str, bool]:
    """Return each key of an object, and whether its value is a list. Sound JSON is only scanned."""
    check_values(text, what)
    try:
        raw = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return {key: type(value) is list for key, value in parse_json(text, what, allow_repeated_keys=True).items()}
    return {key: memoryview(value)[0] == ord("[") for key, value in raw.items()}


def check_values(text: str, what: str) -> None:
    """Count by the punctuation, before the values can fill the memory."""
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        raise InputError(f"{what} holds more than {MAX_VALUES:,} values, which is the limit")


def check_entries(what: str, lists: Iterable[object]) -> None:
    """Refuse a document with too many clues and shapes, before any is made. What is not a list counts for nothing."""
    check_limit(what, sum(len(one) for one in lists if isinstance(one, list)), "clues and shapes", MAX_ENTRIES)


def compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _finite(text: str) -> float:
    if not isfinite(number := float(text)):
        raise ValueError(f"{quoted(text)} is not a finite number")
    return number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {quoted(key)} stands twice in one object")
    return found
