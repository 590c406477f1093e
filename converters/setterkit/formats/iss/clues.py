"""From an ISS item to the rule types that say just that."""

from collections.abc import Iterator

from setterkit.errors import InputError
from setterkit.formats.iss.items import Item
from setterkit.formats.iss.lines import is_simple
from setterkit.formats.iss.notation import InexactError, Notation, need
from setterkit.grid import Cell, Cells, Grid, rectangle
from setterkit.rules import cages, cells, houses, indexers, neighbours, outside, pairs
from setterkit.rules.base import Rule
from setterkit.rules.lines import sets, steps, sums
from setterkit.rules.lines.base import LineClue

_LINES: dict[str, type[LineClue]] = {
    "Thermo": steps.Thermometer,
    "Renban": sets.Renban,
    "Palindrome": sets.Palindrome,
    "Between": sets.Between,
    "DoubleArrow": sums.DoubleArrow,
    "Zipper": sums.Zipper,
}
_WHOLE_GRID: dict[str, tuple[Rule, ...]] = {
    "AntiKnight": (neighbours.AntiKnight(),),
    "AntiKing": (neighbours.AntiKing(),),
    "AntiConsecutive": (neighbours.NonConsecutive(),),
    "StrictKropki": (neighbours.AllDotsGiven(dot="white"), neighbours.AllDotsGiven(dot="black")),
    "StrictXV": (neighbours.AllSumsGiven(),),
}
FROM_BOTH_ENDS: dict[str, type[outside.OutsideClue]] = {
    "XSum": outside.XSum,
    "Skyscraper": outside.Skyscraper,
    "NumberedRoom": outside.NumberedRoom,
}


def clue_rules(item: Item, notation: Notation) -> list[Rule]:
    grid = notation.grid
    match item.name:
        case name if name in _WHOLE_GRID:
            need(notation.is_latin)
            return list(_WHOLE_GRID[name])
        case "Diagonal":
            need(item.argument(0) in ("1", "-1"))
            return [houses.Diagonal(direction="up" if item.argument(0) == "1" else "down")]
        case "Windoku":
            need(notation.is_standard and notation.has_usual_boxes and grid.rows in (4, 9, 16))
            return [houses.Windoku()]
        case "DisjointSets":
            need(notation.is_standard and notation.has_usual_boxes)
            return [houses.DisjointGroups()]
        case "DutchFlatmates":
            need(grid.digits == (1, 9))
            return [neighbours.FlatMates()]
        case "WhiteDot" | "BlackDot" | "X" | "V" | "GreaterThan":
            return _edges(item, grid)
        case "LittleKiller":
            return [_little_killer(item, grid)]
        case name if name == "Sandwich" or name in FROM_BOTH_ENDS:
            need(notation.is_standard)
            return list(_outside(item, grid))
    return [_in_cells(item, notation)]


