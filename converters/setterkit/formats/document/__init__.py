"""The puzzle JSON."""

import json
from functools import cache
from typing import Any

import msgspec

from setterkit.drawing.limits import check_drawing
from setterkit.errors import InputError, OnWarning, bulleted
from setterkit.formats.common.jsontext import check_entries, parse_json
from setterkit.formats.common.plain import plain
from setterkit.formats.document.layout import laid_out
from setterkit.formats.document.typed import document_type
from setterkit.formats.losses import Losses
from setterkit.grid import Cell
from setterkit.puzzle import Puzzle


def read(text: str, warn: OnWarning) -> Puzzle:
    return from_plain(parse_json(text, "the JSON"))


def from_plain(document: Any) -> Puzzle:
    if isinstance(document, dict):
        if isinstance(version := document.get("version"), int) and version > 1:
            raise InputError(f"the puzzle is in format version {version}; upgrade setterkit to open it")
        check_entries("the puzzle", map(document.get, ("rules", "drawing")))
        document = {key: value for key, value in document.items() if value is not None and key != "$schema"}
    parse_cell = cache(Cell.parse)
    try:
        typed = msgspec.convert(document, document_type(), dec_hook=lambda _, name: parse_cell(str(name)))
    except (msgspec.ValidationError, UnicodeError) as error:
        from setterkit.formats.document.schema import faults

        raise InputError(bulleted("the puzzle JSON is not valid", faults(document) or [str(error)])) from None
    check_drawing(typed.drawing)
    return Puzzle(**msgspec.structs.asdict(typed))


def write(puzzle: Puzzle, losses: Losses) -> str:
    fields = plain(puzzle)
    document = {"version": puzzle.version} | {key: fields[key] for key in Puzzle.__struct_fields__ if key in fields}
    text = laid_out(document)
    # Half a surrogate pair, which links can hold, has no UTF-8 form; as an escape it is kept.
    return "".join(json.dumps(char)[1:-1] if "\ud800" <= char <= "\udfff" else char for char in text)
