"""The rules that setters state in several clauses, and the facts that make each. The phrases capture them as `fact`."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from setterkit.reading.sayings.pencil import StatesRule
from setterkit.rules.base import Rule


class _Recipe(NamedTuple):
    rule: StatesRule
    needed: str
    implied: str = ""
    """Facts that follow from the rule, which a text may state as well."""


_RECIPES = (
    _Recipe(StatesRule(type="sight"), "counts-sight counts-itself", "clues-unshaded has-clues shade-blocks"),
    _Recipe(StatesRule(type="island"), "size one-clue islands", "clues-unshaded has-clues islands-apart"),
    _Recipe(StatesRule(type="all-islands-given"), "size one-clue islands"),
    _Recipe(StatesRule(type="fillomino"), "regions size equals-apart", "has-clues any-clues filled"),
    _Recipe(StatesRule(type="single-loop"), "through-cells simple"),
    _Recipe(StatesRule(type="pearl", pearl="white"), "white-straight white-turn", "visits-pearls"),
    _Recipe(StatesRule(type="pearl", pearl="black"), "black-turn black-straight", "visits-pearls"),
    _Recipe(StatesRule(type="wall-loop"), "along-edges simple"),
    _Recipe(StatesRule(type="wall-count"), "counts-edges", "has-clues"),
    _Recipe(StatesRule(type="lamps"), "shines all-lit lamps-apart"),
    _Recipe(StatesRule(type="balance"), "rows-balance columns-balance", "binary halves"),
    _Recipe(StatesRule(type="no-three"), "no-three in-lines", "binary two-may-touch"),
    _Recipe(StatesRule(type="distinct-lines"), "rows-differ columns-differ", "row-may-match-column"),
)


def rules_made_of(facts: Collection[str]) -> list[Rule]:
    return [rule for one in _RECIPES if set(one.needed.split()).issubset(facts) for rule in one.rule.samples()]


def rules_with(fact: str) -> Iterator[Rule]:
    """Yield each rule of which this is true."""
    for one in _RECIPES:
        if fact in (*one.needed.split(), *one.implied.split()):
            yield from one.rule.samples()
