"""A setter's word that some drawn marks are no clues."""

import re
from typing import NamedTuple

from msgspec import Struct

from setterkit.errors import InputError, quoted, suggestion
from setterkit.grid import Cell
from setterkit.marks.selecting import OTHER_MARKS, SELECTORS

BACKGROUND_IMAGE = "background_image"
_SELECTORS = (*SELECTORS, OTHER_MARKS, BACKGROUND_IMAGE)
_CALL = re.compile(r"""(\w+) ?\( ?(?:"([^"]+)"|'([^']+)')? ?\)""")


class MarkSelection(NamedTuple):
    selector: str
    colour: str | None
    cells: frozenset[Cell]


class Decoration(Struct, frozen=True, forbid_unknown_fields=True):
    """Marks that are no clues: a selector as in a formula, narrowed to the marks `at` one of some cells."""

    marks: str
    at: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.marks.strip() + (f" at {', '.join(self.at)}" if self.at else "")

    def selection(self) -> MarkSelection:
        call = _CALL.fullmatch(" ".join(self.marks.split()))
        if not call:
            raise InputError(f'the decoration {quoted(self.marks)} is not one selector, such as lines("grey")')
        if call[1] not in _SELECTORS:
            raise InputError(
                f"the decoration names no kind of mark: {quoted(call[1])}{suggestion(call[1], _SELECTORS)}"
            )
        return MarkSelection(call[1], call[2] or call[3], frozenset(map(Cell.parse, self.at)))
