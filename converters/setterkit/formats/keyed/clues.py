"""Clues that both editors hold in the same way."""

from collections.abc import Iterator

from setterkit.formats.common.json_values import BadEntryError, as_list, whole
from setterkit.formats.keyed.reader import Piece
from setterkit.grid import MAX_DIGIT, Cells, Grid
from setterkit.rules.base import Rule
from setterkit.rules.lines.sums import Arrow
from setterkit.rules.pairs import BlackDot, PairSum, WhiteDot


def arrows(bulb: Cells, paths: list[Cells], grid: Grid) -> Iterator[Piece]:
    """Yield a rule for each path, whose first cell is in the bulb; or the bare bulb, if it has no path."""
    shafts = [path for path in paths if len(path) > 1]
    if not bulb or any(path[0] not in bulb for path in shafts):
        raise BadEntryError("an arrow does not start in its bulb")
    yield from (Arrow(bulb=bulb, cells=path[1:]) for path in shafts)
    if not shafts:
        yield Arrow(bulb=bulb, cells=bulb[:1]).draw(grid)[-1]


def pair_number(rule: WhiteDot | BlackDot | PairSum) -> int:
    return rule.difference if isinstance(rule, WhiteDot) else rule.ratio if isinstance(rule, BlackDot) else rule.total


def dot(kind: type[Rule], cells: Cells, number: object) -> Rule:
    if kind is WhiteDot:
        return WhiteDot(cells=cells, difference=whole(number, 0, 1000))
    return BlackDot(cells=cells, ratio=whole(number, 1, 1000))


def as_digits(listed: object) -> tuple[int, ...]:
    return tuple(whole(digit, 0, MAX_DIGIT) for digit in as_list(listed))
