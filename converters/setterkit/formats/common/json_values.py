"""Values out of a stranger's JSON, where any of them may be missing or of the wrong type."""

import re
from typing import Any

from setterkit.errors import quoted

Entry = dict[str, Any]
_FARTHEST = 9000


class UnfitError(Exception):
    """An entry cannot be taken as what its key says."""


def as_list(value: object) -> list[Any]:
    if value is None:
        return []
    if not isinstance(value, list):
        raise UnfitError(f"{quoted(value, 30)} is not a list")
    return value


def as_entry(value: object) -> Entry:
    if not isinstance(value, dict):
        raise UnfitError(f"{quoted(value, 30)} is not an object")
    return value


def list_or_empty(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def entry_or_empty(value: object) -> Entry:
    return value if isinstance(value, dict) else {}


def is_absent(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def whole(value: object, low: int = -100_000, high: int = 100_000) -> int:
    """Return a whole number, written as a number or as text."""
    text = str(value).strip()
    if not re.fullmatch(r"-?[0-9]{1,9}", text) or not low <= int(text) <= high:
        raise UnfitError(f"{quoted(value, 30)} is not a number that it can take")
    return int(text)


def measure(value: object, default: float) -> float:
    """Return a size or an angle. It decides no rule, so a bad one is replaced."""
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]*\.?[0-9]+", value):
        value = float(value)
    return (
        value if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < _FARTHEST else default
    )


def text_or_none(value: object) -> str | None:
    return str(value) if isinstance(value, str | int | float) and value != "" else None


def as_text(value: object) -> str:
    if isinstance(value, list):
        return "\n".join(map(as_text, value))
    return "" if value is None or isinstance(value, dict) else str(value)
