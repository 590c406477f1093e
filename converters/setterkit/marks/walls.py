"""Lines along the edges of cells, and the boxes that they enclose."""

from collections.abc import Iterator, Sequence

from setterkit.drawing import AnyShape, Line, colour_names, is_blank, is_invisible
from setterkit.drawing.geometry import edges_along, follows_grid_lines
from setterkit.drawing.limits import check_drawing
from setterkit.grid import MAX_SIDE, Cell, Cells, Grid, connected_groups, rectangle
from setterkit.grid.edges import edge
from setterkit.marks.mark import Mark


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
