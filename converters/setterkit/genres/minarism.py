"""Minarism: a Latin square with inequalities and differences between neighbours."""

from collections.abc import Iterator

from setterkit.genres.kit import common, fields, places, sections, translators
from setterkit.genres.kit.codecs import BASE36, Number256
from setterkit.genres.kit.genre import Genre, InProse, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import MARKS, UNKNOWN, Item, PzprBoard
from setterkit.grid import Cell, Grid
from setterkit.grid.edges import edge
from setterkit.rules.houses import Latin
from setterkit.rules.pairs import LessThan, WhiteDot

FIRST_SMALLER, FIRST_LARGER = -3, -4


class SignsCodec(Number256):
    blanks = BASE36[18:]

    def item(self, token: str) -> Item:
        return {"g": FIRST_SMALLER, "h": FIRST_LARGER}.get(token) or super().item(token)

    def text(self, item: Item) -> str:
        return {FIRST_SMALLER: "g", FIRST_LARGER: "h"}.get(item) or super().text(item)


class Clues(translators.Translator):
    kinds = (LessThan, WhiteDot)

    def rules(self, board: PzprBoard, grid: Grid) -> Iterator[LessThan | WhiteDot]:
        for pair, item in board[MARKS].items():
            if item in (FIRST_SMALLER, FIRST_LARGER):
                yield LessThan(cells=pair if item == FIRST_SMALLER else pair[::-1])
            elif item > 0:
                yield WhiteDot(cells=pair, difference=min(item, 1000))

    def put(self, board: PzprBoard, rule: LessThan | WhiteDot) -> None:
        pair = edge(*rule.cells)
        sign = FIRST_SMALLER if pair == rule.cells else FIRST_LARGER
        board[MARKS][pair] = rule.difference if isinstance(rule, WhiteDot) else sign


_SIGNS = sections.Section(
    "clues", places.edges, MARKS, {"a": (MARKS, FIRST_SMALLER), "b": (MARKS, FIRST_LARGER), ".": (MARKS, UNKNOWN)}, "0"
)


GENRE = Genre(
    id="minarism",
    names=("Minarism",),
    rules=(Latin(),),
    clues=(LessThan, WhiteDot),
    digits=common.latin_digits,
    pzpr=Pzpr(
        link=(fields.Field(MARKS, places.edges, SignsCodec()),), file=(_SIGNS, sections.ANUM), translators=(Clues(),)
    ),
    penpa=Penpa(other_tags=("minarism",)),
    reading=InProse(further_clues=(WhiteDot(cells=(Cell(1, 1), Cell(1, 2)), difference=2),)),
)
