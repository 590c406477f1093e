"""What a puzzle with empty cells, or two digits in a cell, has yet to say before it can be judged."""

import re
from collections.abc import Iterator, Sequence

from setterkit.errors import InputError
from setterkit.grid import Grid
from setterkit.rules.base import Rule
from setterkit.rules.deconstruction import Deconstruction
from setterkit.rules.formula import Formula
from setterkit.rules.uneven import is_settled_by_custom, is_settled_by_values, types_about_boxes

OPENING = "setterkit cannot tell "
"""Such an entry of `unread` is worked out anew whenever the rules change, so it cannot be dismissed."""


def with_uneven_doubts(unread: Sequence[str], rules: Sequence[Rule], grid: Grid) -> tuple[str, ...]:
    if not grid.is_uneven:
        return tuple(unread)
    return (*(entry for entry in unread if not entry.startswith(OPENING)), *dict.fromkeys(_doubts(rules, grid)))


def _doubts(rules: Sequence[Rule], grid: Grid) -> Iterator[str]:
    cell = "an empty cell" if grid.has_empty_cells else "a cell with two digits"
    has_values = any(_defines_values(rule, grid) for rule in rules)
    for rule in rules:
        if not (is_settled_by_custom(rule, grid) or (has_values and is_settled_by_values(rule))):
            asking = ", asking whether c.empty" if grid.has_empty_cells else ""
            other_way = f"; or, if it goes by values, define value(c){asking}" if is_settled_by_values(rule) else ""
            yield f"{OPENING}what {cell} means for the rule {rule.type}; {_advice(rule.type)}{other_way}"
    if any(isinstance(rule, Deconstruction) for rule in rules):
        for kind in types_about_boxes(rules):
            yield f"{OPENING}which boxes the rule {kind} means; {_advice(kind)}"


def _advice(kind: str) -> str:
    return f'state it in a formula, with replaces = ["{kind}"]'


def doubted_type(entry: str) -> str | None:
    """Return the type of rule that an entry of `unread` asks to have stated in a formula, if it is such a doubt."""
    found = re.search(r'replaces = \["([^"]+)"\]', entry) if entry.startswith(OPENING) else None
    return found[1] if found else None


def _defines_values(rule: Rule, grid: Grid) -> bool:
    """A definition that was written for another purpose, such as doublers, says nothing of empty cells."""
    try:
        if not (isinstance(rule, Formula) and rule.defines_values):
            return False
        return not grid.has_empty_cells or not rule.source.attributes.isdisjoint(["empty", "digits"])
    except InputError:
        return False
