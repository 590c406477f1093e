"""Doubts that arise only when the sentences and rules of a puzzle are seen together."""

from collections.abc import Iterator, Sequence

from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.sayings.grid import NeighbourGap, PlainRule
from setterkit.reading.sayings.groups import Distinct, MayRepeat, Sum
from setterkit.reading.sayings.negatives import NotAllGiven, Unmarked
from setterkit.reading.sayings.remarks import AnyOrder, NoCheckerboard, Note, ValuesRepeat
from setterkit.reading.sayings.shading import Times
from setterkit.reading.statements import Statement
from setterkit.rules.base import Rule
from setterkit.rules.houses import Latin
from setterkit.rules.neighbours import AllDotsGiven, AllSumsGiven, NonConsecutive
from setterkit.rules.pairs import PairSum, WhiteDot
from setterkit.rules.placement import OnePerHouse
from setterkit.rules.shading import YinYang
from setterkit.rules.values import CellValue

Doubt = tuple[Statement, str]


def doubts(
    statements: Sequence[Statement], given: dict[Statement, list[Rule]], keyed: Sequence[Rule]
) -> Iterator[Doubt]:
    """Yield each statement that cannot be trusted beside the others, with the reason."""
    rules = [*keyed, *(rule for found in given.values() for rule in found)]
    keyed_houses = [rule for rule in keyed if isinstance(rule, Latin)]
    has_white_dots = any(isinstance(rule, WhiteDot) and rule.difference == 1 for rule in rules)
    sums_drawn = {rule.total for rule in rules if isinstance(rule, PairSum)}
    are_all_vs_given = any(isinstance(rule, AllSumsGiven) and 5 in rule.totals for rule in rules)
    of_cages = {type(one.saying) for one in statements if one.clue.kind == "cage"}
    are_cages_distinct_by_convention = Sum in of_cages and of_cages.isdisjoint((Distinct, MayRepeat))
    ordered_clues = {one.clue for one in statements if one.saying.is_about_order}
    ordered_clues -= {one.clue for one in statements if one.saying.forbids_repeats and not one.saying.is_about_order}
    for statement in statements:
        saying, own = statement.saying, given.get(statement, [])
        if isinstance(saying, NotAllGiven) and any(map(saying.denies, rules)):
            yield statement, "elsewhere the puzzle says that they are all given"
        if NonConsecutive() in own and has_white_dots:
            yield statement, "white dots are drawn, and it does not exempt them"
        if isinstance(saying, Unmarked) and saying.anywhere and sums_drawn:
            yield statement, "sum clues are drawn, and it does not exempt them"
        if AllDotsGiven(dot="white") in own and are_all_vs_given and 5 in sums_drawn:
            yield statement, "it does not say whether a 2 and a 3 take a dot, a V or both"
        if isinstance(saying, Note) and not _has_its_rule(saying, statement.sentence, statements):
            yield statement, "a remark in it changes the rule"
        if isinstance(saying, AnyOrder) and statement.clue in ordered_clues:
            yield statement, "it allows any order, but the rule is about the order"
        if isinstance(saying, ValuesRepeat) and not any(isinstance(rule, CellValue) for rule in rules):
            yield statement, "it does not say how a value differs from a digit"
        if isinstance(saying, NoCheckerboard) and not any(isinstance(rule, YinYang) for rule in rules):
            yield statement, "a ban on checkerboards is in the catalogue only as part of Yin-Yang"
        may_mean_cages = isinstance(saying, MayRepeat) and saying.vaguely and statement.clue.kind != "cage"
        if may_mean_cages and are_cages_distinct_by_convention:
            yield statement, "it does not say whether this goes for cages too"
        if statement.limits.special and not _is_fully_explained(layer := statement.limits.layer, rules):
            yield statement, f"the text does not say in full where the {layer} lie and what they count as"
        if keyed_houses and any(isinstance(rule, Latin) and rule not in keyed_houses for rule in own):
            yield statement, "it disagrees with the link's own rows, columns and boxes"
    yield from _values_or_digits(statements, given)


def _has_its_rule(note: Note, sentence: int, statements: Sequence[Statement]) -> bool:
    return any(one.saying.keywords.intersection(note.goes_with) for one in statements if one.sentence == sentence)


def _is_fully_explained(layer: str, rules: Sequence[Rule]) -> bool:
    return OnePerHouse(layer=layer) in rules and any(
        isinstance(rule, CellValue) and rule.layer == layer for rule in rules
    )


def _values_or_digits(statements: Sequence[Statement], given: dict[Statement, list[Rule]]) -> Iterator[Doubt]:
    """Where some cells count as other than their digit, each clue must make clear which of the two it uses."""
    changes = [(one, rule) for one in statements for rule in given.get(one, ()) if isinstance(rule, CellValue)]
    for source, change in changes:
        scope = source.saying.scope if isinstance(source.saying, Times) else ()
        for statement in statements:
            saying, says_values = statement.saying, statement.limits.of_values
            is_earlier = scope[:1] == ("later",) and statement.sentence < source.sentence
            is_explicit = (change.only_in or scope) and not is_earlier
            if isinstance(saying, Distinct) and says_values:
                yield statement, "values that may not repeat are not in the catalogue"
            is_of_neighbours = isinstance(saying, NeighbourGap | Unmarked | Holds) or saying == PlainRule(
                "non-consecutive"
            )
            is_arithmetic = (statement.clue.kind or is_of_neighbours) and not saying.ignores_values
            if is_arithmetic and given.get(statement) and not (says_values or is_explicit):
                yield statement, "it does not say whether the clue uses digits or their changed values"
