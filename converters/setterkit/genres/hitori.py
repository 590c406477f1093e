"""Hitori: scattered shaded cells leave no number twice in a row or column."""

from setterkit.genres.kit import common, fields, sections, translators
from setterkit.genres.kit.codecs import BASE36, Sparse
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, UNKNOWN, Item, PzprBoard
from setterkit.grid import SHADING, Grid
from setterkit.grouping import grouped
from setterkit.rules.pencil.sights import UnshadedOnce


class HitoriCodec(Sparse):
    token = r"[0-9a-z.@%]|-[0-9a-z]{2}"
    blanks = "."

    def item(self, token: str) -> Item:
        return UNKNOWN if token in "@%" else int(token.lstrip("-"), 36)

    def text(self, item: Item) -> str:
        if item < 36:
            return "@" if item == UNKNOWN else BASE36[item]
        return f"-{BASE36[item // 36]}{BASE36[item % 36]}" if item < 36**2 else ""


class Labels(translators.Translator):
    kinds = (UnshadedOnce,)

    def rules(self, board: PzprBoard, grid: Grid) -> list[UnshadedOnce]:
        holders = grouped((item, cell) for cell, item in board[CLUES].items())
        return [UnshadedOnce(cells=tuple(holders[item]), number=item) for item in sorted(holders) if item != UNKNOWN]

    def put(self, board: PzprBoard, rule: UnshadedOnce) -> None:
        board[CLUES].update(dict.fromkeys(rule.cells, rule.number))


GENRE = Genre(
    id="hitori",
    names=("Hitori",),
    rules=common.SCATTERED,
    clues=(UnshadedOnce,),
    layers=(SHADING,),
    pzpr=Pzpr(
        link=(fields.in_cells(HitoriCodec()),),
        file=(sections.NUM, sections.SHADE),
        translators=(Labels(),),
        link_has_dots_for_blanks=True,
        link_has_percent_clues=True,
    ),
    penpa=Penpa(tag="hitori"),
)
