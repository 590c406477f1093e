"""SudokuMaker's numbers for its constraints, and the rules that they stand for."""

from enum import IntEnum
from typing import Any, Literal, Self

from setterkit.formats.common.json_values import Entry
from setterkit.rules import bare, cages, cells, houses, indexers, neighbours, outside, pairs
from setterkit.rules.base import Rule
from setterkit.rules.lines import sets, steps, sums


class Kind(IntEnum):
    """For reading and writing. A further line, cell mark or outside clue with no settings needs only its row."""

    rule: Any
    """The class of its clues, or the one rule that it turns on."""
    joined_by: Literal["solver", "editor"] | None
    """What in the app takes touching paths of one constraint as one line. The editor's export does as it does."""

    def __new__(cls, number: int, rule: object = None, joined_by: Literal["solver", "editor"] | None = None) -> Self:
        kind = int.__new__(cls, number)
        kind._value_, kind.rule, kind.joined_by = number, rule, joined_by
        return kind

    def is_for(self, family: type[Rule]) -> bool:
        return isinstance(self.rule, type) and issubclass(self.rule, family)

    def constraint(self, **fields: Any) -> Entry:
        return {"type": int(self), **fields}

    GIVENS = 0
    REGIONS = 1
    DIAGONAL_DOWN = 10, houses.Diagonal(direction="down")
    DIAGONAL_UP = 11, houses.Diagonal(direction="up")
    ANTI_KING = 12, neighbours.AntiKing()
    ANTI_KNIGHT = 13, neighbours.AntiKnight()
    DISJOINT_GROUPS = 14, houses.DisjointGroups()
    NONCONSECUTIVE = 15, neighbours.NonConsecutive()
    GLOBAL_ENTROPY = 16
    EVEN = 100, cells.Even
    ODD = 101, cells.Odd
    MAXIMUM = 102, cells.Maximum
    MINIMUM = 103, cells.Minimum
    DIFFERENCE = 200, pairs.WhiteDot
    RATIO = 201, pairs.BlackDot
    XV = 202, pairs.PairSum
    THERMOMETER = 300, steps.Thermometer
    KILLER_CAGES = 301, cages.Killer
    CLONE = 302, cages.Clone
    QUADRUPLE = 303, cells.Quadruple
    LOOK_AND_SAY_CAGES = 304
    EXTRA_REGION = 305, houses.ExtraRegion
    RENBAN = 400, sets.Renban, "solver"
    WHISPER = 401, steps.Whisper
    PALINDROME = 402, sets.Palindrome, "editor"
    BETWEEN = 403, sets.Between
    REGION_SUM = 404, sums.RegionSum, "solver"
    SEQUENCE = 405
    DIGIT_GROUP_LINES = 406, steps.WindowLine, "editor"
    LOCKOUT = 407, sets.Lockout
    ARROW = 408, sums.Arrow
    DOUBLE_ARROW = 409, sums.DoubleArrow
    LITTLE_KILLER = 500, outside.LittleKiller
    SANDWICH = 501, outside.Sandwich
    X_SUMS = 502, outside.XSum
    SKYSCRAPERS = 503, outside.Skyscraper
    NUMBERED_ROOMS = 504, outside.NumberedRoom
    ROW_INDEXER = 600, indexers.RowIndexer
    COLUMN_INDEXER = 601, indexers.ColumnIndexer
    CUSTOM = 1000
    COSMETIC_LINES = 2000
    COSMETIC_CAGES = 2001
    COSMETIC_SYMBOLS = 2002
    ROWS_AND_COLUMNS = 2003
    FOG_LIGHTS = 4000
    FOG_TRIGGERS = 4001


_BY_NUMBER = {int(kind): kind for kind in Kind}

EDGES = (Kind.DIFFERENCE, Kind.RATIO, Kind.XV)
COSMETICS = (Kind.COSMETIC_LINES, Kind.COSMETIC_CAGES, Kind.COSMETIC_SYMBOLS)


def kind_of(constraint: dict[str, object]) -> Kind | None:
    number = constraint.get("type")
    return _BY_NUMBER.get(number) if type(number) is int else None


def kind_for(rule: Rule) -> Kind | None:
    if isinstance(rule, neighbours.AllDotsGiven):
        return Kind.DIFFERENCE if rule.dot == "white" else Kind.RATIO
    if isinstance(rule, neighbours.AllSumsGiven | houses.Windoku):
        return Kind.XV if isinstance(rule, neighbours.AllSumsGiven) else Kind.EXTRA_REGION
    plain = bare(rule)
    return next((kind for kind in Kind if kind.rule in (*type(rule).__mro__, plain)), None)
