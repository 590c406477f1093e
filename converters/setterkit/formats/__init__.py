"""Every format, in one table. A format is a module with `read(text, warn)`, `write(puzzle, losses)` or both."""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from msgspec import structs

from setterkit.errors import InputError, OnWarning, listed, quoted, suggestion
from setterkit.formats.detection import detect
from setterkit.formats.losses import Losses
from setterkit.puzzle import Puzzle, checked, without_answers
from setterkit.reading.remarks import success_message

LONG_LINK = 8000


class Format(NamedTuple):
    module: str
    title: str
    is_written: bool = True
    has_prose: bool = False
    """Whether its rules are read from a text, which `read` then takes as `rules_text`."""


FORMATS = {
    "json": Format("document", "JSON"),
    "sudokupad": Format("sudokupad", "a SudokuPad link", has_prose=True),
    "fpuzzles": Format("fpuzzles", "an f-puzzles link", has_prose=True),
    "sudokumaker": Format("sudokumaker", "a SudokuMaker link", has_prose=True),
    "penpa": Format("penpa", "a Penpa+ link", has_prose=True),
    "scf": Format("sudokupad.scf", "a SudokuPad scf link", is_written=False),
    "puzzlink": Format("pzpr.url", "a puzz.link link"),
    "pzprv3": Format("pzpr.file", "a pzprv3 file"),
    "text": Format("text", "a text grid"),
    "iss": Format("iss", "the text of Interactive Sudoku Solver"),
}
WRITTEN = [name for name, entry in FORMATS.items() if entry.is_written]


def _module(name: str) -> ModuleType:
    """Import a format when it is first used, which keeps the command quick to start."""
    return import_module(f"{__name__}.{FORMATS[name].module}")


def read(
    text: str, warn: OnWarning, kind: str | None = None, rules_text: str | None = None, rules_file: str | None = None
) -> Puzzle:
    name, content = detect(text)
    options = {"kind": kind} if name == "text" else {}
    if kind and not options:
        warn(f"the kind is only for plain text grids, and this is {FORMATS[name].title}")
    if rules_text is not None:
        if not FORMATS[name].has_prose:
            raise InputError(f"a rules text is read together with a link's drawing, and {FORMATS[name].title} has none")
        options["rules_text"] = rules_text
    puzzle = checked(_module(name).read(content, warn, **options))
    if rules_file is None:
        return puzzle
    from setterkit.formats.rules_file import settled

    def reread(edited: str) -> Puzzle:
        return checked(_module(name).read(content, lambda _: None, rules_text=edited))

    return settled(puzzle, rules_file, reread if FORMATS[name].has_prose else None, warn)


def write(puzzle: Puzzle, name: str, warn: OnWarning, *, lossy: bool = False, solution: bool = True) -> str:
    if name not in WRITTEN:
        advice = f"use {listed(WRITTEN, 'or')}{suggestion(name, WRITTEN)}"
        raise InputError(f"{quoted(name)} is not a format that can be written: {advice}")
    losses = Losses()
    text: str = _module(name).write(puzzle if solution else _without_solution(puzzle), losses)
    if not solution and FORMATS[name].has_prose and success_message(puzzle):
        losses.note("the success message was kept, and it may give the solution code away")
    losses.settle(FORMATS[name].title, lossy=lossy, warn=warn)
    if text.startswith("https://") and len(text) > LONG_LINK:
        warn(f"the link has {len(text):,} characters, and some apps will not open one of more than {LONG_LINK:,}")
    return text


def _without_solution(puzzle: Puzzle) -> Puzzle:
    """Leave out the answer, the expected code, and any copy of the answer that a format's extras carry."""

    def cleaned(extras: dict[str, object]) -> dict[str, object]:
        kept = {
            key: cleaned(value) if isinstance(value, dict) else value
            for key, value in extras.items()
            if key != "solution"
        }
        return {key: value for key, value in kept.items() if value != {}}

    return structs.replace(without_answers(puzzle), extras=cleaned(dict(puzzle.extras)))
