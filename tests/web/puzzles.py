"""Texts to paste into the page."""

import json

from setterkit.formats import lzstring
from tests.helpers import FIXTURES, document

FIVES = (FIXTURES / "five-on-a-side.json").read_text(encoding="utf-8")
EVEN_LINES = (FIXTURES / "formulas/even-lines.link").read_text(encoding="utf-8").strip()
EVEN_RULES = (FIXTURES / "formulas/even-lines.toml").read_text(encoding="utf-8")
EVEN_SENTENCE = "Every grey line has the same sum, and that sum is even."
EVEN_FORMULA = EVEN_RULES.split("'''")[1].strip()
SMALL = "1.3.\n3..2\n.1.3\n4..1"
TWO_SOLUTIONS = "..34\n3412\n..43\n4321"

ENDLESS = json.dumps(
    document(
        [{"type": "formula", "formula": "all(a.digit != b.digit for a, b in pairs(cells))"}],
        grid={"rows": 4, "cols": 4, "digits": [1, 15]},
        title="Pigeons",
    )
)
"""Sixteen pigeons in fifteen holes, which a SAT solver takes years to refute."""


def link(rules, title="Small", givens=SMALL, **fields):
    """Return a 4x4 grid as a SudokuPad link with this rules text."""
    cells = [[{"value": int(digit)} if digit != "." else {} for digit in row] for row in givens.split()]
    boxes = [[[top + row, left + col] for row in (0, 1) for col in (0, 1)] for top in (0, 2) for left in (0, 2)]
    content = {"cells": cells, "regions": boxes, "metadata": {"title": title, "author": title, "rules": rules}}
    return f"https://sudokupad.app/scl{lzstring.compress(json.dumps(content | fields))}"


SOLUTION = "1234341221434321"
GREY_LINES = [
    {"wayPoints": [[0.5, 0.5], [0.5, 3.5]], "color": "#aaaaaa", "thickness": 10},
    {"wayPoints": [[2.5, 0.5], [2.5, 1.5], [3.5, 1.5], [3.5, 0.5]], "color": "#aaaaaa", "thickness": 10},
]
BLUE_CIRCLES = [
    {"center": centre, "width": 0.8, "height": 0.8, "rounded": True, "backgroundColor": "#6699ff"}
    for centre in ([1.5, 1.5], [2.5, 2.5])
]


def drawn(rules, title="Drawn", givens=SMALL, **fields):
    """Return a link with a stored solution, two grey lines that sum to 10, and two blue circles that hold 4."""
    metadata = {"title": title, "author": title, "rules": f"Normal sudoku rules apply. {rules}", "solution": SOLUTION}
    return link("", givens=givens, metadata=metadata, **({"lines": GREY_LINES, "underlays": BLUE_CIRCLES} | fields))
