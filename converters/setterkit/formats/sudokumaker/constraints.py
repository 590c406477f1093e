"""From a SudokuMaker constraint to rules."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, cast

from setterkit.formats.common.houses import box_numbers
from setterkit.formats.common.json_values import (
    BadEntryError,
    Entry,
    as_entries,
    as_list,
    entry_or_empty,
    is_absent,
    text_or_none,
    whole,
)
from setterkit.formats.keyed.clues import arrows, as_digits, dot
from setterkit.formats.keyed.reader import Piece, in_colour
from setterkit.formats.sudokumaker.ids import Ids
from setterkit.formats.sudokumaker.kinds import EDGES, Kind, kind_of
from setterkit.formats.sudokumaker.negatives import EdgeMarks
from setterkit.grid import Cells, Grid, connected_groups
from setterkit.grid.paths import links_of
from setterkit.grouping import grouped
from setterkit.rules.base import Rule
from setterkit.rules.cages import Clone, Killer
from setterkit.rules.cells import CellClue, Quadruple
from setterkit.rules.houses import ExtraRegion
from setterkit.rules.lines.base import LineClue
from setterkit.rules.lines.steps import Entropic, Modular, Parity, WindowLine
from setterkit.rules.outside import SLANTS, LittleKiller, OutsideClue
from setterkit.rules.pairs import PairSum


def read_constraint(constraint: Entry, marks: EdgeMarks, ids: Ids) -> Iterator[Piece]:
    """Yield the constraint's rules. A negative constraint heeds the `marks` of all constraints."""
    kind, grid = kind_of(constraint), ids.grid
    if kind is None:
        raise BadEntryError("its type is not known")
    if kind == Kind.NONCONSECUTIVE:
        yield marks.non_consecutive()
    elif isinstance(kind.rule, Rule):
        yield kind.rule
    elif kind.is_for(CellClue):
        yield from (kind.rule(cells=(cell,)) for cell in ids.cells(constraint.get("cells")))
    elif kind in EDGES:
        yield from _edge_clues(kind, constraint, ids)
        yield from marks.negatives(kind, constraint)
    elif kind == Kind.ARROW:
        for arrow in as_entries(constraint.get("bulbsWithArrows")):
            paths = list(map(ids.cells, as_list(arrow.get("arrows"))))
            yield from arrows(tuple(sorted(ids.cells(arrow.get("bulbCells")))), paths, grid)
    elif kind.is_for(LineClue):
        yield from _lines(kind, constraint, ids)
    elif kind.is_for(OutsideClue):
        clues = as_entries(constraint.get("clues"))
        yield from (_outside(kind, clue, ids) for clue in clues if not is_absent(clue.get("value")))
    elif kind == Kind.KILLER_CAGES:
        for cage in as_entries(constraint.get("cages")):
            yield Killer(cells=ids.cells(cage.get("cells")), total=whole(cage.get("value") or 0) or None)
    elif kind == Kind.CLONE:
        groups = map(ids.cells, as_list(constraint.get("groups")))
        yield from (Clone(cells=(cell,), copy=(copy,)) for group in groups for cell, copy in pairwise(group))
    elif kind == Kind.QUADRUPLE:
        for clue in as_entries(constraint.get("clues")):
            digits = as_digits(clue.get("digits"))
            rule = Quadruple(cells=ids.corner(clue.get("corner")), digits=digits)
            yield from [rule] if digits else rule.draw(grid)
    elif kind == Kind.EXTRA_REGION:
        yield from (ExtraRegion(cells=cells) for cells in [ids.cells(constraint.get("cells"))] if cells)
    else:
        reason = "it is a program, which is never run" if kind == Kind.CUSTOM else "there is no such rule here"
        raise BadEntryError(reason)


def _edge_clues(kind: Kind, constraint: Entry, ids: Ids) -> Iterator[Rule]:
    for clue in as_entries(constraint.get("clues")):
        cells, value = ids.edge(clue.get("edge")), clue.get("value")
        if kind != Kind.XV:
            yield dot(kind.rule, cells, value)
        elif whole(value) in (5, 10):
            yield PairSum(cells=cells, total=whole(value))
        else:
            raise BadEntryError(f"the app neither draws nor checks a sum of {value}")


def _lines(kind: Kind, constraint: Entry, ids: Ids) -> Iterator[Rule]:
    grid, style = ids.grid, entry_or_empty(constraint.get("style"))
    colour = text_or_none((entry_or_empty(style.get("lines")) or style).get("color"))
    listed = as_list(constraint.get("thermometers" if kind == Kind.THERMOMETER else "lines"))
    paths = [path for path in map(ids.cells, listed) if len(path) > 1]
    for line in _touching(paths) if kind.joined_by == "solver" else ([path] for path in paths):
        yield in_colour(_line(kind, constraint, line, grid), colour, grid)


def _touching(paths: Sequence[Cells]) -> Iterable[list[Cells]]:
    links = links_of(paths)
    numbers = box_numbers(connected_groups(links, links.__getitem__))
    return grouped((numbers[path[0]], path) for path in paths).values()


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
        raise BadEntryError("its groups of digits are not those of an entropic, modular or parity line")
    if kind == Kind.THERMOMETER:
        fields["slow"] = bool(constraint.get("slow"))
    elif kind == Kind.WHISPER:
        fields["gap"] = whole(constraint.get("minDifference", 5), 0, 1000)
    elif kind == Kind.REGION_SUM:
        fields["merge_visits"] = bool(constraint.get("singleRegionTotals"))
    elif kind == Kind.LOCKOUT:
        fields["gap"] = len(grid.digit_range) // 2
    return cast(LineClue, kind.rule(cells=path, **fields))


def digit_groups(line: WindowLine, grid: Grid) -> list[int]:
    """Return the line's kinds of digit, each as a set of bits."""
    digits = grid.digit_range
    return [sum(1 << d for d in digits if line.kind_number(d, grid) == kind) for kind in range(line.kind_count)]


def _outside(kind: Kind, clue: Entry, ids: Ids) -> Rule:
    at, value = ids.outer(clue.get("outerCell")), whole(clue.get("value"))
    if kind != Kind.LITTLE_KILLER:
        return cast(Rule, kind.rule(at=at, value=value))
    slope = whole(clue.get("diagonal"))
    for direction, (down, right) in SLANTS.items():
        if -down * right == slope and at.moved(down, right) in ids.grid:
            return LittleKiller(at=at, direction=direction, value=value)
    raise BadEntryError(f"the diagonal of the clue at {at} does not lead into the grid")
