"""From a SudokuMaker constraint to rules."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from setterkit.formats.common.json_values import (
    Entry,
    UnfitError,
    as_entry,
    as_list,
    entry_or_empty,
    is_absent,
    text_or_none,
    whole,
)
from setterkit.formats.keyed.clues import arrows
from setterkit.formats.keyed.reader import Piece, in_colour
from setterkit.formats.sudokumaker.ids import Ids
from setterkit.formats.sudokumaker.kinds import CELLS, EDGES, FLAGS, LINES, OUTSIDE, Kind, kind_of
from setterkit.formats.sudokumaker.negatives import EdgeMarks
from setterkit.grid import MAX_DIGIT, Cells, Grid, connected_groups
from setterkit.grid.paths import links_of
from setterkit.rules.base import Rule
from setterkit.rules.cages import Clone, Killer
from setterkit.rules.cells import Quadruple
from setterkit.rules.houses import ExtraRegion
from setterkit.rules.lines.base import LineClue
from setterkit.rules.lines.steps import Entropic, Modular, Parity, WindowLine
from setterkit.rules.outside import SLANTS, LittleKiller
from setterkit.rules.pairs import BlackDot, PairSum, WhiteDot

_JOINED = (Kind.RENBAN, Kind.REGION_SUM)
"""The app's solver takes touching paths of these as one line. It takes all others path by path."""


def _entries(constraint: Entry, key: str) -> list[Entry]:
    return list(map(as_entry, as_list(constraint.get(key))))


def read_constraint(constraint: Entry, marks: EdgeMarks, ids: Ids) -> Iterator[Piece]:
    """Yield the constraint's rules. A negative constraint heeds the `marks` of all constraints."""
    kind, grid = kind_of(constraint), ids.grid
    if kind is None:
        raise UnfitError("its type is not known")
    if kind == Kind.NONCONSECUTIVE:
        yield marks.non_consecutive()
    elif kind in FLAGS:
        yield FLAGS[kind]
    elif kind in CELLS:
        yield from (CELLS[kind](cells=(cell,)) for cell in ids.cells(constraint.get("cells")))
    elif kind in EDGES:
        yield from _edge_clues(kind, constraint, ids)
        yield from marks.negatives(kind, constraint)
    elif kind in LINES or kind == Kind.DIGIT_GROUP_LINES:
        yield from _lines(kind, constraint, ids)
    elif kind in OUTSIDE or kind == Kind.LITTLE_KILLER:
        clues = _entries(constraint, "clues")
        yield from (_outside(kind, clue, ids) for clue in clues if not is_absent(clue.get("value")))
    elif kind == Kind.KILLER_CAGES:
        for cage in _entries(constraint, "cages"):
            yield Killer(cells=ids.cells(cage.get("cells")), total=whole(cage.get("value") or 0) or None)
    elif kind == Kind.CLONE:
        groups = map(ids.cells, as_list(constraint.get("groups")))
        yield from (Clone(cells=(cell,), copy=(copy,)) for group in groups for cell, copy in pairwise(group))
    elif kind == Kind.QUADRUPLE:
        for clue in _entries(constraint, "clues"):
            digits = tuple(whole(digit, 0, MAX_DIGIT) for digit in as_list(clue.get("digits")))
            rule = Quadruple(cells=ids.corner(clue.get("corner")), digits=digits)
            yield from [rule] if digits else rule.draw(grid)
    elif kind == Kind.EXTRA_REGION:
        yield from (ExtraRegion(cells=cells) for cells in [ids.cells(constraint.get("cells"))] if cells)
    elif kind == Kind.ARROW:
        for arrow in _entries(constraint, "bulbsWithArrows"):
            paths = list(map(ids.cells, as_list(arrow.get("arrows"))))
            yield from arrows(tuple(sorted(ids.cells(arrow.get("bulbCells")))), paths, grid)
    else:
        raise UnfitError("it is a program, which is never run" if kind == Kind.CUSTOM else "there is no such rule here")


