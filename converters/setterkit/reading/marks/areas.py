"""Cages, coloured regions, and groups of cells with chevrons."""

import re
from collections.abc import Iterator, Sequence

from setterkit.drawing import AnyShape, Cage, Mark, is_invisible
from setterkit.grid import Cell, Grid, connected_groups
from setterkit.reading.marks.feature import Feature, cell_at, drawn_marks, has_body, shapes_of, text_of

_FOG_LABELS = ("FOGLIGHT", "FOW")


def cage_total(cage: Cage) -> int | None:
    """Return the number in its corner, or else the `sum` that SudokuPad checks and does not show."""
    total = str(cage.label or cage.more.get("sum", "")).strip()
    return int(total) if re.fullmatch(r"0?[1-9][0-9]{0,3}", total) else None


def is_drawn_cage(shape: AnyShape) -> bool:
    return (
        isinstance(shape, Cage)
        and not (shape.hidden or shape.box or shape.more.get("style") == "hidden")
        and shape.more.get("type") not in ("rowcol", "disjoint")
        and (shape.label or "").upper() not in _FOG_LABELS
        and (_has_outline(shape) or bool((shape.label or "").strip()))
    )


def _has_outline(cage: Cage) -> bool:
    return not (cage.color and is_invisible(cage.color))


def find(shapes: Sequence[AnyShape], grid: Grid, spots: Sequence[Feature]) -> list[Feature]:
    return [*_cages(shapes, grid), *_regions(spots), *_fortresses(spots)]


def _cages(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Feature]:
    corner_texts = {cell_at(mark.center): index for index, mark in drawn_marks(shapes) if _is_corner_text(mark)}
    for index, cage in enumerate(shapes):
        if isinstance(cage, Cage) and is_drawn_cage(cage) and _has_outline(cage) and cage.cells:
            cells, label, own = tuple(sorted(set(cage.cells))), (cage.label or "").strip(), [index]
            if not label and isinstance(text := shapes[corner_texts.get(cells[0], index)], Mark):
                label = text_of(text)
                own.append(corner_texts[cells[0]])
            doubt = "" if grid.cell_set.issuperset(cells) else "a cage reaches outside the grid"
            yield Feature(
                "cage", cells, tuple(own), cage.color or "#000", label, is_unique=bool(cage.unique), doubt=doubt
            )


def _is_corner_text(mark: Mark) -> bool:
    return bool(text_of(mark)) and not has_body(mark) and all(0.05 < along % 1 < 0.35 for along in mark.center)


def _regions(spots: Sequence[Feature]) -> Iterator[Feature]:
    by_colour: dict[str | None, dict[Cell, Feature]] = {}
    for spot in spots:
        if spot.kind == "cell":
            by_colour.setdefault(spot.colour, {})[spot.cells[0]] = spot
    for colour, cells in by_colour.items():
        for group in connected_groups(cells):
            yield Feature("region", group, shapes_of(cells[cell] for cell in group), colour)


def _fortresses(spots: Sequence[Feature]) -> Iterator[Feature]:
    """Yield each group of cells whose chevrons point the same way, with the shading under it."""
    at: dict[Cell, list[Feature]] = {}
    for spot in spots:
        if spot.kind in ("maximum", "minimum", "cell"):
            at.setdefault(spot.cells[0], []).append(spot)
    for kind, name in (("maximum", "high-cells"), ("minimum", "low-cells")):
        for group in connected_groups(spot.cells[0] for spot in spots if spot.kind == kind):
            parts = [spot for cell in group for spot in at[cell]]
            is_mixed = any(spot.kind not in (kind, "cell") for spot in parts)
            yield Feature(name, group, shapes_of(parts), doubt="a cell's arrows point both in and out" * is_mixed)
