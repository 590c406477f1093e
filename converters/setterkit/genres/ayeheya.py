"""Ayeheya: Heyawake in which each room looks the same after a half turn."""

from setterkit.genres.kit import common, translators
from setterkit.genres.kit.counted_rooms import counted_rooms
from setterkit.genres.kit.genre import Genre, Penpa
from setterkit.grid import SHADING
from setterkit.rules.pencil.room_shapes import SymmetricRooms
from setterkit.rules.pencil.rooms import OneWallPerRun, RoomCount

GENRE = Genre(
    id="ayeheya",
    names=("Ayeheya", "Ekawayeh"),
    rules=(SymmetricRooms(), *common.SCATTERED),
    clues=(RoomCount,),
    varying=(OneWallPerRun,),
    layers=(SHADING,),
    pzpr=counted_rooms(translators.Rooms(OneWallPerRun)),
    penpa=Penpa(tag="ayeheya (ekawayeh)"),
)
