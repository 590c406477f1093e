"""From a Penpa+ link to a puzzle."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from msgspec import structs

from setterkit.drawing import WHITE, AnyShape, Cage, Line, Mark, colour_names
from setterkit.errors import InputError, OnWarning
from setterkit.formats.frame import sort_writing
from setterkit.formats.penpa import answers, link, numbers, strokes, styles, symbols, tags
from setterkit.formats.penpa.board import Board, find_board, is_thick_black
from setterkit.formats.penpa.cages import read_cages
from setterkit.formats.penpa.picture import Picture
from setterkit.formats.penpa.sheet import PLAIN_GRID, Sheet, empty_layer, parse
from setterkit.formats.sudokupad.writer import drawn_boxes, hole_mask
from setterkit.grid import Cell, Grid, cell_names
from setterkit.puzzle import Puzzle
from setterkit.reading.marks.feature import cell_at, has_body
from setterkit.reading.marks.leftovers import follows_grid_lines, place_of
from setterkit.reading.reader import NO_HOUSES, read_scene
from setterkit.reading.scene import Scene
from setterkit.reading.wording import without_standard_stones

IMAGE = "the link has a background image, which may show clues"

_BOTTOM_UP = {
    "surface": symbols.read_surface,
    "squareframe": strokes.read_band,
    "thermo": strokes.read_thermometer,
    "nobulbthermo": strokes.read_wide_line,
    "arrows": strokes.read_sum_arrow,
    "direction": strokes.read_arrow,
    "polygon": strokes.read_polygon,
    "symbol": symbols.read_symbol,
    "number": numbers.read_number,
    "numberS": numbers.read_small_number,
}


def read(address: str, warn: OnWarning, rules_text: str | None = None) -> Puzzle:
    keys = link.parameters(address)
    if not keys.get("p"):
        raise InputError("the link leads to Penpa+, but holds no puzzle; use Share there, and give that link")
    text = link.expanded(link.inflate(keys["p"], "its puzzle"))
    sheet = parse(text, is_copy_of_a_solve=keys.get("l") == "solvedup" or "r" in keys)
    puzzle, board = from_sheet(sheet, rules_text)
    return answers.with_solution(puzzle, sheet, board, keys.get("a"), warn)


def from_sheet(sheet: Sheet, rules_text: str | None = None) -> tuple[Puzzle, Board]:
    picture = Picture(sheet)
    for name, read_entry in _BOTTOM_UP.items():
        picture.read(name, read_entry)
    read_cages(picture)
    segments = strokes.read_segments(picture)
    board = find_board(picture, segments)
    for name, part in sheet.problem.items():
        if part and name not in (*empty_layer(), "freeline", "freelineE"):
            picture.doubt(f'things of a kind not known here ("{name[:30]}")')
    on_canvas = [*picture.shapes, *_lines(segments, board, sheet)]
    grid, shapes = _with_holes(board.grid, [shape.moved(-board.top, -board.left) for shape in on_canvas])
    givens, writing = sort_writing(((board.inward(cell), text) for cell, text in picture.written.items()), grid)
    scene = Scene(
        grid=grid,
        has_boxes=board.has_boxes,
        text=sheet.rules if rules_text is None else rules_text,
        givens=givens,
        shapes=[_legible(shape, board.grid) for shape in (*sorted(shapes, key=_depth), *writing)],
    )
    puzzle: Puzzle = without_standard_stones(_read(scene))
    unread = [*_doubts(picture, board), *_stray_walls(puzzle), *tags.unstated(sheet.tags, puzzle)]
    unused = grid.boxes if board.has_boxes and set(grid.boxes) != set(drawn_boxes(puzzle)) else ()
    return structs.replace(
        puzzle,
        title=sheet.title,
        author=sheet.author,
        unread=(*puzzle.unread, *unread, *[IMAGE] * bool(sheet.image)),
        drawing=(*puzzle.drawing, *(Cage(cells=box, box=True) for box in unused)),
        extras={"penpa": extras} if (extras := _extras(sheet)) else {},
    ), board


def _read(scene: Scene) -> Puzzle:
    """A link has no setting for repeats in rows and columns, but too few digits to fill them say as much."""
    puzzle = read_scene(scene)
    if puzzle.unread == (NO_HOUSES,) and len(puzzle.grid.digit_range) < min(puzzle.grid.rows, puzzle.grid.cols):
        return read_scene(replace(scene, lines_may_repeat=True))
    return puzzle


def _lines(segments: Sequence[strokes.Segment], board: Board, sheet: Sheet) -> Iterator[Line]:
    """Yield the lines, apart from those that only draw the grid, its frame or its boxes."""
    others = []
    for segment in segments:
        is_thin_black = segment.style in styles.THIN_PENS and colour_names(segment.colour) == ("black",)
        if segment.edge and is_thick_black(segment):
            if segment.edge not in board.borders:
                yield strokes.wall(*segment.edge)
        elif not (segment.edge and is_thin_black and sheet.grid_style[0] != "2"):
            others.append(segment)
    yield from strokes.joined(others)


def _depth(shape: AnyShape) -> int:
    """Return where SudokuPad paints the shape, so that the order survives a conversion."""
    return (0 if shape.layer == "under" else 3) if isinstance(shape, Mark) else 2 if isinstance(shape, Cage) else 1


def _legible(shape: AnyShape, grid: Grid) -> AnyShape:
    """A missing cell is white in Penpa+ and dark everywhere else, so black writing there gets a white ground."""
    is_writing = isinstance(shape, Mark) and shape.text and not shape.color and not has_body(shape)
    if not (is_writing and isinstance(shape, Mark) and cell_at(shape.center) in grid.holes):
        return shape
    return structs.replace(shape, width=0.8, height=0.8, fill=WHITE, font_size=shape.font_size or 40, layer="over")


def _with_holes(grid: Grid, shapes: list[AnyShape]) -> tuple[Grid, list[AnyShape]]:
    """Beside the cells that are missing, a hole may be a cell of one particular dark colour."""
    spots = (shape for shape in shapes if isinstance(shape, Mark) and cell_at(shape.center) in grid)
    masked = {cell_at(shape.center) for shape in spots if shape == hole_mask(cell_at(shape.center))}
    if not masked or len(masked) == len(grid.cells):
        return grid, shapes
    holed = structs.replace(grid, holes=tuple(sorted(masked.union(grid.holes))))
    masks = {repr(hole_mask(cell)) for cell in masked}
    holed = holed if grid.regions is None else holed.with_boxes(holed.boxes)
    return holed, [shape for shape in shapes if repr(shape) not in masks]


def _doubts(picture: Picture, board: Board) -> Iterator[str]:
    for what, points in picture.doubts.items():
        cells = sorted({board.inward(cell_at(point)) for point in points})
        yield f"the link draws {what}" + (f", at {cell_names(cells, 4)}" if cells else "")


def _stray_walls(puzzle: Puzzle) -> Iterator[str]:
    """Black lines along the grid pass for furniture everywhere else, so those that no rule took are named here."""
    if puzzle.unread:
        return
    grid = puzzle.grid
    lines = (shape for shape in puzzle.drawing if isinstance(shape, Line) and follows_grid_lines(shape))
    places = {place_of(line) or Cell(1, 1) for line in lines if colour_names(line.color) == ("black",)}
    if inside := sorted(places & grid.cell_set):
        yield f"the link draws lines between cells that its text does not explain, at {cell_names(inside, 4)}"


def _extras(sheet: Sheet) -> dict[str, Any]:
    found = {
        "source": sheet.source,
        "tags": [tag for tag in sheet.tags if tag != tags.NEUTRAL],
        "grid": list(sheet.grid_style) if sheet.grid_style != PLAIN_GRID else None,
        "successMessage": sheet.message,
        "image": sheet.image,
    }
    return {key: value for key, value in found.items() if value}
