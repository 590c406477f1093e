"""A grid drawn in characters. It needs no colour: `render.console` only adds emphasis to what is here."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from setterkit.genres.kit.genre import ShadeLook
from setterkit.grid import SHADED, UNSHADED, Answer, Cell, rectangle
from setterkit.grid.answer import overlaid
from setterkit.grid.colours import Paint
from setterkit.grid.edges import ALL_SIDES, DOWN, LEFT, RIGHT, SIDES, UP, Edge, edge, edges_from, lines_on
from setterkit.layers import layers_of
from setterkit.layers.base import Values
from setterkit.layers.shading import SHADE_LETTERS
from setterkit.puzzle import Puzzle, given_values
from setterkit.render.genres import look_of, outlined_areas, region_walls, shade_look
from setterkit.render.signs import Signs, clue_signs

# By the sides that are in use, as in grid.edges.
_THIN = " │─┘─└─┴││┐┤┌├┬┼"
_DOUBLE = " ║═╝═╚═╩║║╗╣╔╠╦╬"
_BLANK = "·"


def drawn_lines(
    puzzle: Puzzle, answer: Answer, marked: Collection[Cell] = (), *, with_clues: bool = True
) -> Iterator[str]:
    """Yield the grid with its boxes, givens and answer. Marked cells stand in brackets.

    Without clues, a grid of digits and shades is one that the text format reads back.
    """
    figure = _Figure(puzzle, overlaid(given_values(puzzle), answer), clue_signs(puzzle) if with_clues else None)
    return figure.lines(set(marked))


@dataclass
class _Figure:
    """The pen that layers draw with in characters, and the lines of text that come of it."""

    puzzle: Puzzle
    answer: Answer
    signs: Signs | None
    borders: set[Edge] = field(default_factory=set)
    walls: set[Edge] = field(default_factory=set)
    crossings: set[Edge] = field(default_factory=set)
    singles: set[Edge] = field(default_factory=set)
    """The crossings that are drawn thin, since others are double."""
    written: list[Mapping[Cell, str]] = field(default_factory=list)
    loops: list[Values] = field(default_factory=list)
    shades: dict[str, Values] = field(default_factory=dict)
    looks: dict[str, ShadeLook] = field(default_factory=dict)
    colour_letters: dict[Cell, str] = field(default_factory=dict)
    captions: dict[Cell, str] = field(default_factory=dict)
    has_strokes: bool = False

    def __post_init__(self) -> None:
        grid = self.puzzle.grid
        first = 0 if self.signs and look_of(self.puzzle).has_block_margin else 1
        self.rows, self.cols = range(first, grid.rows + 2), range(first, grid.cols + 2)  # one more, for the frame
        self.board = rectangle(Cell(first, first), Cell(grid.rows, grid.cols))
        self.dots = self.signs.dots if self.signs else {}
        self.corner_dots = self.signs.corner_dots if self.signs else {}
        self.is_dotted = look_of(self.puzzle).grid == "dots"
        if self.signs:
            self.borders.update(self.signs.borders, region_walls(self.puzzle, self.answer))
        for area in map(set, [self.board, *outlined_areas(self.puzzle)]):
            self.borders |= {edge(cell, other) for cell in area for other in cell.sides() if other not in area}
        for layer in layers_of(grid):
            layer.draw(self, self.answer.get(layer.name, {}))

    def write(self, texts: Mapping[Cell, str]) -> None:
        self.written.append(texts)

    def shade(self, layer: str, shades: Values) -> None:
        self.shades[layer] = shades
        self.looks[layer] = shade_look(self.puzzle, layer)

    def fill(self, paints: Mapping[Cell, Paint]) -> None:
        if paints or not self.puzzle.grid.digits:
            self.colour_letters = dict.fromkeys(self.puzzle.grid.cells, _BLANK)
        self.colour_letters |= {cell: paint.letter for cell, paint in paints.items()}

    def caption(self, texts: Mapping[Cell, str]) -> None:
        self.captions |= texts

    def draw_lines(self, sides: Values) -> None:
        self.has_strokes = True
        self.loops.append(sides)
        self.crossings |= edges_from(sides)

    def draw_bridges(self, sides: Values) -> None:
        self.draw_lines({cell: own & ALL_SIDES for cell, own in sides.items()})
        for cell, own in sides.items():
            self.singles |= {edge(cell, other) for side, other in zip(SIDES, cell.sides()) if lines_on(own, side) == 1}

    def draw_triangles(self, triangles: Values, sign: Callable[[int], str]) -> None:
        self.write({cell: sign(value) for cell, value in triangles.items()})

    def draw_walls(self, edges: Collection[Edge]) -> None:
        self.has_strokes = True
        self.walls.update(edges)

    def lines(self, marked: set[Cell]) -> Iterator[str]:
        texts = {cell: self._text(cell) for cell in self.board}
        width = max(1, *map(len, texts.values()))
        rows, cols = self._rulings()
        for row in self.rows:
            cells = [Cell(row, col) for col in self.cols]
            if row in rows:
                above = (
                    (self._corner(cell) if cell.col in cols else "") + self._above(cell, width + 2)
                    for cell in cells[:-1]
                )
                yield f"  {''.join(above)}{self._corner(cells[-1])}"
            if row < self.rows[-1]:
                slots = (
                    (self._before(cell) if cell.col in cols else "")
                    + self._slot(cell, texts[cell], width, cell in marked)
                    for cell in cells[:-1]
                )
                yield f"  {''.join(slots)}{self._before(cells[-1])}"
        entries = [f"[{text}]" if place in marked else text for place, text in self.captions.items()]
        yield from ("  " + "  ".join(entries[start : start + 10]) for start in range(0, len(entries), 10))

    def _rulings(self) -> tuple[Collection[int], Collection[int]]:
        """Return the rows and the columns that have a line before them: all, unless plain boxes need only a few."""
        rows = {second.row for first, second in self.borders if first.col == second.col}
        cols = {second.col for first, second in self.borders if first.row == second.row}
        are_boxes = len(self.borders) == len(rows) * (len(self.cols) - 1) + len(cols) * (len(self.rows) - 1)
        if self.dots or self.corner_dots or self.has_strokes or not are_boxes:
            return self.rows, self.cols
        return rows, cols

    def _text(self, cell: Cell) -> str:
        grid = self.puzzle.grid
        clue = self.signs.texts.get(cell, "") if self.signs else ""
        if cell not in grid:
            return clue or ("▒" if self.signs else _BLANK * len(grid.layer_names))
        written = "".join(texts.get(cell, _BLANK) for texts in self.written)
        shades = "".join([signs[values.get(cell)] for values, signs in self._shade_signs[bool(clue)]])
        return written + clue + shades + self.colour_letters.get(cell, "")

    @cached_property
    def _shade_signs(self) -> dict[bool, list[tuple[Values, dict[int | None, str]]]]:
        """For a cell without a clue and with one: each layer's shades, and the sign for each shade."""
        return {
            has_clue: [
                (values, {value: self._shade_sign(layer, value, has_clue) for value in (None, UNSHADED, SHADED)})
                for layer, values in self.shades.items()
            ]
            for has_clue in (False, True)
        }

    def _shade_sign(self, layer: str, value: int | None, has_clue: bool) -> str:
        grid, look = self.puzzle.grid, self.looks[layer]
        if value != SHADED and (has_clue or self.has_strokes):
            return ""
        if value is None:
            return _BLANK if layer in self.answer or not grid.digits else ""
        if look == "stone":
            return "○●"[value]
        if self.signs and look in ("star", "lamp"):
            return ("·★" if look == "star" else "·☼")[value]
        # Beside a digit, the text format reads a square only in grids up to 9x9.
        has_squares = layer == next(iter(self.shades)) and not (grid.digits and max(grid.digits[1], grid.cols) > 9)
        return ("□■" if has_squares else SHADE_LETTERS)[value]

    def _slot(self, cell: Cell, text: str, width: int, is_marked: bool) -> str:
        sides = next((loop[cell] for loop in self.loops if loop.get(cell)), 0)
        thin = sum(side for side, other in zip(SIDES, cell.sides()) if edge(cell, other) in self.singles)
        left, right = ("─" if thin & side else "═" if sides & side else " " for side in (LEFT, RIGHT))
        if self.loops:
            pieces = _THIN if thin == sides else _DOUBLE
            text = text or ("•" if sides > ALL_SIDES else pieces[sides] if sides else _BLANK)
            text = (left * ((width - len(text)) // 2) + text).ljust(width, right)
        return f"[{text:>{width}}]" if is_marked else f"{left}{text:>{width}}{right}"

    def _before(self, cell: Cell) -> str:
        between = edge(cell.moved(0, -1), cell)
        return self._crossing(between, "═", "─") or self._ruling(between, "║", "│", "┊")

    def _above(self, cell: Cell, width: int) -> str:
        between = edge(cell.moved(-1, 0), cell)
        ruling = self._ruling(between, "═", "─", "┄")
        return (ruling * ((width - 1) // 2) + self._crossing(between, "║", "│")).ljust(width, ruling)

    def _crossing(self, between: Edge, double: str, thin: str) -> str:
        return self.dots.get(between) or (
            thin if between in self.singles else double if between in self.crossings else ""
        )

    def _ruling(self, between: Edge, wall: str, border: str, dotted: str) -> str:
        if between in self.walls:
            return wall
        return " " if between not in self.borders else dotted if self.is_dotted else border

    def _corner(self, cell: Cell) -> str:
        """Return the sign for the grid point at the top left of a cell."""
        if cell in self.corner_dots:
            return self.corner_dots[cell]
        above, left, opposite = cell.moved(-1, 0), cell.moved(0, -1), cell.moved(-1, -1)
        if slants := ((opposite, cell) in self.crossings) + 2 * ((above, left) in self.crossings):
            return " ╲╱╳"[slants]
        arms = {UP: (opposite, above), LEFT: (opposite, left), RIGHT: (above, cell), DOWN: (left, cell)}
        kinds: Sequence[tuple[set[Edge], str]] = ((self.walls, _DOUBLE), (self.borders, _THIN))
        for edges, pieces in kinds[: 1 if self.is_dotted else 2]:
            if sides := sum(side for side in SIDES if arms[side] in edges):
                return pieces[sides]
        return _BLANK if self.is_dotted else " "
