"""Rules and ranges of digits that several genres have."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from setterkit.grid import Grid
from setterkit.puzzle import Puzzle
from setterkit.rules import bare
from setterkit.rules.base import Rule
from setterkit.rules.pencil.base import FramedNumber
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


def doubts_of_frames(found: Sequence[Rule], worded: Sequence[Rule], grid: Grid) -> Iterator[str]:
    """In a hybrid, the digit in an empty circle is often meant as its number."""
    is_empty = any(isinstance(rule, FramedNumber) and rule.value is None for rule in found)
    if grid.digits and is_empty and not any(isinstance(rule, FramedNumber) for rule in worded):
        yield "it is not clear whether the digit in a clue's cell is its number"
