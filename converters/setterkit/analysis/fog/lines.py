"""What the lit part of a line surely tells. A line that leaves a lit cell is known to reach the next one."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from msgspec import structs

from setterkit.analysis.fog.areas import OpenRenban, Step, spread_from
from setterkit.analysis.fog.lifting import Fogged
from setterkit.analysis.fog.parts import OneOf, Part, can_be_negative, require_at_most
from setterkit.formats.common.fog import around
from setterkit.grid import Cell, Cells, Grid, connected_groups
from setterkit.grid.paths import is_closed, links_of
from setterkit.rules import bare, cell_sums
from setterkit.rules.base import Rule
from setterkit.rules.board import Board
from setterkit.rules.lines.base import LineClue
from setterkit.rules.lines.sets import Nabner, Renban
from setterkit.rules.lines.steps import Thermometer, Whisper, WindowLine
from setterkit.rules.lines.sums import Arrow, RegionSum
from setterkit.solver import numbers, sums


def seen_stretches(path: Cells, fogged: Fogged) -> list[Cells]:
    """Return the parts of a path that are seen to be one line. Two that meet in the fog may be different lines."""
    if is_closed(path) and (dark := next((place for place, cell in enumerate(path) if cell in fogged), None)):
        path = path[dark:-1] + path[: dark + 1]
    stretches: list[list[Cell]] = []
    goes_on = False
    for first, second in pairwise(path):
        lit_count = (first not in fogged) + (second not in fogged)
        is_seen = lit_count == 2 or (lit_count == 1 and first.touches(second))
        if is_seen and goes_on:
            stretches[-1].append(second)
        elif is_seen:
            stretches.append([first, second])
        goes_on = is_seen and second not in fogged
    return list(map(tuple, stretches))


class Course(NamedTuple):
    """One way in which an arrow may run."""

    bulb: Cells
    """Empty if it lies further off in the fog."""
    shaft: Cells
    is_whole: bool


class OpenArrow(Part, frozen=True, kw_only=True):
    courses: tuple[Course, ...]

    def encode(self, board: Board) -> None:
        if can_be_negative(board):
            return
        for chosen, (bulb, shaft, is_whole) in zip(board.model.options(len(self.courses)), self.courses):
            with board.model.only_if(chosen):
                if is_whole:
                    sums.sum_equals(board.model, board.values(shaft), _bulb_number(board, bulb))
                else:
                    require_at_most(board, shaft, _bulb_number(board, bulb))


def _bulb_number(board: Board, bulb: Cells) -> numbers.Number:
    if not bulb:
        return numbers.constant(max(max(value) for value in board.values(board.grid.cells)))
    if len(bulb) == 1:
        return board.value(bulb[0])
    places = [numbers.scaled(value, 10**power) for power, value in enumerate(board.values(bulb[::-1]))]
    number = numbers.new_number(board.model, sums.possible_sums(places))
    sums.sum_equals(board.model, places, number)
    return number


class OpenRegionSum(Part, frozen=True, kw_only=True):
    complete: tuple[Cells, ...]
    started: tuple[Cells, ...]
    """Stretches that may go on in their box."""

    def encode(self, board: Board) -> None:
        cell_sums.require_equal(board, self.complete)
        if self.started and not can_be_negative(board):
            total = numbers.new_number(board.model, sums.possible_sums(board.values(self.complete[0])))
            cell_sums.require(board, self.complete[0], total)
            for cells in self.started:
                require_at_most(board, cells, total)


class LinesInView:
    def __init__(self, lines: Sequence[LineClue], grid: Grid, fogged: Fogged, *, may_have_pills: bool) -> None:
        self._lines, self._grid, self._fogged = lines, grid, fogged
        self._may_have_pills = may_have_pills or any(isinstance(one, Arrow) and one.bulb[1:] for one in lines)

    def parts(self, line: LineClue) -> Iterator[Rule]:
        stretches = [stretch for path in _paths(line) for stretch in seen_stretches(path, self._fogged)]
        plain = structs.replace(line, look=None)
        if not all(
            one.touches(other) for like in self._alike(line) for path in _paths(like) for one, other in pairwise(path)
        ):
            return  # where lines leap, one that leaves a cell could go anywhere
        if isinstance(plain, Renban):
            yield from self._renban_parts(plain, stretches)
        for stretch in stretches:
            if isinstance(plain, Whisper | WindowLine | Nabner):
                # Both ends may lie in one fogged cell, which need not close the line.
                for cells in (stretch[:-1], stretch[1:]) if stretch[0] == stretch[-1] else (stretch,):
                    yield structs.replace(plain, cells=cells, branches=())
            elif isinstance(plain, Thermometer):
                yield self._thermometer_part(plain, stretch)
            elif isinstance(plain, Arrow):
                yield from self._arrow_parts(plain, stretch)
            elif isinstance(plain, RegionSum):
                yield from self._region_sum_parts(plain, stretch)

    def _alike(self, line: LineClue) -> list[LineClue]:
        return [other for other in self._lines if other.type == line.type]

    def _steps(self, line: LineClue) -> list[Step]:
        """Return every step that a line of this type may take: any in the fog, and those that are seen."""
        dark = self._fogged & self._grid.cell_set
        drawn = (step for other in self._alike(line) for path in _paths(other) for step in pairwise(path))
        seen = [step for step in drawn if not dark.issuperset(step)]
        hidden = [(cell, other) for cell in sorted(dark) for other in sorted(around(cell) & dark - {cell})]
        return [*hidden, *seen, *((last, first) for first, last in seen)]

    def _renban_parts(self, line: Renban, stretches: Sequence[Cells]) -> Iterator[Rule]:
        links, steps = links_of(stretches), self._steps(line)
        lit = [cell for cell in links if cell not in self._fogged]
        for group in connected_groups(lit, lambda cell: [other for other in links[cell] if other in lit]):
            known = tuple(sorted({*group, *(other for cell in group for other in links[cell])}))
            onward = [step for step in steps if step[0] not in group]
            yield OpenRenban(whole=line, spread=spread_from(known, onward, len(self._grid.digit_range)))

    def _thermometer_part(self, line: Thermometer, stretch: Cells) -> Rule:
        # Where one branch begins or ends on another, nothing there shows a bulb or a tip.
        others = self._alike(line)
        has_bulb = stretch[0] not in self._fogged and not any(stretch[0] in other.cells[1:] for other in others)
        has_tip = stretch[-1] not in self._fogged and not any(stretch[-1] in other.cells[:-1] for other in others)
        if has_bulb or has_tip:
            return structs.replace(line, cells=stretch)
        ways = sorted([stretch, stretch[::-1]])
        return OneOf(whole=line, options=tuple(structs.replace(line, cells=way) for way in ways))

    def _arrow_parts(self, line: Arrow, stretch: Cells) -> Iterator[Rule]:
        if any(len(set(path)) < len(path) for other in self._alike(line) for path in _paths(other)):
            return
        steps = self._steps(line)

        def beyond(end: Cell) -> list[Cell]:
            if end not in self._fogged:
                return []
            return sorted({last for first, last in steps if first == end and last not in stretch})

        if stretch[0] not in self._fogged:
            bulb, shaft = line.bulb, stretch[1:]
            courses = [Course(bulb, shaft, True), *(Course(bulb, (*shaft, cell), False) for cell in beyond(shaft[-1]))]
            if len(bulb) > 2 and not self._fogged.isdisjoint(bulb):
                return
        elif self._may_have_pills:
            return
        elif stretch[-1] not in self._fogged:
            courses = list(_from_hidden_bulb(stretch, beyond(stretch[0]), has_tip=True))
        else:
            ways = sorted([stretch, stretch[::-1]])
            courses = [course for way in ways for course in _from_hidden_bulb(way, beyond(way[0]), has_tip=False)]
        yield OpenArrow(whole=line, courses=tuple(courses))

    def _region_sum_parts(self, line: RegionSum, stretch: Cells) -> Iterator[Rule]:
        if any(isinstance(other, RegionSum) and (other.merge_visits or other.branches) for other in self._lines):
            return
        groups = [tuple(cells) for _, cells in groupby(stretch, self._grid.box_number.get)]
        ends = {stretch[0], stretch[-1]} & self._fogged
        if complete := tuple(group for group in groups if ends.isdisjoint(group)):
            started = tuple(group for group in groups if group not in complete)
            yield OpenRegionSum(whole=bare(line), complete=complete, started=started)


def _paths(line: LineClue) -> Iterable[Cells]:
    return [(line.start, *line.cells)] if isinstance(line, Arrow) else line.paths


def _from_hidden_bulb(stretch: Cells, before: Sequence[Cell], *, has_tip: bool) -> Iterator[Course]:
    yield Course(stretch[:1], stretch[1:], has_tip)
    for cell in before:
        yield Course((cell,), stretch, has_tip)
        yield Course((), (cell, *stretch), False)
