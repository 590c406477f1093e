"""Text with one puzzle a line."""

import re
from collections.abc import Iterable, Iterator

from setterkit.formats.pasted import document_in, tidied
from setterkit.formats.pasted.escapes import without_markup
from setterkit.formats.pasted.links import OF_AN_APP, OPENING, START

SAMPLE_LINES = 200
_START_OF_A_LINK = 500

_LINK = re.compile(r"[a-z]+://|(?:[\w-]{1,63}\.){1,4}(?:app|com|link|jp)/|(?:scl|ctc|fpuz|fpuzzles)N4I", re.IGNORECASE)
_SUDOKU = re.compile(r"(?=.*[1-9])[0-9._*-]{81}")
_REMARKED_SUDOKU = re.compile(rf"({_SUDOKU.pattern})\s+#.*")
_BULLET = re.compile(r"(?:[-*•]|[0-9]+[.)])\s+")


def is_link(text: str) -> bool:
    bare = OPENING.sub("", without_markup(text[:_START_OF_A_LINK]), count=1)
    return bool(_LINK.match(bare) or START.match(bare))


def is_sudoku(text: str) -> bool:
    return len(text) == 81 and bool(_SUDOKU.fullmatch(text))


def numbered(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Yield each line's number and puzzle, without blank lines, comments and the bullets of a pasted list."""
    for number, raw in enumerate(lines, 1):
        line = raw.strip().lstrip("\ufeff")
        if (bullet := _BULLET.match(line)) and is_link(line[bullet.end() :]):
            yield number, line[bullet.end() :]
        elif remarked := _REMARKED_SUDOKU.fullmatch(line):
            yield number, remarked[1]
        elif line and not line.startswith("#"):
            yield number, line


def is_list(head: str) -> bool:
    """Whether a text that starts like this is a list. A grid, a document and a link broken over lines are not."""
    lines = [line for _, line in numbered(head.splitlines()[:SAMPLE_LINES])]
    if not lines or re.match(r"(?:v:\w*/?)?pzprv3|v:\w*$", lines[0]):
        return False
    if lines[0].startswith("{"):
        return len(lines) > 1 and lines[0].endswith("}") and lines[1].startswith("{")
    if document_in(tidied(head)):
        return False
    if len(lines) == 1:
        return head.lstrip().startswith("#") and is_link(lines[0])
    if sum(is_sudoku(line) or bool(OF_AN_APP.search(line)) for line in lines) > 1:
        return True
    # A letter with one puzzle may well have a link to something else.
    return 2 * sum(is_link(line) or is_sudoku(line) for line in lines) > len(lines)
