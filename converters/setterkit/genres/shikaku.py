"""Shikaku: rectangles, each with one clue that gives its area."""

from setterkit.genres.kit import fields, sections, translators
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.grid import WALLS
from setterkit.rules.pencil.rectangles import AllRectanglesGiven, Rectangle

GENRE = Genre(
    id="shikaku",
    names=("Shikaku",),
    rules=(AllRectanglesGiven(),),
    clues=(Rectangle,),
    layers=(WALLS,),
    pzpr=Pzpr(
        link=(fields.NUMBER16,), file=(sections.NUM, sections.LINE), translators=(translators.Numbers(Rectangle),)
    ),
    penpa=Penpa(tag="shikaku", has_circles_for_unknowns=True),
)
