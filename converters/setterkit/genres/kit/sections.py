"""The sections of a pzprv3 file: which token stands for what, at which places."""

import re
from collections.abc import Callable, Mapping
from itertools import chain
from typing import Any

from setterkit.errors import InputError, quoted
from setterkit.genres.kit import places
from setterkit.genres.kit.places import Lines
from setterkit.genres.kit.pzpr_board import (
    BORDERS,
    CLUES,
    CORNER,
    LINES,
    MARKS,
    NUMBERS,
    SHADES,
    UNKNOWN,
    Item,
    PzprBoard,
)

Words = Mapping[str, tuple[str, Item] | None]
"""Tokens with a meaning of their own: the part and its item, or None for a note. Of two alike, the first is written."""


def number(token: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", token):
        raise InputError(f"the pzprv3 file has {quoted(token)}, which means nothing in that place")
    return int(token)


class Section:
    """Tokens that are one of the `words`, or else a number of the part `numbers`."""

    gap = " "
    """What is written after each token."""

    def __init__(
        self, what: str, lines: Callable[[PzprBoard], Lines], numbers: str | None, words: Words, blank: str = "."
    ) -> None:
        self.what, self.lines, self.numbers, self.words, self.blank = what, lines, numbers, words, blank

    @property
    def holds_clues(self) -> bool:
        parts = {self.numbers, *(meaning[0] for meaning in self.words.values() if meaning)}
        return not parts <= {None, NUMBERS, SHADES, LINES}

    def tokens(self, line: str) -> list[str]:
        return line.split()

    def read(self, board: PzprBoard, place: Any, token: str) -> None:
        if token in self.words:
            if meaning := self.words[token]:
                board[meaning[0]][place] = meaning[1]
        elif token != self.blank:
            if self.numbers is None:
                raise InputError(f"the file's {self.what} cannot hold {quoted(token)}")
            board[self.numbers][place] = self.item(token)

    def token(self, board: PzprBoard, place: Any) -> str:
        item = board[self.numbers].get(place) if self.numbers else None
        for word, meaning in self.words.items():
            if meaning and board[meaning[0]].get(place) == meaning[1] and (item is None or meaning[0] == self.numbers):
                return word
        return self.blank if item is None else self.text(item)

    def item(self, token: str) -> Item:
        return number(token)

    def text(self, item: Item) -> str:
        return str(item)

    def finish(self, board: PzprBoard) -> None:
        """Work out what follows from the section, once it is read."""

    def prepare(self, board: PzprBoard) -> None:
        """Work out what the section needs, before it is written."""


class Answers(Section):
    def read(self, board: PzprBoard, place: Any, token: str) -> None:
        super().read(board, place, token.partition("[")[0] or self.blank)  # pencil marks follow in brackets


class _Notes(Section):
    def read(self, board: PzprBoard, place: Any, token: str) -> None:
        pass


class Lists(Section):
    """Numbers joined by commas, with '-' for a '?'."""

    def item(self, token: str) -> Item:
        item = tuple(UNKNOWN if one in ("-", "-1") else number(one) for one in token.split(","))
        if not self.allows(item):
            raise InputError(f"the pzprv3 file has {quoted(token)}, which is not a clue of its genre")
        return item

    def allows(self, item: Item) -> bool:
        return len(item) == 2

    def text(self, item: Item) -> str:
        return ",".join("-" if one == UNKNOWN else str(one) for one in item)


def number_or_unknown(token: str) -> int:
    return UNKNOWN if token == "-2" else number(token)


class _Rooms(Section):
    """A line with the number of rooms, then each cell's room."""

    def finish(self, board: PzprBoard) -> None:
        borders_from_labels(board)

    def prepare(self, board: PzprBoard) -> None:
        rooms = places.rooms(board)
        board[MARKS].update({cell: index for index, room in enumerate(rooms) for cell in room} | {CORNER: len(rooms)})


def borders_from_labels(board: PzprBoard) -> None:
    labels = board.parts.pop(MARKS, {})
    walls = (pair for pair in chain(*places.edges(board)) if labels.get(pair[0]) != labels.get(pair[1]))
    board[BORDERS].update(dict.fromkeys(walls, 1))


SHADE_WORDS: Words = {"#": (SHADES, 1), "+": (SHADES, 0)}
UNKNOWN_WORDS: Words = {"-": (CLUES, UNKNOWN)}
_DRAWN: Words = {"1": (LINES, 1), "2": (LINES, 1), "-1": None}
ANSWER_NOTES: Words = dict.fromkeys("+-=%c")

NUM = Section("clues", places.cells, CLUES, UNKNOWN_WORDS)
ANUM = Answers("answer", places.cells, NUMBERS, ANSWER_NOTES)
SHADE = Section("answer", places.cells, None, SHADE_WORDS)
NUMSHADE = Section("grid", places.cells, CLUES, {**UNKNOWN_WORDS, **SHADE_WORDS})
WALL = Section("walls", places.edges, None, {"1": (BORDERS, 1)}, "0")
LINE = Section("lines", places.edges, None, _DRAWN, "0")
FENCE = Section("lines", places.edges_and_frame, None, _DRAWN, "0")
CUT = Section("walls", places.edges, None, {"X": (BORDERS, 1), "-X": (BORDERS, 1), **_DRAWN}, "0")
NOTE = _Notes("notes", places.cells, None, {}, "0")
ROOM = _Rooms("rooms", lambda board: [[CORNER], *places.cells(board)], MARKS, {})
