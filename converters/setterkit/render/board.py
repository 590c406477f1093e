"""The board under a puzzle's clues: grid lines, holes, borders and fog."""

from collections.abc import Collection

from setterkit.drawing import BLACK
from setterkit.formats.common.margins import Frame
from setterkit.grid import Cell
from setterkit.grid.edges import edge
from setterkit.puzzle import Puzzle
from setterkit.render.canvas import Canvas, outline, path, star, walls
from setterkit.render.genres import block_margin, look_of, outlined_areas, star_count
from setterkit.render.markup import Attributes, paint
from setterkit.render.writing import centred

_GRID_INKS: dict[str, Attributes] = {
    "lines": {"stroke": BLACK},
    "grey": {"stroke": "#808080", "stroke-width": 1.5},
    "dashes": {"stroke": "#909090", "stroke-width": 1.5, "stroke-dasharray": "5 5.667", "stroke-dashoffset": 2.5},
    "dots": {"stroke": BLACK, "stroke-width": 9, "stroke-linecap": "round"},
}


def app_setting(puzzle: Puzzle, table: str, name: str) -> object:
    found = puzzle.extras.get("sudokupad", {}).get(table)
    return found.get(name) if isinstance(found, dict) else None


def _blocks(puzzle: Puzzle) -> list[Cell]:
    return [*puzzle.grid.holes, *block_margin(puzzle)] if look_of(puzzle).holes else []


def paint_ground(canvas: Canvas, puzzle: Puzzle, frame: Frame, fog: Collection[Cell]) -> None:
    if blocks := _blocks(puzzle):
        canvas.add("background", "path", {"d": outline(blocks)} | paint("fill", look_of(puzzle).holes))
    if fog:
        canvas.add("fog", "path", {"d": outline(fog), "fill": "#afafaf"})
    if not app_setting(puzzle, "settings", "nogrid"):
        _grid_lines(canvas, puzzle, frame, fog)
    if (count := star_count(puzzle)) is not None:
        centred(canvas, "overlay", (-0.45, puzzle.grid.cols - 0.95), str(count), 36)
        canvas.add("overlay", "path", {"d": star((-0.45, puzzle.grid.cols - 0.4), 0.3), "fill": BLACK})


def _grid_lines(canvas: Canvas, puzzle: Puzzle, frame: Frame, fog: Collection[Cell]) -> None:
    rows, cols = range(-frame.top, frame.rows - frame.top + 1), range(-frame.left, frame.cols - frame.left + 1)
    look = look_of(puzzle).grid
    if look == "dots":
        strokes = [path([(row, col), (row, col + 0.001)]) for row in rows for col in cols]
    elif puzzle.grid.holes and not _blocks(puzzle):
        strokes = [walls({edge(cell, other) for cell in puzzle.grid.cells for other in cell.sides()})]
    else:
        strokes = [path([(row, cols[0]), (row, cols[-1])]) for row in rows]
        strokes += [path([(rows[0], col), (rows[-1], col)]) for col in cols]
    canvas.add("cell-grids", "path", {"d": "".join(strokes), "fill": "none"} | _GRID_INKS[look])
    if fog:
        squares = "".join(outline([cell]) for cell in sorted(fog))
        canvas.add("fog", "path", {"d": squares, "fill": "none", "stroke": BLACK})


def paint_borders(canvas: Canvas, puzzle: Puzzle, fog: Collection[Cell]) -> None:
    areas, look = list(outlined_areas(puzzle)), look_of(puzzle).grid
    if "sudokupad" not in puzzle.extras and look != "dots":
        areas.append((*puzzle.grid.cells, *_blocks(puzzle)))
    ink: Attributes = {"fill": "none", "stroke": BLACK, "stroke-width": 3 if look == "lines" else 5}
    if areas:
        canvas.add("cell-grids", "path", {"d": "".join(map(outline, areas))} | ink)
    if fog and areas:
        sides = {edge(cell, other) for area in map(set, areas) for cell in area for other in set(cell.sides()) - area}
        in_fog = walls(side for side in sides if side[0] in fog or side[1] in fog)
        canvas.add("fog", "path", {"d": in_fog, "stroke-linecap": "square"} | ink)
