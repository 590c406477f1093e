"""Kurodoko: scattered shaded cells, and clues that count the cells in sight."""

from setterkit.genres.kit import common, fields, sections, translators
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.grid import SHADING
from setterkit.rules.pencil.sights import Sight

GENRE = Genre(
    id="kurodoko",
    names=("Kurodoko", "Kuromasu"),
    rules=common.SCATTERED,
    clues=(Sight,),
    layers=(SHADING,),
    pzpr=Pzpr(link=(fields.NUMBER16,), file=(sections.NUM, sections.SHADE), translators=(translators.Numbers(Sight),)),
    penpa=Penpa(tag="kurodoko", other_tags=("kuromasu",), has_circles_for_unknowns=True),
)
