"""Akari: lamps light every white cell, and never each other."""

from setterkit.genres.kit import fields, sections, translators
from setterkit.genres.kit.genre import CodeWords, Genre, InProse, Look, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import UNKNOWN
from setterkit.grid import SHADING
from setterkit.rules.pencil.sights import Lamps, ShadedNeighbours

GENRE = Genre(
    id="lightup",
    names=("Akari", "Light Up", "Bijutsukan"),
    rules=(Lamps(),),
    clues=(ShadedNeighbours,),
    layers=(SHADING,),
    sign=Lamps,
    look=Look(shade="lamp"),
    pzpr=Pzpr(
        link=(fields.FOUR_CELL,),
        file=(sections.NUMSHADE,),
        translators=(translators.Blocks(UNKNOWN), translators.Numbers(ShadedNeighbours, keeps_unknown=False)),
        aliases=("akari", "bijutsukan"),
        link_name="akari",
    ),
    penpa=Penpa(tag="akari", symbol_check=("akari", "3H")),
    reading=InProse(
        aim="Place lamps in some white cells, and show each lamp by shading its cell.",
        words={
            Lamps: "A lamp lights its row and column up to the nearest black cells; "
            "every white cell must be lit, and no lamp may light another.",
            ShadedNeighbours: "A number tells how many lamps share an edge with its cell.",
        },
        mixes_with_digits=False,
    ),
    # A light cell is an unshaded one, so "light" is a lamp only in the plural.
    code_words=CodeWords(
        thing="lamp|(?:light ?)?bulb", other_singulars="lampe|glühbirne", other_plurals="lights|lampen|glühbirnen"
    ),
)
