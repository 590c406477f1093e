"""Doubts that arise only when the sentences and rules of a puzzle are seen together."""

from collections.abc import Iterator, Sequence

from setterkit.reading.catalogue import LINE_TYPES, WITHOUT_REPEATS
from setterkit.reading.statements import Statement
from setterkit.rules.base import Rule
from setterkit.rules.houses import Latin
from setterkit.rules.neighbours import AllDotsGiven, AllSumsGiven, NonConsecutive
from setterkit.rules.pairs import ROMAN, PairSum, WhiteDot
from setterkit.rules.placement import OnePerHouse
from setterkit.rules.shading import YinYang
from setterkit.rules.values import CellValue

Doubt = tuple[Statement, str]

# These speak of digits as such, and so are the same whatever a cell counts as.
_ABOUT_DIGITS = ("around", "one-of", "counts-circles", "indexes", "has-shade", "mix", "may-repeat", "every-digit")
_ORDERED_LINES = [tag for tag, kind in LINE_TYPES.items() if not kind.allows_any_order]
_ABOUT_ORDER = ("increase", "clones", "clone", "gap", "alternate", *_ORDERED_LINES)


def doubts(
    statements: Sequence[Statement], given: dict[Statement, list[Rule]], keyed: Sequence[Rule]
) -> Iterator[Doubt]:
    """Yield each statement that cannot be trusted beside the others, with the reason."""
    rules = [*keyed, *(rule for found in given.values() for rule in found)]
    keyed_houses = [rule for rule in keyed if isinstance(rule, Latin)]
    has_white_dots = any(isinstance(rule, WhiteDot) and rule.difference == 1 for rule in rules)
    sums_drawn = {rule.total for rule in rules if isinstance(rule, PairSum)}
    are_all_vs_given = any(isinstance(rule, AllSumsGiven) and 5 in rule.totals for rule in rules)
    of_cages = {one.relation for one in statements if one.get("kind") == "cage"}
    are_cages_distinct_by_convention = "sum" in of_cages and of_cages.isdisjoint(("distinct", "may-repeat"))
    ordered_clues = {one.clue for one in statements if one.relation in _ABOUT_ORDER}
    ordered_clues -= {
        one.clue for one in statements if one.relation in WITHOUT_REPEATS and one.relation not in _ABOUT_ORDER
    }
    for statement in statements:
        own = given.get(statement, [])
        if statement.relation == "not-all-given" and any(_denies(statement, rule) for rule in rules):
            yield statement, "elsewhere the puzzle says that they are all given"
        if NonConsecutive() in own and has_white_dots:
            yield statement, "white dots are drawn, and it does not exempt them"
        if statement.get("anywhere") and sums_drawn:
            yield statement, "sum clues are drawn, and it does not exempt them"
        if AllDotsGiven(dot="white") in own and are_all_vs_given and 5 in sums_drawn:
            yield statement, "it does not say whether a 2 and a 3 take a dot, a V or both"
        if statement.relation == "note" and not _has_its_rule(statement, statements):
            yield statement, "a remark in it changes the rule"
        if statement.relation == "any-order" and statement.clue in ordered_clues:
            yield statement, "it allows any order, but the rule is about the order"
        if statement.relation == "values-repeat" and not any(isinstance(rule, CellValue) for rule in rules):
            yield statement, "it does not say how a value differs from a digit"
        if statement.relation == "no-checkerboard" and not any(isinstance(rule, YinYang) for rule in rules):
            yield statement, "a ban on checkerboards is in the catalogue only as part of Yin-Yang"
        if statement.get("vaguely") and statement.get("kind") != "cage" and are_cages_distinct_by_convention:
            yield statement, "it does not say whether this goes for cages too"
        if statement.get("special") and not _is_fully_explained(layer := statement.get("layer"), rules):
            yield statement, f"the text does not say in full where the {layer} lie and what they count as"
        if keyed_houses and any(isinstance(rule, Latin) and rule not in keyed_houses for rule in own):
            yield statement, "it disagrees with the link's own rows, columns and boxes"
    yield from _values_or_digits(statements, given)


def _has_its_rule(note: Statement, statements: Sequence[Statement]) -> bool:
    beside = (other for other in statements if other.sentence == note.sentence)
    return any({other.relation, other.get("type")} & set(note.all("with")) for other in beside)


def _is_fully_explained(layer: str, rules: Sequence[Rule]) -> bool:
    return OnePerHouse(layer=layer) in rules and any(
        isinstance(rule, CellValue) and rule.layer == layer for rule in rules
    )


def _denies(statement: Statement, rule: Rule) -> bool:
    marks, colours = statement.all("marks"), statement.all("colours")
    if isinstance(rule, AllDotsGiven) and not rule.within:
        return "any" in marks or ("dot" in marks and (not colours or rule.dot in colours))
    if isinstance(rule, AllSumsGiven) and not rule.within:
        return "any" in marks or any(ROMAN.get(total, "").lower() in marks for total in rule.totals)
    return False


def _values_or_digits(statements: Sequence[Statement], given: dict[Statement, list[Rule]]) -> Iterator[Doubt]:
    """Where some cells count as other than their digit, each clue must make clear which of the two it uses."""
    changes = [(one, rule) for one in statements for rule in given.get(one, ()) if isinstance(rule, CellValue)]
    for source, change in changes:
        for statement in statements:
            is_earlier = source.get("scope") == "later" and statement.sentence < source.sentence
            is_explicit = (change.only_in or source.get("scope")) and not is_earlier
            says_values = statement.get("of") == "value"
            if statement.relation == "distinct" and says_values:
                yield statement, "values that may not repeat are not in the catalogue"
            is_clue = (
                statement.get("kind")
                or statement.relation in ("neighbour-gap", "unmarked")
                or statement.get("type") == "non-consecutive"
            )
            is_arithmetic = is_clue and statement.relation not in (*_ABOUT_DIGITS, "distinct")
            if is_arithmetic and given.get(statement) and not (says_values or is_explicit):
                yield statement, "it does not say whether the clue uses digits or their changed values"
