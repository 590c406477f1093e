"""Givens and answers in a picture: digits, shading, loops and walls."""

from collections.abc import Mapping
from math import cos, pi, sin

from setterkit.drawing import BLACK, WHITE, Point, centre
from setterkit.grid import DIGITS, LOOP, SHADED, Answer, Cell, Grid
from setterkit.grid.edges import beyond, edges_from
from setterkit.puzzle import Puzzle
from setterkit.render.canvas import CELL, Canvas, outline, path, walls
from setterkit.render.genres import shade_look
from setterkit.render.markup import Attributes, paint
from setterkit.render.writing import DIGIT_SIZE, centred

_PEN = "#1D6AE5"
_LINE = "#00A000"
_TINT = "#00000038"
_RINGS = ("#E07B00", "#9B30D0", "#009688")


def paint_values(canvas: Canvas, puzzle: Puzzle, answer: Answer, *, are_given: bool) -> None:
    grid = puzzle.grid
    for layer, values in answer.items():
        if layer == DIGITS:
            target, colour = ("cell-givens", BLACK) if are_given else ("cell-values", _PEN)
            for cell, digit in sorted(values.items()):
                centred(canvas, target, centre(cell), str(digit), DIGIT_SIZE, colour)
        elif layer in grid.shade_layers:
            _shades(canvas, puzzle, layer, values, are_given)
        elif strokes := _loop(values) if grid.kind_of(layer) == LOOP else walls(edges_from(values)):
            look: Attributes = {"d": strokes, "fill": "none", "stroke-width": 6, "stroke-linecap": "round"}
            canvas.add(
                "overlay" if are_given else "cell-pen", "path", look | paint("stroke", BLACK if are_given else _LINE)
            )


def paint_regions(canvas: Canvas, grid: Grid, digits: Mapping[Cell, int]) -> None:
    """Draw a wall between neighbours with different digits."""
    pairs = [(one, other) for one, other in grid.edges if one in digits and other in digits]
    ink: Attributes = {"fill": "none", "stroke": _LINE, "stroke-width": 5, "stroke-linecap": "round"}
    canvas.add("cell-pen", "path", {"d": walls(pair for pair in pairs if digits[pair[0]] != digits[pair[1]])} | ink)


def _loop(values: Mapping[Cell, int]) -> str:
    """Each cell draws its own half of a step, so a line that does not arrive is seen to stop."""
    halves = ((cell, other) for cell, sides in sorted(values.items()) for other in beyond(cell, sides))
    return "".join(path([centre(cell), centre(cell, other)]) for cell, other in halves)


def _shades(canvas: Canvas, puzzle: Puzzle, layer: str, values: Mapping[Cell, int], are_given: bool) -> None:
    look = shade_look(puzzle, layer)
    shaded = sorted(cell for cell, value in values.items() if value == SHADED)
    if look == "stone":
        for cell, value in sorted(values.items()):
            fill = WHITE if value != SHADED else BLACK if are_given else "#555555"
            ink = paint("fill", fill) | paint("stroke", BLACK if are_given else "#555555")
            _disc(canvas, centre(cell), 0.35, ink | {"stroke-width": 3 if are_given else 1.5})
        return
    if look in ("tint", "block") and shaded:
        fill = _TINT if look == "tint" else BLACK if are_given else "#444444"
        canvas.add("cell-colors", "path", {"d": outline(shaded)} | paint("fill", fill))
    for cell in shaded:
        if look == "star":
            canvas.add("cell-colors", "path", {"d": _star(centre(cell)), "fill": BLACK})
        elif look == "lamp":
            _disc(canvas, centre(cell), 0.36, paint("fill", "#00A000"))
        elif look == "ring":
            place = [name for name in puzzle.grid.shade_layers if shade_look(puzzle, name) == look].index(layer) % 3
            ink = paint("stroke", _RINGS[place]) | {"fill": "none", "stroke-width": 3}
            _disc(canvas, centre(cell), 0.43 - 0.05 * place, ink)
    if are_given:
        for cell in sorted(values.keys() - shaded):
            box: Attributes = {"d": outline([cell], 0.05), "fill": "none", "stroke-width": 2}
            canvas.add("cell-colors", "path", box | paint("stroke", "#A8A8A8"))


def _disc(canvas: Canvas, at: Point, radius: float, ink: Attributes) -> None:
    canvas.add("cell-colors", "circle", {"cx": at[1] * CELL, "cy": at[0] * CELL, "r": radius * CELL} | ink)


def _star(at: Point) -> str:
    spokes = ((0.17 if step % 2 else 0.42, step * pi / 5) for step in range(10))
    return path(((at[0] + 0.03 - size * cos(turn), at[1] + size * sin(turn)) for size, turn in spokes), closed=True)
