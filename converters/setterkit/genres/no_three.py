"""No Three: scattered shaded cells, one at each dot, and no three in a line evenly spaced."""

from setterkit.genres.kit import common, dots, sections
from setterkit.genres.kit.genre import Genre, Pzpr
from setterkit.grid import SHADING
from setterkit.rules.pencil.dot_shading import OneShadedAtDot
from setterkit.rules.pencil.stretches import UnevenGaps

GENRE = Genre(
    id="nothree",
    names=("No Three",),
    rules=(UnevenGaps(), *common.SCATTERED),
    clues=(OneShadedAtDot,),
    layers=(SHADING,),
    pzpr=Pzpr(
        link=(dots.FIELD,),
        file=(dots.SECTION, sections.SHADE),
        translators=(dots.DotClues(OneShadedAtDot, dots.WHITE),),
    ),
)
