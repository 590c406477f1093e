"""The cells that one cell sees, where the other shade blocks the view."""

from typing import Any

from setterkit.grid import SHADING, Cell, Grid
from setterkit.language.plain import Guarded, Plain, are_equal
from setterkit.marks.mark import DIRECTIONS


def seen_from(do: Plain, grid: Grid, cell: Cell) -> Any:
    """Return, in reading order, the cell and those in its row and column with only its own shade up to them."""
    shade = do.shaded(cell, SHADING)
    seen: Guarded = [(True, cell)]
    for way in ("up", "down", "left", "right"):
        is_clear = True
        for other in grid.ray(cell, *DIRECTIONS[way]):
            is_clear = do.both(is_clear, do.apply(are_equal, shade, do.shaded(other, SHADING)))
            if is_clear is False:
                break
            seen.append((is_clear, other))
    return do.collect(sorted(seen, key=lambda item: item[1]))
