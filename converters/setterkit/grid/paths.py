"""Lines through cells, which may be closed, branched, or come back to a cell."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from setterkit.grid.cell import Cell, Cells


def is_closed(path: Sequence[Cell]) -> bool:
    return len(path) > 3 and path[0] == path[-1]


def undirected(path: Cells) -> Cells:
    """Return the one way in which to write a line that has no direction: from its lowest end or cell."""
    if not is_closed(path):
        return min(path, path[::-1])
    ring = path[:-1]
    starts = [place for place, cell in enumerate(ring) if cell == min(ring)]
    turned = [ring[start:] + ring[: start + 1] for start in starts]
    return min(way for loop in turned for way in (loop, loop[::-1]))


def links_of(paths: Iterable[Sequence[Cell]]) -> dict[Cell, list[Cell]]:
    """Return the cells that each cell is joined to."""
    links: dict[Cell, set[Cell]] = {}
    for path in paths:
        for first, second in pairwise(path):
            links.setdefault(first, set()).add(second)
            links.setdefault(second, set()).add(first)
    return {cell: sorted(others) for cell, others in sorted(links.items())}


def stretches_between_junctions(paths: Iterable[Sequence[Cell]]) -> list[Cells]:
    """Redraw lines in one canonical way: as paths that run from an end or junction to the next."""
    links = links_of(paths)
    unwalked = {(cell, other) for cell, others in links.items() for other in others}
    found = []
    for start in sorted(links, key=lambda cell: len(links[cell]) == 2):
        for step in links[start]:
            path = [start]
            while (path[-1], step) in unwalked:
                unwalked -= {(path[-1], step), (step, path[-1])}
                path.append(step)
                if len(links[step]) == 2:
                    step = next(other for other in links[step] if other != path[-2])
            if len(path) > 1:
                found.append(undirected(tuple(path)))
    return sorted(found)


def windows(paths: Sequence[Cells], size: int) -> Iterator[Cells]:
    """Yield each run of `size` cells along a line, round a loop and through junctions; or all of a shorter line."""
    if len(paths) == 1:
        (path,) = paths
        if is_closed(path):
            path = path[:-1] + (path[: size - 1] if len(path) - 1 > size else ())
        yield from (path[start : start + size] for start in range(max(1, len(path) - size + 1)))
        return
    links = links_of(paths)
    walks: list[Cells] = [(cell,) for cell in links]
    for walk in walks:
        onward = [cell for cell in links[walk[-1]] if cell not in walk] if len(walk) < size else []
        walks += [(*walk, cell) for cell in onward]
        if not onward and (walk[0] < walk[-1] or len(walk) < size):
            yield walk
