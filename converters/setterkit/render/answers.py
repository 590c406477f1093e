"""Givens and answers in a picture: digits, shading, loops and walls."""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from itertools import cycle

from setterkit.drawing import BLACK, WHITE, centre, standard
from setterkit.drawing.geometry import place_of
from setterkit.grid import SHADED, SHADING, Answer, Cell, Grid
from setterkit.grid.answer import overlaid
from setterkit.grid.colours import Paint
from setterkit.grid.edges import Edge, beyond, lines_on, side_of
from setterkit.grouping import grouped
from setterkit.layers import layers_of, names_of
from setterkit.layers.base import Values
from setterkit.layers.shading import Shading
from setterkit.layers.triangles import BLACK_CORNERS
from setterkit.puzzle import Puzzle, given_values
from setterkit.reading.wording import is_stone
from setterkit.render.canvas import CELL, Canvas, outline, path, star, walls
from setterkit.render.genres import outlined_areas, region_walls, shade_look
from setterkit.render.markup import Attributes, paint
from setterkit.render.writing import DIGIT_SIZE, centred

_BLUE, _GREEN, _RED = "#1D6AE5", "#00A000", "#D02050"
FAULT_RED = "#E00000"
_FILL_OPACITY = 0.4  # Clues lie under the colours.
_CAPTION_SIZE = 22
_BRIDGE_SHIFTS = {1: (0.0,), 2: (-0.1, 0.1)}
_TINT, _LIGHT = "#00000038", "#FFF6B8"
_RINGS = ("#E07B00", "#9B30D0", "#009688")


def paint_answer(
    canvas: Canvas, puzzle: Puzzle, answer: Answer, fog: Collection[Cell], marked: Collection[Cell]
) -> None:
    """Paint the givens and the answer. Where the answer contradicts a given, it is the answer that shows."""
    givens = given_values(puzzle)
    stones = {place_of(shape) for shape in puzzle.drawing if is_stone(shape, puzzle)}
    given_pen, answer_pen = (_SvgPen(canvas, puzzle, marked, is_given=is_given) for is_given in (True, False))
    for layer in layers_of(puzzle.grid):
        given, found = givens.get(layer.name, {}), answer.get(layer.name, {})
        standing = {
            cell: value
            for cell, value in given.items()
            if found.get(cell, value) == value and cell not in fog and not (layer.name == SHADING and cell in stones)
        }
        entered = {cell: value for cell, value in found.items() if given.get(cell) != value}
        layer.draw(given_pen, standing)
        layer.draw(answer_pen, entered)
    if answer:
        answer_pen.draw_walls(region_walls(puzzle, overlaid(givens, answer)))


