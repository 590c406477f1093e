"""Shapes that belong to no rule: which of them a solver could take for a clue."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from setterkit.drawing import AnyShape, Arrow, Cage, Line, Mark, colour_names, is_invisible
from setterkit.errors import counted
from setterkit.grid import Cell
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


def place_of(shape: AnyShape) -> Cell | None:
    if isinstance(shape, Cage):
        return min(shape.cells, default=None)
    points = [shape.center] if isinstance(shape, Mark) else shape.points
    return cell_at(points[0]) if points else None


def kind_of(shape: AnyShape) -> str:
    """Return what a person would call the shape: 'green line'."""
    if isinstance(shape, Cage):
        return "cage"
    if isinstance(shape, Mark):
        if not has_body(shape):
            return "text"
        colour, noun = shape.fill, "circle" if shape.rounded else "square"
    else:
        colour, noun = shape.color, "arrow" if isinstance(shape, Arrow) else "line"
    return " ".join([*colour_names(colour)[:1], noun])


def described(shapes: Iterable[AnyShape]) -> list[str]:
    """Sum shapes up as '3 green lines (one at r1c1)'."""
    shapes = list(shapes)
    firsts = {kind_of(shape): place_of(shape) for shape in reversed(shapes)}
    return [
        counted(count, kind) + (f" ({'one ' * (count > 1)}at {firsts[kind]})" if firsts[kind] else "")
        for kind, count in Counter(map(kind_of, shapes)).items()
    ]
