"""Propose a solution code instruction whose code the givens do not give away."""

from itertools import combinations
from math import log2

from setterkit.errors import CodeError
from setterkit.grid import DIGITS, SHADING, Cells
from setterkit.puzzle import Puzzle, given_values

ENOUGH_BITS = 12
"""A code should be one of some thousands that fit the givens."""


def suggested_instruction(puzzle: Puzzle) -> str:
    """Name the line, or else the two lines, that the givens leave most open."""
    grid = puzzle.grid
    if not (grid.digits or grid.shading):
        raise CodeError("a code is made of digits or shading, and this puzzle has neither")
    lines = {name: cells for name, cells in grid.named_lines.items() if cells}
    ranked = sorted(lines, key=lambda name: -_open_bits(puzzle, lines[name]))[:12]
    names: tuple[str, ...] = (ranked[0],)
    if _open_bits(puzzle, lines[ranked[0]]) < ENOUGH_BITS and ranked[1:]:
        names = max(combinations(ranked, 2), key=lambda two: _open_bits(puzzle, lines[two[0]], lines[two[1]]))
    if not _open_bits(puzzle, *(lines[name] for name in names)):
        raise CodeError("every row and column follows at once from the givens")
    if grid.digits:
        return ", then ".join(names).capitalize()
    return " and ".join(names).capitalize() + ", with S for shaded and U for unshaded"


def _open_bits(puzzle: Puzzle, *lines: Cells) -> float:
    """Estimate how many codes fit the givens, supposing that digits do not repeat in a row, column or box."""
    grid, bits = puzzle.grid, 0.0
    givens = given_values(puzzle).get(DIGITS if grid.digits else SHADING, {})
    counted = set(givens)
    for line in lines:
        blank = [cell for cell in line if cell not in counted]
        counted.update(blank)
        for place, cell in enumerate(blank):
            seen = {
                digit
                for other, digit in givens.items()
                if cell.row == other.row
                or cell.col == other.col
                or grid.box_number.get(cell, 0) == grid.box_number.get(other)
            }
            choices = min(len(set(grid.digit_range) - seen), len(blank) - place) if grid.digits else 2
            bits += log2(max(choices, 1))
    return bits
