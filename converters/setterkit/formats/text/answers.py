"""From a typed grid, or one for each layer, to an answer."""

import re

from setterkit.errors import InputError, counted
from setterkit.formats.text.cells import BLANKS, Rows, tokenised
from setterkit.formats.text.reader import SHADES, layer_values, shaped
from setterkit.grid import DIGITS, Answer, Grid

_CELL_OF_LAYERS = re.compile(r"[0-9]+[SU]+")


def _layers_stacked(rows: Rows, grid: Grid) -> Rows:
    """Put layers below each other that stand side by side, or cell by cell as `check` prints them: 6S 2U."""
    count = len(grid.layer_names)
    if len(rows) < 2 or count < 2:
        return rows
    if all(_CELL_OF_LAYERS.fullmatch(token) for row in rows for token in row):
        rows = [re.findall(r"[0-9]+|.", "".join(row)) for row in rows]
    if any(len(row) != grid.cols * count for row in rows):
        return rows
    if all(re.fullmatch(r"[0-9]+", row[0]) and row[1] in SHADES and row[-count].isdigit() for row in rows):
        return [row[layer::count] for layer in range(count) for row in rows]
    return [row[start : start + grid.cols] for start in range(0, len(rows[0]), grid.cols) for row in rows]


def read_answer(text: str, grid: Grid) -> Answer:
    """Read a filled grid: one layer, or several below or beside each other in the grid's order of layers."""
    _, rows = tokenised(text, grid.rows)
    rows = _layers_stacked(rows, grid)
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
    if grid.digits and not any(are_digits) and len(blocks) > len(grid.shade_layers):
        # One grid too many for the shades: if the first is blank, it is that of the digits.
        are_digits[0] = all(token in BLANKS for row in blocks[0] for token in row)
    for block, has_digits in zip(blocks, are_digits):
        layer = next((name for name in grid.layer_names if name not in answer and (name == DIGITS) == has_digits), None)
        if layer is None:
            raise InputError(
                f"the answer has a grid of {'digits' if has_digits else 'shades'} that the puzzle has no place for"
            )
        answer[layer] = layer_values(block, grid, layer)
    return answer
