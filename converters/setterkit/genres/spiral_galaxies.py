"""Spiral Galaxies: each region is symmetric about its dot."""

from setterkit.genres.kit import dots, fields, places, sections, translators
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import LINES, MARKS, PzprBoard
from setterkit.grid import WALLS, Grid
from setterkit.rules.base import Fault
from setterkit.rules.pencil.galaxies import AllGalaxiesGiven, Galaxy


class Galaxies(translators.Translator):
    kinds = (Galaxy,)

    def rules(self, board: PzprBoard, grid: Grid) -> list[Galaxy]:
        return [Galaxy(cells=cells, is_black=colour == dots.BLACK) for cells, colour in board[MARKS].items()]

    def put(self, board: PzprBoard, rule: Galaxy) -> None:
        board[MARKS][rule.cells] = dots.BLACK if rule.is_black else dots.WHITE


def _settle_answer(board: PzprBoard, grid: Grid) -> list[Fault]:
    """As in pzprjs, a loose wall counts for nothing unless it touches a dot."""
    regions = {cell: region[0] for region in places.rooms(board, LINES) for cell in region}
    dot_at = {cell: cells for cells in board[MARKS] for cell in cells}
    for first, second in list(board[LINES]):
        if regions.get(first) == regions.get(second) and second not in dot_at.get(first, ()):
            del board[LINES][first, second]
    return []


GENRE = Genre(
    id="tentaisho",
    names=("Spiral Galaxies", "Tentai Show", "Tentaisho"),
    rules=(AllGalaxiesGiven(),),
    clues=(Galaxy,),
    layers=(WALLS,),
    pzpr=Pzpr(
        link=(dots.FIELD, fields.EMPTY),
        file=(dots.SECTION_WITH_HOLES, sections.LINE, sections.NOTE),
        translators=(translators.Holes(), Galaxies()),
        settle_answer=_settle_answer,
    ),
    penpa=Penpa(tag="spiralgalaxies"),
)
