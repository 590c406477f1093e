"""docs/rules.md, from the rule classes."""

import json
from collections.abc import Iterator
from inspect import getdoc
from pathlib import Path
from types import ModuleType
from typing import Any

from msgspec import structs

import setterkit
from setterkit.rules import RULE_TYPES, families
from setterkit.rules.base import Rule
from setterkit.rules.binary import BinaryRule
from setterkit.rules.schrodinger import Schrodinger

PAGE = Path(__file__).parents[2] / "docs" / "rules.md"
COMMON_FIELDS = ("layer", "when", "look", "shade")

INTRODUCTION = """\
# Rules

Every rule type, with an example of its JSON on a 6x6 grid and the sentence that states it in a link.
`python -m scripts.generate` writes this page from the rule classes; edit those, not the page.

## What all rules share

| Field | On | Meaning |
| --- | --- | --- |
| `when` | any rule | The rule holds only if some cells all have a shade: `{"shade": "shaded", "cells": ["r1c1"]}`. \
Without `cells`, they are the clue's own. |
| `shade` | any drawn clue | The rule holds, and its cells must also have this shade: `shaded` or `unshaded`. |
| `within` | the rules that list it | The rule holds only for pairs of cells that both have this shade. |
| `layer` | any rule that speaks of shades | The two-state layer that is meant, by default `shading`. \
A rule about a loop or walls means the layer `loop` or `walls`. A `when` has a `layer` of its own. |
| `look` | any rule | The setter's own shapes for the clue, in place of the standard drawing. |

A cell's **digit** is what the solver writes in it. Its **value** is what it counts as, which is the digit unless a
`cell-value` rule says otherwise. Each description says which it means. Sums and comparisons are of values, and rules
against repeats are of digits: in a cage, a doubled 2 may stand beside a 4, but not beside another 2.

A line lists every cell that it passes, in order, and a closed line ends with its first cell. `branches` are further
paths that share a cell with the line. Rows and columns 0 and n+1 are the margin: the clue `at` r0c3 is above column 3.
"""


def page() -> str:
    return "\n".join([INTRODUCTION, *(line for family in families() for line in _family(family))])


def _family(family: ModuleType) -> Iterator[str]:
    yield f"## {(getdoc(family) or '').splitlines()[0].rstrip('.')}\n"
    for name, kind in RULE_TYPES.items():
        if kind.__module__ == family.__name__:
            yield from _entry(name, kind)


def example_of(name: str) -> dict[str, Any]:
    return {"type": name, **json.loads(f"{{{RULE_TYPES[name].example}}}")}


def _entry(name: str, kind: type[Rule]) -> Iterator[str]:
    example = example_of(name)
    puzzle = setterkit.read(json.dumps({"version": 1, "grid": _grid_for(kind), "rules": [example]}))
    yield f"### `{name}`\n\n{getdoc(kind)}\n\n```json\n{json.dumps(example)}\n```\n"
    if optional := [field for field in structs.fields(kind) if not field.required and field.name not in COMMON_FIELDS]:
        defaults = (f"`{field.name}` (default `{json.dumps(field.default)}`)" for field in optional)
        yield f"Optional: {', '.join(defaults)}.\n"
    yield f"> {puzzle.rules[0].wording(puzzle.grid)}\n"


def _grid_for(kind: type[Rule]) -> dict[str, Any]:
    digits = [0, 1] if issubclass(kind, BinaryRule) else [0, 6] if kind is Schrodinger else [1, 6]
    layers = [
        {"name": "doublers"},
        *({"name": one, "kind": one} for one in ("loop", "walls", "paths", "bridges", "triangles")),
    ]
    return {"rows": 6, "cols": 6, "digits": digits, "shading": True, "layers": layers}
