"""Plain grids, as people type them: one line of 81 characters, or one line a row."""

import re
from math import isqrt

from msgspec import structs

from setterkit.errors import InputError, OnWarning, counted, listed, quoted, suggestion
from setterkit.formats.frame import check_size
from setterkit.formats.losses import Losses
from setterkit.grid import DIGITS, SHADED, SHADING, UNSHADED, Answer, Cell, Grid, format_answer
from setterkit.grid.board import box_shape
from setterkit.puzzle import Puzzle
from setterkit.rules import meaning
from setterkit.rules.base import Rule
from setterkit.rules.binary import Balance, DistinctLines, NoThree
from setterkit.rules.houses import Latin, Sudoku
from setterkit.rules.shading import YinYang

KINDS: dict[str, tuple[Rule, ...]] = {
    "sudoku": (Sudoku(),),
    "latin": (Latin(),),
    "yin-yang": (YinYang(),),
    "binary": (NoThree(), Balance(), DistinctLines()),
}
_BLANKS = (".", "_", "-", "*", "·")
_SHADES = dict.fromkeys("SB●⚫■#", SHADED) | dict.fromkeys("UW○⚪□", UNSHADED)
_RULING = re.compile(r"[|+=\u2500-\u257f\[\]\"']")

Rows = list[list[str]]


def _split(line: str) -> list[str]:
    if re.search(r"[,;\t]", line):
        return [field.strip() or "." for field in re.split(r"[,;\t]", _RULING.sub("", line))]
    return _RULING.sub(" ", line).split()


def _is_title(line: str) -> bool:
    letters = set(re.findall(r"[^\W\d_]", line.upper()))
    return (
        len(letters) > 2
        and bool(letters - set("ABCDEFG") and letters - set("SUBWXO"))
        and bool(re.search(r"[^\W\d_]{3}", line))
    )


