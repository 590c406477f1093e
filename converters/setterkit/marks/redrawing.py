"""When two shapes are the same mark to a solver, though their sizes, strokes and exact colours differ."""

from collections.abc import Hashable, Sequence
from itertools import pairwise
from math import gcd

from setterkit.drawing import AnyShape, Arrow, Cage, Line, Point, Stamp, colour_names, has_body, is_invisible, text_of
from setterkit.drawing.describing import kind_of
from setterkit.grid import MAX_SIDE, Cell, Grid
from setterkit.marks.lines import trace

Steps = frozenset[frozenset[Cell]]


def fingerprint(shape: AnyShape) -> Hashable:
    """Return a value that is equal for two drawings of one mark."""
    if isinstance(shape, Cage):
        return "cage", frozenset(shape.cells), (shape.label or "").strip(), bool(shape.unique)
    if isinstance(shape, Stamp):
        # A mark inside a cell has no size that matters, but it is not the colour of a whole cell.
        sides = [int((side or 0) + 0.05) for side in (shape.width, shape.height)] if has_body(shape) else []
        angle = 0 if shape.rounded and not any(sides) and not shape.text else round(shape.angle or 0) % 360
        return kind_of(shape), _rounded(shape.center), *sides, angle, " ".join(text_of(shape).split())
    points = tuple(map(_rounded, shape.points))
    if isinstance(shape, Arrow):
        return kind_of(shape), points
    return kind_of(shape), min(points, points[::-1]), str(shape.more.get("d")), colour_names(shape.fill)[:1]


def fingerprints_in_pieces(shape: AnyShape) -> tuple[Hashable, ...]:
    """Return the fingerprint, or a line's half cell by half cell, since formats cut and join lines as they please."""
    if not isinstance(shape, Line) or len(shape.points) < 2 or not is_invisible(shape.fill):
        return (fingerprint(shape),)
    pieces: list[Hashable] = []
    for (top, left), (bottom, right) in pairwise(map(_rounded, shape.points)):
        down, across = bottom - top, right - left
        count, rest = divmod(gcd(down, across), 5)
        count = 1 if rest or not 0 < count <= 2 * MAX_SIDE else count
        stops = [(top + down * step // count, left + across * step // count) for step in range(count + 1)]
        pieces += [(kind_of(shape), frozenset(piece)) for piece in pairwise(stops)]
    return tuple(pieces)


def _rounded(point: Point) -> tuple[int, int]:
    """Return a point in tenths of a cell."""
    return round(point[0] * 10), round(point[1] * 10)


def _steps_of(shape: AnyShape, grid: Grid) -> Steps:
    """Return each two cells that a stroke joins."""
    is_stroke = isinstance(shape, Arrow) or (isinstance(shape, Line) and is_invisible(shape.fill))
    path = trace(shape.points, grid) if isinstance(shape, Line | Arrow) and is_stroke else None
    return frozenset(map(frozenset, pairwise(path or ())))


class KnownMarks:
    """The marks that have a meaning, to tell a second drawing of one from a new mark."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._fingerprints: set[Hashable] = set()
        self._steps_by_colour: dict[tuple[str, ...], set[frozenset[Cell]]] = {}
        self._paths: set[Steps] = set()
        self._paths_of_any_colour: set[Steps] = set()

    def add(self, shapes: Sequence[AnyShape], *, has_own_colour: bool) -> None:
        """Add one clue's shapes. A constraint key has no colour of its own, so setters draw over it in any."""
        self._fingerprints.update(map(fingerprint, shapes))
        for cage in (shape for shape in shapes if isinstance(shape, Cage)):
            # An outline that says less than the clue adds nothing to it.
            self._fingerprints.update(fingerprint(Cage(cells=cage.cells, label=label)) for label in (cage.label, None))
        strokes = [(shape, _steps_of(shape, self._grid)) for shape in shapes if isinstance(shape, Line | Arrow)]
        for stroke, steps in strokes:
            self._steps_by_colour.setdefault(colour_names(stroke.color)[:1], set()).update(steps)
        paths = {steps for _, steps in strokes} | {frozenset(step for _, steps in strokes for step in steps)}
        self._paths |= paths
        if not has_own_colour:
            self._paths_of_any_colour |= paths

    def is_drawn_again_by(self, shape: AnyShape) -> bool:
        if fingerprint(shape) in self._fingerprints:
            return True
        if not isinstance(shape, Line) or not (steps := _steps_of(shape, self._grid)):
            return False
        colour = colour_names(shape.color)[:1]
        is_outline = colour in (("black",), ("grey",)) and steps in self._paths
        return is_outline or steps in self._paths_of_any_colour or steps <= self._steps_by_colour.get(colour, set())
