"""Aqre: one shaded area, counted by room, and no four cells of one shade in a line."""

from setterkit.genres.kit import translators
from setterkit.genres.kit.counted_rooms import counted_rooms
from setterkit.genres.kit.genre import Genre, InProse, Penpa
from setterkit.genres.kit.pzpr_board import PzprBoard
from setterkit.grid import SHADING, Grid
from setterkit.rules.base import Rule
from setterkit.rules.pencil.patterns import Connected
from setterkit.rules.pencil.room_shapes import WallsPartShades
from setterkit.rules.pencil.rooms import RoomCount
from setterkit.rules.pencil.stretches import NoFour

_RULES = (NoFour(), Connected(of="shaded"))


class FlaggedWalls(translators.Rooms):
    """The walls have a rule of their own only under the flag."""

    def rules(self, board: PzprBoard, grid: Grid) -> list[Rule]:
        return list(super().rules(board, grid)) if "b" in board.flags else []


GENRE = Genre(
    id="aqre",
    names=("Aqre",),
    rules=_RULES,
    clues=(RoomCount, WallsPartShades),
    flagged={"b": _RULES},
    layers=(SHADING,),
    pzpr=counted_rooms(FlaggedWalls(WallsPartShades)),
    penpa=Penpa(tag="aqre"),
    reading=InProse(is_usual_clue=lambda clue: isinstance(clue, RoomCount)),
)
