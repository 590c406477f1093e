"""Yajisan-Kazusan: scattered shaded cells, which each arrow counts unless it is shaded itself."""

from setterkit.genres.kit import arrows, common, sections
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.grid import SHADING
from setterkit.rules.pencil.stretches import UnshadedArrow

GENRE = Genre(
    id="yajikazu",
    names=("Yajisan-Kazusan",),
    rules=common.SCATTERED,
    clues=(UnshadedArrow,),
    layers=(SHADING,),
    pzpr=Pzpr(link=(arrows.FIELD,), file=(arrows.SECTION, sections.SHADE), translators=(arrows.Arrows(UnshadedArrow),)),
    penpa=Penpa(tag="yajikazu (yajisan-kazusan)"),
)
