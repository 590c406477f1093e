"""Parts of a line, which may be closed or branched."""

from collections.abc import Callable, Iterator
from operator import not_
from typing import Any

from setterkit.grid import Cell
from setterkit.grid.paths import links_of, windows
from setterkit.language import along_parts
from setterkit.language.mistakes import MistakeError
from setterkit.language.plain import Guarded, Plain, as_list
from setterkit.marks.mark import Mark

IsCut = Callable[[Any, Any], Any]
Charge = Callable[[int], None]


def _path(line: Any) -> tuple[list[Any], bool]:
    if not isinstance(line, list | Mark | None):
        raise MistakeError("this needs a line whose cells do not depend on the solution")
    return as_list(line), isinstance(line, Mark) and line.is_closed


def runs(do: Plain, line: Any, size: int, charge: Charge) -> Any:
    """Return each run of `size` cells, or all of a shorter line."""
    if not 1 <= size <= 20:
        raise MistakeError("a run has from 1 to 20 cells")
    if along := do.along(line):
        return along_parts.runs(along, size)
    found = _known_runs(line, size)
    charge(sum(map(len, found)))
    return found


def _known_runs(line: Any, size: int) -> list[list[Any]]:
    if isinstance(line, Mark) and line.is_branched:
        return [list(run) for run in windows(line.steps, size)]
    cells, is_closed = _path(line)
    if size >= len(cells):
        return [cells]
    cells = cells + cells[: size - 1] if is_closed else cells
    return [cells[start : start + size] for start in range(len(cells) - size + 1)]


def starting_at(line: Any, marks: Any) -> list[Cell]:
    """Return the line's cells from the end that has one of the marks."""
    cells, is_closed = _path(line)
    marked = [cell for mark in _path(marks)[0] for cell in _path(mark)[0]]
    if not all(isinstance(cell, Cell) for cell in cells + marked):
        raise MistakeError("this needs a line and marks whose cells do not depend on the solution")
    if is_closed:
        raise MistakeError(f"the line at {cells[0]} is closed, so it has no ends")
    if len(cells) > 1 and (cells[0] in marked) == (cells[-1] in marked):
        ends = "both ends" if cells[0] in marked else "neither end"
        raise MistakeError(f"the line from {cells[0]} to {cells[-1]} has such a mark at {ends}")
    return cells if cells and cells[0] in marked else cells[::-1]


def segments(do: Plain, line: Any, is_cut: IsCut, charge: Charge) -> Any:
    """Return each stretch of the line that has a cut wherever it ends, and none inside."""
    if along := do.along(line):
        return along_parts.segments(along, is_cut)
    if isinstance(line, Mark) and line.is_branched:
        return do.collect(list(_branched_segments(do, line, is_cut, charge)))
    cells, is_closed = _path(line)
    count = len(cells)
    charge(count**2)
    cuts = [is_cut(cells[place - 1], cells[place]) if place or is_closed else True for place in range(count)]
    joins = [do.apply(not_, cut) for cut in cuts]
    found: Guarded = [(do.all(joins), cells)] if is_closed else []
    for start in range(count):
        is_open = cuts[start]
        for end in range(start + 1, (start if is_closed else 0) + count + 1):
            charge((end - start) // 8)
            found.append((do.both(is_open, cuts[end % count]), (cells + cells)[start:end]))
            if (is_open := do.both(is_open, joins[end % count])) is False:
                break
    return do.collect(found)


def _branched_segments(do: Plain, line: Mark, is_cut: IsCut, charge: Charge) -> Iterator[tuple[Any, list[Cell]]]:
    links = links_of(line.steps)
    cuts = {(cell, other): is_cut(*sorted((cell, other))) for cell in links for other in links[cell]}
    groups = [frozenset([cell]) for cell in links]
    seen = set(groups)
    for group in groups:
        charge(10 * len(group))
        leaving = [(cell, other) for cell in sorted(group) for other in links[cell] if other not in group]
        yield do.both(do.all([cuts[step] for step in leaving]), _hangs_together(do, group, cuts)), sorted(group)
        for step in leaving:
            if cuts[step] is not True and (larger := group | {step[1]}) not in seen:
                seen.add(larger)
                groups.append(larger)


def _hangs_together(do: Plain, group: frozenset[Cell], cuts: dict[tuple[Cell, Cell], Any]) -> Any:
    """Say whether uncut steps within the group lead from its first cell to all others."""
    joins = {step: do.apply(not_, cut) for step, cut in cuts.items() if group.issuperset(step)}
    if len(joins) == 2 * (len(group) - 1):  # no loop, so every step is needed
        return do.all(list(joins.values()))
    reached: dict[Cell, Any] = {cell: cell == min(group) for cell in group}
    for _ in group:
        for (cell, other), is_joined in joins.items():
            reached[other] = do.any([reached[other], do.both(reached[cell], is_joined)])
    return do.all(list(reached.values()))
