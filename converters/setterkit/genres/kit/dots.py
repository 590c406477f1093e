"""Dots in cells, on edges and on corners, in links and files. A dot's place is the cells that it touches."""

from collections.abc import Sequence

from setterkit.genres.kit import fields, sections, translators
from setterkit.genres.kit.codecs import Sparse
from setterkit.genres.kit.places import Lines
from setterkit.genres.kit.pzpr_board import HOLES, MARKS, Item, PzprBoard
from setterkit.grid import Cell, Cells, Grid, rectangle
from setterkit.rules.pencil.dots import DotClue

WHITE, BLACK = 1, 2
_MOST_BLANKS = 7


def _places(board: PzprBoard) -> Lines:
    """The cells' centres and the points halfway between them."""
    return [
        [
            rectangle(Cell(row // 2, col // 2), Cell((row + 1) // 2, (col + 1) // 2))
            for col in range(2, 2 * board.cols + 1)
        ]
        for row in range(2, 2 * board.rows + 1)
    ]


class DotCodec(Sparse):
    """A dot's colour, with up to seven blanks after it."""

    token = r"[0-9a-z]"

    def items(self, token: str) -> list[Item]:
        if token in self.blanks:
            return super().items(token)
        blanks, colour = divmod(int(token, 16), 2)
        return [colour + 1, *[None] * blanks]

    def write(self, items: Sequence[Item]) -> str:
        held = [*items, *[None] * _MOST_BLANKS]
        tokens, place = [], 0
        while place < len(items):
            item, blanks = held[place], 0
            while item and blanks < _MOST_BLANKS and not held[place + blanks + 1]:
                blanks += 1
            tokens.append(f"{2 * blanks + item - 1:x}" if item else "")
            place += 1 + blanks
        return self._joined(tokens)


class _DotsSection(sections.Section):
    """A character for each place. With `has_holes`, an X in a cell is a hole."""

    gap = ""

    def __init__(self, *, has_holes: bool) -> None:
        super().__init__("dots", _places, None, {"1": (MARKS, WHITE), "2": (MARKS, BLACK)})
        self._has_holes = has_holes

    def tokens(self, line: str) -> list[str]:
        return list(line)

    def read(self, board: PzprBoard, place: Cells, token: str) -> None:
        if token == "X" and self._has_holes and len(place) == 1:
            board[HOLES][place[0]] = 1
        else:
            super().read(board, place, token)

    def token(self, board: PzprBoard, place: Cells) -> str:
        is_bare_hole = len(place) == 1 and place[0] in board[HOLES] and place not in board[MARKS]
        return "X" if is_bare_hole else super().token(board, place)


class DotClues(translators.Translator):
    """The dots of these colours are clues, and the first colour is written. pzprjs ignores any others."""

    def __init__(self, kind: type[DotClue], *colours: int) -> None:
        self.kinds, self._kind, self._colours = (kind,), kind, colours

    def rules(self, board: PzprBoard, grid: Grid) -> list[DotClue]:
        return [self._kind(cells=cells) for cells, colour in board[MARKS].items() if colour in self._colours]

    def put(self, board: PzprBoard, rule: DotClue) -> None:
        board[MARKS][rule.cells] = self._colours[0]


FIELD = fields.Field(MARKS, _places, DotCodec())
SECTION, SECTION_WITH_HOLES = _DotsSection(has_holes=False), _DotsSection(has_holes=True)
