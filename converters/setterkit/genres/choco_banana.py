"""Choco Banana: shaded groups are rectangles and unshaded ones are not, and a number is its group's size."""

from setterkit.genres.kit import fields, sections, translators
from setterkit.genres.kit.genre import CodeWords, Genre, Penpa, Pzpr
from setterkit.grid import SHADING
from setterkit.rules.pencil.group_shapes import NoRectangularGroup, RectangularGroups
from setterkit.rules.pencil.group_sizes import GroupSize

GENRE = Genre(
    id="cbanana",
    names=("Choco Banana",),
    rules=(NoRectangularGroup(of="unshaded"), RectangularGroups(of="shaded")),
    clues=(GroupSize,),
    layers=(SHADING,),
    pzpr=Pzpr(
        link=(fields.NUMBER16,), file=(sections.NUM, sections.SHADE), translators=(translators.Sizes(GroupSize),)
    ),
    penpa=Penpa(tag="choco banana"),
    code_words=CodeWords(shaded="chocolate", unshaded="banana"),
)
