"""From a puzzle to its text in a named format."""

from setterkit.errors import InputError, OnWarning, listed, quoted, suggestion
from setterkit.formats.enforced import record_unenforced
from setterkit.formats.losses import Losses
from setterkit.formats.opening import read
from setterkit.formats.spoilers import without_spoilers
from setterkit.formats.table import FORMATS, WRITTEN, format_module
from setterkit.puzzle import Puzzle
from setterkit.reading.app_settings import has_fog

LONG_LINK = 8000
_SHOW_FOG = ("sudokupad", "fpuzzles", "sudokumaker")


def write(puzzle: Puzzle, name: str, warn: OnWarning, *, lossy: bool = False, solution: bool = True) -> str:
    if name not in WRITTEN:
        advice = f"use {listed(WRITTEN, 'or')}{suggestion(name, WRITTEN)}"
        raise InputError(f"{quoted(name)} is not a format that can be written: {advice}")
    losses = Losses()
    if not solution and puzzle.solution and has_fog(puzzle) and name in _SHOW_FOG:
        losses.note("with no solution in the link, SudokuPad lifts the fog round wrong digits too")
    puzzle = puzzle if solution else without_spoilers(puzzle)
    text: str = format_module(name).write(puzzle, losses)
    if name != "json":
        record_unenforced(puzzle, lambda: read(text, lambda _: None) if FORMATS[name].has_prose else None, losses)
    losses.settle(FORMATS[name].title, lossy=lossy, warn=warn)
    if text.startswith("https://") and len(text) > LONG_LINK:
        warn(f"the link has {len(text):,} characters, and some apps will not open one of more than {LONG_LINK:,}")
    return text
