"""Nurimisaki: one unshaded area whose dead ends are the circles, and no 2x2 area of one shade."""

from setterkit.genres.kit import common, fields, sections, translators
from setterkit.genres.kit.genre import Genre, InProse, Penpa, Pzpr
from setterkit.grid import SHADING
from setterkit.rules.pencil.capes import AllCapesGiven, Cape
from setterkit.rules.pencil.patterns import Connected, NoBlock, SomeShaded

GENRE = Genre(
    id="nurimisaki",
    names=("Nurimisaki",),
    rules=(AllCapesGiven(), Connected(of="unshaded"), NoBlock(of="shaded"), NoBlock(of="unshaded"), SomeShaded()),
    clues=(Cape,),
    layers=(SHADING,),
    pzpr=Pzpr(link=(fields.NUMBER16,), file=(sections.NUM, sections.SHADE), translators=(translators.Numbers(Cape),)),
    penpa=Penpa(tag="nurimisaki"),
    reading=InProse(doubts=common.doubts_of_frames),
)
