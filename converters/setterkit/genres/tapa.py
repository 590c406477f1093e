"""Tapa: one wall, whose clues give the runs of shaded cells round them."""

from typing import ClassVar

from setterkit.genres.kit import common, fields, places, sections, translators
from setterkit.genres.kit.codecs import BASE36, Sparse
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, UNKNOWN, Item, PzprBoard
from setterkit.grid import SHADING, Grid
from setterkit.rules.pencil.islands import Tapa
from setterkit.rules.pencil.patterns import SomeShaded


class TapaCodec(Sparse):
    token = r"[0-9g-z.]|[a-f][0-9a-z]"
    # For a clue of so many numbers: the first code, and the base in which the numbers are added to it.
    _FORMS: ClassVar = {2: (360, 6), 3: (396, 4), 4: (460, 2)}

    def is_void(self, token: str) -> bool:
        return len(token) == 2 and int(token, 36) >= 460 + 2**4

    def item(self, token: str) -> Item:
        if len(token) == 1:
            return {".": (UNKNOWN,), "9": (1, 1, 1, 1)}.get(token) or (int(token),)
        code = int(token, 36)
        count = max(count for count, (first, _) in self._FORMS.items() if first <= code)
        first, base = self._FORMS[count]
        return tuple((code - first) // base**place % base or UNKNOWN for place in reversed(range(count)))

    def text(self, item: Item) -> str:
        if len(item) == 1 or item == (1, 1, 1, 1):
            return "9" if len(item) == 4 else "." if item[0] == UNKNOWN else str(item[0])
        first, base = self._FORMS[len(item)]
        code = first + sum(max(number, 0) * base**place for place, number in enumerate(reversed(item)))
        return BASE36[code // 36] + BASE36[code % 36] if max(item) < base else ""


class _TapaSection(sections.Lists):
    def allows(self, item: Item) -> bool:
        return len(item) <= 4 and max(item) <= 8


class TapaRuns(translators.Translator):
    kinds = (Tapa,)

    def rules(self, board: PzprBoard, grid: Grid) -> list[Tapa]:
        return [Tapa(at=cell, runs=tuple(map(translators.number_of, item))) for cell, item in board[CLUES].items()]

    def put(self, board: PzprBoard, rule: Tapa) -> None:
        board[CLUES][rule.at] = tuple(map(translators.item_of, rule.runs))


GENRE = Genre(
    id="tapa",
    names=("Tapa",),
    rules=(*common.ONE_WALL, SomeShaded()),
    clues=(Tapa,),
    layers=(SHADING,),
    pzpr=Pzpr(
        link=(fields.in_cells(TapaCodec()),),
        file=(_TapaSection("grid", places.cells, CLUES, sections.SHADE_WORDS),),
        translators=(TapaRuns(),),
    ),
    penpa=Penpa(tag="tapa"),
)
