"""The table of forms, and the nouns for marks and for the items of a list."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from setterkit.language.types import CELL, MARK, NUMBER, OPEN, TEXT, Type
from setterkit.marks.selectors import SELECTORS

LEVELS = ("word", "noun", "product", "sum", "phrase", "clause", "joined", "whole")
"""From the tightest to the loosest. A "joined" has clauses with "and" or "or" between them."""
HOLES = ("x", "y", "z")
HOLE = re.compile(r"\{([xyz])(?::(\w+))?\}")

_USUAL_LEVEL_OF_HOLES = {"noun": "noun", "phrase": "sum", "clause": "phrase", "loop": "word"}

ITEM_NOUNS: dict[Type, str] = {CELL: "cell", MARK: "mark", NUMBER: "number", TEXT: "word", OPEN: "item"}
HOUSE_NOUNS = {"rows": "row", "cols": "column", "boxes": "box", "regions": "region"}

_ODD_NOUNS = {
    "thermos": "thermometer",
    "all_thermos": "thermometer of any look",
    "all_lines": "line of any look",
    "all_circles": "circle of any look",
    "all_cell_arrows": "cell arrow of any look",
    "lines_between_circles": "linking line",
    "inequalities": "inequality sign",
    "labels": "written label",
    "emoji": "emoji",
}
MARK_NOUNS = {name: _ODD_NOUNS.get(name, name.replace("_", " ").removesuffix("s")) for name in SELECTORS}
LOOKS = {"colour": "in the colour", "size": "of size", "outline": "with the outline", "label": "labelled"}
"""The words before each of a selector's options."""


class Form(NamedTuple):
    level: str
    formula: str
    english: str
    """With `{x:level}` for each hole."""


@cache
def forms() -> list[Form]:
    found, level = [], ""
    for line in (Path(__file__).parent / "forms.txt").read_text(encoding="utf-8").splitlines():
        if section := re.fullmatch(r"\[(\w+)\]", line):
            level = section[1]
        elif line and not line.startswith("#"):
            formula, english = line.split(" = ")
            usual = _USUAL_LEVEL_OF_HOLES.get(level, "")
            found.append(Form(level, formula, re.sub(r"\{([xyz])\}", rf"{{\1:{usual}}}", english)))
    return found


def plural(noun: str) -> str:
    head, of, rest = noun.partition(" of ")
    return f"{head}s{of}{rest}"


def name_for(noun: str) -> str:
    """Return the name in a formula of what the English calls "the line"."""
    return "the_" + noun.partition(" of ")[0].replace(" ", "_")
