"""From a SudokuMaker constraint to rules."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from setterkit.formats.fpuzzles.constraints import arrows
from setterkit.formats.fpuzzles.keyed import Piece, in_colour
from setterkit.formats.fpuzzles.values import (
    Entry,
    UnfitError,
    as_entry,
    as_list,
    entry_or_empty,
    is_absent,
    text_or_none,
    whole,
)
from setterkit.formats.sudokumaker.ids import Ids
from setterkit.formats.sudokumaker.kinds import CELLS, EDGES, LINES, OUTSIDE, SWITCHES, Kind, kind_of
from setterkit.grid import MAX_DIGIT, Cells, Grid
from setterkit.rules.base import Rule
from setterkit.rules.cages import Clone, Killer
from setterkit.rules.cells import Quadruple
from setterkit.rules.houses import ExtraRegion
from setterkit.rules.lines.base import LineClue
from setterkit.rules.lines.steps import Entropic, Modular, Parity, WindowLine
from setterkit.rules.neighbours import AllDotsGiven, AllSumsGiven
from setterkit.rules.outside import SLANTS, LittleKiller
from setterkit.rules.pairs import BlackDot, PairSum, WhiteDot

OVERRIDES = {Kind.DIFFERENCE: "overrideNegativeRatios", Kind.RATIO: "overrideNegativeDifferences"}


def _entries(constraint: Entry, key: str) -> list[Entry]:
    return list(map(as_entry, as_list(constraint.get(key))))


def read_constraint(constraint: Entry, others: Sequence[Entry], ids: Ids) -> Iterator[Piece]:
    """Yield the constraint's rules. `others` are the rest of the enabled ones, which a negative constraint heeds."""
    kind, grid = kind_of(constraint), ids.grid
    if kind is None:
        raise UnfitError("its type is not known")
    if kind in SWITCHES:
        yield SWITCHES[kind]
    elif kind in CELLS:
        yield from (CELLS[kind](cells=(cell,)) for cell in ids.cells(constraint.get("cells")))
    elif kind in EDGES:
        yield from _edge_clues(kind, constraint, ids)
        yield from _negatives(kind, constraint, others, ids)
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
        yield from (Clone(cells=(cell,), copy=(twin,)) for group in groups for cell, twin in pairwise(group))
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
            yield from arrows(ids.cells(arrow.get("bulbCells")), paths, grid)
    else:
        raise UnfitError("it is a program, which is never run" if kind == Kind.CUSTOM else "there is no such rule here")


def _edge_clues(kind: Kind, constraint: Entry, ids: Ids) -> Iterator[Rule]:
    for clue in _entries(constraint, "clues"):
        cells, value = ids.edge(clue.get("edge")), clue.get("value")
        if kind == Kind.DIFFERENCE:
            yield WhiteDot(cells=cells, difference=whole(value, 0, 1000))
        elif kind == Kind.RATIO:
            yield BlackDot(cells=cells, ratio=whole(value, 1, 1000))
        else:
            yield PairSum(cells=cells, total=whole(value))


def _negatives(kind: Kind, constraint: Entry, others: Sequence[Entry], ids: Ids) -> Iterator[Rule]:
    """Our negative constraints exempt every dot, or every X and V. SudokuMaker's must do the same to be read."""
    if not (values := [whole(value, 0, 1000) for value in as_list(constraint.get("negative"))]):
        return
    own = {ids.edge(clue.get("edge")) for clue in _entries(constraint, "clues")}
    for other in others:
        other_kind = kind_of(other)
        is_kin = other_kind == kind or (kind in OVERRIDES and other_kind in OVERRIDES)
        is_exempt = other_kind != kind and other_kind in OVERRIDES and other.get(OVERRIDES[other_kind]) is True
        if is_kin and not is_exempt and {ids.edge(clue.get("edge")) for clue in _entries(other, "clues")} - own:
            raise UnfitError("its negative constraint may hold across the marks of another constraint")
    if kind == Kind.XV:
        yield AllSumsGiven(totals=tuple(values))
    else:
        yield from (AllDotsGiven(dot="white" if kind == Kind.DIFFERENCE else "black", value=value) for value in values)


def _lines(kind: Kind, constraint: Entry, ids: Ids) -> Iterator[Rule]:
    grid, style = ids.grid, entry_or_empty(constraint.get("style"))
    colour = text_or_none((entry_or_empty(style.get("lines")) or style).get("color"))
    for path in map(ids.cells, as_list(constraint.get("thermometers" if kind == Kind.THERMOMETER else "lines"))):
        if len(path) > 1:
            yield in_colour(_line(kind, constraint, path, grid), colour, grid)


def _line(kind: Kind, constraint: Entry, path: Cells, grid: Grid) -> LineClue:
    fields: dict[str, Any] = {}
    if kind == Kind.DIGIT_GROUP_LINES:
        groups = sorted(whole(group, 0, 999_999_999) for group in as_list(constraint.get("groups")))
        known = [Entropic(cells=path), Parity(cells=path), *(Modular(cells=path, modulus=n) for n in range(3, 10))]
        if line := next((line for line in known if sorted(digit_groups(line, grid)) == groups), None):
            return line
        raise UnfitError("its groups of digits are not those of an entropic, modular or parity line")
    if kind == Kind.THERMOMETER:
        fields["slow"] = bool(constraint.get("slow"))
    elif kind == Kind.WHISPER:
        fields["gap"] = whole(constraint.get("minDifference"), 0, 1000)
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
