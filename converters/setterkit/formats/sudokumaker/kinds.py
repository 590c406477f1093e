"""SudokuMaker's numbers for its constraints, and the rules that they stand for."""

from enum import IntEnum
from typing import Any, Literal, Self

from setterkit.formats.common.json_values import Entry
from setterkit.rules import bare
from setterkit.rules.base import Rule
from setterkit.rules.cages import Clone, Killer
from setterkit.rules.cells import Even, Maximum, Minimum, Odd, Quadruple
from setterkit.rules.houses import Diagonal, DisjointGroups, ExtraRegion, Windoku
from setterkit.rules.indexers import ColumnIndexer, RowIndexer
from setterkit.rules.lines import sets, steps, sums
from setterkit.rules.neighbours import AllDotsGiven, AllSumsGiven, AntiKing, AntiKnight, NonConsecutive
from setterkit.rules.outside import LittleKiller, NumberedRoom, Sandwich, Skyscraper, XSum
from setterkit.rules.pairs import BlackDot, PairSum, WhiteDot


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
    DIAGONAL_DOWN = 10, Diagonal(direction="down")
    DIAGONAL_UP = 11, Diagonal(direction="up")
    ANTI_KING = 12, AntiKing()
    ANTI_KNIGHT = 13, AntiKnight()
    DISJOINT_GROUPS = 14, DisjointGroups()
    NONCONSECUTIVE = 15, NonConsecutive()
    GLOBAL_ENTROPY = 16
    EVEN = 100, Even
    ODD = 101, Odd
    MAXIMUM = 102, Maximum
    MINIMUM = 103, Minimum
    DIFFERENCE = 200, WhiteDot
    RATIO = 201, BlackDot
    XV = 202, PairSum
    THERMOMETER = 300, steps.Thermometer
    KILLER_CAGES = 301, Killer
    CLONE = 302, Clone
    QUADRUPLE = 303, Quadruple
    LOOK_AND_SAY_CAGES = 304
    EXTRA_REGION = 305, ExtraRegion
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
    LITTLE_KILLER = 500, LittleKiller
    SANDWICH = 501, Sandwich
    X_SUMS = 502, XSum
    SKYSCRAPERS = 503, Skyscraper
    NUMBERED_ROOMS = 504, NumberedRoom
    ROW_INDEXER = 600, RowIndexer
    COLUMN_INDEXER = 601, ColumnIndexer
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
    if isinstance(rule, AllDotsGiven):
        return Kind.DIFFERENCE if rule.dot == "white" else Kind.RATIO
    if isinstance(rule, AllSumsGiven | Windoku):
        return Kind.XV if isinstance(rule, AllSumsGiven) else Kind.EXTRA_REGION
    plain = bare(rule)
    return next((kind for kind in Kind if kind.rule in (*type(rule).__mro__, plain)), None)
