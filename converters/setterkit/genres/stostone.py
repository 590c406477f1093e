"""Stostone: one shaded stone in each room, and the stones would fall to fill the lower half."""

from setterkit.genres.kit import translators
from setterkit.genres.kit.counted_rooms import counted_rooms
from setterkit.genres.kit.genre import CodeWords, Genre, Penpa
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
    pzpr=counted_rooms(translators.Rooms(GroupPerRoom)),
    penpa=Penpa(tag="stostone"),
    code_words=CodeWords(shaded="stone"),
)
