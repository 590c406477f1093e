"""Skyscrapers: a Latin square of heights, whose clues count the towers in sight."""

from itertools import chain
from typing import Any

from setterkit.genres.kit import codecs, common, fields, places, sections, translators
from setterkit.genres.kit.genre import Genre, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, NUMBERS, UNKNOWN, PzprBoard
from setterkit.grid import Grid
from setterkit.rules.houses import Latin
from setterkit.rules.outside import Skyscraper


class _TowersSection(sections.Answers):
    """Clues on the rim; inside, 'q3' is a given and '3' an answer."""

    @property
    def holds_clues(self) -> bool:
        return True

    def read(self, board: PzprBoard, place: Any, token: str) -> None:
        if board.is_inside(place) and not token.startswith("q"):
            super().read(board, place, token)
        elif token != self.blank:
            board[CLUES][place] = sections.number_or_unknown(token.removeprefix("q"))

    def token(self, board: PzprBoard, place: Any) -> str:
        if (clue := board[CLUES].get(place)) is None:
            return super().token(board, place)
        return ("q" if board.is_inside(place) else "") + ("-2" if clue == UNKNOWN else str(clue))


class Towers(translators.Translator):
    kinds = (Skyscraper,)

    def rules(self, board: PzprBoard, grid: Grid) -> list[Skyscraper]:
        clues = ((at, board[CLUES].get(at, UNKNOWN)) for at in chain(*places.rim(board)))
        return [Skyscraper(at=at, value=item) for at, item in clues if item != UNKNOWN]

    def put(self, board: PzprBoard, rule: Skyscraper) -> None:
        board[CLUES].update({rule.at: rule.value} if rule.value >= 0 else {})


_GRID = _TowersSection(
    "grid", lambda board: places.block_of(0, 0, board.rows + 1, board.cols + 1), NUMBERS, sections.ANSWER_NOTES
)
_GIVENS_IF_ANY = fields.NUMBER16._replace(only_with=lambda board: not board[CLUES].keys().isdisjoint(board.cells))


GENRE = Genre(
    id="skyscrapers",
    names=("Skyscrapers",),
    rules=(Latin(),),
    clues=(Skyscraper,),
    digits=common.latin_digits,
    pzpr=Pzpr(
        link=(fields.Field(CLUES, places.rim, codecs.Number256()), _GIVENS_IF_ANY),
        file=(_GRID,),
        translators=(translators.GivenDigits(), Towers()),
        aliases=("building", "skyscraper"),
    ),
    penpa=Penpa(tag="skyscrapers"),
)
