"""Shapes that belong to no rule: which of them a solver could take for a clue."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from setterkit.drawing import AnyShape, Arrow, Cage, Line, Mark, colour_names, is_invisible
from setterkit.errors import counted, listed
from setterkit.grid import Cell, Cells
from setterkit.reading.marks.areas import is_drawn_cage
from setterkit.reading.marks.feature import cell_at, has_body, is_blank, text_of


def is_furniture(shape: AnyShape) -> bool:
    """Say whether a shape is invisible, or only part of the board: a grid line, a frame, a white mask."""
    if isinstance(shape, Cage):
        return not is_drawn_cage(shape)
    if isinstance(shape, Mark):
        return not (has_body(shape) or text_of(shape)) or shape.more.get("class") == "board-position"
    if not shape.points and "d" not in shape.more:
        return True
    if isinstance(shape, Arrow):
        return is_invisible(shape.color)
    if shape.more.get("target") == "cell-grids" or (is_blank(shape.color) and is_blank(shape.fill)):
        return "stroke" not in shape.more or shape.more.get("target") == "cell-grids"
    return colour_names(shape.color) == ("black",) and is_invisible(shape.fill) and follows_grid_lines(shape)


def follows_grid_lines(line: Line) -> bool:
    return len(line.points) > 1 and all(
        any(abs(start[axis] - round(start[axis])) < 0.02 and abs(start[axis] - end[axis]) < 0.02 for axis in (0, 1))
        for start, end in pairwise(line.points)
    )


def cells_of_shape(shape: AnyShape) -> Cells:
    """Return the cells in which a shape has its middle, or a stroke its corners."""
    if isinstance(shape, Cage):
        return tuple(sorted(shape.cells))
    return tuple(dict.fromkeys(map(cell_at, [shape.center] if isinstance(shape, Mark) else shape.points)))


def place_of(shape: AnyShape) -> Cell | None:
    return next(iter(cells_of_shape(shape)), None)


def colours_of(shape: AnyShape) -> tuple[str, ...]:
    return colour_names(shape.fill if isinstance(shape, Mark) and has_body(shape) else shape.color)


def kind_of(shape: AnyShape) -> str:
    """Return what a person would call the shape: 'green line'."""
    if isinstance(shape, Cage):
        return "cage"
    if isinstance(shape, Mark):
        if not has_body(shape):
            return "text"
        noun = "circle" if shape.rounded else "square"
    else:
        noun = "arrow" if isinstance(shape, Arrow) else "line"
    return " ".join([*colours_of(shape)[:1], noun])


def described(shapes: Iterable[AnyShape]) -> list[str]:
    """Sum shapes up as '3 green lines (one at r1c1)'."""
    shapes = list(shapes)
    firsts = {kind_of(shape): place_of(shape) for shape in reversed(shapes)}
    return [
        counted(count, kind) + (f" ({'one ' * (count > 1)}at {firsts[kind]})" if firsts[kind] else "")
        for kind, count in Counter(map(kind_of, shapes)).items()
    ]


def may_be_clues(shapes: Sequence[AnyShape]) -> list[str]:
    """Return the entry of `unread` for shapes that a pencil genre has no use for, if there are any."""
    return [f"the text does not explain {listed(described(shapes))}, which may be a clue"] if shapes else []
