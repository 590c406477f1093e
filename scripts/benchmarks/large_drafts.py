"""Large puzzles for the commands that set one, for formulas that build something, and for each puzz.link genre."""

import json
from collections.abc import Iterator
from functools import cache
from math import isqrt

import setterkit
from scripts.benchmarks.growing import SUDOKU, WHISPER, empty_link, ignore, stroke, sudokupad
from scripts.benchmarks.large_grids import SIDE, Document, document
from setterkit.formats import lzstring
from setterkit.formats.pzpr.genre_names import PZPR_GENRES, genre_named

SIDES = (25, SIDE)
"""On the largest grid the time may run out before the costly step is reached."""

_SIZES = ("area-beside", "some-area-beside", "group-size", "diagonal-group", "half-size", "room-loop-count")

FORMULAS = {
    "region sizes": "all(len(c.region) == c.digit for c in cells)",
    "distinct regions": "all(len(c.region) == 5 and distinct(c.region) for c in cells)",
    "one region": "r1c1 in r9c9.region and sum(c in r5c5.region for c in cells) == 70",
    "rectangular regions": 'all(has_shape(r, "rectangle") for r in regions)',
    "group sums": "all(sum(digits(g)) == 14 for g in shaded_groups)",
    "group count": "len(shaded_groups) == 30",
    "group shapes": "not any(same_shape(a, b) for a, b in pairs(shaded_groups))",
    "pentominoes": 'all(has_shape(g, "F pentomino") for g in shaded_groups)',
    "loop": "whisper(loop(), 5) and not touches_itself(loop())",
    "loop sum": "sum(digits(loop())) == 200",
    "path place": "way = path(r1c1, r9c9)\nodd(way[40]) and comes_before(way, r7c1, r3c3)",
    "path stretches": 'all(sum(digits(s)) == 10 for s in segments(path(r1c1, r9c9), "shade"))',
    "sorted path": "sorted(digits(path(r1c1, r9c9)))[3] == 2",
    "many paths": "disjoint(path(a, b) for a, b in zip(rows[0][:20], rows[8]))",
    "snake": "not crosses_itself(king_snake()) and len(king_snake()) == 200",
    "pairs of cells": "all(a.digit + b.digit != 19 for a, b in pairs(cells))",
}


def formulas() -> Iterator[tuple[str, Document]]:
    for side in SIDES:
        for title, formula in FORMULAS.items():
            yield (
                f"{title}, side {side}",
                document([{"type": "formula", "formula": formula}], side, digits=[1, 9]),
            )


def _as_document(link: str) -> Document:
    puzzle: Document = json.loads(setterkit.write(setterkit.read(link, on_warning=ignore), "json"))
    return puzzle


@cache
def _with_one_of_each_clue(name: str, side: int) -> Document:
    puzzle = _as_document(empty_link(name, side))
    clues = [
        {"type": kind.__struct_config__.tag, **json.loads(f"{{{kind.example}}}")} for kind in genre_named(name).clues
    ]
    return puzzle | {"rules": [*puzzle["rules"], *clues]}


