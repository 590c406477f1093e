"""Arrows in cells that are drawn as outlines, or written with the rarer glyphs."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist, hypot

from setterkit.drawing import BLACK, AnyShape, Arrow, Line, Point, Stamp, cell_at, is_blank, is_invisible, text_of
from setterkit.grid import Cell, Grid
from setterkit.marks.mark import DIRECTIONS, Mark, shapes_of
from setterkit.marks.spots import step_at
from setterkit.regexes import regex

Step = tuple[int, int]

_ANGLES = {
    **{"RIGHTWARDS": 0, "SOUTH EAST": 45, "DOWNWARDS": 90, "SOUTH WEST": 135},
    **{"LEFTWARDS": 180, "NORTH WEST": 225, "UPWARDS": 270, "NORTH EAST": 315},
    **{"RIGHT-POINTING": 0, "DOWN-POINTING": 90, "LEFT-POINTING": 180, "UP-POINTING": 270},
}
_STYLE = r"(?:(?:BLACK|WHITE|HEAVY|LIGHT|MEDIUM|SMALL|LONG|DOUBLE|SANS-SERIF|BARB|\w+-HEADED|\w+-TIPPED) )*"
_GLYPH_NAME = regex(rf"{_STYLE}({'|'.join(_ANGLES)}) {_STYLE}(?:ARROW|ARROWHEAD|TRIANGLE)")
_MOST_CORNERS = 16
_SLACK = 0.02
"""Links round their points to a hundredth of a cell."""


def find(plain_arrows: Sequence[Mark], shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    """Yield the arrows in cells that are not among the plain ones."""
    taken = set(shapes_of(plain_arrows))
    for index, shape in enumerate(shapes):
        if index in taken:
            continue
        if isinstance(shape, Stamp) and (cell := cell_at(shape.center)) in grid:
            for angle in glyph_angles(text_of(shape)):
                step = step_at(angle + (shape.angle or 0))
                yield Mark("any-cell-arrow", (cell,), (index,), shape.color or BLACK, direction=step)
        elif isinstance(shape, Line | Arrow) and (own := _one_cell(shape.points, grid)):
            fill = shape.fill if isinstance(shape, Line) else None
            if (way := _direction(shape)) and not (is_blank(shape.color) and is_invisible(fill)):
                colour = shape.color if is_invisible(fill) else fill
                yield Mark("any-cell-arrow", (own,), (index,), colour, direction=way)


def glyph_angles(text: str) -> list[int]:
    """Return where each arrow points, in degrees clockwise from the right, if the text is nothing but arrows."""
    glyphs = (glyph for glyph in text if not glyph.isspace() and glyph not in "\ufe0e\ufe0f")
    names = [_GLYPH_NAME.fullmatch(unicodedata.name(glyph, "")) for glyph in glyphs]
    return [_ANGLES[name[1]] for name in names if name] if all(names) else []


def _one_cell(points: Sequence[Point], grid: Grid) -> Cell | None:
    """Return the cell that holds the whole stroke, which may touch its edges."""
    if not 1 < len(points) <= _MOST_CORNERS:
        return None
    rows, cols = zip(*points)
    cell = cell_at(((min(rows) + max(rows)) / 2, (min(cols) + max(cols)) / 2))
    reach = max(max(abs(row + 0.5 - cell.row), abs(col + 0.5 - cell.col)) for row, col in points)
    return cell if cell in grid and reach <= 0.5 + _SLACK else None


def _direction(shape: Line | Arrow) -> Step | None:
    points = shape.points
    if isinstance(shape, Arrow):
        fitting = [step for step in DIRECTIONS.values() if _is_straight(points, step)]
    elif len(set(map(frozenset, pairwise(points)))) < 3 and is_invisible(shape.fill):  # a chevron, as a fortress has
        return None
    else:
        outline = points if is_invisible(shape.fill) else (*points, points[0])
        fitting = [step for step in DIRECTIONS.values() if _has_head(outline, step)]
    return fitting[0] if len(fitting) == 1 else None


def _seen_from_tip(points: Sequence[Point], step: Step) -> list[Point]:
    """Return how far each point lies behind the foremost one, and how far to its side."""
    down, right = step[0] / hypot(*step), step[1] / hypot(*step)
    turned = [(row * down + col * right, col * down - row * right) for row, col in points]
    tip = max(turned)
    return [(tip[0] - ahead, aside - tip[1]) for ahead, aside in turned]


def _is_straight(points: Sequence[Point], step: Step) -> bool:
    seen = _seen_from_tip(points, step)
    return seen[-1][0] < _SLACK < seen[0][0] and all(abs(aside) < 3 * _SLACK for _, aside in seen)


def _has_head(outline: Sequence[Point], step: Step) -> bool:
    """An arrow is its own mirror image. Its tip is joined to its widest points, from which nothing leads backwards."""
    points = _seen_from_tip(outline, step)
    if not all(any(dist((behind, -aside), other) < 1.5 * _SLACK for other in points) for behind, aside in points):
        return False
    links = [*pairwise(points), *pairwise(reversed(points))]
    width = max(abs(aside) for _, aside in points)
    barbs = [end for start, end in links if hypot(*start) < _SLACK / 2 and abs(end[1]) > width - _SLACK]
    if width < 2 * _SLACK or len({aside > 0 for _, aside in barbs}) < 2 or min(barbs)[0] < 1.5 * _SLACK:
        return False
    return all(end[0] < start[0] + _SLACK for start, end in links if start in barbs)
