"""Cave: one unshaded area that encloses nothing, whose clues count the cells in sight."""

from setterkit.genres.kit import fields, sections, translators
from setterkit.genres.kit.genre import CodeWords, Genre, Look, Penpa, Pzpr
from setterkit.grid import SHADING
from setterkit.rules.pencil.patterns import Connected, ReachesEdge, SomeShaded
from setterkit.rules.pencil.sights import Sight

GENRE = Genre(
    id="cave",
    names=("Cave", "Corral", "Bag"),
    rules=(ReachesEdge(of="shaded"), Connected(of="unshaded"), SomeShaded()),
    clues=(Sight,),
    layers=(SHADING,),
    sign=ReachesEdge,
    look=Look("dashes"),
    pzpr=Pzpr(
        link=(fields.NUMBER16,),
        file=(sections.NUM, sections.SHADE),
        translators=(translators.Numbers(Sight),),
        aliases=("bag",),
    ),
    penpa=Penpa(tag="cave"),
    code_words=CodeWords(unshaded="cave"),
)
