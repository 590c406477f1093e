"""Hold each example against the rule that it illustrates. One that says more, or something else, is unread."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import structs

from setterkit.grid import DIGITS, SHADING, Cell, Grid
from setterkit.language.surroundings import Surroundings
from setterkit.reading.statements import EXAMPLE_RELATIONS, Statement
from setterkit.rules.base import Rule, rule_problems
from setterkit.rules.cages import Clone, Killer
from setterkit.rules.cells import CountingCircles, ParityCell
from setterkit.rules.filled import Filled
from setterkit.rules.houses import DisjointGroups, ExtraRegion
from setterkit.rules.indexers import Indexer
from setterkit.rules.lines.base import LineClue
from setterkit.rules.lines.sets import Between
from setterkit.rules.lines.sums import Arrow, RegionSum
from setterkit.rules.neighbours import NeighbourGap, Unrelated
from setterkit.rules.pairs import BlackDot, PairSum, WhiteDot

LONGEST_SAMPLE, MOST_EXAMPLES = 20, 100
"""Beyond these an example is unread, which keeps reading time in step with the text's length."""

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_SAMPLED = (LineClue, WhiteDot, BlackDot, PairSum, Killer, ExtraRegion, ParityCell, Unrelated, NeighbourGap)


class Example(NamedTuple):
    claim: Statement
    about: Sequence[Statement]
    rules: Sequence[Rule]
    """What the statements that it is `about` gave."""
    grid: Grid

    @property
    def figures(self) -> list[int]:
        return [int(char) for figure in self.claim.all("figure") for char in figure if char.isdigit()]

    @property
    def cells(self) -> list[Cell]:
        numbered = zip(map(int, self.claim.all("row")), map(int, self.claim.all("column")))
        return [*self.claim.cells("cell"), *(Cell(row, col) for row, col in numbered)]

    @property
    def sides(self) -> list[frozenset[Cell]]:
        return [frozenset(map(Cell.parse, side.split(" + "))) for side in self.claim.all("side")]


def example_doubts(
    statements: Sequence[Statement], given: dict[Statement, list[Rule]], grid: Grid
) -> Iterator[tuple[Statement, str]]:
    claims = [one for one in statements if one.relation in EXAMPLE_RELATIONS]
    for claim in claims[:MOST_EXAMPLES]:
        about = _illustrated(claim, statements)
        rules = list(dict.fromkeys(rule for one in dict.fromkeys(about) for rule in given.get(one, ())))
        is_of_undrawn_clue = about and not any(one in given for one in about)
        if not is_of_undrawn_clue and not _CHECKS[claim.relation](Example(claim, about, rules, grid)):
            yield claim, "its example does not follow from the rule as it was read"
    yield from ((claim, f"only {MOST_EXAMPLES} examples are checked") for claim in claims[MOST_EXAMPLES:])


def _illustrated(claim: Statement, statements: Sequence[Statement]) -> list[Statement]:
    """Return all that is said of the last clue that the example could be about, or the last rules of the grid."""
    stated = [one for one in statements if one.gives_rules]
    wanted = {slot for slot in claim.clue if slot != ("kind", "it")}
    fitting = [one for one in stated if one.sentence <= claim.sentence and wanted <= set(one.clue)]
    if not fitting:
        return []
    last = fitting[-1]
    if not last.get("kind"):
        return [one for one in fitting if one.sentence == last.sentence]
    return [one for one in stated if one.get("kind") == last.get("kind") and one.get("colour") == last.get("colour")]


def _sample_fits(example: Example) -> bool:
    figures, partners = example.figures, example.claim.all("partner")
    samples = [[*figures, int(partner)] for partner in partners] or [figures]
    return all(_digits_fit(example, digits) for digits in samples)


def _digits_fit(example: Example, digits: Sequence[int]) -> bool:
    claim = example.claim
    if claim.number("length", len(digits)) != len(digits) or claim.number("total", sum(digits)) != sum(digits):
        return False
    if claim.get("label") and not any(one.get("by") in ("label", claim.get("label")) for one in example.about):
        return False
    outcomes = _outcomes(example, digits)
    return bool(outcomes) and all(outcomes) != bool(claim.get("broken"))


