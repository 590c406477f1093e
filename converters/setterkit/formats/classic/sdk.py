"""The .sdk files of SudoCue and SadMan Sudoku: header lines such as `#AAnn`, a grid, and perhaps sections."""

import re

from msgspec import structs

from setterkit.errors import InputError, OnWarning, quoted
from setterkit.formats.classic.givens import joined, note_progress, rows_of, sudoku_of
from setterkit.puzzle import Puzzle

_WHAT = "the .sdk file"
_PROGRESS = ("state", "pencilmarks", "colours", "colors")


def read(text: str, warn: OnWarning) -> Puzzle:
    sections: dict[str, list[str]] = {}
    name, authors = "puzzle", []
    for line in filter(None, map(str.strip, text.splitlines())):
        if line.startswith("#"):
            authors += [line[2:].strip()] if line.startswith("#A") else []
        elif heading := re.fullmatch(r"\[(.*)\]", line):
            name = heading[1].strip().lower()
            if name == "puzzle" and name in sections:
                raise InputError(f"{_WHAT} holds more than one puzzle; give each a file of its own")
        else:
            sections.setdefault(name, []).append(line)
    if "puzzle" not in sections and "state" in sections:
        raise InputError(f"{_WHAT} has only a solver's [State], which does not show the givens; add its [Puzzle]")
    puzzle = sudoku_of(joined(rows_of(sections.pop("puzzle", [])), _WHAT), _WHAT, sides=(4, 6, 8, 9))
    if sections.keys() & set(_PROGRESS):
        note_progress(warn)
    unread = tuple(f"the section {quoted(name)} of {_WHAT}" for name in sections if name not in _PROGRESS)
    return structs.replace(puzzle, author=", ".join(authors), unread=unread)


def remarks(text: str) -> str:
    """Return the headers that may state a rule: all but author, date, source, address, level and number.

    A line such as "#Anti-knight" only looks like a header, so one that starts as a word does is judged whole too.
    """
    headers = re.findall(r"^[ \t]*+#(?![ABSULN])[A-Z]?(.*)", text, re.MULTILINE)
    return "\n\n".join([*headers, *re.findall(r"^[ \t]*+#(?!Uhttp|Uwww)([A-Z][a-z].*)", text, re.MULTILINE)])
