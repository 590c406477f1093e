"""From a puzzle to its text in a named format."""

from msgspec import structs

from setterkit.errors import InputError, OnWarning, listed, quoted, suggestion
from setterkit.formats.common.fog import has_fog
from setterkit.formats.common.json_values import entry_or_empty
from setterkit.formats.fog_and_cages import record_unenforced
from setterkit.formats.losses import Losses
from setterkit.formats.reader import read
from setterkit.formats.spoilers import without_spoilers
from setterkit.formats.table import FORMATS, WRITTEN, format_module
from setterkit.formats.uneven_cells import with_single_digits
from setterkit.puzzle import Puzzle

LONG_LINK = 8000
_SHOW_FOG = ("sudokupad", "fpuzzles", "sudokumaker")
_MESSAGE_PLACES = {
    "sudokupad": ("sudokupad", "metadata", "msgcorrect"),
    "fpuzzles": ("sudokupad", "metadata", "msgcorrect"),
    "sudokumaker": ("sudokumaker", "messages", "completion"),
}


def write(puzzle: Puzzle, name: str, warn: OnWarning, *, lossy: bool = False, solution: bool = True) -> str:
    if name not in WRITTEN:
        advice = f"use {listed(WRITTEN, 'or')}{suggestion(name, WRITTEN)}"
        raise InputError(f"{quoted(name)} is not a format that can be written: {advice}")
    losses = Losses()
    if not solution and puzzle.solution and has_fog(puzzle) and name in _SHOW_FOG:
        losses.note("with no solution in the link, SudokuPad lifts the fog round wrong digits too")
    puzzle = _with_message_for(name, puzzle) if solution else without_spoilers(puzzle)
    if name != "json":
        puzzle = with_single_digits(puzzle, losses)
    text: str = format_module(name).write(puzzle, losses)
    if name != "json":
        record_unenforced(puzzle, lambda: read(text, lambda _: None) if FORMATS[name].has_prose else None, losses)
    losses.settle(FORMATS[name].title, lossy=lossy, warn=warn)
    if text.startswith("https://") and len(text) > LONG_LINK:
        warn(f"the link has {len(text):,} characters, and some apps will not open one of more than {LONG_LINK:,}")
    return text


def _with_message_for(name: str, puzzle: Puzzle) -> Puzzle:
    """Move another app's success message to where this format's writer looks for one."""
    if not FORMATS[name].has_prose:
        return puzzle
    extras = {app: dict(kept) for app, kept in puzzle.extras.items()}
    messages = [extras.get("penpa", {}).pop("successMessage", None)]
    for app, table, key in sorted(set(_MESSAGE_PLACES.values())):
        entries = dict(entry_or_empty(extras.get(app, {}).pop(table, None)))
        messages.append(entries.pop(key, None))
        if entries:
            extras[app][table] = entries
    if not (message := next(filter(None, messages), None)):
        return puzzle
    if name == "penpa":
        extras.setdefault(name, {})["successMessage"] = message
    else:
        app, table, key = _MESSAGE_PLACES[name]
        extras.setdefault(app, {}).setdefault(table, {})[key] = message
    return structs.replace(puzzle, extras=extras)