def _outcomes(example: Example, digits: Sequence[int]) -> list[bool]:
    """Say for each type of rule whether a clue of it could hold the digits. Empty means that it cannot be told."""
    if len(digits) > LONGEST_SAMPLE or not set(digits) <= set(example.grid.digit_range):
        return []
    by_type: dict[str, bool] = {}
    for rule in example.rules:
        if not isinstance(rule, _SAMPLED) or isinstance(rule, RegionSum):
            return []
        if not by_type.get(rule.type):
            row = [*digits, sum(digits)] if isinstance(rule, Arrow) else digits
            grid = Grid(1, len(row), example.grid.digits)
            model = _laid_along(rule, grid, example, sum(digits))
            if any(rule_problems(model, grid)) or (isinstance(rule, Arrow) and not example.claim.get("total")):
                return []
            filled = Filled(grid, [model], {DIGITS: dict(zip(grid.cells, row))}, Surroundings())
            by_type[rule.type] = not model.faults(filled)
    return list(by_type.values())


def _laid_along(rule: Rule, row: Grid, example: Example, total: int) -> Rule:
    """Return the rule as it would be on the cells of a grid of one row, with the clue that the example supposes."""
    fields: dict[str, Any] = {"cells": row.cells, "branches": (), "shade": None, "within": None, "when": None}
    fields["layer"] = SHADING
    if isinstance(rule, Arrow):
        fields |= {"cells": row.cells[-2::-1], "bulb": row.cells[-1:]}
    is_labelled = any(one.get("by") == "label" for one in example.about)
    if is_labelled and (label := example.claim.number("label")):
        fields |= {"difference": label, "ratio": label, "total": label}
    elif is_labelled and isinstance(rule, Killer):
        fields["total"] = total
    return structs.replace(rule, **{name: value for name, value in fields.items() if name in rule.__struct_fields__})


def _inner_digits_fit(example: Example) -> bool:
    low, high = sorted(map(int, example.claim.all("end")))
    is_between = any(isinstance(rule, Between) for rule in example.rules)
    return is_between and sorted(example.figures) == list(range(low + 1, high))


def _own_count_fits(example: Example) -> bool:
    return len(set(example.figures)) == 1 and any(isinstance(rule, CountingCircles) for rule in example.rules)


def _equal_groups(rule: Rule, grid: Grid) -> Iterator[Sequence[Sequence[Cell]]]:
    """Yield each list of groups of cells to which the rule gives one sum."""
    if isinstance(rule, RegionSum):
        yield rule.stretches(grid)
    elif isinstance(rule, Arrow) and len(rule.bulb) == 1:
        yield [rule.bulb, rule.cells]
    elif isinstance(rule, Clone):
        yield from ([[cell], [copy]] for cell, copy in zip(rule.cells, rule.copy))


def _equal_sums_fit(example: Example) -> bool:
    groups = (one for rule in example.rules for one in _equal_groups(rule, example.grid))
    return any(set(example.sides) <= set(map(frozenset, one)) for one in groups)


def _cell_total_fits(example: Example) -> bool:
    return any(
        isinstance(rule, Killer | PairSum)
        and (frozenset(rule.cells), rule.total) == (example.sides[0], example.claim.number("total"))
        for rule in example.rules
    )


def _pointer_fits(example: Example) -> bool:
    claim = example.claim
    if claim.get("cell") and claim.get("row"):
        return False  # which of the two places came first is lost
    (source, target), (digit, found) = example.cells, example.figures
    if claim.get("own_row") and target != (claim.number("own_row"), _ORDINALS.index(claim.get("own_column")) + 1):
        return False
    for rule in example.rules:
        if isinstance(rule, Indexer) and source in rule.cells:
            house = dict(enumerate(rule.house(example.grid, source), 1))
            if (house.get(digit), house.get(found)) == (target, source):
                return True
    return False


def _apart_fits(example: Example) -> bool:
    groups = (group for rule in example.rules for group in rule.distinct_groups(example.grid))
    return any(set(example.cells) <= set(group) for group in groups)


def _same_position_fits(example: Example) -> bool:
    corners = {corner.removesuffix(" cell").removesuffix(" corner") for corner in example.claim.all("place")}
    is_disjoint = any(isinstance(rule, DisjointGroups) for rule in example.rules)
    return is_disjoint and len(corners) <= 1 and len(set(example.figures)) <= 1


_CHECKS: dict[str, Callable[[Example], bool]] = {
    "sample": _sample_fits,
    "inner-digits": _inner_digits_fit,
    "own-count": _own_count_fits,
    "equal-sums": _equal_sums_fit,
    "cell-total": _cell_total_fits,
    "pointer": _pointer_fits,
    "apart": _apart_fits,
    "same-position": _same_position_fits,
}
