"""From a line to the items that say just that."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, pairwise
from typing import Any, NamedTuple

from setterkit.formats.iss.notation import InexactError, Items, Notation, item, need
from setterkit.grid import Cell, Cells, Grid
from setterkit.grid.paths import is_closed, windows
from setterkit.rules.lines import sets, steps, sums
from setterkit.rules.lines.base import LineClue

_LARGEST_SUM_LINE = 30


class _OwnLine(NamedTuple):
    """One of ISS's own lines. It takes one open path that passes no cell twice, unless it takes `any_shape`."""

    name: str
    setting: str = ""
    """The attribute of the rule that goes before its cells."""
    fits: Callable[[Any, Notation], bool] = lambda rule, notation: True
    any_shape: bool = False


_OWN_LINES: dict[type[LineClue], _OwnLine] = {
    steps.Thermometer: _OwnLine("Thermo", fits=lambda rule, _: not rule.slow),
    steps.Entropic: _OwnLine("Entropic", fits=lambda _, notation: notation.digits == range(1, 10)),
    steps.Modular: _OwnLine("Modular", "kind_count"),
    steps.Parity: _OwnLine("Modular", "kind_count"),
    sets.Renban: _OwnLine("Renban", any_shape=True),
    sets.Palindrome: _OwnLine("Palindrome"),
    sets.Between: _OwnLine("Between", fits=lambda rule, _: len(rule.cells) > 2),
    sets.Lockout: _OwnLine("Lockout", "gap", lambda rule, _: rule.gap > 0),
    sums.DoubleArrow: _OwnLine("DoubleArrow", fits=lambda rule, _: len(rule.cells) > 2),
    sums.RegionSum: _OwnLine(
        "RegionSumLine", fits=lambda rule, notation: notation.has_usual_boxes and not rule.merge_visits
    ),
    sums.Zipper: _OwnLine("Zipper"),
    sums.TenLine: _OwnLine("SumLine", "total"),
}


def line_items(notation: Notation, rule: LineClue) -> Items:
    if isinstance(rule, sums.TenLine):  # ISS takes a line of nothing but zeros as sound
        need(rule.total <= _LARGEST_SUM_LINE and 0 not in notation.digits)
    own, is_plain = _OWN_LINES.get(type(rule)), len(rule.paths) == 1 and is_simple(rule.cells)
    if own and (is_plain or own.any_shape) and own.fits(rule, notation):
        settings = [getattr(rule, own.setting)] if own.setting else []
        yield item(own.name, *settings, *rule.reach(notation.grid))
    else:
        yield from _in_parts(notation, rule)


def _in_parts(notation: Notation, rule: LineClue) -> Items:
    path, grid = rule.cells, notation.grid
    match rule:
        case steps.Thermometer():
            for step in rule.steps:
                yield from notation.pair(int.__le__ if rule.slow else int.__lt__, *step)
        case steps.Whisper():
            yield from (item("Whisper", rule.gap, *branch) for branch in rule.paths)
        case steps.WindowLine():
            for window in windows(rule.paths, rule.kind_count):
                for pair in combinations(window, 2):
                    yield from notation.pair(partial(_differ_in_kind, rule, grid), *pair)
        case sets.Nabner():
            for pair in combinations(rule.reach(grid), 2):
                yield from notation.pair(partial(are_apart, 2), *pair)
        case sets.Palindrome():
            for pair in zip(path[: len(path) // 2], path[::-1]):
                yield from notation.pair(int.__eq__, *pair)
        case sets.Between(cells=(_, _)):
            pass  # nothing lies between its ends
        case sums.Arrow(bulb=(circle,)) if is_simple((circle, *path)):
            yield item("Arrow", circle, *path)
        case sums.Arrow(bulb=pill) if _is_usual_pill(pill, notation) and is_simple(pill + path):
            yield item("PillArrow", len(pill), *pill, *path)
        case sums.Arrow():
            yield from notation.sum(0, path, [(cell, 10**power) for power, cell in enumerate(rule.bulb[::-1])])
        case sums.DoubleArrow():
            yield from notation.equal_sums([path[1:-1], (path[0], path[-1])])
        case sums.RegionSum():
            yield from notation.equal_sums(rule.stretches(grid))
        case sums.Zipper():
            half = len(path) // 2
            middle = [(path[half],)] if len(path) % 2 else []
            yield from notation.equal_sums([*zip(path[:half], path[::-1]), *middle])
        case sums.TenLine() if is_closed(path) and is_simple(path[1:]):
            # ISS's LOOP lets a stretch run round and round, so each place for the first cut is a branch.
            turns = (path[start:-1] + path[:start] for start in range(len(path) - 1))
            yield "".join([".Or", *(item("SumLine", rule.total, *turn) for turn in turns), ".End"])
        case _:
            raise InexactError


def _is_usual_pill(pill: Cells, notation: Notation) -> bool:
    """ISS sorts a pill's cells, and allows only the first of them a digit above 9."""
    reads_on = all(second in (first.moved(0, 1), first.moved(1, 0)) for first, second in pairwise(pill))
    return len(pill) in (2, 3) and reads_on and notation.digits[-1] <= 9


def _differ_in_kind(rule: steps.WindowLine, grid: Grid, first: int, second: int) -> bool:
    return rule.kind_name(first, grid) != rule.kind_name(second, grid)


def is_simple(path: Sequence[Cell]) -> bool:
    return len(set(path)) == len(path)


def are_apart(gap: int, first: int, second: int) -> bool:
    return abs(first - second) >= gap
