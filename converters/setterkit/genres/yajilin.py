"""Yajilin: a loop through all cells but the clues and the shaded ones, which the arrows count."""

from collections.abc import Iterator
from typing import Any

from setterkit.genres.kit import fields, places, sections, translators
from setterkit.genres.kit.codecs import BASE36, Sparse
from setterkit.genres.kit.genre import PALE, Genre, InProse, Look, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, UNKNOWN, Item, PzprBoard
from setterkit.grid import LOOP, SHADING, Grid
from setterkit.rules.pencil.loops import LoopOrShaded, ShadedOutsideLoop, SingleLoop
from setterkit.rules.pencil.patterns import NoTouch
from setterkit.rules.pencil.sights import ArrowCount

BLOCK = -2
"""A cell that is out of play, and shows nothing."""
_DIRECTIONS: tuple[Any, ...] = (None, "up", "down", "left", "right")
_RULES = (LoopOrShaded(), SingleLoop(), NoTouch())


class ArrowNumber(Sparse):
    """A direction from 0 to 4, and a number."""

    token = r"[a-z+]|[0-4][0-9a-f.]|[5-9][0-9a-f]{2}|-[0-4][0-9a-f]{3}"
    blanks = BASE36[10:]

    def item(self, token: str) -> Item:
        if token == "+":
            return 0, BLOCK
        direction, number = int(token.lstrip("-")[0]) % 5, token.lstrip("-")[1:]
        return direction, UNKNOWN if number == "." else int(number, 16)

    def text(self, item: Item) -> str:
        direction, number = item
        if number < 0:
            return "+" if number == BLOCK else f"{direction}."
        forms = ((16, str(direction)), (256, str(direction + 5)), (4096, f"-{direction}"))
        return next((f"{prefix}{number:x}" for limit, prefix in forms if number < limit), "")


class _ArrowsSection(sections.Lists):
    def allows(self, item: Item) -> bool:
        return len(item) == 2 and item[0] in range(5)


class Arrows(translators.Translator):
    kinds = (ArrowCount,)

    def rules(self, board: PzprBoard, grid: Grid) -> Iterator[ArrowCount]:
        for cell, (direction, number) in board[CLUES].items():
            if number != BLOCK:
                yield ArrowCount(at=cell, value=translators.number_of(number), direction=_DIRECTIONS[direction])

    def put(self, board: PzprBoard, rule: ArrowCount) -> None:
        board[CLUES][rule.at] = _DIRECTIONS.index(rule.direction), translators.item_of(rule.value)


GENRE = Genre(
    id="yajilin",
    names=("Yajilin", "Yajirin"),
    rules=_RULES,
    clues=(ArrowCount,),
    flagged={"o": (*_RULES, ShadedOutsideLoop())},
    layers=(SHADING, LOOP),
    sign=LoopOrShaded,
    look=Look(holes=PALE),  # dark holes would pass for shaded cells
    pzpr=Pzpr(
        link=(fields.in_cells(ArrowNumber()),),
        file=(_ArrowsSection("clues", places.cells, CLUES, {"#": (CLUES, (0, BLOCK))}), sections.SHADE, sections.LINE),
        translators=(translators.Blocks((0, BLOCK)), Arrows()),
        aliases=("yajirin",),
        other_flags="b",
    ),
    penpa=Penpa(tag="yajilin", has_grey_blocks=True),
    reading=InProse(clues_are_holes=True, mixes_with_digits=False),
)
