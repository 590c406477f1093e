"""Numbers with arrows, in links and files."""

from collections.abc import Iterator
from typing import Any

from setterkit.genres.kit import fields, places, sections, translators
from setterkit.genres.kit.codecs import BASE36, Sparse
from setterkit.genres.kit.pzpr_board import CLUES, UNKNOWN, Item, PzprBoard
from setterkit.grid import Grid
from setterkit.rules.pencil.sights import ArrowCount

BLOCK = -2
"""A cell that is out of play, and shows nothing."""
DIRECTIONS: tuple[Any, ...] = (None, "up", "down", "left", "right")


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
    def __init__(self, kind: type[ArrowCount]) -> None:
        self.kinds, self._kind = (kind,), kind

    def rules(self, board: PzprBoard, grid: Grid) -> Iterator[ArrowCount]:
        for cell, (direction, number) in board[CLUES].items():
            if number != BLOCK:
                yield self._kind(at=cell, value=translators.number_of(number), direction=DIRECTIONS[direction])

    def put(self, board: PzprBoard, rule: ArrowCount) -> None:
        board[CLUES][rule.at] = DIRECTIONS.index(rule.direction), translators.item_of(rule.value)


FIELD = fields.in_cells(ArrowNumber())
SECTION = _ArrowsSection("clues", places.cells, CLUES, {"#": (CLUES, (0, BLOCK))})
