"""A puzzle as SVG. It has no ids, styles, scripts or links, so any number of pictures can stand in one page."""

from collections.abc import Collection, Iterator

from setterkit.drawing import BLACK, WHITE
from setterkit.formats.frame import Frame
from setterkit.grid import DIGITS, MAX_SIDE, SHADING, Answer, Cell
from setterkit.grid.answer import overlaid
from setterkit.grid.edges import edge
from setterkit.puzzle import Puzzle, all_shapes, given_values
from setterkit.reading.marks.leftovers import place_of
from setterkit.reading.wording import is_stone
from setterkit.render.answers import paint_regions, paint_values
from setterkit.render.canvas import Canvas, outline, path, walls
from setterkit.render.fog import fogged_cells, seen_shapes
from setterkit.render.genres import grid_look, outlined_areas
from setterkit.render.markup import Attributes, as_text, element, paint
from setterkit.render.shapes import Painter
from setterkit.render.writing import FONTS

_FAULT = "#E00000"


def picture(puzzle: Puzzle, answer: Answer | None = None, marked: Collection[Cell] = ()) -> str:
    """Draw the puzzle with an answer, whole or in part, and with the `marked` cells in red.

    Fog covers what it covers at the start. An answer lifts it, even an empty one, and so does a marked cell.
    """
    frame = _board(puzzle)
    canvas = Canvas((-frame.top, -frame.left), (frame.rows - frame.top, frame.cols - frame.left))
    fog = fogged_cells(puzzle, frame) if answer is None and not marked else set()
    if holes := puzzle.grid.holes:
        canvas.add("background", "path", {"d": outline(holes), "fill": "#303030"})
    if fog:
        canvas.add("fog", "path", {"d": outline(fog), "fill": "#afafaf"})
    _grid_lines(canvas, puzzle, frame, fog)
    is_early = _setting(puzzle, "metadata", "source") == "Sudoku Maker pre-version"
    Painter(canvas, frame, pales_all_fills=is_early).paint(seen_shapes(all_shapes(puzzle), fog, frame))
    _borders(canvas, puzzle, fog)
    _values(canvas, puzzle, answer or {}, fog)
    for cell in sorted(set(marked)):
        ink = paint("fill", _FAULT, 0.2) | paint("stroke", _FAULT) | {"stroke-width": 4}
        canvas.add("cell-pen", "path", {"d": outline([cell], 0.05)} | ink)
    return _document(canvas, _title(puzzle, bool(answer), marked))


def left_out(puzzle: Puzzle, answer: Answer | None) -> Iterator[str]:
    """Yield what a reader of the picture would miss."""
    if answer is None and fogged_cells(puzzle, _board(puzzle)):
        yield "the picture shows the fog as it is at the start; that of the solution shows every clue"
    if _setting(puzzle, "metadata", "bgimage"):
        yield "dropped: the background image, which is never fetched"


def _board(puzzle: Puzzle) -> Frame:
    """Return the grid with the spare cells that its link has round it."""
    grid = puzzle.grid
    match puzzle.extras.get("sudokupad", {}).get("board"):
        case [int(rows), int(cols), int(top), int(left)] if (
            0 <= top <= rows - grid.rows and 0 <= left <= cols - grid.cols and max(rows, cols) <= MAX_SIDE
        ):
            return Frame(rows, cols, top, left)
    return Frame(grid.rows, grid.cols)


def _setting(puzzle: Puzzle, table: str, name: str) -> object:
    found = puzzle.extras.get("sudokupad", {}).get(table)
    return found.get(name) if isinstance(found, dict) else None


def _grid_lines(canvas: Canvas, puzzle: Puzzle, frame: Frame, fog: Collection[Cell]) -> None:
    if _setting(puzzle, "settings", "nogrid"):
        return
    rows, cols = range(-frame.top, frame.rows - frame.top + 1), range(-frame.left, frame.cols - frame.left + 1)
    look = grid_look(puzzle)
    ink: Attributes = {"fill": "none", "stroke": BLACK}
    if fog:
        canvas.add("fog", "path", {"d": "".join(outline([cell]) for cell in sorted(fog))} | ink)
    if look == "dots":
        strokes = [path([(row, col), (row, col + 0.001)]) for row in rows for col in cols]
        ink |= {"stroke-width": 9, "stroke-linecap": "round"}
    else:
        strokes = [path([(row, cols[0]), (row, cols[-1])]) for row in rows]
        strokes += [path([(rows[0], col), (rows[-1], col)]) for col in cols]
        ink |= {"stroke": "#909090", "stroke-dasharray": "4 4"} if look == "dashes" else {}
    canvas.add("cell-grids", "path", {"d": "".join(strokes)} | ink)


def _borders(canvas: Canvas, puzzle: Puzzle, fog: Collection[Cell]) -> None:
    areas = list(outlined_areas(puzzle))
    if "sudokupad" not in puzzle.extras and grid_look(puzzle) != "dots":
        areas.append((*puzzle.grid.cells, *puzzle.grid.holes))
    ink: Attributes = {"fill": "none", "stroke": BLACK, "stroke-width": 3, "stroke-linecap": "square"}
    if areas:
        canvas.add("cell-grids", "path", {"d": "".join(map(outline, areas))} | ink)
    if fog and areas:
        sides = {edge(cell, other) for area in map(set, areas) for cell in area for other in set(cell.sides()) - area}
        canvas.add("fog", "path", {"d": walls(side for side in sides if side[0] in fog or side[1] in fog)} | ink)


def _values(canvas: Canvas, puzzle: Puzzle, answer: Answer, fog: Collection[Cell]) -> None:
    """Where the answer contradicts a given, it is the answer that shows."""
    givens = given_values(puzzle)
    stones = {place_of(shape) for shape in puzzle.drawing if is_stone(shape, puzzle)}
    for layer in puzzle.grid.layer_names:
        given, found = givens.get(layer, {}), answer.get(layer, {})
        standing = {
            cell: value
            for cell, value in given.items()
            if found.get(cell, value) == value and cell not in fog and not (layer == SHADING and cell in stones)
        }
        entered = {cell: value for cell, value in found.items() if given.get(cell) != value}
        paint_values(canvas, puzzle, {layer: standing}, are_given=True)
        paint_values(canvas, puzzle, {layer: entered}, are_given=False)
    if answer and any(rule.type == "fillomino" for rule in puzzle.rules):
        paint_regions(canvas, puzzle.grid, overlaid(givens, answer).get(DIGITS, {}))


def _title(puzzle: Puzzle, has_answer: bool, marked: Collection[Cell]) -> str:
    name = " by ".join(filter(None, [puzzle.title or f"A {puzzle.grid.rows}x{puzzle.grid.cols} puzzle", puzzle.author]))
    marks = f"; marked: {', '.join(map(str, sorted(set(marked))))}" if marked else ""
    return " ".join(name.split()) + ", filled in" * has_answer + marks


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
