"""Heyawake: scattered shaded cells, counted by room, and no unshaded run across two walls."""

from setterkit.genres.kit import common, translators
from setterkit.genres.kit.counted_rooms import counted_rooms
from setterkit.genres.kit.genre import Genre, Penpa
from setterkit.grid import SHADING
from setterkit.rules.pencil.rooms import OneWallPerRun, RoomCount

GENRE = Genre(
    id="heyawake",
    names=("Heyawake",),
    rules=common.SCATTERED,
    clues=(RoomCount,),
    varying=(OneWallPerRun,),
    layers=(SHADING,),
    pzpr=counted_rooms(translators.Rooms(OneWallPerRun), aliases=("heyawacky",)),
    penpa=Penpa(tag="heyawake"),
)
