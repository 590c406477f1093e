"""Givens and answers in a picture: digits, shading, loops and walls."""

from collections.abc import Collection, Mapping

from setterkit.drawing import BLACK, WHITE, centre
from setterkit.drawing.geometry import place_of
from setterkit.grid import DIGITS, LOOP, SHADED, SHADING, Answer, Cell, Grid
from setterkit.grid.answer import overlaid
from setterkit.grid.edges import beyond, edges_from
from setterkit.puzzle import Puzzle, given_values
from setterkit.reading.wording import is_stone
from setterkit.render.canvas import CELL, Canvas, outline, path, star, walls
from setterkit.render.genres import outlined_areas, region_walls, shade_look
from setterkit.render.markup import Attributes, paint
from setterkit.render.writing import DIGIT_SIZE, centred

_BLUE, _GREEN = "#1D6AE5", "#00A000"
_TINT, _LIGHT = "#00000038", "#FFF6B8"
_RINGS = ("#E07B00", "#9B30D0", "#009688")


def paint_answer(canvas: Canvas, puzzle: Puzzle, answer: Answer, fog: Collection[Cell]) -> None:
    """Paint the givens and the answer. Where the answer contradicts a given, it is the answer that shows."""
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
        _values(canvas, puzzle, layer, standing, are_given=True)
        _values(canvas, puzzle, layer, entered, are_given=False)
    if answer:
        _strokes(canvas, walls(region_walls(puzzle, overlaid(givens, answer))), _GREEN)


def _values(canvas: Canvas, puzzle: Puzzle, layer: str, values: Mapping[Cell, int], *, are_given: bool) -> None:
    grid = puzzle.grid
    if layer == DIGITS:
        target, colour = ("cell-givens", BLACK) if are_given else ("cell-values", _BLUE)
        for cell, digit in sorted(values.items()):
            centred(canvas, target, centre(cell), str(digit), DIGIT_SIZE, colour)
    elif layer in grid.shade_layers:
        _shades(canvas, puzzle, layer, values, are_given)
    elif grid.kind_of(layer) == LOOP:
        # Each cell draws its own half of a step, so a line that does not arrive is seen to stop.
        halves = ((cell, other) for cell, sides in sorted(values.items()) for other in beyond(cell, sides))
        strokes = "".join(path([centre(cell), centre(cell, other)]) for cell, other in halves)
        _strokes(canvas, strokes, BLACK if are_given else _GREEN)
    else:
        _strokes(canvas, walls(edges_from(values)), BLACK if are_given else _GREEN)


def _strokes(canvas: Canvas, data: str, colour: str) -> None:
    if data:
        ink: Attributes = {"fill": "none", "stroke": colour, "stroke-width": 6, "stroke-linecap": "round"}
        canvas.add("cell-pen", "path", {"d": data} | ink)


def _shades(canvas: Canvas, puzzle: Puzzle, layer: str, values: Mapping[Cell, int], are_given: bool) -> None:
    look = shade_look(puzzle, layer)
    if look == "stone":
        for cell, value in sorted(values.items()):
            dark = BLACK if are_given else "#555555"
            rim: Attributes = {"stroke": dark, "stroke-width": 4 if are_given else 2}
            _disc(canvas, cell, 0.35, rim | {"fill": dark if value == SHADED else WHITE})
        return
    if shaded := sorted(cell for cell, value in values.items() if value == SHADED):
        _shaded_cells(canvas, puzzle, layer, shaded, are_given)
    for cell in sorted(values.keys() - shaded) if are_given else ():
        box: Attributes = {"d": outline([cell], 0.05), "fill": "none", "stroke": "#A8A8A8", "stroke-width": 2}
        canvas.add("cell-colors", "path", box)


def _shaded_cells(canvas: Canvas, puzzle: Puzzle, layer: str, cells: list[Cell], are_given: bool) -> None:
    match shade_look(puzzle, layer):
        case "tint":
            canvas.add("cell-colors", "path", {"d": outline(cells)} | paint("fill", _TINT))
        case "block":
            # Paler among rooms, whose borders must still show.
            fill = BLACK if are_given else "#707070" if outlined_areas(puzzle) else "#444444"
            canvas.add("cell-colors", "path", {"d": outline(cells), "fill": fill})
        case "star":
            stars = "".join(star(centre(cell), 0.42) for cell in cells)
            canvas.add("cell-colors", "path", {"d": stars, "fill": BLACK if are_given else _GREEN})
        case "lamp":
            canvas.add("background", "path", {"d": outline(_lit_by(cells, puzzle.grid)), "fill": _LIGHT})
            for cell in cells:
                _disc(canvas, cell, 0.36, {"fill": BLACK if are_given else _GREEN})
        case _:
            place = _ring_place(puzzle, layer)
            for cell in cells:
                _disc(canvas, cell, 0.43 - 0.05 * place, {"fill": "none", "stroke": _RINGS[place], "stroke-width": 3})


def _ring_place(puzzle: Puzzle, layer: str) -> int:
    return [name for name in puzzle.grid.shade_layers if shade_look(puzzle, name) == "ring"].index(layer) % len(_RINGS)


def answer_ink(puzzle: Puzzle, layer: str) -> str:
    """Return the colour that stands for a two-state layer."""
    return _RINGS[_ring_place(puzzle, layer)] if shade_look(puzzle, layer) == "ring" else _GREEN


def _lit_by(lamps: list[Cell], grid: Grid) -> set[Cell]:
    return {cell for run in grid.runs if not set(run).isdisjoint(lamps) for cell in run}


def _disc(canvas: Canvas, cell: Cell, radius: float, ink: Attributes) -> None:
    row, col = centre(cell)
    canvas.add("cell-colors", "circle", {"cx": col * CELL, "cy": row * CELL, "r": radius * CELL} | ink)
