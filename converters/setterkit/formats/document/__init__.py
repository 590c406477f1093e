"""The puzzle JSON."""

import json
from functools import cache
from typing import Any

import msgspec

from setterkit.drawing.limits import check_drawing
from setterkit.errors import InputError, OnWarning, bulleted
from setterkit.formats.common.jsontext import check_entries, parse_json
from setterkit.formats.common.plain import plain
from setterkit.formats.document.typed import document_type
from setterkit.formats.losses import Losses
from setterkit.grid import Cell
from setterkit.puzzle import Puzzle

_ROW_LISTS = ("givens", "solution", "regions")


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
    text = _laid_out(document)
    # Half a surrogate pair, which links can hold, has no UTF-8 form; as an escape it is kept.
    return "".join(json.dumps(char)[1:-1] if "\ud800" <= char <= "\udfff" else char for char in text)


def _laid_out(value: Any, path: tuple[str, ...] = ()) -> str:
    """The one canonical way to write a document: one rule or row a line."""
    indent = "  " * len(path)
    if not value or not _is_spread(value, path):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, dict):
        lines = [f"{json.dumps(key)}: {_laid_out(item, (*path, key))}" for key, item in value.items()]
    else:
        lines = [json.dumps(item, ensure_ascii=False) for item in value]
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return opening + ",".join(f"\n{indent}  {line}" for line in lines) + f"\n{indent}{closing}"


def _is_spread(value: Any, path: tuple[str, ...]) -> bool:
    if path == ("grid",):
        return "regions" in value
    return not path or path[0] in (*_ROW_LISTS, "rules", "unread", "drawing") or path == ("grid", "regions")
