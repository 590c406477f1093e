"""Text on the board: in a cell, on an edge, beside a row or column."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import structs

from setterkit.drawing import BLACK, AnyShape, Stamp, cell_at, has_body, is_blank, is_invisible, text_of
from setterkit.drawing.colours import hue, is_dark
from setterkit.drawing.geometry import cells_round
from setterkit.drawing.visibility import drawn_stamps, hidden_places
from setterkit.grid import Cell, Grid
from setterkit.grid.margin import inward
from setterkit.marks.mark import Mark, shapes_of
from setterkit.marks.spots import glyph_angle


def labels(diagonal_clues: Sequence[Mark], shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    """Yield text that is in no circle or square: on the grid, or beside a row or column, however far out."""
    beside_arrows = set(shapes_of(diagonal_clues))
    for index, stamp in drawn_stamps(shapes):
        if not (text := text_of(stamp)) or glyph_angle(stamp) is not None or index in beside_arrows:
            continue
        row, col = cell_at(stamp.center)
        at = Cell(max(0, min(row, grid.rows + 1)), max(0, min(col, grid.cols + 1)))
        if (step := inward(at, grid)) and (ray := grid.ray(at, *step)):
            yield Mark("outside-label", ray, (index,), stamp.color or BLACK, text, direction=step)
        elif at in grid and not has_body(stamp):
            cells = tuple(filter(grid.__contains__, cells_round(stamp.center, 0.1))) or (at,)
            yield Mark("label", cells, (index,), stamp.color or BLACK, text)


def find(fills: Sequence[Mark], shapes: Sequence[AnyShape], grid: Grid) -> list[Mark]:
    """Return each text that is not hidden. It is odd unless it is plain to read, in a cell or on an edge."""
    dark_cells = {fill.cells[0] for fill in fills if is_dark(fill.colour)}.union(grid.holes)
    hidden = set(hidden_places(shapes))
    stamps = ((index, stamp) for index, stamp in drawn_stamps(shapes) if text_of(stamp) and index not in hidden)
    texts = [_text(index, stamp, dark_cells, grid) for index, stamp in stamps]
    numbers = [text for text in texts if text.kind == "writing" and any(map(str.isdigit, text.label))]
    in_margin = {one for one in numbers if one.is_off_grid and one.cells[0] not in grid.holes}
    # A number that stands out may be a note, a label or a clue of another kind.
    odd = _unlike_the_rest([one for one in numbers if one in in_margin])
    odd |= _unlike_the_rest([one for one in numbers if one not in in_margin])
    return [structs.replace(text, kind="odd-writing") if text in odd else text for text in texts]


def _text(index: int, stamp: Stamp, dark_cells: set[Cell], grid: Grid) -> Mark:
    cell, colour = cell_at(stamp.center), stamp.color or BLACK
    is_on_dark = cell in dark_cells or (has_body(stamp) and not is_blank(stamp.fill))
    is_legible = not (stamp.angle or is_invisible(colour) or (is_blank(colour) and not is_on_dark))
    if is_legible and len(cells := cells_round(stamp.center, 0.1)) == 2:
        kind = "edge-writing"
    else:
        is_inside = all(0.08 < along % 1 < 0.92 for along in stamp.center)
        kind, cells = "writing" if is_legible and is_inside else "odd-writing", (cell,)
    return Mark(
        kind,
        cells,
        (index,),
        colour,
        text_of(stamp),
        points=(stamp.center,),
        is_pencilled=stamp.layer.endswith("marks"),
        is_off_grid=not grid.cell_set.issuperset(cells),
    )


def _unlike_the_rest(numbers: Sequence[Mark]) -> set[Mark]:
    """Return the numbers of another colour, and pencil marks among others. Plain ink is the norm."""
    looks = {one: ("grey" if one.colours[:1] == ("grey",) else hue(one.colour), one.is_pencilled) for one in numbers}
    counts = Counter(looks.values())
    usual = max(counts, key=lambda look: (look == ("", False), counts[look]), default=None)
    return {one for one, look in looks.items() if look != usual}
