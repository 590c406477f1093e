"""Make a changed copy of an expression. Each node that is made anew has its type checked again."""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from functools import cache
from typing import Any

from setterkit.language.tree import Expression, Loop

Change = Callable[[Expression], Expression]


def with_parts_changed(node: Expression, change: Change) -> Expression:
    """Apply a change to each of a node's own parts."""
    changed: Expression = _rebuilt(node, change)
    return changed


def parts_of(node: Expression) -> list[Expression]:
    parts: list[Expression] = []

    def note(part: Expression) -> Expression:
        parts.append(part)
        return part

    with_parts_changed(node, note)
    return parts


def rewritten(node: Expression, change: Change) -> Expression:
    """Apply a change to every node, from the inside out."""
    return change(with_parts_changed(node, lambda part: rewritten(part, change)))


def substituted(node: Expression, replacements: Mapping[Expression, Expression]) -> Expression:
    """Replace whole parts, from the outside in. No name in them may be one that a loop or function gives anew."""
    if node in replacements:
        return replacements[node]
    return with_parts_changed(node, lambda part: substituted(part, replacements))


@cache
def _part_names(kind: type) -> list[str]:
    return [one.name for one in fields(kind) if one.compare]


def _rebuilt(node: Any, change: Change) -> Any:
    kind: type = type(node)
    parts = {name: _changed(getattr(node, name), change) for name in _part_names(kind)}
    return node if all(part is getattr(node, name) for name, part in parts.items()) else replace(node, **parts)


def _changed(part: object, change: Change) -> object:
    if isinstance(part, Expression):
        return change(part)
    if isinstance(part, Loop):
        return _rebuilt(part, change)
    if type(part) is tuple:
        items = tuple(_changed(item, change) for item in part)
        return part if all(new is old for new, old in zip(items, part)) else items
    return part
