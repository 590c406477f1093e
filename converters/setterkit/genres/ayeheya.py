"""Ayeheya: Heyawake in which each room looks the same after a half turn."""

from setterkit.genres.kit import common, fields, sections, translators
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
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
    pzpr=Pzpr(
        link=(*fields.BORDER, fields.ROOM_NUMBERS),
        file=(sections.WALL, sections.NUM, sections.SHADE),
        old_file=(sections.ROOM, sections.NUM, sections.SHADE),
        translators=(translators.Rooms(OneWallPerRun), translators.Numbers(RoomCount, keeps_unknown=False)),
    ),
    penpa=Penpa(tag="ayeheya (ekawayeh)"),
)
