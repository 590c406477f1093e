"""Puzzles on the largest grid: each rule type at its costliest, and each genre with few clues and with many."""

import json
from collections.abc import Iterator
from typing import Any

from setterkit.grid import MAX_SIDE
from setterkit.puzzle import MAX_LAYERS
from setterkit.rules import RULE_TYPES
from setterkit.rules.lines.base import LineClue

Document = dict[str, Any]
SIDE = MAX_SIDE
ONE_ROOM = ["1" * SIDE] * SIDE
_LAYERS = [
    {"name": "doublers"},
    *({"name": one, "kind": one} for one in ("loop", "walls", "paths", "bridges", "triangles")),
]
_AREAS = ("extra-region", "killer", "counting-circles", "unshaded-once", "maximum", "arrow", "column-indexer")
_OWN_GRIDS: dict[str, Document] = {
    "schrodinger": {"rows": 16, "cols": 16, "digits": [0, 16], "digits_per_cell": [1, 2]},
    "deconstruction": {"digits": [1, 6], "digits_per_cell": [0, 1]},
}


def document(rules: list[Document], side: int = SIDE, **grid: Any) -> Document:
    return {"version": 1, "grid": {"rows": side, "cols": side, **grid}, "rules": rules}


def snake(side: int) -> list[str]:
    return [f"r{row}c{col}" for row in range(1, side + 1) for col in range(1, side + 1)[:: 1 if row % 2 else -1]]


def rule_types() -> Iterator[tuple[str, Document]]:
    """Yield each rule type alone, over every cell if it lists cells."""
    for name, kind in RULE_TYPES.items():
        rule = {"type": name, **json.loads(f"{{{kind.example}}}")}
        if issubclass(kind, LineClue) or name in _AREAS:
            rule["cells"] = snake(SIDE)[1:]
        grid: Document = {"shading": True, "layers": [one for one in _LAYERS if one["name"] in _needs(rule)]}
        if kind.needs_digits:
            grid["digits"] = [0, 1] if name in ("no-three", "balance", "distinct-lines") else [1, 9]
        grid |= _OWN_GRIDS.get(name, {})
        yield name, document([rule], **grid)
        if grid.get("digits") == [1, 9]:
            # Few cells and many digits: the board is soon made, and the time goes into the rule.
            if len(rule.get("cells", ())) > SIDE:
                rule = rule | {"cells": snake(9)[1:]}
            yield f"{name}, 999 digits", document([rule], 9, **grid | {"digits": [1, 999]})


def _needs(rule: Document) -> tuple[str, ...]:
    kind = RULE_TYPES[rule["type"]]
    return (
        kind.layer_kind.kind,
        rule.get("other", ""),
        "loop" * ("loop" in rule["type"] and "wall" not in rule["type"]),
    )


def genres() -> Iterator[tuple[str, Document]]:
    def clues(kind: str, step: int, **fields: Any) -> list[Document]:
        places = range(1, SIDE + 1, step)
        return [{"type": kind, "at": f"r{row}c{col}", **fields} for row in places for col in places]

    def named(*kinds: str) -> list[Document]:
        return [{"type": kind} for kind in kinds]

    wall = [{"type": "connected", "of": "shaded"}, {"type": "no-2x2", "of": "shaded"}]
    scattered = [{"type": "no-touch"}, {"type": "connected", "of": "unshaded"}]
    walls, loop = _LAYERS[2:], _LAYERS[1:2]
    for step in (2, 10, SIDE):
        for value in (None, step * step // 2):
            title = f"{value or '?'} in every {step}th cell"
            islands = clues("island", step, value=value)
            yield f"Nurikabe, {title}", document([*named("all-islands-given"), *wall, *islands], shading=True)
            rectangles = clues("rectangle", step, value=value and step * step)
            yield f"Shikaku, {title}", document([*named("all-rectangles-given"), *rectangles], layers=walls)
        yield f"Kurodoko, {step}", document([*scattered, *clues("sight", step, value=150)], shading=True)
        yield f"Tapa, {step}", document([*wall, *clues("tapa", step, runs=[None])], shading=True)
        yield f"Slitherlink, {step}", document([*named("wall-loop"), *clues("wall-count", step, value=2)], layers=walls)
        yield f"Masyu, {step}", document([*named("single-loop"), *clues("pearl", step, colour="black")], layers=loop)
        counts = clues("room-count", step, value=3300)
        yield f"Heyawake, {step}", document([*scattered, *counts], shading=True, regions=ONE_ROOM)
        arrows = clues("arrow-count", step, value=3, direction="right")
        yield f"Yajilin, {step}", document([*named("loop-or-shaded"), *arrows], shading=True, layers=loop)
    for digit in (1, 9, 99, 999):
        givens = {"digits": [" ".join([str(digit), "."] * (SIDE // 2))] * SIDE}
        yield f"Fillomino of {digit}s", document(named("fillomino"), digits=[1, digit]) | {"givens": givens}
    yield "LITS in one room", document([*wall, *named("tetrominoes")], shading=True, regions=ONE_ROOM)
    yield "Ripple Effect", document(named("ripple", "room-digits"), digits=[1, SIDE])
    margin = [at for place in range(1, SIDE + 1) for at in (f"r0c{place}", f"r{place}c0")]
    yield "Nonogram", document([{"type": "shaded-runs", "at": at, "runs": [1] * 25} for at in margin], shading=True)
    yield "Sudoku", document(named("sudoku"), digits=[1, SIDE])
    for kind in ("sandwich", "x-sum", "skyscraper"):
        yield (
            f"{kind} on a Latin square",
            document([{"type": "latin"}, {"type": kind, "at": "r0c1", "value": 30}], 50, digits=[1, 50]),
        )
    for side in (4, SIDE):
        layers = [{"name": f"l{number}"} for number in range(MAX_LAYERS)]
        yield f"many layers, side {side}", document([], side, layers=layers)