def _edge_clues(kind: Kind, constraint: Entry, ids: Ids) -> Iterator[Rule]:
    for clue in _entries(constraint, "clues"):
        cells, value = ids.edge(clue.get("edge")), clue.get("value")
        if kind == Kind.DIFFERENCE:
            yield WhiteDot(cells=cells, difference=whole(value, 0, 1000))
        elif kind == Kind.RATIO:
            yield BlackDot(cells=cells, ratio=whole(value, 1, 1000))
        elif whole(value) in (5, 10):
            yield PairSum(cells=cells, total=whole(value))
        else:
            raise UnfitError(f"the app neither draws nor checks a sum of {value}")


def _lines(kind: Kind, constraint: Entry, ids: Ids) -> Iterator[Rule]:
    grid, style = ids.grid, entry_or_empty(constraint.get("style"))
    colour = text_or_none((entry_or_empty(style.get("lines")) or style).get("color"))
    listed = as_list(constraint.get("thermometers" if kind == Kind.THERMOMETER else "lines"))
    paths = [path for path in map(ids.cells, listed) if len(path) > 1]
    for line in _touching(paths) if kind in _JOINED else ([path] for path in paths):
        yield in_colour(_line(kind, constraint, line, grid), colour, grid)


def _touching(paths: Sequence[Cells]) -> Iterable[list[Cells]]:
    links = links_of(paths)
    numbers = {
        cell: number for number, group in enumerate(connected_groups(links, links.__getitem__)) for cell in group
    }
    lines: dict[int, list[Cells]] = {}
    for path in paths:
        lines.setdefault(numbers[path[0]], []).append(path)
    return lines.values()


def _line(kind: Kind, constraint: Entry, paths: list[Cells], grid: Grid) -> LineClue:
    if kind == Kind.REGION_SUM:  # where such a line crosses itself, its two passes are one stretch
        paths = [step for path in paths for step in pairwise(path)]
    path, *branches = paths
    fields: dict[str, Any] = {"branches": tuple(branches)} if branches else {}
    if kind == Kind.DIGIT_GROUP_LINES:
        groups = sorted(whole(group, 0, 999_999_999) for group in as_list(constraint.get("groups")))
        known = [Entropic(cells=path), Parity(cells=path), *(Modular(cells=path, modulus=n) for n in range(3, 10))]
        if line := next((line for line in known if sorted(digit_groups(line, grid)) == groups), None):
            return line
        raise UnfitError("its groups of digits are not those of an entropic, modular or parity line")
    if kind == Kind.THERMOMETER:
        fields["slow"] = bool(constraint.get("slow"))
    elif kind == Kind.WHISPER:
        fields["gap"] = whole(constraint.get("minDifference", 5), 0, 1000)
    elif kind == Kind.REGION_SUM:
        fields["merge_visits"] = bool(constraint.get("singleRegionTotals"))
    elif kind == Kind.LOCKOUT:
        fields["gap"] = len(grid.digit_range) // 2
    return LINES[kind](cells=path, **fields)


def digit_groups(line: WindowLine, grid: Grid) -> list[int]:
    """Return the line's kinds of digit, each as a set of bits."""
    digits = grid.digit_range
    return [sum(1 << d for d in digits if line.kind_number(d, grid) == kind) for kind in range(line.kind_count)]


def _outside(kind: Kind, clue: Entry, ids: Ids) -> Rule:
    at, value = ids.outer(clue.get("outerCell")), whole(clue.get("value"))
    if kind in OUTSIDE:
        return OUTSIDE[kind](at=at, value=value)
    slope = whole(clue.get("diagonal"))
    for direction, (down, right) in SLANTS.items():
        if -down * right == slope and at.moved(down, right) in ids.grid:
            return LittleKiller(at=at, direction=direction, value=value)
    raise UnfitError(f"the diagonal of the clue at {at} does not lead into the grid")
