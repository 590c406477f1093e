"""The keys that turn on a rule of the whole grid."""

from collections.abc import Iterator, Sequence

from setterkit.errors import quoted
from setterkit.formats.common.json_values import BadEntryError
from setterkit.formats.fpuzzles.places import Places
from setterkit.rules.base import Rule
from setterkit.rules.houses import Diagonal, DisjointGroups
from setterkit.rules.neighbours import AllDotsGiven, AllSumsGiven, AntiKing, AntiKnight, NonConsecutive
from setterkit.rules.pairs import BlackDot, WhiteDot

_PLAIN: dict[str, Rule] = {
    "diagonal+": Diagonal(direction="up"),
    "diagonal-": Diagonal(direction="down"),
    "antiknight": AntiKnight(),
    "antiking": AntiKing(),
    "disjointgroups": DisjointGroups(),
}
FLAGS = (*_PLAIN, "nonconsecutive")
NEGATIVES = ("ratio", "xv")


def read_flag(key: str, value: object, clues: Sequence[Rule], places: Places) -> Iterator[Rule]:
    frame = places.frame
    if value is not True:
        raise BadEntryError(f"{quoted(value, 30)} is neither true nor false")
    if key == "nonconsecutive":
        has_dots = any(isinstance(rule, WhiteDot | BlackDot) for rule in clues)
        yield AllDotsGiven(dot="white") if has_dots else NonConsecutive()
    elif key.startswith("diagonal") and not frame.top == frame.left == (frame.rows - places.grid.rows) / 2:
        raise BadEntryError("the board's diagonal is not that of the grid")
    else:
        yield _PLAIN[key]


def read_negative(word: object, clues: Sequence[Rule]) -> Iterator[Rule]:
    if word == "ratio":
        ratios = sorted({rule.ratio for rule in clues if isinstance(rule, BlackDot)}) or [2]
        yield from (AllDotsGiven(dot="black", value=ratio) for ratio in ratios)
    elif word == "xv":
        yield AllSumsGiven()
    else:
        raise BadEntryError(f"{quoted(word, 30)} is not known")
