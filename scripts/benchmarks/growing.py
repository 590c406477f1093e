"""Inputs that come in any size. Each takes a scale, and is ten times as large at ten times the scale."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from math import isqrt
from typing import Any, NamedTuple

import setterkit
from scripts.benchmarks.large_grids import Document, document, snake
from setterkit.formats import lzstring
from setterkit.formats.pzpr import query
from setterkit.formats.pzpr.genre_names import PZPR_GENRES, genre_named
from setterkit.genres.kit.pzpr_board import PzprBoard

SUDOKU = "Normal sudoku rules apply. "
WHISPER = "Adjacent digits on a green line differ by at least 5. "
THERMOMETER = "Digits increase along a thermometer from the bulb. "
ARROW = "Digits along an arrow sum to the digit in its circle. "
DOT = "Digits joined by a white dot are consecutive. "


class Input(NamedTuple):
    text: str
    rules_file: str | None = None


def sudokupad(side: int, text: str, **lists: Any) -> str:
    fields = {"cells": [[{}] * side] * side, "metadata": {"rules": text}, **lists}
    return "https://sudokupad.app/scl" + lzstring.compress(json.dumps(fields))


def ignore(warning: str) -> None:
    """Only the cost is of interest here."""


def _rewritten(text: str, format: str) -> str:
    return setterkit.write(setterkit.read(text, on_warning=ignore), format, lossy=True, on_warning=ignore)


def _side(scale: int) -> int:
    return isqrt(100 * scale)


def _spread(scale: int) -> list[tuple[int, int]]:
    """Return a place for each clue of three cells, all over a grid that grows with the scale."""
    return [(row, col) for row in range(_side(scale)) for col in range(0, _side(scale) - 2, 3)]


def _piled(scale: int) -> list[tuple[int, int]]:
    return [(row, 0) for row in range(0, _side(scale), 3)] * 4 * isqrt(scale)


def stroke(row: int, col: int, length: int = 2, **style: Any) -> Document:
    points = [[row + 0.5, col + 0.5], [row + 0.5, col + length + 0.5]]
    return {"wayPoints": points, "color": "#CFCFCF", "thickness": 12} | style


def disc(row: float, col: float, size: float = 0.8, **style: Any) -> Document:
    place = {"center": [row + 0.5, col + 0.5], "width": size, "height": size}
    return place | {"rounded": True, "backgroundColor": "#CFCFCF"} | style


_WHITE: Document = {"backgroundColor": "#FFFFFF", "borderColor": "#000000"}
_DRAWINGS: dict[str, tuple[str, Callable[[int, int], dict[str, list[Document]]]]] = {
    "whispers": (WHISPER, lambda row, col: {"lines": [stroke(row, col, color="#67F067")]}),
    "dots": (DOT, lambda row, col: {"overlays": [disc(row, col + 0.5, 0.3, **_WHITE)]}),
    "dots with text": (DOT, lambda row, col: {"overlays": [disc(row, col + 0.5, 0.3, text="1", **_WHITE)]}),
    "thermometers in pieces": (
        THERMOMETER,
        lambda row, col: {"lines": [stroke(row, col, 1), stroke(row, col + 1, 1)], "underlays": [disc(row, col)]},
    ),
    "arrows in pieces": (
        ARROW,
        lambda row, col: {
            "lines": [stroke(row, col, 1, thickness=3)],
            "arrows": [stroke(row, col + 1, 1, thickness=3)],
            "underlays": [disc(row, col, **_WHITE)],
        },
    ),
    "cages": (
        "Digits in a cage sum to the number in its corner. ",
        lambda row, col: {"cages": [{"cells": [[row, col], [row, col + 1]], "value": "9"}]},
    ),
}


def _drawn(name: str, places: Callable[[int], list[tuple[int, int]]]) -> Callable[[int], str]:
    def link(scale: int) -> str:
        text, shapes = _DRAWINGS[name]
        lists: dict[str, list[Document]] = {}
        for place in places(scale):
            for key, items in shapes(*place).items():
                lists.setdefault(key, []).extend(items)
        return sudokupad(_side(scale), text, **lists)

    return link


def _told(text: Callable[[int], str]) -> Callable[[int], str]:
    lines = [stroke(0, 0, color="#67F067")]
    return lambda scale: sudokupad(9, text(scale), lines=lines)


def _numbered(scale: int) -> str:
    return "".join(DOT.replace("are consecutive", f"differ by {gap}") for gap in range(10 * scale))


def _repeated(piece: str, start: str = "", end: str = "x") -> Callable[[int], str]:
    return _told(lambda scale: start + piece * (490 * scale // len(piece)) + end)


_NESTINGS = {
    "conditions": ("", "if r1c1 is odd then ", "r2c2 is {}"),
    "alternatives": ("", "r1c1 is odd or r3c3 is even and ", "r2c2 is {}"),
    "neighbours": ("Every cell ", "that is next to a cell ", "on a green line is greater than {}"),
    "sums": ("r1c1 is ", "the sum of r2c2 and ", "{}"),
    "arithmetic": ("r1c1 is ", "r2c2 plus r3c3 times ", "{}"),
    "numbers": ("Digits on a green line are ", "1, 2, ", "or {}"),
    "brackets": ("Digits on a green line ", "(green) ", "sum to {}"),
    "predicates": ("Digits on a green line ", "are odd and do not repeat and ", "sum to {}"),
    "subjects": ("Digits ", "on a green line and digits ", "in row 1 are less than {}"),
}
"""A start, a piece that can be attached in several ways however often it comes, and an end with a number."""


def _nested(name: str, words: int, number: int) -> str:
    start, piece, end = _NESTINGS[name]
    return f"{start}{piece * max(1, words // len(piece.split()))}{end.format(number)}. "


def _one_sentence(name: str) -> Callable[[int], str]:
    """At scale 20 it is just short enough to be matched."""
    return _told(lambda scale: _nested(name, 5 * scale, 9))


def _many_sentences(name: str) -> Callable[[int], str]:
    return _told(lambda scale: "".join(_nested(name, 20, number) for number in range(4 * scale)))


def _variant(format: str) -> Callable[[int], str]:
    def text(scale: int) -> str:
        kinds = ("thermometer", "whisper", "killer", "renban")
        rules = [
            {"type": kinds[row % 4], "cells": [f"r{row + 1}c{col + step}" for step in (1, 2, 3)]}
            for row, col in _spread(scale)
        ]
        puzzle = document([{"type": "latin"}, *rules], _side(scale), digits=[1, _side(scale)])
        return _rewritten(json.dumps(puzzle), format)

    return text


def _long(kind: str) -> Callable[[int], str]:
    return lambda scale: json.dumps(
        document([{"type": kind, "cells": snake(_side(scale))}], _side(scale), digits=[1, 9])
    )


def _genre(
    name: str, unit: str, cells_a_unit: int, before: Callable[[int], str] = lambda _: ""
) -> Callable[[int], str]:
    def link(scale: int) -> str:
        side = _side(scale)
        return f"https://puzz.link/p?{name}/{side}/{side}/{before(side)}{unit * (side * side // cells_a_unit)}"

    return link


def _converted(link: Callable[[int], str], format: str) -> Callable[[int], str]:
    return lambda scale: _rewritten(link(scale), format)


def empty_link(name: str, side: int) -> str:
    return f"https://puzz.link/p?{query.write(genre_named(name), PzprBoard(side, side))}"


def _empty_genre(name: str, scale: int) -> str:
    return empty_link(name, _side(scale))


def _no_walls(side: int) -> str:
    return "0" * 2 * -(-side * (side - 1) // 5)


def _all_walls(side: int) -> str:
    return "v" * 2 * -(-side * (side - 1) // 5)


def _formula(scale: int) -> str:
    rule = {"type": "formula", "formula": "\n".join(f"r1c1.digit + r2c2.digit != {n}" for n in range(3 * scale))}
    return json.dumps(document([rule], 9, digits=[1, 9]))


def _settled(scale: int) -> Input:
    sentences = [f"Wombat number {number} is asleep." for number in range(10 * scale)]
    entries = "".join(f'[[sentence]]\ntext = "{sentence}"\ntalk = true\n' for sentence in sentences)
    return Input(sudokupad(9, " ".join(sentences)), f"version = 1\n{entries}")


def _coded(scale: int) -> str:
    code = {"instruction": ", then ".join(["row 1"] * -(-scale // 2))}
    return json.dumps(document([], 9, digits=[1, 9]) | {"solution_code": code})


def inputs() -> Iterator[tuple[str, Callable[[int], str | Input]]]:
    """At scale 1 a grid has 100 cells, and a rules text 500 characters."""
    for name in _DRAWINGS:
        yield f"drawing: {name}", _drawn(name, _spread)
        yield f"pile: {name}", _drawn(name, _piled)
    yield "text: rules", _repeated(SUDOKU + DOT + "Have fun! ")
    yield (
        "text: numbered rules",
        _told(_numbered),
    )
    yield "text: one sentence", _repeated("digits on a green line differ by at least 5 and ")
    yield "text: a list of cells", _repeated("r1c1, ", "The cells ", "and r2c2 are shaded.")
    yield "text: a genre", _repeated("Standard Nurikabe rules apply. ")
    yield "text: a code instruction", _repeated("Row 1. ", "Solution code: ")
    for piece in ("a", "1", " ", ".", "(", "()", "a:", "1 ", "*", "\n", "a\n", "the a-", "very "):
        yield f"text: {piece!r} over and over", _repeated(piece, "Digits ")
    for name in _NESTINGS:
        yield f"grammar: {name}, in one sentence", _one_sentence(name)
        yield f"grammar: {name}, in many", _many_sentences(name)
    for format in ("json", "sudokupad", "fpuzzles", "sudokumaker", "penpa"):
        yield f"format: {format}", _variant(format)
    for kind in ("thermometer", "renban", "killer", "palindrome", "maximum"):
        yield f"one clue: {kind}", _long(kind)
    for name, unit, cells in (
        ("nurikabe", "2h", 3),
        ("shikaku", "3h", 3),
        ("slither", "2g", 2),
        ("fillomino", "3h", 3),
        ("hitori", "123", 3),
        ("akari", "b", 3),
        ("yajilin", "41b", 3),
        ("tapa", "2h", 3),
        ("mashu", "5", 3),
        ("kakuro", "33l", 3),
    ):
        yield f"genre: {name}", _genre(name, unit, cells)
        for format in ("sudokupad", "penpa"):
            yield f"genre as {format}: {name}", _converted(_genre(name, unit, cells), format)
    yield "genre: heyawake", _genre("heyawake", "0", 1, _all_walls)
    yield "genre: lits", _genre("lits", "", 1, _no_walls)
    for name in PZPR_GENRES:
        if name != "sudoku":
            yield f"empty genre: {name}", partial(_empty_genre, name)
    yield "formula", _formula
    yield "rules file", _settled
    yield "code instruction", _coded
