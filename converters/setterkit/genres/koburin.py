"""Koburin: Yajilin whose numbers count the shaded cells beside them."""

from collections.abc import Iterable

from setterkit.genres.kit import common, fields, sections, translators
from setterkit.genres.kit.genre import Genre, InProse, Pzpr
from setterkit.genres.kit.pzpr_board import UNKNOWN, PzprBoard
from setterkit.grid import LOOP, SHADING, Grid
from setterkit.rules.base import Rule
from setterkit.rules.pencil.loops import ShadedOutsideLoop
from setterkit.rules.pencil.sights import ShadedAround, ShadedNeighbours

_OUTSIDE = (*common.LOOP_OR_SHADED, ShadedOutsideLoop())


class Counts(translators.Numbers):
    """Under the flag m, a number counts all eight cells round it."""

    def __init__(self) -> None:
        super().__init__(ShadedNeighbours, keeps_unknown=False)
        self.kinds = (ShadedNeighbours, ShadedAround)

    def rules(self, board: PzprBoard, grid: Grid) -> Iterable[Rule]:
        kind = ShadedAround if "m" in board.flags else ShadedNeighbours
        return translators.Numbers(kind, keeps_unknown=False).rules(board, grid)


GENRE = Genre(
    id="koburin",
    names=("Koburin",),
    rules=common.LOOP_OR_SHADED,
    clues=(ShadedNeighbours, ShadedAround),
    flagged={"o": _OUTSIDE, "m": common.LOOP_OR_SHADED, "om": _OUTSIDE},
    layers=(SHADING, LOOP),
    pzpr=Pzpr(
        link=(fields.FOUR_CELL,),
        file=(sections.NUM, sections.SHADE, sections.LINE),
        translators=(translators.Blocks(UNKNOWN), Counts()),
        other_flags="b",
        file_flags="omb",
    ),
    reading=InProse(
        is_usual_clue=lambda clue: type(clue) is ShadedNeighbours, clues_are_holes=True, mixes_with_digits=False
    ),
)
