"""Shakashaka: black triangles that leave only white rectangles."""

from setterkit.genres.kit import fields, places, sections, translators
from setterkit.genres.kit.genre import Genre, InProse, Look, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, SHADES, UNKNOWN
from setterkit.grid import TRIANGLES
from setterkit.layers.triangles import BOTTOM_LEFT, BOTTOM_RIGHT, NO_TRIANGLE, TOP_LEFT, TOP_RIGHT
from setterkit.rules.pencil.triangles import SomeTriangle, TriangleCount, WhiteRectangles

_TOKENS = {"2": BOTTOM_LEFT, "3": BOTTOM_RIGHT, "4": TOP_RIGHT, "5": TOP_LEFT, "+": NO_TRIANGLE}
_ANSWERS: sections.Words = {"-": None, **{token: (SHADES, value) for token, value in _TOKENS.items()}}

GENRE = Genre(
    id="shakashaka",
    names=("Shakashaka",),
    rules=(WhiteRectangles(), SomeTriangle()),
    clues=(TriangleCount,),
    layers=(TRIANGLES,),
    sign=WhiteRectangles,
    look=Look("dashes"),
    pzpr=Pzpr(
        link=(fields.FOUR_CELL,),
        file=(
            sections.Section("clues", places.cells, CLUES, {"5": (CLUES, UNKNOWN)}),
            sections.Section("answer", places.cells, None, _ANSWERS),
        ),
        translators=(translators.Blocks(UNKNOWN), translators.Numbers(TriangleCount, keeps_unknown=False)),
    ),
    penpa=Penpa(tag="shakashaka"),
    reading=InProse(mixes_with_digits=False),
)
