"""How a setter writes what to add or remove: `r1c1=5`, `white-dot r1c1 r1c2`, `killer r1c1 r2c1 total=9`."""

import re
from typing import Literal, NamedTuple, get_args, get_origin

import msgspec
from msgspec import structs

from setterkit.errors import InputError, listed, quoted, suggestion
from setterkit.generating.editing import GivenValue
from setterkit.grid import Cell, Cells, Grid
from setterkit.layers import CellLayer, layers_of
from setterkit.rules import RULE_TYPES
from setterkit.rules.base import Rule

_CELL = re.compile(r"r-?[0-9]+c-?[0-9]+", re.IGNORECASE)
_UNWRITTEN_FIELDS = ("cells", "at", "look", "when", "branches")
_LIST_FIELDS = ("digits", "totals", "runs", "only_in", "copy", "bulb", "area")


class Entry(NamedTuple):
    kind: str
    """A rule type, a kind of mark or a layer; empty for a given in whichever layer fits."""
    cells: Cells
    fields: dict[str, str]
    value: str | None
    """That of a given."""


def parsed(text: object) -> Entry:
    if not isinstance(text, str) or not text.strip():
        raise InputError('write a given as "r1c1=5", and a clue as "white-dot r1c1 r1c2"')
    words = re.sub(r"\s*([=,])\s*", r"\1", text).split()
    kind = "" if _CELL.match(words[0]) else words.pop(0).lower()
    cells: list[Cell] = []
    fields, value = {}, None
    for word in words:
        name, sign, right = word.partition("=")
        if sign and not _CELL.match(name):
            fields[name.lower().replace("-", "_")] = right
            continue
        if value is not None:
            raise InputError("write each given by itself")
        cells += map(Cell.parse, filter(None, name.split(",")))
        value = right if sign else None
    return Entry(kind, tuple(cells), fields, value)


def require_on_grid(cells: Cells, grid: Grid) -> None:
    for cell in cells:
        if cell not in grid:
            raise InputError(f"{cell} is not on the {grid.rows}x{grid.cols} grid")


def givens_in(entry: Entry, grid: Grid) -> list[GivenValue]:
    if entry.value is None or entry.fields:
        raise InputError('write a given as "r1c1=5" or "r1c1=shaded", and put a rule type before the cells of a clue')
    require_on_grid(entry.cells, grid)
    layers = [layer for layer in layers_of(grid, CellLayer) if entry.kind in ("", layer.name)]
    if not layers:
        raise InputError(f"the puzzle has no layer {quoted(entry.kind)}" if entry.kind else "the puzzle has no givens")
    offered = []
    for layer in layers:
        for choice in layer.choices:
            if entry.value.lower() in (layer.token(choice).lower(), layer.spoken(choice).lower()):
                return [GivenValue(layer.name, cell, choice) for cell in entry.cells]
        names = list(map(layer.spoken, layer.choices))
        offered += [f"{names[0]} to {names[-1]}"] if len(names) > 4 else names
    raise InputError(f"under these rules a cell is {listed(dict.fromkeys(offered), 'or')}, not {quoted(entry.value)}")


def rule_type(kind: str, others: tuple[str, ...]) -> type[Rule]:
    if kind not in RULE_TYPES:
        raise InputError(f"there is no rule type {quoted(kind)}{suggestion(kind, [*RULE_TYPES, *others])}")
    return RULE_TYPES[kind]


def rule_in(entry: Entry, kind: type[Rule]) -> Rule:
    """The fields are those of the JSON. An arrow's first cell is its bulb, unless `bulb` is given."""
    fields = {field.name: field for field in structs.fields(kind)}
    known = [name for name in fields if name not in _UNWRITTEN_FIELDS]
    values: dict[str, object] = {}
    for name, text in entry.fields.items():
        if name not in known:
            raise InputError(f"{entry.kind} has no field {quoted(name)}; it has {listed(known)}")
        values[name] = text.split(",") if name in _LIST_FIELDS else text
    cells = list(map(str, entry.cells))
    if "bulb" in fields and "bulb" not in values:
        values["bulb"], cells = cells[:1], cells[1:]
    if "at" in fields:
        if len(cells) != 1:
            raise InputError(f"{entry.kind} needs one cell")
        values["at"] = cells[0]
    elif "cells" in fields:
        values["cells"] = cells
    elif cells:
        raise InputError(f"{entry.kind} is a rule of the whole grid, and takes no cells")
    if missing := [f"{name}=..." for name, field in fields.items() if field.required and name not in values]:
        raise InputError(f"{entry.kind} needs {listed(missing)}")
    try:
        return msgspec.convert(values, kind, strict=False, dec_hook=lambda _, name: Cell.parse(name))
    except msgspec.ValidationError as error:
        name = str(error).rpartition("`$.")[2].rstrip("`").partition("[")[0]
        raise InputError(
            f"{quoted(entry.fields.get(name, ''))} cannot be its {name}{_choices(fields.get(name))}"
        ) from None


def _choices(field: structs.FieldInfo | None) -> str:
    return f", which is {listed(get_args(field.type), 'or')}" if field and get_origin(field.type) is Literal else ""
