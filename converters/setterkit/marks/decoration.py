"""A setter's word that some drawn marks are no clues."""

import ast
import warnings
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct

from setterkit.errors import InputError, quoted, suggestion
from setterkit.grid import Cell
from setterkit.marks.selectors import OTHER_MARKS, SELECTORS, Query, query_of

BACKGROUND_IMAGE = "background_image"
_SELECTORS = (*SELECTORS, OTHER_MARKS, BACKGROUND_IMAGE)


class MarkSelection(NamedTuple):
    query: Query
    cells: frozenset[Cell]

    @property
    def selector(self) -> str:
        return self.query.selector


class Decoration(Struct, frozen=True, forbid_unknown_fields=True):
    """Marks that are no clues: a selector as in a formula, narrowed to the marks `at` one of some cells."""

    marks: str
    at: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.marks.strip() + (f" at {', '.join(self.at)}" if self.at else "")

    def selection(self) -> MarkSelection:
        call = _call(" ".join(self.marks.split()))
        if not call or not isinstance(call.func, ast.Name):
            raise InputError(f'the decoration {quoted(self.marks)} is not one selector, such as lines("grey")')
        if (name := call.func.id) not in _SELECTORS:
            raise InputError(f"the decoration names no kind of mark: {quoted(name)}{suggestion(name, _SELECTORS)}")
        return MarkSelection(query_of(name, call), frozenset(map(Cell.parse, self.at)))


def _call(text: str) -> ast.Call | None:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings(action="ignore"):
        if isinstance(node := ast.parse(text, mode="eval").body, ast.Call):
            return node
    return None
