"""From a typed grid to a puzzle of one of a few kinds."""

from itertools import chain
from math import isqrt

from msgspec import structs

from setterkit.errors import InputError, OnWarning, counted, listed, quoted, suggestion
from setterkit.formats.common.margins import check_size
from setterkit.formats.text.candidates import candidates_in, puzzle_of, refuse_pencil_marks
from setterkit.formats.text.cells import Rows, grid_lines, is_title, tokenised
from setterkit.formats.text.rulings import Rulings
from setterkit.formats.text.zeros import counts_from_zero
from setterkit.genres import sun_and_moon
from setterkit.grid import Cell, Grid
from setterkit.grid.board import box_shape
from setterkit.grid.cell import rows_of_cells
from setterkit.grid.rows import BLANKS
from setterkit.layers import CellLayer, format_answer, layers_of
from setterkit.layers.shading import SHADE_SIGNS
from setterkit.puzzle import Puzzle, shared_grid
from setterkit.rules.base import Rule
from setterkit.rules.binary import Balance, DistinctLines, NoThree
from setterkit.rules.houses import Latin, Sudoku
from setterkit.rules.shading import YinYang

KINDS: dict[str, tuple[Rule, ...]] = {
    "sudoku": (Sudoku(),),
    "latin": (Latin(),),
    "yin-yang": (YinYang(),),
    "binary": (NoThree(), Balance(), DistinctLines()),
    "sun-moon": sun_and_moon.GENRE.rules,
}
LATIN_KINDS = ("sudoku", "latin")
_LONGEST_REMARK = 80
_SIGNS_OF_CELLS = {*BLANKS, *SHADE_SIGNS, *"XOABCDEFG"}


def shaped(rows: Rows, size: tuple[int, int] | None = None) -> Rows:
    if not rows:
        raise InputError("this is not a link, a JSON document or a grid: it has no cells")
    if len(rows) == 1:
        (cells,) = rows
        height, width = size or (isqrt(len(cells)),) * 2
        if height * width != len(cells) or len(cells) < 4:
            raise InputError(
                f"a grid on one line needs a square number of cells, such as 81, and this has {len(cells)}"
            )
        rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    widths = [len(row) for row in rows]
    usual = max(widths, key=widths.count) if len(widths) < 1000 else widths[0]
    for number, width in enumerate(widths, 1):
        if width != usual:
            raise InputError(f"row {number} of the grid has {counted(width, 'cell')}, but the others have {usual}")
    check_size(len(rows), usual)
    return rows


def _guess_kind(rows: Rows, rulings: Rulings) -> str:
    tokens = set(map(str.upper, chain(*rows))) - set(BLANKS)
    is_square, is_even = len(rows) == len(rows[0]), len(rows) % 2 == len(rows[0]) % 2 == 0
    if tokens and tokens <= SHADE_SIGNS.keys():
        return "yin-yang"
    if tokens == {"0", "1"} and is_even and any(token in BLANKS for row in rows for token in row):
        return "binary"
    has_digits = tokens - {"0", "1", "X", "O"} or (tokens <= {"0", "1"} and len(rows) == 9)
    if is_square and has_digits and (box_shape(len(rows))[0] > 1 or rulings.boxes()):
        return "sudoku"
    raise InputError(
        f"the kind of this {len(rows)}x{len(rows[0])} grid cannot be told; give --kind {listed(KINDS, 'or')}"
    )


def signs_by_cell(rows: Rows) -> dict[Cell, str]:
    """The rows must be of one length."""
    return dict(zip(chain(*rows_of_cells(len(rows), len(rows[0]))), map(str.upper, chain(*rows)), strict=True))


def grid_of(kind: str, rows: int, cols: int) -> Grid:
    if kind == "yin-yang":
        return Grid(rows, cols, shading=True)
    return Grid(rows, cols, digits=(0, 1) if kind in ("binary", "sun-moon") else (1, max(rows, cols)))


def read(text: str, warn: OnWarning, kind: str | None = None) -> Puzzle:
    if kind is not None and kind not in KINDS:
        raise InputError(f"{quoted(kind)} is not a kind of grid: use {listed(KINDS, 'or')}{suggestion(kind, KINDS)}")
    title, rows = tokenised(text)
    cells = [token for row in rows for token in row]
    known = [token for token in cells if token.isdigit() or token.upper() in _SIGNS_OF_CELLS]
    is_remark = len(rows) == 1 and len(cells) < _LONGEST_REMARK and is_title(" ".join(text.splitlines()[-1:]))
    if 2 * len(known) <= len(cells) or is_remark:
        raise InputError(f"{quoted(text.strip().splitlines()[0])} is not a link, a JSON document or a grid")
    if kind in (None, *LATIN_KINDS) and (candidates := candidates_in(rows)):
        kind = kind or "sudoku"
        puzzle = puzzle_of(candidates, KINDS[kind])
        warn(f"the text was read as the candidates of a {puzzle.grid.rows}x{puzzle.grid.cols} {kind} puzzle")
    else:
        refuse_pencil_marks(grid_lines(text)[1])
        rows = shaped(rows)
        rulings = Rulings(text, rows)
        kind = kind or _guess_kind(rows, rulings)
        puzzle = _puzzle_of_givens(rows, _grid_shown(kind, rows, rulings, warn), kind)
    if title:
        warn(f"{quoted(title)} was taken as the title; a text grid has no rules but those of {kind}")
    return structs.replace(puzzle, title=title)


def _grid_shown(kind: str, rows: Rows, rulings: Rulings, warn: OnWarning) -> Grid:
    grid = grid_of(kind, len(rows), len(rows[0]))
    if kind in LATIN_KINDS and counts_from_zero(rows):
        highest = grid.digit_range[-1] - 1
        warn(f"0 was read as a digit, since the grid has each of 0 to {highest}; write blanks as dots")
        grid = structs.replace(grid, digits=(0, highest))
    if kind == "sudoku" and grid.rows == grid.cols and (boxes := rulings.boxes()):
        grid = grid.with_boxes(boxes)
        if grid.regions and not rulings.walls():
            warn("the spaces in the grid were taken to part its boxes; leave them out for the usual boxes")
    return shared_grid(grid)


def _puzzle_of_givens(rows: Rows, grid: Grid, kind: str) -> Puzzle:
    (layer,) = layers_of(grid, CellLayer)
    givens = layer.read_typed(signs_by_cell(rows))
    if wrong := [cell for cell, value in givens.items() if value not in layer.choices]:
        size = f"{grid.rows}x{grid.cols}"
        raise InputError(f"{wrong[0]} of the grid is {givens[wrong[0]]}, which is no digit of a {size} {kind} puzzle")
    return Puzzle(grid=grid, givens=format_answer(grid, {layer.name: givens}), rules=KINDS[kind])
