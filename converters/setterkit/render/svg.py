"""A puzzle as SVG. It has no ids, styles, scripts or links, so any number of pictures can stand in one page."""

from collections.abc import Collection, Iterator

from setterkit.drawing import WHITE
from setterkit.formats.common.margins import kept_frame
from setterkit.grid import Answer, Cell
from setterkit.grid.answer import overlaid
from setterkit.grid.letters import Letter
from setterkit.puzzle import Puzzle, all_shapes, given_values
from setterkit.render.answers import FAULT_RED, paint_answer
from setterkit.render.board import app_setting, paint_borders, paint_ground
from setterkit.render.canvas import Canvas, outline
from setterkit.render.fog import fogged_cells, seen_shapes
from setterkit.render.genres import legible, look_of
from setterkit.render.markup import Attributes, as_text, element, paint
from setterkit.render.notes import Notes, paint_notes
from setterkit.render.shapes import ShapePainter
from setterkit.render.writing import FONTS


def picture(
    puzzle: Puzzle,
    answer: Answer | None = None,
    marked: Collection[Cell] = (),
    notes: Notes | None = None,
    fog: set[Cell] | None = None,
) -> str:
    """Draw the puzzle with an answer, whole or in part, and with the `marked` cells in red.

    Unless `fog` is given, it is as at the start. An answer lifts it, even an empty one, and so does a marked cell.
    """
    frame = kept_frame(puzzle, margin=int(look_of(puzzle).has_block_margin))
    canvas = Canvas((-frame.top, -frame.left), (frame.rows - frame.top, frame.cols - frame.left))
    if fog is None:
        fog = fogged_cells(puzzle) if answer is None and not marked else set()
    shapes = legible(seen_shapes(all_shapes(puzzle), fog, frame), puzzle, overlaid(given_values(puzzle), answer or {}))
    is_early = app_setting(puzzle, "metadata", "source") == "Sudoku Maker pre-version"
    paint_ground(canvas, puzzle, frame, fog)
    ShapePainter(canvas, frame, pales_all_fills=is_early).paint(shapes)
    paint_borders(canvas, puzzle, fog)
    paint_answer(canvas, puzzle, answer or {}, fog, marked)
    # A red tint would turn the solver's blue into purple, and its yellow into orange.
    tint: Attributes = {"fill": "none"} if puzzle.grid.colours else paint("fill", FAULT_RED, 0.2)
    ink = tint | paint("stroke", FAULT_RED) | {"stroke-width": 4}
    for cell in sorted(one for one in set(marked) if not isinstance(one, Letter)):
        canvas.add("cell-grids", "path", {"d": outline([cell], 0.05)} | ink)  # under dots, which may be the fault
    if notes:
        paint_notes(canvas, puzzle, answer or {}, notes)
    names = [*map(str, sorted(set(marked))), *(notes.names() if notes else ())]
    return _document(canvas, _title(puzzle, bool(answer), names))


def left_out(puzzle: Puzzle, answer: Answer | None) -> Iterator[str]:
    """Yield what a reader of the picture would miss."""
    if answer is None and fogged_cells(puzzle):
        yield "the picture shows the fog as it is at the start; that of the solution shows every clue"
    if app_setting(puzzle, "metadata", "bgimage"):
        yield "dropped: the background image, which is never fetched"


def _title(puzzle: Puzzle, has_answer: bool, marked: list[str]) -> str:
    name = " by ".join(filter(None, [puzzle.title or f"A {puzzle.grid.rows}x{puzzle.grid.cols} puzzle", puzzle.author]))
    marks = f"; marked: {', '.join(marked)}" if marked else ""
    return " ".join(name.split()) + (", filled in" if has_answer else "") + marks


def _document(canvas: Canvas, title: str) -> str:
    left, top, width, height = canvas.view()
    paper = element("rect", {"x": left, "y": top, "width": width, "height": height, "fill": WHITE})
    attributes: Attributes = {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": f"{left} {top} {width} {height}",
        "width": width,
        "height": height,
        "role": "img",
        "font-family": FONTS,
        "text-anchor": "middle",
    }
    return element("svg", attributes, "\n".join([element("title", {}, as_text(title)), paper, *canvas.elements(), ""]))
