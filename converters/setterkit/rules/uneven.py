"""Which rules have a meaning on a grid where a cell may be empty, or hold two digits.

Any other rule is neither checked nor encoded there, and the puzzle is undecided until the setter states it.
"""

from collections.abc import Sequence

from setterkit.grid import Grid
from setterkit.rules.declaration import Declaration

_ON_BOTH = {
    *("latin", "sudoku", "anti-knight", "anti-king", "quadruple"),
    *("killer", "arrow", "little-killer", "cell-value", "formula"),
}
_WITH_EMPTY_CELLS = {*_ON_BOTH, "deconstruction"}
_WITH_TWO_DIGITS = {*_ON_BOTH, "schrodinger", "shared-givens", "xv", "double-arrow", "region-sum"}
_ON_VALUES_ALONE = {
    *("white-dot", "black-dot", "xv", "less-than", "equal", "unequal", "wall", "odd", "even", "maximum", "minimum"),
    *("all-dots-given", "all-xv-given", "non-consecutive", "neighbour-gap", "frame-sum", "skyscraper"),
    *("thermometer", "whisper", "modular", "parity", "renban", "nabner", "palindrome", "between", "lockout"),
    *("double-arrow", "region-sum", "zipper", "ten-line"),
}
"""Setters differ on whether these go by a cell's value, by each of its digits, or pass an empty cell by."""

_ABOUT_BOXES = ("sudoku", "frame-sum", "one-per-house")


def is_settled_by_custom(rule: Declaration, grid: Grid) -> bool:
    if rule.type == "arrow" and len(getattr(rule, "bulb", ())) > 1:
        return False
    return not rule.needs_digits or rule.type in (_WITH_EMPTY_CELLS if grid.has_empty_cells else _WITH_TWO_DIGITS)


def is_settled_by_values(rule: Declaration) -> bool:
    """Say whether the rule has a meaning once the puzzle says what such a cell counts as."""
    return rule.type in _ON_VALUES_ALONE


def has_meaning(rule: Declaration, grid: Grid) -> bool:
    return not grid.is_uneven or is_settled_by_custom(rule, grid) or is_settled_by_values(rule)


def types_about_boxes(rules: Sequence[Declaration]) -> list[str]:
    """Return the rules that go by the grid's own boxes, which are not those that a solver places."""
    return list(dict.fromkeys(rule.type for rule in rules if rule.needs_boxes or rule.type in _ABOUT_BOXES))
