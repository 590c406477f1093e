"""From a picture and its board to the scenes that it may be."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from msgspec import structs

from setterkit.drawing import standard
from setterkit.drawing.colours import BLACK, WHITE, colour_names
from setterkit.drawing.geometry import cell_at, follows_grid_lines, off_centre
from setterkit.drawing.shapes import AnyShape, Cage, Line, Stamp
from setterkit.drawing.visibility import has_body
from setterkit.formats.common.margins import sort_writing, with_painted_holes
from setterkit.formats.penpa import strokes, styles, tags
from setterkit.formats.penpa.board import PlacedGrid, borders_of, is_thick_black
from setterkit.formats.penpa.picture import Picture
from setterkit.genres import GENRES
from setterkit.genres.kit.genre import Penpa
from setterkit.grid import Grid
from setterkit.grid.edges import Edge
from setterkit.reading.scene import Scene
from setterkit.rules.houses import is_normal_sudoku

_GUIDE_STEP = 5


def as_drawn(picture: Picture, segments: Sequence[strokes.Segment], board: PlacedGrid, text: str) -> Scene:
    on_canvas = [*picture.shapes, *_lines(segments, board, picture.document.grid_style)]
    grid, shapes = with_painted_holes(board.grid, [shape.moved(-board.top, -board.left) for shape in on_canvas])
    givens, writing = sort_writing(((board.inward(cell), text) for cell, text in picture.written.items()), grid)
    writing = [_as_label(mark, grid) for mark in writing]
    shapes = [*sorted(_without_hidden_discs(shapes), key=_depth), *writing]
    return Scene(
        grid=grid,
        has_boxes=board.has_boxes,
        text=text,
        givens=givens,
        shapes=[_legible(shape, board.grid) for shape in shapes],
        genre=tags.named_genre(picture.document),
    )


def other_readings(scene: Scene) -> Iterator[Scene]:
    """Yield what else the drawing may mean. One of these counts only if all of it is understood."""
    grid, habits = scene.grid, GENRES[scene.genre].penpa if scene.genre else Penpa()
    if habits.has_circles_for_unknowns:
        yield replace(scene, shapes=[_asking(shape) for shape in scene.shapes])
    if habits.has_guide_lines and _are_guides(scene):
        shapes = [shape for shape in scene.shapes if not _is_black_edge(shape)]
        yield replace(scene, grid=structs.replace(grid, regions=None), has_boxes=False, shapes=shapes)
    if habits.has_grey_blocks and (blocked := _with_grey_blocks(scene)):
        yield blocked
    if scene.has_boxes and not is_normal_sudoku(grid):  # walls that are clues may happen to close a room
        walls = [standard.wall(*pair) for pair in sorted(borders_of(grid.boxes) - borders_of([grid.cells]))]
        yield replace(scene, grid=structs.replace(grid, regions=None), has_boxes=False, shapes=[*scene.shapes, *walls])


def _lines(segments: Sequence[strokes.Segment], board: PlacedGrid, grid_style: Sequence[str]) -> Iterator[Line]:
    """Yield the lines, apart from those that only draw the grid, its frame or its boxes."""
    drawn = {segment.edge for segment in segments}
    # Among dots, a few black edges are given pieces of a loop; only all of them together are a frame or a grid.
    is_dotted = grid_style[1] == "1" and grid_style[0] != "1"
    borders = set() if is_dotted and grid_style[2] != "1" and not board.borders <= drawn else board.borders
    inner = {tuple(cell.moved(board.top, board.left) for cell in pair) for pair in board.grid.edges}
    shows_thin_lines = grid_style[0] == "2" or (is_dotted and not inner <= drawn)
    others = []
    for segment in segments:
        is_thin_black = segment.style in styles.THIN_PENS and colour_names(segment.colour) == ("black",)
        if segment.edge and is_thick_black(segment):
            if segment.edge not in borders:
                yield standard.wall(*segment.edge)
        elif not (segment.edge and is_thin_black) or shows_thin_lines:
            others.append(segment)
    yield from strokes.joined(others)


def _depth(shape: AnyShape) -> int:
    """Return where SudokuPad paints the shape, so that the order survives a conversion."""
    return (0 if shape.layer == "under" else 3) if isinstance(shape, Stamp) else 2 if isinstance(shape, Cage) else 1


def _without_hidden_discs(shapes: list[AnyShape]) -> Iterator[AnyShape]:
    """Penpa+ puts white numbers on black discs, which do not show in a black cell."""
    fills = (shape for shape in shapes if isinstance(shape, Stamp) and shape.fill == BLACK and not shape.rounded)
    black = {mark.center for mark in fills if mark.width == 1}
    for shape in shapes:
        if not (isinstance(shape, Stamp) and shape.rounded and shape.fill == BLACK and shape.center in black):
            yield shape
        elif shape.text:
            yield standard.number(cell_at(shape.center), shape.text, on_black=True)


def _as_label(shape: AnyShape, grid: Grid) -> AnyShape:
    """Other formats have no cells to write in beyond the grid."""
    if isinstance(shape, Stamp) and cell_at(shape.center) not in grid:
        return standard.number(cell_at(shape.center), shape.text)
    return shape


def _legible(shape: AnyShape, grid: Grid) -> AnyShape:
    """A missing cell is white in Penpa+ and dark everywhere else, so black writing there gets a white ground."""
    if not isinstance(shape, Stamp) or not shape.text or shape.color or has_body(shape):
        return shape
    if cell_at(shape.center) not in grid.holes:
        return shape
    size = 0.4 if off_centre(shape.center) else 0.8
    return structs.replace(shape, width=size, height=size, fill=WHITE, layer="over")


def _asking(shape: AnyShape) -> AnyShape:
    is_blank_disc = isinstance(shape, Stamp) and shape.rounded and shape.font_size and not shape.text
    return structs.replace(shape, text="?") if is_blank_disc else shape


def _with_grey_blocks(scene: Scene) -> Scene | None:
    """Return the scene with holes for its grey cells, if its clues are in them and its thick lines go round them."""
    grid, marks = scene.grid, [shape for shape in scene.shapes if isinstance(shape, Stamp)]
    fills = {id(mark): mark for mark in marks if mark.width == 1 and colour_names(mark.fill) == ("grey",)}
    grey = {cell_at(mark.center) for mark in fills.values()}
    clues = {cell_at(mark.center): mark.text for mark in marks if mark.text}
    if not grey < grid.cell_set or not clues.keys() <= grey or any(map(grey.isdisjoint, _inner_edges(scene))):
        return None
    rest = (shape for shape in scene.shapes if id(shape) not in fills and not _is_black_edge(shape))
    shapes = [structs.replace(one, color=WHITE) if isinstance(one, Stamp) and one.text else one for one in rest]
    holed = structs.replace(grid, regions=None, holes=tuple(sorted(grey.union(grid.holes))))
    return replace(scene, grid=holed, has_boxes=False, shapes=shapes)


def _is_black_edge(shape: AnyShape) -> bool:
    return isinstance(shape, Line) and follows_grid_lines(shape) and colour_names(shape.color) == ("black",)


def _are_guides(scene: Scene) -> bool:
    """Say whether all lines between cells are those that help to count, after every fifth row and column."""
    return all((one.col if one.row == other.row else one.row) % _GUIDE_STEP == 0 for one, other in _inner_edges(scene))


def _inner_edges(scene: Scene) -> list[Edge]:
    """Return the edges between cells that have a black line."""
    grid = scene.grid
    lines = (shape for shape in scene.shapes if isinstance(shape, Line) and _is_black_edge(shape))
    edges = {strokes.edge_along(*step) for line in lines for step in pairwise(line.points)}
    edges |= borders_of(grid.boxes if scene.has_boxes else ())
    return [pair for pair in edges if pair and grid.cell_set.issuperset(pair)]
