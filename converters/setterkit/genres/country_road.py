"""Country Road: one loop that visits each room once, and runs beside every wall."""

from setterkit.genres.kit import fields, sections, translators
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CORNER, PzprBoard
from setterkit.grid import LOOP, Cell, Grid
from setterkit.rules.base import Rule
from setterkit.rules.pencil.loops import SingleLoop
from setterkit.rules.pencil.room_loops import AllRoomsVisited, LoopBesideWalls, OneVisitPerRoom, RoomLoopCount

_MAY_MISS_ROOMS = "country_empty"


class _FlagSection(sections.Section):
    """A line that is there, though empty, when the flag is not."""

    def tokens(self, line: str) -> list[str]:
        return [line]

    def read(self, board: PzprBoard, place: Cell, token: str) -> None:
        if token == _MAY_MISS_ROOMS:
            board.flags = "e"
        else:
            super().read(board, place, token)

    def token(self, board: PzprBoard, place: Cell) -> str:
        return _MAY_MISS_ROOMS if board.flags else ""


class Counts(translators.Numbers):
    """pzprjs takes a 0 for no count."""

    def rules(self, board: PzprBoard, grid: Grid) -> list[Rule]:
        return [rule for rule in super().rules(board, grid) if isinstance(rule, RoomLoopCount) and rule.value]


_FLAG = _FlagSection("line of flags", lambda _: [[CORNER]], None, {}, "")
_REST = sections.NUM, sections.LINE, sections.NOTE

GENRE = Genre(
    id="country",
    names=("Country Road",),
    rules=(SingleLoop(), AllRoomsVisited()),
    clues=(RoomLoopCount,),
    varying=(OneVisitPerRoom, LoopBesideWalls),
    flagged={"e": (SingleLoop(),)},
    layers=(LOOP,),
    pzpr=Pzpr(
        link=(*fields.BORDER, fields.ROOM_NUMBERS),
        file=(_FLAG, sections.WALL, *_REST),
        old_file=(sections.ROOM, *_REST),
        second_file=(_FLAG, sections.ROOM, *_REST),
        file_flags="",
        translators=(translators.Rooms(OneVisitPerRoom, LoopBesideWalls), Counts(RoomLoopCount, keeps_unknown=False)),
    ),
    penpa=Penpa(tag="country road"),
)
