"""Nurikabe: numbered islands in one sea that has no 2x2 area."""

from setterkit.genres.kit import common, fields, sections, translators
from setterkit.genres.kit.genre import CodeWords, Genre, Penpa, Pzpr
from setterkit.grid import SHADING
from setterkit.rules.pencil.islands import AllIslandsGiven, Island

GENRE = Genre(
    id="nurikabe",
    names=("Nurikabe",),
    rules=(AllIslandsGiven(), *common.ONE_WALL),
    clues=(Island,),
    layers=(SHADING,),
    pzpr=Pzpr(link=(fields.NUMBER16,), file=(sections.NUMSHADE,), translators=(translators.Numbers(Island),)),
    penpa=Penpa(tag="nurikabe"),
    code_words=CodeWords(shaded="sea|water|ocean", unshaded="island|land"),
)
