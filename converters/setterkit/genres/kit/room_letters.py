"""Rooms as old links give them, with one character a cell. That is read, and never written."""

from setterkit.genres.kit import codecs, fields, places, sections
from setterkit.genres.kit.pzpr_board import MARKS, Item


class _Characters(codecs.Codec):
    token = r"[0-9a-z]"

    def items(self, token: str) -> list[Item]:
        return [token]


FIELD = fields.Field(MARKS, places.cells, _Characters(), finish=sections.borders_from_labels)
