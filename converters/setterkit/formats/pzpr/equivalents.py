"""Other ways to say what a genre says, as hand-written JSON has them. None changes the solutions."""

from msgspec import structs

from setterkit.formats.losses import Losses
from setterkit.grid import SHADING
from setterkit.language.surroundings import Surroundings
from setterkit.puzzle import Puzzle
from setterkit.rules import bare
from setterkit.rules.base import Rule
from setterkit.rules.filled import Filled
from setterkit.rules.houses import Latin, Sudoku, boxes_in_use
from setterkit.rules.pencil.fillomino import Fillomino
from setterkit.rules.pencil.genres import usual_digits
from setterkit.rules.pencil.patterns import Connected, NoBlock, SomeShaded
from setterkit.rules.pencil.spacing import RoomDigits
from setterkit.rules.shading import YinYang

_YIN_YANG = {Connected(of="shaded"), Connected(of="unshaded"), NoBlock(of="shaded"), NoBlock(of="unshaded")}


def in_usual_terms(puzzle: Puzzle, losses: Losses) -> Puzzle:
    grid, rules, said = puzzle.grid, puzzle.rules, set(map(bare, puzzle.rules))
    if Sudoku() in said:
        rules = tuple(rule for rule in rules if bare(rule) != Latin())
    if said >= _YIN_YANG and grid.blocks:  # a 2x2 area has both shades, so neither is empty
        rules = (YinYang(), *(rule for rule in rules if bare(rule) not in _YIN_YANG))
    # No number exceeds the size of its room or region, whatever the range allows.
    if sizing := [rule for rule in (RoomDigits(), Fillomino()) if rule in said]:
        usual = usual_digits(sizing, grid)
        if usual and grid.digits and grid.digits[0] == 1 and grid.digits > usual:
            grid = structs.replace(grid, digits=usual)
    if grid.regions and not puzzle.unread and not boxes_in_use(rules, grid):
        losses.note("dropped: the regions, which no rule uses")
        grid = structs.replace(grid, regions=None)
    return structs.replace(puzzle, grid=grid, rules=rules)


def implied(rules: set[Rule], linked: Puzzle) -> set[Rule]:
    """Return those of the rules that go without saying, beside the other rules of a puzzle read from a sheet."""
    grid = linked.grid
    if SomeShaded() not in rules or grid.layer_names != (SHADING,):
        return set()
    unshaded = Filled(grid, linked.rules, {SHADING: dict.fromkeys(grid.cells, 0)}, Surroundings())
    return {SomeShaded()} if any(unshaded.faults(rule) for rule in linked.rules if rule != SomeShaded()) else set()
