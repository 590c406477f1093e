"""Pentominous: pentominoes, with no two alike side by side."""

from collections.abc import Iterable, Iterator

from setterkit.errors import InputError
from setterkit.genres.kit import fields, given_walls, places, sections, translators
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import BORDERS, CLUES, LINES, NUMBERS, UNKNOWN, PzprBoard
from setterkit.grid import WALLS, Cell, Grid, connected_groups
from setterkit.grid.edges import edge
from setterkit.rules.base import Fault
from setterkit.rules.pencil.divisions import GivenWall
from setterkit.rules.pencil.pentominoes import LETTERS, Letter, Pentomino, Pentominous, letter_of

HOLE = len(LETTERS)


def _letter(number: int) -> Letter:
    if number >= len(LETTERS):
        raise InputError(f"a pentomino's letter is a number from 0 (F) to 11 (Z), not {number}")
    return LETTERS[number]


class _LettersSection(sections.Answers):
    def item(self, token: str) -> int:
        return LETTERS.index(_letter(sections.number(token)))


class Letters(translators.Translator):
    kinds = (Pentomino,)

    def holes(self, board: PzprBoard) -> Iterable[Cell]:
        return [cell for cell, item in board[CLUES].items() if item == HOLE]

    def rules(self, board: PzprBoard, grid: Grid) -> list[Pentomino]:
        items = sorted(board[CLUES].items())
        return [Pentomino(at=at, letter=_letter(item)) for at, item in items if item not in (HOLE, UNKNOWN)]

    def unexplained(self, board: PzprBoard) -> Iterable[Cell]:
        return translators.unknown_cells(board)

    def put_grid(self, board: PzprBoard, grid: Grid, givens: object) -> None:
        board[CLUES].update(dict.fromkeys(grid.holes, HOLE))

    def put(self, board: PzprBoard, rule: Pentomino) -> None:
        board[CLUES][rule.at] = LETTERS.index(rule.letter)


def _settle_answer(board: PzprBoard, grid: Grid) -> Iterator[Fault]:
    """A solver may write letters in place of walls. Unlike ones are parted, and five alike are a whole piece."""
    walls, numbers = board[LINES], board[NUMBERS] | board[CLUES]
    letters = {cell: LETTERS[item] for cell, item in numbers.items() if item not in (HOLE, UNKNOWN)}
    walls.update(board[BORDERS])
    walls.update({pair: 1 for pair in grid.edges if len({*map(letters.get, pair)} - {None}) == 2})

    def joined_to(cell: Cell) -> list[Cell]:
        return [other for other in cell.sides() if edge(cell, other) not in walls]

    for piece in connected_groups(letters, joined_to):
        if len(piece) == 5:
            walls.update({edge(cell, other): 1 for cell in piece for other in cell.sides() if other not in piece})
    for piece in connected_groups(grid.cells, joined_to):
        shape = letter_of(piece)
        for cell in piece if shape else ():
            if cell not in board[CLUES] and letters.get(cell, shape) != shape:
                yield Fault(piece, f"the answer has {letters[cell]} at {cell}, in a pentomino of the shape {shape}")


GENRE = Genre(
    id="pentominous",
    names=("Pentominous",),
    rules=(Pentominous(),),
    clues=(Pentomino, GivenWall),
    layers=(WALLS,),
    pzpr=Pzpr(
        link=(fields.NUMBER16, *given_walls.FIELDS),
        file=(
            _LettersSection("clues", places.cells, CLUES, {"*": (CLUES, HOLE), **sections.UNKNOWN_WORDS}),
            _LettersSection("answer", places.cells, NUMBERS, sections.ANSWER_NOTES),
            sections.CUT,
        ),
        translators=(Letters(), given_walls.GivenWalls(GivenWall)),
        settle_answer=_settle_answer,
    ),
    penpa=Penpa(tag="pentominous"),
)
