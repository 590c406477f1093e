"""Every format, in one table. A format is a module with `read(text, warn)`, `write(puzzle, losses)` or both."""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from setterkit.puzzle import Puzzle

Reread = Callable[[str], Puzzle]
"""Reads the same link under another rules text. Formats without a rules text have none."""


class Format(NamedTuple):
    module: str
    title: str
    is_written: bool = True
    has_prose: bool = False
    """Whether its rules are read from a text, which `read` then takes as `rules_text`."""
    has_remarks: bool = False
    """Whether it has comments that may state a rule, which its `remarks(text)` then returns."""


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
    "simple-sudoku": Format("classic.simple_sudoku", "a Simple Sudoku grid", is_written=False),
    "sdk": Format("classic.sdk", "an .sdk file", is_written=False, has_remarks=True),
    "sdx": Format("classic.sdx", "an .sdx file", is_written=False),
    "hodoku": Format("classic.hodoku", "a HoDoKu line", is_written=False),
    "opensudoku": Format("classic.opensudoku", "an OpenSudoku file", is_written=False, has_remarks=True),
    "sudoku-exchange": Format("classic.exchange", "a Sudoku Exchange link", is_written=False),
    "sudokuwiki": Format("classic.sudokuwiki", "a SudokuWiki link", is_written=False),
    "sudoku-coach": Format("classic.coach", "a sudoku.coach link", is_written=False),
    "solo": Format("solo", "a Solo id", is_written=False),
}
WRITTEN = [name for name, entry in FORMATS.items() if entry.is_written]


def format_module(name: str) -> ModuleType:
    """Import a format when it is first used, which keeps the command quick to start."""
    return import_module(f"{__package__}.{FORMATS[name].module}")
