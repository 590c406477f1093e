"""Rules and ranges of digits that several genres have."""

from msgspec import structs

from setterkit.grid import Grid
from setterkit.puzzle import Puzzle
from setterkit.rules import bare
from setterkit.rules.base import Rule
from setterkit.rules.pencil.loops import LoopOrShaded, SingleLoop
from setterkit.rules.pencil.patterns import Connected, NoBlock, NoTouch, SomeShaded

ONE_WALL = (Connected(of="shaded"), NoBlock(of="shaded"))
SCATTERED = (NoTouch(), Connected(of="unshaded"), SomeShaded())
LOOP_OR_SHADED = (LoopOrShaded(), SingleLoop(), NoTouch())


def latin_digits(grid: Grid) -> tuple[int, int]:
    return 1, max(grid.rows, grid.cols)


def capped(puzzle: Puzzle, rule: Rule, usual: tuple[int, int]) -> Puzzle:
    """Cut the digits down to the usual ones, if the puzzle has the rule, which allows no higher one anyway."""
    digits = puzzle.grid.digits
    if digits and digits[0] == 1 and digits > usual and rule in map(bare, puzzle.rules):
        return structs.replace(puzzle, grid=structs.replace(puzzle.grid, digits=usual))
    return puzzle
