"""Lines cut at every circle, so that each stretch can be a clue by itself."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from msgspec import structs

from setterkit.grid import Cell, Cells
from setterkit.grid.paths import is_closed, links_of
from setterkit.marks.mark import Mark, by_cell, shapes_of


def find(lines: Sequence[Mark], circles: Sequence[Mark]) -> Iterator[Mark]:
    """Yield each stretch from one circle to the next, with both circles' cells. Lines may meet in a circle."""
    circles_in = by_cell(circles)
    for line in lines:
        if sum(cell in circles_in for cell in line.cells) < (1 if line.is_closed else 2):
            continue
        junctions = (cell for cell, others in links_of(line.paths).items() if len(others) > 2)
        branches_in_circles = not line.is_branched or all(cell in circles_in for cell in junctions)
        for path in (_from_a_circle(path, circles_in) for path in line.paths):
            stops = [place for place, cell in enumerate(path) if cell in circles_in or place in (0, len(path) - 1)]
            for start, end in pairwise(stops):
                ends = [circles_in.get(path[place], []) for place in (start, end)]
                yield structs.replace(
                    line,
                    kind="line-between-circles",
                    cells=path[start : end + 1],
                    shapes=shapes_of([line, *ends[0], *ends[1]]),
                    paths=(),  # so that one which returns to its circle is no closed line, and keeps both ends
                    doubt="" if all(ends) and branches_in_circles else "a line ends or branches outside its circles",
                )


def _from_a_circle(path: Cells, circled: Collection[Cell]) -> Cells:
    """A loop may be listed from any of its cells."""
    start = next((place for place, cell in enumerate(path) if cell in circled), 0)
    return path[start:-1] + path[: start + 1] if is_closed(path) else path
