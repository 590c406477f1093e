"""Regional Yajilin: a loop through all cells but the shaded ones, which are counted by room."""

from setterkit.genres.kit import common, fields, sections, translators
from setterkit.genres.kit.genre import Genre, InProse, Penpa, Pzpr
from setterkit.grid import LOOP, SHADING
from setterkit.rules.pencil.loops import ShadedOutsideLoop
from setterkit.rules.pencil.rooms import RoomCount

GENRE = Genre(
    id="yajilin-regions",
    names=("Regional Yajilin",),
    rules=common.LOOP_OR_SHADED,
    clues=(RoomCount,),
    flagged={"o": (*common.LOOP_OR_SHADED, ShadedOutsideLoop())},
    layers=(SHADING, LOOP),
    pzpr=Pzpr(
        link=(*fields.BORDER, fields.ROOM_NUMBERS),
        file=(sections.ROOM, sections.NUM, sections.SHADE, sections.LINE),
        translators=(translators.Rooms(), translators.Numbers(RoomCount, keeps_unknown=False)),
        aliases=("yajirin-regions",),
    ),
    penpa=Penpa(tag="regional yajilin"),
    reading=InProse(mixes_with_digits=False),
)
