"""Kurotto: each circled number is the total size of the shaded groups beside it."""

from setterkit.genres.kit import common, fields, sections, translators
from setterkit.genres.kit.genre import Genre, InProse, Penpa, Pzpr
from setterkit.grid import SHADING
from setterkit.rules.pencil.group_sizes import AreaBeside
from setterkit.rules.pencil.patterns import SomeShaded

GENRE = Genre(
    id="kurotto",
    names=("Kurotto",),
    rules=(SomeShaded(),),
    clues=(AreaBeside,),
    layers=(SHADING,),
    pzpr=Pzpr(
        link=(fields.NUMBER16,), file=(sections.NUM, sections.SHADE), translators=(translators.Numbers(AreaBeside),)
    ),
    penpa=Penpa(tag="kurotto"),
    reading=InProse(doubts=common.doubts_of_frames),
)
