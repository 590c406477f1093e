"""The keys that hold a list of clues, each to and from rules."""

import re
from collections.abc import Iterator
from functools import partial

from msgspec import structs

from setterkit.drawing import BLACK, GREY, WHITE, Cage, standard
from setterkit.errors import quoted
from setterkit.formats.common.json_values import (
    Entry,
    UnfitError,
    as_entry,
    as_list,
    entry_or_empty,
    is_absent,
    list_or_empty,
    whole,
)
from setterkit.formats.fpuzzles.places import Places
from setterkit.formats.keyed.clues import arrow_path, arrows
from setterkit.formats.keyed.reader import Piece
from setterkit.formats.keyed.writer import says
from setterkit.grid import MAX_DIGIT, Cells
from setterkit.reading.fog_forms import LIGHT_LABEL
from setterkit.rules.base import Clue, Rule
from setterkit.rules.cages import Clone, Killer
from setterkit.rules.cells import Even, Maximum, Minimum, Odd, Quadruple
from setterkit.rules.houses import ExtraRegion, Windoku
from setterkit.rules.indexers import BoxIndexer, ColumnIndexer, RowIndexer
from setterkit.rules.lines.base import LineClue
from setterkit.rules.lines.sets import Between, Lockout, Nabner, Palindrome, Renban
from setterkit.rules.lines.steps import Entropic, Modular, Thermometer, Whisper
from setterkit.rules.lines.sums import Arrow, DoubleArrow, RegionSum, Zipper
from setterkit.rules.outside import LittleKiller, OutsideClue, Sandwich, Skyscraper, Slant, XSum
from setterkit.rules.pairs import ROMAN, BlackDot, PairSum, WhiteDot

_LINES: dict[str, type[LineClue]] = {
    "thermometer": Thermometer,
    "slowthermometer": Thermometer,
    "palindrome": Palindrome,
    "betweenline": Between,
    "whispers": Whisper,
    "renban": Renban,
    "regionsumline": RegionSum,
    "entropicline": Entropic,
    "modularline": Modular,
    "nabner": Nabner,
    "zipperline": Zipper,
    "doublearrow": DoubleArrow,
    "lockout": Lockout,
}
_SINGLE_CELLS: dict[str, type[Clue]] = {"odd": Odd, "even": Even, "minimum": Minimum, "maximum": Maximum}
_INDEXERS: dict[str, type[Clue]] = {"rowindexer": RowIndexer, "columnindexer": ColumnIndexer, "boxindexer": BoxIndexer}
_OUTSIDE: dict[str, type[OutsideClue]] = {"sandwichsum": Sandwich, "xsum": XSum, "skyscraper": Skyscraper}
_OTHERS = ("killercage", "difference", "ratio", "xv", "arrow", "quadruple", "littlekillersum", "clone", "extraregion")
_SLANTS: dict[str, Slant] = {"UL": "up-left", "UR": "up-right", "DL": "down-left", "DR": "down-right"}
_XV_TOTALS = {letters: total for total, letters in ROMAN.items()}

KEYS = (*_LINES, *_SINGLE_CELLS, *_INDEXERS, *_OUTSIDE, *_OTHERS)


def read_entry(key: str, item: object, places: Places) -> Iterator[Piece]:
    entry = as_entry(item)
    value, cells = entry.get("value"), places.cells(entry.get("cells"))
    if key in _LINES:
        yield from _lines(key, entry, places)
    elif key in _SINGLE_CELLS:
        yield _SINGLE_CELLS[key](cells=(places.cell(entry.get("cell")),))
    elif key in _INDEXERS:
        yield from (_INDEXERS[key](cells=(cell,)) for cell in cells)
    elif key in _OUTSIDE:
        if not is_absent(value):
            yield _OUTSIDE[key](at=places.cell(entry.get("cell")), value=whole(value))
    elif key == "littlekillersum":
        yield from _little_killer(entry, cells, places)
    elif key == "arrow":
        yield from arrows(cells, places.paths(entry.get("lines")), places.grid)
    elif key == "quadruple":
        digits = tuple(whole(digit, 0, MAX_DIGIT) for digit in as_list(entry.get("values")))
        yield Quadruple(cells=cells, digits=digits) if digits or not cells else standard.disc(cells, 0.7, WHITE, BLACK)
    elif key == "clone":
        yield Clone(cells=cells, copy=places.cells(entry.get("cloneCells")))
    elif key == "extraregion":
        yield ExtraRegion(cells=cells)
    elif key == "killercage" and LIGHT_LABEL.fullmatch(str(value)):
        yield Cage(cells=cells, label=str(value))
    elif key == "killercage":
        yield Killer(cells=cells, total=_total(value, places))
    elif key == "difference":
        yield WhiteDot(cells=cells, difference=1 if is_absent(value) else whole(value, 0, 1000))
    elif key == "ratio":
        yield BlackDot(cells=cells, ratio=2 if is_absent(value) else whole(value, 1, 1000))
    elif not is_absent(value):
        if (letter := str(value).upper()) not in ("X", "V"):
            raise UnfitError(f"{quoted(value, 30)} is neither X nor V")
        yield PairSum(cells=cells, total=_XV_TOTALS[letter])


