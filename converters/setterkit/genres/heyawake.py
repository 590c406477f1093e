"""Heyawake: scattered shaded cells, counted by room, and no unshaded run across two walls."""

from setterkit.genres.kit import codecs, common, fields, places, sections, translators
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES
from setterkit.grid import SHADING, Cell, Cells
from setterkit.rules.pencil.rooms import OneWallPerRun, RoomCount


def _number_cell(room: Cells) -> Cell:
    """Return where a room shows its number: the top one of its leftmost cells."""
    return min(room, key=lambda cell: (cell.col, cell.row))


_ROOM_NUMBERS = fields.Field(CLUES, lambda board: [list(map(_number_cell, places.rooms(board)))], codecs.Number16())


GENRE = Genre(
    id="heyawake",
    names=("Heyawake",),
    rules=common.SCATTERED,
    clues=(RoomCount,),
    varying=(OneWallPerRun,),
    layers=(SHADING,),
    pzpr=Pzpr(
        link=(*fields.BORDER, _ROOM_NUMBERS),
        file=(sections.WALL, sections.NUM, sections.SHADE),
        old_file=(sections.ROOM, sections.NUM, sections.SHADE),
        translators=(translators.Rooms(OneWallPerRun), translators.Numbers(RoomCount, keeps_unknown=False)),
        aliases=("heyawacky",),
    ),
    penpa=Penpa(tag="heyawake"),
)
