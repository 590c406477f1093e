"""Skyscrapers: a Latin square of heights, whose clues count the towers in sight."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from setterkit.genres.kit import fields, places, sections, translators
from setterkit.genres.kit.codecs import Number256
from setterkit.genres.kit.common import latin_digits
from setterkit.genres.kit.fields import Field
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, CORNER, NUMBERS, UNKNOWN, PzprBoard
from setterkit.genres.kit.translators import Translator
from setterkit.grid import Grid
from setterkit.rules.base import Rule
from setterkit.rules.houses import Latin
from setterkit.rules.outside import Skyscraper


class _TowersSection(sections.Answers):
    """Clues on the rim; inside, 'q3' is a given and '3' an answer."""

    @property
    def holds_clues(self) -> bool:
        return True

    def read(self, board: PzprBoard, place: Any, token: str) -> None:
        is_inside = 1 <= place.row <= board.rows and 1 <= place.col <= board.cols
        if is_inside and not token.startswith("q"):
            super().read(board, place, token)
        elif token != self.blank:
            board[CLUES][place] = sections.number_or_unknown(token.removeprefix("q"))

    def token(self, board: PzprBoard, place: Any) -> str:
        if (clue := board[CLUES].get(place)) is None:
            return super().token(board, place)
        is_inside = 1 <= place.row <= board.rows and 1 <= place.col <= board.cols
        return ("q" if is_inside else "") + ("-2" if clue == UNKNOWN else str(clue))


class Towers(Translator):
    kinds = (Skyscraper,)

    def rules(self, board: PzprBoard, grid: Grid) -> Iterable[Rule]:
        clues = ((at, board[CLUES].get(at, UNKNOWN)) for at in chain(*places.rim(board)))
        return [Skyscraper(at=at, value=item) for at, item in clues if item != UNKNOWN]

    def put(self, board: PzprBoard, rule: Skyscraper) -> None:
        board[CLUES].update({rule.at: rule.value} if rule.value >= 0 else {})


_GIVENS_IF_ANY = fields.NUMBER16._replace(only_with=lambda board: not board[CLUES].keys().isdisjoint(board.cells))


GENRE = Genre(
    id="skyscrapers",
    names=("Skyscrapers",),
    rules=(Latin(),),
    clues=(Skyscraper,),
    digits=latin_digits,
    pzpr=Pzpr(
        link=(Field(CLUES, places.rim, Number256()), _GIVENS_IF_ANY),
        file=(_TowersSection("grid", sections.with_margin(lambda _: CORNER, 1), NUMBERS, sections.ANSWER_NOTES),),
        translators=(translators.GivenDigits(), Towers()),
        aliases=("building", "skyscraper"),
    ),
    penpa=Penpa(tag="skyscrapers"),
)
