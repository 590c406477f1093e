"""What the fog hides when a puzzle is opened."""

from collections.abc import Iterable, Iterator
from math import floor

from msgspec import structs

from setterkit.drawing import AnyShape, Cage, Stamp, cell_at
from setterkit.drawing.visibility import is_above_fog
from setterkit.formats.common.fog import fog, is_lamp
from setterkit.formats.common.margins import Frame
from setterkit.grid import Cell
from setterkit.puzzle import Puzzle
from setterkit.render.path_data import points_along


def seen_shapes(shapes: Iterable[AnyShape], fog: set[Cell], frame: Frame) -> Iterator[AnyShape]:
    """Leave out what lies wholly in the fog, and lift above it what the app never covers."""
    for shape in shapes:
        mask = str(shape.more.get("mask"))
        is_lifted = is_above_fog(shape)
        if "fog-mask-" in mask:
            # Setters tie a path to the fog of the cell where it starts: it shows once that is lit, or until then.
            points = points_along(str(shape.more.get("d", "")))
            if fog and "d" in shape.more and not points:  # a damaged path may well start in the fog
                continue
            is_fogged = points and frame.inward(cell_at(points[0])) in fog
            is_lifted = "fog-mask-light" in mask
            if is_lifted != bool(is_fogged) and (is_lifted or "transform" in shape.more):
                continue
        if fog and is_lifted:
            yield structs.replace(shape, more=shape.more | {"target": "cell-pen"})
        elif not (is_lamp(shape) or (fog and _is_hidden(shape, fog))):
            yield shape


def fogged_cells(puzzle: Puzzle) -> set[Cell]:
    return set(found.covered) if (found := fog(puzzle)) else set()


def _is_hidden(shape: AnyShape, fog: set[Cell]) -> bool:
    if isinstance(shape, Cage):
        return fog.issuperset(shape.cells) and not shape.box
    if isinstance(shape, Stamp):
        (row, col), down, right = shape.center, (shape.height or 0) / 2.01, (shape.width or 0) / 2.01
        down, right = (max(down, right),) * 2 if shape.angle else (down, right)
        points = [(row - down, col - right), (row + down, col + right)]
    else:
        points = list(shape.points)
    if not points or "transform" in shape.more or not all(abs(along) < 1000 for point in points for along in point):
        return False
    (top, bottom), (left, right) = ((floor(min(along) - 0.001), floor(max(along) + 0.001)) for along in zip(*points))
    return all(Cell(row + 1, col + 1) in fog for row in range(top, bottom + 1) for col in range(left, right + 1))
