"""What a solver sees of a shape."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from setterkit.drawing.colours import colour_names, is_blank, is_invisible, rgba
from setterkit.drawing.geometry import cell_at, follows_grid_lines
from setterkit.drawing.shapes import AnyShape, Arrow, Cage, Stamp
from setterkit.grid import Cell

_FOG_LABELS = ("FOGLIGHT", "FOW")
_NEVER_FOGGED = (
    *("cell-colors", "cell-highlights", "cell-grids", "cell-errors"),
    *("cell-pen", "cell-pencilmarks", "cell-candidates", "cell-values"),
)
_SMALLEST_FONT = 4


def text_of(stamp: Stamp) -> str:
    return unicodedata.normalize("NFKC", stamp.text or "").replace("−", "-").strip()


def has_body(stamp: Stamp) -> bool:
    """Say whether the stamp shows a shape, apart from any text."""
    return bool(stamp.width and stamp.height) and not (is_blank(stamp.fill) and is_blank(stamp.border))


def drawn_stamps(shapes: Sequence[AnyShape]) -> Iterator[tuple[int, Stamp]]:
    for index, shape in enumerate(shapes):
        if isinstance(shape, Stamp) and (has_body(shape) or text_of(shape)):
            yield index, shape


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
        and (has_outline(shape) or bool((shape.label or "").strip()))
    )


def has_outline(cage: Cage) -> bool:
    return not (cage.color and is_invisible(cage.color))


def is_above_fog(shape: AnyShape) -> bool:
    return shape.more.get("target") in _NEVER_FOGGED


def is_furniture(shape: AnyShape) -> bool:
    """Say whether a shape is invisible, or only part of the board: a grid line, a frame, a white mask."""
    if isinstance(shape, Cage):
        return not is_drawn_cage(shape)
    if isinstance(shape, Stamp):
        return not (has_body(shape) or text_of(shape)) or shape.more.get("class") == "board-position"
    if not shape.points and "d" not in shape.more:
        return True
    if isinstance(shape, Arrow):
        return is_invisible(shape.color)
    if shape.more.get("target") == "cell-grids" or (is_blank(shape.color) and is_blank(shape.fill)):
        return "stroke" not in shape.more or shape.more.get("target") == "cell-grids"
    return colour_names(shape.color) == ("black",) and is_invisible(shape.fill) and follows_grid_lines(shape)


def hidden_places(shapes: Sequence[AnyShape]) -> Iterator[int]:
    """Yield the places of the texts and circles that are transparent, minute, or painted over."""
    masks: dict[Cell, Stamp] = {}
    for place, stamp in reversed(list(enumerate(shapes))):
        if not isinstance(stamp, Stamp) or stamp.layer not in ("under", "over"):
            continue
        cell = cell_at(stamp.center)
        if text_of(stamp) or (stamp.rounded and has_body(stamp)):
            is_minute = bool(text_of(stamp)) and 0 < (stamp.font_size or 0) < _SMALLEST_FONT
            if is_minute or _is_transparent(stamp) or (cell in masks and _covers(masks[cell], stamp)):
                yield place
        elif (rgba(stamp.fill) or (0,))[-1] > 0.95 and not _is_transparent(stamp):
            masks[cell] = max(masks.get(cell, stamp), stamp, key=lambda one: one.width or 0)


def _is_transparent(stamp: Stamp) -> bool:
    return stamp.more.get("opacity") in (0, "0")


def _covers(mask: Stamp, stamp: Stamp) -> bool:
    reaches = ((mask.height or 0) / 2, (mask.width or 0) / 2)
    is_above = mask.layer == "over" or stamp.layer == "under"
    return is_above and all(
        abs(one - other) + 0.1 < reach for one, other, reach in zip(mask.center, stamp.center, reaches)
    )
