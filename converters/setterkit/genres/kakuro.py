"""Kakuro: the digits of each run differ, and add up to its clue."""

from collections.abc import Iterator, Sequence
from typing import Any

from setterkit.genres.kit import fields, places, sections, translators
from setterkit.genres.kit.codecs import BASE36, Codec, Sparse
from setterkit.genres.kit.genre import Genre, InProse, Look, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, CORNER, Item, PzprBoard
from setterkit.grid import Cell, Grid
from setterkit.rules.pencil.runs import DistinctRuns, RunSum

NO_SUM = -1
_SUMS = BASE36[:20] + BASE36[10:].upper()


def _sum_text(total: int) -> str:
    return _SUMS[total] if 0 <= total < len(_SUMS) else "-"


class KakuroBlocks(Sparse):
    """A block's sums, across and down; the link gives them the other way round."""

    token = r"[k-z.]|[0-9a-jA-Z-]{2}"
    blanks = BASE36[20:]

    def item(self, token: str) -> Item:
        return (NO_SUM, NO_SUM) if token == "." else (_SUMS.find(token[1]), _SUMS.find(token[0]))

    def text(self, item: Item) -> str:
        return (_sum_text(item[1]) + _sum_text(item[0])).replace("--", ".")


class KakuroStrip(Codec):
    token = r"[0-9a-jA-Z-]"

    def items(self, token: str) -> list[Item]:
        return [None if token == "-" else _SUMS.index(token)]

    def write(self, items: Sequence[Item]) -> str:
        return "".join("-" if item is None else _sum_text(item) for item in items)


def _strips(board: PzprBoard) -> places.Lines:
    """A kakuro's margin cells that a run follows."""
    above = [Cell(0, col) for col in range(1, board.cols + 1) if Cell(1, col) not in board[CLUES]]
    return [above, [Cell(row, 0) for row in range(1, board.rows + 1) if Cell(row, 1) not in board[CLUES]]]


class _SumsSection(sections.Lists):
    def read(self, board: PzprBoard, place: Any, token: str) -> None:
        if 0 not in place:
            super().read(board, place, token)
        elif place != CORNER and token not in (".", str(NO_SUM)):
            board[CLUES][place] = sections.number(token)

    def token(self, board: PzprBoard, place: Any) -> str:
        if 0 not in place:
            return super().token(board, place)
        return "0" if place == CORNER else str(board[CLUES].get(place, NO_SUM))

    def text(self, item: Item) -> str:
        return ",".join(map(str, item))


class Sums(translators.Translator):
    kinds = (RunSum,)

    def rules(self, board: PzprBoard, grid: Grid) -> Iterator[RunSum]:
        for cell, item in sorted(board[CLUES].items()):
            across, down = (item, item) if 0 in cell else item
            sums = RunSum(at=cell, direction="right", total=across), RunSum(at=cell, direction="down", total=down)
            yield from (rule for rule in sums if rule.total > 0 and rule.reach(grid))

    def put(self, board: PzprBoard, rule: RunSum) -> None:
        if 0 in rule.at:
            board[CLUES][rule.at] = rule.total
        else:
            across, down = board[CLUES].get(rule.at, (NO_SUM, NO_SUM))
            board[CLUES][rule.at] = (rule.total, down) if rule.direction == "right" else (across, rule.total)


_CLUES = _SumsSection("clues", lambda board: places.block_of(0, 0, board.rows, board.cols), CLUES, {})

GENRE = Genre(
    id="kakuro",
    names=("Kakuro", "Cross Sums"),
    rules=(DistinctRuns(),),
    clues=(RunSum,),
    digits=lambda _: (1, 9),
    sign=DistinctRuns,
    look=Look(has_block_margin=True),
    pzpr=Pzpr(
        link=(fields.in_cells(KakuroBlocks()), fields.Field(CLUES, _strips, KakuroStrip())),
        file=(_CLUES, sections.ANUM),
        translators=(translators.Blocks((NO_SUM, NO_SUM)), Sums()),
    ),
    penpa=Penpa(tag="kakuro"),
    reading=InProse(aim="Write a digit from 1 to 9 in every white cell."),
)