class _SvgPen:
    def __init__(self, canvas: Canvas, puzzle: Puzzle, marked: Collection[Cell], *, is_given: bool) -> None:
        self.marked = marked
        self.canvas, self.puzzle, self.is_given = canvas, puzzle, is_given
        self.colour = BLACK if is_given else _GREEN
        self._line_inks = cycle([BLACK] if is_given else [_GREEN, *_RINGS, _RED])

    def write(self, texts: Mapping[Cell, str]) -> None:
        target, colour = ("cell-givens", BLACK) if self.is_given else ("cell-values", _BLUE)
        for cell, text in sorted(texts.items()):
            centred(self.canvas, target, centre(cell), text, DIGIT_SIZE, colour)

    def fill(self, paints: Mapping[Cell, Paint]) -> None:
        for one, cells in grouped((one, cell) for cell, one in sorted(paints.items())).items():
            self.canvas.add("cell-colors", "path", {"d": outline(cells)} | paint("fill", one.fill, _FILL_OPACITY))

    def caption(self, texts: Mapping[Cell, str]) -> None:
        _, top, _, height = self.canvas.view()
        across = self.puzzle.grid.cols
        for number, (place, text) in enumerate(texts.items()):
            down, right = divmod(number, across)
            at = (top + height) / CELL + 0.25 + 0.45 * down, right + 0.5
            colour = FAULT_RED if place in self.marked else BLACK if self.is_given else _BLUE
            centred(self.canvas, "cell-values", at, text, _CAPTION_SIZE, colour)

    def draw_lines(self, sides: Values) -> None:
        # Each cell draws its own half of a step, so a line that does not arrive is seen to stop.
        halves = ((cell, other) for cell in sorted(sides) for other in beyond(cell, sides[cell]))
        target = "overlay" if self.puzzle.grid.digits else "cell-pen"  # so that no line hides a given digit
        self._strokes(
            target, "".join(self._half_step(cell, other, 0.36) for cell, other in halves), next(self._line_inks)
        )

    def draw_bridges(self, sides: Values) -> None:
        strokes = (
            self._half_step(cell, other, 0.43, shift)
            for cell, own in sorted(sides.items())
            for other in beyond(cell, own)
            for shift in _BRIDGE_SHIFTS[lines_on(own, side_of(cell, other))]
        )
        self._strokes("cell-pen", "".join(strokes), self.colour)

    def _half_step(self, cell: Cell, other: Cell, gap: float, shift: float = 0) -> str:
        """Return the line from a cell halfway to another. It keeps the `gap` from a clue at which lines end."""
        start, end = centre(cell), centre(cell, other)
        if cell in self._line_ends:
            start = standard.towards(start, end, gap)
        down, right = (shift, 0.0) if cell.row == other.row else (0.0, shift)
        return path((row + down, col + right) for row, col in (start, end))

    @cached_property
    def _line_ends(self) -> set[Cell]:
        return {cell for rule in self.puzzle.rules if rule.ends_lines for cell in rule.reach(self.puzzle.grid)}

    def draw_triangles(self, triangles: Values, sign: Callable[[int], str]) -> None:
        halves = []
        for (row, col), value in sorted(triangles.items()):
            if value in BLACK_CORNERS:
                down, right = BLACK_CORNERS[value]
                corners = (down, right), (1 - down, right), (down, 1 - right)
                halves.append(path(((row - 1 + one, col - 1 + other) for one, other in corners), closed=True))
        if halves:
            self.canvas.add(
                "cell-colors", "path", {"d": "".join(halves), "fill": BLACK if self.is_given else "#555555"}
            )

    def draw_walls(self, edges: Collection[Edge]) -> None:
        self._strokes("cell-pen", walls(edges), self.colour)

    def _strokes(self, target: str, data: str, colour: str) -> None:
        if data:
            ink: Attributes = {"fill": "none", "stroke": colour, "stroke-width": 6, "stroke-linecap": "round"}
            self.canvas.add(target, "path", {"d": data} | ink)

    def shade(self, layer: str, shades: Values) -> None:
        if shade_look(self.puzzle, layer) == "stone":
            dark = BLACK if self.is_given else "#555555"
            rim: Attributes = {"stroke": dark, "stroke-width": 4 if self.is_given else 2}
            for cell, value in sorted(shades.items()):
                self._disc(cell, 0.35, rim | {"fill": dark if value == SHADED else WHITE})
            return
        if shaded := sorted(cell for cell, value in shades.items() if value == SHADED):
            self._shaded_cells(layer, shaded)
        for cell in sorted(shades.keys() - shaded) if self.is_given else ():
            box: Attributes = {"d": outline([cell], 0.05), "fill": "none", "stroke": "#A8A8A8", "stroke-width": 2}
            self.canvas.add("cell-colors", "path", box)

    def _shaded_cells(self, layer: str, cells: list[Cell]) -> None:
        canvas, puzzle = self.canvas, self.puzzle
        match shade_look(puzzle, layer):
            case "tint":
                canvas.add("cell-colors", "path", {"d": outline(cells)} | paint("fill", _TINT))
            case "block":
                # Paler among rooms, whose borders must still show.
                fill = BLACK if self.is_given else "#707070" if outlined_areas(puzzle) else "#444444"
                canvas.add("cell-colors", "path", {"d": outline(cells), "fill": fill})
            case "star":
                stars = "".join(star(centre(cell), 0.42) for cell in cells)
                canvas.add("cell-colors", "path", {"d": stars, "fill": self.colour})
            case "lamp":
                canvas.add("background", "path", {"d": outline(_lit_by(cells, puzzle.grid)), "fill": _LIGHT})
                for cell in cells:
                    self._disc(cell, 0.36, {"fill": self.colour})
            case _:
                place = _ring_place(puzzle, layer)
                for cell in cells:
                    self._disc(cell, 0.43 - 0.05 * place, {"fill": "none", "stroke": _RINGS[place], "stroke-width": 3})

    def _disc(self, cell: Cell, radius: float, ink: Attributes) -> None:
        row, col = centre(cell)
        self.canvas.add("cell-colors", "circle", {"cx": col * CELL, "cy": row * CELL, "r": radius * CELL} | ink)


def _ring_place(puzzle: Puzzle, layer: str) -> int:
    rings = [name for name in names_of(puzzle.grid, Shading) if shade_look(puzzle, name) == "ring"]
    return rings.index(layer) % len(_RINGS)


def answer_ink(puzzle: Puzzle, layer: str) -> str:
    """Return the colour that stands for a two-state layer."""
    return _RINGS[_ring_place(puzzle, layer)] if shade_look(puzzle, layer) == "ring" else _GREEN


def _lit_by(lamps: list[Cell], grid: Grid) -> set[Cell]:
    return {cell for run in grid.runs if not set(run).isdisjoint(lamps) for cell in run}
