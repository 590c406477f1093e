"""Yajilin: a loop through all cells but the clues and the shaded ones, which the arrows count."""

from setterkit.genres.kit import arrows, common, sections, translators
from setterkit.genres.kit.genre import PALE, Genre, InProse, Look, Penpa, Pzpr
from setterkit.grid import LOOP, SHADING
from setterkit.rules.pencil.loops import LoopOrShaded, ShadedOutsideLoop
from setterkit.rules.pencil.sights import ArrowCount

GENRE = Genre(
    id="yajilin",
    names=("Yajilin", "Yajirin"),
    rules=common.LOOP_OR_SHADED,
    clues=(ArrowCount,),
    flagged={"o": (*common.LOOP_OR_SHADED, ShadedOutsideLoop())},
    layers=(SHADING, LOOP),
    sign=LoopOrShaded,
    look=Look(holes=PALE),  # dark holes would pass for shaded cells
    pzpr=Pzpr(
        link=(arrows.FIELD,),
        file=(arrows.SECTION, sections.SHADE, sections.LINE),
        translators=(translators.Blocks((0, arrows.BLOCK)), arrows.Arrows(ArrowCount)),
        aliases=("yajirin",),
        other_flags="b",
    ),
    penpa=Penpa(tag="yajilin", has_grey_blocks=True),
    reading=InProse(clues_are_holes=True, mixes_with_digits=False),
)
