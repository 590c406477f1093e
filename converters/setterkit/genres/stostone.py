"""Stostone: one shaded stone in each room, and the stones would fall to fill the lower half."""

from setterkit.genres.kit import fields, sections, translators
from setterkit.genres.kit.genre import CodeWords, Genre, Penpa, Pzpr
from setterkit.grid import SHADING
from setterkit.rules.pencil.falling import FallToHalf
from setterkit.rules.pencil.room_shapes import GroupPerRoom
from setterkit.rules.pencil.rooms import RoomCount

GENRE = Genre(
    id="stostone",
    names=("Stostone",),
    rules=(FallToHalf(),),
    clues=(RoomCount,),
    varying=(GroupPerRoom,),
    layers=(SHADING,),
    pzpr=Pzpr(
        link=(*fields.BORDER, fields.ROOM_NUMBERS),
        file=(sections.WALL, sections.NUM, sections.SHADE),
        old_file=(sections.ROOM, sections.NUM, sections.SHADE),
        translators=(translators.Rooms(GroupPerRoom), translators.Numbers(RoomCount, keeps_unknown=False)),
    ),
    penpa=Penpa(tag="stostone"),
    code_words=CodeWords(shaded="stone"),
)
