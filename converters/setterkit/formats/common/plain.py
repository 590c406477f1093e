"""Model objects as plain JSON values: no defaults, and a fixed order of keys."""

from functools import cache
from typing import Any

from msgspec import NODEFAULT, Struct, structs

from setterkit.grid import Cell

_FIRST = ("bulb", "at", "cells", "points", "center")
_LAST = ("shade", "within", "layer", "when", "order", "more", "look")


@cache
def _fields(kind: type[Struct]) -> list[tuple[str, object]]:
    """Return each field's name and default, in the order in which they are written."""
    found = [
        (field.name, field.default if field.default_factory is NODEFAULT else field.default_factory())
        for field in structs.fields(kind)
    ]
    ranks = {name: place - len(_FIRST) for place, name in enumerate(_FIRST)} | {
        name: place for place, name in enumerate(_LAST, 1)
    }
    return sorted(found, key=lambda field: ranks.get(field[0], 0))


def plain(value: Any) -> Any:
    """Return a model object as lists, dicts and strings."""
    if isinstance(value, Cell):
        return str(value)
    if isinstance(value, Struct):
        config = value.__struct_config__
        fields = ((name, getattr(value, name), default) for name, default in _fields(type(value)))
        tag = {config.tag_field: config.tag} if config.tag_field else {}
        return tag | {name: plain(found) for name, found, default in fields if found != default}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 1e15 else value
