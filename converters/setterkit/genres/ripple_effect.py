"""Ripple Effect: each room counts up from 1, and equal digits keep their distance."""

from setterkit.genres.kit import common, fields, places, sections, translators
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, HOLES
from setterkit.grid import HIGHEST_DIGIT, Grid
from setterkit.rules.pencil.spacing import Ripple, RoomDigits


def _digits(grid: Grid) -> tuple[int, int]:
    return 1, min(max(map(len, grid.boxes), default=1), HIGHEST_DIGIT)


GENRE = Genre(
    id="ripple",
    names=("Ripple Effect", "Hakyuu", "Hakyukoka"),
    rules=(Ripple(), RoomDigits()),
    digits=_digits,
    sign=RoomDigits,
    pzpr=Pzpr(
        link=(*fields.BORDER, fields.NUMBER16, fields.EMPTY),
        file=(
            sections.WALL,
            sections.Section("clues", places.cells, CLUES, {**sections.UNKNOWN_WORDS, "#": (HOLES, 1)}),
            sections.ANUM,
        ),
        translators=(translators.Holes(), translators.Rooms(), translators.GivenDigits()),
        aliases=("hakyukoka",),
        in_usual_terms=lambda puzzle: common.capped(puzzle, RoomDigits(), _digits(puzzle.grid)),
    ),
    penpa=Penpa(tag="ripple effect"),
)
