"""The fields of a URL body: which codec lists which places."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import NamedTuple

from setterkit.genres.kit import codecs, places
from setterkit.genres.kit.codecs import Body, Codec
from setterkit.genres.kit.places import Lines
from setterkit.genres.kit.pzpr_board import BORDERS, CLUES, HOLES, PzprBoard


class Field(NamedTuple):
    part: str
    places: Callable[[PzprBoard], Lines]
    codec: Codec
    only_with: Callable[[PzprBoard], object] | None = None
    """Says whether the board needs this field, where a link may leave it out."""
    finish: Callable[[PzprBoard], None] | None = None
    """Works out what follows from the field, once it is read."""


def read_fields(fields: Iterable[Field], body: Body, board: PzprBoard) -> None:
    is_left_out: dict[str, bool] = {}
    for field in fields:
        if field.only_with and is_left_out.setdefault(field.part, not body.rest):
            continue
        spots = list(chain(*field.places(board)))
        items = zip(spots, field.codec.read(body, len(spots)))
        board[field.part].update((spot, item) for spot, item in items if item is not None)
        if field.finish:
            field.finish(board)


def write_fields(fields: Iterable[Field], board: PzprBoard) -> str:
    return "".join(
        field.codec.write([board[field.part].get(spot) for spot in chain(*field.places(board))])
        for field in fields
        if not field.only_with or field.only_with(board)
    )


def in_cells(codec: Codec) -> Field:
    return Field(CLUES, places.cells, codec)


def _number_cells(board: PzprBoard) -> Lines:
    """A room shows its number in the top one of its leftmost cells."""
    return [[min(room, key=lambda cell: (cell.col, cell.row)) for room in places.rooms(board)]]


BITS, THREES = codecs.Packed(2, 5), codecs.Packed(3, 3)

NUMBER16 = in_cells(codecs.Number16())
FOUR_CELL = in_cells(codecs.FourCell())
CIRCLES = in_cells(THREES)
BORDER = (Field(BORDERS, places.upright_edges, BITS), Field(BORDERS, places.level_edges, BITS))
ROOM_NUMBERS = Field(CLUES, _number_cells, codecs.Number16())
EMPTY = Field(HOLES, places.cells, BITS, lambda board: board[HOLES])
