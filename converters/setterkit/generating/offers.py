"""The givens and clues that could be added to a draft, and that are true of its intended solution."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from msgspec import structs

from setterkit.generating.clue_groups import is_clue
from setterkit.generating.editing import GivenValue, Item, drawn_at, drawn_like, edited, givens_of, seen_by_formulas
from setterkit.generating.small_clues import cages_like, in_colours_of, lines_like
from setterkit.grid import DIGITS, Answer, Cell, Grid, rectangle
from setterkit.grouping import grouped
from setterkit.puzzle import Puzzle, given_values
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules import bare
from setterkit.rules.absence import AllMarksGiven
from setterkit.rules.base import Marked, Rule, rule_problems
from setterkit.rules.cages import Killer
from setterkit.rules.cells import ParityCell
from setterkit.rules.filled import BlankCellError, Filled
from setterkit.rules.lines.base import LineClue
from setterkit.rules.neighbours import Unrelated
from setterkit.rules.outside import SLANTS, LittleKiller, OutsideClue
from setterkit.rules.pairs import EdgeClue, LessThan
from setterkit.rules.pencil.fences import WallCount
from setterkit.rules.pencil.loops import Pearl
from setterkit.rules.pencil.sights import Sight
from setterkit.solver.model import until


def offered_givens(puzzle: Puzzle, solution: Answer, layers: Sequence[str]) -> list[GivenValue]:
    given = given_values(puzzle)
    offers = [one for one in givens_of(solution) if one.layer in layers and one.cell not in given.get(one.layer, ())]
    # No link can give an empty cell, or one with two digits.
    offers = [one for one in offers if one.layer != DIGITS or one.value in puzzle.grid.digit_range]
    seen = seen_by_formulas(puzzle)
    return offers if seen_by_formulas(edited(puzzle, added=offers)) == seen else []


def offered_clues(puzzle: Puzzle, solution: Answer, models: Iterable[Rule], deadline: float) -> list[Rule]:
    """Return each true clue like one of the models, in a free place, that changes the meaning of no other rule."""
    in_time = partial(until, deadline)
    grid, filled = puzzle.grid, filled_with(puzzle, solution)
    taken = {place for clue in puzzle.rules if is_clue(clue, grid) for place in _places(clue, grid)}
    taken.update(_places_of_cages_and_lines(puzzle))
    offers: dict[Rule, Rule] = {}
    kinds: set[Rule] = set()
    for model in models:
        if (model.when and model.when.cells) or _is_all_given(model, puzzle.rules):
            continue
        if isinstance(model, Killer | LineClue) and model.look == ():
            continue  # the text states it, and would not state another
        clues = list(in_time(_everywhere(bare(model), filled)))
        if kinds.issuperset(clues):
            continue
        kinds.update(clues)
        for clue in in_time(clues):
            if taken.isdisjoint(_places(clue, grid)) and not any(rule_problems(clue, grid)) and not clue.faults(filled):
                offers.setdefault(clue, _drawn(clue, model, grid))
    if not (seen := seen_by_formulas(puzzle)):
        return list(offers.values())
    return [clue for clue in in_time(offers.values()) if seen_by_formulas(edited(puzzle, added=[clue])) == seen]


def filled_with(puzzle: Puzzle, solution: Answer) -> Filled:
    return Filled(puzzle.grid, puzzle.rules, solution, surroundings_of(puzzle))


def true_number(clue: OutsideClue, filled: Filled) -> int | None:
    """Return what the clue would show, or None where no number is true, as in a sandwich with no crust."""
    filled.turn_to(clue)
    with suppress(ValueError, IndexError, BlankCellError):
        number = clue.found(filled, clue.reach(filled.grid))
        if not any(structs.replace(clue, value=number).check(filled)):
            return number
    return None


def _drawn(clue: Rule, model: Rule, grid: Grid) -> Rule:
    if isinstance(model, Killer | LineClue) and isinstance(clue, Killer | LineClue):
        return in_colours_of(model, clue, grid)
    has_same_mark = isinstance(model, EdgeClue | ParityCell) and model.type not in ("less-than", "wall")
    return drawn_like(clue, model, grid) if has_same_mark else clue


def _places(clue: Rule, grid: Grid) -> Iterable[Hashable]:
    """Two clues that have one of these in common would be drawn on each other."""
    cells = drawn_at(clue, grid)
    if isinstance(clue, Killer):
        return [("cage", cell) for cell in cells]
    return [frozenset([cell]) for cell in cells] if isinstance(clue, ParityCell | LineClue) else [frozenset(cells)]


def _places_of_cages_and_lines(puzzle: Puzzle) -> Iterator[Hashable]:
    """Yield those of the marks that formulas may select."""
    for mark in surroundings_of(puzzle).marks:
        if mark.kind == "cage":
            yield from (("cage", cell) for cell in mark.cells)
        elif mark.paths:
            yield from (frozenset([cell]) for cell in mark.cells + mark.bulb)


def _is_all_given(clue: Rule, rules: Sequence[Rule]) -> bool:
    """Say whether a further clue like this would lift a negative rule where it is drawn."""
    shade = clue.shade if isinstance(clue, Marked) and not clue.when else None
    for rule in rules:
        if isinstance(rule, AllMarksGiven) and rule.clue == clue.type:
            return True
        if isinstance(rule, Unrelated) and isinstance(clue, rule.marks):
            is_of_other_shade = shade and rule.within not in (None, shade) and rule.layer == clue.layer
            if not is_of_other_shade:
                return True
    return False


def _everywhere(model: Rule, filled: Filled) -> Iterator[Rule]:
    """Yield clues like the model in every place, true or not."""
    grid = filled.grid
    if isinstance(model, EdgeClue):
        pairs = [*grid.edges, *(pair[::-1] for pair in grid.edges if isinstance(model, LessThan))]
        yield from (structs.replace(model, cells=pair) for pair in pairs)
    elif isinstance(model, ParityCell):
        yield from (structs.replace(model, cells=(cell,)) for cell in grid.cells)
    elif isinstance(model, Killer):
        yield from cages_like(model, filled)
    elif isinstance(model, LineClue):
        yield from lines_like(model, grid)
    elif isinstance(model, Pearl):
        yield from (structs.replace(model, at=cell) for cell in grid.cells)
    elif isinstance(model, WallCount | Sight):
        numbers = range(5 if isinstance(model, WallCount) else grid.rows + grid.cols)
        yield from (structs.replace(model, at=cell, value=number) for cell in grid.cells for number in numbers)
    elif isinstance(model, OutsideClue):
        for at in rectangle(Cell(0, 0), Cell(grid.rows + 1, grid.cols + 1)):
            placed = structs.replace(model, at=at)
            turned = [structs.replace(placed, direction=way) for way in SLANTS if isinstance(model, LittleKiller)]
            for clue in turned or [placed]:
                if clue.reach(grid) and (number := true_number(clue, filled)) is not None:
                    yield structs.replace(clue, value=number)


def clashes(offers: Sequence[Item], grid: Grid) -> list[list[int]]:
    """Return the sets of offers that would be drawn in one place."""
    clues = ((number, clue) for number, clue in enumerate(offers) if isinstance(clue, Rule))
    places = grouped((place, number) for number, clue in clues for place in _places(clue, grid))
    return [numbers for numbers in places.values() if len(numbers) > 1]
