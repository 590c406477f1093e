"""Boxes that are drawn as thick lines along the grid, not given as regions."""

from collections.abc import Sequence
from itertools import pairwise

from setterkit.drawing import AnyShape, Line, is_blank
from setterkit.drawing.geometry import follows_grid_lines
from setterkit.drawing.limits import check_drawing
from setterkit.grid import MAX_SIDE, Cell, Cells, connected_groups, rectangle


def boxes_from_lines(shapes: Sequence[AnyShape], rows: int, cols: int) -> list[Cells]:
    """Return the areas that thick lines enclose, if there are n of n cells each; otherwise none."""
    check_drawing(shapes)
    walls: set[tuple[Cell, Cell]] = set()
    for shape in shapes:
        if (
            isinstance(shape, Line)
            and (shape.thickness or 0) > 2
            and not is_blank(shape.color)
            and follows_grid_lines(shape)
        ):
            for start, end in pairwise(shape.points):
                (top, bottom), (left, right) = (
                    sorted(max(-1, min(round(one), MAX_SIDE + 1)) for one in along) for along in zip(start, end)
                )
                walls.update((Cell(top, col + 1), Cell(top + 1, col + 1)) for col in range(left, right))
                walls.update((Cell(row + 1, left), Cell(row + 1, left + 1)) for row in range(top, bottom))
    if not walls or max(rows, cols) > MAX_SIDE:
        return []
    # The margin is included, so that spare cells round the grid fall into one area with it.
    areas = connected_groups(
        rectangle(Cell(0, 0), Cell(rows + 1, cols + 1)),
        lambda cell: [side for side in cell.sides() if (min(cell, side), max(cell, side)) not in walls],
    )[1:]
    return areas if len(areas) > 3 and all(len(area) == len(areas) for area in areas) else []
