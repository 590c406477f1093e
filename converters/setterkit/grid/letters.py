"""Letters that stand for numbers."""

import unicodedata

from setterkit.grid.cell import Cell

LETTERS = "letters"
MOST_LETTERS = 52

_ROW = 100_000
"""No cell's name has so many figures."""


class Letter(Cell):
    """Where an answer holds a letter's number: a place off the board, whose name is the letter."""

    __slots__ = ()

    @classmethod
    def of(cls, sign: str) -> "Letter":
        return cls(_ROW, ord(sign))

    def __repr__(self) -> str:
        return chr(self.col)


def is_letter(sign: str) -> bool:
    """Any alphabet will do, and so will a symbol such as a star."""
    is_plain = len(sign) == 1 and unicodedata.is_normalized("NFKC", sign)
    return is_plain and (sign.isalpha() or unicodedata.category(sign) == "So")


def place_named(name: str) -> Cell:
    """Return the cell, or the letter, that a report names."""
    return Letter.of(name) if is_letter(name) else Cell.parse(name)
