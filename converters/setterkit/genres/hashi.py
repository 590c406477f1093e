"""Hashiwokakero: single and double bridges join all the islands."""

from setterkit.genres.kit import fields, places, sections, translators
from setterkit.genres.kit.genre import Genre, InProse, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import LINES
from setterkit.grid import BRIDGES
from setterkit.rules.pencil.bridges import BridgeCount, IslandsJoined, StraightBridges

GENRE = Genre(
    id="hashikake",
    names=("Hashi", "Hashiwokakero", "Hashi o Kakero"),
    rules=(StraightBridges(), IslandsJoined()),
    clues=(BridgeCount,),
    layers=(BRIDGES,),
    pzpr=Pzpr(
        link=(fields.NUMBER16,),
        file=(sections.NUM, sections.Section("bridges", places.edges, LINES, {"-1": None}, "0")),
        translators=(translators.Numbers(BridgeCount),),
        aliases=("hashi", "bridges"),
        link_name="hashi",
    ),
    penpa=Penpa(tag="hashiwokakero (hashi/bridges)"),
    reading=InProse(mixes_with_digits=False),
)
