"""A puzzle's picture, as the marks that formulas select."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import atan2, degrees, dist

from msgspec import structs

from setterkit.drawing import AnyShape, Arrow, Stamp, cell_at, colour_names, has_body, text_of
from setterkit.drawing.describing import colours_of
from setterkit.drawing.geometry import cells_of_shape, cells_round
from setterkit.drawing.visibility import drawn_stamps, is_furniture
from setterkit.errors import listed
from setterkit.grid import Cell, Grid
from setterkit.grid.margin import inward
from setterkit.grid.paths import is_closed
from setterkit.language.surroundings import Surroundings
from setterkit.marks.decoration import OTHER_MARKS, Decoration
from setterkit.marks.finder import find_features
from setterkit.marks.mark import Mark, shapes_of
from setterkit.marks.selecting import DIRECTIONS, DrawnMark, inventory, select
from setterkit.puzzle import Puzzle, ReadPuzzle, all_shapes, given_values
from setterkit.rules.formula import Formula

_SELECTORS = {
    "line": "lines",
    "thermometer": "thermos",
    "arrow": "arrows",
    "cage": "cages",
    "dot": "dots",
    "circle": "circles",
    "corner-circle": "corner_circles",
    "square": "squares",
    "diamond": "diamonds",
    "cell": "coloured_cells",
    "diagonal-clue": "outside_clues",
}
_CLOCKWISE = ("right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right")
_GLYPHS = {glyph: turn for glyphs in ("→↘↓↙←↖↑↗", "➡⬊⬇⬋⬅⬉⬆⬈", "⇨⬂⇩⬃⇦⬁⇧⬀") for turn, glyph in enumerate(glyphs)}
_NAMES = {step: name for name, step in DIRECTIONS.items()}


def marks_of(puzzle: Puzzle) -> tuple[DrawnMark, ...]:
    shapes, grid = all_shapes(puzzle), puzzle.grid
    features = [one for one in find_features(shapes, grid) if one.kind in _SELECTORS]
    beside_arrows = set(shapes_of(one for one in features if one.kind == "diagonal-clue"))
    texts = (text for text in _texts(shapes, grid) if text.cells and beside_arrows.isdisjoint(text.shapes))
    found = [*(_from_feature(feature, grid) for feature in features), *_cell_arrows(shapes, grid), *texts]
    # A shape that is drawn twice over is one mark.
    merged: dict[object, DrawnMark] = {}
    for mark in found:
        key = mark.selector, mark.cells, mark.colours, mark.text, mark.direction, mark.bulb
        merged[key] = replace(mark, shapes=merged[key].shapes + mark.shapes) if key in merged else mark
    return tuple(merged.values())


def surroundings_of(puzzle: Puzzle) -> Surroundings:
    """Return what the formulas see. A selector that matches nothing is an error, even in a branch never taken."""
    formulas = [rule.source for rule in puzzle.rules if isinstance(rule, Formula)]
    if not formulas:
        return Surroundings()
    marks = _without_decoration(puzzle)
    for source in formulas:
        for call, selector, colour in source.selections():
            chosen = select(marks, selector, colour)
            if doubtful := next((mark for mark in chosen if mark.doubt), None):
                raise source.error(
                    call, f"these marks cannot all be made out: {doubtful.doubt}, at {doubtful.cells[0]}"
                )
            if not chosen:
                raise source.error(
                    call, f"no such marks are drawn; the puzzle has {listed(inventory(marks)) or 'none'}"
                )
    return Surroundings(marks, tuple(sorted({cell for values in given_values(puzzle).values() for cell in values})))


def shapes_in_formulas(puzzle: Puzzle) -> list[list[AnyShape]]:
    """Return the shapes of each mark that a formula selects."""
    selections = [found for rule in puzzle.rules if isinstance(rule, Formula) for found in rule.source.selections()]
    marks, shapes = (_without_decoration(puzzle), all_shapes(puzzle)) if selections else ((), [])
    chosen = (mark for _, selector, colour in selections for mark in select(marks, selector, colour))
    return [[shapes[index] for index in mark.shapes] for mark in chosen]


def other_marks(puzzle: Puzzle) -> list[DrawnMark]:
    """Return each shape that could be a clue but is part of nothing that a formula can select, as a mark by itself."""
    selectable = {index for mark in marks_of(puzzle) for index in mark.shapes}
    # A pencil genre heeds even what passes for part of the board elsewhere, such as a stray wall.
    heeded = puzzle.possible_clues if isinstance(puzzle, ReadPuzzle) else ()
    doubted = {repr(structs.replace(shape, order=None)) for shape in heeded}
    loose = set(map(repr, puzzle.drawing))
    return [
        DrawnMark(OTHER_MARKS, cells_of_shape(shape), colours_of(shape), shapes=(index,))
        for index, shape in enumerate(all_shapes(puzzle))
        if index not in selectable
        and repr(shape) in loose
        and (not is_furniture(shape) or repr(structs.replace(shape, order=None)) in doubted)
    ]


def decorative_shapes(puzzle: Puzzle, decoration: Decoration) -> list[AnyShape]:
    """Return the shapes that an entry calls decoration. Those of a rule are never among them."""
    selector, colour, cells = decoration.selection()
    marks = select(other_marks(puzzle) if selector == OTHER_MARKS else marks_of(puzzle), selector, colour)
    places = {index for mark in marks if not cells or not cells.isdisjoint(mark.cells) for index in mark.shapes}
    loose = set(map(repr, puzzle.drawing))
    return [shape for index, shape in enumerate(all_shapes(puzzle)) if index in places and repr(shape) in loose]


def _without_decoration(puzzle: Puzzle) -> tuple[DrawnMark, ...]:
    decorative = {repr(shape) for one in puzzle.decoration for shape in decorative_shapes(puzzle, one)}
    places = {index for index, shape in enumerate(all_shapes(puzzle)) if repr(shape) in decorative}
    return tuple(mark for mark in marks_of(puzzle) if not places.issuperset(mark.shapes))


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?[0-9]{1,9}", text) else None


def _from_feature(feature: Mark, grid: Grid) -> DrawnMark:
    cells, paths = feature.cells, feature.paths
    if feature.kind == "diagonal-clue":
        cells = grid.ray(cells[0], *feature.direction)
    elif len(paths) == 1:
        cells = paths[0][:-1] if is_closed(paths[0]) else paths[0]
    return DrawnMark(
        selector=_SELECTORS[feature.kind],
        cells=cells,
        colours=feature.colours if feature.colour else (),
        text=feature.label,
        number=feature.number,
        direction=_NAMES.get(feature.direction),
        bulb=feature.bulb,
        steps=tuple(step for path in paths for step in pairwise(path)),
        is_closed=len(paths) == 1 and is_closed(paths[0]),
        is_branched=len(paths) > 1,
        shapes=feature.shapes,
        doubt=feature.doubt,
    )


def _cell_arrows(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[DrawnMark]:
    for index, shape in enumerate(shapes):
        if isinstance(shape, Arrow) and len(shape.points) > 1 and 0 < dist(shape.points[0], shape.points[-1]) < 0.95:
            (top, left), (bottom, right) = shape.points[0], shape.points[-1]
            cell, angle = cell_at(((top + bottom) / 2, (left + right) / 2)), degrees(atan2(bottom - top, right - left))
        elif isinstance(shape, Stamp) and (glyph := text_of(shape).rstrip("\ufe0e\ufe0f")) in _GLYPHS:
            cell, angle = cell_at(shape.center), 45 * _GLYPHS[glyph] + (shape.angle or 0)
        else:
            continue
        if cell in grid:
            direction = _CLOCKWISE[round(angle / 45) % 8]
            yield DrawnMark(
                "cell_arrows", (cell,), colour_names(shape.color or "#000"), direction=direction, shapes=(index,)
            )


def _texts(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[DrawnMark]:
    """Yield writing on the grid as labels, and writing beside a row or column, however far out, as outside clues."""
    for index, mark in drawn_stamps(shapes):
        if not (text := text_of(mark)) or text.rstrip("\ufe0e\ufe0f") in _GLYPHS:
            continue
        row, col = cell_at(mark.center)
        at = Cell(max(0, min(row, grid.rows + 1)), max(0, min(col, grid.cols + 1)))
        colours = colour_names(mark.color or "#000")
        if step := inward(at, grid):
            yield DrawnMark(
                "outside_clues", grid.ray(at, *step), colours, text, _number(text), _NAMES[step], shapes=(index,)
            )
        elif at in grid and not has_body(mark):
            cells = tuple(filter(grid.__contains__, cells_round(mark.center, 0.1))) or (at,)
            yield DrawnMark("labels", cells, colours, text, _number(text), shapes=(index,))
