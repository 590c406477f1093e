"""Walls between regions that are given from the start, in a link that has them only if there are any."""

from setterkit.genres.kit import fields, translators
from setterkit.genres.kit.pzpr_board import BORDERS, PzprBoard
from setterkit.grid import Grid
from setterkit.rules.pairs import Wall
from setterkit.rules.pencil.divisions import GivenWall

FIELDS = tuple(field._replace(only_with=lambda board: board[BORDERS]) for field in fields.BORDER)


class GivenWalls(translators.Translator):
    def __init__(self, kind: type[Wall | GivenWall]) -> None:
        self.kinds, self._kind = (kind,), kind

    def rules(self, board: PzprBoard, grid: Grid) -> list[Wall | GivenWall]:
        return [self._kind(cells=pair) for pair in board[BORDERS] if grid.cell_set.issuperset(pair)]

    def put(self, board: PzprBoard, rule: Wall | GivenWall) -> None:
        board[BORDERS][rule.cells] = 1
