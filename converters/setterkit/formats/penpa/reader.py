"""From a Penpa+ link to a puzzle."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from msgspec import structs

from setterkit.drawing import Cage, Line, cell_at, colour_names
from setterkit.errors import InputError, OnWarning
from setterkit.formats.common.houses import drawn_boxes
from setterkit.formats.penpa import answers, link, numbers, possible_scenes, strokes, symbols, tags
from setterkit.formats.penpa.board import PlacedGrid, borders_of, find_board
from setterkit.formats.penpa.cages import read_cages
from setterkit.formats.penpa.document import Document, empty_layer, parse
from setterkit.formats.penpa.picture import Picture
from setterkit.grid import Cells, cell_names
from setterkit.puzzle import Puzzle
from setterkit.reading.app_settings import UNSEEN_IMAGE
from setterkit.reading.phrase_reader import NO_HOUSES
from setterkit.reading.reader import read_scene
from setterkit.reading.scene import Scene
from setterkit.reading.wording import without_standard_stones
from setterkit.rules.houses import boxes_in_use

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
        raise InputError("the link leads to Penpa+, but holds no puzzle; it may be cut short, or else use Share there")
    text = link.expanded(link.inflate(keys["p"], "its puzzle"))
    document = parse(text, is_copy_of_a_solve=keys.get("l") == "solvedup" or "r" in keys)
    puzzle, board = from_document(document, rules_text)
    return answers.with_solution(puzzle, document, board, keys.get("a"), warn)


def from_document(document: Document, rules_text: str | None = None) -> tuple[Puzzle, PlacedGrid]:
    picture = Picture(document)
    for name, read_entry in _BOTTOM_UP.items():
        picture.read(name, read_entry)
    read_cages(picture)
    segments = strokes.read_segments(picture)
    board = find_board(picture, segments)
    for name, part in document.problem.items():
        if part and name not in (*empty_layer(), "freeline", "freelineE"):
            picture.doubt(f'things of a kind not known here ("{name[:30]}")')
    scene = possible_scenes.as_drawn(picture, segments, board, document.rules if rules_text is None else rules_text)
    puzzle = _read(scene)
    if puzzle.unread:
        puzzle = next(
            (other for other in map(_read, possible_scenes.other_readings(scene)) if not other.unread), puzzle
        )
    unread = (
        *puzzle.unread,
        *_doubts(picture, board),
        *tags.unstated(document, puzzle),
        *([UNSEEN_IMAGE] if document.image else []),
    )
    puzzle = structs.replace(puzzle, title=document.title, author=document.author, unread=unread)
    return structs.replace(puzzle, extras={"penpa": extras} if (extras := _extras(document, puzzle)) else {}), board


def _read(scene: Scene) -> Puzzle:
    puzzle: Puzzle = read_scene(scene)
    # A link has no setting for repeats in rows and columns, but too few digits to fill them say as much.
    if puzzle.unread == (NO_HOUSES,) and len(puzzle.grid.digit_range) < min(puzzle.grid.rows, puzzle.grid.cols):
        puzzle = read_scene(replace(scene, lines_may_repeat=True))
    puzzle = without_standard_stones(puzzle)
    boxes = scene.grid.boxes if scene.has_boxes else ()
    undrawn = boxes if boxes and not drawn_boxes(puzzle) else ()
    return structs.replace(
        puzzle,
        unread=puzzle.unread or tuple(_stray_walls(puzzle, boxes)),
        drawing=(*puzzle.drawing, *(Cage(cells=box, box=True) for box in undrawn)),
    )


def _doubts(picture: Picture, board: PlacedGrid) -> Iterator[str]:
    for what, points in picture.doubts.items():
        cells = sorted({board.inward(cell_at(point)) for point in points})
        yield f"the link draws {what}" + (f", at {cell_names(cells, 4)}" if cells else "")


def _stray_walls(puzzle: Puzzle, boxes: Sequence[Cells]) -> Iterator[str]:
    """Black lines along the grid pass for furniture everywhere else, so those that no rule took are named here."""
    grid = puzzle.grid
    if boxes and not boxes_in_use(puzzle.rules, grid):
        yield "the link outlines regions that its text does not explain"
    borders = borders_of(drawn_boxes(puzzle))
    lines = (shape for shape in puzzle.drawing if isinstance(shape, Line) and colour_names(shape.color) == ("black",))
    edges = (strokes.edge_along(*step) for line in lines for step in pairwise(line.points))
    if cells := sorted({pair[0] for pair in edges if pair and pair not in borders and grid.cell_set.issuperset(pair)}):
        yield f"the link draws lines between cells that its text does not explain, at {cell_names(cells, 4)}"


def _extras(document: Document, puzzle: Puzzle) -> dict[str, Any]:
    """Return the settings that the writer would not choose by itself."""
    is_usual = set(document.tags) <= {tags.NEUTRAL, *tags.usual_tags(puzzle)}
    found = {
        "source": document.source,
        "tags": None if is_usual else document.tags,
        "grid": None if document.grid_style == tags.usual_grid_style(puzzle) else list(document.grid_style),
        "successMessage": document.message,
        "image": document.image,
    }
    return {key: value for key, value in found.items() if value}
