"""Doubts that arise where some cells count as other than their digit. Each clue must make clear which it uses."""

from collections.abc import Iterator, Mapping, Sequence

from setterkit.reading.sayings.cell_values import ChangesValue, SumOfDigits, Worth
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.sayings.grid import NeighbourGap, PlainRule
from setterkit.reading.sayings.groups import Distinct
from setterkit.reading.sayings.negatives import Unmarked
from setterkit.reading.statements import Statement
from setterkit.rules.base import Rule
from setterkit.rules.values import CellValue

_SUMS = ("killer", "little-killer")
_ALIKE_IN_HALVES = (
    *("thermometer", "slow-thermometer", "region-sum", "zipper", "palindrome", "between", "double-arrow"),
    *("black-dot", "less-than"),
)
"""The types of rule that only compare values, or sums of them."""


def changed_value_doubts(
    statements: Sequence[Statement], given: Mapping[Statement, list[Rule]]
) -> Iterator[tuple[Statement, str]]:
    for source in dict.fromkeys(statements):
        for change in given.get(source, ()):
            if change.changes_values and isinstance(source.saying, ChangesValue):
                for statement in statements:
                    if reason := _doubt(statement, given.get(statement, []), source, source.saying, change):
                        yield statement, reason


def _doubt(statement: Statement, rules: list[Rule], source: Statement, said: ChangesValue, change: Rule) -> str:
    saying, says_values = statement.saying, statement.limits.of_values
    if isinstance(saying, Distinct) and says_values:
        return "values that may not repeat are not in the catalogue"
    if isinstance(saying, Holds):
        from setterkit.reading.condition_uses import uses_digits, uses_values

        if says_values and uses_digits(saying.condition):
            return "it speaks of values, but its rule goes by digits"
        if not uses_values(saying.condition):
            return ""
    is_of_neighbours = isinstance(saying, NeighbourGap | Unmarked | Holds) or saying == PlainRule("non-consecutive")
    if not (rules and (statement.clue.kind or is_of_neighbours)) or saying.ignores_values:
        return ""
    if isinstance(said, SumOfDigits) and all(rule.type in _SUMS for rule in rules):
        return ""
    only_in = change.only_in if isinstance(change, CellValue) else ()
    is_earlier = said.scope[:1] == ("later",) and statement.sentence < source.sentence
    is_explicit = (only_in or said.scope) and not is_earlier
    is_changed = not only_in or any(rule.type in only_in for rule in rules)
    is_named = statement.clue.kind in said.clues or all(rule.type in said.types for rule in rules)
    if not (says_values or is_explicit) or (isinstance(saying, Holds) and says_values and not is_changed):
        return "it does not say whether the clue uses digits or their changed values"
    if said.clues and is_changed and not is_named and (isinstance(saying, Holds) or not only_in):
        return "such values cannot count for some of the clues only"
    if isinstance(said, Worth) and said.is_half and not all(map(_is_alike_in_halves, rules)):
        return "this clue cannot be read beside values that are halves"
    return ""


def _is_alike_in_halves(rule: Rule) -> bool:
    return rule.type in _ALIKE_IN_HALVES or (rule.type == "arrow" and len(getattr(rule, "bulb", ())) == 1)
