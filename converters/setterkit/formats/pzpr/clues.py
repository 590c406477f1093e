"""How the items of a sheet become givens and rules, and back."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, Literal

from msgspec import structs

from setterkit.errors import InputError
from setterkit.formats.pzpr import sheet as places
from setterkit.formats.pzpr.sheet import (
    BLOCK,
    BORDERS,
    CLUES,
    CORNER,
    FIRST_LARGER,
    FIRST_SMALLER,
    HOLES,
    MARKS,
    NO_SUM,
    STARS,
    UNKNOWN,
    Sheet,
)
from setterkit.grid import DIGITS, SHADING, Answer, Cell, Grid
from setterkit.grid.edges import edge
from setterkit.rules.base import Rule
from setterkit.rules.outside import Skyscraper
from setterkit.rules.pairs import BlackDot, LessThan, Wall, WhiteDot
from setterkit.rules.pencil.base import NumberClue
from setterkit.rules.pencil.islands import Tapa
from setterkit.rules.pencil.loops import Pearl
from setterkit.rules.pencil.rooms import ShadedPerLine, ShadedPerRoom, WalledRule
from setterkit.rules.pencil.runs import RunSum, ShadedRuns
from setterkit.rules.pencil.sights import ArrowCount, UnshadedOnce

_PEARLS: dict[int, Literal["white", "black", "grey"]] = {1: "white", 2: "black", UNKNOWN: "grey"}
_DIRECTIONS: tuple[Any, ...] = (None, "up", "down", "left", "right")


class Clues:
    """One kind of clue. What it cannot put on a sheet it passes over, and the writer then reports as lost."""

    kinds: tuple[type[Rule], ...] = ()

    def holes(self, sheet: Sheet) -> Iterable[Cell]:
        return ()

    def givens(self, sheet: Sheet) -> Answer:
        return {}

    def rules(self, sheet: Sheet, grid: Grid) -> Iterable[Rule]:
        return ()

    def unexplained(self, sheet: Sheet) -> Iterable[Cell]:
        """Return the places of each '?' to which the genre's rules give no meaning."""
        return ()

    def put_grid(self, sheet: Sheet, grid: Grid, givens: Answer) -> None:
        pass

    def put(self, sheet: Sheet, rule: Any) -> None:
        pass


def _unknowns(sheet: Sheet) -> list[Cell]:
    return [cell for cell, item in sheet[CLUES].items() if item == UNKNOWN]


def _known(number: int) -> int | None:
    return None if number == UNKNOWN else number


def _item(number: int | None) -> int:
    return UNKNOWN if number is None else number


def check_colours(items: Iterable[int], what: str) -> None:
    if wrong := set(items) - {1, 2, UNKNOWN}:
        raise InputError(f"{what} is 1 (white) or 2 (black), not {min(wrong)}")


class GivenDigits(Clues):
    def __init__(self, *, allows_unknown: bool = False) -> None:
        self._allows_unknown = allows_unknown

    def givens(self, sheet: Sheet) -> Answer:
        free = set(sheet.cells) - sheet[HOLES].keys()
        digits = {cell: item for cell, item in sheet[CLUES].items() if cell in free and item != UNKNOWN}
        if max(digits.values(), default=0) > 9999:
            raise InputError(f"the given number {max(digits.values())} is larger than any grid can hold")
        return {DIGITS: digits}

    def unexplained(self, sheet: Sheet) -> Iterable[Cell]:
        return () if self._allows_unknown else _unknowns(sheet)

    def put_grid(self, sheet: Sheet, grid: Grid, givens: Answer) -> None:
        sheet[CLUES].update(givens.get(DIGITS, {}))


class GivenShades(Clues):
    def givens(self, sheet: Sheet) -> Answer:
        check_colours(sheet[CLUES].values(), "a yinyang clue")
        return {SHADING: {cell: item - 1 for cell, item in sheet[CLUES].items() if item != UNKNOWN}}

    def unexplained(self, sheet: Sheet) -> Iterable[Cell]:
        return _unknowns(sheet)

    def put_grid(self, sheet: Sheet, grid: Grid, givens: Answer) -> None:
        sheet[CLUES].update({cell: shade + 1 for cell, shade in givens.get(SHADING, {}).items()})


