"""Other ways to say what a genre says, as hand-written JSON has them. None changes the solutions."""

from msgspec import structs

from setterkit.formats.losses import Losses
from setterkit.genres import GENRES, fits
from setterkit.genres.kit.translators import Rooms
from setterkit.grid import SHADING
from setterkit.language.surroundings import Surroundings
from setterkit.puzzle import Puzzle
from setterkit.rules.base import Rule
from setterkit.rules.filled import Filled
from setterkit.rules.houses import boxes_in_use
from setterkit.rules.pencil.patterns import SomeShaded


def in_usual_terms(puzzle: Puzzle, losses: Losses) -> Puzzle:
    for genre in GENRES.values():
        if genre.pzpr.in_usual_terms:
            puzzle = genre.pzpr.in_usual_terms(puzzle)
    if puzzle.grid.regions and not (puzzle.unread or boxes_in_use(puzzle.rules, puzzle.grid) or _keeps_rooms(puzzle)):
        losses.note("dropped: the regions, which no rule uses")
        return structs.replace(puzzle, grid=structs.replace(puzzle.grid, regions=None))
    return puzzle


def _keeps_rooms(puzzle: Puzzle) -> bool:
    """A genre of rooms has them even before any holds a number."""
    with_rooms = (genre for genre in GENRES.values() if any(isinstance(one, Rooms) for one in genre.pzpr.translators))
    return not puzzle.grid.holes and any(fits(genre, puzzle.rules) for genre in with_rooms)


def implied(rules: set[Rule], linked: Puzzle) -> set[Rule]:
    """Return those of the rules that go without saying, beside the other rules of a puzzle read from a board."""
    grid = linked.grid
    if SomeShaded() not in rules or grid.layer_names != (SHADING,):
        return set()
    unshaded = Filled(grid, linked.rules, {SHADING: dict.fromkeys(grid.cells, 0)}, Surroundings())
    return {SomeShaded()} if any(rule.faults(unshaded) for rule in linked.rules if rule != SomeShaded()) else set()
