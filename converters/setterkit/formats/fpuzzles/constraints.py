"""The keys that hold a list of clues, each to and from rules."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import structs

from setterkit.drawing import BLACK, GREY, WHITE, Cage, standard
from setterkit.errors import quoted
from setterkit.formats.common.fog import LIGHT_LABEL
from setterkit.formats.common.json_values import BadEntryError, Entry, as_entry, entries_among, is_absent, whole
from setterkit.formats.fpuzzles.places import Places
from setterkit.formats.keyed.clues import arrows, as_digits, dot, pair_number
from setterkit.formats.keyed.reader import Piece
from setterkit.formats.keyed.writer import says
from setterkit.grid import Cells
from setterkit.rules.base import Rule
from setterkit.rules.cages import Clone, Killer
from setterkit.rules.cells import CellClue, Even, Maximum, Minimum, Odd, Quadruple
from setterkit.rules.houses import ExtraRegion, Windoku
from setterkit.rules.indexers import BoxIndexer, ColumnIndexer, Indexer, RowIndexer
from setterkit.rules.lines import sets, steps, sums
from setterkit.rules.lines.base import LineClue
from setterkit.rules.outside import LittleKiller, OutsideClue, Sandwich, Skyscraper, Slant, XSum
from setterkit.rules.pairs import ROMAN, BlackDot, PairSum, WhiteDot


class Key(NamedTuple):
    rule: type[Any]
    extension: str = ""
    """The name under which a userscript adds the constraint, if f-puzzles itself lacks it."""


KEYS = {
    "thermometer": Key(steps.Thermometer),
    "palindrome": Key(sets.Palindrome),
    "betweenline": Key(sets.Between),
    "odd": Key(Odd),
    "even": Key(Even),
    "minimum": Key(Minimum),
    "maximum": Key(Maximum),
    "sandwichsum": Key(Sandwich),
    "killercage": Key(Killer),
    "difference": Key(WhiteDot),
    "ratio": Key(BlackDot),
    "xv": Key(PairSum),
    "arrow": Key(sums.Arrow),
    "quadruple": Key(Quadruple),
    "littlekillersum": Key(LittleKiller),
    "clone": Key(Clone),
    "extraregion": Key(ExtraRegion),
    "whispers": Key(steps.Whisper, "German Whispers"),
    "renban": Key(sets.Renban, "Renban"),
    "regionsumline": Key(sums.RegionSum, "Region Sum Line"),
    "entropicline": Key(steps.Entropic, "Entropic Line"),
    "modularline": Key(steps.Modular, "Modular Line"),
    "zipperline": Key(sums.Zipper, "Zipper Line"),
    "nabner": Key(sets.Nabner, "Nabner"),
    "doublearrow": Key(sums.DoubleArrow, "Double Arrow"),
    "slowthermometer": Key(steps.Thermometer, "Slow Thermometer"),
    "lockout": Key(sets.Lockout, "Lockout"),
    "rowindexer": Key(RowIndexer, "Row Indexer"),
    "columnindexer": Key(ColumnIndexer, "Column Indexer"),
    "boxindexer": Key(BoxIndexer, "Box Indexer"),
    "xsum": Key(XSum, "X Sum"),
    "skyscraper": Key(Skyscraper, "Skyscraper"),
}
"""For reading and writing. A further line, cell mark or outside clue with no settings needs only its row."""

EXTENSIONS = {name: key.extension for name, key in KEYS.items() if key.extension}
_SLANTS: dict[str, Slant] = {"UL": "up-left", "UR": "up-right", "DL": "down-left", "DR": "down-right"}
_XV_TOTALS = {letters: total for total, letters in ROMAN.items()}


def read_entry(key: str, item: object, places: Places) -> Iterator[Piece]:
    entry, kind = as_entry(item), KEYS[key].rule
    value, cells = entry.get("value"), places.cells(entry.get("cells"))
    if kind is sums.Arrow:
        yield from arrows(cells, places.paths(entry.get("lines")), places.grid)
    elif issubclass(kind, LineClue):
        yield from _lines(key, entry, places)
    elif issubclass(kind, Indexer):
        yield from (kind(cells=(cell,)) for cell in cells)
    elif issubclass(kind, CellClue):
        yield kind(cells=(places.cell(entry.get("cell")),))
    elif kind is LittleKiller:
        yield from _little_killer(entry, cells, places)
    elif issubclass(kind, OutsideClue):
        if not is_absent(value):
            yield kind(at=places.cell(entry.get("cell")), value=whole(value))
    elif kind is Quadruple:
        digits = as_digits(entry.get("values"))
        yield Quadruple(cells=cells, digits=digits) if digits or not cells else standard.disc(cells, 0.7, WHITE, BLACK)
    elif kind is Clone:
        yield Clone(cells=cells, copy=places.cells(entry.get("cloneCells")))
    elif kind is Killer and LIGHT_LABEL.fullmatch(str(value)):
        yield Cage(cells=cells, label=str(value))
    elif kind is Killer:
        yield Killer(cells=cells, total=_total(value, places))
    elif kind in (WhiteDot, BlackDot):
        yield kind(cells=cells) if is_absent(value) else dot(kind, cells, value)
    elif kind is not PairSum:
        yield kind(cells=cells)
    elif not is_absent(value):
        if (letter := str(value).upper()) not in ("X", "V"):
            raise BadEntryError(f"{quoted(value, 30)} is neither X nor V")
        yield PairSum(cells=cells, total=_XV_TOTALS[letter])


def _lines(key: str, entry: Entry, places: Places) -> Iterator[Piece]:
    size, value = places.grid.rows, entry.get("value")
    if "lines" not in entry:
        raise BadEntryError('it has no "lines"')
    if key != "whispers" and not is_absent(value):
        raise BadEntryError(f"the meaning of its value {quoted(value, 30)} is not known")
    for path in filter(None, places.paths(entry["lines"])):
        if len(path) == 1:
            # The editor leaves these behind after a click. They say nothing, but a bulb or a circle shows.
            if key in ("thermometer", "betweenline"):
                yield standard.patch(path[0], 0.85, GREY if key == "thermometer" else WHITE, rounded=True, border=GREY)
        elif key == "whispers":
            yield steps.Whisper(cells=path, gap=(size + 1) // 2 if is_absent(value) else whole(value, 0, 1000))
        elif key == "lockout":
            yield sets.Lockout(cells=path, gap=size // 2)
        else:
            yield steps.Thermometer(cells=path, slow=True) if key == "slowthermometer" else KEYS[key].rule(cells=path)


def _little_killer(entry: Entry, cells: Cells, places: Places) -> Iterator[Piece]:
    if (direction := _SLANTS.get(str(entry.get("direction")))) is None:
        raise BadEntryError("it has no direction")
    rule = LittleKiller(at=places.cell(entry.get("cell")), direction=direction, value=0)
    if cells and sorted(cells) != sorted(rule.reach(places.grid)):
        raise BadEntryError(f"the cells of the clue at {rule.at} are not its diagonal")
    total = _total(entry.get("value"), places)
    yield rule.draw(places.grid)[-1] if total is None else structs.replace(rule, value=total)


def _total(value: object, places: Places) -> int | None:
    """The editor's solver takes a total of 0 as none, since its digits start at 1."""
    if is_absent(value):
        return None
    return whole(value) if 0 in places.grid.digit_range else whole(value) or None


