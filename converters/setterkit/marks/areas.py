"""Cages, coloured regions, and groups of cells with chevrons."""

from collections.abc import Iterator, Sequence

from setterkit.drawing import AnyShape, Cage, Stamp, cell_at, has_body, text_of
from setterkit.drawing.visibility import drawn_stamps, has_outline, is_drawn_cage
from setterkit.grid import Cell, Grid, connected_groups
from setterkit.marks.mark import Mark, by_cell, shapes_of


def cages(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    corner_texts = {cell_at(stamp.center): index for index, stamp in drawn_stamps(shapes) if _is_corner_text(stamp)}
    for index, cage in enumerate(shapes):
        if isinstance(cage, Cage) and is_drawn_cage(cage) and has_outline(cage) and cage.cells:
            cells, label, own = tuple(sorted(set(cage.cells))), (cage.label or "").strip(), [index]
            if not label and isinstance(text := shapes[corner_texts.get(cells[0], index)], Stamp):
                label = text_of(text)
                own.append(corner_texts[cells[0]])
            doubt = "" if grid.cell_set.issuperset(cells) else "a cage reaches outside the grid"
            yield Mark("cage", cells, tuple(own), cage.color or "#000", label, is_unique=bool(cage.unique), doubt=doubt)


def _is_corner_text(stamp: Stamp) -> bool:
    return bool(text_of(stamp)) and not has_body(stamp) and all(0.05 < along % 1 < 0.35 for along in stamp.center)


def regions(fills: Sequence[Mark]) -> Iterator[Mark]:
    by_colour: dict[str | None, dict[Cell, Mark]] = {}
    for fill in fills:
        by_colour.setdefault(fill.colour, {})[fill.cells[0]] = fill
    for colour, cells in by_colour.items():
        for group in connected_groups(cells):
            yield Mark("region", group, shapes_of(cells[cell] for cell in group), colour)


def fortresses(spots: Sequence[Mark]) -> Iterator[Mark]:
    """Yield each group of cells whose chevrons point the same way, with the shading under it."""
    at = by_cell(spots)
    for kind, name in (("maximum", "high-cells"), ("minimum", "low-cells")):
        for group in connected_groups(spot.cells[0] for spot in spots if spot.kind == kind):
            parts = [spot for cell in group for spot in at[cell]]
            is_mixed = any(spot.kind not in (kind, "cell") for spot in parts)
            yield Mark(name, group, shapes_of(parts), doubt="a cell's arrows point both in and out" if is_mixed else "")