class Holes(Clues):
    def holes(self, sheet: Sheet) -> Iterable[Cell]:
        return sheet[HOLES]

    def put_grid(self, sheet: Sheet, grid: Grid, givens: Answer) -> None:
        sheet[HOLES].update(dict.fromkeys(grid.holes, 1))


class Blocks(Clues):
    """Each cell with a clue is a hole, and a hole with no clue holds `bare`."""

    def __init__(self, bare: object) -> None:
        self._bare = bare

    def holes(self, sheet: Sheet) -> Iterable[Cell]:
        return sheet[CLUES].keys() & set(sheet.cells)

    def put_grid(self, sheet: Sheet, grid: Grid, givens: Answer) -> None:
        sheet[CLUES].update(dict.fromkeys(grid.holes, self._bare))


class Rooms(Clues):
    """The grid's regions, and the rule, if any, to which a wall inside a room matters."""

    def __init__(self, *kinds: type[WalledRule]) -> None:
        self.kinds = self._walled = kinds

    def rules(self, sheet: Sheet, grid: Grid) -> Iterable[Rule]:
        inner = tuple(wall for wall in sheet[BORDERS] if grid.box_number.get(wall[0]) == grid.box_number.get(wall[1]))
        return [kind(inner_walls=inner) for kind in self._walled]

    def put_grid(self, sheet: Sheet, grid: Grid, givens: Answer) -> None:
        room = grid.box_number.get
        sheet[BORDERS].update({pair: 1 for pair in grid.edges if room(pair[0]) != room(pair[1])})

    def put(self, sheet: Sheet, rule: WalledRule) -> None:
        sheet[BORDERS].update(dict.fromkeys(rule.inner_walls, 1))


class Numbers(Clues):
    """A number in a cell. A '?' is a clue of any number, or else, without `keeps_unknown`, no clue at all."""

    def __init__(self, kind: type[NumberClue], *, keeps_unknown: bool = True) -> None:
        self.kinds, self._kind, self._keeps_unknown = (kind,), kind, keeps_unknown

    def rules(self, sheet: Sheet, grid: Grid) -> Iterable[Rule]:
        items = sorted(sheet[CLUES].items())
        return [self._kind(at=at, value=_known(item)) for at, item in items if item != UNKNOWN or self._keeps_unknown]

    def put(self, sheet: Sheet, rule: NumberClue) -> None:
        sheet[CLUES][rule.at] = _item(rule.value)


class Labels(Clues):
    kinds = (UnshadedOnce,)

    def rules(self, sheet: Sheet, grid: Grid) -> Iterable[Rule]:
        holders: dict[int, list[Cell]] = {}
        for cell, item in sheet[CLUES].items():
            holders.setdefault(item, []).append(cell)
        return [UnshadedOnce(cells=tuple(holders[item]), number=item) for item in sorted(holders) if item != UNKNOWN]

    def put(self, sheet: Sheet, rule: UnshadedOnce) -> None:
        sheet[CLUES].update(dict.fromkeys(rule.cells, rule.number))


class Pearls(Clues):
    kinds = (Pearl,)

    def rules(self, sheet: Sheet, grid: Grid) -> Iterable[Rule]:
        check_colours(sheet[CLUES].values(), "a pearl")
        return [Pearl(at=cell, colour=_PEARLS[item]) for cell, item in sheet[CLUES].items()]

    def put(self, sheet: Sheet, rule: Pearl) -> None:
        sheet[CLUES][rule.at] = next(item for item, colour in _PEARLS.items() if colour == rule.colour)


class TapaRuns(Clues):
    kinds = (Tapa,)

    def rules(self, sheet: Sheet, grid: Grid) -> Iterable[Rule]:
        return [Tapa(at=cell, runs=tuple(map(_known, item))) for cell, item in sheet[CLUES].items()]

    def put(self, sheet: Sheet, rule: Tapa) -> None:
        sheet[CLUES][rule.at] = tuple(map(_item, rule.runs))


class Arrows(Clues):
    kinds = (ArrowCount,)

    def rules(self, sheet: Sheet, grid: Grid) -> Iterator[Rule]:
        for cell, (direction, number) in sheet[CLUES].items():
            if number != BLOCK:
                yield ArrowCount(at=cell, value=_known(number), direction=_DIRECTIONS[direction])

    def put(self, sheet: Sheet, rule: ArrowCount) -> None:
        sheet[CLUES][rule.at] = _DIRECTIONS.index(rule.direction), _item(rule.value)


