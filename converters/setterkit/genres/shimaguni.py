"""Shimaguni: one shaded island in each room, of another size than those of the rooms beside it."""

from setterkit.genres.kit import fields, sections, translators
from setterkit.genres.kit.genre import CodeWords, Genre, Penpa, Pzpr
from setterkit.grid import SHADING
from setterkit.rules.pencil.room_shapes import GroupPerRoom, UnequalRooms
from setterkit.rules.pencil.rooms import RoomCount

GENRE = Genre(
    id="shimaguni",
    names=("Shimaguni",),
    rules=(UnequalRooms(),),
    clues=(RoomCount,),
    varying=(GroupPerRoom,),
    layers=(SHADING,),
    pzpr=Pzpr(
        link=(*fields.BORDER, fields.ROOM_NUMBERS),
        file=(sections.WALL, sections.NUM, sections.SHADE),
        old_file=(sections.ROOM, sections.NUM, sections.SHADE),
        translators=(translators.Rooms(GroupPerRoom), translators.Numbers(RoomCount, keeps_unknown=False)),
    ),
    penpa=Penpa(tag="shimaguni (islands)"),
    code_words=CodeWords(shaded="island|land", unshaded="sea|water|ocean"),
)