def _with_spread_clues(name: str, step: int) -> Document | None:
    """Repeat the genre's first clue that stands in a cell. One that gives a size claims a quarter of its share."""
    puzzle = _with_one_of_each_clue(name, SIDE)
    models = [rule for rule in puzzle["rules"] if "at" in rule and "r0" not in rule["at"] and "c0" not in rule["at"]]
    is_crowded = step < SIDE and any(model["type"].startswith("room-") for model in models[:1])  # the grid is one room
    if not models or is_crowded or puzzle.get("unread"):
        return None
    model = models[0] | ({"value": step * step // 4} if models[0]["type"] in _SIZES else {})
    places = range(step // 2, SIDE, step)
    clues = [model | {"at": f"r{row}c{col}"} for row in places for col in places]
    return puzzle | {"rules": [*(rule for rule in puzzle["rules"] if rule not in models), *clues]}


def genres() -> Iterator[tuple[str, Document | str]]:
    for name in PZPR_GENRES:
        if name != "sudoku":
            yield f"empty {name}, side {SIDE}", empty_link(name, SIDE)
            yield f"bare {name}, side 30", _with_one_of_each_clue(name, 30)
            for step in (10, SIDE):
                if puzzle := _with_spread_clues(name, step):
                    yield f"{name} with a clue in every {step}th cell", puzzle


def _solved(side: int) -> list[list[int]]:
    box = isqrt(side)
    return [[(row * box + row // box + col) % side + 1 for col in range(side)] for row in range(side)]


def _rows(digits: list[list[int]]) -> Document:
    return {"digits": [" ".join(str(digit or ".") for digit in row) for row in digits]}


def drafts() -> Iterator[tuple[str, Document]]:
    """Yield grids that have a stored solution and nothing else. Digits that are few make a model that is soon built."""
    for side in SIDES:
        yield (
            f"empty sudoku, side {side}",
            document([{"type": "sudoku"}], side, digits=[1, side]) | {"solution": _rows(_solved(side))},
        )
        stripes = [[(row + col) % 4 + 1 for col in range(side)] for row in range(side)]
        rules: list[Document] = [
            {"type": "white-dot", "cells": ["r1c1", "r1c2"]},
            {"type": "killer", "cells": ["r2c1", "r2c2"], "total": 5},
        ]
        yield f"open grid, side {side}", document(rules, side, digits=[1, 4]) | {"solution": _rows(stripes)}
        rules = [{"type": "all-dots-given", "dot": "white"}]
        yield f"undrawn dots, side {side}", document(rules, side, digits=[1, 4]) | {"solution": _rows(stripes)}


def finished() -> Iterator[tuple[str, Document]]:
    """Yield valid puzzles, with nearly every digit given."""
    code = {"solution_code": {"instruction": "Row 2"}}
    for side in (25, 49):
        givens = [[digit if row != 1 else 0 for digit in digits] for row, digits in enumerate(_solved(side))]
        yield (
            f"full sudoku, side {side}",
            document([{"type": "sudoku"}], side, digits=[1, side]) | code | {"givens": _rows(givens)},
        )
    for side in SIDES:
        cells = [f"r{row}c{col}" for row in range(1, side + 1) for col in range(1, side + 1)]
        rules = [{"type": "odd" if place % 7 % 2 else "even", "cells": [cell]} for place, cell in enumerate(cells)]
        yield f"a clue in every cell, side {side}", document(rules, side, digits=[1, 2]) | code


def foggy() -> Iterator[tuple[str, Document]]:
    """Yield puzzles whose fog lifts a step at a time, along lines on which 1 and 2 take turns."""
    for side in SIDES:
        cells: list[list[Document]] = [[{"value": 1}, *[{}] * (side - 1)] for _ in range(side)]
        lines = [stroke(row, 0, side - 1, color="#67F067") for row in range(side)]
        text = "Fill the grid with the digits 1 to 2. " + WHISPER.replace("5", "1")
        fields = {"cells": cells, "lines": lines, "foglight": [[0, 0], [0, 1]], "metadata": {"rules": text}}
        puzzle = _as_document("https://sudokupad.app/scl" + lzstring.compress(json.dumps(fields)))
        yield f"fog, side {side}", puzzle | {"unread": []}  # no wording says that a row may repeat a digit


def unread() -> Iterator[tuple[str, str]]:
    """Yield links with sentences to propose readings of."""
    odd = "Neighbours on a green line are far apart, by {} or so. "
    for side, count in ((9, 1), (9, 100), (25, 3), (SIDE, 3)):
        lines = [stroke(row, 0, side - 1, color="#67F067") for row in range(side)]
        text = SUDOKU + "".join(map(odd.format, range(count)))
        yield f"{count} unread sentences, side {side}", sudokupad(side, text, lines=lines)
