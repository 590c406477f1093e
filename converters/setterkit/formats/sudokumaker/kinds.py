"""SudokuMaker's numbers for its constraints, and the rules that they stand for."""

from enum import IntEnum

from setterkit.rules.base import Clue, Rule
from setterkit.rules.cells import Even, Maximum, Minimum, Odd
from setterkit.rules.houses import Diagonal, DisjointGroups
from setterkit.rules.indexers import ColumnIndexer, RowIndexer
from setterkit.rules.lines.base import LineClue
from setterkit.rules.lines.sets import Between, Lockout, Palindrome, Renban
from setterkit.rules.lines.steps import Thermometer, Whisper
from setterkit.rules.lines.sums import DoubleArrow, RegionSum
from setterkit.rules.neighbours import AntiKing, AntiKnight, NonConsecutive
from setterkit.rules.outside import NumberedRoom, OutsideClue, Sandwich, Skyscraper, XSum


class Kind(IntEnum):
    GIVENS = 0
    REGIONS = 1
    DIAGONAL_DOWN = 10
    DIAGONAL_UP = 11
    ANTI_KING = 12
    ANTI_KNIGHT = 13
    DISJOINT_GROUPS = 14
    NONCONSECUTIVE = 15
    GLOBAL_ENTROPY = 16
    EVEN = 100
    ODD = 101
    MAXIMUM = 102
    MINIMUM = 103
    DIFFERENCE = 200
    RATIO = 201
    XV = 202
    THERMOMETER = 300
    KILLER_CAGES = 301
    CLONE = 302
    QUADRUPLE = 303
    LOOK_AND_SAY_CAGES = 304
    EXTRA_REGION = 305
    RENBAN = 400
    WHISPER = 401
    PALINDROME = 402
    BETWEEN = 403
    REGION_SUM = 404
    SEQUENCE = 405
    DIGIT_GROUP_LINES = 406
    LOCKOUT = 407
    ARROW = 408
    DOUBLE_ARROW = 409
    LITTLE_KILLER = 500
    SANDWICH = 501
    X_SUMS = 502
    SKYSCRAPERS = 503
    NUMBERED_ROOMS = 504
    ROW_INDEXER = 600
    COLUMN_INDEXER = 601
    CUSTOM = 1000
    COSMETIC_LINES = 2000
    COSMETIC_CAGES = 2001
    COSMETIC_SYMBOLS = 2002
    ROWS_AND_COLUMNS = 2003
    FOG_LIGHTS = 4000
    FOG_TRIGGERS = 4001


_BY_NUMBER = {kind.value: kind for kind in Kind}

FLAGS: dict[Kind, Rule] = {
    Kind.DIAGONAL_DOWN: Diagonal(direction="down"),
    Kind.DIAGONAL_UP: Diagonal(direction="up"),
    Kind.ANTI_KING: AntiKing(),
    Kind.ANTI_KNIGHT: AntiKnight(),
    Kind.DISJOINT_GROUPS: DisjointGroups(),
    Kind.NONCONSECUTIVE: NonConsecutive(),
}
CELLS: dict[Kind, type[Clue]] = {
    Kind.EVEN: Even,
    Kind.ODD: Odd,
    Kind.MAXIMUM: Maximum,
    Kind.MINIMUM: Minimum,
    Kind.ROW_INDEXER: RowIndexer,
    Kind.COLUMN_INDEXER: ColumnIndexer,
}
LINES: dict[Kind, type[LineClue]] = {
    Kind.THERMOMETER: Thermometer,
    Kind.RENBAN: Renban,
    Kind.WHISPER: Whisper,
    Kind.PALINDROME: Palindrome,
    Kind.BETWEEN: Between,
    Kind.REGION_SUM: RegionSum,
    Kind.LOCKOUT: Lockout,
    Kind.DOUBLE_ARROW: DoubleArrow,
}
OUTSIDE: dict[Kind, type[OutsideClue]] = {
    Kind.SANDWICH: Sandwich,
    Kind.X_SUMS: XSum,
    Kind.SKYSCRAPERS: Skyscraper,
    Kind.NUMBERED_ROOMS: NumberedRoom,
}
EDGES = (Kind.DIFFERENCE, Kind.RATIO, Kind.XV)
COSMETICS = (Kind.COSMETIC_LINES, Kind.COSMETIC_CAGES, Kind.COSMETIC_SYMBOLS)


def kind_of(constraint: dict[str, object]) -> Kind | None:
    number = constraint.get("type")
    return _BY_NUMBER.get(number) if type(number) is int else None