def _in_cells(item: Item, notation: Notation) -> Rule:
    grid, first = notation.grid, item.argument(0)

    def path(start: int = 0) -> Cells:
        """Where a cell comes twice, ISS counts it twice, and a rule type may see a closed line."""
        found = item.cells(item.arguments[start:], grid)
        need(is_simple(found))
        return found

    match item.name:
        case name if name in _LINES:
            return _LINES[name](cells=path())
        case "Whisper" if first[:1].isalpha():
            return steps.Whisper(cells=item.cells(item.arguments, grid))
        case "Whisper":
            return steps.Whisper(cells=item.cells(item.arguments[1:], grid), gap=item.number(first))
        case "Entropic" if grid.digits == (1, 9):
            return steps.Entropic(cells=path())
        case "Modular" if first == "2":
            return steps.Parity(cells=path(1))
        case "Modular" if item.number(first) > 2:
            return steps.Modular(cells=path(1), modulus=item.number(first))
        case "Lockout" if item.number(first) > 0:
            return sets.Lockout(cells=path(1), gap=item.number(first))
        case "RegionSumLine" if notation.is_sudoku:
            return sums.RegionSum(cells=path())
        case "SumLine" if 0 not in grid.digit_range and item.number(first) > 0:
            if item.arguments[-1] != "LOOP":
                return sums.TenLine(cells=path(1), total=item.number(first))
        case "Arrow":
            return sums.Arrow(bulb=path()[:1], cells=path()[1:])
        case "PillArrow" if first in ("2", "3") and grid.digit_range[-1] <= 9:
            return sums.Arrow(bulb=tuple(sorted(path(1)[: int(first)])), cells=path(1)[int(first) :])
        case "Cage":
            return cages.Killer(cells=path(1), total=item.number(first or "0") or None)
        case "Sum" if "_" not in first:
            return cages.Killer(cells=path(1), total=item.number(first), repeats=True)
        case "AllDifferent":
            return houses.ExtraRegion(cells=path())
        case "SameValues" if first == "2" and len(item.arguments) == 3:
            return cages.Clone(cells=path(1)[:1], copy=path(1)[1:])
        case "CountingCircles":
            return cells.CountingCircles(cells=path())
        case "Quad":
            (corner,) = item.cells([first], grid)
            digits = tuple(map(item.number, item.arguments[1:]))
            return cells.Quadruple(cells=rectangle(corner, corner.moved(1, 1)), digits=digits)
        case "Indexing" if notation.is_standard and first in ("R", "C"):
            return (indexers.RowIndexer if first == "R" else indexers.ColumnIndexer)(cells=path(1))
    raise InexactError


def _edges(item: Item, grid: Grid) -> list[Rule]:
    """The clue holds between any two of its cells that share an edge."""
    listed = item.cells(item.arguments, grid)
    need(is_simple(listed))
    adjacent = [(cell, later) for at, cell in enumerate(listed) for later in listed[at:] if later in cell.sides()]
    if not adjacent:
        raise InputError(f"the ISS item {item} has no two cells that share an edge")
    match item.name:
        case "WhiteDot":
            return [pairs.WhiteDot(cells=pair) for pair in adjacent]
        case "BlackDot":
            return [pairs.BlackDot(cells=pair) for pair in adjacent]
        case "GreaterThan":
            return [pairs.LessThan(cells=pair[::-1]) for pair in adjacent]
    return [pairs.PairSum(cells=pair, total=10 if item.name == "X" else 5) for pair in adjacent]


def _little_killer(item: Item, grid: Grid) -> Rule:
    """ISS names a diagonal by its first cell, and each side of the grid has one direction."""
    value, (start,) = item.number(item.argument(0)), item.cells([item.argument(1)], grid)
    if start.col == 1 and start.row < grid.rows:
        return outside.LittleKiller(at=start.moved(-1, -1), direction="down-right", value=value)
    if start.row == 1:
        return outside.LittleKiller(at=start.moved(-1, 1), direction="down-left", value=value)
    if start.col == grid.cols and start.row < grid.rows:
        return outside.LittleKiller(at=start.moved(1, 1), direction="up-left", value=value)
    need(start.row == grid.rows and 1 < start.col < grid.cols)
    return outside.LittleKiller(at=start.moved(1, -1), direction="up-right", value=value)


def _outside(item: Item, grid: Grid) -> Iterator[Rule]:
    if item.name == "Sandwich":
        kind: type[outside.OutsideClue] = outside.Sandwich
        line, values = item.argument(1), [item.argument(0)]
    else:
        kind, line, values = FROM_BOTH_ENDS[item.name], item.argument(0), item.arguments[1:]
    if line[:1] not in ("R", "C") or not 1 <= (number := item.number(line[1:])) <= grid.rows or not any(values):
        raise InputError(f"the ISS item {item} needs a row or column of the grid, such as R1, and a number")
    for margin, value in zip((0, grid.rows + 1), values):
        if value:
            yield kind(at=Cell(number, margin) if line[0] == "R" else Cell(margin, number), value=item.number(value))
