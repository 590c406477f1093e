"""Inverse LITSO: an unshaded tetromino in each room, with no two alike side by side, and one shaded area."""

from setterkit.genres.kit import common, fields, room_letters, sections, translators
from setterkit.genres.kit.genre import Genre, Pzpr
from setterkit.grid import SHADING
from setterkit.rules.pencil.tetrominoes import UnshadedTetrominoes

GENRE = Genre(
    id="invlitso",
    names=("Inverse LITSO",),
    rules=common.ONE_WALL,
    varying=(UnshadedTetrominoes,),
    layers=(SHADING,),
    pzpr=Pzpr(
        link=fields.BORDER,
        old_links={"d": (room_letters.FIELD,)},
        file=(sections.WALL, sections.SHADE),
        old_file=(sections.ROOM, sections.SHADE),
        translators=(translators.Rooms(UnshadedTetrominoes),),
    ),
)
