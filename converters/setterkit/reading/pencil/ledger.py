"""Every mark that a pencil genre must account for, filed by kind and place."""

from collections.abc import Iterable, Sequence

from setterkit.drawing import AnyShape, Arrow, Line, Stamp, cell_at, has_body, is_invisible, text_of
from setterkit.drawing.colours import is_dark
from setterkit.drawing.geometry import cells_of_shape, cells_round
from setterkit.drawing.visibility import hidden_places, is_furniture
from setterkit.grid import Cell, Cells, Grid, rectangle
from setterkit.grouping import grouped
from setterkit.marks.finder import Finder
from setterkit.marks.mark import Mark, by_cell, by_edge, other_mark
from setterkit.marks.selecting import select
from setterkit.marks.spots import is_disc
from setterkit.marks.walls import is_along_edges


class Ledger:
    """A shape may show several marks: a text and a circle, say, or a wall on each edge that it covers."""

    def __init__(self, shapes: Sequence[AnyShape], grid: Grid) -> None:
        self.shapes = shapes
        self.board = set(rectangle(Cell(1, 1), Cell(grid.rows, grid.cols)))
        finder, hidden = Finder(shapes, grid), set(hidden_places(shapes))
        shown = {place for place, shape in enumerate(shapes) if self._shows_a_body(shape)} - hidden
        spots = finder.find("cell", "circle", "square", also_off_grid=True)
        spots += [one for one in finder.find("cell-arrow", also_off_grid=True) if _is_plain_arrow(shapes[one.place])]
        bodies = [mark for mark in spots if mark.place in shown]
        unknown = (shown | hidden).difference(mark.place for mark in bodies)
        self.others = {place: other_mark(place, shapes[place]) for place in unknown}
        texts = finder.find("writing", "edge-writing", "odd-writing", also_off_grid=True)
        self._marks = [*bodies, *self.others.values(), *texts, *finder.find("wall", "ruling", "frame", "edge-line")]
        self.fills, self.circles, self.arrows, self.writing = (
            by_cell(select(self._marks, kind)) for kind in ("cell", "circle", "cell-arrow", "writing")
        )
        self.squares = by_cell(select(self._marks, "square"))
        self.walls, self.rulings, self.frame, self.on_edges = (
            by_edge(select(self._marks, kind)) for kind in ("wall", "ruling", "frame", "edge-writing")
        )
        self._by_place: dict[int, list[Mark]] = {}
        for mark in self._marks:
            self._by_place.setdefault(mark.place, []).append(mark)

    def _shows_a_body(self, shape: AnyShape) -> bool:
        """Say whether a shape shows something other than text and lines along edges. A white mask over a cell does."""
        if isinstance(shape, Stamp):
            is_mask = min(shape.width or 0, shape.height or 0) > 0.9 and not is_invisible(shape.fill)
            hides_a_cell = is_mask and not text_of(shape) and cell_at(shape.center) in self.board
            return shape.more.get("class") != "board-position" and (has_body(shape) or hides_a_cell)
        if isinstance(shape, Line) and (shape.points or "d" in shape.more) and not is_invisible(shape.color):
            return not is_along_edges(shape)
        return not is_furniture(shape)

    def dark_fill(self, cell: Cell) -> list[Mark]:
        return [fill for fill in self.fills.get(cell, ()) if is_dark(fill.colour)]

    def dots(self) -> dict[Cells, list[Mark]]:
        """Return the circles in cells, on edges and on corners, by the cells that each touches."""
        bodies = ((mark, self.shapes[mark.place]) for mark in self._marks if mark.kind in ("circle", "other"))
        return grouped(
            (cells, mark)
            for mark, shape in bodies
            if isinstance(shape, Stamp) and is_disc(shape) and 0 < (shape.width or 0) < 0.9
            if (cells := cells_round(shape.center)) and self.board.issuperset(cells)
        )

    def left_over(self, taken: Iterable[Mark]) -> set[int]:
        """Return the places of the shapes that show something more than these marks."""
        return {mark.place for mark in set(self._marks).difference(taken)}

    def shown_by(self, places: Iterable[int]) -> set[Mark]:
        return {mark for place in set(places) for mark in self._by_place.get(place, ())}


def _is_plain_arrow(shape: AnyShape) -> bool:
    """Say whether an arrow is drawn straight, inside one cell. One that is written is part of its cell's text."""
    return isinstance(shape, Arrow) and len(shape.points) == 2 and len(cells_of_shape(shape)) == 1
