"""Texts of two kinds: those in a cell's corner, and emoji."""

from collections.abc import Iterator, Sequence

from setterkit.drawing import BLACK, AnyShape, Cage, Stamp, cell_at, has_body, is_invisible, text_of
from setterkit.drawing.geometry import cells_round
from setterkit.drawing.visibility import drawn_stamps, has_outline, hidden_places, is_drawn_cage
from setterkit.grid import Grid
from setterkit.marks.arrow_shapes import glyph_angles
from setterkit.marks.mark import COLOURLESS, DIRECTIONS, Mark, shapes_of
from setterkit.regexes import regex

_PICTURE = "\u231a\u231b\u23e9-\u23fa\u2600-\u27bf\u2b1b\u2b1c\u2b50\u2b55\U0001f000-\U0001faff"
_EMOJI = regex(f"[{_PICTURE}][{_PICTURE}\u200d\ufe0e\ufe0f ]*")


def _visible_texts(shapes: Sequence[AnyShape]) -> Iterator[tuple[int, Stamp]]:
    hidden = set(hidden_places(shapes))
    for index, stamp in drawn_stamps(shapes):
        if text_of(stamp) and index not in hidden and not is_invisible(stamp.color or BLACK):
            yield index, stamp


def corner_labels(cages: Sequence[Mark], shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    """Yield each text in a corner, with the direction of that corner. The label of a cage that shows is the cage's."""
    for index, cage in enumerate(shapes):
        if isinstance(cage, Cage) and cage.cells and is_drawn_cage(cage) and not has_outline(cage):
            cell, colour, label = min(cage.cells), cage.label_color or BLACK, (cage.label or "").strip()
            if cell in grid and not is_invisible(colour):
                yield Mark("corner-label", (cell,), (index,), colour, label, direction=DIRECTIONS["up-left"])
    of_cages = set(shapes_of(cages))
    for index, stamp in _visible_texts(shapes):
        cell = cell_at(stamp.center)
        if cell not in grid or index in of_cages or has_body(stamp) or glyph_angles(text_of(stamp)):
            continue
        down, right = (along % 1 - 0.5 for along in stamp.center)
        if all(0.14 < abs(offset) < 0.46 for offset in (down, right)):
            corner = (1 if down > 0 else -1, 1 if right > 0 else -1)
        elif stamp.layer == "corner-marks":  # the app chooses the corner
            corner = (0, 0)
        else:
            continue
        yield Mark("corner-label", (cell,), (index,), stamp.color or BLACK, text_of(stamp), direction=corner)


def emoji(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    for index, stamp in _visible_texts(shapes):
        if _EMOJI.fullmatch(text := text_of(stamp)) and not glyph_angles(text):
            cells = cells_round(stamp.center) or (cell_at(stamp.center),)
            if on_grid := tuple(filter(grid.__contains__, cells)):
                yield Mark("emoji", on_grid, (index,), COLOURLESS, text)
