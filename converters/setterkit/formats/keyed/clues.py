"""Clues that both editors hold in the same way."""

from collections.abc import Iterator

from msgspec import structs

from setterkit.formats.common.json_values import UnfitError, as_list, whole
from setterkit.formats.keyed.reader import Piece
from setterkit.grid import MAX_DIGIT, SHADING, Cells, Grid
from setterkit.rules.base import Marked, Rule
from setterkit.rules.lines.sums import Arrow
from setterkit.rules.pairs import BlackDot, PairSum, WhiteDot


def arrows(bulb: Cells, paths: list[Cells], grid: Grid) -> Iterator[Piece]:
    """Yield a rule for each path, whose first cell is in the bulb; or the bare bulb, if it has no path."""
    shafts = [path for path in paths if len(path) > 1]
    if not bulb or any(path[0] not in bulb for path in shafts):
        raise UnfitError("an arrow does not start in its bulb")
    yield from (Arrow(bulb=bulb, cells=path[1:]) for path in shafts)
    if not shafts:
        yield Arrow(bulb=bulb, cells=bulb[:1]).draw(grid)[-1]


def arrow_path(rule: Arrow) -> Cells:
    first = rule.cells[0]
    return min(rule.bulb, key=lambda cell: (cell.row - first.row) ** 2 + (cell.col - first.col) ** 2), *rule.cells


def as_keyed(rule: Rule) -> Rule:
    """Return what a key can hold of a rule. That its cells have a shade is left to the text."""
    return structs.replace(rule, shade=None, layer=SHADING) if isinstance(rule, Marked) and rule.shade else rule


def pair_number(rule: WhiteDot | BlackDot | PairSum) -> int:
    return rule.difference if isinstance(rule, WhiteDot) else rule.ratio if isinstance(rule, BlackDot) else rule.total


def dot(kind: type[Rule], cells: Cells, number: object) -> Rule:
    if kind is WhiteDot:
        return WhiteDot(cells=cells, difference=whole(number, 0, 1000))
    return BlackDot(cells=cells, ratio=whole(number, 1, 1000))


def as_digits(listed: object) -> tuple[int, ...]:
    return tuple(whole(digit, 0, MAX_DIGIT) for digit in as_list(listed))
