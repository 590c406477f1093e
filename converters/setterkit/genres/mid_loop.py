"""Mid-Loop: one loop, which has each dot in the middle of a straight stretch."""

from setterkit.genres.kit import dots, sections
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import PzprBoard
from setterkit.grid import LOOP, Grid
from setterkit.rules.pencil.dots import DotClue
from setterkit.rules.pencil.loop_clues import MidpointDot
from setterkit.rules.pencil.loops import SingleLoop


class Midpoints(dots.DotClues):
    """pzprjs passes over a dot on a corner."""

    def rules(self, board: PzprBoard, grid: Grid) -> list[DotClue]:
        return [dot for dot in super().rules(board, grid) if len(dot.cells) < 4]


GENRE = Genre(
    id="midloop",
    names=("Mid-Loop", "Mid Loop"),
    rules=(SingleLoop(),),
    clues=(MidpointDot,),
    flagged={"f": (SingleLoop(full=True),)},
    layers=(LOOP,),
    pzpr=Pzpr(
        link=(dots.FIELD,), file=(dots.SECTION, sections.LINE), translators=(Midpoints(MidpointDot, dots.BLACK),)
    ),
    penpa=Penpa(tag="midloop"),
)
