"""Lines along the edges of cells, and the boxes that they enclose."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from setterkit.drawing import AnyShape, Cage, Line, colour_names, is_blank, is_invisible
from setterkit.drawing.geometry import edges_along, follows_grid_lines
from setterkit.drawing.limits import check_drawing
from setterkit.grid import MAX_SIDE, Cell, Cells, Grid, connected_groups, rectangle
from setterkit.grid.edges import Edge, edge
from setterkit.grouping import grouped
from setterkit.marks.mark import COLOURLESS, Mark


def is_along_edges(line: Line) -> bool:
    ends_on_points = all(abs(along - round(along)) < 0.1 for point in line.points for along in point)
    return follows_grid_lines(line) and ends_on_points and is_invisible(line.fill) and not is_invisible(line.color)


def find(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    """Yield a mark for each edge that a line covers. A ruling is thin, and a frame has the grid on one side only."""
    for index, line in enumerate(shapes):
        if isinstance(line, Line) and is_along_edges(line):
            for pair in edges_along(line):
                if kind := _kind(line, sum(cell in grid for cell in pair)):
                    yield Mark(kind, pair, (index,), line.color)


def _kind(line: Line, sides_on_grid: int) -> str | None:
    colours = colour_names(line.color)
    is_thick, is_plain = (line.thickness or 0) > 2, colours[:1] in (("black",), ("grey",))
    if sides_on_grid == 2:
        if is_thick and "black" in colours and "stroke-dasharray" not in line.more:
            return "wall"
        return "ruling" if is_plain and not is_thick else "edge-line"
    if is_plain:
        return "frame" if is_thick and sides_on_grid else None
    return None if is_blank(line.color) else "edge-line"


def thick_edges(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    """Yield a mark for each edge between two cells that a thick line of any colour covers for the most part."""
    lines = [(index, shape) for index, shape in enumerate(shapes) if isinstance(shape, Line) and _is_solid(shape)]
    masks = grouped((pair, (index, line)) for index, line in lines if is_blank(line.color) for pair in _covered(line))
    for index, line in lines:
        thickness = line.thickness or 0
        for pair in () if is_blank(line.color) else _covered(line):
            if grid.cell_set.issuperset(pair):
                # Layers as well as order decide what is on top, so a wall under a white line may still show.
                is_masked = any(at > index and (mask.thickness or 0) >= thickness for at, mask in masks.get(pair, ()))
                doubt = "a white line is drawn over a wall" if is_masked else ""
                yield Mark("thick-edge", pair, (index,), line.color, size=thickness, doubt=doubt)


def _is_solid(line: Line) -> bool:
    is_stroke = is_invisible(line.fill) and not is_invisible(line.color) and "stroke-dasharray" not in line.more
    return is_stroke and (line.thickness or 0) > 2 and follows_grid_lines(line)


def _covered(line: Line) -> Iterator[Edge]:
    """Leave out the stubs, such as those on either side of a door."""
    for start, end in pairwise(line.points):
        (top, bottom), (left, right) = map(sorted, zip(start, end))
        for first, second in edges_along(Line(points=(start, end))):
            if first.row == second.row:
                share = min(bottom, first.row) - max(top, first.row - 1)
            else:
                share = min(right, first.col) - max(left, first.col - 1)
            if share > 0.5:
                yield first, second


def outlined_areas(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    """Yield the areas that have the thick border of a box, where they are not the grid's boxes."""
    for index, cage in enumerate(shapes):
        if isinstance(cage, Cage) and cage.box and (cells := tuple(sorted(grid.cell_set.intersection(cage.cells)))):
            yield Mark("outlined-area", cells, (index,), COLOURLESS)


def boxes_from_lines(shapes: Sequence[AnyShape], rows: int, cols: int) -> list[Cells]:
    """Return the areas that thick lines of any colour enclose, if there are n of n cells each; otherwise none."""
    check_drawing(shapes)
    thick = (shape for shape in shapes if isinstance(shape, Line) and (shape.thickness or 0) > 2)
    walls = {
        pair for line in thick if not is_blank(line.color) and follows_grid_lines(line) for pair in edges_along(line)
    }
    if not walls or max(rows, cols) > MAX_SIDE:
        return []
    # The margin is included, so that spare cells round the grid fall into one area with it.
    areas = connected_groups(
        rectangle(Cell(0, 0), Cell(rows + 1, cols + 1)),
        lambda cell: [side for side in cell.sides() if edge(cell, side) not in walls],
    )[1:]
    return areas if len(areas) > 3 and all(len(area) == len(areas) for area in areas) else []
