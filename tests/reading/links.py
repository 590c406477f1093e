"""Links as a setter's tools would make them, from a rules text and shapes in SudokuPad's own notation."""

import json

import setterkit
from setterkit.formats import lzstring
from setterkit.grid import Cell

SUDOKU = "Normal sudoku rules apply. "
BOXES = [[[box // 3 * 3 + k // 3, box % 3 * 3 + k % 3] for k in range(9)] for box in range(9)]


def at(*names):
    cells = [Cell.parse(name) for name in names]
    return [sum(cell[axis] - 0.5 for cell in cells) / len(cells) for axis in (0, 1)]


def line(cells, color="#67F067", thickness=8):
    return "lines", {"wayPoints": [at(name) for name in cells.split()], "color": color, "thickness": thickness}


def arrow(cells, color="#AAAAAA"):
    return "arrows", {"wayPoints": [at(name) for name in cells.split()], "color": color, "thickness": 3}


def circle(cells, size=0.8, fill="#FFFFFF", **more):
    shape = {"center": at(*cells.split()), "width": size, "height": size, "rounded": True}
    return "overlays", shape | {"backgroundColor": fill, "borderColor": "#000000"} | more


def dot(cells, fill="#FFFFFF", **more):
    return circle(cells, 0.3, fill, **more)


def square(cell, size=0.8, fill="#CFCFCF"):
    return circle(cell, size, fill, rounded=False)


def text(cells, words):
    return "overlays", {"center": at(*cells.split()), "width": 0.25, "height": 0.25, "text": words}


def cage(cells, value=None):
    return "cages", {"cells": [[row - 1, col - 1] for row, col in map(Cell.parse, cells.split())], "value": value or ""}


def link(rules, *shapes, board=None, **metadata):
    document = (board or {"cells": [[{}] * 9] * 9, "regions": BOXES}) | {"metadata": {"rules": rules, **metadata}}
    for key, shape in shapes:
        document.setdefault(key, []).append(shape)
    return "https://sudokupad.app/scl" + lzstring.compress(json.dumps(document))


def read(rules, *shapes, **metadata):
    return setterkit.read(link(rules, *shapes, **metadata))


def clues(puzzle):
    """Return each rule but sudoku in short: its type, then its fields in the JSON's order."""

    def short(value):
        if isinstance(value, dict):
            return " ".join(map(short, value.values()))
        return " ".join(map(short, value)) if isinstance(value, list) else str(value)

    rules = json.loads(setterkit.write(puzzle, "json"))["rules"]
    return sorted(short({**rule, "look": []}).strip() for rule in rules if rule != {"type": "sudoku"})


def small_link(rules, rows, *shapes, **metadata):
    """Return a 4x4 sudoku with these rows of givens."""
    cells = [[{} if digit == "." else {"value": digit} for digit in row] for row in rows]
    boxes = [[[box // 2 * 2 + k // 2, box % 2 * 2 + k % 2] for k in range(4)] for box in range(4)]
    return link(rules, *shapes, board={"cells": cells, "regions": boxes}, **metadata)


def formulas(puzzle, *, allow_unread=False):
    assert allow_unread or not puzzle.unread, [one for one in puzzle.reading if not one.is_read]
    return [rule.formula for rule in puzzle.rules if rule.type == "formula"]
