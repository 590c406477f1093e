"""Tasquare: shaded squares, whose areas add up to the numbers beside them, in one unshaded area."""

from setterkit.genres.kit import common, fields, sections, translators
from setterkit.genres.kit.genre import Genre, InProse, Penpa, Pzpr
from setterkit.grid import SHADING
from setterkit.rules.pencil.group_shapes import SquareGroups
from setterkit.rules.pencil.group_sizes import SomeAreaBeside
from setterkit.rules.pencil.patterns import Connected, SomeShaded

GENRE = Genre(
    id="tasquare",
    names=("Tasquare",),
    rules=(SquareGroups(of="shaded"), Connected(of="unshaded"), SomeShaded()),
    clues=(SomeAreaBeside,),
    layers=(SHADING,),
    pzpr=Pzpr(link=(fields.NUMBER16,), file=(sections.NUMSHADE,), translators=(translators.Numbers(SomeAreaBeside),)),
    penpa=Penpa(tag="tasquare"),
    reading=InProse(doubts=common.doubts_of_frames),
)