def _lines(key: str, entry: Entry, places: Places) -> Iterator[Piece]:
    size, value = places.grid.rows, entry.get("value")
    if "lines" not in entry:
        raise UnfitError('it has no "lines"')
    if key != "whispers" and not is_absent(value):
        raise UnfitError(f"the meaning of its value {quoted(value, 30)} is not known")
    for path in filter(None, places.paths(entry["lines"])):
        if len(path) == 1:
            # The editor leaves these behind after a click. They say nothing, but a bulb or a circle shows.
            if key in ("thermometer", "betweenline"):
                yield standard.patch(path[0], 0.85, GREY if key == "thermometer" else WHITE, rounded=True, border=GREY)
        elif key == "whispers":
            yield Whisper(cells=path, gap=(size + 1) // 2 if is_absent(value) else whole(value, 0, 1000))
        elif key == "lockout":
            yield Lockout(cells=path, gap=size // 2)
        else:
            yield Thermometer(cells=path, slow=True) if key == "slowthermometer" else _LINES[key](cells=path)


def _little_killer(entry: Entry, cells: Cells, places: Places) -> Iterator[Piece]:
    if (direction := _SLANTS.get(str(entry.get("direction")))) is None:
        raise UnfitError("it has no direction")
    rule = LittleKiller(at=places.cell(entry.get("cell")), direction=direction, value=0)
    if cells and sorted(cells) != sorted(rule.reach(places.grid)):
        raise UnfitError(f"the cells of the clue at {rule.at} are not its diagonal")
    total = _total(entry.get("value"), places)
    yield rule.draw(places.grid)[-1] if total is None else structs.replace(rule, value=total)


def _total(value: object, places: Places) -> int | None:
    """The editor's solver takes a total of 0 as none, since its digits start at 1."""
    if is_absent(value):
        return None
    return whole(value) if 0 in places.grid.digit_range else whole(value) or None


def has_zero_total(document: Entry) -> bool:
    entries = (entry for key in ("killercage", "littlekillersum") for entry in list_or_empty(document.get(key)))
    return any(re.fullmatch("0+", str(entry_or_empty(entry).get("value")).strip()) for entry in entries)


def write_entries(rule: Rule, places: Places) -> tuple[str, list[Entry]] | None:
    """Return the key and the entries that mean just this rule, if there are any."""
    for key, entries in _candidates(rule, places):
        if says(partial(_read_entries, key, entries, places), rule, places.grid):
            return key, entries
    return None


def _read_entries(key: str, entries: list[Entry], places: Places) -> list[Piece]:
    pieces = [piece for entry in entries for piece in read_entry(key, entry, places)]
    if key in ("minimum", "maximum"):  # neighbours with the same mark are one clue
        return [_SINGLE_CELLS[key](cells=tuple(places.cell(entry["cell"]) for entry in entries))]
    return pieces


def _valued(entry: Entry, value: object, default: object = None) -> list[Entry]:
    return [entry if value == default else entry | {"value": str(value)}]


def _candidates(rule: Rule, places: Places) -> Iterator[tuple[str, list[Entry]]]:
    grid, kind = places.grid, type(rule)
    names = places.names(rule.cells) if isinstance(rule, Clue) else []
    cells: Entry = {"cells": names}
    yield from ((key, [{"cell": name} for name in names]) for key, one in _SINGLE_CELLS.items() if one is kind)
    yield from ((key, [cells]) for key, one in _INDEXERS.items() if one is kind)
    match rule:
        case Arrow():
            yield "arrow", [{"lines": [places.names(arrow_path(rule))], "cells": places.names(rule.bulb)}]
        case LineClue():
            lines = {"lines": [places.names(path) for path in rule.paths]}
            gap = rule.gap if isinstance(rule, Whisper) else None
            yield from ((key, _valued(lines, gap)) for key, one in _LINES.items() if one is kind)
        case LittleKiller():
            direction = next(letters for letters, slant in _SLANTS.items() if slant == rule.direction)
            entry = {"cell": places.name(rule.at), "cells": places.names(rule.reach(grid)), "direction": direction}
            yield "littlekillersum", _valued(entry, rule.value)
        case OutsideClue():
            at = {"cell": places.name(rule.at)}
            yield from ((key, _valued(at, rule.value)) for key, one in _OUTSIDE.items() if one is kind)
        case Killer():
            yield "killercage", _valued(cells, rule.total)
        case WhiteDot():
            yield "difference", _valued(cells, rule.difference, 1)
        case BlackDot():
            yield "ratio", _valued(cells, rule.ratio, 2)
        case PairSum():
            yield "xv", _valued(cells, ROMAN.get(rule.total))
        case Quadruple():
            yield "quadruple", [cells | {"values": list(rule.digits)}]
        case Clone():
            yield "clone", [cells | {"cloneCells": places.names(rule.copy)}]
        case ExtraRegion() | Windoku():
            yield "extraregion", [{"cells": places.names(group)} for group in rule.distinct_groups(grid)]
