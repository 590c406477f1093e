"""An instruction for a solution code, read against one grid."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from setterkit.errors import CodeError, listed, quoted
from setterkit.grid import DIGITS, SHADING, Answer, Cell, Cells, Grid
from setterkit.grid.answer import token
from setterkit.reading.grammar import Captures, Grammar

MAX_INSTRUCTION = 1000

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_WAYS = {"row": ("right", "left"), "column": ("down", "up")}


class Part(NamedTuple):
    layer: str
    cells: Cells
    words: str


class Instruction(NamedTuple):
    parts: tuple[Part, ...]
    length: int | None = None

    @property
    def words(self) -> str:
        """How the instruction was read."""
        return ", then ".join(part.words for part in self.parts)

    def needed(self, answer: Answer) -> Answer | None:
        """Return the entries of the answer that the code is made of, or None if it lacks one."""
        found: Answer = {}
        for layer, cells, _ in self.parts:
            if not answer.get(layer, {}).keys() >= set(cells):
                return None
            found.setdefault(layer, {}).update({cell: answer[layer][cell] for cell in cells})
        return found

    def code(self, answer: Answer) -> str:
        code = "".join(token(layer, answer[layer][cell]) for layer, cells, _ in self.parts for cell in cells)
        if self.length not in (None, len(code)):
            raise CodeError(f"the instruction asks for {self.length} characters, but {self.words} gives {len(code)}")
        return code


@cache
def _grammar() -> Grammar:
    return Grammar((Path(__file__).parent / "phrases.txt").read_text(encoding="utf-8"))


def read_instruction(text: str, grid: Grid) -> Instruction:
    grammar = _grammar()
    matches = grammar.match("INSTRUCTION", grammar.vocabulary.read(text)) if len(text) <= MAX_INSTRUCTION else []
    if not matches:
        raise CodeError(
            f"the instruction {quoted(text, 120)} was not understood; "
            'name rows and columns, as in "Row 4, then column 2" or "Is r4c1 shaded or unshaded, then its row"'
        )
    readings = list(dict.fromkeys(_instruction(captures, grid) for captures in matches))
    if len(readings) > 1:
        raise CodeError(f"the instruction can be read as {listed((quoted(one.words, 200) for one in readings), 'or')}")
    return readings[0]


def _instruction(captures: Captures, grid: Grid) -> Instruction:
    groups: list[list[tuple[str, str]]] = [[]]
    for capture in captures:
        if capture[0] == "^":
            groups.append([])
        else:
            groups[-1].append(capture)
    parts: list[Part] = []
    for group in groups[1:]:
        parts += _parts(group, parts, grid)
    stated = {int(value) for key, value in captures if key == "length"}
    stated |= {int(value) + 1 for key, value in captures if key == "digits"}
    if len(stated) > 1:
        raise CodeError(f"the instruction gives the code's length as both {listed(sorted(stated))}")
    if ("flags", "1") in captures and [part.layer for part in parts].count(SHADING) != 1:
        raise CodeError("the instruction asks for a letter, but does not say which cell it stands for")
    return Instruction(tuple(parts), min(stated, default=None))


def _parts(group: list[tuple[str, str]], earlier: list[Part], grid: Grid) -> list[Part]:
    slots = dict(group)
    if "flag" in slots:
        cell = Cell.parse(slots["flag"])
        if not grid.shading or cell not in grid:
            raise CodeError(f"the instruction asks for the shade of {cell}, but this grid has no such shaded cell")
        return [Part(SHADING, (cell,), f"the shade of {cell} (S or U)")]
    if not grid.digits:
        raise CodeError("the instruction asks for a row or column of digits, but this puzzle has none")
    parts = list(
        _lines(slots["axis"], [value for key, value in group if key == "line"], slots.get("way"), earlier, grid)
    )
    count = sum(len(part.cells) for part in parts)
    if int(slots.get("size", count)) != count:
        raise CodeError(f"the instruction speaks of {slots['size']} digits, but there are {count}")
    return parts


def _lines(axis: str, places: list[str], way: str | None, earlier: list[Part], grid: Grid) -> Iterator[Part]:
    forward, backward = _WAYS[axis]
    if way not in (None, forward, backward):
        raise CodeError(f"a {axis} cannot be read going {way}")
    count = grid.rows if axis == "row" else grid.cols
    for place in places:
        number = _line_number(place, axis, count, earlier)
        if not 1 <= number <= count:
            raise CodeError(f"the grid has no {axis} {number}")
        cells = grid.named_lines[f"{axis} {number}"]
        yield Part(DIGITS, cells[::-1] if way == backward else cells, f"{axis} {number} going {way or forward}")


def _line_number(place: str, axis: str, count: int, earlier: list[Part]) -> int:
    if place == "own":
        return earlier[-1].cells[0][axis == "column"]
    if place == "middle":
        if count % 2 == 0:
            raise CodeError(f"a grid with {count} {axis}s has no middle one")
        return (count + 1) // 2
    return count if place in ("last", "final") else _ORDINALS.index(place) + 1 if place in _ORDINALS else int(place)
