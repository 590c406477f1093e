"""The link and file of a genre whose rooms may each count their shaded cells."""

from setterkit.genres.kit import fields, sections, translators
from setterkit.genres.kit.genre import Pzpr
from setterkit.rules.pencil.rooms import RoomCount


def counted_rooms(rooms: translators.Rooms, aliases: tuple[str, ...] = ()) -> Pzpr:
    return Pzpr(
        link=(*fields.BORDER, fields.ROOM_NUMBERS),
        file=(sections.WALL, sections.NUM, sections.SHADE),
        old_file=(sections.ROOM, sections.NUM, sections.SHADE),
        translators=(rooms, translators.Numbers(RoomCount, keeps_unknown=False)),
        aliases=aliases,
    )
