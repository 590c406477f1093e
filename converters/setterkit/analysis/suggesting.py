"""Propose a solution code instruction whose code the givens do not give away."""

from itertools import combinations
from math import log2

from setterkit.errors import CodeError
from setterkit.grid import DIGITS, LOOP, PATHS, SHADING, TRIANGLES, WALLS, Cell, Cells
from setterkit.layers import layer_named
from setterkit.puzzle import Puzzle, given_values

ENOUGH_BITS = 12
"""A code should be one of some thousands that fit the givens."""


def suggested_instruction(puzzle: Puzzle) -> str:
    """Name the line, or else the two lines, that the givens leave most open: their digits, or else their shading."""
    grid = puzzle.grid
    if not (grid.digits or grid.shading):
        return f"For each row, enter the number of {_countable(puzzle)}"
    if grid.digits and (names := _most_open_lines(puzzle, DIGITS)):
        return ", then ".join(names).capitalize()
    if grid.shading and (names := _most_open_lines(puzzle, SHADING)):
        has_holes = any(len(grid.named_lines[name]) < (grid.cols if "row" in name else grid.rows) for name in names)
        skipping = ", skipping the clue cells" if has_holes else ""
        return f"{' and '.join(names).capitalize()}, with S for shaded and U for unshaded{skipping}"
    raise CodeError("every row and column follows at once from the givens")


def _countable(puzzle: Puzzle) -> str:
    """Name what a solver can count in a row that has no digits and no shading."""
    kinds = set(puzzle.grid.layer_kinds.values())
    if kinds in ({LOOP}, {PATHS}):
        return "turns"
    if kinds == {TRIANGLES}:
        return "triangles"
    if kinds == {WALLS}:
        from setterkit.rules.pencil.divisions import Division

        return "regions" if any(isinstance(rule, Division) for rule in puzzle.rules) else "cells inside the loop"
    raise CodeError("setterkit has no instruction to suggest for this kind of puzzle; word one, or give a formula")


def _most_open_lines(puzzle: Puzzle, layer: str) -> tuple[str, ...]:
    """Return no name if the givens leave no line open."""
    lines = {name: cells for name, cells in puzzle.grid.named_lines.items() if cells}
    bits = _Openness(puzzle, layer).bits
    ranked = sorted(lines, key=lambda name: -bits(lines[name]))[:12]
    most = bits(lines[ranked[0]])
    if not most:
        return ()
    if most >= ENOUGH_BITS or not ranked[1:]:
        return (ranked[0],)
    return max(combinations(ranked, 2), key=lambda two: bits(lines[two[0]], lines[two[1]]))


class _Openness:
    """Estimates how many codes fit the givens. Of the rules it knows only where digits do not repeat."""

    def __init__(self, puzzle: Puzzle, layer: str) -> None:
        grid = puzzle.grid
        givens = given_values(puzzle).get(layer, {})
        choices = layer_named(grid, layer).choices
        self._values = {cell: set(choices) for cell in grid.cells if cell not in givens}
        self._groups: dict[Cell, list[frozenset[Cell]]] = {cell: [] for cell in self._values}
        certain = [rule for rule in puzzle.rules if layer == DIGITS and not rule.when]
        for group in (frozenset(group) for rule in certain for group in rule.distinct_groups(grid)):
            taken = {givens[cell] for cell in group if cell in givens}
            for cell in group.difference(givens):
                self._values[cell] -= taken
                self._groups[cell].append(group)
        self._givens, self._value_count = givens, len(choices)

    def bits(self, *lines: Cells) -> float:
        bits, filled = 0.0, set(self._givens)
        for cell in (cell for line in lines for cell in line):
            if cell not in filled:
                used_up = max((len(group & filled) for group in self._groups[cell]), default=0)
                bits += log2(max(min(len(self._values[cell]), self._value_count - used_up), 1))
                filled.add(cell)
        return bits
