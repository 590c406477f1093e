"""Star Battle: so many stars in each row, column and room, none touching."""

from collections.abc import Sequence

from setterkit.genres.kit import codecs, fields, sections, translators
from setterkit.genres.kit.genre import CodeWords, Genre, InProse, Look, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CORNER, Item, PzprBoard
from setterkit.grid import SHADING, Grid
from setterkit.rules.pencil.patterns import NoTouch
from setterkit.rules.pencil.rooms import ShadedPerLine, ShadedPerRoom

STARS = "stars"
"""The part of the board that holds the count."""


class StarCountCodec(codecs.Codec):
    """A decimal number, and the slash after it."""

    token = r"[0-9]{1,4}/"

    def items(self, token: str) -> list[Item]:
        return [int(token[:-1])]

    def write(self, items: Sequence[Item]) -> str:
        return "".join(f"{min(item or 0, 9999)}/" for item in items)


class Stars(translators.Translator):
    kinds = (ShadedPerLine, ShadedPerRoom)

    def rules(self, board: PzprBoard, grid: Grid) -> tuple[ShadedPerLine, ShadedPerRoom]:
        count = board[STARS].get(CORNER, 1)
        return ShadedPerLine(count=count), ShadedPerRoom(count=count)

    def put(self, board: PzprBoard, rule: ShadedPerLine | ShadedPerRoom) -> None:
        board[STARS][CORNER] = rule.count


GENRE = Genre(
    id="starbattle",
    names=("Star Battle",),
    rules=(NoTouch(corners=True),),
    varying=(ShadedPerLine, ShadedPerRoom),
    layers=(SHADING,),
    sign=ShadedPerLine,
    look=Look("dashes", "star"),
    pzpr=Pzpr(
        link=(fields.Field(STARS, lambda _: [[CORNER]], StarCountCodec()), *fields.BORDER),
        file=(sections.Section("star count", lambda _: [[CORNER]], STARS, {}), sections.ROOM, sections.SHADE),
        translators=(translators.Rooms(), Stars()),
        link_starts_with_count=True,
    ),
    penpa=Penpa(tag="starbattle", symbol_check=("star", "1E")),
    reading=InProse(
        aim="Place stars in some cells, and show each star by shading its cell.",
        words={
            NoTouch: "Stars never touch each other, not even at a corner.",
            ShadedPerLine: "The number of stars in every row and every column is {rule.count}.",
            ShadedPerRoom: "The number of stars in every outlined room is {rule.count}.",
        },
        has_star_count=True,
        mixes_with_digits=False,
    ),
    code_words=CodeWords(thing="star", other_singulars="sterns?", other_plurals="sternen?"),
)
