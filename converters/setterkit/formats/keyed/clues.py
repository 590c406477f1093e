"""Clues that both editors hold in the same way."""

from collections.abc import Iterator

from setterkit.formats.common.json_values import (
    UnfitError,
)
from setterkit.formats.keyed.reader import Piece
from setterkit.grid import Cells, Grid
from setterkit.rules.lines.sums import Arrow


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
