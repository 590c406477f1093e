"""LITS: a tetromino in each room, all connected, with no two alike side by side."""

from setterkit.genres.kit import codecs, common, fields, places, sections, translators
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import MARKS, Item
from setterkit.grid import SHADING
from setterkit.rules.pencil.tetrominoes import Tetrominoes


class Characters(codecs.Codec):
    token = r"[0-9a-z]"

    def items(self, token: str) -> list[Item]:
        return [token]


GENRE = Genre(
    id="lits",
    names=("LITS",),
    rules=common.ONE_WALL,
    varying=(Tetrominoes,),
    layers=(SHADING,),
    pzpr=Pzpr(
        link=fields.BORDER,
        old_links={"d": (fields.Field(MARKS, places.cells, Characters(), finish=sections.borders_from_labels),)},
        file=(sections.WALL, sections.SHADE),
        old_file=(sections.ROOM, sections.SHADE),
        translators=(translators.Rooms(Tetrominoes),),
    ),
    penpa=Penpa(tag="lits"),
)
