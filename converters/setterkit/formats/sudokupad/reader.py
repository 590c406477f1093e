"""From a SudokuPad document to a puzzle."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import structs

from setterkit.drawing import AnyShape, Cage, Stamp, cell_at, centre
from setterkit.errors import InputError, OnWarning
from setterkit.formats.common.houses import drawn_boxes
from setterkit.formats.common.json_values import as_text, cells_of, entries_among, items, write_cells
from setterkit.formats.common.jsontext import check_entries
from setterkit.formats.common.margins import Frame, check_size, framed_grid, sort_writing, with_painted_holes
from setterkit.formats.common.waiting_layers import take_solution
from setterkit.formats.sudokupad import metadata
from setterkit.formats.sudokupad.shapes import read_shapes
from setterkit.formats.sudokupad.writer import OWN_ID, SPACED_MARKS, solution_string
from setterkit.grid import Cell, Grid
from setterkit.marks.walls import boxes_from_lines
from setterkit.puzzle import Puzzle
from setterkit.reading.app_settings import UNSEEN_IMAGE
from setterkit.reading.pencil.wording import is_pencil
from setterkit.reading.reader import read_scene
from setterkit.reading.scene import Scene
from setterkit.reading.wording import without_standard_stones

_LIGHT = "FOGLIGHT"
_DRAWN = ("cells", "regions", "cages", "lines", "arrows", "underlays", "overlays", "metadata", "metaData")
_GLOBAL_WORDS = {
    "antiknight": ("anti-knight",),
    "antiking": ("anti-king",),
    "disjoint": ("disjoint-groups",),
    "nonconsecutive": ("non-consecutive", "all-dots-given"),
    "antiratio": ("all-dots-given",),
    "antixv": ("all-xv-given",),
}


def from_document(document: Any, warn: OnWarning, rules_text: str | None = None) -> Puzzle:
    rows = document.get("cells") if isinstance(document, dict) else None
    if not isinstance(rows, list) or not rows or not all(isinstance(row, list) for row in rows):
        raise InputError("the link's data is not a SudokuPad puzzle: it has no rows of cells")
    check_entries("the link", map(document.get, ("cages", "lines", "arrows", "underlays", "overlays")))
    size = len(rows), max(map(len, rows))
    check_size(*size)
    regions = list(filter(None, map(cells_of, items(document.get("regions")))))
    shapes = _with_plain_lights(list(read_shapes(document)))
    boxes = regions or boxes_from_lines(shapes, *size)
    frame, grid = framed_grid(*size, boxes)
    shapes = [shape.moved(-frame.top, -frame.left) for shape in shapes]
    grid, shapes = with_painted_holes(grid, shapes)
    grid = grid.with_boxes(grid.boxes) if grid.holes else grid
    meta = _metadata(document)
    own_text = metadata.rules_text(meta.pop("rules", ""))
    givens, writing = _writing(rows, frame, grid)
    scene = Scene(
        grid=grid,
        has_boxes=bool(boxes),
        text=own_text if rules_text is None else rules_text,
        givens=givens,
        shapes=[*shapes, *writing],
        margin=(frame.top, frame.left),
        keyed=[metadata.FLAGS[flag] for flag in metadata.take_flags(meta)],
        lines_may_repeat=meta.get("norowcol") is True,
    )
    puzzle: Puzzle = without_standard_stones(read_scene(scene))
    puzzle = _with_solution(puzzle, meta, frame, warn)
    outlines = [tuple(map(frame.inward, region)) for region in regions]
    extras = {key: value for key, value in document.items() if key not in _DRAWN}
    if str(extras.get("id")).startswith(OWN_ID):
        del extras["id"]
    if sorted(map(sorted, outlines)) != sorted(map(sorted, drawn_boxes(puzzle))):
        borders = tuple(Cage(cells=outline, box=True) for outline in outlines)
        puzzle = structs.replace(puzzle, drawing=puzzle.drawing + borders)
        extras |= {} if borders else {"regions": []}
    elif outlines != list(drawn_boxes(puzzle)):
        extras["regions"] = list(map(write_cells, regions))
    title, author = (as_text(meta.pop(key, "")) for key in ("title", "author"))
    extras |= metadata.kept_settings(meta, frame, puzzle)
    images = [UNSEEN_IMAGE] if "bgimage" in meta and is_pencil(puzzle.rules) else []
    return structs.replace(
        puzzle,
        title=title,
        author=author,
        unread=(*puzzle.unread, *_unstated_globals(document, puzzle), *metadata.unread_entries(meta), *images),
        extras={"sudokupad": extras} if extras else {},
    )


def _metadata(document: dict[str, Any]) -> dict[str, Any]:
    cages = entries_among(document.get("cages"))
    found = metadata.from_cage_labels(
        cage.get("value", "") for cage in cages if not cells_of(cage.get("cells")) or _names_lights(cage.get("value"))
    )
    return found | metadata.from_object(document.get("metaData")) | metadata.from_object(document.get("metadata"))


def _names_lights(label: object) -> bool:
    return str(label).lower().startswith("foglight:")


def _with_plain_lights(shapes: list[AnyShape]) -> list[AnyShape]:
    """Label each cage of light just FOGLIGHT. It may name further cells, or have the word as a text in its corner."""
    words = {
        cell_at(shape.center): place
        for place, shape in enumerate(shapes)
        if isinstance(shape, Stamp) and shape.layer == "over" and _LIGHT in (shape.text or "")
    }
    found = dict(enumerate(shapes))
    for place, shape in enumerate(shapes):
        if not isinstance(shape, Cage):
            continue
        is_labelled_by_text = shape.label is None and min(shape.cells) in words
        if is_labelled_by_text:
            del found[words.pop(min(shape.cells))]
        if is_labelled_by_text or _names_lights(shape.label):
            found[place] = structs.replace(shape, label=_LIGHT)
    return list(found.values())


def _writing(rows: list[list[Any]], frame: Frame, grid: Grid) -> tuple[dict[Cell, int], list[AnyShape]]:
    entries = {
        frame.inward(Cell(row, col)): entry
        for row, line in enumerate(rows, 1)
        for col, entry in enumerate(line, 1)
        if entry and isinstance(entry, dict)
    }
    givens, marks = sort_writing(((cell, as_text(entry.get("value"))) for cell, entry in entries.items()), grid)
    for cell, entry in entries.items():
        marks += _pencilled(cell, entry.get("centremarks"), "centre-marks")
        marks += _pencilled(cell, entry.get("pencilMarks"), "corner-marks")
    return givens, marks


def _pencilled(cell: Cell, value: object, layer: Literal["centre-marks", "corner-marks"]) -> list[Stamp]:
    written = [as_text(item) for item in items(value)]
    text = " ".join(written)
    # Setters put in blank marks to push the next one into another corner.
    more = {} if text.split() == written else {SPACED_MARKS: written}
    return [Stamp(center=centre(cell), text=text, layer=layer, more=more)] if text.strip() else []


def _with_solution(puzzle: Puzzle, meta: dict[str, Any], frame: Frame, warn: OnWarning) -> Puzzle:
    """Take the solution out of the metadata. One that says more than its digits stays there as well."""
    grid, text = puzzle.grid, as_text(meta.get("solution"))
    answer = {}
    if len(text) != frame.rows * frame.cols:
        text = text.strip()
    if len(text) == frame.rows * frame.cols:
        answer = metadata.read_digits(list(text), frame, grid)
    elif text:
        warn(f"the link's solution has {len(text)} characters for {frame.rows * frame.cols} cells; it was not checked")
    puzzle = structs.replace(puzzle, solution=take_solution(meta, answer, grid, warn))
    if solution_string(puzzle, frame, "") == text:
        meta.pop("solution", None)
    return puzzle


def _unstated_globals(document: dict[str, Any], puzzle: Puzzle) -> Iterator[str]:
    types = {rule.type for rule in puzzle.rules}
    for word in map(str, items(document.get("global"))):
        if types.isdisjoint(_GLOBAL_WORDS.get(word, ())):
            yield f'the link names a rule "{word}" that its text does not state'
