"""Marks at one spot: in a cell, on an edge, on a corner."""

from collections.abc import Iterator, Sequence
from math import atan2, degrees, dist

from msgspec import structs

from setterkit.drawing.colours import BLACK, WHITE, is_blank, is_invisible
from setterkit.drawing.geometry import NEAR, cell_at, cells_round
from setterkit.drawing.shapes import AnyShape, Arrow, Line, Stamp, centre
from setterkit.drawing.visibility import drawn_stamps, has_body, text_of
from setterkit.grid import Cells, Grid, rectangle
from setterkit.marks.mark import DIRECTIONS, Mark, unpiled

LARGEST_SPOT = 1.25
SMALLEST_CIRCLE = 0.3
"""Widths, in cells."""

_ON_EDGE = 0.02
_SIGNS = {"<": (0, -1), ">": (0, 1), "^": (-1, 0), "∧": (-1, 0), "ʌ": (-1, 0), "λ": (-1, 0), "v": (1, 0), "∨": (1, 0)}
_CLOCKWISE = ("right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right")
_GLYPHS = {glyph: turn for glyphs in ("→↘↓↙←↖↑↗", "➡⬊⬇⬋⬅⬉⬆⬈", "⇨⬂⇩⬃⇦⬁⇧⬀") for turn, glyph in enumerate(glyphs)}


