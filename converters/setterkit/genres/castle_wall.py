"""Castle Wall: one loop, with the white clues inside and the black ones outside, whose steps the arrows count."""

from collections.abc import Iterator
from typing import Any

from setterkit.genres.kit import fields, places, sections, translators
from setterkit.genres.kit.arrows import DIRECTIONS, ArrowNumber
from setterkit.genres.kit.genre import Genre, InProse, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, Item, PzprBoard
from setterkit.grid import LOOP, Cell, Grid
from setterkit.rules.pencil.loop_clues import CastleWall
from setterkit.rules.pencil.loops import SingleLoop

_SIDES: tuple[Any, ...] = (None, "inside", "outside")
_TICKED = 4
"""What a file adds to the colour of a clue that the solver has ticked off."""


class CastleCodec(ArrowNumber):
    """A colour, then a direction and a number. The item has the colour last, as a file has."""

    token = r"[a-z]|[0-2](?:[0-4][0-9a-f.]|[5-9][0-9a-f]{2}|-[0-4][0-9a-f]{3})"

    def item(self, token: str) -> Item:
        return *super().item(token[1:]), int(token[0])

    def text(self, item: Item) -> str:
        arrow = super().text(item[:2])
        return arrow and f"{item[2]}{arrow}"


class _CluesSection(sections.Lists):
    def read(self, board: PzprBoard, place: Cell, token: str) -> None:
        if token.split(",")[1:2] != ["-1"]:  # no number at all is no clue, whatever its arrow and colour
            super().read(board, place, token)

    def allows(self, item: Item) -> bool:
        return len(item) == 3 and item[0] in range(5) and item[2] in (0, 1, 2, _TICKED, _TICKED + 1, _TICKED + 2)

    def item(self, token: str) -> Item:
        direction, number, colour = super().item(token)
        return direction, number, colour % _TICKED


class Walls(translators.Translator):
    kinds = (CastleWall,)

    def rules(self, board: PzprBoard, grid: Grid) -> Iterator[CastleWall]:
        for cell, (direction, number, colour) in board[CLUES].items():
            value = translators.number_of(number)
            yield CastleWall(at=cell, value=value, direction=DIRECTIONS[direction], side=_SIDES[colour])

    def put(self, board: PzprBoard, rule: CastleWall) -> None:
        board[CLUES][rule.at] = (
            DIRECTIONS.index(rule.direction),
            translators.item_of(rule.value),
            _SIDES.index(rule.side),
        )


GENRE = Genre(
    id="castle",
    names=("Castle Wall",),
    rules=(SingleLoop(),),
    clues=(CastleWall,),
    layers=(LOOP,),
    pzpr=Pzpr(
        link=(fields.in_cells(CastleCodec()),),
        file=(_CluesSection("clues", places.cells, CLUES, {".": None}, "0,-1,0"), sections.LINE),
        translators=(Walls(),),
    ),
    penpa=Penpa(tag="castlewall"),
    reading=InProse(mixes_with_digits=False),
)
