"""What an app holds a solver to beside the rules: fog, and cages that no sentence explains."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from setterkit.drawing import Cage
from setterkit.drawing.visibility import is_drawn_cage
from setterkit.formats.common.fog import fog, is_lamp
from setterkit.formats.losses import Losses
from setterkit.grid import Cell, cell_names
from setterkit.puzzle import Puzzle, all_shapes


class _Demand(NamedTuple):
    cells: frozenset[Cell]
    is_drawn: bool
    total: str | None
    """None stands for the ban on repeats."""


def _demands(cage: Cage) -> Iterator[_Demand]:
    label, is_drawn = (cage.label or "").strip(), is_drawn_cage(cage)
    if label.isdecimal() and is_drawn:
        yield _Demand(frozenset(cage.cells), is_drawn, label)
    if cage.unique and not (cage.box or is_lamp(cage)):
        yield _Demand(frozenset(cage.cells), is_drawn, None)


def cages_against_repeats(puzzle: Puzzle) -> list[Cage]:
    """Return the cages of the drawing that forbid a repeat which the rules allow."""
    cages = [shape for shape in puzzle.drawing if isinstance(shape, Cage) and shape.unique]
    if not cages:
        return []
    apart: dict[Cell, set[Cell]] = {}
    for group in {group for rule in puzzle.rules if not rule.when for group in rule.distinct_groups(puzzle.grid)}:
        for cell in group:
            apart.setdefault(cell, set()).update(group)
    return [cage for cage in cages if not all(apart.get(cell, {cell}).issuperset(cage.cells) for cell in cage.cells)]


def record_unenforced(puzzle: Puzzle, read_back: Callable[[], Puzzle | None], losses: Losses) -> None:
    """Record the fog and the cages that the written puzzle lacks. It reads back as None if it can have no drawing."""
    own_fog = fog(puzzle)
    cages = (shape for shape in puzzle.drawing if isinstance(shape, Cage))
    wanted = [demand for cage in cages for demand in _demands(cage) if demand.total]
    wanted += [demand for cage in cages_against_repeats(puzzle) for demand in _demands(cage) if not demand.total]
    if not (own_fog or wanted):
        return
    read = read_back()
    if own_fog and (not read or fog(read) != own_fog):
        losses.essential("the fog, which hides clues from the solver")
    shapes = all_shapes(read) if read else []
    kept = {demand for shape in shapes if isinstance(shape, Cage) for demand in _demands(shape)}
    for demand in dict.fromkeys(one for one in wanted if one not in kept):
        cage = f"the {'' if demand.is_drawn else 'hidden '}cage at {cell_names(sorted(demand.cells), 4)}"
        if demand.total:
            losses.essential(f"the total {demand.total} of {cage}")
        elif read and demand.is_drawn and puzzle.unread:
            losses.note("dropped: the app's check for repeats in cages, which is left to the rules text")
        else:
            losses.essential(f"the ban on repeats in {cage}")
