"""Norinori: shaded dominoes, with two shaded cells in each room."""

from setterkit.genres.kit import fields, sections, translators
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.grid import SHADING
from setterkit.rules.pencil.patterns import Dominoes
from setterkit.rules.pencil.rooms import ShadedPerRoom

GENRE = Genre(
    id="norinori",
    names=("Norinori",),
    rules=(Dominoes(), ShadedPerRoom(count=2)),
    layers=(SHADING,),
    pzpr=Pzpr(
        link=fields.BORDER,
        file=(sections.WALL, sections.SHADE),
        old_file=(sections.ROOM, sections.SHADE),
        translators=(translators.Rooms(),),
    ),
    penpa=Penpa(tag="norinori"),
)
