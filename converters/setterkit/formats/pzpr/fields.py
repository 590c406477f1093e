"""The fields of a URL body: which codec lists which places."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import NamedTuple

from setterkit.formats.pzpr import codecs
from setterkit.formats.pzpr import sheet as places
from setterkit.formats.pzpr.codecs import Body, Codec
from setterkit.formats.pzpr.sheet import BORDERS, CLUES, CORNER, HOLES, MARKS, STARS, Lines, Sheet
from setterkit.grid import Cell


class Field(NamedTuple):
    part: str
    places: Callable[[Sheet], Lines]
    codec: Codec
    only_with: Callable[[Sheet], object] | None = None
    """Says whether the sheet needs this field, where a link may leave it out."""


def read_fields(fields: Iterable[Field], body: Body, sheet: Sheet) -> None:
    is_left_out: dict[str, bool] = {}
    for field in fields:
        if field.only_with and is_left_out.setdefault(field.part, not body.rest):
            continue
        spots = list(chain(*field.places(sheet)))
        items = zip(spots, field.codec.read(body, len(spots)))
        sheet[field.part].update((spot, item) for spot, item in items if item is not None)


def write_fields(fields: Iterable[Field], sheet: Sheet) -> str:
    return "".join(
        field.codec.write([sheet[field.part].get(spot) for spot in chain(*field.places(sheet))])
        for field in fields
        if not field.only_with or field.only_with(sheet)
    )


def in_cells(codec: Codec) -> Field:
    return Field(CLUES, places.cells, codec)


def _strips(sheet: Sheet) -> Lines:
    """A kakuro's margin cells that a run follows."""
    above = [Cell(0, col) for col in range(1, sheet.cols + 1) if Cell(1, col) not in sheet[CLUES]]
    return [above, [Cell(row, 0) for row in range(1, sheet.rows + 1) if Cell(row, 1) not in sheet[CLUES]]]


_BITS, _THREES = codecs.Packed(2, 5), codecs.Packed(3, 3)

NUMBER16 = in_cells(codecs.Number16())
GIVENS_IF_ANY = NUMBER16._replace(only_with=lambda sheet: not sheet[CLUES].keys().isdisjoint(sheet.cells))
FOUR_CELL = in_cells(codecs.FourCell())
CIRCLES = in_cells(_THREES)
BORDER = (Field(BORDERS, places.upright_edges, _BITS), Field(BORDERS, places.level_edges, _BITS))
BORDER_IF_ANY = tuple(field._replace(only_with=lambda sheet: sheet[BORDERS]) for field in BORDER)
EMPTY = Field(HOLES, places.cells, _BITS, lambda sheet: sheet[HOLES])
ROOM_NUMBERS = Field(CLUES, lambda sheet: [list(map(places.number_cell, places.rooms(sheet)))], codecs.Number16())
DOTS = Field(MARKS, places.edges, _THREES)
SIGNS = Field(MARKS, places.edges, codecs.Minarism())
RIM = Field(CLUES, places.rim, codecs.Number256())
RUN_SLOTS = Field(CLUES, places.run_slots, codecs.Number256())
KAKURO = (in_cells(codecs.KakuroBlocks()), Field(CLUES, _strips, codecs.KakuroStrip()))
STAR_COUNT = Field(STARS, lambda _: [[CORNER]], codecs.Segment())
ROOM_LETTERS = Field(MARKS, places.cells, codecs.Characters())
"""The old form of LITS, under the flag d. It is read, and never written."""
