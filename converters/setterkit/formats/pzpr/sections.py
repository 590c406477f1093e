"""The sections of a pzprv3 file: which token stands for what, at which places."""

import re
from collections.abc import Callable, Mapping
from itertools import chain
from typing import Any, ClassVar

from setterkit.errors import InputError, quoted
from setterkit.formats.pzpr import sheet as places
from setterkit.formats.pzpr.sheet import (
    BLOCK,
    BORDERS,
    CLUES,
    CORNER,
    FIRST_LARGER,
    FIRST_SMALLER,
    HOLES,
    LINES,
    MARKS,
    NO_SUM,
    NUMBERS,
    SHADES,
    STARS,
    UNKNOWN,
    Item,
    Lines,
    Sheet,
)
from setterkit.grid import Cell

Words = Mapping[str, tuple[str, Item] | None]
"""Tokens with a meaning of their own: the part and its item, or None for a note. Of two alike, the first is written."""


def number(token: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", token):
        raise InputError(f"the pzprv3 file has {quoted(token)}, which means nothing in that place")
    return int(token)


class Section:
    """Tokens that are one of the `words`, or else a number of the part `numbers`."""

    def __init__(
        self, what: str, lines: Callable[[Sheet], Lines], numbers: str | None, words: Words, blank: str = "."
    ) -> None:
        self.what, self.lines, self.numbers, self.words, self.blank = what, lines, numbers, words, blank

    @property
    def holds_clues(self) -> bool:
        parts = {self.numbers, *(meaning[0] for meaning in self.words.values() if meaning)}
        return not parts <= {None, NUMBERS, SHADES, LINES}

    def read(self, sheet: Sheet, place: Any, token: str) -> None:
        if token in self.words:
            if meaning := self.words[token]:
                sheet[meaning[0]][place] = meaning[1]
        elif token != self.blank:
            if self.numbers is None:
                raise InputError(f"the file's {self.what} cannot hold {quoted(token)}")
            sheet[self.numbers][place] = self.item(token)

    def token(self, sheet: Sheet, place: Any) -> str:
        item = sheet[self.numbers].get(place) if self.numbers else None
        for word, meaning in self.words.items():
            if meaning and sheet[meaning[0]].get(place) == meaning[1] and (item is None or meaning[0] == self.numbers):
                return word
        return self.blank if item is None else self.text(item)

    def item(self, token: str) -> Item:
        return number(token)

    def text(self, item: Item) -> str:
        return str(item)

    def finish(self, sheet: Sheet) -> None:
        """Work out what follows from the section, once it is read."""

    def prepare(self, sheet: Sheet) -> None:
        """Work out what the section needs, before it is written."""


class _Answers(Section):
    def read(self, sheet: Sheet, place: Any, token: str) -> None:
        super().read(sheet, place, token.partition("[")[0] or self.blank)  # pencil marks follow in brackets


class _Lists(Section):
    """Numbers joined by commas, with '-' for a '?'."""

    lengths: ClassVar[range] = range(1, 5)

    def item(self, token: str) -> Item:
        item = tuple(UNKNOWN if one in ("-", "-1") else number(one) for one in token.split(","))
        if len(item) not in self.lengths or not self.allows(item):
            raise InputError(f"the pzprv3 file has {quoted(token)}, which is not a clue of its genre")
        return item

    def allows(self, item: Item) -> bool:
        return bool(max(item) <= 8)

    def text(self, item: Item) -> str:
        return ",".join("-" if one == UNKNOWN else str(one) for one in item)


class _Arrows(_Lists):
    lengths = range(2, 3)

    def allows(self, item: Item) -> bool:
        return item[0] in range(5)


class _Sums(_Lists):
    lengths = range(2, 3)

    def allows(self, item: Item) -> bool:
        return True

    def read(self, sheet: Sheet, place: Any, token: str) -> None:
        if 0 not in place:
            super().read(sheet, place, token)
        elif place != CORNER and token not in (".", str(NO_SUM)):
            sheet[CLUES][place] = number(token)

    def token(self, sheet: Sheet, place: Any) -> str:
        if 0 not in place:
            return super().token(sheet, place)
        return "0" if place == CORNER else str(sheet[CLUES].get(place, NO_SUM))

    def text(self, item: Item) -> str:
        return ",".join(map(str, item))


class _Towers(_Answers):
    """Clues on the rim; inside, 'q3' is a given and '3' an answer."""

    @property
    def holds_clues(self) -> bool:
        return True

    def read(self, sheet: Sheet, place: Any, token: str) -> None:
        is_inside = 1 <= place.row <= sheet.rows and 1 <= place.col <= sheet.cols
        if is_inside and not token.startswith("q"):
            super().read(sheet, place, token)
        elif token != self.blank:
            sheet[CLUES][place] = _number_or_unknown(token.removeprefix("q"))

    def token(self, sheet: Sheet, place: Any) -> str:
        if (clue := sheet[CLUES].get(place)) is None:
            return super().token(sheet, place)
        is_inside = 1 <= place.row <= sheet.rows and 1 <= place.col <= sheet.cols
        return ("q" if is_inside else "") + ("-2" if clue == UNKNOWN else str(clue))


def _number_or_unknown(token: str) -> int:
    return UNKNOWN if token == "-2" else number(token)


class _Runs(Section):
    def item(self, token: str) -> Item:
        return _number_or_unknown(token.removeprefix("c"))  # a ticked clue

    def text(self, item: Item) -> str:
        return "-2" if item == UNKNOWN else str(item)


class _Rooms(Section):
    """A line with the number of rooms, then each cell's room."""

    def finish(self, sheet: Sheet) -> None:
        borders_from_labels(sheet)

    def prepare(self, sheet: Sheet) -> None:
        rooms = places.rooms(sheet)
        sheet[MARKS].update({cell: index for index, room in enumerate(rooms) for cell in room} | {CORNER: len(rooms)})


def borders_from_labels(sheet: Sheet) -> None:
    labels = sheet.parts.pop(MARKS, {})
    sheet[BORDERS].update(
        {pair: 1 for pair in chain(*places.edges(sheet)) if labels.get(pair[0]) != labels.get(pair[1])}
    )


class _Notes(Section):
    def read(self, sheet: Sheet, place: Any, token: str) -> None:
        pass


def _with_margin(far: Callable[[Sheet], Cell], beyond: int = 0) -> Callable[[Sheet], Lines]:
    return lambda sheet: places.block_of(*far(sheet), sheet.rows + beyond, sheet.cols + beyond)


_SHADING: Words = {"#": (SHADES, 1), "+": (SHADES, 0)}
_UNKNOWN: Words = {"-": (CLUES, UNKNOWN)}
_DRAWN: Words = {"1": (LINES, 1), "2": (LINES, 1), "-1": None}
_ANSWER_NOTES: Words = dict.fromkeys("+-=%c")

NUM = Section("clues", places.cells, CLUES, _UNKNOWN)
NUM_AND_HOLES = Section("clues", places.cells, CLUES, {**_UNKNOWN, "#": (HOLES, 1)})
ANUM = _Answers("answer", places.cells, NUMBERS, _ANSWER_NOTES)
SHADE = Section("answer", places.cells, None, _SHADING)
NUMSHADE = Section("grid", places.cells, CLUES, {**_UNKNOWN, **_SHADING})
WALL = Section("walls", places.edges, None, {"1": (BORDERS, 1)}, "0")
LINE = Section("lines", places.edges, None, _DRAWN, "0")
FENCE = Section("lines", places.edges_and_frame, None, _DRAWN, "0")
CUT = Section("walls", places.edges, None, {"X": (BORDERS, 1), "-X": (BORDERS, 1), **_DRAWN}, "0")
ROOM = _Rooms("rooms", lambda sheet: [[CORNER], *places.cells(sheet)], MARKS, {})
COLOUR_NOTES = _Notes("notes", places.cells, None, {}, "0")
BLOCKS = Section("grid", places.cells, None, {"*": (HOLES, 1)})
DOTS = Section("clues", places.edges, MARKS, {".": None}, "0")
SIGNS = Section(
    "clues", places.edges, MARKS, {"a": (MARKS, FIRST_SMALLER), "b": (MARKS, FIRST_LARGER), ".": (MARKS, UNKNOWN)}, "0"
)
STAR_COUNT = Section("star count", lambda _: [[CORNER]], STARS, {})
TAPA = _Lists("grid", places.cells, CLUES, _SHADING)
ARROWS = _Arrows("clues", places.cells, CLUES, {"#": (CLUES, (0, BLOCK))})
SUMS = _Sums("clues", _with_margin(lambda _: CORNER), CLUES, {})
TOWERS = _Towers("grid", _with_margin(lambda _: CORNER, 1), NUMBERS, _ANSWER_NOTES)
RUNS = _Runs(
    "grid", _with_margin(lambda sheet: Cell(1 - (sheet.rows + 1) // 2, 1 - (sheet.cols + 1) // 2)), CLUES, _SHADING
)
