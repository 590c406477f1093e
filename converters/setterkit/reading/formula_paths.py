"""Give a puzzle the paths whose ends its formulas work out."""

from contextlib import suppress

from msgspec import structs

from setterkit.errors import InputError, check_limit
from setterkit.puzzle import MAX_LAYERS, Puzzle, checked
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules.formula import Formula
from setterkit.solver.model import TooLargeError


def with_worked_out_paths(puzzle: Puzzle) -> Puzzle:
    """`checked` adds the paths whose ends are written out. The others may depend on the picture."""
    grid = puzzle.grid
    for rule in puzzle.rules:
        if isinstance(rule, Formula) and rule.works_out_path_ends:
            from setterkit.rules.path_finding import paths_in

            with suppress(InputError, TooLargeError):  # A puzzle with a mistaken formula still opens.
                for plan in paths_in(rule, puzzle.grid, puzzle.rules, surroundings_of(puzzle), MAX_LAYERS):
                    grid = grid.with_structure(plan.layer_name, plan.kind)
            check_limit("the grid", len(grid.layers), "further layers", MAX_LAYERS)
    return puzzle if grid == puzzle.grid else checked(structs.replace(puzzle, grid=grid))
