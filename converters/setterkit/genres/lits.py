"""LITS: a tetromino in each room, all connected, with no two alike side by side."""

from setterkit.genres.kit import common, fields, room_letters, sections, translators
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.grid import SHADING
from setterkit.rules.pencil.tetrominoes import Tetrominoes

GENRE = Genre(
    id="lits",
    names=("LITS",),
    rules=common.ONE_WALL,
    varying=(Tetrominoes,),
    layers=(SHADING,),
    pzpr=Pzpr(
        link=fields.BORDER,
        old_links={"d": (room_letters.FIELD,)},
        file=(sections.WALL, sections.SHADE),
        old_file=(sections.ROOM, sections.SHADE),
        translators=(translators.Rooms(Tetrominoes),),
    ),
    penpa=Penpa(tag="lits"),
)
