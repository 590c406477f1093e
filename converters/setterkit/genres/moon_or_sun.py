"""Moon or Sun: one loop that visits each room once, and takes its suns or its moons by turns."""

from setterkit.genres.kit import fields, sections, translators
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, UNKNOWN, PzprBoard
from setterkit.grid import LOOP, Cell, Grid
from setterkit.rules.pencil.loops import SingleLoop
from setterkit.rules.pencil.room_loops import AllRoomsVisited, OneVisitPerRoom, Sign, SunOrMoon, SunsAndMoonsAlternate

_SIGNS: tuple[Sign, ...] = ("sun", "moon")


class Signs(translators.Translator):
    kinds = (SunOrMoon,)

    def rules(self, board: PzprBoard, grid: Grid) -> list[SunOrMoon]:
        translators.check_colours(board[CLUES].values(), "a sun or a moon")
        return [SunOrMoon(at=cell, sign=_SIGNS[item - 1]) for cell, item in board[CLUES].items() if item != UNKNOWN]

    def unexplained(self, board: PzprBoard) -> list[Cell]:
        return translators.unknown_cells(board)

    def put(self, board: PzprBoard, rule: SunOrMoon) -> None:
        board[CLUES][rule.at] = _SIGNS.index(rule.sign) + 1


_REST = sections.NUM, sections.LINE, sections.NOTE

GENRE = Genre(
    id="moonsun",
    names=("Moon or Sun", "Moon-or-Sun"),
    rules=(SingleLoop(), AllRoomsVisited(), SunsAndMoonsAlternate()),
    clues=(SunOrMoon,),
    varying=(OneVisitPerRoom,),
    layers=(LOOP,),
    pzpr=Pzpr(
        link=(*fields.BORDER, fields.CIRCLES),
        file=(sections.WALL, *_REST),
        old_file=(sections.ROOM, *_REST),
        second_file=(sections.ROOM, *_REST),
        translators=(translators.Rooms(OneVisitPerRoom), Signs()),
    ),
    penpa=Penpa(tag="moon or sun"),
)