def has_zero_total(document: Entry) -> bool:
    entries = (entry for key in ("killercage", "littlekillersum") for entry in entries_among(document.get(key)))
    return any(re.fullmatch("0+", str(entry.get("value")).strip()) for entry in entries)


def write_entries(rule: Rule, places: Places) -> tuple[str, list[Entry]] | None:
    """Return the key and the entries that mean just this rule, if there are any."""
    kind = ExtraRegion if isinstance(rule, Windoku) else type(rule)
    for key in (key for key, row in KEYS.items() if row.rule is kind):
        entries = _entries(rule, places)
        if says((piece for entry in entries for piece in read_entry(key, entry, places)), rule, places.grid):
            return key, entries
    return None


def _valued(entry: Entry, value: object) -> list[Entry]:
    return [entry if value is None else entry | {"value": str(value)}]


def _entries(rule: Rule, places: Places) -> list[Entry]:
    names = places.names(rule.reach(places.grid))
    cells: Entry = {"cells": names}
    match rule:
        case sums.Arrow():
            return [{"lines": [places.names((rule.start, *rule.cells))], "cells": places.names(rule.bulb)}]
        case LineClue():
            lines = [places.names(path) for path in rule.paths]
            return _valued({"lines": lines}, rule.gap if isinstance(rule, steps.Whisper) else None)
        case Indexer():
            return [{"cells": places.names(rule.cells)}]
        case CellClue():
            return [{"cell": name} for name in places.names(rule.cells)]
        case LittleKiller():
            direction = next(letters for letters, slant in _SLANTS.items() if slant == rule.direction)
            return _valued({"cell": places.name(rule.at), "cells": names, "direction": direction}, rule.value)
        case OutsideClue():
            return _valued({"cell": places.name(rule.at)}, rule.value)
        case Killer():
            return _valued(cells, rule.total)
        case PairSum():
            return _valued(cells, ROMAN.get(rule.total))
        case WhiteDot(difference=1) | BlackDot(ratio=2):
            return [cells]
        case WhiteDot() | BlackDot():
            return _valued(cells, pair_number(rule))
        case Quadruple():
            return [cells | {"values": list(rule.digits)}]
        case Clone():
            return [{"cells": places.names(rule.cells), "cloneCells": places.names(rule.copy)}]
    return [{"cells": places.names(group)} for group in rule.distinct_groups(places.grid)]
