"""From a typed grid, or one for each layer, to an answer."""

import re

from setterkit.errors import InputError, counted
from setterkit.formats.text.cells import Rows, tokenised
from setterkit.formats.text.reader import shaped, signs_by_cell
from setterkit.grid import Answer, Grid
from setterkit.grid.colours import PAINTS
from setterkit.grid.rows import BLANKS
from setterkit.layers import CellLayer, EdgeLayer, layers_of, parse_answer
from setterkit.layers.letters import Letters
from setterkit.layers.shading import SHADE_SIGNS


def _colour_letters(grid: Grid) -> str:
    return "".join(PAINTS[name].letter for name in grid.colours)


def _layers_stacked(rows: Rows, grid: Grid, count: int) -> Rows:
    """Put layers below each other that stand side by side, or cell by cell as `check` prints them: 6S 2U."""
    if len(rows) < 2 or count < 2:
        return rows
    if all(re.fullmatch(f"[0-9]+[SU{_colour_letters(grid)}]+", token) for row in rows for token in row):
        rows = [re.findall(r"[0-9]+|.", "".join(row)) for row in rows]
    if any(len(row) != grid.cols * count for row in rows):
        return rows
    signs = {*SHADE_SIGNS, *_colour_letters(grid)}
    if all(re.fullmatch(r"[0-9]+", row[0]) and row[1] in signs and row[-count].isdigit() for row in rows):
        return [row[layer::count] for layer in range(count) for row in rows]
    return [row[start : start + grid.cols] for start in range(0, len(rows[0]), grid.cols) for row in rows]


def read_answer(text: str, grid: Grid) -> Answer:
    """Read the letters and the layers on edges, written as in the JSON, and from the rest the layers in cells."""
    drawn: list[Letters | EdgeLayer] = [*layers_of(grid, Letters), *layers_of(grid, EdgeLayer)]
    in_cells = layers_of(grid, CellLayer)
    if not drawn:
        return _read_cells(text, grid, in_cells)
    lines = text.splitlines()
    pictures = {layer.name: rows for layer in drawn if (rows := layer.take_typed(lines))}
    if not (pictures or in_cells):
        raise InputError(
            'the answer draws no line; give rows as "setterkit solve --plain" prints them, or a pzprv3 file'
        )
    answer, rest = parse_answer(grid, pictures, "the answer"), "\n".join(lines)
    return answer | (_read_cells(rest, grid, in_cells) if rest.strip() and in_cells else {})


def _read_cells(text: str, grid: Grid, layers: list[CellLayer]) -> Answer:
    """Read a filled grid: one layer, or several below or beside each other in the grid's order of layers."""
    if letters := _colour_letters(grid):  # Spaced out, a row of colours is not taken for a title.
        text = re.sub(f"(?i)(?<![^\\s/])[{letters}.]+(?![^\\s/])", lambda row: " ".join(row[0]), text)
    _, rows = tokenised(text, grid.rows)
    rows = _layers_stacked(rows, grid, len(layers))
    if all(len(row) == grid.rows * grid.cols for row in rows):
        rows = [row for line in rows for row in shaped([line], (grid.rows, grid.cols))]
    if not rows or len(rows) % grid.rows:
        raise InputError(f"the answer has {counted(len(rows), 'row')}, but the grid has {grid.rows}")
    for number, row in enumerate(rows):
        if len(row) != grid.cols:
            found = f"row {number % grid.rows + 1} of the answer has {counted(len(row), 'cell')}"
            raise InputError(f"{found}, but the grid has {grid.cols} columns")
    answer: Answer = {}
    blocks = [rows[start : start + grid.rows] for start in range(0, len(rows), grid.rows)]
    are_digits = [any(token.isdigit() for row in block for token in row) for block in blocks]
    if grid.digits and not any(are_digits) and len(blocks) >= len(layers):
        # One grid too many for the shades: if the first is blank, it is that of the digits.
        are_digits[0] = all(token in BLANKS for row in blocks[0] for token in row)
    for block, has_digits in zip(blocks, are_digits):
        layer = next((one for one in layers if one.name not in answer and one.holds_numbers == has_digits), None)
        if layer is None:
            raise InputError(
                f"the answer has a grid of {'digits' if has_digits else 'shades'} that the puzzle has no place for"
            )
        answer[layer.name] = layer.read_typed(signs_by_cell(block))
    return answer
