"""How tightly shaded cells can be packed, if they may not touch and may not cut the unshaded ones in two.

Take the grid points, with the whole frame as one. A shaded cell ties its corners together, and a ring of such ties
would cut the unshaded cells off. So each shaded cell leaves three groups of points fewer: two if it is on the frame,
one in a corner. A crowded room uses up nearly all its points, which a solver would need hours to find out.
"""

from collections.abc import Set

from setterkit.grid import Cell, rectangle
from setterkit.grouping import grouped
from setterkit.rules.board import Board
from setterkit.solver import sums
from setterkit.solver.model import Literal

LITTLE_SLACK, MOST_SLACK = 12, 60
"""A bound with more than a little slack waits for a long search, in which the rooms round about may use that up."""


def limit_waste(board: Board, layer: str, area: Set[Cell], count: int) -> None:
    """Bound the untouched points and empty stretches of frame in an area that has so many shaded cells."""
    model, grid, shaded = board.model, board.grid, board.all_with("shaded", layer)
    points: dict[Cell, list[Literal]] = {}
    for cell in sorted(area):
        for point in rectangle(cell, cell.moved(1, 1)):
            if 1 < point.row <= grid.rows and 1 < point.col <= grid.cols:
                points.setdefault(point, []).append(shaded[cell])
    # Two neighbours along the frame hold one shaded cell at most.
    stretches: list[list[Cell]] = []
    for side in (grid.row(1), grid.row(grid.rows), grid.column(1), grid.column(grid.cols)):
        stretches.append([])
        for cell in side:
            if cell not in area or len(stretches[-1]) == 2:
                stretches.append([])
            if cell in area:
                stretches[-1].append(cell)
    stretches = list(filter(None, stretches))
    slack = len(points) + len(stretches) - 3 * count - (not stretches)

    def post() -> None:
        groups = grouped([*points.items(), *((cells[0], [shaded[cell] for cell in cells]) for cells in stretches)])
        wasted = [-model.any_of(group) for place in sums.in_compact_order(groups) for group in groups[place]]
        sums.at_most(model, wasted, slack)

    if count and slack <= LITTLE_SLACK:
        post()
    elif count and slack <= MOST_SLACK:
        board.later_lemmas.append(post)
