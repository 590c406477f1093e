"""Values out of a stranger's JSON, where any of them may be missing or of the wrong type."""

import re
from collections.abc import Iterable
from typing import Any

from setterkit.drawing import Point
from setterkit.errors import quoted
from setterkit.grid import Cell, Cells

Entry = dict[str, Any]
_FARTHEST = 9000


class BadEntryError(Exception):
    """An entry cannot be taken as what its key says."""


def as_list(value: object) -> list[Any]:
    if value is None:
        return []
    if not isinstance(value, list):
        raise BadEntryError(f"{quoted(value, 30)} is not a list")
    return value


def as_entry(value: object) -> Entry:
    if not isinstance(value, dict):
        raise BadEntryError(f"{quoted(value, 30)} is not an object")
    return value


def as_entries(value: object) -> list[Entry]:
    return list(map(as_entry, as_list(value)))


def list_or_empty(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def entry_or_empty(value: object) -> Entry:
    return value if isinstance(value, dict) else {}


def entries_among(value: object) -> list[Entry]:
    """Return the objects of a list that hold anything, and pass over all else."""
    return [item for item in list_or_empty(value) if item and isinstance(item, dict)]


def is_absent(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def whole(value: object, low: int = -100_000, high: int = 100_000) -> int:
    """Return a whole number, written as a number or as text."""
    text = str(value).strip()
    if not re.fullmatch(r"-?[0-9]{1,9}", text) or not low <= int(text) <= high:
        raise BadEntryError(f"{quoted(value, 30)} is not a number that it can take")
    return int(text)


def measure(value: object, default: float) -> float:
    """Return a size or an angle. It decides no rule, so a bad one is replaced."""
    return default if (number := as_number(value)) is None else number


def text_or_none(value: object) -> str | None:
    return str(value) if isinstance(value, str | int | float) and value != "" else None


def as_text(value: object) -> str:
    if isinstance(value, list):
        return "\n".join(map(as_text, value))
    return "" if value is None or isinstance(value, dict) else str(value)


def items(value: object) -> list[Any]:
    """Return the entries of a list, without the empty objects that the compact spelling leaves."""
    return [item for item in list_or_empty(value) if item not in ({}, None)]


def as_number(value: object) -> float | None:
    try:
        number = float(value) if isinstance(value, int | float | str) and not isinstance(value, bool) else None
    except (ValueError, OverflowError):
        return None
    return number if number is not None and abs(number) < _FARTHEST else None


def point_of(value: object) -> Point | None:
    if isinstance(value, list) and len(value) >= 2:
        row, col = as_number(value[0]), as_number(value[1])
        if row is not None and col is not None:
            return row, col
    return None


def cells_of(value: object) -> Cells:
    return tuple(Cell(int(row // 1) + 1, int(col // 1) + 1) for row, col in filter(None, map(point_of, items(value))))


def write_cells(cells: Iterable[Cell]) -> list[list[int]]:
    return [[cell.row - 1, cell.col - 1] for cell in cells]
