"""Nuri-Maze: whole rooms are shaded, to leave a maze whose route takes each circle and no triangle."""

from collections.abc import Iterator, Sequence

from setterkit.genres.kit import fields, places, sections, translators
from setterkit.genres.kit.codecs import BASE36, Sparse
from setterkit.genres.kit.genre import Genre, InProse, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, Item, PzprBoard
from setterkit.grid import SHADING, Cell, Grid
from setterkit.rules.base import Rule
from setterkit.rules.pencil.mazes import MazeEnds, NoRing, OffRoute, OnRoute, RouteMark
from setterkit.rules.pencil.patterns import Connected, NoBlock
from setterkit.rules.pencil.room_shapes import SolidRooms

START, GOAL, CIRCLE, TRIANGLE = 1, 2, 3, 4
_WORDS = {"s": (CLUES, START), "g": (CLUES, GOAL), "o": (CLUES, CIRCLE), "t": (CLUES, TRIANGLE)}
_MARKS: dict[int, type[RouteMark]] = {CIRCLE: OnRoute, TRIANGLE: OffRoute}


class MarkCodec(Sparse):
    token = r"[1-9a-z]"
    blanks = BASE36[5:]

    def item(self, token: str) -> Item:
        return int(token)

    def text(self, item: Item) -> str:
        return str(item)


def _ends(board: PzprBoard) -> tuple[Cell, Cell]:
    """As in pzprjs, the last of several counts, and a missing one is in its corner of the grid."""
    last = {item: cell for cell, item in sorted(board[CLUES].items())}
    return last.get(START, Cell(1, 1)), last.get(GOAL, Cell(board.rows, board.cols))


def _settle_ends(board: PzprBoard) -> None:
    start, goal = _ends(board)
    kept = {at: item for at, item in board[CLUES].items() if item in _MARKS or at in (start, goal)}
    board.parts[CLUES] = {goal: GOAL, start: START} | kept


class _MarksSection(sections.Section):
    def finish(self, board: PzprBoard) -> None:
        _settle_ends(board)


class Marks(translators.Translator):
    kinds = (MazeEnds, OnRoute, OffRoute)

    def rules(self, board: PzprBoard, grid: Grid) -> list[Rule]:
        marks = (_MARKS[item](at=cell) for cell, item in sorted(board[CLUES].items()) if item in _MARKS)
        return [MazeEnds(cells=_ends(board)), *marks]

    def put(self, board: PzprBoard, rule: MazeEnds | RouteMark) -> None:
        if isinstance(rule, MazeEnds):
            board[CLUES].update(zip(rule.cells, (START, GOAL)))
        else:
            board[CLUES][rule.at] = CIRCLE if isinstance(rule, OnRoute) else TRIANGLE


def _doubts(found: Sequence[Rule], worded: Sequence[Rule], grid: Grid) -> Iterator[str]:
    if not any(isinstance(rule, MazeEnds) for rule in found):
        yield "its S and G were not found in the drawing"


GENRE = Genre(
    id="nurimaze",
    names=("Nuri-Maze",),
    rules=(SolidRooms(), Connected(of="unshaded"), NoBlock(of="shaded"), NoRing(of="unshaded")),
    clues=(OnRoute, OffRoute),
    varying=(MazeEnds,),
    layers=(SHADING,),
    pzpr=Pzpr(
        link=(*fields.BORDER, fields.Field(CLUES, places.cells, MarkCodec(), finish=_settle_ends)),
        file=(sections.ROOM, _MarksSection("marks", places.cells, None, _WORDS), sections.SHADE),
        translators=(translators.Rooms(), Marks()),
    ),
    penpa=Penpa(tag="nurimaze"),
    reading=InProse(doubts=_doubts),
)