def tokenised(text: str) -> tuple[str, Rows]:
    """Return the title line, if there is one, and the cells of each row."""
    lines = [line.strip("\r ") for line in text.splitlines() if line.strip(" \t,;")]
    titles = [line.strip(" #\t,;") for line in lines[:3] if _is_title(line)] if len(lines) > 1 else []
    lines = [line for line in lines if line.strip(" #\t,;") not in titles]
    if len(lines) == 1 and "/" in lines[0]:
        lines = lines[0].strip("/").split("/")
    # A line of dashes is a ruling between boxes, unless dashes are what the grid writes for blanks.
    ruled = [line for line in lines if not _RULING.sub("", line).strip("- ")]
    others = [line for line in lines if line not in ruled]
    dashes_are_blanks = any("-" in line for line in others)
    width = len("".join(_split(others[0]))) if others else 0
    rows = [
        _split(line)
        for line in lines
        if line in others or (dashes_are_blanks and "+" not in line and line.count("-") == width)
    ]
    has_wide_cells = len({len(row) for row in rows}) == 1 and len(rows[0]) > max(9, len(rows) // 2) if rows else False
    if not has_wide_cells:
        rows = [list("".join(row)) for row in rows]
    return " ".join(titles), rows


def _shaped(rows: Rows, size: tuple[int, int] | None = None) -> Rows:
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


def _guess_kind(rows: Rows) -> str:
    tokens = {token.upper() for row in rows for token in row} - set(_BLANKS)
    is_square, is_even = len(rows) == len(rows[0]), len(rows) % 2 == len(rows[0]) % 2 == 0
    if tokens and tokens <= _SHADES.keys():
        return "yin-yang"
    if tokens == {"0", "1"} and is_even and any(token in _BLANKS for row in rows for token in row):
        return "binary"
    if (
        is_square
        and box_shape(len(rows))[0] > 1
        and (tokens - {"0", "1", "X", "O"} or (tokens <= {"0", "1"} and len(rows) == 9))
    ):
        return "sudoku"
    raise InputError(
        f"the kind of this {len(rows)}x{len(rows[0])} grid cannot be told; give --kind {listed(KINDS, 'or')}"
    )


def _values(rows: Rows, grid: Grid, layer: str) -> dict[Cell, int]:
    values = {}
    tokens = {Cell(row, col): token.upper() for row, line in enumerate(rows, 1) for col, token in enumerate(line, 1)}
    shades = _SHADES | {"X": SHADED, "O": UNSHADED}
    for cell, token in tokens.items():
        if token in _BLANKS or cell not in grid or (token == "0" and layer == DIGITS and 0 not in grid.digit_range):
            continue
        if layer != DIGITS and token in shades:
            values[cell] = shades[token]
        elif layer == DIGITS and re.fullmatch(r"[0-9]{1,3}", token):
            values[cell] = int(token)
        elif layer == DIGITS and re.fullmatch(r"[A-P]", token) and int(token, 36) in grid.digit_range:
            values[cell] = int(token, 36)
        else:
            wanted = (
                'a digit, or "." for a blank'
                if layer == DIGITS
                else '"S" or "B" for shaded, "U" or "W" for unshaded, or "."'
            )
            raise InputError(f"{cell} of the grid is {quoted(token)}; write {wanted}")
    if (
        layer == DIGITS
        and "0" in tokens.values()
        and 0 not in grid.digit_range
        and not set(_BLANKS).isdisjoint(tokens.values())
    ):
        raise InputError('the grid has both "0" and other blanks, so 0 may be a digit; use one sign for all blanks')
    return values


def _grid_of(kind: str, rows: int, cols: int) -> Grid:
    if kind == "yin-yang":
        return Grid(rows, cols, shading=True)
    return Grid(rows, cols, digits=(0, 1) if kind == "binary" else (1, max(rows, cols)))


def read(text: str, warn: OnWarning, kind: str | None = None) -> Puzzle:
    if kind is not None and kind not in KINDS:
        raise InputError(f"{quoted(kind)} is not a kind of grid: use {listed(KINDS, 'or')}{suggestion(kind, KINDS)}")
    title, rows = tokenised(text)
    cells = [token for row in rows for token in row]
    if 2 * sum(token.isdigit() or token in _BLANKS or token.upper() in (*_SHADES, *"XO") for token in cells) <= len(
        cells
    ):
        raise InputError(f"{quoted(text.splitlines()[0])} is not a link, a JSON document or a grid")
    rows = _shaped(rows)
    kind = kind or _guess_kind(rows)
    grid = _grid_of(kind, len(rows), len(rows[0]))
    (layer,) = grid.layer_names
    givens = _values(rows, grid, layer)
    if layer == DIGITS and (wrong := [cell for cell, digit in givens.items() if digit not in grid.digit_range]):
        raise InputError(
            f"{wrong[0]} of the grid is {givens[wrong[0]]}, which is no digit of a {grid.rows}x{grid.cols} {kind} puzzle"
        )
    return Puzzle(title=title, grid=grid, givens=format_answer(grid, {layer: givens}), rules=KINDS[kind])


def read_answer(text: str, grid: Grid) -> Answer:
    """Read a filled grid: one layer, or several below or beside each other in the grid's order of layers."""
    _, rows = tokenised(text)
    if (
        len(rows) > 1
        and len({len(row) for row in rows}) == 1
        and len(rows[0]) == grid.cols * len(grid.layer_names) > grid.cols
    ):
        rows = [row[start : start + grid.cols] for start in range(0, len(rows[0]), grid.cols) for row in rows]
    if all(len(row) == grid.rows * grid.cols for row in rows):
        rows = [row for line in rows for row in _shaped([line], (grid.rows, grid.cols))]
    if not rows or len(rows) % grid.rows:
        raise InputError(f"the answer has {counted(len(rows), 'row')}, but the grid has {grid.rows}")
    for number, row in enumerate(rows):
        if len(row) != grid.cols:
            raise InputError(
                f"row {number % grid.rows + 1} of the answer has {counted(len(row), 'cell')}, but the grid has {grid.cols} columns"
            )
    answer: Answer = {}
    for start in range(0, len(rows), grid.rows):
        block = rows[start : start + grid.rows]
        has_digits = any(token.isdigit() for row in block for token in row)
        layer = next((name for name in grid.layer_names if name not in answer and (name == DIGITS) == has_digits), None)
        if layer is None:
            raise InputError(
                f"the answer has a grid of {'digits' if has_digits else 'shades'} that the puzzle has no place for"
            )
        answer[layer] = _values(block, grid, layer)
    return answer


def write(puzzle: Puzzle, losses: Losses) -> str:
    grid = puzzle.grid
    own = meaning(puzzle.rules, grid)
    kind = max(
        KINDS, key=lambda name: (len(own & set(KINDS[name])), name == "sudoku" if grid.digits else name == "yin-yang")
    )
    plain = _grid_of(kind, grid.rows, grid.cols)
    losses.rules(rule for rule in puzzle.rules if not meaning([rule], grid) <= set(KINDS[kind]))
    for rule in KINDS[kind]:
        if rule not in own:
            losses.essential(f"a {kind} grid without the rule {rule.type}")
    if grid != plain:
        losses.essential("this grid's digits, layers, regions or holes")
    losses.unread(puzzle.unread)
    losses.dropped(puzzle, "title", "author", "rules_text", "solution", "solution_code", "drawing", "look")
    losses.foreign_extras(puzzle, "text")
    layer = SHADING if kind == "yin-yang" else DIGITS
    text = "\n".join(puzzle.givens.get(layer) or ["." * grid.cols] * grid.rows)
    try:
        is_told = structs.replace(read(text, losses.note), givens={}) == Puzzle(grid=plain, rules=KINDS[kind])
    except InputError:
        is_told = False
    if not is_told:
        losses.note(f"a text grid does not show its kind; read this one with --kind {kind}")
    return text
