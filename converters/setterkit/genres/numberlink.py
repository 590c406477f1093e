"""Numberlink: paths join equal numbers, and need not fill the grid."""

from setterkit.genres.kit import fields, sections, translators
from setterkit.genres.kit.genre import Genre, InProse, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, PzprBoard
from setterkit.grid import PATHS, Grid
from setterkit.grouping import grouped
from setterkit.rules.pencil.paths import PathEnds, PathsBetweenNumbers


class Ends(translators.Translator):
    kinds = (PathEnds,)

    def rules(self, board: PzprBoard, grid: Grid) -> list[PathEnds]:
        holders = grouped((item, cell) for cell, item in board[CLUES].items())
        return [
            PathEnds(cells=tuple(cells), number=translators.number_of(item)) for item, cells in sorted(holders.items())
        ]

    def put(self, board: PzprBoard, rule: PathEnds) -> None:
        board[CLUES].update(dict.fromkeys(rule.cells, translators.item_of(rule.number)))


GENRE = Genre(
    id="numlin",
    names=("Numberlink", "Number Link"),
    rules=(PathsBetweenNumbers(),),
    clues=(PathEnds,),
    layers=(PATHS,),
    pzpr=Pzpr(
        link=(fields.NUMBER16,), file=(sections.NUM, sections.LINE), translators=(Ends(),), aliases=("numberlink",)
    ),
    penpa=Penpa(tag="numberlink"),
    reading=InProse(mixes_with_digits=False),
)
