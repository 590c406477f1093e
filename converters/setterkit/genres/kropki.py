"""Kropki: a Latin square in which every white and black dot is given."""

from msgspec import structs

from setterkit.genres.kit import common, fields, places, sections, translators
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import MARKS, PzprBoard
from setterkit.grid import Grid
from setterkit.rules.houses import Latin
from setterkit.rules.neighbours import AllDotsGiven
from setterkit.rules.pairs import BlackDot, WhiteDot


class Dots(translators.Translator):
    kinds = (WhiteDot, BlackDot)

    def rules(self, board: PzprBoard, grid: Grid) -> list[WhiteDot | BlackDot]:
        translators.check_colours(board[MARKS].values(), "a kropki clue")
        return [(WhiteDot if item == 1 else BlackDot)(cells=pair) for pair, item in board[MARKS].items()]

    def put(self, board: PzprBoard, rule: WhiteDot | BlackDot) -> None:
        if structs.replace(rule, look=None) == type(rule)(cells=rule.cells):
            board[MARKS][rule.cells] = 1 if isinstance(rule, WhiteDot) else 2


GENRE = Genre(
    id="kropki",
    names=("Kropki",),
    rules=(Latin(), AllDotsGiven(dot="white"), AllDotsGiven(dot="black")),
    clues=(WhiteDot, BlackDot),
    digits=common.latin_digits,
    pzpr=Pzpr(
        link=(fields.Field(MARKS, places.edges, fields.THREES),),
        file=(sections.Section("clues", places.edges, MARKS, {".": None}, "0"), sections.ANUM),
        translators=(Dots(),),
    ),
    penpa=Penpa(tag="kropki"),
)
