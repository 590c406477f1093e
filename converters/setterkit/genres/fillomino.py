"""Fillomino: each region of equal digits is as large as its digit."""

from setterkit.genres.kit import common, fields, given_walls, sections, translators
from setterkit.genres.kit.genre import Genre, Look, Penpa, Pzpr
from setterkit.grid import HIGHEST_DIGIT, Grid
from setterkit.rules.pairs import Wall
from setterkit.rules.pencil.fillomino import Fillomino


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
        link=(fields.NUMBER16, *given_walls.FIELDS),
        file=(sections.NUM, sections.ANUM, sections.CUT),
        translators=(translators.GivenDigits(allows_unknown=True), given_walls.GivenWalls(Wall)),
        aliases=("fillomino01",),
        flagged_digits={"t": (1, 3)},
        in_usual_terms=lambda puzzle: common.capped(puzzle, Fillomino(), _digits(puzzle.grid)),
    ),
    penpa=Penpa(tag="fillomino"),
)
