"""Fillomino: each region of equal digits is as large as its digit."""

from setterkit.genres.kit import common, fields, sections, translators
from setterkit.genres.kit.genre import Genre, Look, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import BORDERS, PzprBoard
from setterkit.grid import HIGHEST_DIGIT, Grid
from setterkit.rules.pairs import Wall
from setterkit.rules.pencil.fillomino import Fillomino

_BORDER_IF_ANY = tuple(field._replace(only_with=lambda board: board[BORDERS]) for field in fields.BORDER)


class GivenWalls(translators.Translator):
    kinds = (Wall,)

    def rules(self, board: PzprBoard, grid: Grid) -> list[Wall]:
        return [Wall(cells=pair) for pair in board[BORDERS]]

    def put(self, board: PzprBoard, rule: Wall) -> None:
        board[BORDERS][rule.cells] = 1


def _digits(grid: Grid) -> tuple[int, int]:
    return 1, min(len(grid.cells), HIGHEST_DIGIT)


GENRE = Genre(
    id="fillomino",
    names=("Fillomino",),
    rules=(Fillomino(),),
    clues=(Wall,),
    flagged={"t": (Fillomino(),)},
    digits=_digits,
    sign=Fillomino,
    look=Look("dashes", has_digit_regions=True),
    pzpr=Pzpr(
        link=(fields.NUMBER16, *_BORDER_IF_ANY),
        file=(sections.NUM, sections.ANUM, sections.CUT),
        translators=(translators.GivenDigits(allows_unknown=True), GivenWalls()),
        aliases=("fillomino01",),
        flagged_digits={"t": (1, 3)},
        in_usual_terms=lambda puzzle: common.capped(puzzle, Fillomino(), _digits(puzzle.grid)),
    ),
    penpa=Penpa(tag="fillomino"),
)
