"""Slitherlink: one loop along the edges, whose clues count the sides that it takes."""

from setterkit.genres.kit import fields, sections, translators
from setterkit.genres.kit.genre import Genre, Look, Penpa, Pzpr
from setterkit.grid import WALLS
from setterkit.rules.pencil.fences import WallCount, WallLoop

GENRE = Genre(
    id="slither",
    names=("Slitherlink", "Fences"),
    rules=(WallLoop(),),
    clues=(WallCount,),
    flagged={"f": (WallLoop(full=True),)},
    layers=(WALLS,),
    sign=WallLoop,
    look=Look("dots"),
    pzpr=Pzpr(
        link=(fields.FOUR_CELL,),
        file=(sections.NUM, sections.NOTE, sections.FENCE),
        old_file=(sections.NUM, sections.FENCE),
        translators=(translators.Numbers(WallCount, keeps_unknown=False),),
        aliases=("slitherlink",),
    ),
    penpa=Penpa(tag="slitherlink"),
)