def find(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    texts: dict[Cells, list[tuple[int, Stamp]]] = {}
    bodies: list[Mark] = []
    for index, stamp in drawn_stamps(shapes):
        if stamp.layer.endswith("marks"):
            yield Mark("pencil", (cell_at(stamp.center),), (index,), label=text_of(stamp))
            continue
        if has_body(stamp):
            bodies += _bodies(index, stamp)
        if text_of(stamp):
            texts.setdefault(cells_round(stamp.center, 0.25), []).append((index, stamp))
    backings: dict[Cells, list[int]] = {}
    for body in unpiled(bodies):
        if body.kind != "pill":
            backings.setdefault(body.cells, []).extend(body.shapes)
        if grid.cell_set.issuperset(body.cells):
            # Coloured cells and pills lie under other clues, so the text in them is not theirs.
            own = [] if body.kind in ("cell", "pill") else texts.get(body.cells, [])
            label = " ".join(text_of(stamp) for _, stamp in own)
            if len(body.cells) != 2 or body.kind == "pill" or not _is_sign(label):
                yield structs.replace(body, label=label, shapes=tuple(dict.fromkeys([*body.shapes, *dict(own)])))
        else:
            yield structs.replace(body, is_off_grid=True)
    for cells, own in texts.items():
        if len(cells) == 2 and grid.cell_set.issuperset(cells):
            for index, stamp in own:
                yield from _edge_text(stamp, cells, tuple(dict.fromkeys([index, *backings.get(cells, ())])))
    yield from _chevrons(shapes, grid)


def _is_sign(text: str) -> bool:
    return text.lower() in ("x", "xv", *_SIGNS)


def is_disc(stamp: Stamp) -> bool:
    return stamp.rounded and abs((stamp.width or 0) - (stamp.height or 0)) < 0.12


def filling_of(stamp: Stamp) -> str | None:
    return WHITE if is_invisible(stamp.fill) else stamp.fill


def outline_of(stamp: Stamp) -> str | None:
    return None if is_invisible(stamp.border) or stamp.thickness == 0 else stamp.border


def _bodies(index: int, stamp: Stamp) -> Iterator[Mark]:
    width, height, angle = stamp.width or 0, stamp.height or 0, round(stamp.angle or 0) % 180
    if angle == 90:
        width, height = height, width
    colour, outline = filling_of(stamp), outline_of(stamp)
    cells, size = cells_round(stamp.center), max(width, height)
    is_round = is_disc(stamp)
    if size > LARGEST_SPOT or (size >= 0.95 and not stamp.rounded and angle % 90 == 0):
        corner = stamp.center[0] - height / 2, stamp.center[1] - width / 2
        first = cell_at((corner[0] + 0.3, corner[1] + 0.3))
        last = cell_at((corner[0] + height - 0.3, corner[1] + width - 0.3))
        if angle % 90 or size > 100 or first.row > last.row or first.col > last.col:
            return
        covered = rectangle(first, last)
        if dist(centre(*covered), stamp.center) > NEAR:
            return
        if stamp.rounded and min(width, height) <= 1.05:
            yield Mark("pill", covered, (index,), colour)
        elif not stamp.rounded and not is_blank(stamp.fill):
            yield from (Mark("cell", (cell,), (index,), colour) for cell in covered)
    elif len(cells) == 1 and size > SMALLEST_CIRCLE:
        kind = "circle" if is_round else "diamond" if angle % 90 == 45 else "square"
        if is_round or (abs(width - height) < 0.12 and angle % 45 == 0):
            yield Mark(kind, cells, (index,), colour, size=size, outline=outline)
    elif len(cells) == 2 and size < 0.62:
        kind = "dot" if is_round else "edge-diamond" if angle % 90 == 45 else "edge-square"
        yield Mark(kind, cells, (index,), colour, size=size, outline=outline)
    elif len(cells) == 4 and is_round:
        yield Mark("corner-circle", cells, (index,), colour, size=size, outline=outline)


def _edge_text(stamp: Stamp, cells: Cells, shapes: tuple[int, ...]) -> Iterator[Mark]:
    text, turns = text_of(stamp).lower(), (stamp.angle or 0) / 90
    if text in ("x", "v", "xv"):
        yield Mark(text, cells, shapes, stamp.color)
    if text == "=":
        yield Mark("equals", cells, shapes, stamp.color)
    if text in _SIGNS and turns == round(turns):
        down, right = _SIGNS[text]
        for _ in range(round(turns) % 4):
            down, right = right, -down
        yield from _inequality(cells, (down, right), shapes)


def _inequality(cells: Cells, direction: tuple[int, int], shapes: tuple[int, ...]) -> Iterator[Mark]:
    """Yield the sign with the cell that it points to first."""
    for smaller, larger in (cells, cells[::-1]):
        if larger.moved(*direction) == smaller:
            yield Mark("inequality", (smaller, larger), shapes)


def _chevrons(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    """Yield small angles: across an edge an inequality; inside a cell, pointing out or in, a maximum or minimum."""
    for index, shape in enumerate(shapes):
        if not isinstance(shape, Line) or len(shape.points) != 3 or is_invisible(shape.color):
            continue
        left, tip, right = shape.points
        if not 0.03 < dist(left, tip) < 0.5 or abs(dist(left, tip) - dist(right, tip)) > 0.03:
            continue
        ahead = [tip[axis] - (left[axis] + right[axis]) / 2 for axis in (0, 1)]
        middle = tip[0] - ahead[0] / 2, tip[1] - ahead[1] / 2
        down, across = ((along > 0.02) - (along < -0.02) for along in ahead)
        if abs(down) + abs(across) != 1:
            continue
        cell = cell_at(middle)
        if len(edge := cells_round(middle, 0.06)) == 2 and grid.cell_set.issuperset(edge):
            yield from _inequality(edge, (down, across), (index,))
        elif cell in grid:
            outward = (middle[0] - centre(cell)[0]) * down + (middle[1] - centre(cell)[1]) * across
            if abs(outward) > 0.25:
                yield Mark("maximum" if outward > 0 else "minimum", (cell,), (index,), direction=(down, across))


def glyph_angle(stamp: Stamp) -> float | None:
    """Return where a text that is one arrow points, in degrees clockwise from the right."""
    turn = _GLYPHS.get(text_of(stamp).rstrip("\ufe0e\ufe0f"))
    return None if turn is None else 45 * turn + (stamp.angle or 0)


def step_at(angle: float) -> tuple[int, int]:
    """Return the nearest of the eight directions to an angle, in degrees clockwise from the right."""
    return DIRECTIONS[_CLOCKWISE[round(angle / 45) % 8]]


def cell_arrows(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    """Yield the small arrows in cells, drawn or written."""
    for index, shape in enumerate(shapes):
        if isinstance(shape, Arrow) and len(shape.points) > 1 and 0 < dist(shape.points[0], shape.points[-1]) < 0.95:
            (top, left), (bottom, right) = shape.points[0], shape.points[-1]
            middle, angle = ((top + bottom) / 2, (left + right) / 2), degrees(atan2(bottom - top, right - left))
            # A head that sits on an edge belongs to the cell that it points out of.
            cell = cell_at(shape.points[0] if len(cells_round(middle, _ON_EDGE)) > 1 else middle)
        elif isinstance(shape, Stamp) and (written := glyph_angle(shape)) is not None:
            cell, angle = cell_at(shape.center), written
        else:
            continue
        step = step_at(angle)
        yield Mark("cell-arrow", (cell,), (index,), shape.color or BLACK, direction=step, is_off_grid=cell not in grid)
