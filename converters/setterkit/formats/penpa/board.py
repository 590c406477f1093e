"""Find the grid on the canvas, and its boxes, from the cells and the thick lines."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from setterkit.drawing import WHITE, Line, Stamp, cell_at, centre, colour_names
from setterkit.errors import InputError
from setterkit.formats.common.margins import check_size
from setterkit.formats.penpa import styles
from setterkit.formats.penpa.picture import Picture
from setterkit.formats.penpa.strokes import Segment, edge_along
from setterkit.grid import Cell, Cells, Grid, connected_groups, rectangle
from setterkit.grid.edges import Edge, corners, edge


class PlacedGrid(NamedTuple):
    grid: Grid
    top: int
    left: int
    has_boxes: bool
    borders: set[Edge]
    """The edges on the canvas that outline the grid and its boxes."""

    def inward(self, cell: Cell) -> Cell:
        return cell.moved(-self.top, -self.left)


def borders_of(areas: Iterable[Collection[Cell]]) -> set[Edge]:
    return {edge(cell, side) for area in map(set, areas) for cell in area for side in cell.sides() if side not in area}


def is_thick_black(segment: Segment) -> bool:
    pen = styles.PENS[segment.style]
    return pen.thickness > 2 and not pen.dashes and colour_names(segment.colour) == ("black",)


def find_board(picture: Picture, segments: Sequence[Segment]) -> PlacedGrid:
    try:
        cells = {cell_at(point) for point in picture.points(picture.document.cells)}
    except ValueError:
        raise InputError("the link is damaged: its board has cells that are not on its canvas") from None
    has_frame = bool(cells) and picture.document.grid_style[2] == "1"
    cells = cells or picture.document.lattice.cells  # the setter has drawn the whole grid by hand
    drawn = {found for segment in segments if (found := segment.edge)}
    erased = _erased_edges(picture) - drawn
    frame = borders_of([cells]) - erased if has_frame else set()
    cells = _without_erased_rim(cells, erased)
    cells, blocks = _without_clue_strips(cells, picture)
    walls = {found for segment in segments if is_thick_black(segment) and (found := segment.edge)}
    boxes = _boxes(cells, walls, frame)
    if boxes:
        cells = {cell for box in boxes for cell in box}
    elif not frame:
        cells = _inside_drawn_frame(cells, walls) or cells
    first, last = _bounds(cells)
    top, left = first.row - 1, first.col - 1
    check_size(last.row - top, last.col - left)
    holes = tuple(cell.moved(-top, -left) for cell in rectangle(first, last) if cell not in cells or cell in blocks)
    grid = Grid(last.row - top, last.col - left, holes=holes)
    _show_gaps(picture, sorted(pair for pair in erased if cells.issuperset(pair)))
    if not boxes and len(rooms := _areas(cells, walls | borders_of([cells]))) > 1:
        boxes = rooms if (borders_of(rooms) - borders_of([cells])) & walls else []
    if boxes:
        grid = grid.with_boxes([cell.moved(-top, -left) for cell in box] for box in boxes)
    return PlacedGrid(grid, top, left, bool(boxes), borders_of(boxes or [cells]))


def _erased_edges(picture: Picture) -> set[Edge]:
    found: set[Edge] = set()

    def read_erased(picture: Picture, key: str, *_: Any) -> None:
        start, end = map(picture.point, key.split(","))
        found.update(filter(None, [edge_along(start, end)]))

    picture.read("deletelineE", read_erased)
    return found


def _without_erased_rim(cells: set[Cell], erased: set[Edge]) -> set[Cell]:
    """Setters make room for outside clues by erasing the lines of a larger grid."""
    whole = {cell for cell in cells if not any(edge(cell, side) in erased for side in cell.sides())}
    if not whole or not erased & borders_of([cells]):
        return cells
    return cells.intersection(rectangle(*_bounds(whole)))


def _without_clue_strips(cells: set[Cell], picture: Picture) -> tuple[set[Cell], set[Cell]]:
    """A Kakuro has its outer sums in a first row and column of blocks. Return the other cells, and the blocks."""
    blocks = {cell_at(shape.center) for shape in picture.shapes if isinstance(shape, Stamp) and _is_block(shape)}
    first, _ = _bounds(cells)
    strips = {cell for cell in cells if cell.row == first.row or cell.col == first.col}
    return (cells - strips, blocks) if strips <= blocks and not cells <= blocks else (cells, set())


def _is_block(stamp: Stamp) -> bool:
    return "kakuro" in stamp.more.get(styles.NATIVE, ())


def _inside_drawn_frame(cells: set[Cell], walls: set[Edge]) -> set[Cell]:
    inside = {cell for area in _areas(cells, walls) for cell in area}
    return inside if _is_rectangle(inside) and not any(map(inside.isdisjoint, walls)) else set()


def _bounds(cells: Collection[Cell]) -> tuple[Cell, Cell]:
    rows, cols = zip(*cells)
    return Cell(min(rows), min(cols)), Cell(max(rows), max(cols))


def _is_rectangle(cells: Collection[Cell]) -> bool:
    """Say whether the cells fill a rectangle that is large enough to be a grid."""
    return len(cells) >= 9 and len(rectangle(*_bounds(cells))) == len(cells)


def _areas(cells: set[Cell], walls: set[Edge]) -> list[Cells]:
    """Return the groups of cells that have walls all round."""
    groups = connected_groups(cells, lambda cell: [side for side in cell.sides() if edge(cell, side) not in walls])
    return [group for group in groups if borders_of([group]) <= walls]


def _boxes(cells: set[Cell], walls: set[Edge], frame: set[Edge]) -> list[Cells]:
    """Return n boxes of n cells that fill a square, which may lie inside a larger board."""
    for lines in (walls | frame, walls, walls | borders_of([cells])):
        areas = _areas(cells, lines)
        inside = {cell for area in areas for cell in area}
        if len(areas) > 3 and all(len(area) == len(areas) for area in areas) and _is_rectangle(inside):
            first, last = _bounds(inside)
            if last.row - first.row == last.col - first.col:
                return areas
    return []


def _show_gaps(picture: Picture, gaps: Sequence[Edge]) -> None:
    """A gap in a grid line may join two cells, unless it only makes room for a mark."""
    marked = {getattr(shape, "center", None) for shape in picture.shapes}
    for first, second in gaps:
        if centre(first, second) not in marked:
            points = tuple((float(row - 1), float(col - 1)) for row, col in corners(first, second))
            more = {"target": "overlay", styles.NATIVE: styles.GAP}
            picture.shapes.append(Line(points=points, color=WHITE, thickness=3, more=more))
            picture.doubt("a gap in the grid lines", centre(first))
