"""Recognise marks in a drawing, from geometry alone."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import structs

from setterkit.drawing import AnyShape
from setterkit.drawing.limits import check_drawing
from setterkit.grid import Grid
from setterkit.marks import (
    areas,
    arrow_shapes,
    circled_lines,
    corners,
    lines,
    odd_spots,
    outside,
    pointed,
    rings,
    small_texts,
    spots,
    walls,
    writing,
)
from setterkit.marks.mark import Mark, unpiled


class Finder:
    """Looks only for the kinds that are asked for. A shape may be part of several marks: a circle, and a bulb."""

    def __init__(self, shapes: Sequence[AnyShape], grid: Grid) -> None:
        check_drawing(shapes)
        self.shapes, self.grid = shapes, grid
        self._found: dict[str, list[Mark]] = {}

    def find(self, *kinds: str, also_off_grid: bool = False) -> list[Mark]:
        rows = {_ROW_OF_KIND[kind] for kind in kinds}
        marks = (mark for row in _SEARCHES if row in rows for mark in self._search(row))
        return [mark for mark in marks if mark.kind in kinds and (also_off_grid or not mark.is_off_grid)]

    def _search(self, row: str) -> list[Mark]:
        if row not in self._found:
            self._found[row] = list(_SEARCHES[row](self))
        return self._found[row]


def _as_kind(kind: str, marks: Iterable[Mark]) -> list[Mark]:
    return [structs.replace(mark, kind=kind) for mark in marks]


# Every kind of mark, and the search that finds it.
_SEARCHES: dict[str, Callable[[Finder], Iterable[Mark]]] = {
    "cell circle square diamond pill dot edge-diamond edge-square corner-circle x v xv inequality maximum minimum"
    " equals pencil": lambda on: spots.find(on.shapes, on.grid),
    "corner-x corner-square": lambda on: corners.find(on.shapes, on.grid),
    "outside-clue diagonal-clue": lambda on: outside.find(on.shapes, on.grid),
    "cage": lambda on: areas.cages(on.shapes, on.grid),
    "region": lambda on: areas.regions(on.find("cell")),
    "high-cells low-cells": lambda on: areas.fortresses(on.find("maximum", "minimum", "cell")),
    "piece": lambda on: unpiled(lines.pieces(on.shapes, on.grid)),
    "line": lambda on: lines.joined(on.find("piece")),
    "circled-line": lambda on: lines.between_caps("circled-line", on.find("piece"), on.find("circle")),
    "diamond-line": lambda on: lines.between_caps("diamond-line", on.find("piece"), on.find("diamond")),
    "square-line": lambda on: lines.between_caps("square-line", on.find("piece"), on.find("square")),
    "diagonal": lambda on: lines.diagonals(on.shapes, on.grid),
    "arrow": lambda on: pointed.arrows(on.find("piece"), on.find("circle", "pill"), on.shapes, on.grid),
    "thermometer": lambda on: pointed.thermometers(on.find("piece"), on.find("circle")),
    "cell-arrow": lambda on: spots.cell_arrows(on.shapes, on.grid),
    "label outside-label": lambda on: writing.labels(on.find("diagonal-clue"), on.shapes, on.grid),
    "writing edge-writing odd-writing": lambda on: writing.find(
        on.find("cell", "square", also_off_grid=True), on.shapes, on.grid
    ),
    "wall ruling frame edge-line": lambda on: walls.find(on.shapes, on.grid),
    "thick-edge": lambda on: walls.thick_edges(on.shapes, on.grid),
    "outlined-area": lambda on: walls.outlined_areas(on.shapes, on.grid),
    "corner-label": lambda on: small_texts.corner_labels(on.find("cage"), on.shapes, on.grid),
    "emoji": lambda on: small_texts.emoji(on.shapes, on.grid),
    "any-line": lambda on: _as_kind("any-line", on.find("line")),
    "line-between-circles": lambda on: circled_lines.find(on.find("line"), on.find("circle")),
    "any-circle": lambda on: [
        *_as_kind("any-circle", on.find("circle")),
        *unpiled(odd_spots.off_centre_circles(on.shapes, on.grid)),
    ],
    "any-thermometer": lambda on: _as_kind(
        "any-thermometer", pointed.thermometers(on.find("piece"), on.find("any-circle"))
    ),
    "large-circle": lambda on: unpiled(odd_spots.large_circles(on.shapes, on.grid)),
    "ring": lambda on: unpiled(rings.find(on.shapes, on.grid)),
    "cell-dot": lambda on: unpiled(odd_spots.cell_dots(on.shapes, on.grid)),
    "any-inequality": lambda on: odd_spots.inequalities(on.find("inequality", "maximum", "minimum"), on.grid),
    "any-cell-arrow": lambda on: [
        *_as_kind("any-cell-arrow", on.find("cell-arrow")),
        *arrow_shapes.find(on.find("cell-arrow"), on.shapes, on.grid),
    ],
}
_ROW_OF_KIND = {kind: row for row in _SEARCHES for kind in row.split()}
