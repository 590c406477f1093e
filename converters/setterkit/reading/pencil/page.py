"""A drawing as a pencil puzzle has it: writing in cells, black cells, circles and thick walls."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from setterkit.drawing import AnyShape, Line, Stamp, cell_at, colour_names, has_body, is_blank, is_invisible, text_of
from setterkit.drawing.colours import hue, lightness
from setterkit.drawing.geometry import cells_round, edges_along, follows_grid_lines
from setterkit.drawing.visibility import hidden_places, is_furniture
from setterkit.grid import Cell, Grid, rectangle
from setterkit.grid.edges import Edge
from setterkit.marks import spots
from setterkit.marks.mark import Mark
from setterkit.reading.pencil.oddities import unlike_the_rest

Part = tuple[int, object]
"""A shape's place in the list, and what of it is meant: its text, its body, or one cell or edge that it covers."""

TEXT, BODY = "text", "body"


class Writing(NamedTuple):
    place: int
    mark: Stamp
    text: str

    @property
    def part(self) -> Part:
        return self.place, TEXT


class Page:
    def __init__(self, shapes: Sequence[AnyShape], grid: Grid) -> None:
        self.shapes = shapes
        self.board = set(rectangle(Cell(1, 1), Cell(grid.rows, grid.cols)))
        self.fills: dict[Cell, list[Mark]] = {}
        self.circles: dict[Cell, list[Mark]] = {}
        self.walls: dict[Edge, list[Part]] = {}
        self.rulings: dict[Edge, list[Part]] = {}
        """Thin lines along the grid."""
        self.frame: dict[Edge, list[Part]] = {}
        """Thick lines between a cell of the grid and none."""
        self.writing: dict[Cell, list[Writing]] = {}
        self.on_edges: dict[Edge, list[Writing]] = {}
        self._parts: set[Part] = set()
        unseen = set(hidden_places(shapes))
        for place, shape in enumerate(shapes):
            if place in unseen:
                self._parts.add((place, BODY))
            elif isinstance(shape, Stamp):
                self._add_body(place, shape)
            elif isinstance(shape, Line) and _is_along_the_grid(shape):
                self._add_line(place, shape, grid)
            elif not is_furniture(shape) or (isinstance(shape, Line) and _is_painted(shape)):
                self._parts.add((place, BODY))
        for place, shape in enumerate(shapes):
            if isinstance(shape, Stamp) and text_of(shape) and place not in unseen:
                self._add_text(Writing(place, shape, text_of(shape)), grid)
        self._set_odd_numbers_aside()
        self._parts_at: dict[int, list[Part]] = {}
        for part in self._parts:
            self._parts_at.setdefault(part[0], []).append(part)

    def _add_body(self, place: int, mark: Stamp) -> None:
        if mark.more.get("class") == "board-position":
            return
        if not has_body(mark):
            is_mask = min(mark.width or 0, mark.height or 0) > 0.9 and not is_invisible(mark.fill)
            if is_mask and not text_of(mark) and cell_at(mark.center) in self.board:
                self._parts.add((place, BODY))
            return
        bodies = list(spots.bodies_of(place, mark))
        for body in bodies:
            if body.kind in ("cell", "circle"):
                (self.fills if body.kind == "cell" else self.circles).setdefault(body.cells[0], []).append(body)
        self._parts.update([(place, body.cells[0]) for body in bodies if body.kind == "cell"] or [(place, BODY)])

    def _add_line(self, place: int, line: Line, grid: Grid) -> None:
        is_thick = (line.thickness or 0) > 2
        is_plain = colour_names(line.color)[:1] in (("black",), ("grey",))
        for pair in edges_along(line):
            if pair[0] in grid and pair[1] in grid:
                self._parts.add((place, pair))
                if is_thick and "black" in colour_names(line.color) and "stroke-dasharray" not in line.more:
                    self.walls.setdefault(pair, []).append((place, pair))
                elif is_plain and not is_thick:
                    self.rulings.setdefault(pair, []).append((place, pair))
            elif is_plain and is_thick and (pair[0] in grid or pair[1] in grid):
                self._parts.add((place, pair))
                self.frame.setdefault(pair, []).append((place, pair))
            elif not is_plain and not is_blank(line.color):
                self._parts.add((place, pair))

    def _add_text(self, writing: Writing, grid: Grid) -> None:
        mark, cell = writing.mark, cell_at(writing.mark.center)
        self._parts.add(writing.part)
        is_on_dark = cell in grid.holes or self.dark_fill(cell) or (has_body(mark) and not is_blank(mark.fill))
        if mark.angle or (mark.color and (is_invisible(mark.color) or (is_blank(mark.color) and not is_on_dark))):
            return
        round_it = cells_round(mark.center, 0.1)
        if len(round_it) == 2:
            self.on_edges.setdefault((round_it[0], round_it[1]), []).append(writing)
        elif all(0.08 < along % 1 < 0.92 for along in mark.center):
            self.writing.setdefault(cell, []).append(writing)

    def _set_odd_numbers_aside(self) -> None:
        """A number that stands out may be a note, a label or a clue of another kind."""
        numbers: dict[bool, list[tuple[int, Stamp]]] = {}
        for cell, texts in self.writing.items():
            own = ((one.place, one.mark) for one in texts if any(map(str.isdigit, one.text)))
            numbers.setdefault(cell in self.board, []).extend(own)
        odd = {place for group in numbers.values() for place in unlike_the_rest(group)}
        kept = {cell: [one for one in texts if one.place not in odd] for cell, texts in self.writing.items()}
        self.writing = {cell: texts for cell, texts in kept.items() if texts}

    def dark_fill(self, cell: Cell) -> list[Part]:
        dark = (fill for fill in self.fills.get(cell, ()) if lightness(fill.colour) < 0.35 and not hue(fill.colour))
        return [(fill.shapes[0], cell) for fill in dark]

    def any_fill(self, cell: Cell) -> list[Part]:
        return [(fill.shapes[0], cell) for fill in self.fills.get(cell, ())]

    def left_over(self, taken: Iterable[Part]) -> set[int]:
        """Return the places of the shapes that show something more than these parts."""
        return {place for place, _ in self._parts.difference(taken)}

    def parts_of(self, places: Iterable[int]) -> set[Part]:
        return {part for place in set(places) for part in self._parts_at.get(place, ())}


def _is_painted(line: Line) -> bool:
    return bool(line.points or "d" in line.more) and not is_invisible(line.color)


def _is_along_the_grid(line: Line) -> bool:
    ends_on_points = all(abs(along - round(along)) < 0.1 for point in line.points for along in point)
    return follows_grid_lines(line) and ends_on_points and is_invisible(line.fill) and not is_invisible(line.color)
