"""Shimaguni: one shaded island in each room, of another size than those of the rooms beside it."""

from setterkit.genres.kit import translators
from setterkit.genres.kit.counted_rooms import counted_rooms
from setterkit.genres.kit.genre import CodeWords, Genre, Penpa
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
    pzpr=counted_rooms(translators.Rooms(GroupPerRoom)),
    penpa=Penpa(tag="shimaguni (islands)"),
    code_words=CodeWords(shaded="island|land", unshaded="sea|water|ocean"),
)
