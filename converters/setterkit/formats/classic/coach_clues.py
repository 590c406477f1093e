"""The constraints of a sudoku.coach puzzle, as rules."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from setterkit.grid import Cells, Grid
from setterkit.rules.base import Clue, Rule, rule_problems
from setterkit.rules.cages import Killer
from setterkit.rules.cells import Even, Odd
from setterkit.rules.houses import Diagonal, ExtraRegion
from setterkit.rules.lines.sets import Between, Palindrome, Renban
from setterkit.rules.lines.steps import Entropic, Thermometer, Whisper
from setterkit.rules.lines.sums import Arrow
from setterkit.rules.neighbours import AntiKing, AntiKnight, NonConsecutive
from setterkit.rules.pairs import BlackDot, LessThan, PairSum, WhiteDot

_WHOLE_GRID: dict[str, Rule] = {
    "antiKnight": AntiKnight(),
    "antiKing": AntiKing(),
    "nonconsecutive": NonConsecutive(),
    "diagonalPositive": Diagonal(direction="up"),
    "diagonalNegative": Diagonal(direction="down"),
}
_OF_CELLS_ALONE: dict[str, type[Clue]] = {
    "thermometer": Thermometer,
    "renban": Renban,
    "palindromeLine": Palindrome,
    "betweenLine": Between,
    "greaterLess": LessThan,
    "region": ExtraRegion,
    "odd": Odd,
    "even": Even,
}
_JOINED_AT_SHARED_CELLS = ("renban", "palindromeLine")


class Segment(Struct):
    cells: list[Any] = []
    parameters: dict[str, Any] = {}


class Constraint(Struct):
    type: str
    segments: list[Segment] = []
    settings: dict[str, Any] = {}


def rules_of(constraint: Constraint, others: Sequence[Constraint], grid: Grid) -> list[Rule]:
    """Return nothing unless all of the constraint is understood."""
    # Which dots lift a negative rule is not known for certain.
    has_dots = any(other.type in ("difference", "ratio") for other in others)
    if constraint.settings.get("negativeConstraint") or (constraint.type == "nonconsecutive" and has_dots):
        return []
    if constraint.type in _WHOLE_GRID:
        return [_WHOLE_GRID[constraint.type]]
    clues = []
    for segment in constraint.segments:
        if not segment.cells or not all(type(place) is int and 0 <= place < len(grid.cells) for place in segment.cells):
            return []
        clue = _clue(constraint, segment, tuple(grid.cells[place] for place in segment.cells), grid)
        if clue is None or any(rule_problems(clue, grid)):
            return []
        clues.append(clue)
    cells = [cell for clue in clues for cell in clue.reach(grid)]
    return [] if constraint.type in _JOINED_AT_SHARED_CELLS and len(set(cells)) < len(cells) else clues


def _number(value: object) -> int | None:
    text = str(value)
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 4 else None


def _clue(constraint: Constraint, segment: Segment, cells: Cells, grid: Grid) -> Rule | None:
    given = segment.parameters.get
    match constraint.type:
        case kind if kind in _OF_CELLS_ALONE:
            return _OF_CELLS_ALONE[kind](cells=cells)
        case "cage" if (total := _number(given("sum") or 0)) is not None:
            return Killer(cells=cells, total=total or None)
        case "twoCellSum" if total := _number(given("sum")):
            return PairSum(cells=cells, total=total)
        case "difference" if difference := _number(given("difference", 1)):
            return WhiteDot(cells=cells, difference=difference)
        case "ratio" if ratio := _number(given("ratio", 2)):
            return BlackDot(cells=cells, ratio=ratio)
        case "whisper" if gap := _number(constraint.settings.get("difference", 5)):
            return Whisper(cells=cells, gap=gap)
        case "entropicLine" if grid.rows == 9:  # its bands are 1-3, 4-6 and 7-9 at any size
            return Entropic(cells=cells)
        case "arrow":
            return Arrow(bulb=cells[:1], cells=cells[1:])
        case "pillArrow":
            return Arrow(bulb=tuple(sorted(cells[:2])), cells=cells[2:])
    return None
