"""Reports and grids as plain text."""

import re
from collections.abc import Collection, Iterator

from setterkit.errors import counted
from setterkit.grid import WALLS, Cell, Grid, LayerRows, parse_answer
from setterkit.grid.answer import token

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """Show control characters as escapes, so that a stranger's text cannot drive the terminal."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def grid_lines(grid: Grid, rows: LayerRows, marked: Collection[str] = ()) -> Iterator[str]:
    """Yield an answer with its layers side by side in each cell, as in '5S'. Marked cells get a '*'."""
    for layer in rows:
        if grid.kind_of(layer) == WALLS:
            yield from (f"  {line}" for line in rows[layer])
    rows = {layer: lines for layer, lines in rows.items() if grid.kind_of(layer) != WALLS}
    if not rows:
        return
    answer = parse_answer(grid, rows, "the answer")
    texts = {
        cell: "".join(token(grid, layer, values[cell]) for layer, values in answer.items() if cell in values)
        for cell in grid.cells
    }
    width = max(map(len, texts.values()))
    for row in range(1, grid.rows + 1):
        cells = (Cell(row, col) for col in range(1, grid.cols + 1))
        yield (
            "  "
            + "".join(
                texts.get(cell, ".").rjust(width) + ("*" if str(cell) in marked else " ") + " " * bool(marked)
                for cell in cells
            ).rstrip()
        )


def rule_counts(rules: dict[str, int]) -> str:
    return ", ".join(kind if count == 1 else f"{kind} ({counted(count, 'clue')})" for kind, count in rules.items())
