"""Simple Loop: one loop through every white cell."""

from setterkit.genres.kit import fields, places, sections, translators
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import HOLES
from setterkit.grid import LOOP
from setterkit.rules.pencil.loops import SingleLoop

GENRE = Genre(
    id="simpleloop",
    names=("Simple Loop",),
    rules=(SingleLoop(full=True),),
    layers=(LOOP,),
    pzpr=Pzpr(
        link=(fields.EMPTY,),
        file=(sections.Section("grid", places.cells, None, {"*": (HOLES, 1)}), sections.LINE),
        translators=(translators.Holes(),),
    ),
    penpa=Penpa(tag="simple loop"),
)
