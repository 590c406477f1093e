"""Doubts that arise only when the sentences and rules of a puzzle are seen together."""

import re
from collections.abc import Iterator, Sequence

from setterkit.reading.changed_values import changed_value_doubts
from setterkit.reading.sayings.cell_values import ChangesValue
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.sayings.groups import Distinct, MayRepeat, Sum
from setterkit.reading.sayings.negatives import NotAllGiven, Unmarked
from setterkit.reading.sayings.remarks import AnyOrder, NoCheckerboard, Note, ValuesRepeat
from setterkit.reading.sayings.routes import Route
from setterkit.reading.sayings.shading import SeesEnough, ShadeIsToBeFound
from setterkit.reading.statements import Saying, Statement
from setterkit.regexes import regex
from setterkit.rules.base import Rule
from setterkit.rules.chaos import Chaos
from setterkit.rules.formula import Formula
from setterkit.rules.houses import Latin
from setterkit.rules.neighbours import AllDotsGiven, AllSumsGiven, NonConsecutive
from setterkit.rules.pairs import PairSum, WhiteDot
from setterkit.rules.placement import OnePerHouse
from setterkit.rules.shading import YinYang

Doubt = tuple[Statement, str]

_ROUTES = {r"\bloop\(\)|\.on_loop": "loop()", r"\bsnake\(\)": "snake()"}
_WHISPERS = regex(r">= ([0-9]+) for c, d in pairwise\((?:loop|snake)\(\)\)\)$")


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
    sees_one_shade = any(".shaded" in formula for formula in _formulas(given, Holds))
    for statement in statements:
        saying, own = statement.saying, given.get(statement, [])
        if isinstance(saying, NotAllGiven) and any(map(saying.denies, rules)):
            yield statement, "elsewhere the puzzle says that they are all given"
        if NonConsecutive() in own and has_white_dots:
            yield statement, "white dots are drawn, and it does not exempt them"
        if isinstance(saying, Unmarked) and saying.anywhere and not sums_drawn.isdisjoint(saying.by):
            yield statement, "sum clues are drawn, and it does not exempt them"
        if AllDotsGiven(dot="white") in own and are_all_vs_given and 5 in sums_drawn:
            yield statement, "it does not say whether a 2 and a 3 take a dot, a V or both"
        if any(_is_met_at_another_clue(rule, given) for rule in own):
            yield statement, "it does not say whether a clue of another kind lifts the rule"
        if isinstance(saying, Note) and not _has_its_rule(saying, statement.sentence, statements):
            yield statement, "a remark in it changes the rule"
        if isinstance(saying, AnyOrder) and statement.clue in ordered_clues:
            yield statement, "it allows any order, but the rule is about the order"
        if isinstance(saying, ValuesRepeat) and not any(rule.changes_values for rule in rules):
            yield statement, "it does not say how a value differs from a digit"
        if isinstance(saying, NoCheckerboard) and not any(isinstance(rule, YinYang) for rule in rules):
            yield statement, "a ban on checkerboards is in the catalogue only as part of Yin-Yang"
        may_mean_cages = isinstance(saying, MayRepeat) and saying.vaguely and statement.clue.kind != "cage"
        if may_mean_cages and are_cages_distinct_by_convention:
            yield statement, "it does not say whether this goes for cages too"
        if statement.limits.special and not _is_fully_explained(layer := statement.limits.layer, given):
            yield statement, f"the text does not say in full where the {layer} lie and what they count as"
        if isinstance(saying, SeesEnough) or (isinstance(saying, ShadeIsToBeFound) and not sees_one_shade):
            yield statement, "the text does not say that the clues see only one shade"
        if isinstance(saying, Holds):
            formulas = (rule.formula for rule in own if isinstance(rule, Formula))
            yield from ((statement, reason) for one in formulas if (reason := _structure_doubt(one, given)))
        if keyed_houses and any(isinstance(rule, Latin) and rule not in keyed_houses for rule in own):
            yield statement, "it disagrees with the link's own rows, columns and boxes"
    yield from changed_value_doubts(statements, given)


def _is_met_at_another_clue(rule: Rule, given: dict[Statement, list[Rule]]) -> bool:
    """A dot whose digits "sum to 5 or 10" is no X or V to the rule that all of those are given."""
    if isinstance(rule, AllSumsGiven):
        totals = "|".join(map(str, rule.totals))
        test = rf"\+ mark\[1\]\.value (?:== |in \[(?:[0-9]+, )*)(?:{totals})\b"
    elif isinstance(rule, AllDotsGiven) and rule.dot == "white":
        test = rf"(?<!not )abs\(mark\[0\]\.value - mark\[1\]\.value\) (?:== |in \[(?:[0-9]+, )*){rule.value or 1}\b"
    elif isinstance(rule, AllDotsGiven):
        test = rf"(?<!not \(){rule.value or 2} \* mark\[1\]\.value == mark\[0\]\.value"
    else:
        return False
    return any(re.search(test, formula) for formula in _formulas(given, Holds))


def _has_its_rule(note: Note, sentence: int, statements: Sequence[Statement]) -> bool:
    return any(one.saying.keywords.intersection(note.goes_with) for one in statements if one.sentence == sentence)


def _is_fully_explained(layer: str, given: dict[Statement, list[Rule]]) -> bool:
    is_placed = any(OnePerHouse(layer=layer) in rules for rules in given.values())
    return is_placed and any(
        isinstance(one.saying, ChangesValue) and one.limits.layer == layer and rules for one, rules in given.items()
    )


def _structure_doubt(formula: str, given: dict[Statement, list[Rule]]) -> str:
    """A formula adds the structure that it speaks of, with none of the rules that make it a snake or a region."""
    routes = " ".join(_formulas(given, Route))
    for pattern, way in _ROUTES.items():
        if re.search(pattern, formula) and way not in routes:
            return f"the text does not say in full how the {way.removesuffix('()')} runs"
    are_regions_found = any(isinstance(rule, Chaos) for rules in given.values() for rule in rules)
    if re.search(r"\.region\b|\bregions\b", formula) and not are_regions_found:
        return "it is not clear which regions are meant"
    gaps = {gap for other in _formulas(given, Holds) for gap in _WHISPERS.findall(other)}
    if _WHISPERS.search(formula) and len(gaps) > 1:
        return "the text gives the neighbours on it two least differences"
    return ""


def _formulas(given: dict[Statement, list[Rule]], kind: type[Saying]) -> list[str]:
    own = (rule for one, rules in given.items() if isinstance(one.saying, kind) for rule in rules)
    return [rule.formula for rule in own if isinstance(rule, Formula)]
