"""Masyu: one loop, which goes straight through white pearls and turns on black ones."""

from typing import Literal

from setterkit.genres.kit import fields, sections, translators
from setterkit.genres.kit.genre import Genre, InProse, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, UNKNOWN, PzprBoard
from setterkit.grid import LOOP, Grid
from setterkit.rules.pencil.loops import Pearl, SingleLoop

_PEARLS: dict[int, Literal["white", "black", "grey"]] = {1: "white", 2: "black", UNKNOWN: "grey"}


class Pearls(translators.Translator):
    kinds = (Pearl,)

    def rules(self, board: PzprBoard, grid: Grid) -> list[Pearl]:
        translators.check_colours(board[CLUES].values(), "a pearl")
        return [Pearl(at=cell, colour=_PEARLS[item]) for cell, item in board[CLUES].items()]

    def put(self, board: PzprBoard, rule: Pearl) -> None:
        board[CLUES][rule.at] = next(item for item, colour in _PEARLS.items() if colour == rule.colour)


GENRE = Genre(
    id="mashu",
    names=("Masyu", "Mashu"),
    rules=(SingleLoop(),),
    clues=(Pearl,),
    flagged={"f": (SingleLoop(full=True),)},
    layers=(LOOP,),
    pzpr=Pzpr(
        link=(fields.CIRCLES,), file=(sections.NUM, sections.LINE), translators=(Pearls(),), aliases=("masyu", "pearl")
    ),
    penpa=Penpa(tag="masyu"),
    reading=InProse(is_usual_clue=lambda clue: isinstance(clue, Pearl) and clue.colour != "grey"),
)
