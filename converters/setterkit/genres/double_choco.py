"""Double Choco: regions of a grey half and a white half of the same shape."""

from setterkit.genres.kit import fields, places, sections, translators
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, MARKS, UNKNOWN, PzprBoard
from setterkit.grid import WALLS, Cell, Grid
from setterkit.rules.pencil.choco import DoubleChoco, HalfSize


class _CellsSection(sections.Section):
    """A number, with 0 for a '?', after a '-' if the cell is grey."""

    def read(self, board: PzprBoard, place: Cell, token: str) -> None:
        if token.startswith("-"):
            board[MARKS][place] = 1
        super().read(board, place, token.removeprefix("-") or self.blank)

    def token(self, board: PzprBoard, place: Cell) -> str:
        clue = super().token(board, place)
        return f"-{clue.removesuffix(self.blank)}" if place in board[MARKS] else clue


class GreyCells(translators.Translator):
    kinds = (DoubleChoco,)

    def rules(self, board: PzprBoard, grid: Grid) -> list[DoubleChoco]:
        return [DoubleChoco(grey=tuple(board[MARKS]))]

    def put(self, board: PzprBoard, rule: DoubleChoco) -> None:
        board[MARKS].update(dict.fromkeys(rule.grey, 1))


GENRE = Genre(
    id="dbchoco",
    names=("Double Choco", "Double Chocolate"),
    rules=(),
    varying=(DoubleChoco,),
    clues=(HalfSize,),
    layers=(WALLS,),
    pzpr=Pzpr(
        link=(fields.Field(MARKS, places.cells, fields.BITS), fields.NUMBER16),
        file=(_CellsSection("clues", places.cells, CLUES, {"0": (CLUES, UNKNOWN)}), sections.LINE),
        translators=(GreyCells(), translators.Sizes(HalfSize)),
    ),
    penpa=Penpa(tag="double choco"),
)
