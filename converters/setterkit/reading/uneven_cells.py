"""What changes in reading where the text lets a cell hold two digits, or none."""

from collections.abc import Iterator, Sequence

from setterkit.grid import Cell
from setterkit.reading.interpretation import Interpretation
from setterkit.reading.sayings.cell_values import SumOfDigits
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.sayings.groups import Distinct
from setterkit.reading.statements import Statement, sayings_of
from setterkit.rules.base import Rule
from setterkit.rules.deconstruction import Deconstruction
from setterkit.rules.schrodinger import Schrodinger, SharedGivens


def with_shared_givens(rules: list[Rule], givens: dict[Cell, int]) -> tuple[list[Rule], dict[Cell, int]]:
    """A given that may share its cell is a clue, since it does not settle the cell."""
    if not any(isinstance(rule, SharedGivens) for rule in rules):
        return rules, givens
    others = [rule for rule in rules if not isinstance(rule, SharedGivens)]
    return [*others, SharedGivens(cells=tuple(givens), digits=tuple(givens.values()))], {}


def value_doubts(read: Interpretation, sentences: Sequence[str]) -> Iterator[tuple[Statement, str]]:
    """The phrases take "value" for "digit", which is no longer the same in a rule that goes by digits."""
    yield from _condition_doubts(read)
    if not any(isinstance(rule, Schrodinger) for rules in read.rules_of.values() for rule in rules):
        return
    for statement, rules in read.rules_of.items():
        is_about_digits = isinstance(statement.saying, Distinct) or any(
            rule.type in ("quadruple", "anti-knight", "anti-king") for rule in rules
        )
        if is_about_digits and "value" in sentences[statement.sentence].lower():
            yield statement, "it speaks of values, but the catalogue's rule goes by each digit of a cell"


def _condition_doubts(read: Interpretation) -> Iterator[tuple[Statement, str]]:
    """The parts of a condition take each cell to hold one digit."""
    kinds = {type(rule) for rules in read.rules_of.values() for rule in rules}
    if kinds.isdisjoint((Schrodinger, Deconstruction)):
        return
    has_values = bool(sayings_of(SumOfDigits, read.rules_of))
    for statement in read.rules_of:
        if isinstance(statement.saying, Holds):
            from setterkit.reading.condition_uses import only_sums_cells, uses_digits

            condition = statement.saying.condition
            if not (only_sums_cells(condition) or (has_values and not uses_digits(condition))):
                yield statement, "it does not say how it takes a cell with two digits, or with none"
