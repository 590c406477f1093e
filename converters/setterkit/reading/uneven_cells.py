"""Doubts that arise where the text lets a cell hold two digits."""

from collections.abc import Iterator, Sequence

from setterkit.reading.interpretation import Interpretation
from setterkit.reading.sayings.groups import Distinct
from setterkit.reading.statements import Statement
from setterkit.rules.schrodinger import Schrodinger


def value_doubts(read: Interpretation, sentences: Sequence[str]) -> Iterator[tuple[Statement, str]]:
    """The phrases take "value" for "digit", which is no longer the same in a rule that goes by digits."""
    if not any(isinstance(rule, Schrodinger) for rules in read.rules_of.values() for rule in rules):
        return
    for statement, rules in read.rules_of.items():
        is_about_digits = isinstance(statement.saying, Distinct) or any(
            rule.type in ("quadruple", "anti-knight", "anti-king") for rule in rules
        )
        if is_about_digits and "value" in sentences[statement.sentence].lower():
            yield statement, "it speaks of values, but the catalogue's rule goes by each digit of a cell"
