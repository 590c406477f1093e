"""Short cages and lines like one that a draft has, in every place. Longer ones would be too many to choose among."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import structs

from setterkit.drawing import Cage
from setterkit.grid import Cell, Cells, Grid
from setterkit.rules.cages import Killer
from setterkit.rules.filled import Filled
from setterkit.rules.lines.base import BranchingLine, LineClue
from setterkit.rules.lines.steps import Thermometer
from setterkit.rules.lines.sums import Arrow

MOST_CELLS = 3


def _walks(grid: Grid, *, with_diagonals: bool) -> list[Cells]:
    """Return each path of two or three cells, in both directions."""
    onward: dict[Cell, list[Cell]] = {cell: list(grid.neighbours(cell)) for cell in grid.cells}
    for first, second in grid.pairs((1, -1), (1, 1)) if with_diagonals else ():
        onward[first].append(second)
        onward[second].append(first)
    walks: list[Cells] = [(cell,) for cell in grid.cells]
    for walk in walks:
        walks += [(*walk, cell) for cell in onward[walk[-1]] if cell not in walk and len(walk) < MOST_CELLS]
    return [walk for walk in walks if len(walk) > 1]


def cages_like(model: Killer, filled: Filled) -> Iterator[Killer]:
    for cells in dict.fromkeys(tuple(sorted(walk)) for walk in _walks(filled.grid, with_diagonals=False)):
        filled.turn_to(model)
        yield structs.replace(model, cells=cells, total=None if model.total is None else sum(filled.values(cells)))


def lines_like(model: LineClue, grid: Grid) -> Iterator[LineClue]:
    """They step diagonally only if the model does."""
    paths = [(model.start, *model.cells)] if isinstance(model, Arrow) else model.paths
    is_slanted = any(second not in first.sides() for path in paths for first, second in pairwise(path))
    for walk in _walks(grid, with_diagonals=is_slanted):
        if len(walk) == 2 and not isinstance(model, Thermometer | BranchingLine):
            continue  # it would have no middle, or only say that two cells are equal
        if isinstance(model, Arrow):
            yield structs.replace(model, bulb=walk[:1], cells=walk[1:])
        elif isinstance(model, BranchingLine):
            yield structs.replace(model, cells=walk, branches=())
        else:
            yield structs.replace(model, cells=walk)


def in_colours_of(model: Killer | LineClue, clue: Killer | LineClue, grid: Grid) -> Killer | LineClue:
    """Give a new cage or line the colour by which the rules text knows the model."""
    if not model.look:
        return clue
    if isinstance(clue, LineClue):
        return structs.replace(clue, look=tuple(structs.replace(clue, look=model.look).draw(grid)))
    label = None if clue.total is None else str(clue.total)
    outlines = [shape for shape in model.look if isinstance(shape, Cage)]
    look = tuple(structs.replace(one, cells=clue.cells, label=label, more={}) for one in outlines[:1])
    return structs.replace(clue, look=look or None)
