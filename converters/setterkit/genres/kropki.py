"""Kropki: a Latin square in which every white and black dot is given."""

from collections.abc import Iterable

from msgspec import structs

from setterkit.genres.kit import fields, places, sections, translators
from setterkit.genres.kit.common import latin_digits
from setterkit.genres.kit.fields import Field
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import MARKS, PzprBoard
from setterkit.genres.kit.sections import Section
from setterkit.genres.kit.translators import Translator
from setterkit.grid import Grid
from setterkit.rules.base import Rule
from setterkit.rules.houses import Latin
from setterkit.rules.neighbours import AllDotsGiven
from setterkit.rules.pairs import BlackDot, WhiteDot


class Dots(Translator):
    kinds = (WhiteDot, BlackDot)

    def rules(self, board: PzprBoard, grid: Grid) -> Iterable[Rule]:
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
    digits=latin_digits,
    pzpr=Pzpr(
        link=(Field(MARKS, places.edges, fields.THREES),),
        file=(Section("clues", places.edges, MARKS, {".": None}, "0"), sections.ANUM),
        translators=(Dots(),),
    ),
    penpa=Penpa(tag="kropki"),
)