class Sums(Clues):
    kinds = (RunSum,)

    def rules(self, sheet: Sheet, grid: Grid) -> Iterator[Rule]:
        for cell, item in sorted(sheet[CLUES].items()):
            across, down = (item, item) if 0 in cell else item
            for rule in (
                RunSum(at=cell, direction="right", total=across),
                RunSum(at=cell, direction="down", total=down),
            ):
                if rule.total > 0 and rule.reach(grid):
                    yield rule

    def put(self, sheet: Sheet, rule: RunSum) -> None:
        if 0 in rule.at:
            sheet[CLUES][rule.at] = rule.total
        else:
            across, down = sheet[CLUES].get(rule.at, (NO_SUM, NO_SUM))
            sheet[CLUES][rule.at] = (rule.total, down) if rule.direction == "right" else (across, rule.total)


class LineRuns(Clues):
    kinds = (ShadedRuns,)

    def rules(self, sheet: Sheet, grid: Grid) -> Iterator[Rule]:
        for slots in places.run_slots(sheet):
            runs = [sheet[CLUES][slot] for slot in reversed(slots) if slot in sheet[CLUES]]
            if UNKNOWN not in runs:
                yield ShadedRuns(at=slots[0], runs=tuple(runs))

    def unexplained(self, sheet: Sheet) -> Iterable[Cell]:
        return _unknowns(sheet)

    def put(self, sheet: Sheet, rule: ShadedRuns) -> None:
        slots = next(slots for slots in places.run_slots(sheet) if slots[0] == rule.at)
        sheet[CLUES].update(zip(slots, reversed(rule.runs)))


class Towers(Clues):
    kinds = (Skyscraper,)

    def rules(self, sheet: Sheet, grid: Grid) -> Iterable[Rule]:
        clues = ((at, sheet[CLUES].get(at, UNKNOWN)) for at in chain(*places.rim(sheet)))
        return [Skyscraper(at=at, value=item) for at, item in clues if item != UNKNOWN]

    def put(self, sheet: Sheet, rule: Skyscraper) -> None:
        sheet[CLUES].update({rule.at: rule.value} if rule.value >= 0 else {})


class Stars(Clues):
    kinds = (ShadedPerLine, ShadedPerRoom)

    def rules(self, sheet: Sheet, grid: Grid) -> Iterable[Rule]:
        count = sheet[STARS].get(CORNER, 1)
        return ShadedPerLine(count=count), ShadedPerRoom(count=count)

    def put(self, sheet: Sheet, rule: ShadedPerLine | ShadedPerRoom) -> None:
        sheet[STARS][CORNER] = rule.count


class Dots(Clues):
    kinds = (WhiteDot, BlackDot)

    def rules(self, sheet: Sheet, grid: Grid) -> Iterable[Rule]:
        check_colours(sheet[MARKS].values(), "a kropki clue")
        return [(WhiteDot if item == 1 else BlackDot)(cells=pair) for pair, item in sheet[MARKS].items()]

    def put(self, sheet: Sheet, rule: WhiteDot | BlackDot) -> None:
        if structs.replace(rule, look=None) == type(rule)(cells=rule.cells):
            sheet[MARKS][rule.cells] = 1 if isinstance(rule, WhiteDot) else 2


class Signs(Clues):
    kinds = (LessThan, WhiteDot)

    def rules(self, sheet: Sheet, grid: Grid) -> Iterator[Rule]:
        for pair, item in sheet[MARKS].items():
            if item in (FIRST_SMALLER, FIRST_LARGER):
                yield LessThan(cells=pair if item == FIRST_SMALLER else pair[::-1])
            elif item > 0:
                yield WhiteDot(cells=pair, difference=min(item, 1000))

    def put(self, sheet: Sheet, rule: LessThan | WhiteDot) -> None:
        pair = edge(*rule.cells)
        sign = FIRST_SMALLER if pair == rule.cells else FIRST_LARGER
        sheet[MARKS][pair] = rule.difference if isinstance(rule, WhiteDot) else sign


class GivenWalls(Clues):
    kinds = (Wall,)

    def rules(self, sheet: Sheet, grid: Grid) -> Iterable[Rule]:
        return [Wall(cells=pair) for pair in sheet[BORDERS]]

    def put(self, sheet: Sheet, rule: Wall) -> None:
        sheet[BORDERS][rule.cells] = 1
